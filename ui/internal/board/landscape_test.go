package board

import (
	"bytes"
	"image"
	"maps"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/software"
	"fyne.io/fyne/v2/test"

	"hanoi/game"
	"hanoi/internal/journey"
	"hanoi/internal/play"
	"hanoi/ui/internal/look"
)

func capture(content fyne.CanvasObject, size fyne.Size) *image.NRGBA {
	canvas := software.NewCanvas()
	canvas.SetPadded(false)
	canvas.SetContent(content)
	canvas.Resize(size)
	return canvas.Capture().(*image.NRGBA)
}

const testHorizon = 240

func landscapePicture(p look.Palette, landscape int) *image.NRGBA {
	sheet, size := look.NewDrawList(), fyne.NewSize(580, 290)
	sheet.Draw(func() { DrawLandscape(sheet, look.Bounds(size), &look.Look{Palette: p}, landscape, testHorizon) })
	return capture(sheet.Container, size)
}

// coloursOf returns the colours that fill more than a star's area in some rows, clear of the corners.
func coloursOf(picture *image.NRGBA, top, bottom int) []look.Colour {
	var colours []look.Colour
	counts := map[look.Colour]int{}
	for y := top; y < bottom; y++ {
		for x := backdropCorner; x < picture.Rect.Dx()-backdropCorner; x++ {
			c := picture.NRGBAAt(x, y)
			if counts[c]++; counts[c] == 30 {
				colours = append(colours, c)
			}
		}
	}
	return colours
}

func TestLandscapesKeepTextAndDisksClear(t *testing.T) {
	test.NewTempApp(t)
	for theme, p := range map[string]look.Palette{"light": look.Light(), "dark": look.Dark()} {
		seen := map[string]bool{string(landscapePicture(p, 0).Pix): true}
		for i, v := range landscapes() {
			picture := landscapePicture(p, i+1)
			if seen[string(picture.Pix)] {
				t.Errorf("%s %s looks like another", theme, v.name)
			}
			seen[string(picture.Pix)] = true
			captions := int(Headroom(look.Box{}))
			for _, ground := range append(coloursOf(picture, 1, captions), coloursOf(picture, testHorizon+1, picture.Rect.Dy()-1)...) {
				for _, text := range []look.Colour{p.Text, p.Muted, p.Accent, p.Refusal, p.Gold} {
					if ratio := look.Contrast(text, ground); ratio < 4.5 {
						t.Errorf("%s %s: the text %v on %v is %.2f:1", theme, v.name, text, ground, ratio)
					}
				}
			}
			for _, ground := range coloursOf(picture, 1, testHorizon) {
				if int(ground.G) > int(max(ground.R, ground.B))+2 {
					t.Errorf("%s %s: %v is green, which means picked", theme, v.name, ground)
				}
				if ratio := look.Contrast(p.Muted, ground); ratio < 2.5 {
					t.Errorf("%s %s: the goal's outline on %v is %.2f:1", theme, v.name, ground, ratio)
				}
				for size := 1; size <= 8; size++ {
					disk := look.Spectrum(size)
					if ratio := max(look.Contrast(disk, ground), look.Contrast(rimColour(disk), ground)); ratio < 1.6 {
						t.Errorf("%s %s: disk %d on %v is %.2f:1", theme, v.name, size, ground, ratio)
					}
				}
			}
		}
	}
}

func TestHighContrastHasNoLandscape(t *testing.T) {
	test.NewTempApp(t)
	if !bytes.Equal(landscapePicture(look.HighContrast(), 0).Pix, landscapePicture(look.HighContrast(), 3).Pix) {
		t.Error("a landscape shows")
	}
}

func TestTheGoalIsInAStripOrOutlinedUntilItsDisksAreThere(t *testing.T) {
	for _, level := range journey.Levels() {
		puzzle := level.Puzzle
		for _, p := range []game.Position{puzzle.Start, puzzle.Goal} {
			b := testBoard()
			b.Present(play.Scene{Puzzle: puzzle, Position: p}, 0)
			b.Resize(fyne.NewSize(732, 380)) // The board of the smallest roomy window.
			b.Cover(150)
			f, g := b.frame(), b.flat()
			if _, tower := puzzle.Goal.Tower(); f.strip.H == 0 && !tower || f.strip.H > 0 && (f.strip.Y < g.field.Bottom() || f.strip.Bottom() > g.bounds.H) {
				t.Errorf("%s: the strip is %v, below %v", level.ID(), f.strip, g.field)
			}
			if picture := goalPicture(f, 1); f.strip.H > 0 && picture.thickness() < thinnestNumbered {
				t.Errorf("%s: the goal's disks are too thin for their numbers", level.ID())
			}
			for peg := range game.Peg(puzzle.Rules.Pegs()) {
				stack, open := p.Stack(peg), maps.Collect(f.vacancies(peg))
				for place, d := range puzzle.Goal.Stack(peg) {
					if filled := place < len(stack) && stack[place] == d; (filled || f.strip.H > 0) == (open[place] == d) {
						t.Errorf("%s, %v: disk %v on %v has the outline %v", level.ID(), p, d, peg, open[place])
					}
				}
			}
		}
	}
}

func TestWithReducedMotionACelebrationIsStill(t *testing.T) {
	test.NewTempApp(t)
	puzzle, _ := game.AllRules()[0].Standard(3)
	b, size, now := testBoard(), fyne.NewSize(420, 300), time.Time{}
	b.options.Look.Still, b.options.Now = true, func() time.Time { return now }
	b.Present(play.Scene{Puzzle: puzzle, Position: puzzle.Goal}, 0)
	last := capture(b, size)
	for _, grand := range []bool{false, true} {
		b.Celebrate(grand)
		first := capture(b, size)
		now = now.Add(time.Minute)
		if b.Tick() || !bytes.Equal(first.Pix, capture(b, size).Pix) {
			t.Errorf("grand %v: it moves", grand)
		}
		if bytes.Equal(first.Pix, last.Pix) {
			t.Errorf("grand %v: nothing more shows", grand)
		}
		last = first
	}
	b.Present(play.Scene{Puzzle: puzzle, Position: puzzle.Start}, 0)
	if b.confetti != nil {
		t.Error("it outlasts the position")
	}
}
