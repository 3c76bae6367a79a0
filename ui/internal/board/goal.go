package board

import (
	"image"
	"iter"
	"math"
	"slices"

	"hanoi/game"
	"hanoi/internal/play"
	"hanoi/ui/internal/look"
)

// goalStrip returns where a board pictures its goal, beneath the pegs. It has no height for a plain tower, which is outlined on its peg.
func goalStrip(bounds look.Box, scene *play.Scene) look.Box {
	unit, rules := Unit(bounds), scene.Puzzle.Rules
	strip := look.Box{X: bounds.X + sideMargin(bounds), Y: bounds.Bottom(), W: bounds.W - 2*sideMargin(bounds)}
	if _, tower := scene.Puzzle.Goal.Tower(); scene.Bare || tower && !rules.Faced() && !rules.Paired() && !rules.Balls() {
		return strip
	}
	strip.H = min((22+26*float32(tallest(scene.Puzzle.Goal)))*unit, 0.26*bounds.H)
	if scene.Table {
		strip.H += 16 // for the pegs' letters
	}
	strip.Y -= strip.H + 8*unit
	return strip
}

func tallest(p game.Position) int {
	return len(slices.MaxFunc(p.Stacks(), func(a, b []game.Disk) int { return len(a) - len(b) }))
}

func goalPicture(f frame, unit float32) Mini {
	return Mini{Box: f.strip.Inset(0, 7*unit), Look: f.look, Rules: f.Puzzle.Rules, Position: f.Puzzle.Goal, Named: f.Table, Goal: true}
}

// drawGoal sets each peg's goal under it. The caption loses its word where that would touch the first peg's disks.
func drawGoal(s *look.DrawList, f frame, unit float32) {
	strip := f.strip
	if strip.H == 0 {
		return
	}
	s.Framed(strip, 12*unit, f.look.Card, f.look.Line, 1)
	picture := goalPicture(f, unit)
	picture.Draw(s)
	word, font := f.words.Say("board.goalPicture"), f.look.Bold(15.5*unit, f.look.Gold)
	flag := look.Box{X: strip.X + 6*unit, Y: strip.Y + 7*unit, W: 18 * unit, H: 18 * unit}
	s.Icon(flag, look.IconFlag, font.Colour)
	if flag.Right()+font.Width(word)+6*unit < picture.x(0)-picture.reach(0) {
		s.Text(look.Box{X: flag.Right() + 2*unit, Y: flag.Y, H: flag.H}, word, font)
	}
}

// vacancies yields the level and the disk of each place in the goal that its disk does not fill, unless a strip shows the goal.
func (f frame) vacancies(peg game.Peg) iter.Seq2[int, game.Disk] {
	return func(yield func(int, game.Disk) bool) {
		for level, d := range f.Puzzle.Goal.Stack(peg) {
			if filled := level < len(f.resting[peg]) && f.resting[peg][level] == d; !filled && !f.Racing && f.strip.H == 0 && !yield(level, d) {
				return
			}
		}
	}
}

// drawGoalTower shades the places of all the disks in one picture, which is quicker than a rectangle for each.
func (g flat) drawGoalTower(s *look.DrawList, f frame, peg game.Peg) {
	const rowsEach = 3 // The first is a paler gap.
	b := g.resting(f.Puzzle.Goal.Stack(peg)[0], peg, 0)
	b.Y, b.H = g.floor-float32(g.sizes)*g.thickness, float32(g.sizes)*g.thickness
	key := look.PictureKey{Name: "goal tower", Colour: f.look.Muted, W: int(max(b.W, 1)), H: rowsEach * g.sizes}
	s.Painted(b, key, func(picture *image.RGBA) {
		for row := range key.H {
			half, shade := float32(key.W)/2*widthShare(row/rowsEach+1, g.sizes), 0.2+0.2*float32(min(row%rowsEach, 1))
			for column := range key.W {
				picture.SetRGBA(column, row, inkOf(key.Colour).covering(shade*unitClamp(half+0.5-abs(float32(column)+0.5-float32(key.W)/2))))
			}
		}
	})
}

// drawVacancy outlines a disk's place, with a tint of its colour.
func (g flat) drawVacancy(s *look.DrawList, f frame, d game.Disk, b look.Box) {
	if b.H < 16 {
		g.drawOutline(s, b, look.Fade(f.look.Muted, 0.7), 1.3)
		return
	}
	b, density := b.Inset(0, b.H*0.04), look.Density()
	dashed := dashedDisk{fill: look.Fade(look.Mix(f.look.Board, f.colourOf(d), 0.24), 0.62), line: f.look.Muted, width: max(1.7*g.unit*density, 1)}
	s.Painted(b, look.PictureKey{Name: "vacancy", Colour: dashed.fill, Line: dashed.line, W: int(b.W*density + 0.5), H: int(b.H*density + 0.5)}, dashed.paint)
	f.patternOf(d).drawMark(s, b, true)
}

// dashedDisk is a disk's outline in dashes, which Fyne's rectangles cannot have.
type dashedDisk struct {
	fill, line look.Colour
	width      float32 // of the line, in pixels
}

func (d dashedDisk) paint(picture *image.RGBA) {
	w, h := float32(picture.Rect.Dx()), float32(picture.Rect.Dy())
	radius := h / 2
	flatX, flatY := w/2-radius, h/2-radius
	quarter := flatX + radius*math.Pi/2 + flatY
	period := quarter / max(round(quarter/(7*d.width)), 1)
	for row := range picture.Rect.Dy() {
		for column := range picture.Rect.Dx() {
			x, y := abs(float32(column)+0.5-w/2)-flatX, abs(float32(row)+0.5-h/2)-flatY
			depth, dash := radius-hypot(max(x, 0), max(y, 0)), float32(0)
			if depth > -0.5 && depth < d.width+0.5 {
				along := flatX + min(x, 0) - min(y, 0) + radius*float32(math.Atan2(float64(max(x, 0)), float64(max(y, 0))))
				dash = unitClamp(0.31*period-abs(along-period*round(along/period))+0.5) * unitClamp(d.width+0.5-depth) * float32(d.line.A) / 255
			}
			alpha := between(float32(d.fill.A)/255, 1, dash)
			picture.SetRGBA(column, row, inkOf(d.fill).towards(inkOf(d.line), dash/alpha).covering(alpha*unitClamp(depth+0.5)))
		}
	}
}
