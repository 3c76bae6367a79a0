package board

import (
	"bytes"
	"image"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"hanoi/game"
	"hanoi/internal/locale"
	"hanoi/internal/play"
	"hanoi/ui/internal/look"
)

func testBoard() *Board {
	words := locale.Load("en")
	return New(Options{
		Look: &look.Look{Palette: look.Dark()}, Words: func() *locale.Catalogue { return words },
		Now: func() time.Time { return time.Time{} }, Wake: func() {},
	})
}

// picture renders a position in one of the ways that the game shows it.
func picture(view string, puzzle game.Puzzle, p game.Position, size fyne.Size) *image.NRGBA {
	b, sheet := testBoard(), look.NewDrawList()
	var content fyne.CanvasObject = sheet.Container
	switch view {
	case "mini":
		sheet.Draw(func() {
			Mini{Box: look.Bounds(size), Look: b.options.Look, Rules: puzzle.Rules, Position: p}.Draw(sheet)
		})
	case "sample":
		sheet.Draw(func() {
			Mini{Box: look.Bounds(size), Look: b.options.Look, Rules: puzzle.Rules, Position: puzzle.Start, Move: puzzle.Rules.Moves(puzzle.Start)[0], Flown: 0.5}.DrawSample(sheet)
		})
	default:
		b.Present(play.Scene{Puzzle: puzzle, Position: p, Table: view == "table"}, 0)
		content = b
	}
	return capture(content, size)
}

// The drawing part of the conformance test in package game.
func TestConformanceOfDrawing(t *testing.T) {
	test.NewTempApp(t)
	for _, rules := range game.AllRules() {
		t.Run(rules.MessageID(), func(t *testing.T) {
			puzzle, _ := rules.Standard(3)
			m := rules.Moves(puzzle.Start)[0]
			moved, _ := rules.Apply(puzzle.Start, m)
			for view, size := range map[string]fyne.Size{"flat": {Width: 420, Height: 300}, "table": {Width: 420, Height: 300}, "mini": {Width: 150, Height: 60}} {
				if bytes.Equal(picture(view, puzzle, puzzle.Start, size).Pix, picture(view, puzzle, moved, size).Pix) {
					t.Errorf("%s: %v and %v look alike", view, puzzle.Start, moved)
				}
			}
			checkRoutesShow(t, puzzle)

			b := testBoard()
			b.Present(play.Scene{Puzzle: puzzle, Position: puzzle.Start}, 0)
			for _, p := range []game.Position{moved, puzzle.Start} {
				b.Present(play.Scene{Puzzle: puzzle, Position: p}, time.Second)
				if b.flight == nil || b.flight.from != m.From || b.flight.to != m.To {
					t.Errorf("%v flies as %+v", m, b.flight)
				}
				m = m.Reversed()
			}
		})
	}
}

func checkRoutesShow(t *testing.T, puzzle game.Puzzle) {
	rules, drawn := puzzle.Rules, map[game.Move]bool{}
	for _, m := range links(rules) {
		drawn[m], drawn[m.Reversed()] = true, rules.Connects(m.Reversed())
	}
	for _, m := range rules.Routes() {
		if drawn[m] == rules.EveryRoute() {
			t.Errorf("the route %v: drawn %v", m, drawn[m])
		}
	}
	classic, _ := game.NewRules(game.Classic, rules.Pegs())
	free, size := game.Puzzle{Rules: classic, Start: puzzle.Start, Goal: puzzle.Goal}, fyne.NewSize(150, 90)
	if !rules.EveryRoute() && bytes.Equal(picture("sample", puzzle, puzzle.Start, size).Pix, picture("sample", free, puzzle.Start, size).Pix) {
		t.Error("the sample shows no routes")
	}
}
