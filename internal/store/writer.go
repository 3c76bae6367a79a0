package store

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"maps"
	"path"
	"slices"
	"time"

	"hanoi/internal/platform"
)

const damagedFolder = "damaged"

// retryEvery is the wait before a failed write is tried again.
const retryEvery = 2 * time.Second

// disk is every way in which the store changes a file, so that tests can fail each.
type disk struct {
	access  platform.Access
	replace func(path string, data []byte) error
	extend  func(path string, at int64, data []byte) error
	remove  func(path string) error
}

// fileInfo is what the store needs to know of a file without reading it.
type fileInfo struct {
	size    int64
	changed time.Time
}

// keepSyncing makes appended moves outlast a power cut. It has a goroutine of
// its own: a busy disk can take seconds to sync, and the next move must not wait.
func (s *Store) keepSyncing() {
	for path := <-s.unsynced; path != ""; path = <-s.unsynced {
		syncFile(path)
	}
}

// requestSync never waits: a request that is already queued covers the latest write too.
func (s *Store) requestSync(name string) {
	select {
	case s.unsynced <- s.path(name):
	default:
	}
}

// change is a file's next content; nil data removes the file.
type change struct {
	data     []byte
	damaged  []byte // if not nil, the bytes to set aside first
	unsynced bool   // it is one of thousands, of which there is another copy
	edit     edit   // if not nil, data is only for a file that is missing
}

func (s *Store) save(name string, data []byte) { s.queue(name, change{data: data}) }

// mend sets a file's bytes aside and then replaces it.
func (s *Store) mend(name string, damaged, data []byte) {
	s.tell(Notice{Trouble: Damaged, File: name})
	s.queue(name, change{data: data, damaged: append([]byte{}, damaged...)})
}

func (s *Store) queue(name string, c change) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.frozen[name] {
		return
	}
	earlier := s.pending[name]
	if earlier != nil && c.edit != nil {
		c = c.after(earlier)
	}
	if earlier != nil && c.damaged == nil {
		c.damaged = earlier.damaged
	}
	s.pending[name] = &c
	s.nudge()
}

func (s *Store) nudge() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

func (s *Store) keepWriting(noticed func()) {
	defer func() { s.unsynced <- "" }() // Ends keepSyncing.
	var retry <-chan time.Time          // nil while saving works
	for {
		select {
		case <-s.wake:
		case <-retry:
		case <-s.quit:
			_ = s.flush() // Nobody is left to tell.
			s.unlockJournals()
			return
		}
		err, failing := s.flush(), retry != nil
		s.failing.Store(err != nil)
		retry = nil
		if err != nil {
			retry = time.After(retryEvery)
		}
		switch {
		case err != nil && !failing:
			s.tell(Notice{Trouble: CannotSave, File: s.dir, Cause: err})
		case err == nil && failing:
			s.tell(Notice{Trouble: SavesAgain})
		}
		if s.hasNotices() {
			noticed()
		}
	}
}

// flush tries every queued write and returns the first failure. Finished games
// go before journals, so that a journal is never ahead of them.
func (s *Store) flush() (failure error) {
	s.restorePlayers()
	s.mu.Lock()
	changes, journals := maps.Clone(s.pending), slices.Clone(s.journals)
	s.mu.Unlock()
	for _, name := range slices.Sorted(maps.Keys(changes)) {
		err := s.apply(name, changes[name])
		s.mu.Lock()
		if err == nil && s.pending[name] == changes[name] {
			delete(s.pending, name)
		}
		s.mu.Unlock()
		failure = cmp.Or(failure, err)
	}
	for _, j := range journals {
		failure = cmp.Or(failure, j.flush())
	}
	return failure
}

func (s *Store) apply(name string, c *change) error {
	if c.damaged != nil {
		if err := s.setAside(name, c.damaged); err != nil {
			return err
		}
	}
	if c.edit != nil {
		return s.applyEdit(name, c)
	}
	if c.data == nil {
		return s.disk.remove(s.path(name))
	}
	if c.unsynced {
		return cmp.Or(s.makeFolder(path.Dir(name)), writeUnsynced(s.path(name), c.data, s.disk.access))
	}
	return s.replace(name, c.data)
}

func (s *Store) replace(name string, data []byte) error {
	if err := s.makeFolder(path.Dir(name)); err != nil {
		return err
	}
	return s.disk.replace(s.path(name), data)
}

// setAside names the copy by its content, so that it never replaces another.
func (s *Store) setAside(name string, data []byte) error {
	return s.replace(fmt.Sprintf("%s/%s.%08x", damagedFolder, path.Base(name), crc32.ChecksumIEEE(data)), data)
}
