package learn

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/internal/recursion"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// bodyHeight is what the window leaves for the board and the column beside it.
func (g *GuideDialog) bodyHeight() float32 {
	if look.Compact() {
		return 170
	}
	return min(g.Canvas.Size().Height-20, guideHeight) - guideChrome
}

// rowHeight lets the most steps that a chapter lists fit beside the board, with its other parts.
func (g *GuideDialog) rowHeight() float32 {
	return look.Clamp(g.bodyHeight()/12.5, g.Small().Leading(), 32)
}

func (g *GuideDialog) boardCard() fyne.CanvasObject {
	return control.Column(&fyne.Container{
		Objects: []fyne.CanvasObject{g.board},
		Layout:  look.Arrange{Place: func(b look.Box) { b.Place(g.board) }, Height: g.bodyHeight},
	})
}

func (g *GuideDialog) drawSentence(s *look.DrawList, b look.Box) {
	l, text := g.Look, g.guide.Sentence
	b.H -= 4
	tint := [...]look.Colour{recursion.Telling: l.Muted, recursion.Praising: l.Accent, recursion.Nudging: l.Gold}[g.guide.Mood]
	s.Rect(b, 10, look.Mix(l.Card, tint, 0.12))
	s.Icon(look.Box{X: 10, Y: b.Y, W: 24, H: b.H}, [...]look.Icon{recursion.Telling: look.IconPointer, recursion.Praising: look.IconTick, recursion.Nudging: look.IconHint}[g.guide.Mood], tint)
	b.X, b.W = 44, b.W-54
	font := l.Plain(17, l.Text)
	for font.Size > 10 && font.Height(text, b.W) > b.H-2 {
		font.Size -= 0.5
	}
	b.Y += (b.H - font.Height(text, b.W)) / 2
	s.Paragraph(b, text, font)
}

// sentenceHeight is fixed, so that nothing below it moves, unless a compact window has too short a line for that.
func (g *GuideDialog) sentenceHeight(width float32) float32 {
	if look.Compact() {
		return max(g.Small().Height(g.guide.Sentence, width-54)+12, sentenceHeight)
	}
	return sentenceHeight
}

func (g *GuideDialog) outlineHeight(float32) float32 {
	rows := len(g.guide.Rows)
	if g.guide.Chapter == recursion.Predict {
		rows = 6 // Its most, so that the choices below stay in place.
	}
	return float32(rows) * g.rowHeight()
}

func (g *GuideDialog) drawOutline(s *look.DrawList, b look.Box) {
	l := g.Look
	for i, row := range g.guide.Rows {
		indent := 18 * float32(row.Depth)
		line := look.Box{X: indent, Y: float32(i) * g.rowHeight(), W: b.W - indent, H: g.rowHeight()}
		font := l.Plain(min(0.62*line.H+1, 16), l.Text)
		font.Mono = strings.HasPrefix(row.Text, "hanoi(")
		if row.Lit {
			s.Framed(line, 7, look.Mix(l.Card, l.Accent, 0.16), l.Accent, 1.5)
		} else if row.Progress != recursion.StepNow {
			font.Colour = l.Muted
		}
		g.drawPip(s, fyne.NewPos(line.X+14, line.Centre().Y), row.Progress)
		s.Label(look.Box{X: line.X + 28, Y: line.Y, W: line.W - 32, H: line.H}, row.Text, font)
	}
}

func (g *GuideDialog) offerButton(index int) *control.Button {
	p := &g.guide.Predicting
	b := g.Button(control.Face{}, func() { g.choose(index) })
	b.Tall = func(float32) float32 { return look.Clamp((g.bodyHeight()-g.outlineHeight(0))/3-control.Gap-1, 24, 52) }
	b.Follow = func(face *control.Face) {
		if p.Asking() {
			offer := p.Offers()[index]
			face.Label, face.Chosen = offer.String(), p.Answered && offer.Nudge == ""
		}
	}
	b.Content = func(s *look.DrawList, box look.Box) {
		if !p.Asking() {
			return
		}
		s.Text(look.Box{W: 30, H: box.H}, strconv.Itoa(index+1), g.small().Centred())
		line, offer := look.Box{X: 32, W: box.W - 38, H: box.H}, p.Offers()[index]
		if box.H >= 42 {
			line.Y, line.H = box.H/2-20, 22
			s.Label(look.Box{X: line.X, Y: line.Bottom(), W: line.W, H: 18}, p.Meaning(offer), g.small())
		}
		s.Label(line, offer.String(), g.Look.Mono(15, g.Look.Text))
	}
	return b
}

