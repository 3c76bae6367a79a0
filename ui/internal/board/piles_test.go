package board

import (
	"testing"

	"fyne.io/fyne/v2"
	"pgregory.net/rapid"

	"hanoi/game"
	"hanoi/internal/play"
)

func TestAPressFindsItsDiskInEitherView(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		puzzle, _ := game.AllRules()[0].Standard(rapid.IntRange(1, game.MaxDisks).Draw(t, "disks"))
		bounds, scene := drawBounds(t), &play.Scene{Puzzle: puzzle}
		level := rapid.IntRange(0, puzzle.Disks()-1).Draw(t, "level")
		want := puzzle.Disks() - level
		f := newFlat(bounds, scene, 0)
		if got := f.pileAt(fyne.NewPos(f.x(0), f.levelY(float32(level))), puzzle.Start, 0); got != want {
			t.Fatalf("flat: %d disks, want %d", got, want)
		}
		g := newTable(bounds, scene, 0, camera{})
		front := g.project(g.seats[0], (float32(level)+0.5)*g.thickness).AddXY(0, g.diskRadius(puzzle.Start.Stack(0)[level])*g.scale*g.squash)
		if got := g.pileAt(front, puzzle.Start, 0); got != want {
			t.Fatalf("table: %d disks, want %d", got, want)
		}
	})
}

func TestALiftedPileStaysOnTheBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		puzzle, _ := game.AllRules()[0].Standard(rapid.IntRange(2, game.MaxDisks).Draw(t, "disks"))
		g := newFlat(drawBounds(t), &play.Scene{Puzzle: puzzle, Bare: rapid.Bool().Draw(t, "bare")}, 0)
		pile := topOf(puzzle.Start, 0, rapid.IntRange(2, puzzle.Disks()).Draw(t, "pile"))
		p := pose{disk: pile[0], riders: pile[1:], level: puzzle.Disks() - len(pile), lift: rapid.Float32Range(0, 1).Draw(t, "lift")}
		if top := g.airborne(p).Bottom() - float32(len(pile))*g.carrying(p).thickness; top < 0 {
			t.Fatalf("the pile reaches %v", top)
		}
	})
}
