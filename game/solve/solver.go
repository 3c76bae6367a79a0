// Package solve finds shortest ways, hints and plans for the puzzles of package game.
package solve

import (
	"math/big"

	"hanoi/game"
)

// Solver answers for every position of one puzzle.
type Solver struct {
	puzzle game.Puzzle
	three  *threePegs
}

// New returns the solver of a three-peg puzzle.
func New(puzzle game.Puzzle) *Solver {
	return &Solver{puzzle, newThreePegs(puzzle.Rules, puzzle.Disks())}
}

// Plan returns the shortest way from a position of the puzzle to its goal.
func (s *Solver) Plan(from game.Position) *Plan {
	root := s.three.between(from.Places(), s.puzzle.Goal.Places())
	return &Plan{rules: s.puzzle.Rules, start: from, root: root, proved: true}
}

// Distance counts the moves of Plan.
func (s *Solver) Distance(from game.Position) *big.Int { return s.Plan(from).Len() }
