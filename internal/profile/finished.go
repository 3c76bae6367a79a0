package profile

import (
	"context"
	"slices"

	"hanoi/game"
	"hanoi/internal/journey"
	"hanoi/internal/play"
	"hanoi/internal/store"
)

// TopPlaces is how many games of a puzzle are ranked.
const TopPlaces = 5

// Finished is the finished games of all players. They are read in the background,
// soon after the start or when first needed, so that their number slows neither.
type Finished struct {
	profile          *Profile
	archive          store.Archive
	loaded, scanning bool
	again            bool              // the folder has changed since the scan began
	recovered        map[string]bool   // the players whose journals have been searched for lost wins
	progress         *journey.Progress // nil until it is asked for
}

// Archive returns the games known so far; the loop's Changed follows when more are.
func (f *Finished) Archive() *store.Archive {
	if !f.loaded && !f.scanning {
		f.Rescan()
	}
	return &f.archive
}

// Loaded reports whether the folder has been read once.
func (f *Finished) Loaded() bool { return f.loaded }

// Scanning reports whether it is being read.
func (f *Finished) Scanning() bool { return f.scanning }

// Rescan looks for games that other windows have finished or removed.
func (f *Finished) Rescan() {
	if f.again = f.scanning; f.again {
		return
	}
	f.scanning = true
	scan := f.profile.store.Scan(&f.archive)
	f.profile.loop.Background(func(ctx context.Context) func() {
		records, gone := scan(ctx)
		return func() {
			f.archive.Drop(gone...)
			f.archive.Add(records...)
			if len(records)+len(gone) > 0 {
				f.progress = nil
			}
			f.findOwners(records)
			if f.loaded, f.scanning = true, false; f.again {
				f.Rescan()
			}
			f.recoverLost()
		}
	})
}

// findOwners makes sure that each game's player is listed.
func (f *Finished) findOwners(records []*store.Record) {
	p, seen := f.profile, map[string]bool{}
	for _, r := range records {
		if seen[r.PlayerID] {
			continue
		}
		seen[r.PlayerID] = true
		if p.store.Reclaim(r); p.indexOf(r.PlayerID) < 0 {
			if owner, ok := p.store.Player(r.PlayerID); ok {
				p.players = append(p.players, owner)
			}
		}
	}
}

// recoverLost brings back, once for each player, the games that a full disk or an older release kept from her.
func (f *Finished) recoverLost() {
	p, player, now := f.profile, f.profile.Player, f.profile.loop.Now()
	if f.recovered[player.ID] {
		return
	}
	f.recovered[player.ID] = true
	p.loop.Background(func(context.Context) func() {
		found := p.store.Survey().Recover(player, now)
		if found.Games() > 0 {
			found, _ = p.Missing(found)
		}
		return func() {
			if found.Games() > 0 && p.Player.ID == player.ID {
				p.Found(found)
			}
			f.Rescan()
		}
	})
}

func (f *Finished) add(g store.Game) {
	g.Player = f.profile.Name()
	if record := f.profile.store.SaveFinished(f.profile.Player.ID, g); record != nil {
		f.archive.Add(record)
		f.progress = nil
		f.Rescan()
	}
}

// Ending returns the record of a solved attempt of who is playing, or nil if that is not read yet.
func (f *Finished) Ending(a *game.Attempt) *store.Record {
	return f.Archive().Ending(f.profile.Player.ID, a)
}

// Place returns a game's place in the Top 5, or 0. A scramble has none.
func (f *Finished) Place(r *store.Record) int {
	if r == nil || !f.loaded {
		return 0
	}
	if _, scramble := play.ScrambleIn(r.Tag); scramble {
		return 0
	}
	return 1 + slices.Index(f.archive.Best(r.Puzzle, false, TopPlaces), r)
}

// Mine returns the games of who is playing, newest first.
func (f *Finished) Mine() []*store.Record { return f.Archive().Of(f.profile.Player.ID) }

// Progress returns what her games add up to.
func (f *Finished) Progress() *journey.Progress {
	if f.progress == nil {
		f.progress = journey.ProgressOf(f.Mine())
	}
	return f.progress
}

// MyBests returns her best game of each rule set and size.
func (f *Finished) MyBests() []*store.Record { return f.Archive().PersonalBests(f.profile.Player.ID) }

// NameIn prefers a player's present name to the one in a record.
func (f *Finished) NameIn(r *store.Record) string {
	if i := f.profile.indexOf(r.PlayerID); i >= 0 {
		return f.profile.Label(f.profile.players[i])
	}
	return r.Player
}

// Load returns a record's game. Any goroutine may call it.
func (f *Finished) Load(r *store.Record) (store.Game, error) { return f.profile.store.Load(r) }
