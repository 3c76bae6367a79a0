package store

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"
	"time"

	"hanoi/game"
)

// The index has a line for each finished game, which spares a start replaying them all. It is only a cache:
// a line holds while its file keeps its size and time, and any damage drops the whole.
const (
	indexFile = "finished.index"
	// worthIndexing is how many games a scan must have replayed to write it.
	worthIndexing = 200
)

func indexHeader(body string) string {
	return fmt.Sprintf("hanoi-index %d %08x", formatVersion, crc32.ChecksumIEEE([]byte(body)))
}

// readIndex returns its lines, by the stamps of their files.
func (s *Store) readIndex() map[string]string {
	data, _ := readFile(s.path(indexFile))
	header, body, _ := strings.Cut(string(data), "\n")
	if header != indexHeader(body) {
		return nil
	}
	index := make(map[string]string, strings.Count(body, "\n"))
	for line := range strings.SplitSeq(body, "\n") {
		stamp, _, _ := strings.Cut(line, "\t")
		index[stamp] = line
	}
	return index
}

// writeIndex goes past the queue, as its failure is no news for the player.
func (s *Store) writeIndex(stamps []string, records []*Record) {
	var body strings.Builder
	for i, r := range records {
		if r != nil && stamps[i] != "" {
			begin := eventLine(game.Event{Kind: game.Begin, Puzzle: &r.Puzzle, ID: "G"})
			fmt.Fprintf(&body, "%s\t%s\t%v\t%v\t%v\t%t\t%t\t%d\t%s\t%s\n",
				stamps[i], begin, r.Moves, r.Made, r.Minimum, r.Proved, r.Assisted, r.Elapsed, r.Date.Format(time.RFC3339Nano), r.Player)
		}
	}
	_ = writeUnsynced(s.path(indexFile), []byte(indexHeader(body.String())+"\n"+body.String()), s.disk.access)
}

// stampOf tells one state of a game's file from another. It is empty for a file that is not written yet.
func (s *Store) stampOf(stem string) string {
	info, err := statFile(s.path(finishedFile(stem)))
	if err != nil {
		return ""
	}
	return fmt.Sprint(stem, " ", info.size, info.changed.UnixNano())
}

// indexed returns the record in a line of the index, or nil. It keeps the puzzles that it has read.
func indexed(stem, line string, puzzles map[string]*game.Puzzle) *Record {
	cells := strings.Split(line, "\t")
	if len(cells) != 10 {
		return nil
	}
	if puzzles[cells[1]] == nil {
		begin, _ := parseEvent(cells[1])
		puzzles[cells[1]] = begin.Puzzle
	}
	puzzle, moves, made := puzzles[cells[1]], parseCount(cells[2]), parseCount(cells[3])
	elapsed, badTime := strconv.ParseInt(cells[7], 10, 64)
	date, badDate := time.Parse(time.RFC3339, cells[8])
	if puzzle == nil || moves == nil || made == nil || cmp.Or(badTime, badDate) != nil {
		return nil
	}
	playerID, attemptID, _ := strings.Cut(stem, "-")
	return &Record{PlayerID: playerID, AttemptID: attemptID, Player: strings.Clone(cells[9]), Date: date, Puzzle: *puzzle, Result: Result{
		Tag: TagOf(attemptID), Solved: true, Assisted: cells[6] == "true", Elapsed: time.Duration(elapsed),
		Moves: moves, Made: made, Minimum: parseCount(cells[4]), Proved: cells[5] == "true",
	}}
}
