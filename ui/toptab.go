package ui

import (
	"strconv"

	"fyne.io/fyne/v2"

	"hanoi/internal/locale"
	"hanoi/internal/store"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/learn"
	"hanoi/ui/internal/look"
)

// How many games the Top 5 ranks, and how many assisted ones it lists beneath.
const topPlaces, topAssisted = 5, 3

func (w *window) topTab(*learn.Host) learn.Tab {
	var ranked, assisted []*store.Record
	var name string
	rows := func(records *[]*store.Record, count int) fyne.CanvasObject {
		column := control.Column()
		for i := range count {
			column.Add(control.When(func() bool { return i < len(*records) }, w.recordButton(i+1, func() *store.Record { return (*records)[i] })))
		}
		return column
	}
	page := control.Column(
		w.Paragraph(func() string { return name }, w.Strong),
		control.When(func() bool { return ranked == nil && assisted == nil && w.archive.loaded }, control.NewBlock(control.Tall(170*w.Look.Type), w.drawNoGames)),
		rows(&ranked, topPlaces),
		control.When(func() bool { return assisted != nil }, w.Paragraph(control.Fixed(w.Say("top.assisted")), w.Muted), rows(&assisted, topAssisted)),
		w.Button(control.Face{Label: w.Say("command.games"), Icon: look.IconList}, w.action("games")),
	)
	scanned := false
	return learn.Tab{
		Root:  page,
		Leave: func() { scanned = false },
		Update: func(m learn.Moment) {
			if !scanned { // Another window may have finished games.
				scanned = true
				w.scanArchive()
			}
			name, ranked, assisted = w.Words().Puzzle(m.Puzzle), w.finished().Best(m.Puzzle, false, topPlaces), w.finished().Best(m.Puzzle, true, topAssisted)
		},
	}
}

func (w *window) drawNoGames(s *look.Sheet, b look.Box) {
	for i := range 3 {
		s.Icon(look.Box{X: b.W/2 + float32(i-1)*46 - 20, Y: 34 - float32(i%2)*14, W: 40, H: 40}, look.IconNoStar, w.Look.Gold)
	}
	s.Paragraph(look.Box{X: 16, Y: 90, W: b.W - 32}, w.Say("top.empty"), w.Muted().Centred())
}

// recordButton shows a finished game, and replays it.
func (w *window) recordButton(place int, record func() *store.Record) *control.Button {
	b := w.Button(control.Face{}, func() { w.replayRecord(record()) })
	b.Tall = func(float32) float32 { return 8 + 40*w.Look.Type }
	b.Content = func(s *look.Sheet, box look.Box) {
		r, l := record(), w.Look
		medal := look.Box{X: 8, Y: box.H/2 - 14, W: 28, H: 28}
		switch {
		case r.Assisted:
			s.Icon(medal.Inset(4, 4), look.IconHint, l.Muted)
		case place == 1:
			s.Rect(medal, 14, look.Spectrum(1))
			s.Text(medal, "1", look.Font{Size: 15, Bold: true, Colour: look.Ink()}.Centred())
		default:
			s.Text(medal, strconv.Itoa(place), w.Strong().Centred())
		}
		s.Icon(look.Box{X: box.W - 28, W: 16, H: box.H}, look.IconPlay, l.Accent)
		line := look.Box{X: 44, Y: 4, W: box.W - 78, H: box.H/2 - 3}
		s.Text(line, w.Strong().Cut(w.nameIn(r), line.W), w.Strong())
		line.Y += line.H
		s.Label(line, w.BigCount("count.moves", r.Made)+" · "+locale.Clock(r.Elapsed)+" · "+locale.Date(r.Date), l.Plain(look.Small, l.Muted))
	}
	return b
}
