package solve

import (
	"iter"
	"math/big"
	"slices"

	"hanoi/game"
)

// mostEstimates bounds the unproved distances of one line, each of which can take a frame.
const mostEstimates = 150

// Distances yields the index of each legal move played from a position, and the
// Distance after it, which is valid until the next, and nil in a dead end. It costs about what the moves
// do, so where distances are not proved it skips some moves of a long line, but
// never the last. Like Search, it may run on another goroutine. It yields nothing
// while the solver NeedsSearch, and searches from proved positions that are not Ready.
func (s *Solver) Distances(from game.Position, moves []game.Move) iter.Seq2[int, *big.Int] {
	return func(yield func(int, *big.Int) bool) {
		var after func(p game.Position, m game.Move) *big.Int
		stride := 1
		switch packed, _ := s.guide.(*packedTable); {
		case s.NeedsSearch():
			return
		case packed != nil:
			after = packed.distanceTracker(s.Distance(from))
		case s.guide != nil:
			after = func(p game.Position, _ game.Move) *big.Int { return s.Distance(p) }
		case s.finder != nil && s.puzzle.Disks() <= mostExact:
			after = func(p game.Position, _ game.Move) *big.Int { return big.NewInt(s.finder.wait(p).left) }
		case s.three != nil:
			after = s.three.distanceTracker(from, s.puzzle.Goal)
		default:
			own := s.estimator() // Estimating changes a solver.
			after = func(p game.Position, _ game.Move) *big.Int {
				if s.finder != nil && s.Ready(p) {
					return s.Distance(p)
				}
				return own.Distance(p)
			}
			stride += (len(moves) - 1) / mostEstimates
		}
		position := from
		for i, m := range moves {
			position, _ = s.puzzle.Rules.Apply(position, m)
			if (len(moves)-1-i)%stride == 0 && !yield(i, after(position, m)) {
				return
			}
		}
	}
}

// distanceTracker returns the distance after each next move, which is one more, one less or the same.
func (t *packedTable) distanceTracker(first *big.Int) func(game.Position, game.Move) *big.Int {
	distance, result := first.Int64(), new(big.Int)
	return func(p game.Position, _ game.Move) *big.Int {
		distance += (int64(t.mark(p))-distance%3+3)%3 - 1
		return result.SetInt64(distance)
	}
}

// gathering counts one of the ways that between tries. Once the disks larger than
// n are accounted for, the others must gather on to[n], and moves[n] are counted.
type gathering struct {
	to    [game.MaxDisks]game.Peg
	moves [game.MaxDisks]big.Int
}

// distanceTracker returns the distance after each next move. A disk's move changes only
// what it and the smaller disks cost, and most moves are of the smallest.
func (r *threePegs) distanceTracker(from, goal game.Position) func(game.Position, game.Move) *big.Int {
	places, goals := from.Places(), goal.Places()
	// What gather adds for one disk, and where the smaller ones must wait.
	cost, wait := make([][3][3]big.Int, len(places)+1), [3][3]game.Peg{{0}, {1: 1}, {2: 2}}
	for _, m := range []game.Move{{To: 1}, {To: 2}, {From: 1}, {From: 1, To: 2}, {From: 2}, {From: 2, To: 1}} {
		wait[m.From][m.To] = third(r.routes(m.From, m.To)[0][0])
		for n := 1; n <= len(places); n++ {
			cost[n][m.From][m.To].Sub(r.towers[n][m.From][m.To].len(), r.towers[n-1][m.From][wait[m.From][m.To]].len())
		}
	}
	// The ways open to the largest disk that must move, by its size and peg.
	known := make([][3][]*gathering, len(places)+1)
	var ways []*gathering
	largest, zero := 0, new(big.Int)
	return func(p game.Position, m game.Move) *big.Int {
		disk, _ := p.Top(m.To)
		changed := disk.Size()
		places[changed-1] = m.To
		if ways == nil || changed >= largest {
			for largest = len(places); largest > 0 && places[largest-1] == goals[largest-1]; {
				largest--
			}
			if largest == 0 {
				return zero
			}
			peg := places[largest-1]
			if known[largest][peg] == nil {
				known[largest][peg] = r.gatherings(peg, goals[:largest])
			}
			ways, changed = known[largest][peg], largest-1
		}
		for _, w := range ways {
			for n := changed; n > 0; n-- {
				w.to[n-1] = wait[places[n-1]][w.to[n]]
				w.moves[n-1].Add(&w.moves[n], &cost[n][places[n-1]][w.to[n]])
			}
		}
		return &slices.MinFunc(ways, func(a, b *gathering) int { return a.moves[0].Cmp(&b.moves[0]) }).moves[0]
	}
}

// gatherings starts a count for each route of the goal's largest disk from a peg.
func (r *threePegs) gatherings(from game.Peg, goal []game.Peg) (ways []*gathering) {
	n := len(goal)
	for _, hops := range r.routes(from, goal[n-1]) {
		w := &gathering{}
		w.to[n-1] = third(hops[0])
		w.moves[n-1].Add(sequence(r.around(n, nil, hops)...).len(), r.scatter(third(hops[len(hops)-1]), goal[:n-1]).len())
		ways = append(ways, w)
	}
	return ways
}
