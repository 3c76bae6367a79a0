package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/internal/store"
	"hanoi/ui/internal/look"
)

// desk is one player's games in this window.
type desk struct {
	history *game.History
	journal *store.Journal
}

// keeping is what the window holds of the data folder.
type keeping struct {
	store   *store.Store
	archive archive
	players []store.Player
	desks   map[string]desk // by player; kept, so that a disk that cannot be written loses nothing

	desk
	player, savedPlayer store.Player
	folder, savedFolder store.Window
}

func (w *window) openStore() {
	w.store = store.Open(w.options.DataDir, func() { w.time.post(w.changed) })
	w.folder, w.players, w.desks = w.store.Window(), w.store.Players(), map[string]desk{}
	w.savedFolder = w.folder
	w.player = w.players[max(slices.IndexFunc(w.players, func(p store.Player) bool { return p.ID == w.folder.Player }), 0)]
}

// seat puts a player's game on the board. puzzle, if not nil, is begun on top of it.
func (w *window) seat(player store.Player, puzzle *game.Puzzle) {
	w.player, w.savedPlayer, w.folder.Player = player, player, player.ID
	if _, known := w.desks[player.ID]; !known {
		history, journal := w.store.Resume(player.ID)
		w.desks[player.ID] = desk{history, journal}
	}
	w.desk = w.desks[player.ID]
	a := w.attempt()
	if a != nil && a.Solved() {
		w.keepFinished() // The last run may have ended between the move and its record.
	}
	switch {
	case puzzle == nil && a == nil:
		usual, _ := game.Spec{}.Puzzle()
		w.begin(usual)
	case puzzle == nil || a != nil && a.Puzzle() == *puzzle && !a.Begun() && !a.Assisted():
		w.followPuzzle()
	default:
		if w.begin(*puzzle); a != nil && !a.AtStart() && !a.Solved() {
			w.note = note{text: w.Say("status.kept"), icon: look.IconUndo}
		}
	}
}

// saveChoices queues the settings and the window's state if they have changed.
func (w *window) saveChoices() {
	if w.player != w.savedPlayer {
		w.savedPlayer = w.player
		w.store.SavePlayer(w.player)
	}
	if w.folder != w.savedFolder {
		w.savedFolder = w.folder
		w.store.SaveWindow(w.folder)
	}
}

func (w *window) storedSize() fyne.Size {
	const largest = 8192
	if f := w.folder; f.Width >= leastWidth && f.Height >= leastHeight && max(f.Width, f.Height) <= largest {
		return fyne.NewSize(float32(f.Width), float32(f.Height))
	}
	return fyne.NewSize(openWidth, openHeight)
}

// noteSize waits for a resize to pause.
func (w *window) noteSize() {
	w.resized.set(w.time, resizePause, func() {
		size := w.Canvas.Size()
		w.folder.Width, w.folder.Height = int(size.Width+0.5), int(size.Height+0.5)
		w.saveChoices()
	})
}
