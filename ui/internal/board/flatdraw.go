package board

import (
	"math"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/ui/internal/look"
)

// The least thicknesses at which a disk's number can be read, and its outline told from a line.
const thinnestNumbered, thinnestOutlined = 11.5, 6

func (g flat) drawGround(s *look.DrawList, f frame) {
	l := f.look
	for peg := range game.Peg(g.pegs) {
		lane, corner := g.column(peg).Inset(2*g.unit, 0), 14*g.unit
		switch {
		case f.Held.Is(peg):
			s.Pane(lane, corner, veil(l, l.Picked, 0.13), l.Picked, 2*g.unit)
		case f.Target.Is(peg) || f.Cue.Is(peg):
			s.Pane(lane, corner, veil(l, l.Accent, 0.11), look.Mix(l.Board, l.Accent, 0.7), 1.5*g.unit)
		case f.Playable && (f.hovered.Is(peg) || f.Cursor.Is(peg)):
			s.Pane(lane, corner, veil(l, l.Text, 0.06), look.Colour{}, 0)
		}
	}
	base := look.Box{X: g.field.X + 8*g.unit, Y: g.floor, W: g.field.W - 16*g.unit, H: g.baseHeight()}
	s.Rect(base, base.H/2, look.Shade(l.Base, -0.22))
	base.H *= 0.74
	s.Rect(base, base.H/2, l.Base)
	drawRoads(s, l, f.Puzzle.Rules, look.Box{X: g.field.X, Y: g.labels.Centre().Y, W: g.field.W}, f.Held, g.unit)
}

// veil is a lane's colour: a tint of some strength on a plain board, through which a landscape shows dimly.
func veil(l *look.Look, tint look.Colour, strength float32) look.Colour {
	const opacity = 0.4
	return look.Fade(look.Mix(l.Board, tint, strength/opacity), opacity)
}

func (g flat) drawPeg(s *look.DrawList, f frame, peg game.Peg) {
	wood := f.rodColour(peg)
	rod := look.Box{X: g.x(peg) - g.rodWidth()/2, Y: g.tipOf(peg), W: g.rodWidth(), H: g.floor - g.tipOf(peg)}
	s.Rect(rod, rod.W/2, wood)
	s.Rect(look.Box{X: rod.X, Y: g.floor - rod.W, W: rod.W, H: rod.W}, 0, wood)
	s.Rect(look.Box{X: rod.X + rod.W*0.22, Y: rod.Y + rod.W/2, W: rod.W * 0.2, H: rod.H - rod.W/2}, rod.W/10, look.Shade(wood, 0.28))

	stack := f.shown[peg]
	for level, d := range f.vacancies(peg) {
		if g.thickness < thinnestOutlined && !f.Bare { // Any goal but a tower has a strip.
			g.drawGoalTower(s, f, peg)
			break
		}
		g.drawVacancy(s, f, d, g.resting(d, peg, float32(level)))
	}
	for level := 1; g.short && level <= g.heights[peg]; level++ { // A notch for each place.
		s.Rect(look.Around(fyne.NewPos(g.x(peg), g.floor-float32(level)*g.thickness), 2.6*rod.W, 3*g.unit), g.unit, look.Mix(f.look.Base, f.look.Text, 0.25))
	}
	for _, p := range stack {
		g.drawDisk(s, f, p.disk, g.resting(p.disk, peg, p.level), p.alpha)
	}
	if top := len(stack) - 1; top >= 0 && g.thickness < thinnestNumbered && !f.Racing {
		above := fyne.NewPos(g.x(peg), g.levelY(float32(top))-g.thickness/2-11*g.unit)
		drawBadge(s, f, stack[top].disk, above, g.unit)
	}
	if f.Accepts(peg) {
		for i, held := range f.Lifted() {
			g.drawOutline(s, g.resting(held, peg, float32(len(stack)+i)), f.look.Picked, 3)
		}
	}
	drawName(s, f, peg, fyne.NewPos(g.x(peg), g.labels.Centre().Y), g.columnWidth(), g.unit)
}

func (g flat) drawOutline(s *look.DrawList, b look.Box, c look.Colour, width float32) {
	if b.H < thinnestOutlined {
		s.Rect(b, 0, look.Fade(c, 0.6))
		return
	}
	s.Framed(b.Inset(0, b.H*0.04), b.H/2, look.Colour{}, c, look.Clamp(width*g.unit, 1, b.H/6))
}

