package store

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"time"

	"hanoi/game"
)

const (
	journalKind   = "hanoi-journal"
	journalFolder = "playing"
	// keptAttempts is how many earlier attempts Undo still reaches after a restart.
	keptAttempts = 1000
)

// Journal is the file of one player's games in progress in one window: a line
// for each event, so that saving a move costs the same however long the game is.
type Journal struct {
	store        *Store
	player, mode string

	// Under store.mu.
	text    []byte
	urgent  bool // an event other than the clock is not on disk yet
	dropped bool

	// The writer's own, once Resume has returned.
	journalFile
	saved   int           // bytes of text that are on disk
	adopted []journalFile // of closed windows, to be removed once text is saved
}

// journalFile is locked by the window that writes it, so no other takes it up.
type journalFile struct {
	name    string
	lock    *fileLock
	damaged []byte
}

// Resume returns the history that a player has in a mode, which may be empty, and the journal that goes on
// with it. Journals that closed windows left are joined, oldest first, but an untouched game never comes last.
func (s *Store) Resume(player, mode string) (*game.History, *Journal) {
	j, history := &Journal{store: s, player: player, mode: mode}, &game.History{}
	for _, left := range s.readAbandoned(j.prefix()) {
		if history.Current() == nil {
			history = left.history
		} else {
			for _, e := range left.history.Events(keptAttempts) {
				_ = history.Do(e) // Events of a history always replay.
			}
		}
		if j.name != "" {
			j.adopted = append(j.adopted, j.journalFile)
		}
		j.journalFile, j.text, j.saved = left.journalFile, left.text, len(left.text)
	}
	events, header := history.Events(keptAttempts), fmt.Appendf(nil, "%s %d\n", journalKind, formatVersion)
	if !bytes.HasPrefix(j.text, header) || j.damaged != nil || j.adopted != nil || bytes.Count(j.text, []byte("\n")) > 2*len(events)+100 {
		j.text, j.saved = header, 0
		for _, e := range events {
			j.text = appendEntry(j.text, e)
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.journals = append(s.journals, j)
	s.nudge()
	return history, j
}

// prefix begins the names of the journal's files.
func (j *Journal) prefix() string { return strings.TrimSuffix(j.player+"."+j.mode, ".") + "-" }

// leftJournal is one that a closed window left.
type leftJournal struct {
	journalFile
	text    []byte
	history *game.History
}

// standing is 2 for a journal whose game has moves, 1 if only an earlier game has, and else 0.
func (l leftJournal) standing() int {
	attempts := l.history.Attempts()
	switch {
	case !slices.ContainsFunc(attempts, (*game.Attempt).Begun):
		return 0
	case !l.history.Current().Begun():
		return 1
	default:
		return 2
	}
}

// readAbandoned returns the journals to join, in that order.
func (s *Store) readAbandoned(prefix string) (all []leftJournal) {
	for _, file := range s.abandonedJournals(prefix) {
		data, ok := s.read(file.name)
		if ok && versionIn(string(data[:min(len(data), 100)]), journalKind) > formatVersion {
			s.freeze(file.name, Newer, nil)
			ok = false
		}
		if !ok {
			_ = file.lock.Close()
			continue
		}
		history, intact := replay(string(data), nil)
		if !intact {
			file.damaged = append([]byte{}, data...)
			s.tell(Notice{Trouble: Damaged, File: file.name})
		}
		all = append(all, leftJournal{file, data, history})
	}
	slices.SortStableFunc(all, func(a, b leftJournal) int { return a.standing() - b.standing() })
	return all
}

// abandonedJournals locks the journals with a prefix that no window holds. Where
// locks cannot be made, as on a read-only disk, it returns them all.
func (s *Store) abandonedJournals(prefix string) []journalFile {
	var files []journalFile
	changed := map[string]time.Time{}
	for _, stem := range s.list(journalFolder, ".log") {
		if !strings.HasPrefix(stem, prefix) {
			continue
		}
		file := s.journalFile(stem)
		if locked, err := file.lock.TryLock(); locked || err != nil {
			if info, err := statFile(s.path(file.name)); err == nil {
				changed[file.name] = info.changed
			}
			s.held.Store(file.name, true)
			files = append(files, file)
		}
	}
	slices.SortStableFunc(files, func(a, b journalFile) int { return changed[a.name].Compare(changed[b.name]) })
	return files
}

func (s *Store) journalFile(stem string) journalFile {
	stem = journalFolder + "/" + stem
	return journalFile{name: stem + ".log", lock: s.lock(stem + ".lock")}
}

func appendEntry(text []byte, e game.Event) []byte {
	line := eventLine(e)
	return fmt.Appendf(text, "%s #%08x\n", line, crc32.ChecksumIEEE([]byte(line)))
}

// replay rebuilds a history. After a damaged line it goes on at the next puzzle.
// won, if it is not nil, is told of each solved attempt as the journal leaves it.
func replay(text string, won func(*game.Attempt)) (history *game.History, intact bool) {
	header, body, found := strings.Cut(text, "\n")
	history, intact = &game.History{}, found && versionIn(header, journalKind) > 0
	leave := func() {
		if a := history.Current(); won != nil && a != nil && a.Solved() {
			won(a)
		}
	}
	lost := false
	for entry := range strings.Lines(body) {
		line, sum, _ := strings.Cut(entry, " #")
		e, err := parseEvent(line)
		if lost && e.Kind != game.Begin {
			continue
		}
		if e.Kind == game.Begin || e.Kind == game.Undo || e.Kind == game.Return {
			leave()
		}
		lost = err != nil || strings.TrimSpace(sum) != fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(line))) || history.Do(e) != nil
		intact = intact && !lost && strings.HasSuffix(entry, "\n")
	}
	leave()
	return history, intact
}

