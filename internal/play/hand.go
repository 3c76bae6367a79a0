package play

import "hanoi/game"

// MaybePeg is a peg or, as its zero value, none.
type MaybePeg struct {
	Peg game.Peg
	Set bool
}

// Some returns the MaybePeg of a peg.
func Some(peg game.Peg) MaybePeg { return MaybePeg{peg, true} }

// Is reports whether m is that peg.
func (m MaybePeg) Is(peg game.Peg) bool { return m.Set && m.Peg == peg }

// Touch picks from a peg, or drops on it. Clicks, drags and keys all end here.
func (m *Model) Touch(peg game.Peg) Outcome {
	m.cursor.Peg = min(peg, game.Peg(m.puzzle().Rules.Pegs()-1))
	here := game.Move{From: peg, To: peg}
	switch {
	case m.View().CanRetry() && m.View().Position.Height(peg) == 0:
		return Outcome{Kind: EmptyPeg, Move: here}
	case m.View().CanRetry():
		return retryDetour(m, peg)
	case m.playback != nil:
		if p := m.playback; p.kind == Solution && p.Index().Sign() == 0 {
			p.Pause() // She is playing on, so S was a slip of the finger.
		}
		return Outcome{Kind: Watching}
	case !m.View().CanMove():
		return Outcome{Kind: Changed}
	case m.held.Is(peg):
		m.PutBack()
		return Outcome{Kind: PutBack, Move: here}
	case m.held.Set && m.Piles.held > 1:
		return m.Piles.drop(game.Move{From: m.held.Peg, To: peg})
	case m.held.Set:
		return m.move(game.Move{From: m.held.Peg, To: peg})
	case m.attempt().Position().Height(peg) == 0:
		return Outcome{Kind: EmptyPeg, Move: here}
	default:
		m.held, m.Piles.held = Some(peg), 0
		return Outcome{Kind: Picked, Move: here}
	}
}

// Click is Touch by the pointer, which hides the keyboard's cursor.
func (m *Model) Click(peg game.Peg) Outcome {
	m.cursor.Set = false
	return m.Touch(peg)
}

// TouchCursor is Touch at the keyboard's cursor.
func (m *Model) TouchCursor() Outcome {
	m.MoveCursor(0)
	return m.Touch(m.cursor.Peg)
}

// MoveCursor shows the cursor and moves it round the pegs. It appears at the held disk, or on A.
func (m *Model) MoveCursor(by int) Outcome {
	if !m.cursor.Set {
		m.cursor = Some(m.held.Peg)
	}
	pegs := m.puzzle().Rules.Pegs()
	m.cursor.Peg = game.Peg((int(m.cursor.Peg) + by + pegs) % pegs)
	return Outcome{}
}

// PutBack lets go of the disk, and of a command that waits for a search.
func (m *Model) PutBack() Outcome {
	m.held, m.waiting = MaybePeg{}, nil
	return Outcome{Kind: Changed}
}

// clearHand forgets all that belonged to the position being left.
func (m *Model) clearHand() { m.held, m.hint, m.waiting = MaybePeg{}, Hint{}, nil }

func (m *Model) move(move game.Move) Outcome {
	m.held = MaybePeg{}
	if m.coached() {
		m.MarkAssisted()
	}
	if err := m.record(game.Event{Kind: game.Play, Move: move, At: m.clock.elapsed()}); err != nil {
		return Outcome{Kind: Refused, Move: move, Err: err}
	}
	return m.moved(move)
}

// moved follows a move that the history has taken.
func (m *Model) moved(move game.Move) Outcome {
	m.clearHand()
	m.findDetour()
	m.runClock()
	if m.View().Over {
		return Outcome{Kind: Wasted, Move: move}
	}
	if m.attempt().Solved() {
		return Outcome{Kind: Won, Move: move}
	}
	return Outcome{Kind: Moved, Move: move}
}
