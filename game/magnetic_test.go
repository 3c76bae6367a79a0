package game_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"hanoi/game"
	"hanoi/game/movelist"
	"hanoi/internal/locale"
	"hanoi/internal/store"
	"hanoi/internal/wording"
)

func refusedAs(err error, problem game.Problem) bool {
	refused, ok := errors.AsType[*game.PuzzleError](err)
	return ok && refused.Problem == problem
}

// legalPositions deals each disk to each peg with each face up, and keeps what Check allows.
func legalPositions(rules game.Rules, disks int) []game.Position {
	all := []game.Position{game.NewPosition(nil, nil, nil)}
	for size := disks; size > 0; size-- {
		var dealt []game.Position
		for _, p := range all {
			for seat := range 6 {
				stacks := p.Stacks()
				stacks[seat/2] = append(stacks[seat/2], game.NewDisk(size, game.ColourA+game.Colour(seat%2)))
				dealt = append(dealt, game.NewPosition(stacks...))
			}
		}
		all = dealt
	}
	return slices.DeleteFunc(all, func(p game.Position) bool { return rules.Check(p) != nil })
}

func TestNewPuzzleRefusesExactlyWhatASearchCannotReach(t *testing.T) {
	rules, _ := game.NewRules(game.Magnetic, 0)
	for disks := 1; disks <= 6; disks++ {
		all, reached := legalPositions(rules, disks), map[game.Position]game.Position{} // from which first position
		for _, first := range all {
			for queue := []game.Position{first}; len(queue) > 0; queue = queue[1:] {
				if _, seen := reached[queue[0]]; seen {
					continue
				}
				reached[queue[0]] = first
				for _, m := range rules.Moves(queue[0]) {
					next, _ := rules.Apply(queue[0], m)
					if back, _ := rules.Apply(next, m.Reversed()); back != queue[0] {
						t.Fatalf("%v: %v cannot be played back", queue[0], m)
					}
					queue = append(queue, next)
				}
			}
		}
		for i, start := range all {
			for j := i % max(len(all)/16, 1); j < len(all); j += max(len(all)/16, 1) {
				_, err := game.NewPuzzle(rules, start, all[j])
				if way := reached[start] == reached[all[j]]; way && err != nil || !way && !refusedAs(err, game.OutOfReach) {
					t.Fatalf("%v to %v: %v, but a search says %v", start, all[j], err, way)
				}
			}
		}
	}
}

func TestAStuckPositionIsRefusedWithItsCause(t *testing.T) {
	puzzle, _ := game.Spec{Rules: "magnetic", Disks: "3"}.Puzzle()
	puzzle.Start, _ = game.ParsePosition("3a/2a/1a")
	_, byCode := game.ParseCode(puzzle.Code())
	_, asStart := game.Spec{Rules: "magnetic", Start: "3a/2a/1a"}.Puzzle()
	_, asGoal := game.Spec{Rules: "magnetic", Goal: "3b/2b/1b"}.Puzzle()
	for i, err := range []error{byCode, asStart, asGoal} {
		if !refusedAs(err, game.OutOfReach) {
			t.Errorf("case %d: %v", i, err)
		}
	}
	if _, err := store.DecodeGame("hanoi-game 1\npuzzle magnetic 3a/2a/1a _/_/3b,2b,1b ONE\nend\n"); err == nil || !strings.Contains(err.Error(), "cannot reach") {
		t.Errorf("a saved game: %v", err)
	}
}

func TestMagneticRefusals(t *testing.T) {
	for start, want := range map[string]game.Problem{
		"2a,1b/_/_": game.FacesDiffer, "2a,1/_/_": game.ColourMissing, "1a/1b/_": game.DoubledDisk,
		"3a,1a/_/_": game.MissingDisk, "1a,2a/_/_": game.WronglyStacked,
	} {
		if _, err := (game.Spec{Rules: "magnetic", Start: start}).Puzzle(); !refusedAs(err, want) {
			t.Errorf("%s: %v, want %s", start, err, want)
		}
	}
	puzzle, _ := game.Spec{Rules: "magnetic", Start: "3a/2a,1a/_"}.Puzzle()
	m, words := game.Move{From: 1, To: 0}, wording.Words{Catalogue: locale.Load("en")}
	after, err := puzzle.Rules.Apply(puzzle.Start, m)
	if said := words.WhyNot(puzzle.Rules, after, m, err); after != puzzle.Start || !errors.Is(err, game.ErrRepelled) || !strings.HasPrefix(said, "Disk 3 pushes disk 1 away") {
		t.Errorf("%v, %v: %s", after, err, said)
	}
}

func TestRanksIndexSetAndPlaces(t *testing.T) {
	for _, rules := range game.AllRules() {
		puzzle, _ := rules.Standard(3)
		for peg, stack := range puzzle.Goal.Stacks() {
			for _, d := range stack {
				if rank := rules.Rank(d); rules.Set(3)[rank].Size() != d.Size() || int(puzzle.Goal.Places()[rank]) != peg {
					t.Errorf("%v: disk %v has rank %d", rules, d, rank)
				}
			}
		}
	}
}

func TestMagneticMoveLists(t *testing.T) {
	type verdict struct {
		verdict movelist.Verdict
		disks   int
	}
	for text, want := range map[string]verdict{
		"Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to A\nMove disk 1 from A to C":     {movelist.Shortest, 2},
		"Move disk 1a from A to B\nMove disk 2a from A to C\nMove disk 1b from B to A\nMove disk 1a from A to C": {movelist.Shortest, 2},
		"Move disk 1a from A to B\nMove disk 2a from A to C\nMove disk 1a from B to A\nMove disk 1a from A to C": {movelist.Illegal, 2},
		"A->C\nA->B\nC->A\nA->B":             {movelist.Shortest, 2},   // B is as good as C
		"A->B\nA->C\nB->C":                   {movelist.Illegal, 2},    // Classic's way
		"A->B\nB->C":                         {movelist.Unfinished, 1}, // the wrong face is up
		"A->B\nA->C\nB->A\nA->C\nC->A\nA->C": {movelist.Solved, 2},
	} {
		r, err := movelist.Check(t.Context(), text, movelist.Options{Puzzle: game.Spec{Rules: "magnetic"}})
		if err != nil {
			t.Fatal(err)
		}
		if got := (verdict{r.Verdict, r.Puzzle.Disks()}); got != want || r.Bug == movelist.WrongPeg {
			t.Errorf("%q: %v, bug %q; want %v", text, got, r.Bug, want)
		}
	}
}

func TestEachRuleSetOpensAtItsLargestShortPuzzle(t *testing.T) {
	for _, rules := range game.AllRules() {
		usual, _ := rules.Spec().Puzzle()
		want := 0
		for disks := rules.MinDisks(); disks <= usual.Disks(); disks++ {
			if puzzle, _ := rules.Standard(disks); distancesTo(puzzle)[puzzle.Start] < 20 {
				want = disks
			}
		}
		if rules.OpeningDisks() != want {
			t.Errorf("%v opens at %d disks, want %d", rules, rules.OpeningDisks(), want)
		}
	}
}
