package movelist

import (
	"cmp"
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hanoi/game"
	"hanoi/game/solve"
)

// printed is one move of a plain recursion that shares nothing with the checker.
type printed struct{ disk, from, to int }

func solution(n, from, to int) []printed {
	if n == 0 {
		return nil
	}
	spare := 3 - from - to
	return slices.Concat(solution(n-1, from, spare), []printed{{n, from, to}}, solution(n-1, spare, to))
}

// style is a way of printing moves. In form, {s} is the step, {d} the disk, {z}
// the disk from 0, {f} and {t} the pegs. Around the moves, {n} is their number and {k} that of the disks.
type style struct{ before, form, between, after, pegs string }

func (s style) print(moves []printed) (text string, lines []int) {
	names := strings.Fields(cmp.Or(s.pegs, "A B C"))
	totals := strings.NewReplacer("{n}", fmt.Sprint(len(moves)), "{k}", fmt.Sprint(bits.Len(uint(len(moves)+1))-1))
	var out strings.Builder
	out.WriteString(totals.Replace(s.before))
	line := 1 + strings.Count(s.before, "\n")
	for i, m := range moves {
		if i > 0 {
			out.WriteString(cmp.Or(s.between, "\n"))
			line += strings.Count(s.form+cmp.Or(s.between, "\n"), "\n")
		}
		lines = append(lines, line)
		out.WriteString(strings.NewReplacer(
			"{s}", fmt.Sprint(i+1), "{d}", fmt.Sprint(m.disk), "{z}", fmt.Sprint(m.disk-1), "{f}", names[m.from], "{t}", names[m.to],
		).Replace(s.form))
	}
	return out.String() + totals.Replace(s.after), lines
}

func check(t testing.TB, text string, o Options) *Report {
	t.Helper()
	r, err := Check(t.Context(), text, o)
	if err != nil {
		t.Fatalf("%v:\n%.400s", err, text)
	}
	return r
}

func oddStyles() []style {
	const sentence = "Move disk {d} from {f} to {t}"
	return []style{
		{before: "Enter the number of disks: ", form: sentence},
		{before: "How many disks? ", form: "{f} -> {t}", after: "\nDone in {n} moves, 0.003 s"},
		{before: "n = ", form: "{f} {t}", pegs: "1 2 3"},
		{before: "Move {k} disks from A to C:\n", form: sentence, after: "\nMoved {k} disks from A to C"},
		{before: "Goal: A -> C\n", form: "{f} -> {t}"},
		{before: "source,target\n", form: "{f},{t}"},
		{before: "to\tfrom\n", form: "{t}\t{f}", pegs: "1 2 3"},
		{before: "| # | Disk | From | To |\n|---|---|---|---|\n", form: "| {s} | {d} | {f} | {t} |"},
		{before: `{"disks": {k}, "moves": [`, form: `{"destination": "{t}", "disk": {d}, "source": "{f}"}`, between: ", ", after: `], "total": {n}}`},
		{before: `{"moves": [`, form: `"{f}->{t}"`, between: ",", after: "]}"},
		{before: "[", form: "({d}, ('{f}', '{t}'))", between: ", ", after: "]"},
		{before: "List(", form: "({f},{t})", between: ", ", after: ")", pegs: "1 2 3"},
		{before: "(", form: "({f} . {t})", between: " ", after: ")", pegs: "left middle right"},
		{before: "[", form: "Move {from: {f}, to: {t}}", between: ", ", after: "]", pegs: "Left Center Right"},
		{before: "Tower of Hanoi: A -> C\n", form: "{f} -> {t}"},
		{form: "[1] {f} {t}", pegs: "1 2 3"},
		{form: "Move {d}th disk from {f} to {t}"},
		{form: "Move disk {d}.0 from {f} to {t}"},
		{form: sentence, between: `\n`, after: `\nTotal: {n}`},
		{form: "- disk: {d}\n  from: {f}\n  to: {t}"},
		{form: sentence, between: " "},
		{form: sentence, between: ". ", after: "."},
		{form: "{s}. " + sentence, between: " "},
		{form: "{f}->{t}", between: " "},
		{form: "{f}{t}", between: " "},
		{form: "{f}{t}", pegs: "1 2 3"},
		{form: "{f} {t}", between: " ", pegs: "1 2 3"},
		{before: "{n}\n", form: "{f} {t}", between: " ", pegs: "1 2 3"},
		{form: "{f},{t}", between: "; ", pegs: "0 1 2"},
		{form: "{t} <- {f}"},
		{form: "Put disk {d} onto {t} from {f}"},
		{form: "{f} -&gt; {t}<br>"},
		{form: "\x1b[32m{f}\x1b[0m --> \x1b[1;31m{t}\x1b[0m"},
		{form: "• Move\u00a0disk\u00a0{d} from “{f}” to “{t}”\u200b"},
		{form: `[1] "` + sentence + `"`},
		{form: "12:00:01.5 INFO " + sentence},
		{form: "# {s}: {f} => {t}"},
		{form: "Move disk {d} from source {f} to destination {t}"},
		{form: "Move disk {d} from Tower{f} to Tower{t}"},
		{form: "T{f} -> T{t}", pegs: "1 2 3"},
		{form: "Mover disco {d} de {f} a {t}"},
		{form: "Переместить диск {d} с {f} на {t}", pegs: "А Б В"},
		{form: "将盘子{d}从{f}移到{t}", pegs: "左 中 右"},
		{form: "{d}번 원반을 {f}에서 {t}로 이동"},
		{form: "第{s}步：{f}→{t}", pegs: "Ａ Ｂ Ｃ"},
		{form: sentence + "\nA: [3, 2]\nB: []\nC: [1]"},
		{form: sentence + "   [3, 2] [] [1]"},
		{form: "hanoi(1, {f}, {t}, B)\n{f} -> {t}"},
	}
}

