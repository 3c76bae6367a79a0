package game_test

import (
	"errors"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hanoi/game"
	"hanoi/game/solve"
)

func problemIn(err error) game.Problem {
	if refused, ok := errors.AsType[*game.PuzzleError](err); ok {
		return refused.Problem
	}
	return ""
}

func TestBoardsHaveTheReferenceDistances(t *testing.T) {
	data, err := os.ReadFile("testdata/boards.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.Trim(strings.ReplaceAll(string(data), "\r", ""), "\n"), "\n")[1:] {
		f := strings.Split(line, "\t")
		puzzle, err := game.Spec{Rules: f[0], Pegs: f[1], Heights: f[2], Routes: f[3], Start: f[4], Goal: f[5]}.Puzzle()
		if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		plan, err := solve.Shortest(t.Context(), puzzle, nil)
		if f[6] == "unreachable" && problemIn(err) != game.NoWay || f[6] != "unreachable" && (err != nil || plan.Len().String() != f[6] || !plan.Proved()) {
			t.Errorf("%s: %v, %v", line, plan, err)
		}
	}
}

// everyPosition returns what a puzzle's start leads to and comes from.
func everyPosition(p game.Puzzle) []game.Position {
	p.Goal = p.Start
	var all []game.Position
	for position := range distancesTo(p) {
		all = append(all, position)
	}
	return all
}

func TestLondonHasItsPublishedCountsAndEachProblemItsOwnCode(t *testing.T) {
	london, _ := game.Spec{Rules: "london"}.Puzzle()
	positions, problems := everyPosition(london), make([]int, 9)
	for _, london.Goal = range positions {
		solver, _ := solve.New(london).Search(t.Context(), nil)
		for _, london.Start = range positions {
			problems[solver.Distance(london.Start).Int64()]++
			if read, err := game.ParseCode(london.Code()); read != london {
				t.Fatalf("%v reads as %v, %v", london, read, err)
			}
		}
	}
	if want := []int{36, 108, 168, 216, 174, 168, 186, 174, 66}; !slices.Equal(problems, want) {
		t.Errorf("the problems of 0 to 8 moves number %v, want %v", problems, want)
	}
}

func TestPositionsAreCountedExactly(t *testing.T) {
	for _, spec := range []game.Spec{{Rules: "london", Disks: "4"}, {Rules: "london", Pegs: "5"}, {Heights: "4,2,3,4"}, {Routes: "A-B,B-C,C-D,A>D"}, {Rules: "twins", Disks: "3"}} {
		puzzle, err := spec.Puzzle()
		if got, want := puzzle.Rules.Positions(puzzle.Disks()), len(everyPosition(puzzle)); err != nil || int(got+0.5) != want {
			t.Errorf("%+v: %v positions, want %d; %v", spec, got, want, err)
		}
	}
}

func TestABoardAsPeopleTypeIt(t *testing.T) {
	for _, pair := range [][2]game.Spec{
		{{Heights: " 5, 2 ,1,5", Routes: "a - b, b>c ,C-D,d-c"}, {Heights: "5,2,1,5", Routes: "B-A,B>C,C>D,D>C"}},
		{{Rules: "london", Heights: "3,2,1"}, {Rules: "London", Start: "3,2,1/_/_", Goal: "1,2,3/_/_"}},
		{{Heights: "64,64,64", Disks: "30"}, {Disks: "30"}},
		{{Routes: "A-B,B-C,A-C"}, {}},
		{{Rules: "ring", Routes: "A-B,B-C,C-D,A-D"}, {Rules: "ring"}},
	} {
		typed, err := pair[0].Puzzle()
		if want, _ := pair[1].Puzzle(); err != nil || typed != want {
			t.Errorf("%+v gives %v, %v; want %v", pair[0], typed, err, want)
		}
	}
}

func TestABadBoardIsRefusedWithItsCause(t *testing.T) {
	for spec, want := range map[game.Spec]game.Problem{
		{Heights: "5,2"}: game.BadHeights, {Heights: "5,0,5"}: game.BadHeights, {Heights: "5;2;5"}: game.BadHeights, {Heights: "1,1,1,1,1,1,1"}: game.BadHeights,
		{Routes: "AB,BC"}: game.BadRoutes, {Routes: "A-A"}: game.BadRoutes, {Routes: "A-B,"}: game.BadRoutes, {Routes: "A-B B-C"}: game.BadRoutes,
		{Routes: "A-D", Pegs: "3"}: game.BadRoutes, {Routes: "A-G"}: game.BadRoutes,
		{Heights: "4,4,4", Pegs: "4"}: game.HeightsDisagree, {Heights: "4,4,4,4", Start: "2,1/_/_"}: game.WrongPegCount,
		{Heights: "4,4,3"}: game.Overfull, {Rules: "london", Start: "_/_/3,2,1"}: game.Overfull,
		{Rules: "cyclic", Heights: "4,4,4,4"}: game.PegsOutOfRange, {Rules: "london", Pegs: "7"}: game.PegsOutOfRange,
		{Rules: "london", Disks: "1"}: game.DisksOutOfRange, {Rules: "london", Disks: "7"}: game.DisksOutOfRange,
		{Routes: "A-B,B-C,C-D,A>D", Disks: "11"}: game.BoardTooLarge, {Heights: "64,1,64", Disks: "64"}: game.BoardTooLarge,
	} {
		if _, err := spec.Puzzle(); problemIn(err) != want {
			t.Errorf("%+v: %v, want %s", spec, err, want)
		}
	}
}

func TestAFullPegRefusesADisk(t *testing.T) {
	puzzle, _ := game.Spec{Heights: "3,1,3", Start: "3,1/2/_"}.Puzzle()
	if _, err := puzzle.Rules.Apply(puzzle.Start, game.Move{From: 0, To: 1}); !errors.Is(err, game.ErrFull) {
		t.Error(err)
	}
}

// These codes are of version 2, and never change.
func TestBoardCodesKeepTheirMeaning(t *testing.T) {
	for code, spec := range map[string]game.Spec{
		"2D20-AGJR-JJB":            {Rules: "london"},
		"214A-4200-1004-0241-8HMC": {Heights: "5,2,1,5", Disks: "5"},
		"2C24-XQCD-2BBB-H":         {Rules: "magnetic", Routes: "A-B,B-C,C>A", Start: "1b/2b/3a", Goal: "2b,1b/_/3a"},
		"2812-244R-M4JV-QS":        {Rules: "twins", Heights: "3,3,2", Start: "2a,1b/1a/2b", Goal: "2b,2a,1a/1b/_"},
	} {
		want, _ := spec.Puzzle()
		if got, err := game.ParseCode(code); got != want || want.Code() != code {
			t.Errorf("%s is %s: %v, %v", code, want.Code(), got, err)
		}
	}
}

func FuzzBoard(f *testing.F) {
	f.Add(uint8(0), "5,2,1,5", "A-B,B-C,C>D", uint8(4))
	f.Add(uint8(9), "", "a>b, b>c,c>a", uint8(3))
	f.Fuzz(func(t *testing.T, variant uint8, heights, routes string, disks uint8) {
		ids := game.VariantIDs()
		puzzle, err := game.Spec{Rules: ids[int(variant)%len(ids)], Heights: heights, Routes: routes, Disks: strconv.Itoa(int(disks))}.Puzzle()
		if err != nil {
			return
		}
		respelled, _ := puzzle.Spec().Puzzle()
		if decoded, err := game.ParseCode(puzzle.Code()); respelled != puzzle || decoded != puzzle {
			t.Errorf("%v comes back as %v and %v, %v", puzzle, respelled, decoded, err)
		}
	})
}
