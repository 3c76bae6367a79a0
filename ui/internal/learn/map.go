package learn

import (
	"math"
	"math/big"
	"slices"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/internal/controller"
	"hanoi/ui/internal/board"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// longestWalk is how many of the last moves the map draws.
const longestWalk = 250

type positionMap struct {
	*screen
	atlas
	puzzle         game.Puzzle
	here, pointed  int
	walked, onward []int // nodes, from here backwards and forwards
	pad            *control.Pad
}

// mapTab shows the positions as a Sierpinski triangle.
func mapTab(h *screen) Tab {
	m := &positionMap{screen: h, pointed: -1}
	m.pad = h.Pad(func(width float32) float32 { return (width-28)*0.866 + 28 }, m.draw)
	m.pad.OnHover = func(at *fyne.Position) { m.pointAt(m.nearest(at)) }
	m.pad.OnPress = func(at fyne.Position) {
		m.pointAt(m.nearest(&at))
		m.key(fyne.KeyReturn)
	}
	m.pad.OnKey = m.key
	return Tab{
		Root: h.onlyFor(h.applies, "map.elsewhere",
			m.pad, control.NewBlock(func(float32) float32 { return 2 * h.small().Leading() }, m.drawKey), h.Paragraph(m.summary, h.small)),
		Update: m.update,
	}
}

func (m *positionMap) update(now Moment) {
	m.puzzle = now.Puzzle
	if !m.applies() {
		return
	}
	rules, levels := m.puzzle.Rules, 5
	if rules.OneWay() {
		levels = 3 // Each move needs room for its arrow.
	}
	m.follow(rules, now.Position, levels)
	m.here = m.node(now.Position)
	if m.pointed >= len(m.points) {
		m.pointed = -1
	}
	m.onward = []int{m.here}
	p := now.Position
	for move := range now.Solver.Plan(p).Moves(new(big.Int)) {
		p, _ = rules.Apply(p, move)
		node := m.node(p)
		if node < 0 {
			break
		}
		m.onward = append(m.onward, node)
	}
	m.walked, p = []int{m.here}, now.Position
	for _, move := range slices.Backward(now.LastMoves(longestWalk)) {
		p = rules.TakeBack(p, move)
		m.walked = append(m.walked, m.node(p))
	}
}

func (m *positionMap) summary() string {
	all := new(big.Int).Exp(big.NewInt(3), big.NewInt(int64(m.puzzle.Disks())), nil)
	text := m.Say("map.dots", "count", m.BigNumber(all))
	if len(m.large) > 0 {
		text += " " + m.Say("map.zoomed", "count", m.Number(len(m.points)))
	}
	return text
}

func (m *positionMap) at(node int) fyne.Position {
	return within(look.Bounds(m.pad.Size()).Inset(14, 14), m.points[node])
}

func within(b look.Box, unit fyne.Position) fyne.Position {
	return fyne.NewPos(b.X+b.W*unit.X, b.Y+b.H*unit.Y)
}

func (m *positionMap) nearest(at *fyne.Position) int {
	best, least := -1, 20.0
	for node := 0; at != nil && node < len(m.points); node++ {
		if d := m.at(node).Subtract(*at); math.Hypot(float64(d.X), float64(d.Y)) < least {
			best, least = node, math.Hypot(float64(d.X), float64(d.Y))
		}
	}
	return best
}

func (m *positionMap) pointAt(node int) {
	if node != m.pointed {
		m.pointed = node
		m.pad.Refresh()
	}
}

// key moves the pointer to the nearest dot in an arrow's direction.
func (m *positionMap) key(name fyne.KeyName) bool {
	if control.IsActivation(name) && m.pointed >= 0 {
		m.controller.Do(controller.Command{ID: controller.Preview, Position: m.position(m.pointed)})
		return true
	}
	way, ok := map[fyne.KeyName]fyne.Position{fyne.KeyLeft: {X: -1}, fyne.KeyRight: {X: 1}, fyne.KeyUp: {Y: -1}, fyne.KeyDown: {Y: 1}}[name]
	if !ok {
		return false
	}
	best, least := m.pointed, math.Inf(1)
	if best < 0 {
		best = m.here
	}
	from := m.at(best)
	for node := range m.points {
		d := m.at(node).Subtract(from)
		ahead, aside := float64(d.X*way.X+d.Y*way.Y), math.Abs(float64(d.X*way.Y+d.Y*way.X))
		if ahead > 1 && ahead+2*aside < least {
			best, least = node, ahead+2*aside
		}
	}
	m.pointAt(best)
	return true
}

func (m *positionMap) draw(s *look.DrawList, b look.Box) {
	l, oneWay := m.Look, m.rules.OneWay()
	faint := look.Mix(l.Line, l.Muted, 0.3)
	for _, edge := range m.edges {
		from, to := m.at(edge[0]), m.at(edge[1])
		if oneWay || edge[0] < edge[1] {
			s.Line(from, to, 1.2, faint)
		}
		if oneWay {
			s.Arrowhead(from, fyne.NewPos(0.38*from.X+0.62*to.X, 0.38*from.Y+0.62*to.Y), 6, 1.5, l.Muted)
		}
	}
	radius := max(6.2-float32(m.levels), 1.5)
	for node := range m.points {
		s.Dot(m.at(node), radius, faint)
	}
	for i := 1; i < len(m.walked); i++ {
		if m.walked[i-1] >= 0 && m.walked[i] >= 0 {
			s.Line(m.at(m.walked[i-1]), m.at(m.walked[i]), 3.5, l.Accent)
			s.Dot(m.at(m.walked[i]), max(radius, 2), l.Accent)
		}
	}
	var onward []fyne.Position
	for _, node := range m.onward {
		onward = append(onward, m.at(node))
	}
	s.Dotted(onward, 1.9, l.Gold)
	if start := m.node(m.puzzle.Start); start >= 0 {
		drawStart(s, m.at(start), l)
	}
	if goal := m.node(m.puzzle.Goal); goal >= 0 {
		s.Dot(m.at(goal), 11, l.Panel)
		s.Icon(look.Around(m.at(goal), 18, 18), look.IconFlag, l.Gold)
	}
	drawHere(s, m.at(m.here), l)
	m.drawCorners(s, b)
}

func drawStart(s *look.DrawList, at fyne.Position, l *look.Look) {
	s.Rect(look.Around(at, 11, 11), 2, l.Text)
}

func drawHere(s *look.DrawList, at fyne.Position, l *look.Look) {
	s.Framed(look.Around(at, 15, 15), 8, look.Spectrum(8), l.Text, 2)
}

// drawCorners fills the room beside the tip with the position pointed at, and with where the zoom is.
func (m *positionMap) drawCorners(s *look.DrawList, b look.Box) {
	l := m.Look
	if m.pointed >= 0 {
		s.Framed(look.Around(m.at(m.pointed), 17, 17), 9, look.Colour{}, l.Text, 2)
		card := look.Box{W: b.W * 0.35, H: b.W * 0.22}
		s.Framed(card, 8, l.Card, l.Line, 1)
		board.Mini{Box: card.Inset(5, 6), Look: l, Rules: m.rules, Position: m.position(m.pointed)}.Draw(s)
	}
	if len(m.large) == 0 {
		return
	}
	inset := look.Box{X: b.W * 0.76, Y: 8, W: b.W * 0.2, H: b.W * 0.173}
	for _, triangle := range [][]fyne.Position{{{X: 0.5}, {Y: 1}, {X: 1, Y: 1}}, {{X: 0.25, Y: 0.5}, {X: 0.75, Y: 0.5}, {X: 0.5, Y: 1}}} {
		for i, corner := range triangle {
			s.Line(within(inset, corner), within(inset, triangle[(i+1)%3]), 1.2, l.Muted)
		}
	}
	s.Framed(look.Around(within(inset, m.whole), 10, 10), 5, look.Spectrum(8), l.Text, 1.5)
}

func (m *positionMap) drawKey(s *look.DrawList, b look.Box) {
	for i, id := range []string{"start", "here", "walked", "onward"} {
		cell := look.Box{X: float32(i%2) * b.W / 2, Y: float32(i/2) * b.H / 2, W: b.W / 2, H: b.H / 2}
		mid := fyne.NewPos(cell.X+12, cell.Centre().Y)
		switch id {
		case "start":
			drawStart(s, mid, m.Look)
		case "here":
			drawHere(s, mid, m.Look)
		case "walked":
			s.Rect(look.Around(mid, 20, 3.5), 2, m.Look.Accent)
		default:
			s.Dotted([]fyne.Position{mid.AddXY(-8, 0), mid.AddXY(10, 0)}, 1.9, m.Look.Gold)
		}
		s.Label(look.Box{X: cell.X + 28, Y: cell.Y, W: cell.W - 30, H: cell.H}, m.Say("map."+id), m.small())
	}
}
