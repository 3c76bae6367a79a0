// Package profile holds who is playing: the players of a data folder, their
// settings, their games in progress and their finished games.
package profile

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"hanoi/game"
	"hanoi/internal/loop"
	"hanoi/internal/play"
	"hanoi/internal/store"
)

// Profile belongs to its loop's goroutine. Its owner changes Player and Window
// in place, and then calls SaveChanges.
type Profile struct {
	Player   store.Player // who is playing
	Window   store.Window
	Finished *Finished
	// Found is given unfinished games of who is playing that were set aside by mistake, to Merge when her clock stands.
	Found func(store.Backup)

	store        *store.Store
	loop         *loop.Loop
	unnamed      func() string
	players      []store.Player
	games        map[gamesKey]play.Games // kept, so that a disk that cannot be written loses nothing
	savedPlayer  store.Player
	savedWindow  store.Window
	sheet        openSheet
	removed      []store.Backup // kept until the window closes, for Restore
	secondWindow bool           // the player was seated while another window had her games
}

type gamesKey struct{ player, mode string }

// Open reads a data folder, or the user's own for "", and seats its last player.
// unnamed gives the name of a player who has none. The caller must Close the profile.
func Open(dir string, l *loop.Loop, unnamed func() string) *Profile {
	p := &Profile{loop: l, unnamed: unnamed, games: map[gamesKey]play.Games{}}
	p.store = store.Open(dir, func() { l.Post(func() { l.Changed() }) })
	p.Finished = &Finished{profile: p, recovered: map[string]bool{}}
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

// HasUnsaved reports whether there is work that the disk has refused so far.
func (p *Profile) HasUnsaved() bool { return p.store.HasUnsaved() }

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

// Label is NameOf with a number for each namesake after the first.
func (p *Profile) Label(player store.Player) string {
	earlier := 0
	for _, other := range p.players[:max(p.indexOf(player.ID), 0)] {
		if strings.EqualFold(p.NameOf(other), p.NameOf(player)) {
			earlier++
		}
	}
	if earlier == 0 {
		return p.NameOf(player)
	}
	return fmt.Sprintf("%s (%d)", p.NameOf(player), earlier+1)
}

// Namesakes returns the players who have a name.
func (p *Profile) Namesakes(name string) []store.Player {
	return slices.DeleteFunc(slices.Clone(p.Players()), func(other store.Player) bool { return !store.SameName(p.NameOf(other), name) })
}

// Name returns the name of who is playing.
func (p *Profile) Name() string { return p.NameOf(p.Player) }

// Switch seats a player.
func (p *Profile) Switch(player store.Player) {
	p.Player, p.savedPlayer, p.Window.Player = player, player, player.ID
	p.Finished.progress, p.secondWindow = nil, p.store.PlaysElsewhere(player.ID)
}

// SetMode notes where the player is to start next time. A second window says so only once she
// has played there, and then in spite of the first: an untouched game never displaces a played one.
func (p *Profile) SetMode(mode string, played bool) {
	if played || !p.secondWindow {
		p.Player.Mode = mode
	}
	if played {
		p.savedPlayer.Mode = mode + "?" // So that it is written, whatever the file has by now.
	}
}

// Owns reports whether a game is one of who is playing. One of version 1 is if she still has it in Free play.
func (p *Profile) Owns(g store.Game) bool {
	if g.PlayerID != "" {
		return g.PlayerID == p.Player.ID
	}
	return slices.ContainsFunc(p.Games("").History.Attempts(), func(a *game.Attempt) bool { return a.ID() == g.Attempt.ID() })
}

// Games returns the games that who is playing has in a mode, or for "" in Free play.
func (p *Profile) Games(mode string) play.Games { return p.gamesOf(p.Player.ID, mode) }

func (p *Profile) gamesOf(playerID, mode string) play.Games {
	id := gamesKey{playerID, mode}
	if _, known := p.games[id]; !known {
		history, journal := p.store.Resume(id.player, mode)
		p.games[id] = play.Games{History: history, Record: journal.Add, Finished: p.Finished.add}
	}
	return p.games[id]
}

// Add returns a new player. She gets the present settings, so that the language and type stay as they are.
func (p *Profile) Add(name string) store.Player {
	player := store.Player{ID: store.NewID(), Name: name, Joined: p.loop.Now(), Settings: p.Player.Settings}
	player.HasMoved, player.Panel, player.Mode, player.Work = false, false, "", store.Work{}
	p.store.UpdatePlayer(player, player)
	p.players = append(p.players, player)
	return player
}

// Rename gives a player a name that store.CleanName has returned.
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

// Remove removes a player with all her games, and reports whether it did: one who
// PlaysElsewhere stays. If she is playing here, the caller must seat another.
func (p *Profile) Remove(player store.Player) bool {
	if p.PlaysElsewhere(player.ID) {
		return false
	}
	p.removed = append(p.removed, p.Backup(player)())
	p.store.RemovePlayer(player.ID)
	p.Finished.archive.Drop(p.Finished.archive.Of(player.ID)...)
	p.Finished.progress = nil
	maps.DeleteFunc(p.games, func(key gamesKey, _ play.Games) bool { return key.player == player.ID })
	return true
}

// Removed returns the players that Merge can bring back.
func (p *Profile) Removed() []store.Backup { return p.removed }
