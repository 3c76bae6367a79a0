package movelist

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"hanoi/game"
)

// outcomeOf returns a verdict with its cause, the number of its illegal move, or else the number of moves.
func outcomeOf(t *testing.T, text string, o Options) string {
	r, err := Check(t.Context(), text, o)
	if e, ok := errors.AsType[*UnreadableError](err); ok {
		return fmt.Sprint(Unreadable, " ", e.Cause)
	}
	switch {
	case err != nil:
		return fmt.Sprint(Unreadable, ": ", err)
	case r.Verdict == Unreadable:
		return fmt.Sprint(Unreadable, " ", r.Doubt.Cause)
	case r.Verdict == Illegal:
		return fmt.Sprint(Illegal, " ", r.IllegalMove())
	default:
		return fmt.Sprint(r.Verdict, " ", r.Moves)
	}
}

func TestKindsOfUntidyText(t *testing.T) {
	const two, three = "[[1, 0, 1], [2, 0, 2], [1, 1, 2]]", "[[1, 0, 2], [2, 0, 1], [1, 2, 1], [3, 0, 2], [1, 1, 0], [2, 1, 2], [1, 0, 2]]"
	const damaged = "unreadable damagedRecord"
	for text, want := range map[string]string{
		"x = " + three + "\ny = " + two:                                      "shortest 3",
		"[[1, 0, 1], [2, 0, 2], [1, 1, 2], ...]":                             "unfinished 3",
		"[[1, 0, 2], # go\n[1, 0, 2]] # final":                               "illegal 2",
		`[["\u0410", "\u0411"], ["\u0410", "\u0412"], ["\u0411", "\u0412"]]`: "shortest 3",
		`{"reply": "Here:\nA to B\nA to C\nB to C"}`:                         "shortest 3",
		"id,answer\n1,\"" + two + "\"\n2,\"" + three + `"`:                   "unreadable manyAnswers",
		"A - home to B - rest\nA - home to C - away\nB - rest to C - away":   "shortest 3",
		"1:3\n1:2\n3:2\n1:3\n2:1\n2:3\n1:3":                                  "shortest 7",

		"A: 2\nB: 1\nC:\n\nA:\nB: 1\nC: 2\n\nA:\nB:\nC: 2 1": "shortest 3",
		"2,1/_/_\n2/1/_\n_/1/2\n_/_/2,1":                     "shortest 3",
		"[2, 1] [] []\n[2] [1] []\n[] [1, 2] []":             "illegal 2",
		"[2, 1] [] []\n[2] [1] []\n[] [] [2, 1]":             damaged,
		"(go d1 d2 p2)\n(go d2 p1 d1)":                       "illegal 2",
		"(go d1 d2 p2)\n(go d2 p1 p3)\n(go d1 p1 d2)":        damaged,

		"Before:\nA: 2 1\nB:\nC:\n\nA: 2\nB: 1\nC:\n\nA:\nB: 1\nC: 2\n\nA:\nB:\nC: 2 1": "shortest 3",

		"1 | |\n2 | |\nA B C\n| | |\n2 1 |\nA B C\n| | |\n| 1 2\nA B C\n| | 1\n| | 2\nA B C": "shortest 3",
		"1\n2\n-----\n2 1\n-----\n  1 2\n-----\n    1\n    2":                                "shortest 3",
		"1\n2\n-----\n2 1\n-----\n  2\n  1\n-----\n  1 2":                                    "illegal 2",
		"P1 P2 P3\n1 . .\n2 . .\nP1 P2 P3\n2 1 .\nP1 P2 P3\n. 1 2\nP1 P2 P3\n. . 1\n. . 2":   "shortest 3",
		"A |2 1\nB |\nC |\n\nA |2\nB |1\nC |\n\nA |\nB |1\nC |2\n\nA |\nB |\nC |2 1":         "shortest 3",
		"=|= | |\n1 2 3\n1 -> 3\n| | =|=\n1 2 3":                                             damaged,

		"[go,from,a,to,b]\n[go,from,a,to,c]\n[go,from,b,to,c]": "shortest 3",
		"With 2 disks: A to B; A to C; B to C":                 "shortest 3",
		"Goal: A->C\nA->B\nA->C\nB->C":                         "shortest 3",
		"A->C\n\nn = 2\nA->B\n\nA->C\n\nB->C":                  "shortest 3",
		"- Move disk 1 from A to B\n2. **Move disk 2 from A to C**\n- Move disk 2 from A to C\n- Move disk 1 from B to C": "unreadable skippedMove",
		"1. A->B\n2. A->C\n3. B->C\n\n\\[\\boxed{31}\\]":                                                                  "shortest 3",
		"pieni 1 lähtee A kohti C\nlevy 2 tangosta A tankoon B\npieni 1 lähtee C kohti B\nlevy 3 tangosta A tankoon C\npieni 1 lähtee B kohti A\nlevy 2 tangosta B tankoon C\npieni 1 lähtee A kohti C": "shortest 7",
		"- Disk 1: A -> B\n- Disk 2: A -> C\n- Disk 1: B -> C\nFinal answer:\nMove disk 1 from A to B\nMove disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C":                       "illegal 2",

		"disk,from,to\n1,,B\n2,A,C\n1,B,C":                                              damaged,
		"disk,from,to\n#DIV/0!,A,B\n2,A,C\n1,B,C":                                       damaged,
		"disk,from,to\n1,A,\n2,A,\n1,B,":                                                "unreadable: it holds no moves",
		"disk,from\n1,A\n2,A\n1,B":                                                      "unreadable: it holds no moves",
		"disk,from,to\nx,A,B\n2,A,C\n1,B,C":                                             damaged,
		strings.Replace(three, "0", "null", 1):                                          damaged,
		`[{"from": "", "to": "B"}, {"from": "A", "to": "C"}, {"from": "B", "to": "C"}]`: damaged,

		"def hanoi(n, a, b, c):\n  hanoi(n-1, a, c, b)\n  print(a, c)\nhanoi(3, 'A', 'B', 'C')": "unreadable program",
		"void h(int n) {\n  h(n - 1);\n}\n/* It prints\nA->B\nA->C\nB->C */":                    "unreadable program",
		"def h(n):\n  h(n - 1)\n$ python3 h.py\nA->B\nA->C\nB->C":                               "shortest 3",
	} {
		if got := outcomeOf(t, text, Options{}); got != want {
			t.Errorf("%s, want %s: %q", got, want, text)
		}
	}
}