func randomStyle(random *rand.Rand) style {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	return style{
		before: pick("", "", "{n}\n", "$ ./hanoi\nNumber of disks: {k}\n", "=== Towers of Hanoi ===\n\n", "# output\n"),
		form: pick("", "", "{s}. ", "Step {s}: ") + pick(
			"Move disk {d} from {f} to {t}", "move top disk from peg {f} to peg {t}.", "{f} -> {t}", "{f} {t}", "{d} {f} {t}", "{f} {t} {d}", "{f} {d} {t}",
			"disk {z}: {f} --> {t}", "({f}, {t})", "[{d}, {f}, {t}]", "{d};{f};{t}", "Siirrä levy {d} tangosta {f} tankoon {t}", "MOVE 1 DISK FROM {f} TO {t}",
		),
		between: pick("\n", "\n", "\n\n"),
		after:   pick("", "\n", "\nTotal moves: {n}\n", "\n\nProcess finished with exit code 0\n"),
		pegs:    pick("A B C", "a b c", "1 2 3", "0 1 2", "left middle right", "source spare target", "X Y Z", "Oslo Lima Pune", "S T D"),
	}
}

// firstIllegal plays moves on plain stacks.
func firstIllegal(moves []printed, disks int, named bool) int {
	var pegs [3][]int
	for size := disks; size > 0; size-- {
		pegs[0] = append(pegs[0], size)
	}
	for i, m := range moves {
		from, to := pegs[m.from], pegs[m.to]
		if len(from) == 0 || m.from == m.to || named && from[len(from)-1] != m.disk || len(to) > 0 && to[len(to)-1] < from[len(from)-1] {
			return i
		}
		pegs[m.from], pegs[m.to] = from[:len(from)-1], append(to, from[len(from)-1])
	}
	return -1
}

func testStyle(t *testing.T, s style, random *rand.Rand) {
	t.Helper()
	disks := 3 + random.IntN(4)
	moves := solution(disks, 0, 2)
	text, _ := s.print(moves)
	if r := check(t, text, Options{}); r.Verdict != Shortest || r.Puzzle.Disks() != disks || r.Moves != len(moves) {
		t.Fatalf("%s, %d moves, as %+v:\n%.200s", r.Verdict, r.Moves, r.Reading, text)
	}
	named, at := strings.Contains(s.form, "{d}") || strings.Contains(s.form, "{z}"), 2+random.IntN(len(moves)-3)
	switch m := &moves[at]; random.IntN(5) {
	case 0:
		m.to = m.from
	case 1:
		m.from, m.to = m.to, m.from
	case 2:
		m.to = 3 - m.from - m.to
	case 3:
		moves = slices.Insert(moves, at, *m)
	default:
		if m.disk = m.disk%disks + 1; !named {
			m.from = 3 - m.from - m.to
		}
	}
	text, lines := s.print(moves)
	r, want := check(t, text, Options{}), firstIllegal(moves, disks, named)
	if strings.HasPrefix(s.form, "hanoi") && want >= 0 {
		lines[want]++
	}
	if want >= 0 && (r.Verdict != Illegal || r.Fault.Move != want || r.Fault.Line != lines[want]) || r.Verdict.Passes() {
		t.Fatalf("move %d is illegal, but: %s, %+v, as %+v:\n%.600s", want+1, r.Verdict, r.Fault, r.Reading, text)
	}
}

