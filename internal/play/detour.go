package play

import (
	"math/big"

	"hanoi/game"
	"hanoi/game/solve"
)

// longestScan is the most moves that are searched for a detour between two frames.
const longestScan = 4096

// Detour is a game's first wasted move.
type Detour struct {
	Found  bool
	Index  int // of the move, from 0
	Before game.Position
	Played game.Move
	Why    []solve.Reason // for the better move
}

// findDetour looks only where a detour is shown: in a solved game, and in a strict one.
func (m *Model) findDetour() {
	a, s := m.attempt(), &m.solving
	m.detour = Detour{}
	if (a.Solved() || m.games.Strict) && s.puzzle == a.Puzzle() && s.minimum != nil && s.proved {
		m.detour = FirstDetour(a, s.solver, s.minimum)
	}
}

// FirstDetour looks at an attempt's moves for as long as the solver knows their distances without a search.
func FirstDetour(a *game.Attempt, solver *solve.Solver, minimum *big.Int) Detour {
	from, steps := a.Line()
	if minimum == nil || from != a.Puzzle().Start || a.Solved() && a.Count().Cmp(minimum) <= 0 {
		return Detour{}
	}
	var moves []game.Move
	positions := []game.Position{from}
	for _, step := range steps[:min(len(steps), longestScan)] {
		next, _ := a.Puzzle().Rules.Apply(positions[len(moves)], step.Move) // The attempt has checked it.
		if !solver.Ready(next) || !solver.Proves(next) {
			break
		}
		moves, positions = append(moves, step.Move), append(positions, next)
	}
	for i, left := range solver.Distances(from, moves) {
		if left == nil || new(big.Int).Add(left, big.NewInt(int64(i+1))).Cmp(minimum) > 0 {
			return Detour{true, i, positions[i], moves[i], solver.Plan(positions[i]).Reasons()}
		}
	}
	return Detour{}
}

// AtDetour reports whether the board shows the position before the player's first wasted move.
func (v View) AtDetour() bool {
	if p := v.Playback; p != nil {
		return v.Detour.Found && p.game.Attempt == v.Attempt && p.Index().Cmp(big.NewInt(int64(v.Detour.Index))) == 0
	}
	return v.Over
}

// CanRetry reports whether a playback rests at the detour of a solved game, where touching a peg takes over.
func (v View) CanRetry() bool {
	return v.Playback != nil && !v.Playback.Playing() && v.AtDetour() && v.Attempt.Solved() && !v.Over
}
