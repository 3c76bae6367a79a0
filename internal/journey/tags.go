package journey

import (
	"strconv"
	"strings"
	"time"

	"hanoi/game"
	"hanoi/internal/store"
)

// Tag marks a game as the day's puzzle.
func (d Day) Tag() string { return store.DailyTag + strings.ReplaceAll(d.String(), "-", "") }

// DayIn returns the day in a game's tag, or false if the game is no daily puzzle.
func DayIn(tag string) (Day, bool) {
	t, err := time.Parse(store.DailyTag+"20060102", tag)
	return DayOf(t), err == nil
}

// runLength is the letters in the name of a streak.
const runLength = 6

// Turn is one puzzle of a streak.
type Turn struct {
	Run     string // names the streak, and chooses its puzzles
	Solved  int    // puzzles before this one
	Skipped bool   // the one skip is spent
}

// FirstTurn begins a new streak.
func FirstTurn() Turn { return Turn{Run: store.NewID()[:runLength]} }

// Puzzle returns the turn's puzzle.
func (t Turn) Puzzle() game.Puzzle {
	if t.Skipped {
		return StreakPuzzle(t.Run, t.Solved+1)
	}
	return StreakPuzzle(t.Run, t.Solved)
}

// Tag marks a game as this turn: S, or K once the skip is spent, then the run and the count.
func (t Turn) Tag() string {
	return map[bool]string{false: "S", true: "K"}[t.Skipped] + t.Run + strconv.Itoa(t.Solved)
}

// TurnIn returns the turn in a game's tag, or false if the game is not of a streak.
func TurnIn(tag string) (Turn, bool) {
	if len(tag) <= 1+runLength {
		return Turn{}, false
	}
	solved, _ := strconv.Atoi(tag[1+runLength:])
	t := Turn{tag[1 : 1+runLength], solved, tag[0] == 'K'}
	return t, t.Tag() == tag
}
