package dialogs

import (
	"hanoi/internal/controller"
	"hanoi/internal/locale"
	"hanoi/internal/store"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// ShowGames lists the player's finished games.
func ShowGames(k *control.Kit, c *controller.Controller) {
	finished := c.Profile.Finished
	finished.Rescan()
	var records []*store.Record
	view, fresh := 0, false
	shown := func() []*store.Record {
		if !fresh {
			records = finished.Mine()
			if view == 1 {
				records = finished.MyBests()
			}
			fresh = !finished.Scanning()
		}
		return records
	}
	list := k.List(control.Tall(272), k.Plain, func() int { return len(shown()) }, func(s *look.DrawList, b look.Box, row int) {
		drawRecord(k, s, b, shown()[row])
	})
	list.OnPick = func(row int) {
		c.Do(controller.Command{ID: controller.ReplayOther, Record: shown()[row]})
	}
	views := k.Choice(2, []string{k.Say("games.all"), k.Say("games.bests")}, func() int { return view }, func(chosen int) {
		view, fresh = chosen, false
		list.Select(-1)
		k.Dialog().Refresh()
	})
	advice := k.Paragraph(func() string {
		if len(shown()) == 0 {
			return k.Say("games.empty")
		}
		return k.Say("games.advice")
	}, k.Muted)
	export := k.Button(control.Face{Label: k.Say("games.export"), Icon: look.IconSave}, func() {
		k.SaveCSV("hanoi-games.csv", &c.Profile.Window.Separator, func(separator rune) []byte { return finished.CSV(k.Words(), separator) })
	})
	k.Open(k.Say("games.title", "name", c.Profile.Name()), 760, control.Column(views, list, advice), export, control.Spacer(), k.CloseButton())
	k.Canvas.Focus(list)
}

func drawRecord(k *control.Kit, s *look.DrawList, b look.Box, r *store.Record) {
	column := func(from, to float32) look.Box {
		return look.Box{X: b.X + from*b.W, Y: b.Y, W: (to - from) * b.W, H: b.H}
	}
	date, name, moves, clock, stars := column(0, 0.14), column(0.16, 0.52), column(0.53, 0.72), column(0.73, 0.83), column(0.85, 1)
	if look.Compact() {
		b.H /= 2
		name, stars = column(0, 0.7), column(0.72, 1)
		b.Y += b.H
		date, moves, clock = column(0, 0.3), column(0.3, 0.78), column(0.8, 1)
	}
	s.Label(date, locale.Date(r.Date), k.Muted())
	s.Label(name, controller.GameName(k.Words(), r.Puzzle, r.Tag), k.Plain())
	s.Label(moves, k.BigCount("count.moves", r.Counted()), k.Strong().Trailing())
	s.Label(clock, locale.Clock(r.Elapsed), k.Plain().Trailing())
	for star := range r.Stars() {
		s.Icon(look.Box{X: stars.X + float32(star)*19, Y: stars.Y, W: 16, H: b.H}, look.IconStar, k.Look.Gold)
	}
	if r.Assisted {
		stars.X, stars.W = stars.X+21, stars.W-21
		s.Label(stars, k.Say("games.assisted"), k.Muted())
	}
}
