package ui

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"hanoi/game"
	"hanoi/internal/controller"
	"hanoi/ui/internal/dialogs"
)

func tabs() []string { return strings.Fields("coach review explore recursion map pattern legend") }

func TestEveryTabFollowsEveryRuleSet(t *testing.T) {
	for _, rules := range game.AllRules() {
		for _, disks := range []int{rules.MinDisks(), 4, 64} {
			if disks > rules.MaxDisks() {
				continue
			}
			r := newRig(t, flagsFor(rules, disks))
			for _, tab := range tabs() {
				r.openTab(controller.TabID(tab))
				r.settle()
				for keys := range strings.SplitSeq("A B,S Right,End,Escape,R", ",") {
					r.press(keys)
					if strings.Contains(r.text(), "⟦") {
						t.Fatalf("%v, %s: %s", rules, tab, r.text())
					}
				}
			}
		}
	}
}

func TestOnlyAVisibleCoachMarksAGame(t *testing.T) {
	for tab, assists := range map[string]bool{"recursion": true, "map": true, "coach": false, "explore": false, "pattern": false, "legend": false, "review": false} {
		r := newRig(t, game.Spec{Disks: "1"})
		r.openTab(controller.TabID(tab))
		said := strings.Contains(r.text(), "counts as help")
		r.press("A C")
		if r.attempt().Assisted() != assists || said != assists {
			t.Errorf("%s: assisted %v, said so %v", tab, r.attempt().Assisted(), said)
		}
		r.press("L R A C")
		if r.attempt().Assisted() {
			t.Errorf("%s marks a game while it is hidden", tab)
		}
	}
}

func TestHiddenTabsDoNothing(t *testing.T) {
	r := newRig(t, game.Spec{})
	if len(r.panel.Root.Objects) != 0 {
		t.Error("tabs are built at the start")
	}
	r.openTab("legend")
	before := r.text()
	r.wait(2 * time.Second)
	if r.text() == before {
		t.Error("the legend does not tick")
	}
	r.press("L")
	r.wait(time.Second)
	if len(r.time.Timers) != 0 {
		t.Errorf("%d timers run", len(r.time.Timers))
	}
}

func TestSteppingIntoOverAndOut(t *testing.T) {
	r := newRig(t, game.Spec{})
	r.openTab("recursion")
	for _, step := range [][2]string{
		{"Step into", "0 moves"}, {"Step over", "move 3 of 15"}, {"Step into", "move 4 of 15"}, {"Step out", "move 7 of 15"}, {"Step out", "move 15 of 15"},
	} {
		r.tap(t, step[0])
		r.expect(t, "4 disks, "+step[1])
	}
	r.press("R F7 F8 F7 F9")
	r.expect(t, "4 disks, move 7 of 15")
}

func TestMapPreviewIsTakenOverByLegalMoves(t *testing.T) {
	r := newRig(t, game.Spec{Rules: "cyclic", Disks: "2"})
	r.press("A B")
	target, _ := game.ParsePosition("1/2/_")
	r.controller.Do(controller.Command{ID: controller.Preview, Position: target})
	r.press("T")
	if r.attempt().Position() != target || !r.attempt().Assisted() {
		t.Errorf("at %v", r.attempt().Position())
	}
	r.expect(t, "2 disks, 4 moves")
}

