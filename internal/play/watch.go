package play

import (
	"math/big"

	"hanoi/game"
	"hanoi/game/solve"
)

// Watch gives the board to a playback as it stands, or with nil back to the player.
func (m *Model) Watch(p *Playback) Outcome {
	if p != nil && m.lesson {
		return Outcome{Kind: Withheld}
	}
	m.setPlayback(p)
	m.clearHand()
	m.follow()
	return Outcome{Kind: Jumped}
}

// Present is Watch for a replay or a checked list. One that ends well plays from
// its start, and any other rests where it stops.
func (m *Model) Present(p *Playback) Outcome {
	outcome := m.Watch(p)
	switch {
	case m.playback != p:
	case p.kind == Replay && p.game.Attempt.Solved(), p.kind == Checked && p.listing.Report.Verdict.Passes():
		p.Resume(m.loop.Now())
	default:
		p.Scrub(1)
	}
	return outcome
}

func (m *Model) setPlayback(p *Playback) {
	if m.playback != nil {
		m.playback.player.Pause()
		m.speed = m.playback.speed
	}
	if p != nil {
		p.speed = m.speed
	}
	m.playback = p
}

// continuation returns the playback of a plan from the player's position, or
// from the start once the game is solved.
func (m *Model) continuation(kind Kind, plan *solve.Plan) *Playback {
	p := newPlayback(kind, m.puzzle(), plan, new(big.Int))
	if !m.attempt().Solved() {
		p.branches, p.before = true, m.attempt().Count()
	}
	return p
}

// ShowStep rests on a moment of the game under review: the replay on the board, or else the player's.
func (m *Model) ShowStep(steps int) Outcome {
	p := m.playback
	if p == nil || p.kind != Replay {
		p = NewReplay(m.Game())
		p.Own, p.realPace = true, false
	}
	p.Seek(big.NewInt(int64(steps)))
	return m.Watch(p)
}

// Preview shows a position as the end of the shortest way there, if a formula gives one.
func (m *Model) Preview(target game.Position) Outcome {
	shown := m.View().Puzzle
	walk, own := shown, shown == m.puzzle() && !m.attempt().Solved()
	walk.Goal = target
	if own {
		walk.Start = m.attempt().Position()
	}
	plan := solve.New(walk).Plan(walk.Start)
	if plan == nil {
		return Outcome{}
	}
	p := newPlayback(Preview, shown, plan, new(big.Int))
	if own {
		p = m.continuation(Preview, plan)
	}
	p.Scrub(1)
	return m.Watch(p)
}
