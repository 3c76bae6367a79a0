package board

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"pgregory.net/rapid"

	"hanoi/game"
	"hanoi/internal/play"
	"hanoi/ui/internal/look"
)

func anyTable(t *rapid.T, c camera) (table, game.Puzzle) {
	rules := rapid.SampledFrom(game.AllRules()).Draw(t, "rules")
	puzzle, _ := rules.Standard(rapid.IntRange(rules.MinDisks(), rules.MaxDisks()).Draw(t, "disks"))
	for range rapid.IntRange(0, 60).Draw(t, "moves") {
		puzzle.Start, _ = rules.Apply(puzzle.Start, rapid.SampledFrom(rules.Moves(puzzle.Start)).Draw(t, "move"))
	}
	bounds := look.Box{W: rapid.Float32Range(430, 3800).Draw(t, "width"), H: rapid.Float32Range(400, 2000).Draw(t, "height")}
	return newTable(bounds, &play.Scene{Puzzle: puzzle}, 0, c), puzzle
}

func anyCamera(t *rapid.T) camera {
	return camera{}.moved(rapid.Float32Range(-720, 720).Draw(t, "turn"), rapid.Float32Range(-90, 90).Draw(t, "tilt"), rapid.Float32Range(-9, 0).Draw(t, "zoom"))
}

// seen marches a ray from the eye through the solid pegs and disks, and returns
// the first that it meets. It knows nothing of outlines or painting order.
func seen(g table, position game.Position, p fyne.Position) play.MaybePeg {
	across, down := (p.X-g.centre.X)/g.scale, (p.Y-g.centre.Y)/g.scale
	for height := g.tip; height >= 0; height -= 0.002 {
		depth := (down + height*g.rise) / g.squash
		at := spot{across*g.turnCos + depth*g.turnSin, depth*g.turnCos - across*g.turnSin}
		for peg, seat := range g.seats {
			distance, level := hypot(at.x-seat.x, at.y-seat.y), int(height/g.thickness)
			if distance < rodRadius && height <= g.tips[peg] || distance < 1 && level < position.Height(game.Peg(peg)) && distance < g.diskRadius(position.Stack(game.Peg(peg))[level]) {
				return play.Some(game.Peg(peg))
			}
		}
	}
	return play.MaybePeg{}
}

// Picking goes by the painting order, so this checks both.
func TestAClickPicksWhatTheEyeSees(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, puzzle := anyTable(t, anyCamera(t))
		for range 30 {
			p := g.project(rapid.SampledFrom(g.seats).Draw(t, "near"), rapid.Float32Range(0, g.tip).Draw(t, "up"))
			p.X += rapid.Float32Range(-1, 1).Draw(t, "aside") * g.scale
			want, clear := seen(g, puzzle.Start, p), true
			for _, d := range [][2]float32{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} { // The march is too coarse for edges.
				clear = clear && seen(g, puzzle.Start, p.AddXY(d[0]*g.scale/50, d[1]*g.scale/50)) == want
			}
			if got := g.pegAt(p, puzzle.Start); want.Set && clear && got != want {
				t.Fatalf("picked %v at %v, but the eye sees %v", got, p, want)
			}
		}
	})
}

func TestEverythingStandsApartOnTheTableAndInView(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, _ := anyTable(t, anyCamera(t))
		for i, s := range g.seats {
			for _, other := range g.seats[:i] {
				if hypot(s.x-other.x, s.y-other.y) < 2*padRadius {
					t.Fatalf("%v and %v overlap", s, other)
				}
			}
			if !g.bounds.Holds(g.project(s, g.hover+g.thickness)) || !g.bounds.Holds(g.project(onCircle(g.radius(), rapid.Float32Range(0, 360).Draw(t, "edge")), -rimHeight)) {
				t.Fatalf("peg %d or the rim is out of view", i)
			}
		}
	})
}

func TestTheOpeningAngleHidesNoPeg(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, puzzle := anyTable(t, camera{})
		for peg, seat := range g.seats {
			for height := float32(0.05); height < g.tips[peg]; height += 0.1 {
				for tower := range game.Peg(len(g.seats)) {
					if got := seen(g, puzzle.Rules.Tower(puzzle.Disks(), tower), g.project(seat, height)); !got.Is(game.Peg(peg)) {
						t.Fatalf("a tower on %v hides peg %d at height %v", tower, peg, height)
					}
				}
			}
		}
	})
}

func TestADiskInFlightClearsThePegs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, puzzle := anyTable(t, camera{})
		m := rapid.SampledFrom(puzzle.Rules.Moves(puzzle.Start)).Draw(t, "flight")
		f := flight{from: m.From, to: m.To, fromLevel: puzzle.Start.Height(m.From) - 1, lasts: time.Second}
		for ms := range 1001 {
			p := f.pose(f.began.Add(time.Duration(ms)*time.Millisecond), puzzle.Start.Height(m.To))
			at, height := g.aloft(p)
			if on := p.threaded(); on.Set && hypot(at.x-g.seats[on.Peg].x, at.y-g.seats[on.Peg].y) > 1e-4 || !on.Set && height <= g.tip {
				t.Fatalf("after %d ms the disk is at %v, %v high", ms, at, height)
			}
		}
	})
}

func TestShapesArePaintedOnceWithinABound(t *testing.T) {
	var cache shapes
	steady := shape{radius: 30, height: 9, squash: 0.4, detail: 3}
	first := cache.picture(steady)
	for i := range 200 {
		cache.picture(shape{form: formShadow, radius: 200 + float32(i)/4, squash: 0.5, detail: 9})
		if cache.picture(steady) != first || cache.bytes > keptBytes {
			t.Fatalf("%d bytes, or the shape in use was painted again", cache.bytes)
		}
	}
	if len(cache.kept) > 200 {
		t.Error("nothing was forgotten")
	}
}

func TestNothingFlashesInTheFastestPlayback(t *testing.T) {
	rules := game.AllRules()[0]
	var b blur
	now, last := time.Unix(1, 0), float32(1)
	for frame := range 600 {
		b.expose(rules.Tower(5, game.Peg(frame/10%2)), now) // Three flashes a second, were it drawn as it is.
		now = now.Add(time.Second / 60)
		if shown := b.shown(3)[0]; frame%10 == 9 {
			alpha := shown[slices.IndexFunc(shown, func(p placed) bool { return p.disk.Size() == 5 })].alpha
			if frame > 60 && abs(alpha-last) > 0.25 {
				t.Fatalf("frame %d: the disk went from %v to %v", frame, last, alpha)
			}
			last = alpha
		}
	}
}
