// Package store keeps players, settings, games in progress and finished games
// in plain files, which docs/formats.md describes, or under their names in a
// browser's storage. Writes are queued and done on the store's own goroutine;
// reads see what is queued.
package store

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
)

// formatVersion is the version of every file that this release writes. Every earlier one is read as it is.
// It must rise with anything that an older release would misread or drop, such as a new rule set.
const formatVersion = 2

// Store is one window's access to a data folder. Several may share the folder.
type Store struct {
	dir  string
	disk disk

	mu       sync.Mutex
	pending  map[string]*change // by slash-separated name within dir
	frozen   map[string]bool    // files that must be left untouched
	lastSeen map[string][]byte  // the TOML files, to restore them
	journals []*Journal
	notices  []Notice

	failing atomic.Bool // the last attempt to write failed
	held    sync.Map    // the names of the journals that this window has locked

	wake, quit chan struct{}
	unsynced   chan string
	workers    sync.WaitGroup
}

// Trouble is the kind of a Notice.
type Trouble string

// What a player is told about storage.
const (
	Damaged    Trouble = "damaged" // File was set aside, and what could be read is loaded
	Newer      Trouble = "newer"   // File is from a newer version, and is left untouched
	Unreadable Trouble = "unreadable"
	CannotSave Trouble = "cannotSave"
	SavesAgain Trouble = "savesAgain"
	Restored   Trouble = "restored" // files in the folder File were deleted, and those in use are written again
)

// Why a browser's storage takes no more.
var (
	ErrStorageRefused = errors.New("the browser refuses its storage")
	ErrStorageFull    = errors.New("the browser's storage is full")
)

// Notice tells of trouble that does not stop the game.
type Notice struct {
	Trouble Trouble
	File    string
	Cause   error
}

// Open never fails: a folder that cannot be used yields notices. The store's
// goroutine calls noticed when it has added one. The caller must Close the store.
func Open(dir string, noticed func()) *Store {
	dir, access := locate(dir)
	s := open(dir, realDisk(access), noticed)
	s.migrateFirstPlayer()
	return s
}

func open(dir string, d disk, noticed func()) *Store {
	s := &Store{
		dir: dir, disk: d, pending: map[string]*change{}, frozen: map[string]bool{},
		wake: make(chan struct{}, 1), quit: make(chan struct{}), unsynced: make(chan string, 1),
	}
	s.workers.Go(func() { s.keepWriting(noticed) })
	s.workers.Go(s.keepSyncing)
	return s
}

// Close writes what is queued, as far as the disk allows.
func (s *Store) Close() {
	close(s.quit)
	s.workers.Wait()
}

// HasUnsaved reports whether there is work that the disk has refused so far.
func (s *Store) HasUnsaved() bool { return s.failing.Load() }

// Dir returns the data folder.
func (s *Store) Dir() string { return s.dir }

// Notices returns what has happened since the last call.
func (s *Store) Notices() []Notice {
	s.mu.Lock()
	defer s.mu.Unlock()
	notices := s.notices
	s.notices = nil
	return notices
}

func (s *Store) tell(n Notice) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if n.Trouble != Restored || !slices.Contains(s.notices, n) {
		s.notices = append(s.notices, n)
	}
}

func (s *Store) hasNotices() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.notices) > 0
}

func (s *Store) lock(name string) *fileLock { return newLock(s.path(name), s.disk.access) }

// NewID returns a random name for a player, a game or a file.
func NewID() string { return rand.Text()[:idLength] }

const idLength = 12

// isID guards every name that is read from a file and then used in a path.
func isID(text string) bool {
	return text != "" && len(text) <= 32 && strings.Trim(text, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ") == ""
}

func (s *Store) path(name string) string { return filepath.Join(s.dir, filepath.FromSlash(name)) }

// read returns a file's bytes. One that exists but cannot be read is frozen.
func (s *Store) read(name string) ([]byte, bool) {
	s.mu.Lock()
	queued, frozen := s.pending[name], s.frozen[name]
	s.mu.Unlock()
	switch {
	case frozen:
		return nil, false
	case queued != nil && queued.edit != nil:
		if present, err := readFile(s.path(name)); err == nil {
			edited, _ := queued.edit(present)
			return edited, true
		}
		return queued.data, true
	case queued != nil:
		return queued.data, queued.data != nil
	}
	info, err := statFile(s.path(name))
	if err != nil {
		return nil, false
	}
	if info.size > largestFile {
		s.freeze(name, Unreadable, errors.New("it is too large"))
		return nil, false
	}
	data, err := readFile(s.path(name))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.freeze(name, Unreadable, err)
	}
	return data, err == nil
}

// largestFile is months of unbroken play.
const largestFile = 256 << 20

// list returns the names in a folder that end in suffix, sorted and without it.
func (s *Store) list(folder, suffix string) []string {
	queued := map[string]bool{} // whether each is to be there
	s.mu.Lock()
	for name, change := range s.pending {
		if base, ok := strings.CutPrefix(name, folder+"/"); ok {
			queued[base] = change.data != nil
		}
	}
	s.mu.Unlock()
	var stems []string
	for _, base := range slices.AppendSeq(namesIn(s.path(folder)), maps.Keys(queued)) {
		present, isQueued := queued[base]
		if stem, ok := strings.CutSuffix(base, suffix); ok && (present || !isQueued) {
			stems = append(stems, stem)
		}
	}
	slices.Sort(stems)
	return slices.Compact(stems)
}

func (s *Store) freeze(name string, why Trouble, cause error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.frozen[name] {
		s.frozen[name] = true
		s.notices = append(s.notices, Notice{why, name, cause})
	}
}
