package play

import (
	"math/big"

	"hanoi/game"
	"hanoi/game/solve"
	"hanoi/internal/store"
)

// Within a game, help is a hint, seeing a move of the solution of an
// unfinished game, moving beside a coach, moving a pile, and taking over moves
// that are not the player's own whole game.

// longestTakeOver is the most moves that TakeOver adds one by one; a longer stretch becomes one leap.
const longestTakeOver = 1 << 16

// Hint is the chain of reasons for the move to make now, as far as it is on show.
type Hint struct {
	Chain  []solve.Reason
	Shown  int // of its steps; 0 for no hint
	Proved bool
}

// Whole returns the hint that shows all of a proved chain.
func Whole(chain []solve.Reason) Hint { return Hint{chain, len(chain), true} }

// Complete reports whether the hint has come down to the move.
func (h Hint) Complete() bool { return h.Shown > 0 && h.Shown == len(h.Chain) }

// Last returns the step that the chain ends in.
func (h Hint) Last() solve.Reason { return h.Chain[len(h.Chain)-1] }

// Move returns that step's move.
func (h Hint) Move() game.Move { return h.Last().Move }

// Known counts the steps at the top of a chain that the hint has shown.
func (h Hint) Known(chain []solve.Reason) (steps int) {
	for steps < min(h.Shown, len(chain)) && h.Chain[steps].Disk == chain[steps].Disk && h.Chain[steps].Move == chain[steps].Move {
		steps++
	}
	return steps
}

// MarkAssisted makes an unfinished game one with help, for help that was given away from the board too.
func (m *Model) MarkAssisted() {
	if a := m.attempt(); !a.Assisted() && !a.Solved() {
		_ = m.record(game.Event{Kind: game.Assist}) // An attempt takes every Assist.
	}
}

// Hint goes one step deeper into the chain. After a move it goes on below the steps that still hold.
func (m *Model) Hint() Outcome {
	return m.withPlan(m.Hint, func(plan *solve.Plan) Outcome {
		if chain := plan.Reasons(); !m.attempt().Solved() {
			m.MarkAssisted()
			m.hint = Hint{chain, min(m.told.Known(chain)+1, len(chain)), plan.Proved()}
			m.told = m.hint
		}
		return Outcome{Kind: Changed}
	})
}

// BackToSlip takes back the first wasted move and all after it, and gives the reasons for the better one.
// It is help even if there is none. The minimum must be known.
func (m *Model) BackToSlip() Outcome {
	m.MarkAssisted()
	detour := FirstDetour(m.attempt(), m.solving.solver, m.solving.minimum)
	if !detour.Found {
		return m.PutBack().as(NoSlip)
	}
	outcome := m.BackTo(detour.Index)
	m.hint = Whole(detour.Why)
	return outcome.as(AtSlip)
}

// BackTo takes moves back until so many stand.
func (m *Model) BackTo(moves int) Outcome {
	var undos []game.Event
	_, steps := m.attempt().Line()
	for range min(int(m.attempt().Count().Int64())-moves, len(steps)) {
		undos = append(undos, game.Event{Kind: game.Undo})
	}
	return m.switchGame(undos...).as(Jumped)
}

// Solution plays the shortest way from here, or from the start once the game is solved.
func (m *Model) Solution() Outcome {
	if m.playback != nil && m.playback.kind == Solution {
		return m.playback.Resume(m.loop.Now())
	}
	return m.withPlan(m.Solution, func(plan *solve.Plan) Outcome {
		m.Watch(m.continuation(Solution, plan))
		outcome := m.playback.Resume(m.loop.Now())
		if m.playback.branches && !m.attempt().Assisted() {
			m.playback.due = 1 - leadIn.Seconds()*m.playback.Speed()
		}
		return outcome
	})
}

// withPlan gives use the player's shortest way on. While that is being searched for, retry waits.
func (m *Model) withPlan(retry func() Outcome, use func(*solve.Plan) Outcome) Outcome {
	if m.lesson {
		return Outcome{Kind: Withheld}
	}
	m.Watch(nil)
	from := m.attempt().Position()
	if m.attempt().Solved() {
		from = m.puzzle().Start
	}
	if !m.solving.ready(from) {
		return m.await(retry)
	}
	plan := m.solving.solver.Plan(from)
	if plan == nil {
		return Outcome{Kind: Jumped}
	}
	return use(plan)
}

