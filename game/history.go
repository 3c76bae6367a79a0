package game

import (
	"errors"
	"math/big"
	"slices"
	"time"
)

// EventKind names something that can happen to a History.
type EventKind uint8

// The kinds of event, with the fields of Event that each one reads.
const (
	Begin  EventKind = iota + 1 // a new attempt at Puzzle, named ID
	Play                        // Move, made at time At
	Leap                        // Count solver moves that end in To, taken over at time At
	Undo                        // take back a step, or the Begin of an attempt
	Redo                        // repeat what Undo took back
	Assist                      // mark the attempt assisted
	Clock                       // the clock has reached At
	Tally                       // the moves made have reached Count
	Return                      // swap the attempt with the last earlier one that has moves
)

// Event is one change to a History. Replaying a History's events rebuilds it,
// which is how games are stored.
type Event struct {
	Kind   EventKind
	Move   Move
	At     time.Duration
	ID     string
	Puzzle *Puzzle
	To     *Position
	Count  *big.Int
}

// Reasons why History.Do refuses an event, besides those of Rules.Apply.
var (
	ErrSolved      = errors.New("the puzzle is already solved")
	ErrUnavailable = errors.New("that cannot be done at this point of the game")
)

// History is a line of attempts that Undo and Redo walk along, so that Restart
// and a change of puzzle can be undone like a move. The zero History is empty
// and takes only Begin.
type History struct {
	attempts []*Attempt
	current  int
}

// Current returns the attempt being played, or nil before the first Begin.
func (h *History) Current() *Attempt {
	if len(h.attempts) == 0 {
		return nil
	}
	return h.attempts[h.current]
}

// Attempts returns the current attempt and those before it, oldest first, as a read-only view.
func (h *History) Attempts() []*Attempt {
	return slices.Clip(h.attempts[:min(h.current+1, len(h.attempts))])
}

// CanUndo reports whether an Undo event would be taken.
func (h *History) CanUndo() bool {
	return h.Current() != nil && (h.current > 0 || !h.Current().AtStart())
}

// CanRedo reports whether a Redo event would be taken.
func (h *History) CanRedo() bool {
	a := h.Current()
	return a != nil && (a.cursor < len(a.steps) || h.current < len(h.attempts)-1)
}

// CanReturn reports whether a Return event would be taken.
func (h *History) CanReturn() bool { return h.previousGame() >= 0 }

func (h *History) previousGame() int {
	i := h.current - 1
	for i >= 0 && h.attempts[i].AtStart() {
		i--
	}
	return i
}

// Do applies an event, or changes nothing and returns why it cannot.
func (h *History) Do(e Event) error {
	if e.Kind == Begin {
		return h.begin(e)
	}
	a := h.Current()
	switch {
	case a == nil:
		return ErrUnavailable
	case e.Kind == Play || e.Kind == Leap:
		return h.play(e)
	case e.Kind == Undo && !a.AtStart():
		a.undo()
	case e.Kind == Undo && h.CanUndo():
		h.current--
	case e.Kind == Redo && a.cursor < len(a.steps):
		a.redo()
	case e.Kind == Redo && h.CanRedo():
		h.current++
	case e.Kind == Assist:
		a.assisted = true
	case e.Kind == Clock:
		a.elapsed = max(a.elapsed, e.At)
	case e.Kind == Tally && e.Count != nil && e.Count.Cmp(&a.made) >= 0:
		a.made.Set(e.Count)
	case e.Kind == Return && h.CanReturn():
		h.dropRedo()
		i := h.previousGame()
		earlier := h.attempts[i]
		h.attempts = append(slices.Delete(h.attempts, i, i+1), earlier)
	default:
		return ErrUnavailable
	}
	return nil
}

func (h *History) begin(e Event) error {
	if e.Puzzle == nil {
		return ErrUnavailable
	}
	puzzle, err := NewPuzzle(e.Puzzle.Rules, e.Puzzle.Start, e.Puzzle.Goal)
	if err != nil {
		return err
	}
	if puzzle.Start == puzzle.Goal {
		return &PuzzleError{Problem: AlreadySolved}
	}
	if h.Current() != nil {
		h.dropRedo()
	}
	h.attempts = append(h.attempts, &Attempt{id: e.ID, puzzle: puzzle, position: puzzle.Start})
	h.current = len(h.attempts) - 1
	return nil
}

func (h *History) play(e Event) error {
	a := h.Current()
	if a.Solved() {
		return ErrSolved
	}
	var to Position
	var err error
	moves := big.NewInt(1)
	switch {
	case e.Kind == Play:
		to, err = a.puzzle.Rules.Apply(a.position, e.Move)
	case e.To == nil || e.Count == nil || e.Count.Sign() <= 0:
		err = ErrUnavailable
	default:
		to, moves = *e.To, e.Count
		_, err = NewPuzzle(a.puzzle.Rules, a.position, to)
	}
	if err != nil {
		return err
	}
	h.dropRedo()
	a.advance(e, to, moves)
	return nil
}

func (h *History) dropRedo() {
	h.attempts = slices.Delete(h.attempts, h.current+1, len(h.attempts))
	h.Current().dropRedo()
}

// Events returns a short list of events that rebuilds the history, with all
// that can be redone and at most earlier attempts before the current one.
func (h *History) Events(earlier int) []Event {
	var events []Event
	undone := 0
	for i := max(0, h.current-earlier); i < len(h.attempts); i++ {
		a := h.attempts[i]
		events = append(events, a.eventsUpTo(len(a.steps))...)
		undone += len(a.steps) - a.cursor
		if i > h.current {
			undone++
		}
	}
	for range undone {
		events = append(events, Event{Kind: Undo})
	}
	return events
}
