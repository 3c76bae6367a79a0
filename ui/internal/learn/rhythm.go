package learn

import (
	"math"
	"math/big"
	"strconv"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/internal/controller"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

const bitsPerRow = 16

type rhythm struct {
	*screen
	track
	moment Moment
	number *big.Int // of the next move, from 1; nil off the shortest way
}

// smallStep is how many pegs to the right the smallest disk goes each time.
func smallStep(disks int) game.Peg { return game.Peg(1 + disks%2) }

// coach returns the trick's move, which needs no solver: only whether its number is odd.
func coach(rules game.Rules, p game.Position, odd bool) game.Move {
	small := p.Places()[0]
	if odd {
		return game.Move{From: small, To: (small + smallStep(p.Disks())) % 3}
	}
	other := game.Move{From: (small + 1) % 3, To: (small + 2) % 3}
	if _, err := rules.Apply(p, other); err != nil {
		return other.Reversed()
	}
	return other
}

// rhythmTab coaches the iterative trick, and shows the binary counter behind it.
func rhythmTab(h *screen) Tab {
	r := &rhythm{screen: h}
	solved := func() bool { return r.moment.Position == r.moment.Puzzle.Goal }
	coaching := func() bool { return h.applies() && r.number != nil && !solved() }
	return Tab{
		Root: h.onlyFor(h.applies, "rhythm.elsewhere",
			control.When(solved, h.Paragraph(control.Fixed(h.Say("rhythm.done")), h.Strong)),
			control.When(func() bool { return r.number == nil },
				h.Paragraph(control.Fixed(h.Say("rhythm.off")), h.Strong), h.button("button.hint", look.IconHint, func() { h.controller.Run(controller.Hint) })),
			control.When(coaching,
				control.NewBlock(r.coachHeight, r.drawCoach), h.Figures(r.advice, h.Strong),
				control.NewBlock(r.counterHeight, r.drawCounter), h.Paragraph(control.Fixed(h.Say("rhythm.binary")), h.small),
				control.NewBlock(control.Tall(64), r.drawRuler), h.Paragraph(control.Fixed(h.Say("rhythm.ruler")), h.small),
			),
		),
		Update: func(m Moment) {
			r.moment, r.number = m, nil
			if h.applies() {
				if index, ok := r.indexOf(m); ok {
					r.number = new(big.Int).Add(index, big.NewInt(1))
				}
			}
		},
	}
}

func (r *rhythm) odd() bool  { return r.number.Bit(0) == 1 }
func (r *rhythm) disks() int { return r.moment.Puzzle.Disks() }

func (r *rhythm) advice() string {
	m := coach(r.moment.Puzzle.Rules, r.moment.Position, r.odd())
	disk, _ := r.moment.Position.Top(m.From)
	return r.Say("rhythm.next", "number", r.BigNumber(r.number), "disk", disk.String(), "from", m.From.String(), "to", m.To.String())
}

const wheel = 108

func (r *rhythm) turns() [2]string {
	first := smallStep(r.disks())
	return [2]string{r.Say("rhythm.odd", "first", first.String(), "second", (3 - first).String()), r.Say("rhythm.even")}
}

func (r *rhythm) coachHeight(width float32) float32 {
	lines := 0
	for _, turn := range r.turns() {
		lines = max(lines, len(r.small().Wrap(turn, width-wheel-24)))
	}
	return max(2*(float32(lines)*r.small().Leading()+12)+6, wheel)
}

func (r *rhythm) drawCoach(s *look.DrawList, b look.Box) {
	l, centre := r.Look, fyne.NewPos(wheel/2, b.H/2+2)
	const radius = 37
	around := func(pegs float64) fyne.Position {
		angle := 2 * math.Pi * pegs / 3
		return centre.AddXY(radius*float32(math.Sin(angle)), -radius*float32(math.Cos(angle)))
	}
	s.Framed(look.Around(centre, 2*radius+2, 2*radius+2), radius+1, look.Colour{}, l.Muted, 2)
	forward := 0.08 * (3 - 2*float64(smallStep(r.disks())))
	for peg := range game.Peg(3) {
		s.Arrowhead(around(float64(peg)+0.5-forward), around(float64(peg)+0.5+forward), 11, 3, l.Muted)
		dot, font := look.Around(around(float64(peg)), 28, 28), look.Font{Size: 14, Bold: true, Colour: l.Text}
		if r.moment.Position.Places()[0] == peg {
			s.Framed(dot.Inset(-2, -2), 16, look.Spectrum(1), l.Text, 2)
			font.Colour = look.Ink()
		} else {
			s.Rect(dot, 14, l.Control)
		}
		s.Text(dot, peg.String(), font.Centred())
	}
	for i, turn := range r.turns() {
		card, font := look.Box{X: wheel + 6, Y: float32(i) * (b.H + 6) / 2, W: b.W - wheel - 6, H: (b.H - 6) / 2}, r.small()
		if r.odd() == (i == 0) {
			s.Framed(card, 9, look.Mix(l.Panel, l.Accent, 0.14), l.Accent, 2.5)
			font.Colour = l.Text
		}
		card.Y += (card.H - float32(len(font.Wrap(turn, card.W-18)))*font.Leading()) / 2
		s.Paragraph(card.Inset(9, 0), turn, font)
	}
}

func (r *rhythm) bitWidth(width float32) float32 {
	return min(width/float32(min(r.disks(), bitsPerRow)), 36)
}

func (r *rhythm) counterHeight(width float32) float32 {
	return float32((r.disks()+bitsPerRow-1)/bitsPerRow) * (r.bitWidth(width) + 15)
}

// drawCounter sets the move's number in binary, each bit over the number of its disk.
func (r *rhythm) drawCounter(s *look.DrawList, b look.Box) {
	l, size, lit := r.Look, r.bitWidth(b.W), int(r.number.TrailingZeroBits())
	columns, rows := min(r.disks(), bitsPerRow), (r.disks()+bitsPerRow-1)/bitsPerRow
	for bit := range r.disks() {
		cell := look.Box{X: (b.W+size*float32(columns))/2 - size*float32(bit%bitsPerRow+1), Y: float32(rows-1-bit/bitsPerRow) * (size + 15), W: size, H: size}
		font := look.Font{Size: max(size*0.5, 11), Bold: true, Colour: l.Text}
		if bit == lit {
			s.Framed(cell, 6, look.Spectrum(bit+1), l.Text, 2)
			font.Colour = look.Ink()
		} else {
			s.Rect(cell.Inset(1, 1), 5, l.Control)
		}
		s.Text(cell, strconv.Itoa(int(r.number.Bit(bit))), font.Centred())
		s.Text(look.Box{X: cell.X, Y: cell.Bottom(), W: size, H: 14}, strconv.Itoa(bit+1), look.Font{Size: 10.5, Colour: l.Muted}.Centred())
	}
}

// drawRuler shows the 32 moves around this one, each as tall as its disk is large.
func (r *rhythm) drawRuler(s *look.DrawList, b look.Box) {
	const span, tallest = 32, 6
	first := new(big.Int).Sub(r.number, big.NewInt(1))
	first.Rsh(first, 5).Lsh(first, 5)
	moves := span
	if r.disks() <= 5 {
		moves = 1<<r.disks() - 1
	}
	width := min(b.W/float32(moves), 24)
	for i := range moves {
		number := new(big.Int).Add(first, big.NewInt(int64(i+1)))
		disk := int(number.TrailingZeroBits()) + 1
		if disk > r.disks() {
			break
		}
		height, colour := (b.H-16)*float32(min(disk, tallest))/float32(min(r.disks(), tallest)), look.Spectrum(disk)
		bar := look.Box{X: (b.W-width*float32(moves))/2 + width*float32(i), Y: b.H - height, W: width, H: height}
		switch number.Cmp(r.number) {
		case -1:
			colour = look.Fade(colour, 0.35)
		case 0:
			s.Icon(look.Around(fyne.NewPos(bar.Centre().X, bar.Y-8), 16, 16), look.IconTip, r.Look.Text)
		}
		s.Rect(bar.Inset(width*0.15, 0), 2, colour)
	}
}
