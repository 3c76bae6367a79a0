package movelist

import (
	"fmt"
	"regexp"
	"testing"

	"hanoi/game"
)

const (
	twoToC   = "A->B\nA->C\nB->C\n"
	twoToB   = "A->C\nA->B\nC->B\n"
	twoFromB = "B->A\nB->C\nA->C\n"
)

func TestTheTaskThatIsJudged(t *testing.T) {
	a, c := game.Peg(0), game.Peg(2)
	two := game.Spec{Disks: "2"}
	for _, test := range []struct {
		text string
		o    Options
		want string
	}{
		{twoFromB, Options{}, "shortest _/2,1/_ _/_/2,1"},
		{twoFromB, Options{Puzzle: two}, "shortest _/2,1/_ _/_/2,1"},
		{twoFromB, Options{From: &a}, "illegal 2,1/_/_ _/_/2,1"},
		{"C->B\nC->A\nB->A", Options{From: &c}, "shortest _/_/2,1 2,1/_/_"},
		{"C->B\nC->A\nB->A", Options{Puzzle: game.Spec{Start: "_/_/2,1"}}, "shortest _/_/2,1 2,1/_/_"},
		{"1 2\n1 3\n1 4\n3 4\n2 4", Options{}, "shortest 3,2,1/_/_/_ _/_/_/3,2,1"},
		{"1 2\n1 3\n1 4\n3 4\n2 4", Options{Puzzle: game.Spec{Pegs: "3", Disks: "3"}}, "illegal 3,2,1/_/_ _/_/3,2,1"},
		{"Number of disks: 3\n" + twoToB, Options{}, "unfinished 3,2,1/_/_ _/_/3,2,1"},
		{"Number of disks: 3\n" + twoToB, Options{Puzzle: two}, "shortest 2,1/_/_ _/2,1/_"},
		{"Move 2 disks from A to C\n" + twoToB, Options{Puzzle: two}, "unreadable 2,1/_/_ _/2,1/_"},
		{"At most 10 disks\n" + twoToC, Options{}, "shortest 2,1/_/_ _/_/2,1"},
	} {
		r := check(t, test.text, test.o)
		if got := fmt.Sprint(r.Verdict, " ", r.Puzzle.Start, " ", r.Puzzle.Goal); got != test.want {
			t.Errorf("%s, want %s: %q", got, test.want, test.text)
		}
	}
}

func TestEachCauseOfRefusal(t *testing.T) {
	for cause, text := range map[Cause]string{
		Program:       "def h(n, a, b, c):\n    h(n - 1, a, c, b)\n    print(a, c)\n",
		ManyAnswers:   `{"runs": [{"moves": [[0, 1], [0, 2], [1, 2]]}, {"moves": [[0, 1], [0, 2], [1, 2]]}]}`,
		SkippedMove:   twoToC + "Then from C to A",
		TwoReadings:   "1 2\n2 3\n1 3",
		TwoLists:      twoToC + "Or else\nA->C\nA->B\nA->C",
		NotDecoded:    "\ufffd\ufffd -> \ufffd\ufffd",
		DamagedRecord: "A->B\nA->\nA->C\nB->C",
		OtherTask:     twoToC + "Moved 3 disks",
		Crashed:       twoToC + "Segmentation fault",
	} {
		if got := outcomeOf(t, text, Options{}); got != "unreadable "+string(cause) {
			t.Errorf("%s, want %s: %q", got, cause, text)
		}
	}
}

func TestNoListPassesByADroppedRepeatOrByAHeading(t *testing.T) {
	for name, text := range map[string]string{
		"after a prompt": "Altura: Lleva disco 1 de A a B\nLleva disco 1 de A a B\nLleva disco 2 de A a C\nLleva disco 1 de B a C",
		"with a remark":  "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\nMove disk 1 from B to C quickly",
		"heading":        "Move disk 1 from A to B\nNow move disk 2 from A to C:\n- Move disk 1 from B to C",
	} {
		if r := check(t, text, Options{Puzzle: game.Spec{Disks: "2"}}); r.Verdict != Unreadable {
			t.Errorf("%s: %s", name, r.Verdict)
		}
	}
}

func TestOnlyTheLastMatchIsExtracted(t *testing.T) {
	o := Options{Extract: regexp.MustCompile(`(?s)BEGIN(.*?)END`)}
	if r := check(t, "BEGIN\n"+twoToC+"END\nBEGIN\nA->B\nA->B\nEND\n"+twoToC, o); r.Verdict != Illegal || r.Fault.Line != 8 {
		t.Errorf("%s, %+v", r.Verdict, r.Fault)
	}
	if got := outcomeOf(t, twoToC, o); got != "unreadable: "+ErrNoMatch.Error() {
		t.Error(got)
	}
}
