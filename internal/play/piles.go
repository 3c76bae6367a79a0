package play

import (
	"errors"
	"math/big"
	"slices"

	"hanoi/game"
	"hanoi/game/solve"
)

// longestPileMove is the most moves that a pile move adds one by one; more become one leap.
const longestPileMove = 1 << 12

// Reasons why a pile cannot be lifted.
var (
	ErrNoPiles    = errors.New("piles cannot move under these rules")
	ErrBrokenPile = errors.New("a pile begins at disk 1 and misses none")
)

// Piles is the part of a Model that moves disks 1 to n as one piece, by the fewest real moves.
// No other disk is smaller, so a pile fits on every peg.
type Piles struct {
	model *Model
	on    bool
	held  int // the disks in the hand, if that holds more than one
	made  []pileMove
}

// pileMove is a stretch of a game that Undo and Redo pass in one go.
type pileMove struct {
	attempt       string
	before, after *big.Int // the attempt's count
	steps         int
}

// Switch turns the pile move on or off. It works only in Free play, and not in a lesson.
func (p *Piles) Switch(on bool) Outcome {
	p.on = on
	outcome := p.model.PutBack()
	switch {
	case !p.offered():
		return outcome
	case MovesPiles(p.model.puzzle().Rules):
		return outcome.as(PilesOn)
	default:
		return Outcome{Kind: Failed, Err: ErrNoPiles}
	}
}

func (p *Piles) offered() bool { return p.on && !p.model.lesson && !p.model.games.UndoWithinGame }

// MovesPiles reports whether a formula takes a tower from any peg to any other.
func MovesPiles(r game.Rules) bool {
	return r.SortedStacks() && !r.OwnBoard() && (r.Pegs() == 3 || r.EveryRoute())
}

// pileOn counts the disks at the top of a peg that run 1, 2, 3…
func pileOn(position game.Position, peg game.Peg) int {
	stack, n := position.Stack(peg), 0
	for n < len(stack) && stack[len(stack)-1-n].Size() == n+1 {
		n++
	}
	return n
}

// Lift takes the top disks of a peg into the hand, in place of what that holds. With 0 it takes the peg's whole pile.
func (p *Piles) Lift(peg game.Peg, disks int) Outcome {
	m := p.model
	if !m.View().CanMove() {
		return m.Touch(peg)
	}
	if disks == 0 && MovesPiles(m.puzzle().Rules) {
		disks = pileOn(m.attempt().Position(), peg)
	} else if disks == 0 {
		disks = m.attempt().Position().Height(peg)
	}
	m.held = MaybePeg{}
	switch here := (game.Move{From: peg, To: peg}); {
	case disks < 2 || !p.offered():
		return m.Touch(peg)
	case !MovesPiles(m.puzzle().Rules):
		return Outcome{Kind: Failed, Move: here, Err: ErrNoPiles}
	case disks > pileOn(m.attempt().Position(), peg):
		return Outcome{Kind: Failed, Move: here, Err: ErrBrokenPile}
	}
	outcome := m.Touch(peg)
	p.held = disks
	return outcome
}

// LiftUpTo picks from a peg as much of its pile as is no larger than a size, whether or not piles are on offer.
func (p *Piles) LiftUpTo(peg game.Peg, size int) Outcome {
	outcome := p.model.Touch(peg)
	if pile := min(pileOn(p.model.attempt().Position(), peg), size); outcome.Kind == Picked && pile > 1 {
		p.held = pile
	}
	return outcome
}

// Touch is Model.Touch with Shift: it lifts a peg's whole pile, and leaves one more disk behind each time it is repeated.
func (p *Piles) Touch(peg game.Peg) Outcome {
	switch m := p.model; {
	case m.held.Is(peg) && p.held > 1:
		return p.Lift(peg, p.held-1)
	case m.held.Set:
		return m.Touch(peg)
	default:
		return p.Lift(peg, 0)
	}
}

// TouchCursor is Touch at the keyboard's cursor.
func (p *Piles) TouchCursor() Outcome {
	p.model.MoveCursor(0)
	return p.Touch(p.model.cursor.Peg)
}

// play records the moves that take the pile in the hand to a peg, or those up to the goal if that lies on the way.
func (p *Piles) play(move game.Move) Outcome {
	m, a, disks := p.model, p.model.attempt(), p.held
	rules, at := a.Puzzle().Rules, m.clock.elapsed()
	alone := game.Puzzle{Rules: rules, Start: rules.Tower(disks, move.From), Goal: rules.Tower(disks, move.To)}
	plan := solve.New(alone).Plan(alone.Start)
	var events []game.Event
	if plan.Len().Cmp(big.NewInt(longestPileMove)) > 0 {
		end, _ := rules.Carry(a.Position(), disks, move) // A pile fits on every peg.
		events = append(events, game.Event{Kind: game.Leap, To: &end, Count: plan.Len(), At: at})
	} else {
		for step := range plan.Moves(new(big.Int)) {
			events = append(events, game.Event{Kind: game.Play, Move: step, At: at})
		}
	}
	made := pileMove{attempt: a.ID(), before: a.Count()}
	for ; made.steps < len(events) && !a.Solved(); made.steps++ {
		if err := m.record(events[made.steps]); err != nil {
			m.clearHand()
			return Outcome{Kind: Failed, Err: err}
		}
	}
	made.after = a.Count()
	p.made = append(p.made, made)
	outcome := m.moved(move)
	outcome.Pile, outcome.Moves = disks, new(big.Int).Sub(made.after, made.before)
	return outcome
}

// travel returns the events of one Undo or Redo: as many as a pile move has that ends, or begins, here.
func (p *Piles) travel(kind game.EventKind) []game.Event {
	a, steps := p.model.attempt(), 1
	for _, made := range p.made {
		edge := made.after
		if kind == game.Redo {
			edge = made.before
		}
		if made.attempt == a.ID() && edge.Cmp(a.Count()) == 0 {
			steps = made.steps
		}
	}
	return slices.Repeat([]game.Event{{Kind: kind}}, steps)
}

// before returns what must follow an event that the history takes: some end all that could be redone.
func (p *Piles) before(e game.Event) (forgetRedo func()) {
	a := p.model.attempt()
	if len(p.made) == 0 || a == nil || !slices.Contains([]game.EventKind{game.Play, game.Leap, game.Begin, game.Return}, e.Kind) {
		return func() {}
	}
	count := a.Count()
	return func() {
		p.made = slices.DeleteFunc(p.made, func(made pileMove) bool { return made.attempt == a.ID() && made.after.Cmp(count) > 0 })
	}
}
