package classroom

import (
	"slices"

	"fyne.io/fyne/v2"

	"hanoi/internal/class"
	"hanoi/ui/internal/board"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

const (
	chartHeight = 132
	// mostBars is how many different counts a chart shows; the last bar takes all larger ones.
	mostBars = 12
	// mostCharts bounds the page where loose games have brought many puzzles.
	mostCharts = 100
)

// charts returns a row for each task: its picture, the class's move counts, and where most first went wrong.
func (c *Collector) charts() []fyne.CanvasObject {
	var rows []fyne.CanvasObject
	part := func(draw func(*look.DrawList, look.Box)) fyne.CanvasObject {
		return control.NewBlock(control.Tall(chartHeight), func(s *look.DrawList, b look.Box) {
			s.Rect(b, 10, look.Fade(c.Look.Control, 0.6))
			draw(s, b)
		})
	}
	for i, task := range c.shown.Tasks[:min(len(c.shown.Tasks), mostCharts)] {
		rows = append(rows, control.Grid(3,
			part(func(s *look.DrawList, b look.Box) {
				c.drawTask(s, look.Box{W: b.W, H: b.H - 26}, i, task.Puzzle)
				s.Label(b.Inset(10, 6).Foot(22), c.Words().Minimum(task.Minimum, task.Proved), c.Muted())
			}),
			part(func(s *look.DrawList, b look.Box) { c.drawCounts(s, b.Inset(8, 4), task) }),
			part(func(s *look.DrawList, b look.Box) { c.drawSlip(s, b.Inset(8, 5), task) }),
		))
	}
	return rows
}

func (c *Collector) drawCounts(s *look.DrawList, b look.Box, task class.Task) {
	const line = 18
	if len(task.Counts) == 0 {
		s.Label(b, c.Say("class.unsolved"), c.Small().Centred())
		return
	}
	s.Label(look.Box{X: b.X, Y: b.Y, W: b.W, H: line}, c.Say("class.counts"), c.Small())
	bars := slices.Clone(task.Counts[:min(len(task.Counts), mostBars)])
	for _, more := range task.Counts[len(bars):] {
		bars[len(bars)-1].Pupils += more.Pupils
	}
	most := slices.MaxFunc(bars, func(a, b class.Count) int { return a.Pupils - b.Pupils }).Pupils
	width := min(b.W/float32(len(bars)), 48)
	for i, count := range bars {
		label := look.Box{X: b.X + float32(i)*width, Y: b.Bottom() - line, W: width - 2, H: line}
		bar := look.Box{X: label.X + 1, W: label.W - 2, H: max((b.H-3*line)*float32(count.Pupils)/float32(most), 2)}
		bar.Y = label.Y - bar.H
		s.Rect(bar, 3, c.Look.Accent)
		moves := c.BigNumber(count.Moves)
		if i == mostBars-1 && len(task.Counts) > mostBars {
			moves += "+"
		}
		s.Label(label, moves, c.Look.Bold(look.Small, c.Look.Text).Centred())
		label.Y = bar.Y - line
		s.Label(label, c.Number(count.Pupils), c.Small().Centred())
	}
}

func (c *Collector) drawSlip(s *look.DrawList, b look.Box, task class.Task) {
	slip := task.Slip
	if slip.Pupils == 0 {
		s.Label(b, c.Say("review.clean"), c.Small().Centred())
		return
	}
	s.Label(look.Box{X: b.X, Y: b.Y, W: b.W, H: 18}, c.Count("class.slip", slip.Pupils), c.Small())
	picture := look.Box{X: b.X, Y: b.Y + 20, W: b.W, H: b.H - 40}
	s.Rect(picture, 7, c.Look.Board)
	board.Mini{Box: picture.Inset(8, 4), Look: c.Look, Rules: task.Puzzle.Rules, Position: slip.Position, Named: true}.Draw(s)
	played, better := slip.Played, slip.Better
	s.Label(look.Box{X: b.X, Y: picture.Bottom() + 2, W: b.W, H: 18},
		c.Say("class.instead", "from", played.From.String(), "to", played.To.String(), "betterFrom", better.From.String(), "betterTo", better.To.String()), c.Look.Plain(look.Small, c.Look.Text))
}
