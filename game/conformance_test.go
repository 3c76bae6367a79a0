package game_test

import (
	"errors"
	"maps"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hanoi/game"
	"hanoi/game/movelist"
	"hanoi/game/solve"
	"hanoi/internal/locale"
	"hanoi/internal/store"
	"hanoi/internal/wording"
)

// Every row of the table must pass this, and the board's TestConformanceOfDrawing.
// The trial rows show that a new one needs no other line.
func TestConformance(t *testing.T) {
	game.AddTrialRules(t)
	for _, rules := range game.AllRules() {
		t.Run(rules.MessageID(), func(t *testing.T) {
			random := rand.New(rand.NewPCG(1, 2))
			disks := 3
			if rules.Pegs() == 3 && rules.SortedStacks() {
				disks = 4
			}
			puzzle, err := rules.Standard(disks)
			if err != nil {
				t.Fatal(err)
			}
			checkCount(t, puzzle)
			checkMoveList(t, puzzle)
			for range 2 {
				checkUndoAndSaves(t, puzzle, random)
				puzzle.Goal = checkSolver(t, puzzle, random)
			}
		})
	}
}

func TestConformanceOnRandomBoards(t *testing.T) {
	random, tried, deadEnds := rand.New(rand.NewPCG(3, 4)), map[game.Variant]int{}, 0
	for range 400 {
		puzzle, ok := randomBoard(random)
		if !ok || distancesTo(puzzle)[puzzle.Start] < 4 {
			continue
		}
		tried[puzzle.Rules.Variant()]++
		if read, err := puzzle.Spec().Puzzle(); read != puzzle {
			t.Fatalf("%+v reads as %v, %v", puzzle.Spec(), read, err)
		}
		checkMoveList(t, puzzle)
		checkUndoAndSaves(t, puzzle, random)
		checkSolver(t, puzzle, random)
		deadEnds += checkDeadEndsAndReasons(t, puzzle)
	}
	if len(tried) != len(game.VariantIDs()) || deadEnds == 0 {
		t.Errorf("the boards tried are %v, with %d dead ends", tried, deadEnds)
	}
}

// randomBoard deals a start on a board with heights, routes or both, and plays at random to a goal.
func randomBoard(random *rand.Rand) (game.Puzzle, bool) {
	ids, pegs := game.VariantIDs(), 3+random.IntN(2)
	spec := game.Spec{Rules: ids[random.IntN(len(ids))], Pegs: strconv.Itoa(pegs), Disks: "3"}
	if spec.Rules == string(game.Twins) {
		spec.Disks = "2"
	}
	heights, routes := []int{3, 1 + random.IntN(3), 3, 1 + random.IntN(3)}, []game.Move(nil)
	for i := range pegs * pegs {
		if m := (game.Move{From: game.Peg(i / pegs), To: game.Peg(i % pegs)}); m.From != m.To && random.IntN(3) > 0 {
			routes = append(routes, m)
		}
	}
	switch random.IntN(3) {
	case 0:
		spec.Heights = game.HeightsText(heights[:pegs])
	case 1:
		spec.Heights = game.HeightsText(heights[:pegs])
		fallthrough
	default:
		spec.Routes = game.RoutesText(routes)
	}
	puzzle, err := spec.Puzzle()
	puzzle.Goal = puzzle.Start
	for i := 0; err == nil && i < 60 && len(puzzle.Rules.Moves(puzzle.Goal)) > 0; i++ {
		moves := puzzle.Rules.Moves(puzzle.Goal)
		puzzle.Goal, err = puzzle.Rules.Apply(puzzle.Goal, moves[random.IntN(len(moves))])
	}
	return puzzle, err == nil && puzzle.Rules.OwnBoard()
}

// checkDeadEndsAndReasons holds each step of a chain to its disk's next move in the plan, and counts the dead ends one move off a way.
func checkDeadEndsAndReasons(t *testing.T, puzzle game.Puzzle) (deadEnds int) {
	solver, _ := solve.New(puzzle).Search(t.Context(), nil)
	distances := distancesTo(puzzle)
	for p := range distances {
		for _, m := range puzzle.Rules.Moves(p) {
			next, _ := puzzle.Rules.Apply(p, m)
			if _, leadsOn := distances[next]; solver.DeadEnd(next) == leadsOn || (solver.Plan(next) != nil) != leadsOn {
				t.Fatalf("%+v: the solver is wrong about whether %v is a dead end", puzzle.Spec(), next)
			} else if !leadsOn {
				deadEnds++
			}
		}
	}
	plan := solver.Plan(puzzle.Start)
	moves, due := slices.Collect(plan.Moves(new(big.Int))), int(plan.Len().Int64())
	for _, step := range plan.Reasons() {
		first := 0
		for top, _ := puzzle.Start.Top(moves[0].From); puzzle.Rules.Rank(top) != puzzle.Rules.Rank(step.Disk); {
			first++
			top, _ = plan.At(big.NewInt(int64(first))).Top(moves[first].From)
		}
		if moves[first] != step.Move || first >= due {
			t.Fatalf("%+v: the step %+v is not its disk's next move, or not due before the last", puzzle.Spec(), step)
		}
		due = first
	}
	if due != 0 {
		t.Fatalf("%+v: the chain does not end in the move to make", puzzle.Spec())
	}
	return deadEnds
}

