package play

import (
	"math/big"
	"time"

	"hanoi/game"
	"hanoi/game/solve"
	"hanoi/internal/store"
)

// View is all that a front end shows. It holds until the next command.
type View struct {
	// The player's own game.
	Attempt                     *game.Attempt
	Elapsed                     time.Duration
	Held, Cursor                MaybePeg
	Pile                        int  // the disks Held, if more than one
	Piles                       bool // a pile may be lifted
	Hint                        Hint
	CanUndo, CanRedo, CanReturn bool
	Lesson                      bool
	Timing                      bool   // the clock runs
	Detour                      Detour // of a solved or strict game; never in lesson mode
	Over                        bool   // a strict game has had its detour

	// What is on the board: that game, or the playback if it is not nil.
	Playback *Playback
	Puzzle   game.Puzzle
	Position game.Position
	Solver   *solve.Solver // it may not know every position yet
	Minimum  *big.Int      // nil until a search has found it, and in lesson mode
	Proved   bool          // Minimum is more than the best count found

	SlowSearch bool // a search has run for long enough to be mentioned
	Percent    int  // of that search
	Waiting    bool // a command waits for it
}

// View describes the state, and changes nothing.
func (m *Model) View() View {
	a, h, s, playing := m.attempt(), m.games.History, &m.solving, m.playback == nil
	v := View{
		Attempt: a, Elapsed: m.clock.elapsed(), Held: m.held, Cursor: m.cursor, Hint: m.hint, Lesson: m.lesson,
		CanUndo: playing && h.CanUndo(), CanRedo: playing && h.CanRedo(), CanReturn: h.CanReturn(),
		Playback: m.playback, Puzzle: a.Puzzle(), Position: a.Position(), Solver: s.solver, Proved: s.proved, Waiting: m.waiting != nil,
	}
	if m.games.UndoWithinGame {
		v.CanUndo, v.CanRedo, v.CanReturn = playing && !a.AtStart(), playing && !a.AtEnd(), justRestarted(h)
	}
	if v.Piles = m.Piles.offered(); m.held.Set {
		v.Pile = m.Piles.held
	}
	v.Timing, v.Over = m.clock.running, m.games.Strict && m.detour.Found
	if v.Over {
		v.Position = m.detour.Before
	}
	if !playing {
		v.Puzzle, v.Position = m.playback.puzzle, m.playback.player.Position()
	}
	if !m.lesson {
		v.Minimum, v.Detour = s.minimum, m.detour
	}
	if v.AtDetour() && !m.lesson {
		v.Hint = Whole(v.Detour.Why)
	}
	if s.search != nil {
		v.SlowSearch, v.Percent = s.search.slow, int(s.search.percent.Load())
	}
	return v
}

// Tag says on what occasion the player's game is played.
func (v View) Tag() string { return store.TagOf(v.Attempt.ID()) }

// CanMove reports whether the player has the board and a game to play on it.
func (v View) CanMove() bool { return v.Playback == nil && !v.Attempt.Solved() && !v.Over }

// Won reports whether the board shows the player's solved game.
func (v View) Won() bool { return v.Playback == nil && v.Attempt.Solved() && !v.Over }

// CanResize reports whether Resize would begin a puzzle.
func (v View) CanResize(by int) bool {
	p := v.Attempt.Puzzle()
	_, err := p.Rules.Standard(p.Disks() + by)
	return err == nil
}

// DeadEnd reports whether the player's game is known to have no way on to its goal.
func (v View) DeadEnd() bool { return v.CanMove() && v.Solver.DeadEnd(v.Position) }

// Count counts the moves from the puzzle's start to the position on the board.
func (v View) Count() *big.Int {
	if p := v.Playback; p != nil {
		return new(big.Int).Add(p.before, p.Index())
	}
	return v.Attempt.Count()
}

// Racing reports whether moves come too fast to follow.
func (v View) Racing() bool {
	p := v.Playback
	return p != nil && p.Playing() && !p.realPace && p.Speed() > FastestFlight
}

// Listing returns the checked move list on the board, or nil.
func (v View) Listing() *Listing {
	if v.Playback == nil {
		return nil
	}
	return v.Playback.listing
}

// WrongPeg returns the goal's peg while the whole tower stands on one that is neither that nor the start's.
func (v View) WrongPeg() MaybePeg {
	peg, whole := v.Position.Tower()
	goal, towerWanted := v.Puzzle.Goal.Tower()
	rules := v.Puzzle.Rules
	inARow := rules.Pegs() == 3 && !rules.EveryRoute() && !rules.OneWay() // The shortest way passes a tower on B.
	if whole && towerWanted && peg != goal && !inARow && !rules.OwnBoard() && !rules.Balls() && v.CanMove() && v.Position != v.Puzzle.Start {
		return Some(goal)
	}
	return MaybePeg{}
}

// justRestarted reports whether the game before this fresh one is an unfinished game of the same puzzle.
func justRestarted(h *game.History) bool {
	all := h.Attempts()
	before := all[max(len(all)-2, 0)]
	return h.Current().AtStart() && before.Puzzle() == h.Current().Puzzle() && !before.AtStart() && !before.Solved()
}