func TestPlantedFaultsAreFoundInEveryShape(t *testing.T) {
	for _, s := range oddStyles() {
		t.Run(s.form, func(t *testing.T) {
			for seed := range uint64(12) {
				testStyle(t, s, rand.New(rand.NewPCG(seed, 1)))
			}
		})
	}
	for seed := range uint64(1500) {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 2))
			testStyle(t, randomStyle(random), random)
		})
	}
}

func TestShortLists(t *testing.T) {
	for _, form := range []string{"Move disk {d} from {f} to {t}", "{f} -> {t}", "{f} {t}", "{d} {f} {t}", "Step {s}: disk {d} from peg {f} to peg {t}", "円盤{d}を{f}から{t}へ移動"} {
		for _, pegs := range []string{"A B C", "1 2 3", "0 1 2"} {
			for disks := 1; disks <= 2; disks++ {
				text, _ := style{before: "{n}\n", form: form, pegs: pegs}.print(solution(disks, 0, 2))
				if r := check(t, text, Options{}); r.Verdict != Shortest && r.Rival == nil || r.Puzzle.Disks() != disks {
					t.Errorf("%s as %+v:\n%s", r.Verdict, r.Reading, text)
				}
			}
		}
	}
}

func TestVerdictsThatAReadingMustNotHide(t *testing.T) {
	const head, tail = "Move disk 1 from A to B\n", "Move disk 1 from B to C\n"
	for text, want := range map[string]Verdict{
		"B->A\nB->C\nA->C":                                     Shortest,
		"C->A\nB->A\nB->C\nC->A\nA->B\nC->B\nC->A":             Illegal,
		head + "Move disk 1 from A to C\n" + tail:              Illegal,
		head + "Move disk 2 from rod A to rod C\n" + tail:      Shortest,
		head + "Move disk 2 from A to\n" + tail:                Unreadable,
		head + "Move disk 2 from A to None\n" + tail:           Unreadable,
		head + "Move disk 2 from A to C\nMove disk 1 fr":       Unfinished,
		head + "Move disk 2 from A to C\n" + tail + tail[:18]:  Unreadable,
		head + "# " + tail + "Move disk 2 from A to C " + tail: Shortest,
		"A->B\nA->C\nB->\nB->C":                                Unreadable,
		"1 2\n1 3\n2\n2 3":                                     Unreadable,
		"0 1\n0 2\n1 -2":                                       Illegal,
		"15\n1 2\n1 3\n2 3":                                    Unfinished,
		"3 7\n1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3":               Shortest,
		"disk 2: A->B\ndisk 1: A->C\ndisk 2: B->C":             Shortest,
		"A->BA->BB->C":                                         Illegal,
		"1) 1 -> 2\n2) 1 -> 3":                                 Unfinished,
		"[('A', 'B'), ('A', 'C'), ('B', 'C'), ('C', None)]":    Unreadable,
		"A,B\nA,C\nB,C\nC,":                                    Unreadable,
		head + "Move disc 2 from rod A to rod C.":              Unfinished,
		"Enter the number of disks: Move disk 1 from A to C":   Shortest,
		"1 2\n2 3\n1 3":                                        Unreadable,
	} {
		if r := check(t, text, Options{}); r.Verdict != want {
			t.Errorf("%s, want %s, as %+v:\n%s", r.Verdict, want, r.Reading, text)
		}
	}
}

func TestTextsWithoutMoves(t *testing.T) {
	for text, want := range map[string]error{
		"I have a dog. A cat sat on a mat, and I left.\nChapter 1, page 2\n": ErrNoMoves,
		"x,y\n10,200\n11,250\n14,170\n":                                      ErrNoMoves,
		"Move {k} disks from A to C":                                         ErrNoMoves,
		strings.Repeat("[", 65) + "[1,3]" + strings.Repeat("]", 65):          ErrTooDeep,
		strings.Repeat("[\n", 1000):                                          ErrTooDeep,
	} {
		if r, err := Check(t.Context(), text, Options{}); !errors.Is(err, want) {
			t.Errorf("%v, %+v:\n%.200s", err, r, text)
		}
	}
}

