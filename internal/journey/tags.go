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
	From    int    // the step at which the run began
}

// Puzzle returns the turn's puzzle.
func (t Turn) Puzzle() game.Puzzle { return StreakPuzzle(t.Run, t.step()) }

func (t Turn) step() int {
	if t.Skipped {
		return t.From + t.Solved + 1
	}
	return t.From + t.Solved
}

// Tag marks a game as this turn: S, or K once the skip is spent, the run, the count, and F with a first step other than 0.
func (t Turn) Tag() string {
	tag := map[bool]string{false: "S", true: "K"}[t.Skipped] + t.Run + strconv.Itoa(t.Solved)
	if t.From > 0 {
		tag += "F" + strconv.Itoa(t.From)
	}
	return tag
}

// TurnIn returns the turn in a game's tag, or false if the game is not of a streak.
func TurnIn(tag string) (Turn, bool) {
	if len(tag) <= 1+runLength {
		return Turn{}, false
	}
	t := Turn{Run: tag[1 : 1+runLength], Skipped: tag[0] == 'K'}
	solved, from, _ := strings.Cut(tag[1+runLength:], "F")
	t.Solved, _ = strconv.Atoi(solved)
	t.From, _ = strconv.Atoi(from)
	return t, t.Tag() == tag
}
