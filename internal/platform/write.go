package platform

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Access says who may use a file or folder that is written.
type Access int

// The kinds of access.
const (
	Private  Access = iota // the user alone
	Shared                 // whoever the umask lets in
	AsBefore               // as the file that is replaced, or else Shared
)

// FileMode returns the mode to create a file with.
func (a Access) FileMode() fs.FileMode { return a.FolderMode() &^ 0o111 }

// FolderMode returns the mode to create a folder with.
func (a Access) FolderMode() fs.FileMode {
	if a == Private {
		return 0o700
	}
	return 0o777
}

// WriteFile replaces a file whole or not at all. The exception is a writable
// file that a sticky folder lets only its owner replace: that is written in place.
func WriteFile(path string, data []byte, access Access) error {
	draft := filepath.Join(filepath.Dir(path), "."+rand.Text()[:12]+".tmp")
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, access.FileMode())
	if err != nil {
		return err
	}
	if old, err := os.Stat(path); err == nil && access == AsBefore {
		_ = file.Chmod(old.Mode().Perm()) // A USB stick may have no modes.
	}
	if err = writeAndClose(file, data); err == nil {
		err = retryWhileHeld(func() error { return os.Rename(draft, path) })
	}
	if err == nil {
		return nil
	}
	_ = os.Remove(draft)
	if errors.Is(err, fs.ErrPermission) && isSticky(filepath.Dir(path)) {
		if file, err := os.OpenFile(path, os.O_WRONLY|os.O_TRUNC, 0); err == nil {
			return writeAndClose(file, data)
		}
	}
	return err
}

func isSticky(folder string) bool {
	info, err := os.Stat(folder)
	return err == nil && info.Mode()&fs.ModeSticky != 0
}

func writeAndClose(file *os.File, data []byte) error {
	_, err := file.Write(data)
	if err == nil {
		err = file.Sync()
	}
	if closing := file.Close(); err == nil {
		return closing
	}
	return err
}

// ReadFile is os.ReadFile, but waits out another program's brief hold on the file.
func ReadFile(path string) (data []byte, err error) {
	err = retryWhileHeld(func() error {
		data, err = os.ReadFile(path)
		return err
	})
	return data, err
}

// RemoveFile removes a file if it is there, and waits as ReadFile does.
func RemoveFile(path string) error {
	if err := retryWhileHeld(func() error { return os.Remove(path) }); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
