package learn

import (
	"context"
	"math"
	"math/big"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"hanoi/internal/controller"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// fewMoves is the most proved moves that are analysed at once, so that play shows no wait.
const fewMoves = 256

type review struct {
	*screen
	analysis
	shown   int
	working bool   // a copy of the analysis is catching up in the background
	cancel  func() // stops that
	start   lookup
	chart   *control.Pad
}

// reviewTab charts a game against the perfect line.
func reviewTab(h *screen) Tab {
	r := &review{screen: h}
	r.chart = h.Pad(func(width float32) float32 { return min(width*0.56, 260) }, r.drawChart)
	r.chart.OnPress, r.chart.OnDrag = r.point, r.point
	retry := h.button("review.retry", look.IconUndo, func() { h.controller.Do(controller.Command{ID: controller.Retry, N: r.slips[0].index}) })
	details := control.When(func() bool { return len(r.moves) > 0 },
		r.chart, h.Paragraph(control.Fixed(h.Say("review.chart")), h.small),
		control.When(func() bool { return len(r.slips) > 0 && r.proved }, h.Paragraph(r.better, h.Plain), retry),
		h.heading("review.perDisk"), control.NewBlock(control.Tall(96), r.drawPerDisk),
	)
	return Tab{Root: control.Column(h.Paragraph(r.summary, h.Strong), details), Update: r.update, Leave: r.stop}
}

// stop forgets the analysis too, so that a hidden tab does not keep a solver's tables alive.
func (r *review) stop() {
	r.analysis = analysis{}
	r.start.stop()
	if r.working {
		r.cancel()
		r.working = false
	}
}

func (r *review) update(m Moment) {
	r.shown = m.Line.Shown
	if r.solver != m.Solver || r.from != m.Line.From {
		r.stop()
	}
	r.start.await(r.Loop, m.Solver, m.Line.From)
	switch fresh := r.rewind(m); {
	case len(fresh) == 0:
	case len(fresh) <= fewMoves && r.proved && r.ready(fresh):
		r.add(context.Background(), fresh)
	case !r.working:
		r.working = true
		next := r.analysis
		next.moves, next.slips = slices.Clip(next.moves), slices.Clip(next.slips)
		r.cancel = r.Loop.Background(func(ctx context.Context) func() {
			next.add(ctx, next.prepare(ctx, fresh))
			return func() { r.analysis, r.working = next, false } // The next update rewinds it, if the line has changed.
		})
	}
}

func (r *review) summary() string {
	switch {
	case r.first == nil || r.working && r.proved:
		return r.Say("review.waiting")
	case len(r.moves) == 0 && !r.working:
		return r.Say("review.empty")
	case !r.proved:
		return r.Say("review.unproved")
	case len(r.slips) == 0:
		return r.Say("review.clean")
	case r.slips[len(r.slips)-1].dead:
		return r.Count("review.slips", len(r.slips)) + " " + r.Say("status.deadEnd")
	default:
		return r.Count("review.slips", len(r.slips)) + " " + r.BigCount("review.cost", r.wasted(len(r.moves)))
	}
}

// better gives the reasons for the move that the first slip should have been.
func (r *review) better() string {
	if len(r.slips) == 0 || r.slipped == r.puzzle.Goal || !r.solver.Ready(r.slipped) {
		return ""
	}
	return r.Say("win.detour", "move", r.Number(r.slips[0].index+1)) + " " + r.Words().Better(r.solver.Plan(r.slipped).Reasons())
}

// scale maps moves, and distances less the first one, to the chart.
type scale struct {
	look.Box
	moves, low, high float64
}

func (c scale) at(moves, distance float64) fyne.Position {
	return fyne.NewPos(c.X+c.W*float32(moves/c.moves), c.Y+c.H*float32((c.high-distance)/(c.high-c.low)))
}

func (r *review) rise(n int) float64 { return rise(r.wasted(n), n) }

// scale shows the perfect line down to the goal, unless that would dwarf the game.
func (r *review) scale(b look.Box) scale {
	n := float64(len(r.moves))
	first, _ := r.first.Float64()
	perfect := min(first, max(4*n, 32))
	return scale{Box: look.Box{X: 12, Y: 26, W: b.W - 24, H: b.H - 50}, moves: max(n, perfect), low: -max(perfect, 1), high: r.peak()}
}

func (r *review) point(at fyne.Position) {
	c := r.scale(look.Bounds(r.chart.Size()))
	step := math.Round(float64((at.X-c.X)/c.W) * c.moves)
	r.controller.Do(controller.Command{ID: controller.ShowStep, N: int(max(min(step, float64(len(r.moves))), 0))})
}

func (r *review) drawChart(s *look.DrawList, b look.Box) {
	l, n := r.Look, len(r.moves)
	s.Framed(b, 10, l.Card, l.Line, 1)
	if n == 0 {
		return
	}
	c := r.scale(b)
	s.Rect(look.Box{X: c.X, Y: c.Bottom(), W: c.W, H: 1}, 0, l.Line)
	s.Dotted([]fyne.Position{c.at(0, 0), c.at(-c.low, c.low)}, 1.4, l.Muted)
	axis := look.Box{X: c.X, Y: c.Bottom() + 2, W: c.W, H: 20}
	s.Text(axis, "0", r.small())
	s.Counter(axis, r.Count("count.moves", int(c.moves)), r.small().Trailing())

	// Between slips the line is straight; in a long game only some are drawn.
	stride := len(r.slips)/150 + 1
	points := []fyne.Position{c.at(0, 0)}
	for i := 0; i < len(r.slips); i += stride {
		k := r.slips[i].index
		points = append(points, c.at(float64(k), r.rise(k)), c.at(float64(k+1), r.rise(k+1)))
	}
	s.Path(append(points, c.at(float64(n), r.rise(n))), 2.5, l.Accent)
	free := float32(-1)
	for i := 0; i < len(r.slips) && r.proved; i += stride {
		extra := new(big.Int).Sub(r.slips[i].total, r.wasted(r.slips[i].index))
		at, cost, font := points[2+2*(i/stride)], "+"+r.BigNumber(extra), l.Bold(look.Small, l.Refusal)
		if r.slips[i].dead {
			s.Icon(look.Around(at.AddXY(0, -15), 16, 16), look.IconRefusal, l.Refusal)
			break
		}
		s.Rect(look.Around(at, 7, 7), 1, l.Refusal)
		label := look.Around(at.AddXY(0, -14), min(font.Width(cost), c.W), 16)
		label.X = look.Clamp(label.X, 4, b.W-4-label.W)
		if label.X > free {
			s.Label(label, cost, font)
			free = label.Right() + 1
		}
	}
	shown := min(r.shown, n)
	s.Framed(look.Around(c.at(float64(shown), r.rise(shown)), 13, 13), 7, l.Card, l.Text, 3)
}

func (r *review) drawPerDisk(s *look.DrawList, b look.Box) {
	// Past ten sizes, only those that have moved get a bar.
	var sizes []int
	for size := 1; size <= r.puzzle.Disks(); size++ {
		if size <= 10 || r.perSize[size] > 0 {
			sizes = append(sizes, size)
		}
	}
	most, width := float32(max(slices.Max(r.perSize[:]), 1)), min(b.W/float32(len(sizes)), 56)
	font, text := r.small().Centred(), r.small().Leading()
	for i, size := range sizes {
		height := max((b.H-2*text)*float32(r.perSize[size])/most, 1)
		bar := look.Box{X: float32(i) * width, Y: b.H - text - height, W: width, H: height}
		s.Rect(bar.Inset(width*0.14, 0), 3, look.Spectrum(size))
		s.Counter(look.Box{X: bar.X, Y: bar.Y - text, W: width, H: text}, r.Number(r.perSize[size]), r.Look.Bold(look.Small, r.Look.Text).Centred())
		s.Label(look.Box{X: bar.X, Y: b.H - text, W: width, H: text}, strconv.Itoa(size), font)
	}
}
