package ui

import (
	"context"
	"slices"
	"time"

	"hanoi/internal/store"
)

// archive is the finished games. They are read in the background, soon after the
// start or when first needed, so that their number slows neither.
type archive struct {
	store.Archive
	loaded, scanning bool
	prefetch         alarm
}

// prefetchAfter leaves the processor to the first frames.
const prefetchAfter = 700 * time.Millisecond

// finished returns the games known so far; changed follows when more are.
func (w *window) finished() *store.Archive {
	if !w.archive.loaded {
		w.scanArchive()
	}
	return &w.archive.Archive
}

func (w *window) scanArchive() {
	a := &w.archive
	if a.scanning {
		return
	}
	a.scanning = true
	scan := w.store.Scan(&a.Archive)
	w.background(func(ctx context.Context) func() {
		records := scan(ctx)
		return func() {
			a.Add(records...)
			if a.loaded, a.scanning = true, false; len(records) > 0 {
				w.players = w.store.Players()
			}
			if d := w.Dialog(); d != nil {
				d.Refresh()
			}
		}
	})
}

func (w *window) currentGame() store.Game {
	g := store.Game{Attempt: w.attempt(), Player: w.nameOf(w.player), Date: w.time.now()}
	if w.solving.puzzle == w.puzzle() {
		g.Minimum, g.Proved = w.solving.minimum, w.solving.proved
	}
	return g
}

func (w *window) keepFinished() { w.archive.Add(w.store.SaveFinished(w.player.ID, w.currentGame())) }

// place returns the current game's place in the Top 5, or 0.
func (w *window) place() int {
	a, top := w.attempt(), w.finished().Best(w.puzzle(), false, topPlaces)
	if !w.archive.loaded {
		return 0
	}
	return 1 + slices.IndexFunc(top, func(r *store.Record) bool { return r.AttemptID == a.ID() && r.Made.Cmp(a.Made()) == 0 })
}

// nameIn prefers a player's present name to the one in a record.
func (w *window) nameIn(r *store.Record) string {
	if i := slices.IndexFunc(w.players, func(p store.Player) bool { return p.ID == r.PlayerID }); i >= 0 {
		return w.nameOf(w.players[i])
	}
	return r.Player
}
