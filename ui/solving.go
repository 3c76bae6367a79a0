package ui

import (
	"math/big"

	"hanoi/game"
	"hanoi/game/solve"
)

// solving is the solver of the puzzle on the board.
type solving struct {
	puzzle  game.Puzzle
	solver  *solve.Solver
	minimum *big.Int
}

// followPuzzle replaces the solver when the puzzle has changed.
func (w *window) followPuzzle() {
	if puzzle := w.puzzle(); puzzle != w.solving.puzzle {
		solver := solve.New(puzzle)
		w.solving = solving{puzzle, solver, solver.Distance(puzzle.Start)}
	}
}

// withPlan calls use with the shortest way on from a position.
func (w *window) withPlan(from game.Position, use func(*solve.Plan)) {
	use(w.solving.solver.Plan(from))
}

func (w *window) markAssisted() {
	if a := w.attempt(); !a.Assisted() && !a.Solved() {
		w.must(game.Event{Kind: game.Assist})
	}
}
