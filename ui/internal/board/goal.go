package board

import (
	"image"
	"math"

	"hanoi/game"
	"hanoi/internal/play"
	"hanoi/ui/internal/look"
)

// GoalBox returns where a board pictures its goal; a tower needs no picture, unless its faces matter or always is set.
func GoalBox(bounds look.Box, p game.Puzzle, always bool) (look.Box, bool) {
	if _, tower := p.Goal.Tower(); tower && !p.Rules.Faced() && !always {
		return look.Box{}, false
	}
	unit := Unit(bounds)
	width := min((36+70*float32(p.Rules.Pegs()))*unit, 0.45*bounds.W)
	height := look.Clamp(0.22*bounds.H, Headroom(bounds)-12*unit, 124*unit)
	return look.Box{X: bounds.Right() - width - 12*unit, Y: bounds.Y + 12*unit, W: width, H: height}, true
}

// belowGoal returns the y below which nothing can touch the goal's picture.
func belowGoal(s *play.Scene, bounds look.Box) float32 {
	if box, shown := GoalBox(bounds, s.Puzzle, s.ShowGoal); shown && !s.Bare {
		return box.Bottom() + 4*Unit(bounds)
	}
	return 0
}

// drawGoal sets the caption above the picture, or beside it where the card is low and wide.
func drawGoal(s *look.DrawList, bounds look.Box, f frame) {
	box, shown := GoalBox(bounds, f.Puzzle, f.ShowGoal)
	if !shown || f.Bare {
		return
	}
	unit, word := Unit(bounds), f.words.Say("board.goalPicture")
	s.Framed(box, 12*unit, f.look.Card, f.look.Line, 1)
	picture, font := box.Inset(10*unit, 7*unit), f.look.Bold(14.5*unit, f.look.Gold)
	flag := look.Box{X: picture.X, Y: picture.Y, W: 18 * unit, H: 18 * unit}
	if side := 38 * unit; box.H < 100*unit && box.W > 2.2*box.H {
		flag.X, flag.Y = picture.X+(side-flag.W)/2, picture.Centre().Y-flag.H
		s.Label(look.Box{X: picture.X, Y: flag.Bottom(), W: side, H: font.Leading()}, word, font.Centred())
		picture.X, picture.W = picture.X+side+4*unit, picture.W-side-4*unit
	} else {
		s.Label(look.Box{X: flag.Right() + 3*unit, Y: flag.Y, W: picture.W - 21*unit, H: flag.H}, word, font)
		picture.Y, picture.H = picture.Y+21*unit, picture.H-22*unit
	}
	s.Icon(flag, look.IconFlag, font.Colour)
	Mini{Box: picture, Look: f.look, Rules: f.Puzzle.Rules, Position: f.Puzzle.Goal, Snug: true}.Draw(s)
}

// vacancy is a place in the goal that its disk does not fill.
type vacancy struct {
	disk  game.Disk
	level int
	taken game.Disk // what stands there instead, or the zero Disk
}

func (f frame) vacancies(peg game.Peg) []vacancy {
	var all []vacancy
	for level, d := range f.Puzzle.Goal.Stack(peg) {
		v := vacancy{disk: d, level: level}
		if level < len(f.resting[peg]) {
			v.taken = f.resting[peg][level]
		}
		if v.taken != d && !f.Racing {
			all = append(all, v)
		}
	}
	return all
}

// drawVacancy outlines a disk's place, with a tint of its colour or of its two faces.
func (g flat) drawVacancy(s *look.DrawList, f frame, peg game.Peg, v vacancy) {
	b, line := g.resting(v.disk, peg, float32(v.level)), f.look.Muted
	if _, tower := f.Puzzle.Goal.Tower(); !tower && !f.look.Outlined {
		line = look.Fade(line, 0.7)
	}
	if b.H < 16 {
		g.drawOutline(s, b, look.Fade(line, 0.7), 1.3)
		return
	}
	if v.taken.Size() == v.disk.Size() { // Only its colour or face is wrong, so the right one shows at both ends.
		b = b.Inset(-min(12*g.unit, 0.06*g.columnWidth()), 0)
	}
	b = b.Inset(0, b.H*0.04)
	tint := look.Fade(look.Mix(f.look.Board, f.colourOf(v.disk), 0.24), 0.62)
	dashed := dashedDisk{upper: tint, lower: tint, line: line, corner: 0.5}
	if f.Puzzle.Rules.Faced() {
		face := func(c game.Colour) look.Colour { return look.Fade(look.Mix(f.look.Board, faceColour(c), 0.36), 0.85) }
		dashed.upper, dashed.lower, dashed.corner = face(v.disk.Colour()), face(otherFace(v.disk.Colour())), 0.25
	}
	density := look.Density()
	dashed.width = max(1.7*g.unit*density, 1)
	key := look.PictureKey{Name: "vacancy", Colour: dashed.upper, Line: line, W: int(b.W*density + 0.5), H: int(b.H*density + 0.5)}
	s.Painted(b, key, dashed.paint)
	if f.Puzzle.Rules.Faced() {
		drawPoles(s, b, v.disk.Colour(), f.look.Muted)
	} else {
		f.patternOf(v.disk).drawMark(s, b, true)
	}
}

// dashedDisk is a disk's outline in dashes, which Fyne's rectangles cannot have.
type dashedDisk struct {
	upper, lower, line look.Colour
	corner             float32 // as a share of the height
	width              float32 // of the line, in pixels
}

func (d dashedDisk) paint(picture *image.RGBA) {
	w, h := float32(picture.Rect.Dx()), float32(picture.Rect.Dy())
	radius := d.corner * h
	flatX, flatY := w/2-radius, h/2-radius
	quarter := flatX + radius*math.Pi/2 + flatY
	period := quarter / max(round(quarter/(7*d.width)), 1)
	for row := range picture.Rect.Dy() {
		fill := d.upper
		if float32(row) >= h/2 {
			fill = d.lower
		}
		for column := range picture.Rect.Dx() {
			x, y := abs(float32(column)+0.5-w/2)-flatX, abs(float32(row)+0.5-h/2)-flatY
			depth, dash := radius-hypot(max(x, 0), max(y, 0)), float32(0)
			if depth > -0.5 && depth < d.width+0.5 {
				along := flatX + min(x, 0) - min(y, 0) + radius*float32(math.Atan2(float64(max(x, 0)), float64(max(y, 0))))
				dash = unitClamp(0.31*period-abs(along-period*round(along/period))+0.5) * unitClamp(d.width+0.5-depth) * float32(d.line.A) / 255
			}
			alpha := between(float32(fill.A)/255, 1, dash)
			picture.SetRGBA(column, row, inkOf(fill).towards(inkOf(d.line), dash/alpha).covering(alpha*unitClamp(depth+0.5)))
		}
	}
}
