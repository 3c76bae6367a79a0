package store

import (
	"reflect"
	"slices"
	"strings"
	"time"
)

// Player is a random id with a name, which others may have too, and settings.
type Player struct {
	ID     string    `toml:"-"`
	Name   string    `toml:"name"` // empty until the default player is named
	Joined time.Time `toml:"joined"`
	Settings
}

// Settings are a player's choices. The zero value of each is its default.
type Settings struct {
	ShowMinimum   bool   `toml:"show_minimum"`
	ShowClock     bool   `toml:"show_clock"`
	Table         bool   `toml:"table"`
	Theme         string `toml:"theme"`    // "", "light", "dark" or "contrast"
	Language      string `toml:"language"` // "" follows the system
	LargeType     bool   `toml:"large_type"`
	Zoom          int    `toml:"zoom"` // percent; 0 follows LargeType
	ReducedMotion bool   `toml:"reduced_motion"`
	SystemStill   bool   `toml:"system_still,omitempty"` // the system asked for reduced motion when the game last looked
	NoLandscape   bool   `toml:"no_landscape"`
	Muted         bool   `toml:"muted"`
	Quieter       int    `toml:"quieter"` // percent below full volume
	Panel         bool   `toml:"panel"`
	Tab           string `toml:"tab"`
	Code          string `toml:"code"`         // the language of the Recursion tab
	LegendSince   string `toml:"legend_since"` // a date, as 1883-11-01
	Mode          string `toml:"mode"`         // where the player was; "" is Free play
	NoGhost       bool   `toml:"no_ghost"`
	HasMoved      bool   `toml:"has_moved"` // the first-time cue is no longer needed
	Work
}

// Work is what a player has typed or chosen beside her games. Each field is written by the screen that it serves.
type Work struct {
	Sheet      string `toml:"sheet"`       // the code of the task sheet that is open
	OwnSheet   string `toml:"own_sheet"`   // the code of the last one that the player made
	DraftSheet string `toml:"draft_sheet"` // the one that she is making
	SheetTags  string `toml:"sheet_tags"`  // ID=TAG for each sheet that she has opened, so that a corrected one keeps its games
	Guesses    string `toml:"guesses"`     // in the Pattern tab
	Rule       string `toml:"rule"`        // her last rule in n for Classic, which is handed in
	Recursion  string `toml:"recursion"`   // her place in the lesson on recursion
}

// MergeWork fills the fields of w that are empty from another's.
func MergeWork(w, other Work) Work {
	copyChanges(reflect.ValueOf(&other).Elem(), reflect.ValueOf(Work{}), reflect.ValueOf(w))
	return other
}

// LargeZoom is the step of the zoom that is called large type.
const LargeZoom = 130

// ZoomSteps lists the sizes of the interface, in percent.
func ZoomSteps() []int { return []int{80, 90, 100, 110, LargeZoom, 150, 170, 200} }

// ZoomPercent returns one of ZoomSteps.
func (s Settings) ZoomPercent() int {
	switch {
	case slices.Contains(ZoomSteps(), s.Zoom):
		return s.Zoom
	case s.LargeType:
		return LargeZoom
	default:
		return 100
	}
}

// SetZoom keeps the switch for large type in step.
func (s *Settings) SetZoom(percent int) { s.Zoom, s.LargeType = percent, percent >= LargeZoom }

// FollowSystemMotion takes over the system's wish for reduced motion when that changes. Until then, the player's own choice stands.
func (s *Settings) FollowSystemMotion(reduced bool) {
	if reduced != s.SystemStill {
		s.SystemStill, s.ReducedMotion = reduced, reduced
	}
}

// Volume returns the loudness, from 0 to 1.
func (s Settings) Volume() float64 { return 1 - float64(min(max(s.Quieter, 0), 100))/100 }

// Window is what belongs to the folder rather than to one player.
type Window struct {
	Player string `toml:"player"`
	Width  int    `toml:"width"`
	Height int    `toml:"height"`
	Lesson bool   `toml:"lesson"`
	// Narrate is not a player's own, so that choosing another player cannot silence the game.
	Narrate bool `toml:"narrate"`
	// WaitingSheet is the code of a sheet that is still asking for the pupil's name.
	WaitingSheet string `toml:"waiting_sheet,omitempty"`
	// Address is where the teacher's class plays in a browser.
	Address string `toml:"address,omitempty"`
	// Separator is what was last chosen to part the columns of a CSV file.
	Separator string `toml:"separator,omitempty"`
}

const windowFile = "window.toml"

// Window returns the folder's state, or its defaults.
func (s *Store) Window() Window {
	window, _ := load[Window](s, windowFile)
	return window
}

// UpdateWindow queues what has changed in the folder's state, and leaves the rest to other windows.
func (s *Store) UpdateWindow(before, after Window) { update(s, windowFile, before, after) }

func playerFile(id string) string { return "players/" + id + ".toml" }

// Players returns the players in the order in which they joined. With none in
// the folder, it adds an unnamed one.
func (s *Store) Players() []Player {
	s.restorePlayers()
	if players := s.loadPlayers(); players != nil {
		return players
	}
	defer s.takeTurn()() // Two windows that start together must agree on her.
	if players := s.loadPlayers(); players != nil {
		return players
	}
	first := Player{ID: NewID()}
	_ = s.apply(playerFile(first.ID), &change{data: encodeTOML(first), unsynced: true}) // The queue tells of a failure.
	s.UpdatePlayer(first, first)
	return []Player{first}
}

func (s *Store) loadPlayers() (players []Player) {
	for _, id := range s.list("players", ".toml") {
		if p, ok := s.Player(id); ok {
			players = append(players, p)
		}
	}
	slices.SortStableFunc(players, func(a, b Player) int { return a.Joined.Compare(b.Joined) })
	return players
}

// Player returns the player with an id, if the folder has her.
func (s *Store) Player(id string) (p Player, ok bool) {
	if isID(id) {
		p, ok = load[Player](s, playerFile(id))
	}
	p.ID = id
	p.Name, _ = CleanName(p.Name)
	return p, ok
}

// UpdatePlayer queues what has changed in a player, and leaves the rest to other
// windows. A player who has no file is written whole.
func (s *Store) UpdatePlayer(before, after Player) { update(s, playerFile(after.ID), before, after) }

// RemovePlayer removes a player with all their games.
func (s *Store) RemovePlayer(id string) {
	s.remember(playerFile(id), nil)
	s.dropJournals(id)
	for _, stem := range s.list(finishedFolder, Extension) {
		if strings.HasPrefix(stem, id+"-") {
			s.save(finishedFile(stem), nil)
		}
	}
	s.save(indexFile, nil) // It has her name.
	s.save(playerFile(id), nil)
}
