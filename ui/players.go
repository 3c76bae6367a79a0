package ui

import (
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/internal/store"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

func (w *window) nameOf(p store.Player) string {
	if p.Name == "" {
		return w.Say("players.first")
	}
	return p.Name
}

func (w *window) showPlayers() {
	w.CloseDialog()
	w.players = w.store.Players()
	var rows []fyne.CanvasObject
	var current fyne.Focusable
	for _, p := range w.players {
		name := w.Button(control.Face{Chosen: p.ID == w.player.ID}, func() {
			w.CloseDialog()
			w.switchPlayer(p)
		})
		name.Content = func(s *look.Sheet, b look.Box) {
			s.Text(b.Inset(14, 0), w.Strong().Cut(w.nameOf(p), b.W-28), w.Strong())
		}
		if p.ID == w.player.ID {
			current = name
		}
		rows = append(rows, w.Row(control.Wide(name),
			w.Button(control.Face{Label: w.Say("players.rename"), Icon: look.IconPencil, Flat: true}, func() { w.renamePlayer(p) }),
			w.Button(control.Face{Label: w.Say("players.remove"), Icon: look.IconBin, Flat: true}, func() { w.removePlayer(p) }),
		))
	}
	add := w.Button(control.Face{Label: w.Say("players.add"), Icon: look.IconPlus, Primary: true}, w.addPlayer)
	w.Open(w.Say("players.title"), 600, control.Column(rows...), add, control.Spacer(), w.CloseButton()).Columns = 3
	if current == nil {
		current = add
	}
	w.Canvas.Focus(current)
}

func (w *window) switchPlayer(p store.Player) {
	if p.ID == w.player.ID {
		return
	}
	w.leavePlayback()
	w.stopClock()
	w.clearHand()
	w.seat(p, nil)
	w.applySettings()
}

// askName takes a name that no player but the one with that id has.
func (w *window) askName(title, name, id string, take func(string)) {
	w.Ask(title, name, w.Say("dialog.ok"), func(typed string) string {
		name, err := store.CleanName(typed)
		switch {
		case errors.Is(err, store.ErrLongName):
			return w.Say("players.long", "max", w.Number(store.LongestName))
		case err != nil:
			return w.Say("players.noName")
		case slices.ContainsFunc(w.players, func(p store.Player) bool { return p.ID != id && strings.EqualFold(w.nameOf(p), name) }):
			return w.Say("players.taken", "name", name)
		default:
			return ""
		}
	}, func(typed string) {
		name, _ := store.CleanName(typed)
		take(name)
	})
}

// addPlayer hands on the present settings, so that the language and type stay as they are.
func (w *window) addPlayer() {
	w.askName(w.Say("players.add"), "", "", func(name string) {
		p := store.Player{ID: store.NewID(), Name: name, Joined: w.time.now(), Settings: w.player.Settings}
		p.HasMoved, p.Panel = false, false
		w.store.SavePlayer(p)
		w.players = append(w.players, p)
		w.CloseDialog()
		w.switchPlayer(p)
	})
}

func (w *window) renamePlayer(p store.Player) {
	w.askName(w.Say("players.rename"), w.nameOf(p), p.ID, func(name string) {
		if p.Name = name; p.ID == w.player.ID {
			w.player.Name = name
		} else {
			w.store.SavePlayer(p)
		}
		w.saveChoices()
		w.showPlayers()
	})
}

func (w *window) removePlayer(p store.Player) {
	w.Confirm(w.Say("players.remove"), w.Say("players.sure", "name", w.nameOf(p)), w.Say("players.remove"), func() {
		w.store.RemovePlayer(p.ID)
		w.archive.Forget(p.ID)
		delete(w.desks, p.ID)
		if p.ID == w.player.ID {
			w.player.ID = ""
			w.savedPlayer = w.player
			w.switchPlayer(w.store.Players()[0])
		}
		w.showPlayers()
	})
}
