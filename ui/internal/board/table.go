package board

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/internal/play"
	"hanoi/ui/internal/look"
)

// Lengths on the table are in radii of the largest disk.
const (
	rodRadius   = 0.075
	padRadius   = 1.08 // of the place that a peg has to itself
	rimHeight   = 0.24
	tableMargin = 1.3 // from the outermost peg to the edge
)

// spot is a place on the table: x to the right and y towards the opening view's eye.
type spot struct{ x, y float32 }

// seats returns where the pegs stand around the table's centre.
func seats(rules game.Rules) []spot {
	spots, inARing := make([]spot, rules.Pegs()), RoadsPassPegs(rules)
	hub, hasHub := hubOf(rules)
	for i := range spots {
		along := float32(i) - float32(len(spots)-1)/2
		switch {
		case hasHub && i == hub:
		case hasHub: // The others stand round it, none straight behind it.
			spoke := i - min(max(i-hub, 0), 1)
			spots[i] = onCircle(3.5, 170+float32(360*spoke/(len(spots)-1)))
		case inARing && len(spots) == 3:
			spots[i] = onCircle(2.25, 150+120*float32(i))
		case inARing: // Askew, so that no peg stands behind another.
			spots[i] = onCircle(2.35+0.5*float32(len(spots)-4), 161+float32(360*i/len(spots)))
		case !rules.EveryRoute():
			spots[i] = spot{3 * along, 0}
		case len(spots) == 3:
			spots[i] = spot{1.85 * along, 0.55 - 1.65*float32(i%2)}
		default: // Two rows, each peg of the far one seen between two of the near one.
			spots[i] = spot{1.3 * along, 0.95 - 1.9*float32(i%2)}
		}
	}
	return spots
}

// onCircle counts degrees clockwise, as seen from above.
func onCircle(radius, degrees float32) spot {
	sin, cos := sincos(degrees)
	return spot{radius * cos, radius * sin}
}

// table is the geometry of the 3D view. The projection is parallel and every
// shape is round, so a shape looks the same wherever it stands and however the
// table is turned.
type table struct {
	bounds look.Box
	unit   float32
	sizes  int
	seats  []spot
	balls  bool
	tips   []float32 // the height of each peg

	reach     float32 // from the centre to the outermost peg
	thickness float32 // of a disk
	tip       float32 // the height of the tallest peg
	hover     float32 // the height of a lifted disk's underside

	centre           fyne.Position
	scale            float32
	turnSin, turnCos float32
	squash, rise     float32 // what is left on screen of a length into the picture, and of a height
}

func newTable(bounds look.Box, scene *play.Scene, covered float32, c camera) table {
	puzzle := scene.Puzzle
	g := table{bounds: bounds, unit: Unit(bounds), sizes: max(puzzle.Disks(), 1), seats: seats(puzzle.Rules)}
	for _, s := range g.seats {
		g.reach = max(g.reach, hypot(s.x, s.y))
	}
	heights := puzzle.Rules.Heights(g.sizes)
	disks := float32(slices.Max(append([]int{1}, heights...)))
	g.thickness = min(0.3, look.Clamp(0.9+0.09*disks, 1.3, 2.4)/disks)
	if g.balls = puzzle.Rules.Balls(); g.balls {
		g.thickness = min(0.75, 3/disks)
	}
	for _, height := range heights {
		tip := (float32(height) + stub) * g.thickness
		if !puzzle.Rules.ShortPegs() {
			tip = max(disks*g.thickness+0.26, 1.25)
		}
		g.tips, g.tip = append(g.tips, tip), max(g.tip, tip)
	}
	g.hover = g.tip + 0.12
	g.turnSin, g.turnCos = sincos(c.turn)
	g.squash, g.rise = sincos(c.elevation())

	top := max(Headroom(bounds)*0.55, covered)
	if look.Compact() { // The captions reach across the board.
		top = max(top, 0.85*Headroom(bounds))
	}
	room := look.Box{X: 16 * g.unit, Y: top, W: bounds.W - 32*g.unit, H: goalStrip(bounds, scene).Y - top - 12*g.unit}
	above := max((g.reach+0.3)*g.squash+(g.hover+g.thickness)*g.rise, g.radius()*g.squash)
	below := g.radius()*g.squash + rimHeight*g.rise
	g.scale = max(min(room.W/2/g.radius(), room.H/(above+below)), 1) * c.magnification()
	g.centre = room.Centre().AddXY(0, (above-below)/2*g.scale)
	return g
}

