package solve

import (
	"context"
	"errors"
	"flag"
	"math/big"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"hanoi/game"
)

var rewrite = flag.Bool("rewrite", false, "write halfway.bin anew, from a search of every position of 15 disks")

func fourPegPuzzle(disks int) game.Puzzle {
	rules, _ := game.NewRules(game.Classic, 4)
	puzzle, _ := rules.Standard(disks)
	return puzzle
}

func positionOf(disks int, p placing) game.Position {
	stacks := make([][]game.Disk, 4)
	for size := disks; size > 0; size-- {
		peg := p >> (2 * (size - 1)) & 3
		stacks[peg] = append(stacks[peg], game.NewDisk(size, game.Plain))
	}
	return game.NewPosition(stacks...)
}

// tabled returns a solver that has searched every position.
func tabled(t testing.TB, disks int) *Solver {
	s := &Solver{puzzle: fourPegPuzzle(disks)}
	var err error
	if s.guide, err = searchPacked(t.Context(), s.puzzle, func(float64) {}); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestHalfwayTable(t *testing.T) {
	most := 10
	if *rewrite {
		most = mostExact - 1
	}
	s, table := tabled(t, most), make([]byte, 2<<most)
	for n := 1; n <= most; n++ {
		for set := range 1 << (n - 1) {
			// The larger disks are home, and the other half of the sets are mirror images.
			moves := byte(s.Distance(positionOf(most, halfwayPlacing(n, set)|^placing(0)<<(2*n))).Int64())
			table[1<<n|set], table[2<<n-1-set] = moves, moves
		}
	}
	if *rewrite {
		if err := os.WriteFile("halfway.bin", table, 0o644); err != nil {
			t.Fatal(err)
		}
	} else if len(halfwayMoves) != 1<<mostExact || !slices.Equal(halfwayMoves[:len(table)], table) {
		t.Error("halfway.bin differs from the search; run go generate")
	}
}

func TestHalfwaySearchEqualsTheFullTable(t *testing.T) {
	random, exact := rand.New(rand.NewPCG(1, 2)), &fourPegs{}
	for disks := 1; disks <= 11; disks++ {
		s := tabled(t, disks)
		for i := range min(1<<(2*disks), 256) {
			from := positionOf(disks, random.Uint32())
			if disks <= 4 {
				from = positionOf(disks, placing(i))
			}
			moves, _ := exact.gather(t.Context(), from.Places(), 3, func(float64) {})
			plan, err := Replay(s.puzzle.Rules, from, moves)
			if err != nil || plan.At(plan.Len()) != s.puzzle.Goal || plan.Len().Cmp(s.Distance(from)) != 0 {
				t.Fatalf("%v: %d moves (%v), want %v", from, len(moves), err, s.Distance(from))
			}
		}
	}
}

func TestFollowingHintsSearchesNothingAgain(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, disks := range []int{13, 20} {
		puzzle := fourPegPuzzle(disks)
		for _, p := range []game.Position{puzzle.Start, misplaced(random, disks)} {
			s := New(puzzle)
			if s.Ready(p) != (p == puzzle.Start) || !s.Knows(p) {
				t.Fatalf("%v: ready %v before any search", p, s.Ready(p))
			}
			for left := s.Distance(p).Int64(); p != puzzle.Goal; left-- {
				if !s.Ready(p) || s.Distance(p).Int64() > left || s.Distance(p).Cmp(s.Plan(p).Len()) != 0 {
					t.Fatalf("%v is not known to take %d moves", p, left)
				}
				hint, _ := s.Plan(p).FirstMove()
				p, _ = puzzle.Rules.Apply(p, hint)
			}
		}
	}
}

// misplaced returns a random position whose largest disk is not on the goal's peg.
func misplaced(random *rand.Rand, disks int) game.Position {
	stacks := make([][]game.Disk, 4)
	stacks[random.IntN(3)] = []game.Disk{game.NewDisk(disks, game.Plain)}
	for size := disks - 1; size > 0; size-- {
		peg := random.IntN(4)
		stacks[peg] = append(stacks[peg], game.NewDisk(size, game.Plain))
	}
	return game.NewPosition(stacks...)
}

func TestOpeningAndScramblingBuildNothing(t *testing.T) {
	s := New(fourPegPuzzle(16))
	s.Plan(s.puzzle.Start).Reasons()
	s.Scramble(rand.New(rand.NewPCG(1, 2)), 1)
	if s.finder.exact != nil {
		t.Error("a search was made")
	}
}

func TestACancelledSearchFromLeavesTheSolverRight(t *testing.T) {
	from := misplaced(rand.New(rand.NewPCG(5, 6)), 13)
	want := New(fourPegPuzzle(13)).Distance(from)
	for _, stopAt := range []float64{0, tablesShare} {
		s := New(fourPegPuzzle(13))
		ctx, cancel := context.WithCancel(t.Context())
		var shares []float64
		_, err := s.SearchFrom(ctx, from, func(share float64) {
			if shares = append(shares, share); share > stopAt {
				cancel()
			}
		})
		cancel()
		if !errors.Is(err, context.Canceled) || s.Ready(from) || !slices.IsSorted(shares) || s.Distance(from).Cmp(want) != 0 {
			t.Errorf("stopped at %v: %v, after %v", stopAt, err, shares)
		}
	}
}

// meanExcess is by how many percent plans that may prove only mostCompared disks are too long.
func meanExcess(t testing.TB, disks, samples int) float64 {
	random, s, sum := rand.New(rand.NewPCG(7, uint64(disks))), New(fourPegPuzzle(disks)), 0.0
	for range samples {
		from := misplaced(random, disks)
		least := s.Distance(from)
		way, _ := planThoroughly(t.Context(), s.finder.exact, mostCompared, from, s.puzzle.Goal, func(float64) {})
		plan := &Plan{rules: s.puzzle.Rules, start: from, root: way}
		if plan.Err() != nil || plan.At(plan.Len()) != s.puzzle.Goal || plan.Len().Cmp(least) < 0 {
			t.Fatalf("%v: %v moves for %v (%v)", from, plan.Len(), least, plan.Err())
		}
		ratio, _ := new(big.Rat).SetFrac(plan.Len(), least).Float64()
		sum += 100 * (ratio - 1)
	}
	return sum / float64(samples)
}

func TestUnprovedPlansAreNearlyShortest(t *testing.T) {
	if excess := meanExcess(t, 15, 10); excess >= 10 {
		t.Errorf("%.1f%% too long", excess)
	}
}

func BenchmarkUnprovedExcess(b *testing.B) {
	for b.Loop() {
		b.ReportMetric(meanExcess(b, 15, 40), "percent-15")
		b.ReportMetric(meanExcess(b, 16, 40), "percent-16")
	}
}

func BenchmarkUnprovedLength64(b *testing.B) {
	for b.Loop() {
		random, s, sum := rand.New(rand.NewPCG(1, 1)), New(fourPegPuzzle(64)), 0.0
		for range 40 {
			sum += float64(s.Distance(misplaced(random, 64)).Int64())
		}
		b.ReportMetric(sum/40/float64(s.Distance(s.puzzle.Start).Int64()), "x-tower")
	}
}
