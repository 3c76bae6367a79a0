package learn

import (
	"math/big"
	"strconv"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/game/solve"
	"hanoi/internal/controller"
	"hanoi/internal/formula"
	"hanoi/internal/wording"
	"hanoi/ui/internal/board"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

type pattern struct {
	*screen
	puzzle   game.Puzzle
	bests    map[int]formula.Row // by disks
	next     int                 // the first row that the player has not filled
	revealed bool
	guesses  []*guess
}

// patternTab lets a pupil find the formula in her own results, and then shows why it holds.
func patternTab(h *screen) Tab {
	p := &pattern{screen: h, next: 1}
	open := func() bool { return p.revealed && !h.lesson() }
	guessable := func() bool {
		_, proved := solve.Count(p.puzzle.Rules, formula.MostDisks)
		return proved
	}
	classic := func() bool { return p.puzzle.Rules == game.AllRules()[0] }
	rule := p.newGuess(always(anyDisks))
	say := func(id string) fyne.CanvasObject { return h.Paragraph(control.Fixed(h.Say(id)), h.Plain) }
	return Tab{
		Root: control.Column(
			control.NewBlock(func(float32) float32 { return float32(len(p.rows())+1)*p.rowHeight() + 8 }, p.drawTable),
			control.When(guessable, h.heading("pattern.guess"), h.Paragraph(control.Fixed(h.Say("pattern.sums")), h.small),
				p.newGuess(func() int { return p.next }).root, p.newGuess(always(10)).root, p.newGuess(always(formula.MostDisks)).root, rule.root,
			),
			control.When(h.controller.Profile.LessonLocked, h.Paragraph(control.Fixed(h.Say("pattern.locked")), h.small)),
			control.When(func() bool { return !open() && !h.controller.Profile.LessonLocked() }, h.Button(control.Face{Label: h.Say("pattern.reveal"), Icon: look.IconEye}, p.reveal)),
			control.When(open,
				h.onlyFor(classic, "pattern.elsewhere",
					h.heading("pattern.recurrence"), control.NewBlock(control.Tall(84), p.drawSteps), say("pattern.why"),
					h.heading("pattern.formula"), control.NewBlock(control.Tall(88), p.drawDoubling), say("pattern.doubling"), say("pattern.infinite"),
				),
				h.heading("growth.title"), growthChart(h, func() game.Rules { return p.puzzle.Rules }),
				h.heading("calculator.title"), calculator(h, func() game.Rules { return p.puzzle.Rules }),
			),
		),
		Update: p.update,
		Focus:  func() { h.Canvas.Focus(rule.field) },
	}
}

// reveal asks first where it would end lesson mode.
func (p *pattern) reveal() {
	show := func() {
		p.revealed = true
		p.controller.Run(controller.EndLesson)
	}
	if p.lesson() {
		p.Confirm(p.Say("pattern.revealTitle"), p.Say("pattern.revealAsk"), p.Say("pattern.reveal"), show)
	} else {
		show()
	}
}

func always(n int) func() int { return func() int { return n } }

func (p *pattern) update(m Moment) {
	p.puzzle, p.bests = m.Puzzle, map[int]formula.Row{}
	for _, r := range p.finished.MyBests() {
		if r.Puzzle.Rules == m.Puzzle.Rules {
			p.bests[r.Puzzle.Disks()] = formula.Row{Made: r.Made, Beatable: r.Minimum != nil && r.Made.Cmp(r.Minimum) > 0}
		}
	}
	for p.next = 1; p.bests[p.next].Made != nil; {
		p.next++
	}
	for _, g := range p.guesses {
		g.follow()
	}
}

// rows lists the disks from 1 to 4 or the next row, and any larger number that is solved.
func (p *pattern) rows() []int {
	var rows []int
	for disks := 1; disks <= p.puzzle.Rules.MaxDisks(); disks++ {
		if disks <= max(p.next, 4) || p.bests[disks].Made != nil {
			rows = append(rows, disks)
		}
	}
	return rows
}

func (p *pattern) rowHeight() float32 { return p.Plain().Leading() + 1 }

func (p *pattern) drawTable(s *look.DrawList, b look.Box) {
	s.Framed(b, 10, p.Look.Card, p.Look.Line, 1)
	left := look.Box{X: 10, Y: 4, W: b.W*0.3 - 10, H: p.rowHeight()}
	right := look.Box{X: b.W * 0.3, Y: left.Y, W: b.W*0.7 - 10, H: left.H}
	s.Label(left, p.Say(wording.OfPiece("button.disks", p.puzzle.Rules.Balls())), p.Muted().Centred())
	s.Label(right, p.Say("pattern.best"), p.Muted().Centred())
	s.Rect(look.Box{X: 8, Y: left.Bottom(), W: b.W - 16, H: 1}, 0, p.Look.Line)
	for _, disks := range p.rows() {
		left.Y, right.Y = left.Bottom(), right.Bottom()
		s.Text(left, strconv.Itoa(p.puzzle.Rules.Pieces(disks)), p.Plain().Centred())
		switch best := p.bests[disks]; {
		case best.Made == nil:
			s.Text(right, "?", p.Muted().Centred())
		case best.Beatable:
			s.Label(right, p.Say("pattern.beatable", "moves", p.BigNumber(best.Made)), p.Look.Bold(look.Body, p.Look.Gold).Centred())
		default:
			s.Label(right, p.BigNumber(best.Made), p.Strong().Centred())
		}
	}
}

func (p *pattern) drawSteps(s *look.DrawList, b look.Box) {
	for i, text := range []string{"4/3,2,1/_", "_/3,2,1/4", "_/_/4,3,2,1"} {
		cell := look.Box{X: float32(i) * b.W / 3, W: b.W / 3, H: b.H - 24}
		position, _ := game.ParsePosition(text)
		s.Framed(cell.Inset(2, 0), 8, p.Look.Card, p.Look.Line, 1)
		board.Mini{Box: cell.Inset(7, 9), Look: p.Look, Rules: p.puzzle.Rules, Position: position}.Draw(s)
		cell.Y, cell.H = cell.Bottom(), 24
		s.Label(cell, []string{"T(n–1)", "+ 1", "+ T(n–1)"}[i], p.Strong().Centred())
	}
}

// drawDoubling gives each count one hollow square more, which makes each row two of the last.
func (p *pattern) drawDoubling(s *look.DrawList, b look.Box) {
	side := min((b.W-92)/16, 20)
	for row, squares := range []int{2, 4, 8, 16} {
		y := float32(row) * b.H / 4
		for i := range squares {
			square := look.Box{X: float32(i) * side, Y: y + (b.H/4-side)/2, W: side, H: side}.Inset(1, 1)
			if i == squares-1 {
				s.Framed(square, 3, look.Colour{}, p.Look.Muted, 1.5)
			} else {
				s.Rect(square, 3, look.Spectrum(int(big.NewInt(int64(i+1)).TrailingZeroBits())+1))
			}
		}
		s.Text(look.Box{Y: y, W: b.W, H: b.H / 4}, strconv.Itoa(squares-1)+" + 1 = 2"+superscript(row+1), p.Plain().Trailing())
	}
}
