package learn

import (
	"math/big"
	"sort"
	"strconv"

	"fyne.io/fyne/v2"

	"hanoi/game/movelist"
	"hanoi/internal/controller"
	"hanoi/internal/plaintext"
	"hanoi/internal/play"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// listRows numbers a report's moves and the other lines that it lists, in the order of the text.
type listRows struct {
	report *movelist.Report
	others []movelist.Excerpt
}

func (l listRows) len() int { return l.report.Moves + len(l.others) }

func (l listRows) ofMove(k int) int {
	return k + sort.Search(len(l.others), func(i int) bool { return l.others[i].Move > k })
}

func (l listRows) ofLine(line int) int {
	return sort.Search(l.len()-1, func(row int) bool {
		e, _ := l.at(row)
		return e.Line >= line
	})
}

func (l listRows) at(row int) (e movelist.Excerpt, isMove bool) {
	before := sort.Search(len(l.others), func(i int) bool { return l.others[i].Move+i >= row })
	if before < len(l.others) && l.others[before].Move+before == row {
		return l.others[before], false
	}
	return l.report.Source(row - before), true
}

// checkTab shows a list's verdict above its lines.
func (h *screen) checkTab(l *play.Listing, height func() float32) Tab {
	r, rows := l.Report, listRows{l.Report, l.Report.Skipped}
	head := control.Column(
		control.NewBlock(func(float32) float32 { return h.Strong().Leading() + 4 }, func(s *look.DrawList, b look.Box) {
			s.Text(b, h.Strong().Cut(l.Name, b.W), h.Strong())
		}),
		control.NewBlock(control.Tall(h.Height()-8), func(s *look.DrawList, b look.Box) { h.drawAnswers(s, b, r) }).
			SpokenAs(control.Fixed(h.Say("verdict."+string(r.Verdict)))),
	)
	for _, finding := range h.Words().Findings(r) {
		head.Add(h.Paragraph(control.Fixed(finding), h.Plain))
	}
	change := h.Button(control.Face{Label: h.Say("check.change"), Icon: look.IconPencil}, func() { h.controller.Run(controller.ChangeReading) })
	change.Tall = control.Tall(h.Height() - 8)
	foot := control.Column(h.Paragraph(control.Fixed(h.Say("check.readAs", "reading", h.Words().Reading(r))), h.Small), change)
	font := func() look.Font { return h.Look.Mono(look.Small, h.Look.Text) }
	lines := h.List(func(width float32) float32 {
		return max(height()-control.HeightOf(head, width)-control.HeightOf(foot, width)-48, 84)
	}, font, rows.len, func(s *look.DrawList, b look.Box, row int) { h.drawListRow(s, b, rows, row, font()) })
	lines.OnPick = func(row int) {
		if e, isMove := rows.at(row); isMove {
			h.seek(big.NewInt(int64(e.Move + 1)))
		}
	}
	lines.OnMove = lines.OnPick
	return Tab{Root: control.Column(head, lines, foot), Update: func(m Moment) {
		row := rows.ofMove(int(m.Index.Int64()) - 1)
		switch atEnd := m.Index.Cmp(m.Watched.Len()) == 0; {
		case atEnd && r.Fault != nil:
			row = rows.ofMove(r.Fault.Move)
		case atEnd && r.Doubt != nil && r.Doubt.At.Line > 0:
			row = rows.ofLine(r.Doubt.At.Line)
		}
		if row != lines.Selected {
			lines.Select(row)
		}
	}}
}

func (h *screen) drawAnswers(s *look.DrawList, b look.Box, r *movelist.Report) {
	l := h.Look
	b.W = (b.W - 12) / 3
	for _, a := range h.Words().Answers(r) {
		icon, ink := look.IconMinus, l.Muted
		if a.Yes {
			icon, ink = look.IconTick, l.Accent
		} else if a.No {
			icon, ink = look.IconClose, l.Refusal
		}
		font := l.Bold(look.Small+1, ink).Fit(a.Question, b.W-34)
		x := b.Centre().X - (font.Width(a.Question)+20)/2
		s.Framed(b, b.H/2, l.Board, ink, 1.5)
		s.Icon(look.Box{X: x - 2, W: 17, H: b.H}, icon, ink)
		s.Text(look.Box{X: x + 18, H: b.H}, a.Question, font)
		b.X += b.W + 6
	}
}

func (h *screen) drawListRow(s *look.DrawList, b look.Box, rows listRows, row int, font look.Font) {
	e, isMove := rows.at(row)
	r, l, icon, tag := rows.report, h.Look, look.Icon(""), ""
	switch {
	case isMove && r.Fault != nil && e.Move == r.Fault.Move, r.Doubt != nil && e.Line == r.Doubt.At.Line:
		font.Colour, icon = l.Refusal, look.IconRefusal
	case isMove && r.Wasted != nil && e.Move == r.Wasted.Move:
		font.Colour, icon = l.Gold, look.IconHint
	case !isMove && r.Gap != nil && e.Line == r.Gap.Line:
		font.Colour, icon = l.Gold, look.IconHint
	case !isMove:
		font.Colour, tag = l.Muted, h.Say("check.skipped")
	case r.Fault != nil && e.Move > r.Fault.Move:
		font.Colour = l.Muted
	}
	last, _ := rows.at(rows.len() - 1)
	numbers := l.Plain(look.Small-1, l.Muted).Trailing()
	gutter := numbers.CounterWidth(strconv.Itoa(last.Line))
	s.Counter(look.Box{X: b.X - 2, Y: b.Y, W: gutter + 2, H: b.H}, strconv.Itoa(e.Line), numbers)
	text := look.Box{X: b.X + gutter + 8, Y: b.Y, W: b.W - gutter - 8, H: b.H}
	s.Text(text, tag, numbers)
	if icon != "" {
		s.Icon(look.Around(fyne.NewPos(text.Right()-6, text.Centre().Y), 16, 16), icon, font.Colour)
		text.W -= 16
	}
	s.Counter(text, font.Cut(plaintext.Printable(e.Text, 100), text.W-numbers.Width(tag)-4), font)
}
