package ui

import (
	"math/big"
	"slices"
	"sort"
	"strconv"

	"fyne.io/fyne/v2"

	"hanoi/game/movelist"
	"hanoi/internal/plaintext"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/learn"
	"hanoi/ui/internal/look"
)

// listRows numbers a report's moves and the other lines that it lists, in the order of the text.
type listRows struct {
	report *movelist.Report
	others []movelist.Excerpt
}

func newListRows(r *movelist.Report) listRows {
	rows := listRows{r, r.Skipped}
	if r.Garbled != nil {
		rows.others = slices.Concat(r.Skipped, []movelist.Excerpt{*r.Garbled})
	}
	return rows
}

func (l listRows) len() int { return l.report.Moves + len(l.others) }

func (l listRows) ofMove(k int) int {
	return k + sort.Search(len(l.others), func(i int) bool { return l.others[i].Move > k })
}

func (l listRows) at(row int) (e movelist.Excerpt, isMove bool) {
	before := sort.Search(len(l.others), func(i int) bool { return l.others[i].Move+i >= row })
	if before < len(l.others) && l.others[before].Move+before == row {
		return l.others[before], false
	}
	return l.report.Source(row - before), true
}

// checkTab shows a list's verdict above its lines. It takes the place of the panel's tabs.
func (w *window) checkTab(l *listing) learn.Tab {
	r, rows := l.report, newListRows(l.report)
	small := func() look.Font { return w.Look.Plain(look.Small, w.Look.Muted) }
	head := control.Column(
		control.NewBlock(func(float32) float32 { return w.Strong().Leading() + 4 }, func(s *look.Sheet, b look.Box) {
			s.Text(b, w.Strong().Cut(l.name, b.W), w.Strong())
		}),
		control.NewBlock(control.Tall(w.Height()-8), func(s *look.Sheet, b look.Box) { w.drawAnswers(s, b, r) }),
	)
	for _, finding := range w.Words().Findings(r) {
		head.Add(w.Paragraph(control.Fixed(finding), w.Plain))
	}
	change := w.Button(control.Face{Label: w.Say("check.change"), Icon: look.IconPencil}, w.action("reading"))
	change.Tall = control.Tall(w.Height() - 8)
	foot := control.Column(w.Paragraph(control.Fixed(w.Say("check.readAs", "reading", w.Words().Reading(r))), small), change)
	font := func() look.Font { return w.Look.Mono(look.Small, w.Look.Text) }
	lines := w.List(func(width float32) float32 {
		return max(w.panel.root.Size().Height-control.HeightOf(head, width)-control.HeightOf(foot, width)-48, 110*w.Look.Type)
	}, font, rows.len, func(s *look.Sheet, b look.Box, row int) { w.drawListRow(s, b, rows, row, font()) })
	lines.OnPick = func(row int) {
		if e, isMove := rows.at(row); isMove {
			w.seek(big.NewInt(int64(e.Move + 1)))
		}
	}
	lines.OnMove = lines.OnPick
	return learn.Tab{Root: control.Column(head, lines, foot), Update: func(m learn.Moment) {
		row := rows.ofMove(int(m.Index.Int64()) - 1)
		if f := w.playback.fault(); f != nil {
			row = rows.ofMove(f.Move)
		} else if r.Garbled != nil && w.playback.player.AtEnd() {
			row = rows.len() - 1
		}
		if row != lines.Selected {
			lines.Select(row)
		}
	}}
}

func (w *window) drawAnswers(s *look.Sheet, b look.Box, r *movelist.Report) {
	l := w.Look
	b.W = (b.W - 12) / 3
	for _, a := range w.Words().Answers(r) {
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

func (w *window) drawListRow(s *look.Sheet, b look.Box, rows listRows, row int, font look.Font) {
	e, isMove := rows.at(row)
	r, l, icon, tag := rows.report, w.Look, look.Icon(""), ""
	switch {
	case isMove && r.Fault != nil && e.Move == r.Fault.Move, !isMove && r.Garbled != nil && e == *r.Garbled:
		font.Colour, icon = l.Refusal, look.IconRefusal
	case isMove && r.Wasted != nil && e.Move == r.Wasted.Move:
		font.Colour, icon = l.Gold, look.IconHint
	case !isMove:
		font.Colour, tag = l.Muted, w.Say("check.skipped")
	case r.Fault != nil && e.Move > r.Fault.Move:
		font.Colour = l.Muted
	}
	last, _ := rows.at(rows.len() - 1)
	numbers := l.Plain(look.Small-1, l.Muted).Trailing()
	gutter := numbers.CounterWidth(strconv.Itoa(last.Line))
	s.Counter(look.Box{X: b.X - 2, Y: b.Y, W: gutter + 2, H: b.H}, strconv.Itoa(e.Line), numbers)
	text := look.Box{X: b.X + gutter + 8, Y: b.Y, W: b.W - gutter - 8, H: b.H}
	if s.Text(text, tag, numbers); icon != "" {
		s.Icon(look.Around(fyne.NewPos(text.Right()-6, text.Centre().Y), 16, 16), icon, font.Colour)
		text.W -= 16
	}
	s.Counter(text, font.Cut(plaintext.Harmless(e.Text, 100), text.W-numbers.Width(tag)-4), font)
}
