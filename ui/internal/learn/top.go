package learn

import (
	"strconv"

	"fyne.io/fyne/v2"

	"hanoi/internal/controller"
	"hanoi/internal/locale"
	"hanoi/internal/play"
	"hanoi/internal/profile"
	"hanoi/internal/store"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// topAssisted is how many assisted games are listed beneath the ranking.
const topAssisted = 3

// topTab ranks the best games of the puzzle on the board.
func topTab(h *screen) Tab {
	var ranked, assisted []*store.Record
	var name string
	var scramble bool
	rows := func(records *[]*store.Record, count int) fyne.CanvasObject {
		column := control.Column()
		for i := range count {
			column.Add(control.When(func() bool { return i < len(*records) }, h.recordButton(i+1, func() *store.Record { return (*records)[i] })))
		}
		return column
	}
	page := control.Column(
		h.Paragraph(func() string { return name }, h.Strong),
		control.When(func() bool { return scramble }, h.Paragraph(control.Fixed(h.Say("top.scramble")), h.Muted)),
		control.When(func() bool { return !scramble && ranked == nil && assisted == nil && h.finished.Loaded() }, control.NewBlock(control.Tall(170), h.drawNoGames)),
		rows(&ranked, profile.TopPlaces),
		control.When(func() bool { return assisted != nil }, h.Paragraph(control.Fixed(h.Say("top.assisted")), h.Muted), rows(&assisted, topAssisted)),
		h.Button(control.Face{Label: h.Say("command.games"), Icon: look.IconList}, func() { h.controller.Run(controller.MyGames) }),
	)
	scanned := false
	return Tab{
		Root:  page,
		Leave: func() { scanned = false },
		Update: func(m Moment) {
			if !scanned { // Another window may have finished games.
				scanned = true
				h.finished.Rescan()
			}
			name, ranked, assisted = controller.GameName(h.Words(), m.Puzzle, m.Tag), nil, nil
			_, scramble = play.ScrambleIn(m.Tag)
			if !scramble {
				ranked, assisted = h.finished.Archive().Best(m.Puzzle, false, profile.TopPlaces), h.finished.Archive().Best(m.Puzzle, true, topAssisted)
			}
		},
	}
}

func (h *screen) drawNoGames(s *look.DrawList, b look.Box) {
	for i := range 3 {
		s.Icon(look.Box{X: b.W/2 + float32(i-1)*46 - 20, Y: 34 - float32(i%2)*14, W: 40, H: 40}, look.IconNoStar, h.Look.Gold)
	}
	s.Paragraph(look.Box{X: 16, Y: 90, W: b.W - 32}, h.Say("top.empty"), h.Muted().Centred())
}

// recordButton shows a finished game, and replays it.
func (h *screen) recordButton(place int, record func() *store.Record) *control.Button {
	b := h.Button(control.Face{}, func() { h.controller.Do(controller.Command{ID: controller.ReplayOther, Record: record()}) })
	b.Tall = control.Tall(48)
	b.Content = func(s *look.DrawList, box look.Box) {
		r, l := record(), h.Look
		medal := look.Box{X: 8, Y: box.H/2 - 14, W: 28, H: 28}
		switch {
		case r.Assisted:
			s.Icon(medal.Inset(4, 4), look.IconHint, l.Muted)
		case place == 1:
			s.Rect(medal, 14, look.Spectrum(1))
			s.Text(medal, "1", look.Font{Size: 15, Bold: true, Colour: look.Ink()}.Centred())
		default:
			s.Text(medal, strconv.Itoa(place), h.Strong().Centred())
		}
		s.Icon(look.Box{X: box.W - 28, W: 16, H: box.H}, look.IconPlay, l.Accent)
		line := look.Box{X: 44, Y: 4, W: box.W - 78, H: box.H/2 - 3}
		s.Text(line, h.Strong().Cut(h.finished.NameIn(r), line.W), h.Strong())
		line.Y += line.H
		s.Label(line, h.BigCount("count.moves", r.Made)+" · "+locale.Hundredths(r.Elapsed)+" · "+locale.Date(r.Date), l.Plain(look.Small, l.Muted))
	}
	return b
}
