package dialogs

import (
	"strconv"

	"fyne.io/fyne/v2"

	"hanoi/internal/controller"
	"hanoi/internal/locale"
	"hanoi/internal/profile"
	"hanoi/internal/store"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// topAssisted is how many assisted games are listed beneath the ranking.
const topAssisted = 3

// ShowTop ranks the best games of the puzzle on the board.
func ShowTop(k *control.Kit, c *controller.Controller) {
	v, finished, tag := c.View(), c.Profile.Finished, ""
	if v.Puzzle == v.Attempt.Puzzle() {
		tag = v.Tag()
	}
	finished.Rescan() // Another window may have finished games.
	ranked := func() []*store.Record { return finished.Archive().Best(v.Puzzle, false, profile.TopPlaces) }
	assisted := func() []*store.Record { return finished.Archive().Best(v.Puzzle, true, topAssisted) }
	rows := func(records func() []*store.Record, count int) fyne.CanvasObject {
		column := control.Column()
		for i := range count {
			column.Add(control.When(func() bool { return i < len(records()) }, recordButton(k, c, i+1, func() *store.Record { return records()[i] })))
		}
		return column
	}
	ranking := control.Column(
		control.When(func() bool { return ranked() == nil && assisted() == nil && finished.Loaded() },
			control.NewBlock(control.Tall(150), func(s *look.DrawList, b look.Box) { drawNoGames(k, s, b) })),
		rows(ranked, profile.TopPlaces),
		control.When(func() bool { return assisted() != nil }, k.Paragraph(control.Fixed(k.Say("top.assisted")), k.Muted), rows(assisted, topAssisted)),
	)
	name := k.Paragraph(control.Fixed(controller.GameName(k.Words(), v.Puzzle, tag)), k.Strong)
	games := k.Button(control.Face{Label: k.Say("command.games"), Icon: look.IconList}, func() { c.Run(controller.MyGames) })
	k.Open(k.Say("command.top"), 460, control.Column(name, ranking), games, control.Spacer(), k.CloseButton())
}

func drawNoGames(k *control.Kit, s *look.DrawList, b look.Box) {
	for i := range 3 {
		s.Icon(look.Box{X: b.W/2 + float32(i-1)*46 - 20, Y: 34 - float32(i%2)*14, W: 40, H: 40}, look.IconNoStar, k.Look.Gold)
	}
	s.Paragraph(look.Box{X: 16, Y: 90, W: b.W - 32}, k.Say("top.empty"), k.Muted().Centred())
}

// recordButton shows a finished game, and replays it.
func recordButton(k *control.Kit, c *controller.Controller, place int, record func() *store.Record) *control.Button {
	b := k.Button(control.Face{}, func() { c.Do(controller.Command{ID: controller.ReplayOther, Record: record()}) })
	b.Tall = control.Tall(48)
	b.Content = func(s *look.DrawList, box look.Box) {
		r, l := record(), k.Look
		medal := look.Box{X: 8, Y: box.H/2 - 14, W: 28, H: 28}
		switch {
		case r.Assisted:
			s.Icon(medal.Inset(4, 4), look.IconHint, l.Muted)
		case place == 1:
			s.Rect(medal, 14, look.Spectrum(1))
			s.Text(medal, "1", look.Font{Size: 15, Bold: true, Colour: look.Ink()}.Centred())
		default:
			s.Text(medal, strconv.Itoa(place), k.Strong().Centred())
		}
		s.Icon(look.Box{X: box.W - 28, W: 16, H: box.H}, look.IconPlay, l.Accent)
		line := look.Box{X: 44, Y: 4, W: box.W - 78, H: box.H/2 - 3}
		s.Text(line, k.Strong().Cut(c.Profile.Finished.NameIn(r), line.W), k.Strong())
		line.Y += line.H
		s.Label(line, k.BigCount("count.moves", r.Made)+" · "+locale.Hundredths(r.Elapsed)+" · "+locale.Date(r.Date), l.Plain(look.Small, l.Muted))
	}
	return b
}
