package board

import (
	"math"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/ui/internal/look"
)

// widestPicture is the most pixels of radius in which a shape is painted; a larger one is stretched.
const widestPicture = 800

// tableHorizon is where the ground begins behind the table, as a share of the board's height.
const tableHorizon = 0.53

// tablePainter draws one frame of the table.
type tablePainter struct {
	table
	frame
	sheet   *look.DrawList
	shapes  *shapes
	density float32 // pixels to a unit of the canvas
}

func (t tablePainter) draw() {
	t.drawGround()
	for _, peg := range t.farToNear() {
		t.drawPeg(peg)
	}
	if t.Arrow.From != t.Arrow.To || t.Faulty {
		from, to := t.project(t.seats[t.Arrow.From], t.tip).AddXY(0, -38*t.unit), t.project(t.seats[t.Arrow.To], t.tip).AddXY(0, -38*t.unit)
		drawArc(t.sheet, from, to, min(from.Y, to.Y)-34*t.unit, t.frame, t.unit)
	}
	for _, peg := range t.farToNear() {
		t.drawName(peg)
	}
	if t.air != nil && !t.air.threaded().Set { // It is above every peg, so nothing can hide it.
		t.drawAir()
	}
	if peg := t.Cue.Peg; t.Cue.Set {
		drawCue(t.sheet, t.project(t.seats[peg], (t.cueLevel()+0.5)*t.thickness), min(t.unit, t.scale/70))
	}
}

// put shows a shape, given in lengths of the table, with its underside's centre at a point.
func (t tablePainter) put(s shape, at fyne.Position, alpha float32) look.Box {
	density := min(t.density, widestPicture/(s.radius*t.scale))
	if s.form == formShadow { // It is a blur, so a few pixels do.
		density = min(density, 48/(s.radius*t.scale))
	}
	pixels := t.scale * density
	s.radius, s.height, s.squash = s.radius*pixels, s.height*pixels*t.rise, t.squash
	if s.form != formRod && s.form != formArrow {
		s.detail *= pixels
	}
	w, h := s.size()
	box := look.Box{X: at.X - float32(w/2)/density, Y: at.Y - (float32(s.faceCentre())+s.height)/density, W: float32(w) / density, H: float32(h) / density}
	t.sheet.Sprite(box, t.shapes.picture(s), alpha)
	return box
}

func (t tablePainter) shadow(at fyne.Position, radius, blur, strength float32) {
	t.put(shape{form: formShadow, radius: radius + blur/2, detail: blur, colour: look.Colour{A: 0xff}}, at, strength)
}

func (t tablePainter) ring(at fyne.Position, radius, width float32, c look.Colour) {
	t.put(shape{form: formRing, radius: radius, detail: width * t.unit / t.scale, colour: c}, at, 1)
}

func (t tablePainter) drawGround() {
	l := t.look
	t.put(shape{form: formWood, radius: t.radius(), height: rimHeight, colour: l.Base}, t.project(spot{}, -rimHeight), 1)
	t.drawRoutes()
	goal, toTower := t.Puzzle.Goal.Tower()
	for i, seat := range t.seats {
		switch peg, at := game.Peg(i), t.project(seat, 0); {
		case t.Held.Is(peg):
			t.ring(at, padRadius, 4, look.Dark().Picked)
		case t.Target.Is(peg) || t.Cue.Is(peg):
			t.ring(at, padRadius, 4, look.Shade(look.Dark().Accent, 0.4))
		case t.Playable && (t.hovered.Is(peg) || t.Cursor.Is(peg)):
			t.ring(at, padRadius, 2, look.Fade(look.Shade(l.Base, 0.9), 0.8))
		case toTower && peg == goal:
			t.ring(at, padRadius, 2.5, look.Dark().Gold)
		default:
			t.ring(at, padRadius, 1.2, look.Fade(look.Shade(l.Base, -0.6), 0.45))
		}
		radius, strength := float32(rodRadius), float32(0.4)
		if stack := t.shown[i]; len(stack) > 0 {
			radius, strength = t.diskRadius(stack[0].disk), 0.42*stack[0].alpha
		}
		t.shadow(t.project(seat, 0).AddXY(0.07*t.scale, 0.02*t.scale), radius+0.04, 0.2, strength)
	}
	if t.air != nil && t.air.pointer == nil && !t.air.threaded().Set {
		below, _ := t.aloft(*t.air)
		t.shadow(t.project(below, 0), t.diskRadius(t.air.disk), 0.5, 0.25)
	}
}

