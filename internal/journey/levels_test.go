package journey

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"hanoi/assets"
	"hanoi/game"
	"hanoi/game/solve"
)

func TestEveryLevelHasItsMinimum(t *testing.T) {
	for _, level := range Levels() {
		if found := shortestFrom(level.Puzzle, level.Puzzle.Start); found != level.Minimum {
			t.Errorf("%s takes %d moves, not %d", level.ID(), found, level.Minimum)
		}
	}
}

func TestTheTextbookHasTheReferenceCounts(t *testing.T) {
	data, err := os.ReadFile("../../game/testdata/boards.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.Trim(strings.ReplaceAll(string(data), "\r", ""), "\n"), "\n")[1:] {
		f := strings.Split(line, "\t")
		puzzle, _ := game.Spec{Rules: f[0], Heights: f[2], Routes: f[3], Start: f[4], Goal: f[5]}.Puzzle()
		want, err := strconv.Atoi(f[7])
		if err != nil {
			want = stuck
		}
		if got := textbook(puzzle); got != want {
			t.Errorf("%s: %d", line, got)
		}
	}
}

func TestPartTwoDefeatsTheTextbook(t *testing.T) {
	hard, boards := 0, map[game.Rules]bool{}
	for _, level := range Levels() {
		moves := textbook(level.Puzzle)
		if moves != stuck && moves < level.Minimum+2 {
			moves = 0
		}
		if moves != level.Textbook || level.Minimum > 45 {
			t.Errorf("%s: the textbook takes %d beside %d, not %d", level.ID(), moves, level.Minimum, level.Textbook)
		}
		if level.Chapter > partOne && moves != 0 {
			hard, boards[level.Puzzle.Rules] = hard+1, true
		}
	}
	if t.Logf("%d levels on %d boards", hard, len(boards)); hard < 24 || len(boards) < 12 {
		t.Fail()
	}
}

// partOne is the number of chapters on the rule sets' usual boards.
const partOne = 12

func TestLevelsAreShortAndHaveATwist(t *testing.T) {
	var short, towers, tempting int
	for _, level := range Levels() {
		_, fromTower := level.Puzzle.Start.Tower()
		_, toTower := level.Puzzle.Goal.Tower()
		if fromTower && toTower {
			towers++
		}
		if level.Minimum <= 15 {
			short++
		}
		if temptsWrongly(level.Puzzle, level.Minimum) {
			tempting++
		}
		if level.Minimum > 64 {
			t.Errorf("%s takes %d moves", level.ID(), level.Minimum)
		}
	}
	t.Logf("%d are short, %d go from tower to tower, and %d tempt wrongly", short, towers, tempting)
	if all := len(Levels()); short < all/2 || towers > all/8 || tempting < all*2/3 {
		t.Fail()
	}
}

func TestEachIdeaBeginsSmallAndGrowsWithoutJumps(t *testing.T) {
	met := map[game.Rules]bool{}
	var last Level
	for _, level := range Levels() {
		rules, rise := level.Puzzle.Rules.Usual(), level.Minimum-last.Minimum
		switch {
		case level.Number == 1 && level.Chapter == Chapters: // The summit has no new rule.
		case level.Number == 1 && level.Puzzle.Rules.ShortPegs() && level.Minimum == 5: // No shorter way that we found is lengthened by a height.
		case level.Number == 1 || !met[rules]:
			if level.Minimum > 4 {
				t.Errorf("%s brings in an idea with %d moves", level.ID(), level.Minimum)
			}
		case rise < 1 || rise > 8:
			t.Errorf("%s takes %d moves after %d", level.ID(), level.Minimum, last.Minimum)
		}
		met[rules], last = true, level
	}
	for _, rules := range game.AllRules() {
		if !met[rules] && rules.Pegs() <= 4 {
			t.Errorf("no level has the rules %s", rules.MessageID())
		}
	}
}

func TestNoTwoLevelsAreTheSameWithPegsRenamed(t *testing.T) {
	seen := map[string]string{}
	for _, level := range Levels() {
		var pegs []string
		for peg := range game.Peg(level.Puzzle.Rules.Pegs()) {
			pegs = append(pegs, fmt.Sprint(level.Puzzle.Start.Stack(peg), level.Puzzle.Goal.Stack(peg)))
		}
		slices.Sort(pegs)
		shape := strings.Join(pegs, "/")
		if other, found := seen[shape]; found {
			t.Errorf("%s is %s again", level.ID(), other)
		}
		seen[shape] = level.ID()
	}
}