// programCard is the program, with a button in each box that can be changed.
func (g *GuideDialog) programCard() fyne.CanvasObject {
	b := &g.guide.Building
	objects := []fyne.CanvasObject{look.NewPicture(g.drawProgram)}
	for box := range recursion.DraftBoxes {
		button := g.Button(control.Face{}, func() { g.choose(box) })
		button.Follow = func(face *control.Face) {
			face.Label = g.Say([...]string{recursion.Never: "guide.never", recursion.AtOne: "guide.atOne", recursion.AtZero: "guide.atZero"}[b.Draft.Stop])
			if box > 0 {
				face.Label = g.pegWords()[b.Draft.Calls[(box-1)/2][(box-1)%2]]
			}
		}
		button.Content = func(s *look.DrawList, at look.Box) {
			s.Framed(at, 9, look.Colour{}, g.Look.Accent, 1.5)
			s.Text(look.Box{X: 5, W: 8, H: at.H}, strconv.Itoa(box+1), g.Look.Plain(10, g.Look.Muted))
			s.Label(look.Box{X: 13, W: at.W - 17, H: at.H}, button.Face().Label, g.Look.Bold(look.Body, g.Look.Accent).Centred())
		}
		objects = append(objects, button)
	}
	place := func(card look.Box) {
		card.Place(objects[0])
		stop := g.cell(card, recursion.StopLine, 0)
		stop.W = g.cell(card, recursion.StopLine, 1).Right() - stop.X
		stop.Place(objects[1])
		for i, button := range objects[2:] {
			g.cell(card, recursion.FirstCallLine+2*(i/2), i%2).Place(button)
		}
	}
	return &fyne.Container{Objects: objects, Layout: look.Arrange{Place: place, Height: func() float32 { return recursion.ProgramLines*g.lineHeight() + 10 }}}
}

func (g *GuideDialog) pegWords() [3]string {
	return [...]string{g.Say("guide.from"), g.Say("guide.to"), g.Say("guide.spare")}
}

func (g *GuideDialog) lineHeight() float32 {
	return look.Target(look.Clamp(g.bodyHeight()/10, 25, 38)-4) + 4
}

// cell returns the place of a call's first, second or third peg.
func (g *GuideDialog) cell(card look.Box, line, column int) look.Box {
	left, width := 0.36*card.W, 0.207*card.W
	return look.Box{X: left + float32(column)*width, Y: 5 + float32(line)*g.lineHeight(), W: width, H: g.lineHeight()}.Inset(2, 2)
}

func (g *GuideDialog) drawProgram(s *look.DrawList, card look.Box) {
	l, b, pegs := g.Look, &g.guide.Building, g.pegWords()
	s.Framed(card, 10, l.Board, l.Line, 1)
	font := l.Mono(15, l.Text).Fit("hanoi(n-1,", 0.36*card.W-26)
	for line, text := range []string{"hanoi(n,", g.Say("guide.stop"), "hanoi(n-1,", g.Say("guide.moveLine"), "hanoi(n-1,"} {
		row := look.Box{X: 4, Y: 5 + float32(line)*g.lineHeight(), W: card.W - 8, H: g.lineHeight()}
		if line == b.Line {
			tint := l.Accent
			if b.Broken {
				tint = l.Gold
			}
			s.Rect(row, 6, look.Mix(l.Board, tint, 0.2))
			s.Rect(look.Box{X: row.X, Y: row.Y, W: 4, H: row.H}, 2, tint)
		}
		label := look.Box{X: 24, Y: row.Y, W: 0.36*card.W - 26, H: row.H}
		switch line {
		case recursion.HeadLine:
			label.X = 12
			for column, ending := range []string{",", ",", "):"} {
				s.Label(g.cell(card, line, column), pegs[column]+ending, font.Centred())
			}
		case recursion.FirstCallLine, recursion.SecondCallLine:
			s.Label(g.cell(card, line, 2), pegs[b.Draft.Calls[(line-recursion.FirstCallLine)/2][2]]+")", font.Centred())
		case recursion.MoveLine:
			label.W = row.Right() - label.X
		}
		s.Label(label, text, font)
	}
}
