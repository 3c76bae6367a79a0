package ui

import (
	"testing"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/internal/controller"
	"hanoi/ui/internal/control"
)

// answer types into one of the panel's fields, counted from 0.
func (r *rig) answer(field int, text string) {
	var fields []*control.Field
	visit(r.panel.Root, fyne.Position{}, func(o fyne.CanvasObject, _ fyne.Position) {
		if f, ok := o.(*control.Field); ok {
			fields = append(fields, f)
		}
	})
	r.kit.Canvas.Focus(fields[field])
	r.typeText(text)
}

func TestPatternTakesSumsAndRules(t *testing.T) {
	r := newRig(t, game.Spec{Disks: "2"})
	r.press("A C C B A C B C")
	r.openTab("pattern")
	r.settle()
	r.expect(t, "", "4 · can be beaten")
	r.answer(1, "2^10-1")
	r.answer(2, "9^9^9")
	r.answer(3, "n")
	r.expect(t, "", "That makes 1,023. Right!", "too large", "your rule gives 2")
}

func TestRevealAsksBeforeItEndsALesson(t *testing.T) {
	r := newRig(t, game.Spec{Disks: "5"})
	r.press("M")
	r.run(controller.SwitchLesson)
	r.openTab("pattern")
	r.tap(t, "Reveal")
	r.tap(t, "Cancel")
	if !r.view.Lesson {
		t.Fatal("Cancel ends the lesson")
	}
	r.tap(t, "Reveal")
	r.tap(t, "Reveal")
	r.expect(t, "", "Minimum 31", "2ⁿ – 1")
}

func TestALockedSheetSaysWhyThereIsNoReveal(t *testing.T) {
	r := newRig(t, game.Spec{})
	r.takeSheet(t, lessonSheet().Code(), "Ann")
	r.press("Escape")
	r.openTab("pattern")
	r.expect(t, "", "keeps the answer hidden")
}

func TestPatternCountsTwinTowersInDisks(t *testing.T) {
	r := newRig(t, game.Spec{Rules: "twins", Disks: "1"})
	r.openTab("pattern")
	r.settle()
	r.expect(t, "2 disks, 0 moves", "6", "8")
}