// Add queues an event that the history has taken.
func (j *Journal) Add(e game.Event) {
	j.store.mu.Lock()
	defer j.store.mu.Unlock()
	j.text, j.urgent = appendEntry(j.text, e), j.urgent || e.Kind != game.Clock
	j.store.nudge()
}

func (j *Journal) flush() error {
	s := j.store
	s.mu.Lock()
	text, urgent, dropped := j.text, j.urgent, j.dropped
	j.urgent = false
	s.mu.Unlock()
	if dropped && j.name != "" {
		j.adopted, j.journalFile = append(j.adopted, j.journalFile), journalFile{}
	}
	if !dropped && j.saved > 0 && s.isMissing(j.name) {
		j.saved = 0
		_ = j.lock.Close() // Its file may be gone too, and then it keeps nobody out.
		s.restore(windowFile)
		s.tell(Notice{Trouble: Restored, File: s.dir})
	}
	if !dropped && j.saved < len(text) {
		if err := j.write(text, urgent); err != nil {
			return err
		}
	}
	for ; len(j.adopted) > 0; j.adopted = j.adopted[1:] {
		old := j.adopted[0]
		if err := s.apply(old.name, &change{damaged: old.damaged}); err != nil {
			return err
		}
		_ = old.lock.Close()
		_ = removeFile(old.lock.Path())
	}
	return nil
}

func (j *Journal) write(text []byte, sync bool) error {
	s := j.store
	if err := j.claim(); err != nil {
		return err
	}
	if j.saved == 0 || s.disk.extend(s.path(j.name), int64(j.saved), text[j.saved:]) != nil {
		if err := s.apply(j.name, &change{data: text, damaged: j.damaged}); err != nil {
			return err
		}
	} else if sync {
		s.requestSync(j.name)
	}
	j.saved, j.damaged = len(text), nil
	return nil
}

// claim makes sure of a file that no other window holds. A file system that
// has no locks does not stop the saving.
func (j *Journal) claim() error {
	if j.name != "" && j.lock.Locked() {
		return nil
	}
	if err := j.store.makeFolder(journalFolder); err != nil {
		return err
	}
	for {
		if j.name != "" {
			if locked, err := j.lock.TryLock(); locked || err != nil {
				j.store.disk.access.Admit(j.lock.Path())
				return nil
			}
		}
		j.journalFile, j.saved = j.store.journalFile(j.prefix()+NewID()), 0
		j.store.held.Store(j.name, true)
	}
}

// PlaysElsewhere reports whether another window holds games of a player.
func (s *Store) PlaysElsewhere(player string) bool {
	for _, stem := range s.list(journalFolder, ".lock") {
		if _, ours := s.held.Load(journalFolder + "/" + stem + ".log"); ours || !strings.HasPrefix(stem, player+"-") && !strings.HasPrefix(stem, player+".") {
			continue
		}
		lock := s.journalFile(stem).lock
		locked, err := lock.TryLock()
		_ = lock.Close()
		if !locked && err == nil {
			return true
		}
	}
	return false
}

func (s *Store) dropJournals(player string) {
	abandoned := &Journal{store: s, dropped: true, adopted: append(s.abandonedJournals(player+"-"), s.abandonedJournals(player+".")...)}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, j := range s.journals {
		j.dropped = j.dropped || j.player == player
	}
	s.journals = append(s.journals, abandoned)
	s.nudge()
}

func (s *Store) unlockJournals() {
	for _, j := range s.journals {
		for _, file := range append(j.adopted, j.journalFile) {
			if file.lock != nil {
				_ = file.lock.Close()
			}
		}
	}
}
