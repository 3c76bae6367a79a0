package learn

import (
	"math/big"
	"slices"

	"hanoi/game"
	"hanoi/game/solve"
)

// analysis is what each move of a line cost. It follows the line as it grows
// and shrinks, so that a move is looked at once.
type analysis struct {
	solver *solve.Solver
	puzzle game.Puzzle
	from   game.Position
	first  *big.Int // the distance at from; nil until the solver knows it

	moves    []game.Move
	disks    []game.Disk
	slips    []slip // in order
	perSize  [game.MaxDisks + 1]int
	position game.Position // after moves
	unproved int           // how many leading moves it takes to pass an unproved position; 0 for none
}

// slip is a move that did not lower the distance by one.
type slip struct {
	index int
	cost  *big.Int // extra moves
	total *big.Int // of this slip and those before it
}

// follow takes in steps while more returns true, and reports whether it has caught up.
func (a *analysis) follow(m Moment, more func() bool) bool {
	if a.solver != m.Solver || a.from != m.Line.From || a.puzzle != m.Puzzle {
		*a = analysis{solver: m.Solver, puzzle: m.Puzzle, from: m.Line.From, position: m.Line.From}
		if !m.Solver.NeedsSearch() {
			a.first = m.Solver.Distance(a.from)
		}
	}
	if a.first == nil {
		return true
	}
	steps, same := m.Line.Steps, 0
	for same < min(len(steps), len(a.moves)) && steps[same].Move == a.moves[same] {
		same++
	}
	a.keep(same)
	for len(a.moves) < len(steps) && more() {
		a.add(steps[len(a.moves)].Move)
	}
	return len(a.moves) == len(steps)
}

func (a *analysis) keep(n int) {
	if n == len(a.moves) {
		return
	}
	stacks := a.position.Stacks()
	for i := len(a.moves) - 1; i >= n; i-- {
		m := a.moves[i]
		stacks[m.To], stacks[m.From] = stacks[m.To][:len(stacks[m.To])-1], append(stacks[m.From], a.disks[i])
		a.perSize[a.disks[i].Size()]--
	}
	a.position, a.moves, a.disks = game.NewPosition(stacks...), a.moves[:n], a.disks[:n]
	if a.slips = a.slips[:a.slipsWithin(n)]; a.unproved > n {
		a.unproved = 0
	}
}

func (a *analysis) add(m game.Move) {
	disk, _ := a.position.Top(m.From)
	a.position, _ = a.puzzle.Rules.Apply(a.position, m)
	a.moves, a.disks = append(a.moves, m), append(a.disks, disk)
	a.perSize[disk.Size()]++
	n := len(a.moves)
	if cost := a.solver.Distance(a.position); cost.Sub(cost, a.needed(n)).Sign() != 0 {
		a.slips = append(a.slips, slip{n - 1, cost, new(big.Int).Add(cost, a.wasted(n))})
	}
	if a.unproved == 0 && !a.solver.Proves(a.position) {
		a.unproved = n
	}
}

// proved reports whether every distance is, without which no move is called wasted.
func (a *analysis) proved() bool { return a.unproved == 0 && a.solver.Proves(a.from) }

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

// needed returns the moves still needed after the first n.
func (a *analysis) needed(n int) *big.Int {
	needed := new(big.Int).Add(a.first, a.wasted(n))
	return needed.Sub(needed, big.NewInt(int64(n)))
}