// drawRoutes inlays an arrow for each way that the rules allow.
func (t tablePainter) drawRoutes() {
	rules, inlay := t.Puzzle.Rules, look.Shade(t.look.Base, 0.85)
	curved := circular(rules)
	for _, m := range links(rules) {
		from, to := t.seats[m.From], t.seats[m.To]
		var points []fyne.Position
		for share := float32(0); share <= 1; share += 1.0 / 96 {
			s := spot{between(from.x, to.x, share), between(from.y, to.y, share)}
			if curved {
				out := t.reach / hypot(s.x, s.y)
				s = spot{s.x * out, s.y * out}
			}
			if min(hypot(s.x-from.x, s.y-from.y), hypot(s.x-to.x, s.y-to.y)) > padRadius+0.2 {
				points = append(points, t.project(s, 0))
			}
		}
		last := len(points) - 1
		t.sheet.Dotted(points, max(0.017*t.scale, 1.3), inlay)
		t.drawArrowhead(points[last-1], points[last], inlay)
		if !rules.Connects(m.Reversed()) {
			t.drawArrowhead(points[last/3-1], points[last/3], inlay) // A tower can hide the one at the end.
		} else {
			t.drawArrowhead(points[1], points[0], inlay)
		}
	}
}

func (t tablePainter) drawArrowhead(from, to fyne.Position, c look.Colour) {
	bearing := float32(math.Atan2(float64((to.Y-from.Y)/t.squash), float64(to.X-from.X)) * 180 / math.Pi)
	t.put(shape{form: formArrow, radius: 0.22, detail: 6 * round(bearing/6), colour: c}, to, 1)
}

func (t tablePainter) drawPeg(peg game.Peg) {
	seat, stack, top := t.seats[peg], t.shown[peg], float32(0)
	if t.Racing {
		t.drawRod(peg, 0)
	}
	if t.Playable && t.numbered() { // They come first, so that none dims a real disk.
		for level, d := range t.vacancies(peg) { // Each is its disk in glass.
			t.drawBody(d, t.project(seat, float32(level)*t.thickness), 0.36, shape{outline: 1.5 * t.unit * t.density, outlineColour: t.look.Text})
		}
	}
	for i, p := range stack {
		at := t.project(seat, p.level*t.thickness)
		if radius := t.diskRadius(p.disk); i > 0 && !t.Racing && t.diskRadius(stack[i-1].disk) > radius+0.07 {
			t.shadow(at.AddXY(0.025*t.scale, 0), radius+0.02, 0.09, 0.33)
		}
		t.drawDisk(p.disk, at, p.alpha)
		if p.alpha > 0.5 {
			top = (p.level + 1) * t.thickness
		}
	}
	if !t.Racing {
		t.drawRod(peg, top)
	}
	if t.Accepts(peg) {
		t.ring(t.project(seat, top+t.thickness/2), t.diskRadius(t.Lifted()[0]), 3, look.Dark().Picked)
		t.drawRod(peg, top+t.thickness/2)
	}
	if t.air != nil && t.air.threaded().Is(peg) {
		t.drawAir()
		_, height := t.aloft(*t.air)
		t.drawRod(peg, height+t.thickness*float32(1+len(t.air.riders)))
	}
	if last := len(stack) - 1; last >= 0 && !t.numbered() && !t.Racing {
		drawBadge(t.sheet, t.frame, stack[last].disk, t.project(seat, top).AddXY(0, -14*t.unit), t.unit)
	}
}

// drawRod draws the part of a peg that is above a height.
func (t tablePainter) drawRod(peg game.Peg, from float32) {
	if from >= t.tips[peg] {
		return
	}
	foot, head := t.project(t.seats[peg], from), t.project(t.seats[peg], t.tips[peg])
	end := shape{form: formRod, radius: rodRadius, height: 0.02, colour: t.rodColour(peg)}
	box := t.put(end, foot, 1)
	box.Y, box.H = head.Y, foot.Y-head.Y
	t.sheet.Sprite(box, t.shapes.picture(shape{form: formShaft, radius: rodRadius * (t.scale * t.density), colour: end.colour}), 1)
	end.detail = 1
	t.put(end, head.AddXY(0, end.height*t.scale*t.rise), 1)
	for notch := t.thickness; t.Puzzle.Rules.ShortPegs() && notch < t.tips[peg]; notch += t.thickness {
		if notch > from+t.thickness/2 {
			t.put(shape{form: formRod, radius: 2 * rodRadius, height: 0.025, detail: 1, colour: look.Shade(end.colour, -0.3)}, t.project(t.seats[peg], notch), 1)
		}
	}
}

func (t tablePainter) sideHeight() float32 { return t.thickness * t.scale * t.rise }
func (t tablePainter) numbered() bool      { return t.sideHeight() >= thinnestNumbered }