func TestReadingCanBeChanged(t *testing.T) {
	const text = "0 red blue\n1 green blue\n0 green red\n"
	r := check(t, text, Options{Columns: []Role{Disk, To, From}, Pegs: []string{"blue", "red", "green"}, Smallest: new(0)})
	if r.Verdict != Shortest || !slices.Equal(r.Reading.Example, []string{"0", "red", "blue"}) {
		t.Errorf("%s as %+v", r.Verdict, r.Reading)
	}
	for _, o := range []Options{{Columns: []Role{From, To}}, {Columns: []Role{From, From, To}}, {Pegs: []string{"red", "RED", "blue"}}} {
		if _, err := Check(t.Context(), text, o); err == nil {
			t.Errorf("%+v is accepted", o)
		}
	}
}

func TestMarginsThatContradictTheMoves(t *testing.T) {
	r := check(t, "Number of disks: 3\nMove disk 1 from A to B\nTraceback (most recent call last):", Options{})
	if r.Stated == nil || r.Stated.Line != 1 || r.Crash == nil || r.Crash.Line != 3 {
		t.Errorf("%+v, %+v", r.Stated, r.Crash)
	}
}

func TestARightRunWithOtherDisksIsNoBug(t *testing.T) {
	for _, disks := range []int{4, 6} {
		text, _ := style{form: "Move disk {d} from {f} to {t}"}.print(solution(disks, 0, 2))
		if r := check(t, text, Options{Puzzle: game.Spec{Disks: "5"}}); r.Bug != "" || r.Verdict.Passes() {
			t.Errorf("%d disks: %s, %q", disks, r.Verdict, r.Bug)
		}
	}
}

func TestMovesAfterALongPreamble(t *testing.T) {
	text, _ := style{before: strings.Repeat("compiling something else\n", 100_000), form: "{f} -> {t}"}.print(solution(3, 0, 2))
	if r := check(t, text, Options{}); r.Verdict != Shortest || r.AllSkipped != 100_000 {
		t.Errorf("%s, %d lines skipped", r.Verdict, r.AllSkipped)
	}
}

func TestFirstWastedMove(t *testing.T) {
	r := check(t, "title\nA->B\nA->C\nB->A\nA->C", Options{})
	if r.Verdict != Solved || *r.Wasted != (Excerpt{Line: 4, Text: "B->A", Move: 2}) || r.Skipped[0].Text != "title" {
		t.Errorf("%s, %+v", r.Verdict, r.Wasted)
	}
}

func TestBuggyRecursions(t *testing.T) {
	var out []printed
	var hanoi func(n, from, to, spare int)
	say := func(n, from, to int) { out = append(out, printed{n, from, to}) }
	for bug, body := range map[Bug]func(n, f, t, s int){
		FirstCall:    func(n, f, t, s int) { hanoi(n-1, f, t, s); say(n, f, t); hanoi(n-1, s, t, f) },
		SecondCall:   func(n, f, t, s int) { hanoi(n-1, f, s, t); say(n, f, t); hanoi(n-1, s, f, t) },
		BothCalls:    func(n, f, t, s int) { hanoi(n-1, f, t, s); say(n, f, t); hanoi(n-1, f, t, s) },
		PrintsBefore: func(n, f, t, s int) { say(n, f, t); hanoi(n-1, f, s, t); hanoi(n-1, s, t, f) },
		PrintsAfter:  func(n, f, t, s int) { hanoi(n-1, f, s, t); hanoi(n-1, s, t, f); say(n, f, t) },
		PrintSwapped: func(n, f, t, s int) { hanoi(n-1, f, s, t); say(n, t, f); hanoi(n-1, s, t, f) },
		NoSecondCall: func(n, f, t, s int) { hanoi(n-1, f, s, t); say(n, f, t) },
		NoReturn: func(n, f, t, s int) {
			if n == 1 {
				say(n, f, t)
			}
			hanoi(n-1, f, s, t)
			say(n, f, t)
			hanoi(n-1, s, t, f)
		},
		StopsEarly: nil, StopsLate: nil, WrongPeg: nil, CutShort: nil, "": nil,
	} {
		base := map[Bug]int{StopsEarly: 1, StopsLate: -1}[bug]
		if body == nil {
			body = func(n, f, t, s int) { hanoi(n-1, f, s, t); say(n, f, t); hanoi(n-1, s, t, f) }
		}
		hanoi = func(n, from, to, spare int) {
			if n != base {
				body(n, from, to, spare)
			}
		}
		for _, form := range []string{"Move disk {d} from {f} to {t}", "{f} {t}"} {
			for disks := 3; disks <= 6; disks++ {
				out = nil
				hanoi(disks, 0, 2, 1)
				var spec game.Spec
				switch bug {
				case StopsEarly, StopsLate:
					spec.Disks = fmt.Sprint(disks)
				case WrongPeg:
					spec.Goal = game.AllRules()[0].Tower(disks, 1).String()
				case CutShort:
					out = out[:len(out)-2]
				case "":
					out[4].to = out[4].from
				}
				text, _ := style{form: form, pegs: "1 2 3"}.print(out)
				if r := check(t, text, Options{Puzzle: spec}); r.Bug != bug || r.Verdict.Passes() {
					t.Errorf("%q, %d disks, %s: %s, %q as %+v", bug, disks, form, r.Verdict, r.Bug, r.Reading)
				}
			}
		}
	}
}

