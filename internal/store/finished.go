package store

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"hanoi/game"
	"hanoi/internal/plaintext"
	"hanoi/internal/platform"
)

const finishedFolder = "finished"

// Record is a finished game without its moves.
type Record struct {
	Result
	PlayerID, AttemptID string
	Player              string // the name at the time
	Date                time.Time
	Puzzle              game.Puzzle
}

func (r *Record) stem() string { return r.PlayerID + "-" + r.AttemptID }

func finishedFile(stem string) string { return finishedFolder + "/" + stem + Extension }

func recordOf(playerID string, g Game) *Record {
	return &Record{Result: g.Result(), PlayerID: playerID, AttemptID: g.Attempt.ID(), Player: g.Player, Date: g.Date, Puzzle: g.Attempt.Puzzle()}
}

// laterEndingID names the game that an attempt becomes when its win is taken back and it is won
// again. The moves made tell its endings apart, since they only ever rise.
func laterEndingID(a *game.Attempt) string { return derivedID(a.ID(), a.Made().String()) }

// SaveFinished queues a solved game, in a file of its own so that windows cannot undo each
// other's. Each ending of an attempt is a game; for one that is stored already it returns nil.
func (s *Store) SaveFinished(playerID string, g Game) *Record {
	r := recordOf(playerID, g)
	name := finishedFile(r.stem())
	s.mu.Lock()
	queued := s.pending[name] != nil
	s.mu.Unlock()
	if _, err := statFile(s.path(name)); !queued && err != nil {
		g.PlayerID = playerID
		s.save(name, g.Encode())
		return r
	}
	if first, _ := s.Load(r); first.Attempt == nil || first.Attempt.Made().Cmp(r.Made) == 0 && goesOnFrom(first.Attempt, g.Attempt) {
		return nil
	}
	g.Attempt = g.Attempt.Renamed(laterEndingID(g.Attempt))
	return s.SaveFinished(playerID, g)
}

// Load returns a record's game.
func (s *Store) Load(r *Record) (Game, error) {
	data, ok := s.read(finishedFile(r.stem()))
	if !ok {
		return Game{}, os.ErrNotExist
	}
	g, err := decodeStored(data)
	g.PlayerID = r.PlayerID
	return g, err
}

func decodeStored(data []byte) (Game, error) {
	text, err := plaintext.Decode(data)
	if err != nil {
		return Game{}, err
	}
	return DecodeGame(text)
}

// Scan reads the finished games that the archive lacks, and finds those of its games whose files are gone.
// It returns the work, which any goroutine may do, so that the archive itself stays with its owner.
func (s *Store) Scan(a *Archive) func(context.Context) (found, gone []*Record) {
	known, first := maps.Clone(a.byStem), len(a.byStem) == 0
	return func(ctx context.Context) (found, gone []*Record) {
		var stems []string
		for _, stem := range s.list(finishedFolder, Extension) {
			if known[stem] == nil {
				stems = append(stems, stem)
			}
			delete(known, stem)
		}
		records := s.scanAll(ctx, stems, first && !platform.InBrowser) // A browser has no room for an index.
		records = slices.DeleteFunc(records, func(r *Record) bool { return r == nil })
		var worked minimums
		for _, r := range records {
			worked.correct(ctx, r)
		}
		return records, slices.Collect(maps.Values(known))
	}
}

// scanAll returns a record or nil for each stem.
func (s *Store) scanAll(ctx context.Context, stems []string, byIndex bool) []*Record {
	var index map[string]string
	if byIndex {
		index = s.readIndex()
	}
	records, stamps, readers := make([]*Record, len(stems)), make([]string, len(stems)), runtime.GOMAXPROCS(0)
	var replayed atomic.Int64
	var reading sync.WaitGroup
	for first := range readers {
		reading.Go(func() {
			puzzles := map[string]*game.Puzzle{}
			for i := first; i < len(stems) && ctx.Err() == nil; i += readers {
				if byIndex {
					stamps[i] = s.stampOf(stems[i])
				}
				if records[i] = indexed(stems[i], index[stamps[i]], puzzles); records[i] == nil {
					records[i] = s.scanOne(stems[i])
					replayed.Add(1)
				}
			}
		})
	}
	if reading.Wait(); byIndex && replayed.Load() >= worthIndexing && ctx.Err() == nil {
		s.writeIndex(stamps, records)
	}
	return records
}

