package store

import (
	"math/big"
	"strings"
	"time"

	"hanoi/game"
)

// How the tags of games begin; see TagOf. A day's tag goes on with its date, a task's with its sheet, and the course's with its step.
const (
	LevelTag  = "L"
	DailyTag  = "D"
	TaskTag   = "W"
	SpeedTag  = "T"
	CourseTag = "C"
)

// TagOf returns what stands before the random part of a game's id. It says on
// what occasion the game was played, and is empty for an ordinary one.
func TagOf(id string) string { return id[:max(len(id)-idLength, 0)] }

// Result is what a game comes to. Every card, list, table and export shows this value.
type Result struct {
	Tag              string
	Solved, Assisted bool
	Moves, Made      *big.Int // those that stand, and all that were played
	Minimum          *big.Int // nil while it is not known
	Proved           bool
	Elapsed          time.Duration
}

// Result returns what the game has come to so far.
func (g Game) Result() Result {
	a := g.Attempt
	return Result{
		Tag: TagOf(a.ID()), Solved: a.Solved(), Assisted: a.Assisted(),
		Moves: a.Count(), Made: a.Made(), Minimum: g.Minimum, Proved: g.Proved, Elapsed: a.Elapsed(),
	}
}

// InCourse reports whether the game is a step of the course. Its slips were taken back, so it is ranked with no other.
func (r Result) InCourse() bool { return strings.HasPrefix(r.Tag, CourseTag) }

// Counted returns the moves that stars and score go by. Undo is free in levels, daily puzzles, tasks and the course.
func (r Result) Counted() *big.Int {
	if r.Tag == LevelTag || strings.HasPrefix(r.Tag, DailyTag) || strings.HasPrefix(r.Tag, TaskTag) || r.InCourse() {
		return r.Moves
	}
	return r.Made
}

// Stars returns 1 to 3. Help earns one, and so does a game whose minimum is not known.
// For an unsolved game they are the most that it can still earn.
func (r Result) Stars() int {
	switch {
	case r.Assisted || r.Minimum == nil:
		return 1
	case r.Solved:
		return game.Stars(r.Minimum, r.Counted())
	default:
		return game.Stars(r.Minimum, new(big.Int).Add(r.Counted(), big.NewInt(1)))
	}
}

// Score returns false for a game that has none: one that is unsolved, had help, or whose minimum is not known.
func (r Result) Score() (int, bool) {
	if !r.Solved || r.Assisted || r.Minimum == nil {
		return 0, false
	}
	return game.Score(r.Minimum, r.Counted()), true
}

// Perfect reports whether the game took the proved minimum, without help.
func (r Result) Perfect() bool { return r.Solved && r.Proved && r.Stars() == 3 }