func written(t testing.TB, puzzle game.Puzzle, format Format) string {
	plan, err := solve.Shortest(t.Context(), puzzle, nil)
	var text strings.Builder
	if err := errors.Join(err, Write(&text, plan, format, nil, nil)); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestEveryFormatIsReadBack(t *testing.T) {
	for _, rules := range game.AllRules() {
		for disks := rules.MinDisks(); disks <= 5; disks++ {
			puzzle, _ := rules.Standard(disks)
			for _, format := range Formats() {
				spec := game.Spec{Rules: string(rules.Variant()), Pegs: fmt.Sprint(rules.Pegs())}
				if r := check(t, written(t, puzzle, format), Options{Puzzle: spec}); r.Verdict != Shortest || r.Puzzle != puzzle {
					t.Errorf("%v, %d disks, %s: %s with %d disks as %+v", rules, disks, format, r.Verdict, r.Puzzle.Disks(), r.Reading)
				}
			}
		}
	}
}

func TestScrambledSolutionsAreReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	for range 400 {
		rules := game.AllRules()[random.IntN(len(game.AllRules()))]
		puzzle, _ := rules.Standard(2 + random.IntN(3))
		for _, p := range []*game.Position{&puzzle.Start, &puzzle.Goal} {
			for range 60 {
				moves := rules.Moves(*p)
				*p, _ = rules.Apply(*p, moves[random.IntN(len(moves))])
			}
		}
		spec := game.Spec{Rules: string(rules.Variant()), Start: puzzle.Start.String(), Goal: puzzle.Goal.String()}
		for _, format := range Formats() {
			if text := written(t, puzzle, format); puzzle.Start != puzzle.Goal {
				if r := check(t, text, Options{Puzzle: spec}); r.Verdict != Shortest {
					t.Errorf("%+v: %s as %+v:\n%.200s", spec, r.Verdict, r.Reading, text)
				}
			}
		}
	}
}

func FuzzCheck(f *testing.F) {
	for _, s := range oddStyles() {
		text, _ := s.print(solution(2, 0, 2))
		f.Add(text, false)
	}
	f.Add("1 left\n2 right\n1 left", true)
	f.Fuzz(func(t *testing.T, text string, twins bool) {
		var o Options
		if twins {
			o.Puzzle = game.Spec{Rules: "twins", Disks: "2"}
		}
		r, err := Check(t.Context(), text, o)
		if err != nil {
			return
		}
		for k := range r.Moves {
			if e := r.Source(k); e.Line < 1 || e.Text == "" {
				t.Errorf("move %d comes from %+v", k, e)
			}
		}
		if r.Verdict.Passes() && (r.Legal.At(r.Legal.Len()) != r.Puzzle.Goal || r.Legal.Len().Int64() != int64(r.Moves)) {
			t.Errorf("%s without reaching the goal", r.Verdict)
		}
	})
}

// BenchmarkCheck shows that time is linear: 20 disks have 8 times the moves of 17.
func BenchmarkCheck(b *testing.B) {
	for _, disks := range []int{17, 20} {
		b.Run(fmt.Sprint(disks), func(b *testing.B) {
			puzzle, _ := game.AllRules()[0].Standard(disks)
			text := written(b, puzzle, Text)
			for b.Loop() {
				check(b, text, Options{})
			}
		})
	}
}

func TestAnIllegalListOfMagnetsHasAsManyAsItNames(t *testing.T) {
	const classic = "1 A C\n2 A B\n1 C B\n3 A C\n1 B A\n2 B C\n1 A C\n"
	report, err := Check(t.Context(), classic, Options{Puzzle: game.Spec{Rules: "magnetic"}})
	if err != nil || report.Puzzle.Disks() != 3 {
		t.Errorf("%+v, %v", report, err)
	}
}
