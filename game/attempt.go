package game

import (
	"math/big"
	"slices"
	"time"
)

// Step is a move and the time on the game's clock when it was made.
type Step struct {
	Move Move
	At   time.Duration
}

// leap stands for a stretch of the solver's moves too long to list.
type leap struct {
	index         int // of its placeholder among the steps
	before, after Position
	moves         *big.Int
}

// Attempt is one try at a puzzle. It changes only through History.Do.
type Attempt struct {
	id       string
	puzzle   Puzzle
	position Position
	steps    []Step
	leaps    []leap
	cursor   int // steps before it stand; the rest can be redone
	made     big.Int
	elapsed  time.Duration
	assisted bool
}

// ID is the name that the attempt's Begin event gave it.
func (a *Attempt) ID() string { return a.id }

// Renamed returns the attempt under another id: a read-only view, valid until the next event.
func (a *Attempt) Renamed(id string) *Attempt {
	renamed := *a
	renamed.id = id
	return &renamed
}

// Puzzle returns what is being attempted.
func (a *Attempt) Puzzle() Puzzle { return a.puzzle }

// Position returns where the disks lie now.
func (a *Attempt) Position() Position { return a.position }

// Solved reports whether the position is the goal.
func (a *Attempt) Solved() bool { return a.position == a.puzzle.Goal }

// Assisted reports whether any aid was used. Undo does not clear it.
func (a *Attempt) Assisted() bool { return a.assisted }

// Elapsed returns the time on the game's clock at the last event.
func (a *Attempt) Elapsed() time.Duration { return a.elapsed }

// Begun reports whether a move was ever made, even one since taken back.
func (a *Attempt) Begun() bool { return a.made.Sign() > 0 }

// AtStart reports whether no move stands.
func (a *Attempt) AtStart() bool { return a.cursor == 0 }

// AtEnd reports whether no move of this attempt is left to redo.
func (a *Attempt) AtEnd() bool { return a.cursor == len(a.steps) }

// Made counts every move played, those taken back included.
func (a *Attempt) Made() *big.Int { return new(big.Int).Set(&a.made) }

// Count counts the moves that stand, so it falls on Undo.
func (a *Attempt) Count() *big.Int {
	standing := a.standingLeaps()
	count := big.NewInt(int64(a.cursor - len(standing)))
	for _, l := range standing {
		count.Add(count, l.moves)
	}
	return count
}

// Line returns the moves that stand and the position they start from: the
// puzzle's start, or the end of the last leap. The steps are a read-only view,
// valid until the next event.
func (a *Attempt) Line() (Position, []Step) {
	if standing := a.standingLeaps(); len(standing) > 0 {
		last := standing[len(standing)-1]
		return last.after, slices.Clip(a.steps[last.index+1 : a.cursor])
	}
	return a.puzzle.Start, slices.Clip(a.steps[:a.cursor])
}

// Events returns the events that rebuild the attempt as it stands, without the
// moves that could be redone.
func (a *Attempt) Events() []Event { return a.eventsUpTo(a.cursor) }

func (a *Attempt) eventsUpTo(end int) []Event {
	events := make([]Event, 0, end+4)
	events = append(events, Event{Kind: Begin, ID: a.id, Puzzle: &a.puzzle})
	if a.assisted {
		events = append(events, Event{Kind: Assist})
	}
	for i, step := range a.steps[:end] {
		event := Event{Kind: Play, Move: step.Move, At: step.At}
		if l, ok := a.leapAt(i); ok {
			event = Event{Kind: Leap, At: step.At, To: &l.after, Count: l.moves}
		}
		events = append(events, event)
	}
	return append(events, Event{Kind: Tally, Count: a.Made()}, Event{Kind: Clock, At: a.elapsed})
}

func (a *Attempt) standingLeaps() []leap {
	if i := slices.IndexFunc(a.leaps, func(l leap) bool { return l.index >= a.cursor }); i >= 0 {
		return a.leaps[:i]
	}
	return a.leaps
}

func (a *Attempt) leapAt(index int) (*leap, bool) {
	for i := range a.leaps {
		if a.leaps[i].index == index {
			found := a.leaps[i]
			return &found, true
		}
	}
	return nil, false
}

func (a *Attempt) dropRedo() {
	a.steps, a.leaps = a.steps[:a.cursor], a.standingLeaps()
}

func (a *Attempt) advance(e Event, to Position, moves *big.Int) {
	a.dropRedo()
	if e.Kind == Leap {
		a.leaps = append(a.leaps, leap{a.cursor, a.position, to, new(big.Int).Set(moves)})
		a.assisted = true
	}
	a.elapsed = max(a.elapsed, e.At)
	a.steps = append(a.steps, Step{e.Move, a.elapsed})
	a.cursor++
	a.position = to
	a.made.Add(&a.made, moves)
}

func (a *Attempt) undo() {
	a.cursor--
	if l, ok := a.leapAt(a.cursor); ok {
		a.position = l.before
		return
	}
	a.position = a.puzzle.Rules.TakeBack(a.position, a.steps[a.cursor].Move)
}

func (a *Attempt) redo() {
	if l, ok := a.leapAt(a.cursor); ok {
		a.position = l.after
	} else {
		a.position, _ = a.puzzle.Rules.Apply(a.position, a.steps[a.cursor].Move) // It was legal here before.
	}
	a.cursor++
}