func (g table) radius() float32 { return g.reach + tableMargin }

func (g table) diskRadius(d game.Disk) float32 {
	if g.balls {
		return 0.54 * g.thickness * g.rise // Seen from above, each hides a little of the one below.
	}
	return max(widthShare(d.Size(), g.sizes), 0.2)
}

// depth grows towards the eye.
func (g table) depth(s spot) float32 { return s.x*g.turnSin + s.y*g.turnCos }

func (g table) project(s spot, height float32) fyne.Position {
	return g.centre.AddXY((s.x*g.turnCos-s.y*g.turnSin)*g.scale, (g.depth(s)*g.squash-height*g.rise)*g.scale)
}

// farToNear orders the pegs for painting. Their places do not overlap, so each
// whole column is in front of or behind each other.
func (g table) farToNear() []game.Peg {
	pegs := make([]game.Peg, len(g.seats))
	for i := range pegs {
		pegs[i] = game.Peg(i)
	}
	slices.SortStableFunc(pegs, func(a, b game.Peg) int { return cmp.Compare(g.depth(g.seats[a]), g.depth(g.seats[b])) })
	return pegs
}

// covers reports whether a point lies in the outline of an upright cylinder.
func (g table) covers(p fyne.Position, s spot, radius, low, high float32) bool {
	foot, head := g.project(s, low), g.project(s, high)
	dx, r := p.X-foot.X, radius*g.scale
	bulge := sqrt(r*r-dx*dx) * g.squash
	return abs(dx) <= r && p.Y >= head.Y-bulge && p.Y <= foot.Y+bulge
}

// pegAt returns the nearest peg or disk drawn at a point, or else the peg whose
// place or column the point is closest to. The rest of the table is for turning it.
func (g table) pegAt(p fyne.Position, position game.Position) play.MaybePeg {
	if !g.bounds.Holds(p) {
		return play.MaybePeg{}
	}
	for _, peg := range slices.Backward(g.farToNear()) {
		if g.pileAt(p, position, peg) > 0 || g.covers(p, g.seats[peg], rodRadius, 0, g.tips[peg]) {
			return play.Some(peg)
		}
	}
	found, nearest := play.MaybePeg{}, float32(1)
	for peg, s := range g.seats {
		foot, head := g.project(s, 0), g.project(s, g.hover+0.3)
		onPad := hypot(p.X-foot.X, (p.Y-foot.Y)/g.squash) / (padRadius * g.scale)
		beside := hypot(p.X-foot.X, 2*(p.Y-look.Clamp(p.Y, head.Y, foot.Y))) / (0.8 * g.scale)
		if distance := min(onPad, beside); distance < nearest {
			found, nearest = play.Some(game.Peg(peg)), distance
		}
	}
	return found
}

// pileAt looks from the top, as each disk hides the face of the one below.
func (g table) pileAt(p fyne.Position, position game.Position, peg game.Peg) int {
	for level, d := range slices.Backward(position.Stack(peg)) {
		if g.covers(p, g.seats[peg], g.diskRadius(d), float32(level)*g.thickness, float32(level+1)*g.thickness) {
			return position.Height(peg) - level
		}
	}
	return 0
}

// aloft returns where a disk in the air is, and the height of its underside.
func (g table) aloft(p pose) (spot, float32) {
	from, to := g.seats[p.from], g.seats[p.to]
	return spot{between(from.x, to.x, p.across), between(from.y, to.y, p.across)}, between(float32(p.level)*g.thickness, g.hover, p.lift)
}

// airborne returns the centre of that disk's underside on screen.
func (g table) airborne(p pose) fyne.Position {
	at := g.project(g.aloft(p))
	if p.pointer != nil {
		held := fyne.NewPos(look.Clamp(p.pointer.X, 0, g.bounds.W), look.Clamp(p.pointer.Y, 0, g.bounds.H))
		goal := g.project(g.seats[p.to], g.hover)
		if p.across < 1 {
			at = fyne.NewPos(between(held.X, goal.X, p.across), between(held.Y, goal.Y, p.across))
		}
	}
	return at.AddXY(p.shake*14*g.unit, 0)
}

// threaded returns the peg that a disk in the air is still on.
func (p pose) threaded() play.MaybePeg {
	switch {
	case p.lift == 1:
		return play.MaybePeg{}
	case p.across == 1:
		return play.Some(p.to)
	default:
		return play.Some(p.from)
	}
}
