package store

import (
	"cmp"
	"io/fs"
	"strconv"
	"strings"
	"syscall/js"
	"time"

	"hanoi/internal/platform"
)

// In a browser a file is a text in localStorage, with its path for a key. That is the one
// storage that writes at once. Go runs every goroutine that can run before the page goes on,
// so a move is stored before it is drawn.

// changedSuffix ends the key of the time at which a journal was last written.
const changedSuffix = ".changed"

func locate(string) (string, platform.Access) { return platform.UserDataDir(), platform.Private }

// withStorage turns what the browser throws into an error.
func withStorage(use func(storage js.Value)) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = ErrStorageRefused
			if thrown.Get("name").String() == "QuotaExceededError" {
				err = ErrStorageFull
			}
		default:
			panic(thrown)
		}
	}()
	storage := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage") // Get would not catch a refusal.
	if !storage.Truthy() {
		return ErrStorageRefused
	}
	use(storage)
	return nil
}

// item returns a text without copying it into Go. Storage that is refused has none.
func item(key string) (text js.Value, err error) {
	if withStorage(func(storage js.Value) { text = storage.Call("getItem", key) }) != nil || text.IsNull() {
		return js.Null(), fs.ErrNotExist
	}
	return js.Global().Call("Object", text), nil // Only an object has methods.
}

func setItem(key string, text js.Value) error {
	return withStorage(func(storage js.Value) {
		if strings.HasSuffix(key, ".log") {
			storage.Call("setItem", key+changedSuffix, time.Now().UnixMilli())
		}
		storage.Call("setItem", key, text)
	})
}

func realDisk(access platform.Access) disk {
	return disk{
		access:  access,
		replace: func(path string, data []byte) error { return setItem(path, js.ValueOf(string(data))) },
		extend:  extendFile,
		remove:  removeFile,
	}
}

// extendFile appends to a file that must be at bytes long. A journal is ASCII, so its characters are its bytes.
func extendFile(path string, at int64, data []byte) error {
	text, err := item(path)
	if err != nil || int64(text.Length()) != at {
		return fs.ErrInvalid
	}
	return setItem(path, text.Call("concat", string(data)))
}

func readFile(path string) ([]byte, error) {
	text, err := item(path)
	if err != nil {
		return nil, err
	}
	return []byte(text.Call("valueOf").String()), nil
}

func removeFile(path string) error {
	return withStorage(func(storage js.Value) {
		storage.Call("removeItem", path)
		storage.Call("removeItem", path+changedSuffix)
	})
}

func (*Store) makeFolder(string) error { return nil }

func writeUnsynced(path string, data []byte, _ platform.Access) error {
	return setItem(path, js.ValueOf(string(data)))
}

// renameFile takes the old key away first, since the storage may have no room for both.
func renameFile(from, to string) error {
	text, err := item(from)
	if err = cmp.Or(err, removeFile(from)); err != nil {
		return err
	}
	if err = setItem(to, text); err != nil {
		_ = setItem(from, text) // It fitted a moment ago.
	}
	return err
}

// checkRoom stores so many characters for a moment. A browser tells its room in no other way.
func checkRoom(size int) error {
	key := platform.UserDataDir() + "/room"
	return cmp.Or(setItem(key, js.ValueOf(strings.Repeat("x", size))), removeFile(key))
}

func statFile(path string) (fileInfo, error) {
	text, err := item(path)
	if err != nil {
		return fileInfo{}, err
	}
	digits, _ := readFile(path + changedSuffix)
	changed, _ := strconv.ParseInt(string(digits), 10, 64) // Without a time it is the oldest.
	return fileInfo{int64(text.Length()), time.UnixMilli(changed)}, nil
}

// namesIn returns what a folder holds, as far as it can be read.
func namesIn(folder string) (names []string) {
	_ = withStorage(func(storage js.Value) {
		keys := js.Global().Get("Object").Call("keys", storage)
		for i := range keys.Length() {
			if name, inside := strings.CutPrefix(keys.Index(i).String(), folder+"/"); inside {
				names = append(names, name)
			}
		}
	})
	return names
}

// syncFile is left to the browser.
func syncFile(string) {}

// takeTurn waits for nobody: a tab reads, changes and writes a file without a pause.
func (s *Store) takeTurn() (release func()) { return func() {} }

// fileLock is a Web Lock, which ends with its tab. Its file holds the mark of who took it last.
//
// A page served by plain http has no Web Locks. There the mark alone counts: a new
// tab takes the file over, and the tab that had it goes on in another.
type fileLock struct {
	path    string
	mark    string   // "" until the lock is taken
	release js.Value // a function, while the Web Lock is held
}

func newLock(path string, _ platform.Access) *fileLock { return &fileLock{path: path} }

func (l *fileLock) Path() string { return l.path }

func (l *fileLock) Locked() bool {
	if l.release.Truthy() {
		return true
	}
	mark, err := readFile(l.path)
	return l.mark != "" && (err != nil || string(mark) == l.mark)
}

func (l *fileLock) TryLock() (bool, error) {
	if l.mark != "" {
		return l.Locked(), nil
	}
	if release, err := platform.Await(platform.Page().Call("lock", l.path)); err == nil {
		if l.release = release; !release.Truthy() {
			return false, nil
		}
	}
	l.mark = NewID()
	return true, setItem(l.path, js.ValueOf(l.mark))
}

func (l *fileLock) Close() error {
	if l.release.Truthy() {
		_, _ = platform.Await(l.release.Invoke()) // It cannot fail.
	}
	*l = fileLock{path: l.path}
	return nil
}
