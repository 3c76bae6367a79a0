package ui

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"hanoi/game"
)

func flagsFor(rules game.Rules, disks int) game.Spec {
	return game.Spec{Rules: string(rules.Variant()), Pegs: strconv.Itoa(rules.Pegs()), Disks: strconv.Itoa(disks)}
}

func TestHintsSolveEveryRuleSetWithoutWaste(t *testing.T) {
	for _, rules := range game.AllRules() {
		r := newRig(t, flagsFor(rules, 3))
		r.settle()
		for r.press("M"); !r.attempt().Solved(); {
			r.press("H")
			if strings.Contains(r.text(), "⟦") || r.hint.presses != 1 {
				t.Fatalf("%v: %s", rules, r.text())
			}
			r.press(r.hint.Move.From.String() + " " + r.hint.Move.To.String())
		}
		r.expect(t, "3 disks, solved in "+r.solving.minimum.String()+" moves", "0 wasted", "Score1000")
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
	r.now = r.now.Add(quietSearch)
	r.ring()
	r.expect(t, "", "Working out the shortest ways")
	r.settle()
	if r.hint.presses != 1 {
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
	r.Clipboard.SetContent(other.Code() + "7")
	r.action("paste")()
	r.settle()
	r.expect(t, "4 disks, 1 move", "is not a puzzle code")
	r.Clipboard.SetContent(strings.ToLower(other.Code()))
	r.action("paste")()
	r.expect(t, "2 disks, 0 moves", "Twin towers")
	r.press("undo")
	r.expect(t, "4 disks, 1 move")
}

func TestEditorKeepsEveryPositionLegal(t *testing.T) {
	for _, rules := range game.AllRules() {
		r := newRig(t, flagsFor(rules, 4))
		p := r.newPlacer(rules, r.puzzle().Start)
		for name := range strings.FieldsSeq("Down Down Right Down Right Up Up Right Down Down Down Left Left Up Left") {
			before := p.position
			p.key(fyne.KeyName(name))
			sideways := name == "Left" || name == "Right"
			if rules.Check(p.position) != nil || p.field.Text != p.position.String() || sideways == (p.position == before) {
				t.Fatalf("%v: %s turns %v into %v", rules, name, before, p.position)
			}
		}
	}
}