func (s *Store) scanOne(stem string) *Record {
	playerID, _, _ := strings.Cut(stem, "-")
	if !isID(playerID) {
		return nil
	}
	name := finishedFile(stem)
	data, ok := s.read(name)
	if !ok {
		return nil
	}
	g, err := decodeStored(data)
	switch {
	case errors.Is(err, ErrNewerGame):
		s.freeze(name, Newer, nil)
		return nil
	case g.Attempt == nil || !g.Attempt.Solved():
		s.mend(name, data, nil)
		return nil
	case err != nil:
		s.mend(name, data, g.Encode())
	}
	if r := recordOf(playerID, g); r.stem() == stem { // A file manager's copy counts once.
		return r
	}
	return nil
}

// Archive is the finished games in memory. The zero Archive is empty.
type Archive struct {
	byStem   map[string]*Record
	byPuzzle map[game.Puzzle][]*Record
	byPlayer map[string][]*Record
}

// rank orders games by moves made, then time, then date.
func rank(a, b *Record) int {
	return cmp.Or(a.Made.Cmp(b.Made), cmp.Compare(a.Elapsed, b.Elapsed), a.Date.Compare(b.Date), strings.Compare(a.AttemptID, b.AttemptID))
}

// Add takes in records, but none that it already has.
func (a *Archive) Add(records ...*Record) {
	if a.byStem == nil {
		*a = Archive{map[string]*Record{}, map[game.Puzzle][]*Record{}, map[string][]*Record{}}
	}
	for _, r := range records {
		if r != nil && a.byStem[r.stem()] == nil {
			a.byStem[r.stem()], a.byPlayer[r.PlayerID] = r, append(a.byPlayer[r.PlayerID], r)
			a.byPuzzle[r.Puzzle] = append(a.byPuzzle[r.Puzzle], r)
		}
	}
}

// Drop takes records out.
func (a *Archive) Drop(records ...*Record) {
	if len(records) == 0 {
		return
	}
	for _, r := range records {
		delete(a.byStem, r.stem())
	}
	kept := slices.Collect(maps.Values(a.byStem))
	*a = Archive{}
	a.Add(kept...)
}

// Ending returns the record of a player's attempt as it now ends, or nil.
func (a *Archive) Ending(playerID string, attempt *game.Attempt) *Record {
	first := a.byStem[playerID+"-"+attempt.ID()]
	if later := a.byStem[playerID+"-"+laterEndingID(attempt)]; later != nil || first == nil || first.Made.Cmp(attempt.Made()) != 0 {
		return later
	}
	return first
}

// Best returns up to n games of a puzzle in order of rank: the assisted ones, or the others.
func (a *Archive) Best(puzzle game.Puzzle, assisted bool, n int) []*Record {
	var best []*Record
	for _, r := range a.byPuzzle[puzzle] {
		if r.Assisted == assisted && !r.InCourse() && (len(best) < n || rank(r, best[n-1]) < 0) {
			at, _ := slices.BinarySearchFunc(best, r, rank)
			best = slices.Insert(best, at, r)[:min(len(best)+1, n)]
		}
	}
	return best
}

// Of returns a player's games, newest first.
func (a *Archive) Of(playerID string) []*Record {
	return slices.SortedFunc(slices.Values(a.byPlayer[playerID]), func(x, y *Record) int { return y.Date.Compare(x.Date) })
}

// PersonalBests returns a player's best unassisted game of each rule set and
// size, from its standard start, in the order of game.AllRules.
func (a *Archive) PersonalBests(playerID string) []*Record {
	best := map[game.Puzzle]*Record{}
	for _, r := range a.byPlayer[playerID] {
		if !r.Assisted && !r.InCourse() && (best[r.Puzzle] == nil || rank(r, best[r.Puzzle]) < 0) {
			best[r.Puzzle] = r
		}
	}
	maps.DeleteFunc(best, func(p game.Puzzle, _ *Record) bool { return !p.IsStandard() || p.Rules.OwnBoard() })
	order := game.AllRules()
	return slices.SortedFunc(maps.Values(best), func(x, y *Record) int {
		return cmp.Or(slices.Index(order, x.Puzzle.Rules)-slices.Index(order, y.Puzzle.Rules), x.Puzzle.Disks()-y.Puzzle.Disks())
	})
}