func (g flat) drawDisk(s *look.DrawList, f frame, d game.Disk, b look.Box, alpha float32) {
	colour := look.Fade(f.colourOf(d), alpha)
	if alpha < 0.9 {
		s.Rect(b, b.H/2, colour)
		return
	}
	if f.Puzzle.Rules.Faced() {
		drawMagnet(s, b.Inset(0, b.H*0.04), d.Colour(), alpha)
	} else {
		b = DrawDisk(s, b, colour)
		f.patternOf(d).drawMark(s, b, g.thickness >= thinnestNumbered)
	}
	if f.Marked.Has(d.Size()) {
		drawMarks(s, f, b, g.unit)
	} else if f.Blocking.Has(d.Size()) {
		drawBlocker(s, f, b, g.unit)
	}
	if g.thickness >= thinnestNumbered && b.H > g.thickness*0.9 {
		font := look.Font{Size: min(b.H*0.82, max(b.H*0.44, 13)), Colour: look.Ink(), Bold: true}
		drawNumber(s, f.Puzzle.Rules, d, b, font)
	}
}

// rimColour sets a disk off from land that is as light as it is.
func rimColour(disk look.Colour) look.Colour { return look.Shade(disk, -0.4) }

// DrawDisk draws a plain disk without its number, and returns the box that it fills.
func DrawDisk(s *look.DrawList, b look.Box, colour look.Colour) look.Box {
	if b.H < 7 {
		s.Rect(b.Inset(0, -0.25), 0, colour)
	} else {
		b = b.Inset(0, b.H*0.025)
		s.Framed(b, b.H/2, look.Shade(colour, -0.16), rimColour(colour), 1)
		s.Rect(look.Box{X: b.X + 1, Y: b.Y + 1, W: b.W - 2, H: b.H*0.92 - 2}, b.H/2, colour)
	}
	if b.H >= 18 && b.W < 1.2*b.H { // A ball.
		s.Dot(fyne.NewPos(b.X+b.W*0.32, b.Y+b.H*0.25), b.H*0.09, look.Shade(colour, 0.55))
	} else if b.H >= 18 {
		s.Rect(look.Box{X: b.X + b.H*0.42, Y: b.Y + b.H*0.11, W: b.W - b.H*0.84, H: b.H * 0.1}, b.H, look.Shade(colour, 0.4))
	}
	return b
}

func (g flat) drawAir(s *look.DrawList, f frame) {
	if f.Arrow.From != f.Arrow.To || f.Faulty {
		top, gap := g.hover-12*g.unit, 8*g.unit
		drawArc(s, fyne.NewPos(g.x(f.Arrow.From), g.tipOf(f.Arrow.From)-gap), fyne.NewPos(g.x(f.Arrow.To), g.tipOf(f.Arrow.To)-gap), top, f, g.unit)
	}
	if f.air != nil && len(f.air.riders) > 0 {
		g.drawPile(s, f)
	} else if f.air != nil {
		disk, box := f.air.disk, g.airborne(*f.air)
		if f.Puzzle.Rules.Faced() {
			var height float32
			disk, height = turned(disk, f.air.turn)
			box = look.Around(box.Centre(), box.W, box.H*height)
		}
		g.drawDisk(s, f, disk, box, 1)
		if g.thickness < thinnestNumbered {
			drawBadge(s, f, f.air.disk, box.Centre(), g.unit)
		}
	}
	if peg := f.Cue.Peg; f.Cue.Set {
		drawCue(s, fyne.NewPos(g.x(peg), min(g.levelY(f.cueLevel()), g.floor-14*g.unit)), min(g.unit, g.columnWidth()/190))
	}
}

func (g flat) drawPile(s *look.DrawList, f frame) {
	foot, pressed := g.airborne(*f.air), g.carrying(*f.air)
	for i, d := range append([]game.Disk{f.air.disk}, f.air.riders...) {
		pressed.drawDisk(s, f, d, pressed.diskAt(d, fyne.NewPos(foot.Centre().X, foot.Bottom()-(float32(i)+0.5)*pressed.thickness)), 1)
	}
	if pressed.thickness < thinnestNumbered {
		drawBadge(s, f, f.air.disk, foot.Centre(), g.unit)
	}
}

// drawArc draws the scene's arrow from one peg's tip to another's, rising to top.
func drawArc(s *look.DrawList, from, to fyne.Position, top float32, f frame, unit float32) {
	const segments = 240
	points := make([]fyne.Position, segments+1)
	for i := range points {
		angle := math.Pi * float64(i) / segments
		along := float32(1-math.Cos(angle)) / 2
		points[i] = fyne.NewPos(between(from.X, to.X, along), between(between(from.Y, to.Y, along), top, float32(math.Sin(angle))))
	}
	colour := f.look.Accent
	if f.Faulty {
		colour = f.look.Refusal
	}
	if from != to {
		s.Dotted(points[:segments-8], 2.6*unit, colour)
		s.Icon(look.Around(to.AddXY(0, -4*unit), 34*unit, 34*unit), look.IconTip, colour)
	}
	if f.Faulty {
		s.Dot(points[segments/2], 17*unit, f.look.Board)
		s.Icon(look.Around(points[segments/2], 30*unit, 30*unit), look.IconRefusal, colour)
	} else if f.ArrowFor.Size() > 0 {
		drawBadge(s, f, f.ArrowFor, points[segments/2], 1.5*unit)
	}
}
