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
	Shared                 // whoever the umask lets in, and whoever may write in the folder
	AsBefore               // as the file that is replaced, or else as the umask says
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
	return replaceFile(path, data, access, true)
}

// WriteUnsynced is WriteFile without the wait for the disk, for what a power cut may take.
func WriteUnsynced(path string, data []byte, access Access) error {
	return replaceFile(path, data, access, false)
}

// Admit lets those who may write in a folder use a file or folder just made in it, if access is Shared.
func (a Access) Admit(path string) {
	if a != Shared {
		return
	}
	folder, err := os.Stat(filepath.Dir(path))
	if err != nil || folder.Mode()&0o022 == 0 {
		return
	}
	if made, err := os.Stat(path); err == nil {
		bits := folder.Mode() & 0o077
		if !made.IsDir() {
			bits &^= 0o011
		}
		joinGroup(path, folder)
		_ = os.Chmod(path, made.Mode()|bits) // A USB stick may have no modes.
	}
}

// MakeFolder makes root and a folder within it, as far as they are missing. A root
// in a sticky folder, such as /tmp, does not take that folder's rights.
func MakeFolder(root, path string, access Access) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	inside := len(filepath.Clean(path)) > len(filepath.Clean(root))
	if inside {
		_ = MakeFolder(root, filepath.Dir(path), access) // The next step fails if this one has.
	}
	err := os.MkdirAll(path, access.FolderMode())
	if inside || !isSticky(filepath.Dir(path)) {
		access.Admit(path)
	}
	return err
}

func replaceFile(path string, data []byte, access Access, sync bool) error {
	draft := filepath.Join(filepath.Dir(path), "."+rand.Text()[:12]+".tmp")
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, access.FileMode())
	if err != nil {
		return err
	}
	if old, err := os.Stat(path); err == nil && access == AsBefore {
		_ = file.Chmod(old.Mode().Perm()) // A USB stick may have no modes.
	}
	access.Admit(draft)
	if err = writeAndClose(file, data, sync); err == nil {
		err = retryWhileHeld(func() error { return os.Rename(draft, path) })
	}
	if err == nil {
		return nil
	}
	_ = os.Remove(draft)
	if errors.Is(err, fs.ErrPermission) && isSticky(filepath.Dir(path)) {
		if file, err := os.OpenFile(path, os.O_WRONLY|os.O_TRUNC, 0); err == nil {
			return writeAndClose(file, data, sync)
		}
	}
	return err
}

func isSticky(folder string) bool {
	info, err := os.Stat(folder)
	return err == nil && info.Mode()&fs.ModeSticky != 0
}

func writeAndClose(file *os.File, data []byte, sync bool) error {
	_, err := file.Write(data)
	if err == nil && sync {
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