// drawBody draws a disk without its marks, with the outline that s has.
func (t tablePainter) drawBody(d game.Disk, at fyne.Position, alpha float32, s shape) {
	s.form, s.radius, s.height, s.detail, s.colour = formDisk, t.diskRadius(d), t.thickness, rodRadius*1.45, t.colourOf(d)
	if t.Puzzle.Rules.Faced() {
		s.height /= 2
		lower := s
		lower.colour = faceColour(otherFace(d.Colour()))
		t.put(lower, at, alpha)
		at = at.AddXY(0, -t.sideHeight()/2)
	}
	t.put(s, at, alpha)
}

func (t tablePainter) drawDisk(d game.Disk, at fyne.Position, alpha float32) {
	radius, side := t.diskRadius(d), t.sideHeight()
	if t.balls { // A ball looks the same from every side.
		flat{unit: t.unit, thickness: side}.drawDisk(t.sheet, t.frame, d, look.Around(at.AddXY(0, -side/2), 2*radius*t.scale, 2*radius*t.scale), alpha)
		return
	}
	var s shape
	if t.Marked.Has(d.Size()) && side > 6 {
		s.outline, s.outlineColour = min(2.5*t.unit, side/6)*t.density, t.look.Text
	} else if t.look.Outlined && side > 6 {
		s.outline, s.outlineColour = t.density, look.Ink()
	}
	t.drawBody(d, at, alpha, s)
	if alpha < 0.9 {
		return
	}
	r := radius * t.scale
	front := look.Around(at.AddXY(0, r*t.squash-side/2), 1.6*r, side)
	marks := look.Around(front.Centre().AddXY(0, -0.2*r*t.squash), 1.2*r+1.1*side, side)
	if !t.numbered() {
		marks = front
	}
	if t.Puzzle.Rules.Faced() {
		drawPoles(t.sheet, look.Around(front.Centre().AddXY(0, -0.2*r*t.squash), 1.2*r+0.8*side, side), d.Colour(), look.Ink())
	} else {
		t.patternOf(d).drawMark(t.sheet, marks, t.numbered())
	}
	if t.numbered() {
		font := look.Font{Size: min(side*0.82, max(side*0.52, 13)), Colour: look.Ink(), Bold: true}
		t.sheet.Label(front, d.String(), font.Centred())
	}
	if t.Marked.Has(d.Size()) {
		drawPointers(t.sheet, look.Around(at.AddXY(0, -side/2), 2*r, side), t.unit, t.look.Text)
	} else if t.Blocking.Has(d.Size()) {
		drawBlocker(t.sheet, t.frame, look.Around(at.AddXY(0, -side/2), 2*r, side), t.unit)
	}
}

func (t tablePainter) drawAir() {
	at, disk := t.airborne(*t.air), t.air.disk
	if t.Puzzle.Rules.Faced() && t.air.turn > 0 {
		const turnStep = 15 // Each angle is painted and kept.
		elevation := float32(math.Asin(float64(t.squash)) * 180 / math.Pi)
		sin, cos := sincos(elevation - turnStep*round(180*t.air.turn/turnStep))
		tilted := t
		tilted.squash, tilted.rise = max(abs(sin), 0.05), max(abs(cos), 0.05)
		if sin < 0 {
			disk, _ = turned(disk, 1)
		}
		tilted.drawDisk(disk, at, 1)
		return
	}
	t.drawDisk(disk, at, 1)
	for i, rider := range t.air.riders {
		t.drawDisk(rider, at.AddXY(0, -float32(i+1)*t.riderStep()), 1)
	}
	if !t.numbered() {
		drawBadge(t.sheet, t.frame, t.air.disk, at.AddXY(0, -12*t.unit), t.unit)
	}
}

// riderStep lets the disks of a pile sink into each other where it would leave the board.
func (t tablePainter) riderStep() float32 {
	room := t.airborne(*t.air).Y - t.bounds.Y - t.sideHeight() - 44*t.unit
	return look.Clamp(room/float32(max(len(t.air.riders), 1)), t.sideHeight()/4, t.sideHeight())
}

// drawName sets a peg's letter above its tip, and above a disk that is held there.
func (t tablePainter) drawName(peg game.Peg) {
	at := t.project(t.seats[peg], t.tips[peg]+t.thickness/3).AddXY(0, -22*t.unit)
	if p := t.air; p != nil && t.Held.Is(peg) && p.pointer == nil {
		at.Y = min(at.Y, t.airborne(*p).Y-t.sideHeight()-max(t.diskRadius(p.disk)*t.scale*t.squash, float32(len(p.riders))*t.riderStep()+8*t.unit)-18*t.unit)
	}
	drawName(t.sheet, t.frame, peg, at, 2*min(at.X-t.bounds.X, t.bounds.Right()-at.X), t.unit)
}
