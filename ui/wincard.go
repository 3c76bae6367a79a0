package ui

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hanoi/game"
	"hanoi/internal/locale"
	"hanoi/ui/internal/board"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// winCard lies on the board, not over the window, so that every key still works.
type winCard struct {
	root    *fyne.Container
	face    *look.Picture
	buttons *fyne.Container
}

type figure struct{ name, value string }

func (w *window) buildWinCard() {
	c := &w.winCard
	c.face = look.NewPicture(w.drawWinCard)
	c.buttons = container.NewWithoutLayout(
		w.button("restart", control.Face{Label: w.Say("win.again"), Icon: look.IconRestart}),
		w.button("more", control.Face{Label: w.Say("win.more"), Icon: look.IconPlus, Primary: true}),
	)
	c.root = &fyne.Container{Layout: look.Arrange{}, Objects: []fyne.CanvasObject{c.face, c.buttons}, Hidden: true}
}

func (w *window) updateWinCard() {
	w.cardDismissed = w.cardDismissed && w.attempt().Solved()
	shown := w.playing() && w.attempt().Solved() && !w.cardDismissed
	control.SetShown(w.winCard.root, shown)
	if shown {
		at := w.board.Position()
		w.placeWinCard(look.Box{X: at.X, Y: at.Y, W: w.board.Size().Width, H: w.board.Size().Height})
		w.winCard.face.Refresh()
	}
}

func (w *window) dismissWinCard() {
	w.cardDismissed = true
	w.changed()
}

// placeWinCard centres the card over the pegs that the goal leaves empty.
func (w *window) placeWinCard(stage look.Box) {
	if !w.winCard.root.Visible() {
		return
	}
	goal, first, last := w.puzzle().Goal, -1, -1
	for peg := range goal.Pegs() {
		if goal.Height(game.Peg(peg)) == 0 && (first < 0 || last == peg-1) {
			if last = peg; first < 0 {
				first = peg
			}
		}
	}
	x := stage.Centre().X
	if first >= 0 {
		x = stage.X + stage.W*float32(first+last+1)/float32(2*goal.Pegs())
	}
	scale := w.cardScale()
	card := look.Box{W: min(372*scale, stage.W-24), H: (116+24*float32(len(w.winFigures()))+22*float32(len(w.winRemarks())))*scale + w.Height() + 26}
	card.X = look.Clamp(x-card.W/2, stage.X+12, stage.Right()-12-card.W)
	headline := board.Headroom(stage, w.Look) * 0.55
	card.Y = stage.Y + max(min(max((stage.H-card.H)*0.52, headline), stage.H-card.H), 0)
	card.Place(w.winCard.root)
	look.Box{W: card.W, H: card.H}.Place(w.winCard.face)
	look.Box{W: card.W, H: card.H}.Place(w.winCard.buttons)
	half := (card.W - 32 - control.Gap) / 2
	for i, button := range w.winCard.buttons.Objects {
		look.Box{X: 16 + float32(i)*(half+control.Gap), Y: card.H - 16 - w.Height(), W: half, H: w.Height()}.Place(button)
	}
}

// cardScale follows the board and large type, as far as the board has room.
func (w *window) cardScale() float32 {
	stage := look.Bounds(w.board.Size())
	return look.Clamp(max(board.Unit(stage)*0.9, 1)*w.Look.Type, 1, max(stage.H/340, 1))
}

func (w *window) winFigures() []figure {
	a := w.attempt()
	figures := []figure{{w.Say("win.moves"), w.BigNumber(a.Count())}}
	if a.Made().Cmp(a.Count()) != 0 {
		figures = append(figures, figure{w.Say("win.made"), w.BigNumber(a.Made())})
	}
	figures = append(figures, figure{w.Say("win.time"), locale.Clock(a.Elapsed())})
	if w.lesson() {
		return figures
	}
	if w.solving.minimum == nil {
		return append(figures, figure{w.Say("win.score"), "…"})
	}
	return append(figures, figure{w.Say("win.score"), strconv.Itoa(game.Score(w.solving.minimum, a.Made()))})
}

func (w *window) winRemarks() []string {
	if w.lesson() {
		return nil
	}
	var remarks []string
	if !w.solving.proved {
		remarks = append(remarks, w.qualified(w.Say("status.bestFound", "n", w.BigNumber(w.solving.minimum)), false))
	}
	if w.attempt().Assisted() {
		remarks = append(remarks, w.Say("win.assisted"))
	}
	if place := w.place(); place > 0 {
		remarks = append(remarks, w.Say("win.place", "place", w.Number(place)))
	}
	return remarks
}

func (w *window) drawWinCard(s *look.Sheet, b look.Box) {
	l, scale := w.Look, w.cardScale()
	font := func(f look.Font) look.Font {
		f.Size *= scale / l.Type
		return f
	}
	s.Rect(look.Box{X: -2, Y: 3, W: b.W + 4, H: b.H + 3}, 20, look.Colour{A: 0x22})
	s.Framed(b, 18, l.Card, l.Line, 1)

	if w.lesson() {
		s.Icon(look.Around(fyne.NewPos(b.W/2, 42*scale), 52*scale, 52*scale), look.IconTick, l.Accent)
	} else {
		w.drawStars(s, fyne.NewPos(b.W/2, 40*scale), scale)
	}
	heading := w.Say("win.solved")
	if w.perfect() {
		heading = w.Say("win.perfect")
	}
	line := look.Box{X: 26 * scale, Y: 68 * scale, W: b.W - 52*scale, H: 40 * scale}
	s.Label(line, heading, font(l.Bold(25, l.Text)).Centred())
	line.Y, line.H = 112*scale, 24*scale
	for _, f := range w.winFigures() {
		name := font(w.Muted())
		s.Text(line, f.name, name)
		used := name.Width(f.name) + 12
		s.Label(look.Box{X: line.X + used, Y: line.Y, W: line.W - used, H: line.H}, f.value, font(w.Strong()).Trailing())
		line.Y += line.H
	}
	for _, remark := range w.winRemarks() {
		s.Label(line.Inset(-12*scale, 0), remark, font(l.Plain(13.5, l.Accent)).Centred())
		line.Y += 22 * scale
	}
}

func (w *window) drawStars(s *look.Sheet, centre fyne.Position, scale float32) {
	stars := 0
	if w.solving.minimum != nil {
		stars = game.Stars(w.solving.minimum, w.attempt().Made())
	}
	for i := range 3 {
		box := look.Around(centre.AddXY(float32(i-1)*52*scale, 0), 48*scale, 48*scale)
		if i < stars {
			s.Icon(box, look.IconStar, look.Spectrum(1))
			s.Icon(box, look.IconNoStar, look.Shade(look.Spectrum(1), -0.15))
		} else {
			s.Icon(box, look.IconNoStar, w.Look.Line)
		}
	}
}
