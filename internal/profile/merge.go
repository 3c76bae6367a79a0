package profile

import (
	"cmp"
	"slices"

	"hanoi/game"
	"hanoi/internal/play"
	"hanoi/internal/store"
)

// Backup returns the work of gathering all that a player has, in any window. Any goroutine may do it.
func (p *Profile) Backup(player store.Player) func() store.Backup {
	now := p.loop.Now()
	return func() store.Backup { return p.store.Survey().Gather(player, "", now) }
}

// Missing returns the part of a backup that the folder lacks, or why there is no room for it. Any goroutine may call it.
func (p *Profile) Missing(b store.Backup) (store.Backup, error) { return p.store.Survey().Missing(b) }

// Merge adds what Missing has returned, and overwrites nothing. It returns the player as she now is.
// No game of hers may be on the clock meanwhile.
func (p *Profile) Merge(b store.Backup) store.Player {
	p.SaveChanges()
	before, known := p.store.Player(b.Player.ID)
	player := b.Player
	if known {
		player = before
		player.Name = cmp.Or(before.Name, b.Player.Name)
		player.Work = store.MergeWork(before.Work, b.Player.Work)
	}
	p.store.UpdatePlayer(before, player)
	p.store.AddFinished(player.ID, b.Finished)
	for mode, games := range b.Playing {
		if len(games) > 0 {
			addUnfinished(p.gamesOf(player.ID, mode), games)
		}
	}
	p.removed = slices.DeleteFunc(p.removed, func(gone store.Backup) bool { return gone.Player.ID == player.ID })
	p.Players()
	p.Finished.Rescan()
	return player
}

// addUnfinished puts games beneath the one being played, unless that has no moves or is an earlier state of one.
func addUnfinished(to play.Games, games []store.Game) {
	playing := to.History.Current()
	for _, g := range games {
		events := g.Attempt.Events()
		if playing != nil && !playing.AtStart() && playing.ID() != g.Attempt.ID() {
			events = append(events, game.Event{Kind: game.Return})
		}
		for _, e := range events {
			_ = to.History.Do(e) // Events of an attempt always replay.
			to.Record(e)
		}
	}
}
