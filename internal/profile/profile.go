// Package profile holds who is playing: the players of a data folder, their
// settings, their games in progress and their finished games.
package profile

import (
	"errors"
	"maps"
	"slices"

	"hanoi/internal/loop"
	"hanoi/internal/play"
	"hanoi/internal/store"
)

// ErrTakenName is why a player cannot have another's name.
var ErrTakenName = errors.New("another player has that name")

// Profile belongs to its loop's goroutine. Its owner changes Player and Window
// in place, and then calls SaveChanges.
type Profile struct {
	Player   store.Player // who is playing
	Window   store.Window
	Finished *Finished

	store       *store.Store
	loop        *loop.Loop
	unnamed     func() string
	players     []store.Player
	games       map[gamesKey]play.Games // kept, so that a disk that cannot be written loses nothing
	savedPlayer store.Player
	savedWindow store.Window
	sheet       openSheet
}

type gamesKey struct{ player, mode string }

// Open reads a data folder, or the user's own for "", and seats its last player.
// unnamed gives the name of a player who has none. The caller must Close the profile.
func Open(dir string, l *loop.Loop, unnamed func() string) *Profile {
	p := &Profile{loop: l, unnamed: unnamed, games: map[gamesKey]play.Games{}}
	p.store = store.Open(dir, func() { l.Post(func() { l.Changed() }) })
	p.Finished = &Finished{profile: p}
	p.Window = p.store.Window()
	p.savedWindow = p.Window
	players := p.Players()
	p.Switch(players[max(p.indexOf(p.Window.Player), 0)])
	return p
}

// Close writes what is still to be written.
func (p *Profile) Close() { p.store.Close() }

// Dir returns the data folder.
func (p *Profile) Dir() string { return p.store.Dir() }

// Notices returns the trouble with storage since the last call.
func (p *Profile) Notices() []store.Notice { return p.store.Notices() }

// SaveChanges queues what has changed in the player and the window's state.
func (p *Profile) SaveChanges() {
	if p.Player != p.savedPlayer {
		p.store.UpdatePlayer(p.savedPlayer, p.Player)
		p.savedPlayer = p.Player
	}
	if p.Window != p.savedWindow {
		p.store.UpdateWindow(p.savedWindow, p.Window)
		p.savedWindow = p.Window
	}
}

// Players reads the players afresh, as another window may have changed them.
func (p *Profile) Players() []store.Player {
	p.players = p.store.Players()
	if i := p.indexOf(p.Player.ID); i >= 0 && p.Player.Name == p.savedPlayer.Name {
		p.Player.Name, p.savedPlayer.Name = p.players[i].Name, p.players[i].Name
	}
	return p.players
}

func (p *Profile) indexOf(id string) int {
	return slices.IndexFunc(p.players, func(other store.Player) bool { return other.ID == id })
}

// NameOf returns a player's name, which is never empty.
func (p *Profile) NameOf(player store.Player) string {
	if player.Name == "" {
		return p.unnamed()
	}
	return player.Name
}

// Name returns the name of who is playing.
func (p *Profile) Name() string { return p.NameOf(p.Player) }

// Switch seats a player.
func (p *Profile) Switch(player store.Player) {
	p.Player, p.savedPlayer, p.Window.Player = player, player, player.ID
	p.Finished.progress = nil
}

// Games returns the games that who is playing has in a mode, or for "" in Free play.
func (p *Profile) Games(mode string) play.Games {
	id := gamesKey{p.Player.ID, mode}
	if _, known := p.games[id]; !known {
		history, journal := p.store.ResumeMode(id.player, mode)
		p.games[id] = play.Games{History: history, Record: journal.Add, Finished: p.Finished.add}
	}
	return p.games[id]
}

// CheckName cleans a typed name for the player with an id, which is "" for a
// new one. The error is ErrTakenName, or one of store.CleanName's.
func (p *Profile) CheckName(typed, id string) (string, error) {
	name, err := store.CleanName(typed)
	if err == nil && slices.ContainsFunc(p.Players(), func(other store.Player) bool { return other.ID != id && store.SameName(p.NameOf(other), name) }) {
		return name, ErrTakenName
	}
	return name, err
}

// Add returns a new player. She gets the present settings, so that the language and type stay as they are.
func (p *Profile) Add(name string) store.Player {
	player := store.Player{ID: store.NewID(), Name: name, Joined: p.loop.Now(), Settings: p.Player.Settings}
	player.HasMoved, player.Panel, player.Mode, player.Sheet = false, false, "", ""
	p.store.UpdatePlayer(player, player)
	p.players = append(p.players, player)
	return player
}

// Rename gives a player a name that CheckName has returned.
func (p *Profile) Rename(player store.Player, name string) {
	renamed := player
	renamed.Name = name
	p.store.UpdatePlayer(player, renamed)
	if player.ID == p.Player.ID {
		p.Player.Name, p.savedPlayer.Name = name, name
	}
}

// PlaysElsewhere reports whether another window holds games of a player.
func (p *Profile) PlaysElsewhere(id string) bool { return p.store.PlaysElsewhere(id) }

// Remove removes a player with all their games, and reports whether it did: one who
// PlaysElsewhere stays. If she is playing here, the caller must seat another.
func (p *Profile) Remove(id string) bool {
	if p.PlaysElsewhere(id) {
		return false
	}
	p.store.RemovePlayer(id)
	p.Finished.archive.Drop(p.Finished.archive.Of(id)...)
	p.Finished.progress = nil
	maps.DeleteFunc(p.games, func(key gamesKey, _ play.Games) bool { return key.player == id })
	return true
}
