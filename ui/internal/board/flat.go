package board

import (
	"slices"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/internal/play"
	"hanoi/ui/internal/look"
)

// flat is the geometry of the flat board at one size.
type flat struct {
	bounds look.Box
	field  look.Box // the columns, side by side
	unit   float32
	pegs   int
	sizes  int

	heights      []int // of the pegs, in disks
	short, balls bool  // the rules' ShortPegs and Balls

	thickness float32 // of a disk
	floor     float32 // y of the base's top
	tip       float32 // y of the tallest peg's top
	hover     float32 // y of the middle of a lifted disk
	ceiling   float32 // y that a lifted pile stays below
	labels    look.Box
}

func newFlat(bounds look.Box, scene *play.Scene, covered float32) flat {
	puzzle := scene.Puzzle
	g := flat{bounds: bounds, unit: Unit(bounds), pegs: max(puzzle.Rules.Pegs(), 1), sizes: max(puzzle.Disks(), 1)}
	top, side := Headroom(bounds), sideMargin(bounds)
	g.ceiling = 0.55 * Headroom(bounds) // It clears the count of moves.
	if scene.Bare {
		top, g.ceiling = min(top, 0.18*bounds.H), 6*g.unit
	}
	g.field = look.Box{X: side, Y: top, W: bounds.W - 2*side, H: min(goalStrip(bounds, scene).Y-2*g.unit, bounds.H-10*g.unit) - top}
	g.labels = look.Box{X: g.field.X, W: g.field.W, H: 36 * g.unit}
	g.labels.Y = g.field.Bottom() - g.labels.H - max(roadDepth(widestSpan(puzzle.Rules))-8, 0)*g.unit
	g.floor = g.labels.Y - g.baseHeight()

	g.heights, g.short, g.balls = puzzle.Rules.Heights(g.sizes), puzzle.Rules.ShortPegs(), puzzle.Rules.Balls()
	disks := float32(slices.Max(append([]int{1}, g.heights...)))
	room := g.floor - g.field.Y
	thickest := max(min(44*g.unit, g.columnWidth()*0.24), min(56*g.unit, g.columnWidth()*0.18), min(34*g.unit, g.columnWidth()*0.34))
	if g.balls {
		thickest = min(76*g.unit, g.columnWidth()*0.6)
	} else if g.short {
		thickest = max(thickest, min(58*g.unit, g.columnWidth()*0.23))
	}
	g.thickness = max(min(thickest, (room-26*g.unit)/(disks+1.4), (room-58*g.unit)/disks), 1)
	free := g.floor - covered - 8*g.unit
	g.thickness = max(min(g.thickness, (free-20*g.unit)/disks), 1)
	lifted := max(g.thickness, 20*g.unit)
	height := min(max((disks+1.2)*g.thickness, room*0.66), room-lifted-20*g.unit, free)
	if g.short {
		height = (disks + stub) * g.thickness
	}
	g.tip = g.floor - height
	g.hover = max(g.tip-lifted/2-18*g.unit, g.field.Y+lifted/2+10*g.unit, min(covered+32*g.unit, g.tip-lifted/2))
	return g
}

// stub is how far a short peg stands out of a full stack, in disks.
const stub = 0.28

func (g flat) tipOf(peg game.Peg) float32 {
	if g.short {
		return g.floor - (float32(g.heights[peg])+stub)*g.thickness
	}
	return g.tip
}

func (g flat) baseHeight() float32  { return 17 * g.unit }
func (g flat) columnWidth() float32 { return g.field.W / float32(g.pegs) }
func (g flat) rodWidth() float32    { return min(13*g.unit, g.columnWidth()*0.08) }

func (g flat) column(peg game.Peg) look.Box {
	return look.Box{X: g.field.X + float32(peg)*g.columnWidth(), Y: g.field.Y, W: g.columnWidth(), H: g.labels.Bottom() - g.field.Y}
}

func (g flat) x(peg game.Peg) float32 { return g.column(peg).Centre().X }

// pegAt gives each peg the board's full height, and the outer ones its margins.
func (g flat) pegAt(p fyne.Position) play.MaybePeg {
	if !g.bounds.Holds(p) {
		return play.MaybePeg{}
	}
	return play.Some(game.Peg(look.Clamp((p.X-g.field.X)/g.columnWidth(), 0, float32(g.pegs-1))))
}

func (g flat) pileAt(p fyne.Position, position game.Position, peg game.Peg) int {
	if p.Y > g.floor+g.baseHeight() {
		return 0
	}
	return max(position.Height(peg)-int(max(g.floor-p.Y, 0)/g.thickness), 0)
}

// carrying returns the geometry of a pile in the air, whose disks are pressed together as they rise so that they stay on the board.
func (g flat) carrying(p pose) flat {
	room := g.hover + g.thickness/2 - g.ceiling
	g.thickness = between(g.thickness, min(g.thickness, room/float32(len(p.riders)+1)), p.lift)
	return g
}

// widthShare returns a size's width as a share of the widest that fits.
func widthShare(size, sizes int) float32 {
	smallest := look.Clamp(0.4-0.015*float32(sizes), 0.17, 1)
	return between(smallest, 1, float32(size-1)/float32(max(sizes-1, 2)))
}

func (g flat) diskAt(d game.Disk, centre fyne.Position) look.Box {
	if g.balls {
		return look.Around(centre, g.thickness, g.thickness)
	}
	widest := g.columnWidth() - min(34*g.unit, g.columnWidth()*0.14)
	return look.Around(centre, widest*widthShare(d.Size(), g.sizes), g.thickness)
}

func (g flat) levelY(level float32) float32 { return g.floor - (level+0.5)*g.thickness }

func (g flat) resting(d game.Disk, peg game.Peg, level float32) look.Box {
	return g.diskAt(d, fyne.NewPos(g.x(peg), g.levelY(level)))
}

func (g flat) airborne(p pose) look.Box {
	from := g.x(p.from)
	if p.pointer != nil {
		half := g.diskAt(p.disk, fyne.Position{}).W / 2
		from = look.Clamp(p.pointer.X, half, g.bounds.W-half)
	}
	x := between(from, g.x(p.to), p.across) + p.shake*14*g.unit
	return g.diskAt(p.disk, fyne.NewPos(x, between(g.levelY(float32(p.level)), g.hover, p.lift)))
}
