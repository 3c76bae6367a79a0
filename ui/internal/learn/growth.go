package learn

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/game/solve"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// The chart stops where every count is proved and the searches still take no time.
const chartedDisks = 8

// curve is a rule set's minimums from one size on.
type curve struct {
	rules game.Rules
	moves []float64
}

func (c curve) last() float64 { return c.moves[len(c.moves)-1] }

// curves returns every rule set of disks, the one that ends highest first.
func curves(ctx context.Context) []curve {
	var all []curve
	for _, rules := range slices.DeleteFunc(game.AllRules(), game.Rules.Balls) { // London ends at six balls.
		c := curve{rules: rules}
		for disks := 1; rules.Pieces(disks) <= chartedDisks; disks++ {
			puzzle, _ := rules.Standard(disks)
			plan, err := solve.Shortest(ctx, puzzle, nil)
			if err != nil {
				return nil
			}
			c.moves = append(c.moves, float64(plan.Len().Int64()))
		}
		all = append(all, c)
	}
	slices.SortStableFunc(all, func(a, b curve) int { return cmp.Compare(b.last(), a.last()) })
	return all
}

// growthChart names each line at its end, so that no colour need be matched.
func growthChart(h *screen, current func() game.Rules) fyne.CanvasObject {
	var all []curve
	h.Loop.Background(func(ctx context.Context) func() {
		found := curves(ctx)
		return func() { all = found }
	})
	return control.NewBlock(control.Tall(16.5*h.Look.Plain(11.5, look.Colour{}).Leading()), func(s *look.DrawList, b look.Box) {
		l, font := h.Look, h.Look.Plain(11.5, h.Look.Muted)
		plot := look.Box{X: font.Width(h.Number(10_000)) + 8, Y: 10, H: b.H - 10 - 2*font.Leading()}
		plot.W = b.W - plot.X - 6.9*font.Leading()
		at := func(disks int, moves float64) fyne.Position {
			return fyne.NewPos(plot.X+plot.W*float32(disks-1)/(chartedDisks-1), plot.Bottom()-plot.H*float32(math.Log10(moves)/4))
		}
		for moves := 1; moves <= 10_000; moves *= 10 {
			y := at(1, float64(moves)).Y
			s.Rect(look.Box{X: plot.X, Y: y, W: plot.W, H: 1}, 0, l.Line)
			s.Text(look.Box{Y: y, W: plot.X - 4}, h.Number(moves), font.Trailing())
		}
		for disks := 1; disks <= chartedDisks; disks++ {
			s.Text(look.Box{X: at(disks, 1).X, Y: plot.Bottom(), H: font.Leading()}, strconv.Itoa(disks), font.Centred())
		}
		s.Text(look.Box{X: plot.X, Y: b.H - font.Leading(), W: plot.W, H: font.Leading()}, h.Say("button.disks"), font.Centred())
		free := float32(0)
		for i, c := range all {
			var points []fyne.Position
			for n, moves := range c.moves {
				points = append(points, at(c.rules.Pieces(n+1), moves))
			}
			name, width, colour := font, float32(1.8), look.Mix(look.Spectrum(i+1), l.Text, 0.15)
			if c.rules == current() {
				name, width, colour = l.Bold(11.5, l.Text), 3.5, l.Text
			}
			end := points[len(points)-1]
			label := fyne.NewPos(plot.Right()+14, max(end.Y, free))
			s.Path(points, width, colour)
			s.Dot(end, 3, colour)
			s.Dotted([]fyne.Position{end, label}, 0.9, colour)
			s.Label(look.Box{X: label.X + 3, Y: label.Y, W: b.W - label.X - 3}, h.Words().Rules(c.rules), name)
			free = label.Y + font.Leading()*0.85
		}
	})
}
