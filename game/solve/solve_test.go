package solve_test

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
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
		checkReasons(t, plan, rules, distances)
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

// checkReasons plays a plan by the judge's rules, and compares each step of its chain with what the judge saw.
func checkReasons(t *testing.T, plan *solve.Plan, rules string, distances map[string]int) {
	start, chain := plan.At(new(big.Int)).String(), plan.Reasons()
	firstMove, firstIndex, largest, at := map[int]game.Move{}, map[int]int{}, 0, start
	rank := func(name string) int { // A magnetic disk turns over, and stays the same disk.
		if rules == "magnetic" {
			return plainSize(name)
		}
		return 10*plainSize(name) + strings.Count(name, "b")
	}
	lastMove := map[int]int{}
	for i, m := range slices.Collect(plan.Moves(new(big.Int))) {
		stack, next := plainStacks(at)[m.From], plainMove(rules, at, int(m.From), int(m.To))
		if top := stack[len(stack)-1]; firstIndex[rank(top)] == 0 {
			firstMove[rank(top)], firstIndex[rank(top)], largest = m, i+1, max(largest, plainSize(top))
		}
		if distances[next] != distances[at]-1 {
			t.Fatalf("%s: %v is not on a shortest way", at, m)
		}
		at, lastMove[plainSize(stack[len(stack)-1])] = next, i
	}
	for ball, last := range lastMove { // In London the chain begins with the ball that comes to rest first.
		if rules == "london" && last < lastMove[largest] {
			largest = ball
		}
	}
	if (len(chain) == 0) != (largest == 0) || largest > 0 && (chain[0].Disk.Size() != largest || firstIndex[rank(chain[len(chain)-1].Disk.String())] != 1) {
		t.Fatalf("%s: %+v does not lead from disk %d to the first move", start, chain, largest)
	}
	stacks, goal := plainStacks(start), plainStacks(at)
	for i, r := range chain {
		disk := r.Disk.String()
		level := slices.Index(stacks[r.Move.From], disk)
		right := r.Move == firstMove[rank(disk)] && slices.ContainsFunc(goal[r.Goal], func(d string) bool { return rank(d) == rank(disk) }) &&
			r.Home == (level < len(goal[r.Move.From]) && slices.Equal(stacks[r.Move.From][:level+1], goal[r.Move.From][:level+1]))
		if i > 0 {
			before := chain[i-1]
			above := r.Move.From == before.Move.From && level > slices.Index(stacks[r.Move.From], before.Disk.String())
			right = right && firstIndex[rank(disk)] < firstIndex[rank(before.Disk.String())] && r.Other == before.Disk && above == (r.Cause == solve.OnTop) &&
				(r.Cause != solve.InTheWay || r.Move.From == before.Move.To && (r.Disk.Size() < before.Disk.Size() ||
					rules == "london" && level+1 == max(len(slices.Concat(stacks...))-int(r.Move.From), 1)))
		}
		if !right {
			t.Fatalf("%s to %s: step %d of %+v is not true", start, at, i+1, chain)
		}
	}
}

func TestTheChainNamesEveryMisplacedDisk(t *testing.T) {
	for spec, want := range map[game.Spec]string{
		{Start: "8,3,2/7/6,5,4,1"}:          "8C 6B 5A 4B 1A ",
		{Start: "4/3,2,1/_"}:                "4C ",
		{Start: "_/3,2,1/4"}:                "3C 2A 1C ",
		{Start: "3/2,1/_", Goal: "2,1/3/_"}: "3C ",
		{Disks: "64"}:                       "64C 63B 62C ",
		{Rules: "cyclic", Disks: "64"}:      "64B 63B 62B ",
	} {
		puzzle, solver := solverOf(t, spec)
		got := ""
		for _, r := range solver.Plan(puzzle.Start).Reasons() {
			got += r.Disk.String() + r.Move.To.String() + " "
		}
		if got != want && (spec.Disks == "" || !strings.HasPrefix(got, want)) {
			t.Errorf("%+v: %s, want %s", spec, got, want)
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
