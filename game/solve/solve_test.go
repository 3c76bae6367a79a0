package solve_test

import (
	"fmt"
	"math/big"
	"slices"
	"testing"

	"go.uber.org/goleak"
	"pgregory.net/rapid"

	"hanoi/game"
	"hanoi/game/solve"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func solverOf(t testing.TB, spec game.Spec) (game.Puzzle, *solve.Solver) {
	t.Helper()
	puzzle, err := spec.Puzzle()
	if err != nil {
		t.Fatal(err)
	}
	solver, err := solve.New(puzzle).Search(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	return puzzle, solver
}

// checkAgainstPlainSearch compares every position's plan and hint with the judge.
func checkAgainstPlainSearch(t *testing.T, spec game.Spec) {
	puzzle, solver := solverOf(t, spec)
	rules := string(puzzle.Rules.Variant())
	distances := plainDistances(rules, puzzle.Goal.String())
	for text, want := range distances {
		from, _ := game.ParsePosition(text)
		plan := solver.Plan(from)
		if plan.Len().Int64() != int64(want) || !plan.Proved() || solver.Distance(from).Int64() != int64(want) {
			t.Fatalf("%s to %v: %v moves, proved %v; want %d", text, puzzle.Goal, plan.Len(), plan.Proved(), want)
		}
		if hint, ok := plan.Hint(); ok != (want > 0) {
			t.Fatalf("%s: hint %v at distance %d", text, ok, want)
		} else if next := plainMove(rules, text, int(hint.Move.From), int(hint.Move.To)); ok && (next == "" || distances[next] != want-1) {
			t.Fatalf("%s: the hint %v is not on a shortest way", text, hint.Move)
		}
		if end := walk(t, plan, from); end != puzzle.Goal {
			t.Fatalf("%s: the plan ends at %v", text, end)
		}
	}
}

func walk(t testing.TB, plan *solve.Plan, position game.Position) game.Position {
	steps := int64(0)
	for m := range plan.Moves(new(big.Int)) {
		var err error
		if position, err = plan.Rules().Apply(position, m); err != nil {
			t.Fatalf("move %d, %v at %v: %v", steps, m, position, err)
		}
		steps++
	}
	if steps != plan.Len().Int64() {
		t.Fatalf("%d moves in a plan of length %v", steps, plan.Len())
	}
	return position
}

func TestClassicEqualsPlainSearch(t *testing.T) {
	for disks := 1; disks <= 7; disks++ {
		checkAgainstPlainSearch(t, game.Spec{Disks: fmt.Sprint(disks)})
	}
}

func TestHintNamesTheSubGoal(t *testing.T) {
	for start, want := range map[string]string{
		"4,3,2,1/_/_": "free 4: 1-3 to B, first A->B",
		"4/3,2,1/_":   "free 4: none, first A->C",
		"_/3,2,1/4":   "free 3: 1-2 to A, first B->C",
		"4/3,2/1":     "free 4: 1-3 to B, first C->B",
	} {
		puzzle, solver := solverOf(t, game.Spec{Start: start})
		h, _ := solver.Plan(puzzle.Start).Hint()
		blockers := "none"
		if h.Gathered {
			blockers = fmt.Sprintf("%d-%d to %v", h.Blockers.Smallest(), h.Blockers.Largest(), h.To)
		}
		if got := fmt.Sprintf("free %v: %s, first %v", h.Key, blockers, h.Move); got != want {
			t.Errorf("%s: %s, want %s", start, got, want)
		}
	}
}

func TestSixtyFourDisksSeek(t *testing.T) {
	puzzle, solver := solverOf(t, game.Spec{Disks: "64"})
	plan := solver.Plan(puzzle.Start)
	if plan.Len().String() != "18446744073709551615" || plan.At(plan.Len()) != puzzle.Goal {
		t.Fatalf("%v moves end at %v", plan.Len(), plan.At(plan.Len()))
	}
	rapid.Check(t, func(t *rapid.T) {
		// Move k, from 1, goes from peg (k & k-1) mod 3 to ((k | k-1) + 1) mod 3,
		// with B and C swapped for an even number of disks.
		k := rapid.Uint64Range(1, 1<<63).Draw(t, "k")
		pegs := [3]game.Peg{0, 2, 1}
		want := game.Move{From: pegs[k&(k-1)%3], To: pegs[((k|(k-1))%3+1)%3]}
		index := new(big.Int).SetUint64(k - 1)
		got, _ := plan.Move(index)
		after, err := puzzle.Rules.Apply(plan.At(index), got)
		if got != want || err != nil || after != plan.At(new(big.Int).SetUint64(k)) {
			t.Fatalf("move %d is %v (%v), want %v", k, got, err, want)
		}
	})
}

func TestPlayerNeverPlaysAStaleMove(t *testing.T) {
	puzzle, solver := solverOf(t, game.Spec{Disks: "5"})
	plan := solver.Plan(puzzle.Start)
	moves := slices.Collect(plan.Moves(new(big.Int)))
	rapid.Check(t, func(t *rapid.T) {
		player, index, playing := solve.NewPlayer(plan), 0, false
		defer player.Pause()
		t.Repeat(map[string]func(*rapid.T){
			"play":  func(*rapid.T) { player.Play(); playing = index < len(moves) },
			"pause": func(*rapid.T) { player.Pause(); playing = false },
			"seek": func(t *rapid.T) {
				k := rapid.IntRange(-2, len(moves)+2).Draw(t, "k")
				player.Seek(big.NewInt(int64(k)))
				index, playing = min(max(k, 0), len(moves)), false
			},
			"next": func(t *rapid.T) {
				if m, ok := player.Next(); ok != playing || ok && m != moves[index] {
					t.Fatalf("at %d got %v, %v", index, m, ok)
				} else if ok {
					index++
					playing = index < len(moves)
				}
			},
			"": func(t *rapid.T) {
				if k := big.NewInt(int64(index)); player.Index().Cmp(k) != 0 || player.Position() != plan.At(k) || player.Playing() != playing {
					t.Fatalf("player at %v, %v; want %d", player.Index(), player.Position(), index)
				}
			},
		})
	})
}