func TestEveryRuleSetHasItsOwnKeysAndMessages(t *testing.T) {
	words, seen := wording.Words{Catalogue: locale.Load("en")}, map[string]bool{}
	for _, rules := range game.AllRules() {
		if found, _ := game.NewRules(rules.Variant(), rules.Pegs()); found != rules || seen[rules.MessageID()] {
			t.Errorf("%v shares its id and pegs, or its message id, with another row", rules)
		}
		seen[rules.MessageID()] = true
		for _, section := range []string{"rules.", "rule.", "goal."} {
			if id := section + rules.MessageID(); words.Say(id) == id || words.Say(id) == "" {
				t.Errorf("no message %s", id)
			}
		}
		if largest, err := rules.Standard(rules.MaxDisks()); err != nil || rules.Check(largest.Start) != nil || rules.Check(largest.Goal) != nil {
			t.Errorf("%v: the largest puzzle is %v, %v", rules, largest, err)
		}
	}
}

// distancesTo shares nothing with the solver: it plays forwards from the start,
// and then lowers each position's distance until none changes.
func distancesTo(puzzle game.Puzzle) map[game.Position]int {
	after := map[game.Position][]game.Position{}
	for queue := []game.Position{puzzle.Start}; len(queue) > 0; queue = queue[1:] {
		if p := queue[0]; after[p] == nil {
			for _, m := range puzzle.Rules.Moves(p) {
				next, _ := puzzle.Rules.Apply(p, m)
				after[p], queue = append(after[p], next), append(queue, next)
			}
		}
	}
	distances := map[game.Position]int{puzzle.Goal: 0}
	for changed := true; changed; {
		changed = false
		for p, nexts := range after {
			for _, next := range nexts {
				rest, leads := distances[next]
				if old, known := distances[p]; leads && (!known || rest+1 < old) {
					distances[p], changed = rest+1, true
				}
			}
		}
	}
	return distances
}

