package board

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"hanoi/game"
	"hanoi/internal/locale"
	"hanoi/internal/play"
	"hanoi/ui/internal/look"
)

func TestGoalSignKeepsToItsRoom(t *testing.T) {
	test.NewTempApp(t)
	rules, _ := game.NewRules(game.Classic, 3)
	puzzle, _ := rules.Standard(3)
	goal, _ := puzzle.Goal.Tower()
	f := frame{Scene: &play.Scene{Puzzle: puzzle}, look: testBoard().options.Look, words: locale.Load("ru")}
	for room, want := range map[float32]string{70: "C", 300: "C · цель"} {
		sheet, got := look.NewDrawList(), ""
		sheet.Draw(func() { drawName(sheet, f, goal, fyne.NewPos(200, 20), room, 1) })
		for _, object := range sheet.Container.Objects {
			if text, ok := object.(*canvas.Text); ok {
				got += text.Text
			}
		}
		if got != want {
			t.Errorf("in a room of %v the sign reads %q, want %q", room, got, want)
		}
	}
}

func TestNarrowMagnetShowsOnlyItsNumber(t *testing.T) {
	test.NewTempApp(t)
	rules, _ := game.NewRules(game.Magnetic, 3)
	for width, want := range map[float32]string{30: "1", 90: "1a"} {
		if got := diskLabel(rules, game.NewDisk(1, game.ColourA), look.Box{W: width, H: 20}, look.Font{Size: 13, Bold: true}); got != want {
			t.Errorf("a magnet %v wide reads %q, want %q", width, got, want)
		}
	}
}