// CountShownMoves makes the solution of the player's game help once it has shown a move.
func (m *Model) CountShownMoves() {
	if p := m.playback; p != nil && p.kind == Solution && p.branches && p.Index().Sign() > 0 {
		m.MarkAssisted()
	}
}

// SetCoach says whether something beside the board gives the next move away.
func (m *Model) SetCoach(shown bool) {
	m.coach = shown
	if m.coached() && m.attempt().Begun() {
		m.MarkAssisted()
	}
}

func (m *Model) coached() bool { return m.coach && m.View().Coachable() }

// Coachable reports whether advice on the position shown is advice on the player's game.
func (v View) Coachable() bool {
	return !v.Attempt.Solved() && (v.Playback == nil || v.Playback.branches)
}

// drop moves the pile in the hand, which is help: its moves are the solver's.
func (p *Piles) drop(move game.Move) Outcome {
	p.model.MarkAssisted()
	return p.play(move)
}

// Advance watches a plan that passes the position on the board at index from, up to index to.
func (m *Model) Advance(plan *solve.Plan, from, to *big.Int) Outcome {
	v, moves := m.View(), new(big.Int).Sub(to, from)
	if p := m.playback; p != nil && p.kind == Solution {
		if k := new(big.Int).Add(p.Index(), moves); p.Plan().At(k) == plan.At(to) {
			return p.Seek(k)
		}
	}
	p := newPlayback(Solution, v.Puzzle, plan.From(from), v.Count())
	if m.playback == nil && !m.lesson {
		p = m.continuation(Solution, p.Plan())
		m.MarkAssisted()
	}
	p.Seek(moves)
	return m.Watch(p)
}

// TakeOver makes the moves watched so far the player's game. That is help, except
// at the end of her own unfinished game, which goes on with its clock and its flag.
func (m *Model) TakeOver() Outcome {
	p := m.playback
	if p == nil {
		return Outcome{}
	}
	if p.CanContinue() {
		return m.resumeGame(p.game.Attempt)
	}
	if p.branches && p.Index().Sign() == 0 { // Nothing has been shown.
		return m.Watch(nil)
	}
	var events []game.Event
	at := m.clock.elapsed()
	if !p.branches {
		tag := m.View().Tag()
		if p.puzzle != m.puzzle() {
			tag = ""
		}
		at, events = 0, append(events, game.Event{Kind: game.Begin, Puzzle: &p.puzzle, ID: tag + store.NewID()})
	}
	if !p.branches || !m.attempt().Assisted() {
		events = append(events, game.Event{Kind: game.Assist})
	}
	if !p.branches && p.before.Sign() > 0 {
		events = append(events, game.Event{Kind: game.Leap, To: new(p.Plan().At(new(big.Int))), Count: p.before})
	}
	watched, end := p.watched(at)
	if !p.branches && end == p.puzzle.Goal { // It would be a win that nobody played.
		return Outcome{Kind: Failed, Err: &game.PuzzleError{Problem: game.AlreadySolved}}
	}
	outcome := m.switchGame(append(events, watched...)...)
	if m.attempt().Solved() {
		return outcome.as(Won)
	}
	return outcome.as(Changed)
}

// resumeGame goes on with a saved attempt under a new name, as the old one may have been finished since.
func (m *Model) resumeGame(saved *game.Attempt) Outcome {
	if saved == m.attempt() {
		return m.Watch(nil)
	}
	return m.switchGame(saved.Renamed(store.NewID()).Events()...)
}

// Retry plays on from a moment of the game under review.
func (m *Model) Retry(steps int) Outcome {
	m.ShowStep(steps)
	return m.TakeOver()
}

// retryDetour takes over at the detour on show and picks from a peg. The new game has
// help, so the better move stays on show; the finished one keeps its result.
func retryDetour(m *Model, peg game.Peg) Outcome {
	detour := m.detour
	if outcome := m.TakeOver(); outcome.Err != nil {
		return outcome
	}
	m.hint = Whole(detour.Why)
	outcome := m.Touch(peg)
	outcome.TookOver = true
	return outcome
}
