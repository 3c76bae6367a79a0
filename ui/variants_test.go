package ui

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/internal/loop"
	"hanoi/ui/internal/control"
)

func flagsFor(rules game.Rules, disks int) game.Spec {
	return game.Spec{Rules: string(rules.Variant()), Pegs: strconv.Itoa(rules.Pegs()), Disks: strconv.Itoa(disks)}
}

func TestHintsSolveEveryRuleSetWithoutWaste(t *testing.T) {
	for _, rules := range game.AllRules() {
		r := newRig(t, flagsFor(rules, 3))
		r.settle()
		for r.press("M"); !r.attempt().Solved(); {
			for shown := 0; !r.view.Hint.Complete(); shown = r.view.Hint.Shown {
				if r.press("H"); strings.Contains(r.text(), "⟦") || r.view.Hint.Shown <= shown {
					t.Fatalf("%v: %s", rules, r.text())
				}
			}
			r.press(r.view.Hint.Move().From.String() + " " + r.view.Hint.Move().To.String())
		}
		r.expect(t, r.kit.Words().Size(r.view.Puzzle)+", solved in "+r.view.Minimum.String()+" moves", "earns one star")
		r.press("Escape")
		r.expect(t, "", "0 wasted")
	}
}

func TestRefusalsNameTheRule(t *testing.T) {
	for _, c := range [][3]string{
		{"cyclic", "A C", "Clockwise only: from A a disk goes to B."},
		{"adjacent", "A C", "A and C are not neighbours"},
		{"ring", "A B B D", "B and D are not neighbours"},
		{"reverse", "A B A B A B", "Disk 3 is more than one size bigger than disk 1."},
		{"twins", "A B A B", "Disk 2 is too big to sit on disk 1."},
	} {
		r := newRig(t, game.Spec{Rules: c[0]})
		r.press(c[1])
		r.expect(t, "", c[2])
	}
}

func TestPlayGoesOnDuringASearch(t *testing.T) {
	r := newRig(t, game.Spec{Rules: "ring", Disks: "8"})
	r.press("A B H")
	r.expect(t, "8 disks, 1 move")
	r.time.Pass(loop.Patience)
	r.expect(t, "", "Working out the shortest ways")
	r.settle()
	if r.view.Hint.Shown != 1 {
		t.Error("the hint that was asked for did not come")
	}
	r.press("+ S - A B")
	r.settle()
	r.wait(time.Second)
	r.expect(t, "8 disks, 1 move") // The Solution of the other puzzle must not come.
}

func TestUnprovedCountsAreNeverCalledTheMinimum(t *testing.T) {
	r := newRig(t, game.Spec{Pegs: "6", Disks: "20"})
	r.press("M A B B C")
	r.expect(t, "", "Best found 89", "not proved shortest")
	if text := r.text(); strings.Contains(text, "Minimum") || strings.Contains(text, "wasted") {
		t.Error(text)
	}
}

func TestChangingThePuzzleCanBeUndone(t *testing.T) {
	r := newRig(t, game.Spec{})
	r.press("A B")
	other, _ := game.Spec{Rules: "twins", Disks: "2"}.Puzzle()
	r.kit.Clipboard.SetContent(other.Code() + "7")
	r.run("paste")
	r.settle()
	r.expect(t, "4 disks, 1 move", "is not a puzzle code")
	r.kit.Clipboard.SetContent(strings.ToLower(other.Code()))
	r.run("paste")
	r.expect(t, "4 disks, 0 moves", "Twin towers")
	r.press("undo")
	r.expect(t, "4 disks, 1 move")
}

func TestEditorKeepsEveryPositionLegal(t *testing.T) {
	for _, rules := range game.AllRules() {
		r := newRig(t, flagsFor(rules, 4))
		r.run("editor")
		var field *control.Field
		visit(r.kit.Canvas.Overlays().Top(), fyne.Position{}, func(o fyne.CanvasObject, _ fyne.Position) {
			if f, ok := o.(*control.Field); ok && field == nil {
				field = f
			}
		})
		for name := range strings.FieldsSeq("Down Down Right Down Right Up Up Right Down Down Down Left Left Up Left") {
			before := field.Text
			r.kit.Canvas.Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyName(name)})
			position, _ := game.ParsePosition(field.Text)
			if sideways := name == "Left" || name == "Right"; rules.Check(position) != nil || sideways == (field.Text == before) {
				t.Fatalf("%v: %s turns %v into %v", rules, name, before, field.Text)
			}
		}
	}
}

func TestAReplayLeavesTheHiddenGameAlone(t *testing.T) {
	r := newRig(t, game.Spec{Disks: "5"})
	r.press("A B")
	r.pasteText("A->B\nA->C\nB->C")
	r.press("X + - R H S undo Q")
	r.expect(t, "2 disks, move 0 of 3")
	r.press("Escape")
	r.expect(t, "5 disks, 1 move")
	if r.attempt().Assisted() {
		t.Error("the hidden game had help")
	}
	r.press("+")
	r.expect(t, "6 disks, 0 moves", "Undo brings it back")
}

func TestAnAnswerThatWaitedForASearchOutlastsADialog(t *testing.T) {
	for key, shown := range map[string]string{"H": "Disk 8 must first go", "S": "Move 0 of"} {
		r := newRig(t, game.Spec{Rules: "ring", Disks: "8"})
		r.press(key + " O")
		r.settle()
		if r.attempt().Assisted() {
			t.Errorf("%s: help was given behind the dialog", key)
		}
		r.press("Escape")
		r.expect(t, "", shown)
	}
}

func TestChooserOpensEachRuleSetSmallAndItsRuleStaysOnShow(t *testing.T) {
	r := newRig(t, game.Spec{Disks: "9"})
	for _, rules := range slices.Backward(game.AllRules()) {
		r.press("P")
		r.settle()
		r.wait(time.Second)
		if rules.Variant() == game.Classic {
			r.tap(t, strconv.Itoa(rules.Pegs()))
		} else {
			r.tap(t, r.kit.Words().Rules(rules))
		}
		r.settle()
		if r.view.Puzzle.Rules != rules || r.view.Minimum.Int64() >= 20 {
			t.Fatalf("%v opens as %v, with %v moves", rules, r.view.Puzzle, r.view.Minimum)
		}
		first := rules.Moves(r.view.Position)[0]
		r.press(first.From.String() + " " + first.To.String())
		if rules.Variant() != game.Classic {
			r.expect(t, "", "1 move", r.kit.Say("rule."+rules.MessageID()))
		}
	}
	r.press("R")
	r.wait(time.Second)
	if len(r.time.Timers) != 0 {
		t.Error("the pictures move on after the chooser has closed")
	}
}

func TestEditorTurnsMagnetsAndRefusesAStartWithNoWay(t *testing.T) {
	r := newRig(t, game.Spec{Rules: "magnetic", Disks: "3"})
	edit := func(names string) {
		r.run("editor")
		for name := range strings.FieldsSeq(names) {
			r.kit.Canvas.Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyName(name)})
		}
		r.tap(t, "Play")
	}
	edit("Down Left Down Right")
	if r.kit.Dialog() == nil || r.view.Puzzle.Start.String() != "3a,2a,1a/_/_" {
		t.Fatalf("%v was taken", r.view.Puzzle.Start)
	}
	r.press("Escape")
	edit("Down Left Space Down Right")
	if got := r.view.Position.String(); got != "3a/2a/1b" {
		t.Error(got)
	}
}