func TestLessonModeLeaksNothing(t *testing.T) {
	r := newRig(t, game.Spec{Disks: "5"})
	r.press("M L")
	r.settle()
	r.run(controller.SwitchLesson)
	leak := regexp.MustCompile(`(?i)\b31\b|minimum|score|wasted|hint|solution|top 5|perfect|2ⁿ|to go|replay`)
	check := func(after string) {
		t.Helper()
		shown := r.text() + " " + strings.Join(r.menuItems(), " ")
		if found := leak.FindString(shown); found != "" || r.view.Playback != nil {
			t.Fatalf("after %s, %q shows in: %s", after, found, shown)
		}
	}
	for _, finished := range []bool{false, true} {
		if finished {
			r.press("R A B B A")
			for m := range r.view.Solver.Plan(r.view.Puzzle.Start).Moves(r.attempt().Made().SetInt64(0)) {
				r.press(m.From.String() + " " + m.To.String())
			}
			r.expect(t, "5 disks, solved in 33 moves", "4? 533")
		}
		for i, c := range r.commands.All {
			if !slices.Contains(strings.Fields("lesson quit restart more fewer undo return peg pick"), string(c.ID)) {
				r.commands.Run(c, false)
				r.settle()
				check(string(c.ID) + strconv.Itoa(i))
				r.kit.CloseDialog()
			}
		}
		for _, topic := range (dialogs.Help{Commands: r.commands}).Topics() {
			r.run("help")
			r.tap(t, r.kit.Say("topic."+topic))
			check(topic)
			r.kit.CloseDialog()
		}
		r.openTab("pattern")
	}
}

// BenchmarkMoveWithTab times all that a move sets off at 64 disks, in frames at 60 Hz.
func BenchmarkMoveWithTab(b *testing.B) {
	for _, tab := range tabs() {
		b.Run(tab, func(b *testing.B) {
			r := newRig(b, game.Spec{Disks: "64"})
			r.press("M")
			r.openTab(controller.TabID(tab))
			r.settle()
			if tab == "pattern" {
				r.tap(b, "Reveal")
			}
			for m := range r.view.Solver.Plan(r.view.Puzzle.Start).Moves(r.attempt().Count()) {
				if !b.Loop() {
					break
				}
				r.controller.Do(controller.Command{ID: controller.Touch, Peg: m.From})
				r.controller.Do(controller.Command{ID: controller.Touch, Peg: m.To})
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(time.Second/60), "frames/op")
		})
	}
}

func TestTheTopFiveIsOneClickFromTheBoardAndTheWin(t *testing.T) {
	r := newRig(t, game.Spec{Disks: "1"})
	r.tap(t, "Top 5")
	r.settle()
	r.expect(t, "", "First place is waiting")
	r.press("Escape A C")
	top := slices.IndexFunc(r.view.Card.Actions, func(a controller.Action) bool { return a.ID == controller.ShowTop })
	r.controller.Do(r.view.Card.Actions[top].Command)
	r.settle()
	r.expect(t, "", "1 move · 0:00.00")
}

func TestThePanelAlwaysCloses(t *testing.T) {
	r := newRig(t, game.Spec{})
	for _, old := range []string{"top", "rhythm"} {
		r.profile.Player.Tab = old
		if r.controller.Refresh(); r.view.Panel.Tab != controller.CoachTab {
			t.Errorf("the stored tab %s became %s", old, r.view.Panel.Tab)
		}
	}
	r.controller.Do(controller.OpenText("A->B\nA->C\nB->C", ""))
	r.settle()
	if r.press("L"); r.panel.Root.Visible() {
		t.Error("the panel stays beside a list")
	}
	r.tap(t, "Move list")
	r.expect(t, "", "Read as")
}

func TestASolutionIsHelpFromItsFirstMove(t *testing.T) {
	for keys, helped := range map[string]bool{"Escape": false, "T": false, "C": false, "Right Escape": true, "End Home T": true, "": true} {
		r := newRig(t, game.Spec{})
		r.press("A B S")
		r.wait(time.Second)
		r.press(keys)
		if r.wait(time.Second); r.attempt().Assisted() != helped {
			t.Errorf("after S and %q, help is %v", keys, !helped)
		}
	}
}

func TestReviewGivesADeadEndNoCost(t *testing.T) {
	r := newRig(t, game.Spec{Routes: "A-B,B>C,A>C", Disks: "2"})
	r.settle()
	r.press("A C")
	r.openTab(controller.ReviewTab)
	r.settle()
	if r.expect(t, "", "1 wasted move. Dead end"); strings.Contains(r.text(), "+2") {
		t.Error(r.text())
	}
}
