package board

import (
	"slices"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/internal/play"
	"hanoi/ui/internal/look"
)

// Mini is a small picture of a position.
type Mini struct {
	look.Box
	Look     *look.Look
	Rules    game.Rules
	Position game.Position
	Named    bool      // the pegs carry their letters
	Golden   bool      // the legend's gold on diamond
	Goal     bool      // it is the strip beneath a board: low and wide, with a base for each peg
	Picked   game.Disk // outlined, unless it is the zero Disk

	// Move is on its way from Position by the share Flown, if that is above 0.
	Move  game.Move
	Flown float32
}

func (m Mini) columnWidth() float32  { return m.W / float32(m.Position.Pegs()) }
func (m Mini) x(peg int) float32     { return m.X + (float32(peg)+0.5)*m.columnWidth() }
func (m Mini) baseHeight() float32   { return look.Clamp(m.H*0.05, 2.5, 8) }
func (m Mini) letterFont() look.Font { return m.Look.Bold(look.Small, m.Look.Muted).Centred() }

func (m Mini) floor() float32 {
	if m.Named {
		return m.Bottom() - m.baseHeight() - m.letterFont().Leading()
	}
	return m.Bottom() - m.baseHeight()
}

func (m Mini) thickness() float32 {
	room, disks, thickest := m.floor()-m.Y, tallest(m.Position), max(m.columnWidth()*0.22, 6)
	if m.Goal {
		return room / (float32(disks) + stub)
	} else if m.Rules.Balls() {
		thickest = m.columnWidth() * 0.6
	}
	return min(room/(float32(slices.Max(append(m.Rules.Heights(m.Position.Disks()), disks)))+0.6), thickest)
}

func (m Mini) widest() float32 {
	if m.Goal {
		return min(m.columnWidth()*0.9, max(m.thickness()*6.5, m.columnWidth()*0.5))
	}
	return m.columnWidth() * 0.92
}

func (m Mini) width(d game.Disk) float32 {
	if m.Rules.Balls() {
		return m.thickness()
	}
	return m.widest() * widthShare(d.Size(), m.Position.Disks())
}

// reach is how far to the side of a peg its disks go, in the upper part of the picture.
func (m Mini) reach(peg game.Peg) (half float32) {
	for level, d := range m.Position.Stack(peg) {
		if m.levelY(level)-m.thickness()/2 < m.Y+22 {
			half = max(half, m.width(d)/2)
		}
	}
	return half
}

// At returns the peg under a point, and the disk there or else the peg's top one.
func (m Mini) At(p fyne.Position) (game.Peg, game.Disk) {
	peg := game.Peg(look.Clamp((p.X-m.X)/m.columnWidth(), 0, float32(m.Position.Pegs()-1)))
	stack := m.Position.Stack(peg)
	if len(stack) == 0 {
		return peg, game.Disk{}
	}
	return peg, stack[int(look.Clamp((m.floor()-p.Y)/m.thickness(), 0, float32(len(stack)-1)))]
}

// Draw draws the picture.
func (m Mini) Draw(s *look.DrawList) {
	floor, rod, needle := m.floor(), m.baseHeight()*0.8, m.Look.Rod
	if m.Golden {
		needle, rod = look.Shade(look.Spectrum(5), 0.6), 3
	}
	stacks := m.Position.Stacks()
	flying, moving := m.Position.Top(m.Move.From)
	if moving = moving && m.Flown > 0; moving {
		stacks[m.Move.From] = stacks[m.Move.From][:len(stacks[m.Move.From])-1]
	}
	for peg, stack := range stacks {
		tip := m.Y
		if m.Rules.ShortPegs() {
			tip = max(floor-(float32(m.Rules.Heights(m.Position.Disks())[peg])+stub)*m.thickness(), tip)
		}
		s.Rect(look.Box{X: m.x(peg) - rod/2, Y: tip, W: rod, H: floor - tip + rod/2}, rod/2, needle)
		if m.Goal {
			s.Rect(look.Around(fyne.NewPos(m.x(peg), floor+m.baseHeight()/2), min(m.widest()+16, m.columnWidth()-6), m.baseHeight()), rod, m.Look.Base)
		}
		for level, d := range stack {
			m.drawDisk(s, d, fyne.NewPos(m.x(peg), m.levelY(level)), 0)
		}
		if m.Named {
			font := m.letterFont()
			s.Text(look.Box{X: m.x(peg), Y: m.Bottom() - font.Leading(), H: font.Leading()}, game.Peg(peg).String(), font)
		}
	}
	if !m.Goal {
		s.Rect(look.Box{X: m.X, Y: floor, W: m.W, H: m.baseHeight()}, m.baseHeight()/2, m.Look.Base)
	}
	if moving {
		f := flight{from: m.Move.From, to: m.Move.To, fromLevel: len(stacks[m.Move.From])}
		p := f.poseAt(m.Flown, len(stacks[m.Move.To]))
		m.drawDisk(s, flying, fyne.NewPos(between(m.x(int(p.from)), m.x(int(p.to)), p.across), between(m.levelY(p.level), m.Y-m.thickness()/2-1, p.lift)), p.turn)
	}
}

func (m Mini) levelY(level int) float32 { return m.floor() - (float32(level)+0.5)*m.thickness() }

func (m Mini) drawDisk(s *look.DrawList, d game.Disk, centre fyne.Position, turn float32) {
	thickness, sizes := m.thickness(), m.Position.Disks()
	disk, pattern := look.Around(centre, m.width(d), thickness), patternOf(m.Rules, sizes, d)
	colour, numbered := pattern.colour(d), thickness >= thinnestNumbered
	if m.Golden {
		colour = look.Shade(look.Spectrum(1), -0.2*float32(d.Size()%2))
	}
	switch {
	case m.Rules.Faced():
		shown, height := turned(d, turn)
		drawMagnet(s, look.Around(centre, disk.W, (thickness-1)*height), shown.Colour(), 1)
	case thickness <= 4:
		s.Rect(disk.Inset(0, -0.25), 0, colour)
	default:
		disk = disk.Inset(0, 0.4)
		s.Rect(disk, disk.H/2, colour)
		pattern.drawMark(s, disk, numbered)
	}
	if crowded := m.Rules.Faced() && disk.W < 2.6*disk.H; numbered && turn == 0 && !crowded { // A narrow magnet has room only for its poles.
		font := look.Font{Size: min(disk.H*0.85, max(disk.H*0.6, 14)), Colour: look.Ink(), Bold: true}
		drawNumber(s, m.Rules, d, disk, font)
	}
	if d == m.Picked {
		s.Framed(disk.Inset(-3, -2), disk.H, look.Colour{}, m.Look.Picked, 3)
	}
}

// DrawSample draws the picture as a tile that shows a rule: with its routes, and room above for a disk in the air.
func (m Mini) DrawSample(s *look.DrawList) {
	s.Rect(m.Box, 7, m.Look.Board)
	m.Box = look.Box{X: m.X + 6, Y: m.Y + 13, W: m.W - 12, H: m.H - 20}
	if !m.Rules.EveryRoute() {
		m.H -= 17
		drawRoads(s, m.Look, m.Rules, look.Box{X: m.X, Y: m.Bottom() + 5, W: m.W}, play.MaybePeg{}, 0.32)
		for peg := range m.Rules.Pegs() {
			s.Dot(fyne.NewPos(m.x(peg), m.Bottom()+5), 3, m.Look.Muted)
		}
	}
	m.Draw(s)
}
