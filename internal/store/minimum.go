package store

import (
	"context"
	"math"
	"math/big"

	"hanoi/game"
	"hanoi/game/solve"
)

// cheapSearch is the most placings of disks on pegs that a list searches through: 6 disks on 4 pegs.
const cheapSearch = 4096

// minimums works out the minimum of stored games, once for each puzzle, since anyone can edit a file.
type minimums struct {
	known    map[game.Puzzle]minimum
	searched map[game.Puzzle]*solve.Solver // by rules and goal alone
}

type minimum struct {
	moves  *big.Int // nil if it is costly to find
	proved bool
}

// correct believes a record's own minimum only if a search would be costly and the game itself does not refute it.
func (m *minimums) correct(ctx context.Context, r *Record) {
	if m.known == nil {
		*m = minimums{map[game.Puzzle]minimum{}, map[game.Puzzle]*solve.Solver{}}
	}
	found, ok := m.known[r.Puzzle]
	if !ok {
		found = m.find(ctx, r.Puzzle)
		m.known[r.Puzzle] = found
	}
	switch {
	case found.moves != nil:
		r.Minimum, r.Proved = found.moves, found.proved
	case r.Minimum != nil && (r.Minimum.Sign() == 0 || r.Minimum.Cmp(r.Moves) > 0):
		r.Minimum, r.Proved = nil, false
	}
}

func (m *minimums) find(ctx context.Context, p game.Puzzle) minimum {
	solver := solve.New(p)
	if !solver.Ready(p.Start) {
		if math.Pow(float64(p.Rules.Pegs()), float64(p.Pieces())) > cheapSearch {
			return minimum{}
		}
		goal := game.Puzzle{Rules: p.Rules, Goal: p.Goal}
		if m.searched[goal] == nil {
			m.searched[goal], _ = solver.Search(ctx, nil) // It fails only when the scan is given up.
		}
		if solver = m.searched[goal]; solver == nil {
			return minimum{}
		}
	}
	return minimum{solver.Distance(p.Start), solver.Proves(p.Start)}
}
