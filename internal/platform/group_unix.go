//go:build unix

package platform

import (
	"io/fs"
	"os"
	"syscall"
)

// joinGroup gives a file its folder's group, which only a setgid folder does by itself.
func joinGroup(path string, folder fs.FileInfo) {
	if stat, ok := folder.Sys().(*syscall.Stat_t); ok {
		_ = os.Chown(path, -1, int(stat.Gid)) // Only a member of the group may.
	}
}
