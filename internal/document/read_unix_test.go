//go:build unix

package document

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"hanoi/internal/plaintext"
)

func TestPipesAndDevicesAreRefusedUnread(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{pipe, os.DevNull} {
		if err := Read(path).Err; !errors.Is(err, plaintext.ErrNotText) {
			t.Errorf("%s: got %v", path, err)
		}
	}
}
