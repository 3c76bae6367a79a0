package board

import (
	"slices"

	"fyne.io/fyne/v2"

	"hanoi/game"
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
	Snug     bool      // the pegs need room only for the tallest stack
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
	disks := float32(len(m.Rules.Set(m.Position.Disks())))
	if m.Snug {
		tallest := slices.MaxFunc(m.Position.Stacks(), func(a, b []game.Disk) int { return len(a) - len(b) })
		return min((m.floor()-m.Y)/(float32(len(tallest))+0.3), max(m.columnWidth()*0.26, 8))
	}
	return min((m.floor()-m.Y)/(disks+0.6), max(m.columnWidth()*0.22, 6))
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
		s.Rect(look.Box{X: m.x(peg) - rod/2, Y: m.Y, W: rod, H: floor - m.Y + rod/2}, rod/2, needle)
		for level, d := range stack {
			m.drawDisk(s, d, fyne.NewPos(m.x(peg), m.levelY(level)), 0)
		}
		if m.Named {
			font := m.letterFont()
			s.Text(look.Box{X: m.x(peg), Y: m.Bottom() - font.Leading(), H: font.Leading()}, game.Peg(peg).String(), font)
		}
	}
	s.Rect(look.Box{X: m.X, Y: floor, W: m.W, H: m.baseHeight()}, m.baseHeight()/2, m.Look.Base)
	if moving {
		f := flight{from: m.Move.From, to: m.Move.To, fromLevel: len(stacks[m.Move.From])}
		p := f.poseAt(m.Flown, len(stacks[m.Move.To]))
		m.drawDisk(s, flying, fyne.NewPos(between(m.x(int(p.from)), m.x(int(p.to)), p.across), between(m.levelY(p.level), m.Y-m.thickness()/2-1, p.lift)), p.turn)
	}
}

func (m Mini) levelY(level int) float32 { return m.floor() - (float32(level)+0.5)*m.thickness() }

func (m Mini) drawDisk(s *look.DrawList, d game.Disk, centre fyne.Position, turn float32) {
	thickness, sizes := m.thickness(), m.Position.Disks()
	disk, pattern := look.Around(centre, m.columnWidth()*0.92*widthShare(d.Size(), sizes), thickness), patternOf(m.Rules, sizes, d)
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
		font := look.Font{Size: min(disk.H*0.85, 13), Colour: look.Ink(), Bold: true}
		s.Label(disk, diskLabel(m.Rules, d, disk, font), font.Centred())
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
		drawTrack(s, m.Look, m.Rules, look.Box{X: m.X, Y: m.Bottom() + 7, W: m.W, H: 10}, 0.5)
	}
	m.Draw(s)
}