// checkSolver tries codes, plans and hints at every position, and returns a scrambled one.
func checkSolver(t *testing.T, puzzle game.Puzzle, random *rand.Rand) game.Position {
	solver, err := solve.New(puzzle).Search(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	distances := distancesTo(puzzle)
	for p, want := range distances {
		custom := game.Puzzle{Rules: puzzle.Rules, Start: p, Goal: puzzle.Goal}
		if read, err := game.ParseCode(custom.Code()); read != custom {
			t.Fatalf("the code of %v reads as %v, %v", custom, read, err)
		}
		plan := solver.Plan(p)
		if plan.Len().Int64() != int64(want) || !plan.Proved() || plan.At(plan.Len()) != puzzle.Goal {
			t.Fatalf("%v: %v moves, proved %v, %v; want %d", custom, plan.Len(), plan.Proved(), plan.Err(), want)
		}
		hint, ok := plan.FirstMove()
		next, err := puzzle.Rules.Apply(p, hint)
		if ok != (want > 0) || ok && (err != nil || distances[next] != want-1) {
			t.Fatalf("%v: the hint %v is not on a shortest way", custom, hint)
		}
	}
	easy, hard := solver.Scramble(random, 0.3), solver.Scramble(random, 1)
	if puzzle.Rules.OwnBoard() { // The start need not lead to all that leads to the goal.
		distances = distancesTo(game.Puzzle{Rules: puzzle.Rules, Start: easy, Goal: puzzle.Goal})
		maps.Copy(distances, distancesTo(game.Puzzle{Rules: puzzle.Rules, Start: hard, Goal: puzzle.Goal}))
	}
	if distances[easy] == 0 || distances[easy] >= distances[hard] {
		t.Fatalf("scrambles: easy %v, hard %v", easy, hard)
	}
	return easy
}

func checkCount(t *testing.T, puzzle game.Puzzle) {
	if count, _ := solve.Count(puzzle.Rules, puzzle.Disks()); count != nil && count.Int64() != int64(distancesTo(puzzle)[puzzle.Start]) {
		t.Errorf("the formula gives %v moves", count)
	}
}

func checkMoveList(t *testing.T, puzzle game.Puzzle) {
	plan, err := solve.Shortest(t.Context(), puzzle, nil)
	if err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	if err := movelist.Write(&text, plan, movelist.Text, nil, nil); err != nil {
		t.Fatal(err)
	}
	spec := puzzle.Spec()
	spec.Start = puzzle.Start.String()
	if report, err := movelist.Check(t.Context(), text.String(), movelist.Options{Puzzle: spec}); err != nil || report.Verdict != movelist.Shortest {
		t.Errorf("the checker on the solver's own list: %+v, %v", report, err)
	}
}

func checkUndoAndSaves(t *testing.T, puzzle game.Puzzle, random *rand.Rand) {
	var history game.History
	do := func(e game.Event) game.Position {
		if err := history.Do(e); err != nil {
			t.Fatalf("%+v: %v", e, err)
		}
		return history.Current().Position()
	}
	if puzzle.Start == puzzle.Goal {
		return
	}
	line := []game.Position{do(game.Event{Kind: game.Begin, ID: "a", Puzzle: &puzzle})}
	for len(line) <= 60 && !history.Current().Solved() {
		moves := puzzle.Rules.Moves(line[len(line)-1])
		if len(moves) == 0 {
			break
		}
		line = append(line, do(game.Event{Kind: game.Play, Move: moves[random.IntN(len(moves))]}))
	}
	last := len(line) - 1
	for i := last - 1; i >= 0; i-- {
		if got := do(game.Event{Kind: game.Undo}); got != line[i] {
			t.Fatalf("Undo gives %v, want %v", got, line[i])
		}
	}
	for _, want := range line[1:] {
		if got := do(game.Event{Kind: game.Redo}); got != want {
			t.Fatalf("Redo gives %v, want %v", got, want)
		}
	}
	saved, err := store.DecodeGame(string(store.Game{Attempt: history.Current()}.Encode()))
	if err != nil {
		t.Fatal(err)
	}
	if a := saved.Attempt; a.Puzzle() != puzzle || a.Position() != line[last] || a.Count().Int64() != int64(last) {
		t.Errorf("the save opens as %v at %v after %v moves", a.Puzzle(), a.Position(), a.Count())
	}
}

func TestAGoalOutOfReachIsAnError(t *testing.T) {
	puzzle, _ := game.Spec{Routes: "A>B,A-C", Disks: "2"}.Puzzle()
	if plan, err := solve.Shortest(t.Context(), puzzle, nil); err == nil {
		t.Errorf("a plan of %v moves", plan.Len())
	}
}

func TestADiskThatAMoveChangesIsChangedBack(t *testing.T) {
	rules, _ := game.NewRules(game.Magnetic, 0)
	m := game.Move{From: 0, To: 2}
	start, _ := game.ParsePosition("2a,1a/_/_")
	moved, _ := rules.Apply(start, m)
	if moved.String() != "2a/_/1b" || rules.TakeBack(moved, m) != start || rules.SortedStacks() {
		t.Errorf("moved to %v, back to %v", moved, rules.TakeBack(moved, m))
	}
	plan, _ := solve.Replay(rules, start, []game.Move{m, m.Reversed()})
	if got := plan.At(big.NewInt(1)); got != moved {
		t.Errorf("a seek gives %v", got)
	}
}

func TestCarry(t *testing.T) {
	rules := game.AllRules()[0]
	start, _ := game.ParsePosition("2/5,4,3/1")
	for _, c := range []struct {
		n    int
		m    game.Move
		want error
	}{
		{2, game.Move{From: 1, To: 0}, game.ErrTooLarge}, {4, game.Move{From: 1, To: 0}, game.ErrEmptyPeg},
		{0, game.Move{From: 1, To: 0}, game.ErrEmptyPeg}, {1, game.Move{From: 1, To: 3}, game.ErrNoRoute},
	} {
		if got, err := rules.Carry(start, c.n, c.m); got != start || !errors.Is(err, c.want) {
			t.Errorf("%d disks %v: %v, %v", c.n, c.m, got, err)
		}
	}
	start, _ = game.ParsePosition("5/4,2,1/3")
	for to, want := range map[game.Peg]string{0: "5,2,1/4/3", 2: "5/4/3,2,1"} {
		if got, _ := rules.Carry(start, 2, game.Move{From: 1, To: to}); got.String() != want {
			t.Errorf("to %v: %v", to, got)
		}
	}
}