// Moving the largest disk once means gathering the others on the third peg.
func TestStepAsideNeedsTheLargestDiskTwice(t *testing.T) {
	for number := 2; number <= LevelsInChapter; number++ {
		level, _ := ParseLevel(fmt.Sprint("6-", number))
		p, n := level.Puzzle, level.Puzzle.Disks()
		from, to := p.Start.Places()[n-1], p.Goal.Places()[n-1]
		stacks := p.Rules.Tower(n-1, 3-from-to).Stacks()
		stacks[from] = []game.Disk{game.NewDisk(n, game.Plain)}
		before := game.NewPosition(stacks...)
		after, _ := p.Rules.Apply(before, game.Move{From: from, To: to})
		once := shortestFrom(game.Puzzle{Rules: p.Rules, Goal: before}, p.Start) + 1 + shortestFrom(p, after)
		if once <= level.Minimum {
			t.Errorf("%s takes %d moves with the largest disk moved once", level.ID(), once)
		}
	}
}

func TestParseLevel(t *testing.T) {
	if level, err := ParseLevel("3-4"); err != nil || level != Levels()[15] || level.ChapterMessage() != "chapter.3" {
		t.Errorf("%v, %v", level, err)
	}
	for _, id := range []string{"", "3", "0-1", "19-1", "1-7", "3-4-5", "3\n4"} {
		if _, err := ParseLevel(id); err == nil || !strings.Contains(err.Error(), "1-1 to 18-6") || strings.Contains(err.Error(), "\n") {
			t.Errorf("%q: %v", id, err)
		}
	}
}

func TestLevelsFileWithOtherLineEndsOrFaults(t *testing.T) {
	text := strings.ReplaceAll(assets.Levels, "\r", "")
	if levels, err := readLevels(strings.ReplaceAll(text, "\n", "\r\n")); err != nil || !slices.Equal(levels, Levels()) {
		t.Errorf("with CRLF: %v", err)
	}
	for text, want := range map[string]string{
		"":                                       "0 levels",
		"\n1-2 classic 1/_/_ _/_/1 1":            "line 2: want the id 1-1",
		"1-1 classic 1/_/_ _/_/1":                "a minimum",
		"1-1 classic 1/_/_ _/_/1 1 height=1,1,1": `"height=1,1,1"`,
		"1-1 classic 1/_/_ _/_/1 0":              `"0"`,
		"1-1 classic 1,2/_/_ _/_/2,1 3":          "start",
	} {
		if _, err := readLevels(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func FuzzReadLevels(f *testing.F) {
	f.Add(assets.Levels)
	f.Fuzz(func(t *testing.T, text string) {
		levels, _ := readLevels(text)
		for _, level := range levels {
			if _, err := game.NewPuzzle(level.Puzzle.Rules, level.Puzzle.Start, level.Puzzle.Goal); err != nil {
				t.Error(err)
			}
		}
	})
}

func BenchmarkReadLevels(b *testing.B) {
	for b.Loop() {
		_, _ = readLevels(assets.Levels)
	}
}

// BenchmarkLevelHint reports the slowest level's hint, and the search that comes before it in the background.
func BenchmarkLevelHint(b *testing.B) {
	searches, hints := make([]time.Duration, len(Levels())), make([]time.Duration, len(Levels()))
	for b.Loop() {
		for i, level := range Levels() {
			began := time.Now()
			solver, _ := solve.New(level.Puzzle).Search(b.Context(), nil)
			searched := time.Now()
			solver.Plan(level.Puzzle.Start).Reasons()
			searches[i], hints[i] = searches[i]+searched.Sub(began), hints[i]+time.Since(searched)
		}
	}
	frames := float64(b.N) * float64(time.Second/60)
	b.ReportMetric(float64(slices.Max(hints))/frames, "frames-hint")
	b.ReportMetric(float64(slices.Max(searches))/frames, "frames-search")
}
