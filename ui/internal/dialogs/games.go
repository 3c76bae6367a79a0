package dialogs

import (
	"hanoi/game"
	"hanoi/internal/locale"
	"hanoi/internal/profile"
	"hanoi/internal/store"
	"hanoi/ui/internal/chrome"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// Games lists a player's finished games.
type Games struct {
	Name     string
	Finished *profile.Finished
	Replay   func(*store.Record)
	Export   func()
}

// Show opens the dialog.
func (g Games) Show(k *control.Kit) {
	g.Finished.Rescan()
	var records []*store.Record
	view, fresh := 0, false
	shown := func() []*store.Record {
		if !fresh {
			records = g.Finished.Mine()
			if view == 1 {
				records = g.Finished.MyBests()
			}
			fresh = !g.Finished.Scanning()
		}
		return records
	}
	list := k.List(control.Tall(272), k.Plain, func() int { return len(shown()) }, func(s *look.DrawList, b look.Box, row int) {
		drawRecord(k, s, b, shown()[row])
	})
	list.OnPick = func(row int) {
		k.CloseDialog()
		g.Replay(shown()[row])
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
	export := k.Button(control.Face{Label: k.Say("games.export"), Icon: look.IconSave}, g.Export)
	k.Open(k.Say("games.title", "name", g.Name), 760, control.Column(views, list, advice), export, control.Spacer(), k.CloseButton())
	k.Canvas.Focus(list)
}

func drawRecord(k *control.Kit, s *look.DrawList, b look.Box, r *store.Record) {
	column := func(from, to float32) look.Box {
		return look.Box{X: b.X + from*b.W, Y: b.Y, W: (to - from) * b.W, H: b.H}
	}
	s.Label(column(0, 0.14), locale.Date(r.Date), k.Muted())
	s.Label(column(0.16, 0.52), chrome.GameName(k.Words(), r.Puzzle, store.TagOf(r.AttemptID)), k.Plain())
	s.Label(column(0.53, 0.72), k.BigCount("count.moves", r.Made), k.Strong().Trailing())
	s.Label(column(0.73, 0.83), locale.Clock(r.Elapsed), k.Plain().Trailing())
	if r.Assisted {
		s.Label(column(0.85, 1), k.Say("games.assisted"), k.Muted().Trailing())
	} else if r.Minimum != nil {
		for star := range game.Stars(r.Minimum, r.Made) {
			s.Icon(look.Box{X: b.Right() - float32(3-star)*19, Y: b.Y, W: 16, H: b.H}, look.IconStar, k.Look.Gold)
		}
	}
}
