package solve_test

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hanoi/game"
	"hanoi/game/solve"
)

func specOf(rules game.Rules, disks int) game.Spec {
	return game.Spec{Rules: string(rules.Variant()), Pegs: strconv.Itoa(rules.Pegs()), Disks: strconv.Itoa(disks)}
}

func TestEveryRuleSetEqualsPlainSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, rules := range game.AllRules() {
		most := map[int]int{3: 5, 4: 4, 5: 4, 6: 3}[rules.Pegs()]
		if rules.Variant() == game.Twins {
			most = 3
		}
		for disks := rules.MinDisks(); disks <= most; disks++ {
			spec := specOf(rules, disks)
			checkAgainstPlainSearch(t, spec)
			_, solver := solverOf(t, spec)
			for range 2 {
				spec.Goal = solver.Scramble(random, random.Float64()).String()
				checkAgainstPlainSearch(t, spec)
			}
		}
	}
}

func rows(t *testing.T, name string) [][]string {
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	var rows [][]string
	for line := range strings.Lines(string(text)) {
		rows = append(rows, strings.Fields(line))
	}
	return rows[1:]
}

func TestReferenceMinimums(t *testing.T) {
	for _, row := range rows(t, "minimums.tsv") {
		spec := game.Spec{Rules: row[0], Pegs: row[1], Disks: row[2]}
		rules, _ := spec.RuleSet()
		disks, _ := strconv.Atoi(row[2])
		count, proved := solve.Count(rules, disks)
		if count != nil && count.String() != row[3] {
			t.Errorf("%v: the formula gives %v", row, count)
		}
		if disks > game.MaxDisks || row[0] == "twins" && disks == 6 && raceDetector {
			continue
		}
		puzzle, _ := spec.Puzzle()
		plan, _ := solve.Shortest(t.Context(), puzzle, nil)
		if plan.Len().String() != row[3] || plan.At(plan.Len()) != puzzle.Goal || count != nil && proved != plan.Proved() {
			t.Errorf("%v: a plan of %v moves, proved %v", row, plan.Len(), plan.Proved())
		}
	}
}

func TestReferencePositions(t *testing.T) {
	solvers := map[string]*solve.Solver{}
	for _, row := range rows(t, "positions.tsv") {
		spec := game.Spec{Rules: row[0], Pegs: row[1], Start: row[3], Goal: row[4]}
		puzzle, _ := spec.Puzzle()
		if puzzle.Disks() > 10 && raceDetector {
			continue
		}
		if solvers[row[0]+row[4]] == nil {
			_, solvers[row[0]+row[4]] = solverOf(t, spec)
		}
		plan := solvers[row[0]+row[4]].Plan(puzzle.Start)
		if plan.Len().String() != row[5] || !plan.Proved() || walk(t, plan, puzzle.Start) != puzzle.Goal {
			t.Errorf("%v: %v moves, proved %v", row, plan.Len(), plan.Proved())
		}
	}
}

func TestReferenceFourPegsLarge(t *testing.T) {
	for _, row := range rows(t, "four-pegs-large.tsv") {
		puzzle, _ := game.Spec{Start: row[0]}.Puzzle()
		plan, _ := solve.Shortest(t.Context(), puzzle, nil)
		if plan.Len().String() != row[1] || !plan.Proved() || walk(t, plan, puzzle.Start) != puzzle.Goal {
			t.Errorf("%v: %v moves, proved %v", row, plan.Len(), plan.Proved())
		}
	}
}

// Count calls Frame–Stewart proved on five and six pegs as far as this search goes.
func TestFrameStewartEqualsSearchWithinTheLimits(t *testing.T) {
	for pegs, most := range map[int]int{4: 9, 5: 9, 6: 8} {
		rules, _ := game.NewRules(game.Classic, pegs)
		for disks := rules.MinDisks(); disks <= most; disks++ {
			puzzle, solver := solverOf(t, specOf(rules, disks))
			if count, proved := solve.Count(rules, disks); !proved || count.Cmp(solver.Distance(puzzle.Start)) != 0 {
				t.Errorf("%d pegs, %d disks: %v by formula, %v by search", pegs, disks, count, solver.Distance(puzzle.Start))
			}
		}
	}
}

func dealt(random *rand.Rand, pegs, disks int) game.Position {
	stacks := make([][]game.Disk, pegs)
	for size := disks; size > 0; size-- {
		peg := random.IntN(pegs)
		stacks[peg] = append(stacks[peg], game.NewDisk(size, game.Plain))
	}
	return game.NewPosition(stacks...)
}