func TestTheReportSaysWhichListAndWhereItEnds(t *testing.T) {
	r := check(t, "A->C\nA->C\nA->C\nCorrected:\nA->C\nA->B\n...\nA->C", Options{})
	if r.Verdict != Unfinished || r.Lists != 2 || r.Source(0).Line != 5 || r.Gap == nil || r.Gap.Line != 7 {
		t.Errorf("%s, %d lists, gap %+v", r.Verdict, r.Lists, r.Gap)
	}
}

func TestTheGoalPegCanBeDemanded(t *testing.T) {
	for peg, want := range map[game.Peg]Verdict{1: Shortest, 2: Unfinished} {
		if r := check(t, "A->C\nA->B\nC->B", Options{To: &peg}); r.Verdict != want || (r.Bug == WrongPeg) != (peg == 2) {
			t.Errorf("to %v: %s, %q", peg, r.Verdict, r.Bug)
		}
	}
}

func TestABaseCaseThatNeverReturns(t *testing.T) {
	for _, text := range []string{
		"Move disk 1 from A to B\nRecursionError: maximum recursion depth exceeded",
		"Move disk 1 from A to C\nMove disk 0 from A to B\nMove disk -1 from A to C\nMove disk -2 from A to B",
	} {
		if r := check(t, text, Options{Puzzle: game.Spec{Disks: "3"}}); r.Bug != NoReturn {
			t.Errorf("%s, %q: %q", r.Verdict, r.Bug, text)
		}
	}
}
