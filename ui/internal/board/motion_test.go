package board

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"pgregory.net/rapid"

	"hanoi/game"
	"hanoi/internal/play"
	"hanoi/ui/internal/look"
)

func drawPuzzle(t *rapid.T) game.Puzzle {
	rules := rapid.SampledFrom(game.AllRules()).Draw(t, "rules")
	puzzle, _ := rules.Standard(rapid.IntRange(rules.MinDisks(), rules.MaxDisks()).Draw(t, "disks"))
	return puzzle
}

func drawBounds(t *rapid.T) look.Box {
	return look.Box{W: rapid.Float32Range(420, 3800).Draw(t, "w"), H: rapid.Float32Range(380, 2000).Draw(t, "h")}
}

func TestAFlyingDiskNeverPassesThroughAPeg(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		puzzle, bounds := drawPuzzle(t), drawBounds(t)
		scene := &play.Scene{Puzzle: puzzle}
		g := newFlat(bounds, scene, 0)
		peg := rapid.Map(rapid.IntRange(0, g.pegs-1), func(i int) game.Peg { return game.Peg(i) })
		disks := puzzle.Rules.Set(puzzle.Disks())
		f := flight{
			disk: rapid.SampledFrom(disks).Draw(t, "disk"), from: peg.Draw(t, "from"), to: peg.Draw(t, "to"),
			lift: rapid.Float32Range(0, 1).Draw(t, "lift"), shaking: rapid.Bool().Draw(t, "shaking"), lasts: time.Second,
		}
		if rapid.Bool().Draw(t, "dragged") {
			f.lift, f.released = 1, &fyne.Position{X: rapid.Float32Range(-50, 4000).Draw(t, "x")}
		}
		var box look.Box
		for ms := 0; ms <= 1000; ms += 10 {
			box = g.airborne(f.pose(time.Time{}.Add(time.Duration(ms)*time.Millisecond), 0))
			x := box.Centre().X
			threaded := abs(x-g.x(f.from)) < 0.01 || abs(x-g.x(f.to)) < 0.01
			if box.Bottom() > g.tip && !threaded || box.Y < Headroom(bounds) {
				t.Fatalf("at %d ms the disk is at %+v; the pegs reach %v", ms, box, g.tip)
			}
		}
		if want := g.resting(f.disk, f.to, 0); abs(box.Y-want.Y) > 0.01 || abs(box.X-want.X) > 0.01 {
			t.Fatalf("the flight ends at %+v, want %+v", box, want)
		}
		if top := g.levelY(float32(len(disks) - 1)); top-g.thickness/2 < g.tip {
			t.Fatalf("a full tower reaches %v, above its peg at %v", top, g.tip)
		}
	})
}

func TestAMagnetTurnsOverInFlightAndBackWhenPushed(t *testing.T) {
	disk := game.NewDisk(1, game.ColourA)
	for _, c := range []struct {
		flight      flight
		middle, end game.Colour
	}{
		{flight{disk: disk, to: 2}, game.ColourB, game.ColourB},
		{flight{disk: disk, lift: 1, shaking: true, pushedBy: play.Some(2)}, game.ColourB, game.ColourA},
		{flight{disk: disk, lift: 1, shaking: true}, game.ColourA, game.ColourA},
	} {
		for at, want := range map[float32]game.Colour{0: game.ColourA, 0.55: c.middle, 1: c.end} {
			if got, _ := turned(disk, c.flight.poseAt(at, 0).turn); got.Colour() != want {
				t.Errorf("%+v shows %v at %v", c.flight, got, at)
			}
		}
	}
}