func TestPastTheLimitsPlansAreLegalAndShort(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for pegs := 4; pegs <= 6; pegs++ {
		rules, _ := game.NewRules(game.Classic, pegs)
		for _, disks := range []int{17, 20, 33, 64} {
			tower, _ := solve.Count(rules, disks)
			for times, goal := range map[int64]game.Position{2: rules.Tower(disks, 1), 4: dealt(random, pegs, disks)} {
				start := dealt(random, pegs, disks)
				plan, _ := solve.Shortest(t.Context(), game.Puzzle{Rules: rules, Start: start, Goal: goal}, nil)
				if walk(t, plan, start) != goal || plan.Proved() || plan.Len().Int64() > times*tower.Int64() {
					t.Errorf("%v to %v: %v moves (a tower takes %v), proved %v", start, goal, plan.Len(), tower, plan.Proved())
				}
			}
		}
	}
}

func TestUnprovedHintsReachTheGoal(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for pegs := 4; pegs <= 6; pegs++ {
		puzzle, solver := solverOf(t, game.Spec{Pegs: strconv.Itoa(pegs), Disks: "17"})
		p := dealt(random, pegs, 17)
		for left := solver.Distance(p).Int64(); p != puzzle.Goal; left-- {
			hint, _ := solver.Plan(p).FirstMove()
			var err error
			if p, err = puzzle.Rules.Apply(p, hint); err != nil || left == 0 {
				t.Fatalf("%d pegs, at %v with %d left: %v", pegs, p, left, err)
			}
		}
	}
}

func TestSeekingAndRunsEqualStepping(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for _, rules := range game.AllRules() {
		puzzle, solver := solverOf(t, specOf(rules, 4))
		for _, p := range []game.Position{puzzle.Start, solver.Scramble(random, 1)} {
			plan := solver.Plan(p)
			var steps []string
			for k, m := range slices.Collect(plan.Moves(new(big.Int))) {
				if got := plan.At(big.NewInt(int64(k))); got != p {
					t.Fatalf("%v: At(%d) is %v, want %v", rules, k, got, p)
				}
				disk, _ := p.Top(m.From)
				steps = append(steps, fmt.Sprint(disk, m))
				p, _ = rules.Apply(p, m)
			}
			for k := range len(steps) + 1 {
				var got []string
				for run := range plan.Runs(big.NewInt(int64(k))) {
					for i, m := range run.Moves {
						got = append(got, fmt.Sprint(run.Disks[i], m))
					}
				}
				if !slices.Equal(got, steps[k:]) {
					t.Fatalf("%v: Runs(%d) gives %v, want %v", rules, k, got, steps[k:])
				}
			}
		}
	}
}

func TestScrambleGrowsHarder(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for _, rules := range game.AllRules() {
		_, solver := solverOf(t, specOf(rules, 4))
		easy, hard := solver.Scramble(random, 0.3), solver.Scramble(random, 1)
		if rules.Check(easy) != nil || solver.Distance(easy).Sign() == 0 || solver.Distance(easy).Cmp(solver.Distance(hard)) >= 0 {
			t.Errorf("%v: easy %v, hard %v", rules, easy, hard)
		}
	}
}

func TestSearchStopsWhenCancelled(t *testing.T) {
	puzzle, _ := game.Spec{Rules: "ring", Disks: "12"}.Puzzle()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	levels := 0
	_, err := solve.New(puzzle).Search(ctx, func(float64) { levels++; cancel() })
	if !errors.Is(err, context.Canceled) || levels != 1 {
		t.Errorf("%v after %d levels", err, levels)
	}
}

// The board is large enough for several cores. It is Circular with pegs B and C swapped, which has another search.
func TestALargeBoardEqualsCircular(t *testing.T) {
	const onD = "_/_/_/9,8,7,6,5,4,3,2,1"
	_, ring := solverOf(t, game.Spec{Rules: "ring", Disks: "9", Goal: onD})
	_, board := solverOf(t, game.Spec{Routes: "A-C,C-B,B-D,D-A", Disks: "9", Goal: onD})
	random := rand.New(rand.NewPCG(3, 4))
	for range 100 {
		from := ring.Scramble(random, random.Float64())
		s := from.Stacks()
		if got, want := board.Plan(game.NewPosition(s[0], s[2], s[1], s[3])).Len(), ring.Plan(from).Len(); got.Cmp(want) != 0 {
			t.Fatalf("%v: %v moves, not %v", from, got, want)
		}
	}
}
