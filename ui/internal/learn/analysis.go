package learn

import (
	"context"
	"math/big"
	"slices"

	"hanoi/game"
	"hanoi/game/solve"
)

// analysis is what each move of a line cost. It follows the line as it grows
// and shrinks, so that a move is looked at once. Nothing in its slices is ever
// overwritten, so another goroutine may read a copy.
type analysis struct {
	solver *solve.Solver
	puzzle game.Puzzle
	from   game.Position
	first  *big.Int // the distance at from; nil until the solver knows it
	proved bool     // every distance is, without which no move is called wasted

	moves    []game.Move
	slips    []slip // in order
	perSize  [game.MaxDisks + 1]int
	position game.Position // after moves
	slipped  game.Position // before the first slip
}

// slip is a move that did not lower the distance by one.
type slip struct {
	index int
	total *big.Int // the extra moves that this slip and those before it cost
	peak  float64  // the highest rise so far
	dead  bool     // it ends in a dead end, which has no true cost
}

// rewind drops what the moment's line does not share, and returns the moves to add.
func (a *analysis) rewind(m Moment) []game.Move {
	if a.solver != m.Solver || a.from != m.Line.From || a.puzzle != m.Puzzle {
		*a = analysis{solver: m.Solver, puzzle: m.Puzzle, from: m.Line.From, position: m.Line.From}
	}
	if a.first == nil && !m.Solver.NeedsSearch() && m.Solver.Ready(a.from) {
		a.first = m.Solver.Distance(a.from)
	}
	if a.first == nil {
		return nil
	}
	steps, same := m.Line.Steps, 0
	for same < min(len(steps), len(a.moves)) && steps[same].Move == a.moves[same] {
		same++
	}
	for i := len(a.moves) - 1; i >= same; i-- {
		disk, _ := a.position.Top(a.moves[i].To)
		a.perSize[disk.Size()]--
		a.position = a.puzzle.Rules.TakeBack(a.position, a.moves[i])
	}
	if same < len(a.moves) {
		a.moves, a.slips = slices.Clip(a.moves[:same]), slices.Clip(a.slips[:a.slipsWithin(same)])
	}
	// Only a tower or the goal is proved where others are not, and the first move leaves it.
	a.proved = a.solver.Proves(a.from)
	if a.proved && len(steps) > 0 {
		second, _ := a.puzzle.Rules.Apply(a.from, steps[0].Move)
		a.proved = a.solver.Proves(second)
	}
	fresh := make([]game.Move, len(steps)-same)
	for i := range fresh {
		fresh[i] = steps[same+i].Move
	}
	return fresh
}

// ready reports whether add would search from none of the positions after these moves.
func (a *analysis) ready(moves []game.Move) bool {
	p := a.position
	for _, m := range moves {
		if p, _ = a.puzzle.Rules.Apply(p, m); !a.solver.Ready(p) {
			return false
		}
	}
	return true
}

// searchesAtOnce is how many searches are made before the chart grows.
const searchesAtOnce = 8

// prepare searches for add, which cannot be interrupted in a search, and returns the first moves that it has made ready.
func (a *analysis) prepare(ctx context.Context, moves []game.Move) []game.Move {
	p, searches := a.position, 0
	for i := 0; i < len(moves) && a.proved; i++ {
		if p, _ = a.puzzle.Rules.Apply(p, moves[i]); a.solver.Ready(p) {
			continue
		}
		if searches++; searches > searchesAtOnce {
			return moves[:i]
		}
		if _, err := a.solver.SearchFrom(ctx, p, nil); err != nil {
			return nil
		}
	}
	return moves
}

// add takes in further moves. If the context ends first, the analysis is of no use.
func (a *analysis) add(ctx context.Context, moves []game.Move) {
	total, peak := a.wasted(len(a.moves)), a.peak()
	a.slips = slices.Grow(a.slips, len(moves))
	var made, wasted big.Int
	for i, distance := range a.solver.Distances(a.position, moves) {
		if ctx.Err() != nil {
			return
		}
		n := len(a.moves) + i + 1
		if distance == nil { // The chart still rises.
			wasted.Add(total, big.NewInt(2))
		} else {
			wasted.Add(distance, made.SetInt64(int64(n))).Sub(&wasted, a.first)
		}
		if wasted.Cmp(total) != 0 {
			total = new(big.Int).Set(&wasted)
			peak = max(peak, rise(total, n))
			a.slips = append(a.slips, slip{n - 1, total, peak, distance == nil})
		}
	}
	for i, m := range moves {
		if len(a.slips) > 0 && a.slips[0].index == len(a.moves)+i {
			a.slipped = a.position
		}
		disk, _ := a.position.Top(m.From)
		a.perSize[disk.Size()]++
		a.position, _ = a.puzzle.Rules.Apply(a.position, m)
	}
	a.moves = append(a.moves, moves...)
}

// rise returns the distance after n moves less the first, which stays small at 64 disks.
func rise(wasted *big.Int, n int) float64 {
	extra, _ := wasted.Float64()
	return extra - float64(n)
}

func (a *analysis) peak() float64 {
	if len(a.slips) == 0 {
		return 0
	}
	return a.slips[len(a.slips)-1].peak
}

// slipsWithin counts the slips among the first n moves.
func (a *analysis) slipsWithin(n int) int {
	count, _ := slices.BinarySearchFunc(a.slips, n, func(s slip, n int) int { return s.index - n })
	return count
}

// wasted returns the cost of the first n moves.
func (a *analysis) wasted(n int) *big.Int {
	if count := a.slipsWithin(n); count > 0 {
		return a.slips[count-1].total
	}
	return new(big.Int)
}
