package solve_test

import (
	"math/rand/v2"
	"testing"

	"hanoi/game"
	"hanoi/game/solve"
)

// wander plays random moves, a share of them the solver's own.
func wander(s *solve.Solver, rules game.Rules, from game.Position, n int, good float64, random *rand.Rand) (moves []game.Move, after []game.Position) {
	for range n {
		legal := rules.Moves(from)
		move := legal[random.IntN(len(legal))]
		if random.Float64() < good {
			if hint, ok := s.Plan(from).FirstMove(); ok {
				move = hint
			}
		}
		from, _ = rules.Apply(from, move)
		moves, after = append(moves, move), append(after, from)
	}
	return moves, after
}

func TestDistancesEqualDistanceAtEveryMove(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, rules := range game.AllRules() {
		for _, disks := range []int{2, 3, 4, 5, game.MaxDisks} {
			standard, err := rules.Standard(disks)
			if err != nil || disks == game.MaxDisks && rules.Pegs() > 3 {
				continue
			}
			_, elsewhere := wander(nil, rules, standard.Start, 500, 0, random)
			for _, goal := range []game.Position{standard.Goal, elsewhere[499]} {
				puzzle := standard
				puzzle.Goal = goal
				s, _ := solve.New(puzzle).Search(t.Context(), nil)
				moves, after := wander(s, rules, puzzle.Start, 400, 0.5, random)
				seen := 0
				for i, distance := range s.Distances(puzzle.Start, moves) {
					if want := s.Distance(after[i]); i != seen || distance.Cmp(want) != 0 {
						t.Fatalf("%v, move %d: %v to %v takes %v, not %v", rules, i, after[i], goal, want, distance)
					}
					seen++
				}
				if seen != len(moves) {
					t.Errorf("%v, %d disks: %d distances", rules, disks, seen)
				}
			}
		}
	}
}

func TestUnprovedDistancesAreFewAndReachTheEnd(t *testing.T) {
	puzzle, _ := game.Spec{Pegs: "5", Disks: "20"}.Puzzle()
	for length, want := range map[int]int{150: 150, 3000: 150, 3001: 143} {
		moves, _ := wander(nil, puzzle.Rules, puzzle.Start, length, 0, rand.New(rand.NewPCG(1, 2)))
		count, last := 0, 0
		for i := range solve.New(puzzle).Distances(puzzle.Start, moves) {
			count, last = count+1, i
		}
		if count != want || last != length-1 {
			t.Errorf("%d moves: %d estimates, the last after move %d", length, count, last+1)
		}
	}
}
