//go:build !unix

package platform

import "io/fs"

// joinGroup has nothing to do where a file takes its folder's rights by itself.
func joinGroup(string, fs.FileInfo) {}
