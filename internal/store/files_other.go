//go:build !js

package store

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"hanoi/internal/platform"
)

// locate returns the folder that was asked for, or else one called data beside the
// program, which makes it portable, or else the user's own. Only the last is private.
func locate(asked string) (string, platform.Access) {
	if asked != "" {
		return asked, platform.Shared
	}
	if program, err := os.Executable(); err == nil {
		beside := filepath.Join(filepath.Dir(program), "data")
		if info, err := os.Stat(beside); err == nil && info.IsDir() {
			return beside, platform.Shared
		}
	}
	return platform.UserDataDir(), platform.Private
}

func realDisk(access platform.Access) disk {
	return disk{
		access:  access,
		replace: func(path string, data []byte) error { return platform.WriteFile(path, data, access) },
		extend:  extendFile,
		remove:  removeFile,
	}
}

func writeUnsynced(path string, data []byte, access platform.Access) error {
	return platform.WriteUnsynced(path, data, access)
}

func renameFile(from, to string) error { return os.Rename(from, to) }

// checkRoom leaves a full disk to the writes, which are tried again.
func checkRoom(int) error { return nil }

// extendFile appends to a file that must be at bytes long. It takes back a
// write that fails, so that a full disk leaves no half line.
func extendFile(path string, at int64, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	if info, err := file.Stat(); err != nil || info.Size() != at {
		return errors.Join(cmp.Or(err, fs.ErrInvalid), file.Close())
	}
	if _, err = file.WriteAt(data, at); err != nil {
		_ = file.Truncate(at)
	}
	return errors.Join(err, file.Close())
}

func readFile(path string) ([]byte, error) { return platform.ReadFile(path) }

func removeFile(path string) error { return platform.RemoveFile(path) }

func (s *Store) makeFolder(name string) error {
	return platform.MakeFolder(s.dir, s.path(name), s.disk.access)
}

func statFile(path string) (fileInfo, error) {
	info, err := os.Stat(path)
	if err != nil {
		return fileInfo{}, err
	}
	return fileInfo{info.Size(), info.ModTime()}, nil
}

// namesIn returns what a folder holds, as far as it can be read.
func namesIn(folder string) (names []string) {
	if file, err := os.Open(folder); err == nil {
		names, _ = file.Readdirnames(0)
		_ = file.Close() // It was only read.
	}
	return names
}

func syncFile(path string) {
	if file, err := os.OpenFile(path, os.O_WRONLY, 0); err == nil {
		_ = errors.Join(file.Sync(), file.Close()) // The next write reports a failing disk.
	}
}

type fileLock = flock.Flock

func newLock(path string, access platform.Access) *fileLock {
	return flock.New(path, flock.SetPermissions(access.FileMode()))
}

// takeTurn locks the folder's TOML files. A window that hangs, or a file system
// without locks, does not stop the saving.
func (s *Store) takeTurn() (release func()) {
	ctx, cancel := context.WithTimeout(context.Background(), retryEvery)
	defer cancel()
	_ = s.makeFolder(".")
	lock := s.lock("toml.lock")
	_, _ = lock.TryLockContext(ctx, 5*time.Millisecond)
	s.disk.access.Admit(lock.Path())
	return func() { _ = lock.Close() }
}
