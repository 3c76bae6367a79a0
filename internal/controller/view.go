package controller

import (
	"math/big"

	"hanoi/game"
	"hanoi/internal/journey"
	"hanoi/internal/play"
	"hanoi/internal/recursion"
	"hanoi/internal/store"
)

// View is all that a front end shows. It holds until the next outcome.
type View struct {
	play.View
	Mode     ModeID
	Place    ModeID // Mode, or what lies beneath it
	Player   string
	Settings store.Settings
	Result   store.Result // of the player's game, as it stands
	ToGo     *big.Int     // nil unless it is known and shown
	Stage    Stage
	Scene    play.Scene
	Card     *Card // nil until the game on the board has ended
	Panel    Panel
	Coach    Coach
	Guide    *recursion.Guide // only in the mode Recursion
	Loading  *Loading         // nil unless a load has taken long enough to be mentioned
}

// Stage is what a mode adds to the screen. Free play's is the zero Stage.
type Stage struct {
	Name        string               // in the window's title, in place of the disks
	Heading     string               // above the board
	Headline    string               // in place of the count of moves
	Details     string               // with Par, in place of the stars
	Advice      string               // what the board says while it has nothing else to
	Par         bool                 // the moves are shown against the minimum
	Ghost       *Ghost               // nil without a rival
	Checkpoints []journey.Checkpoint // of a tower of the course
	Level       journey.Level        // that the map was opened from, if any
	Stars       int                  // of the whole Journey, on its map
}

// Ghost is a rival's board.
type Ghost struct {
	Position game.Position
	Move     game.Move // the one under way, which has Flown a share of its way
	Flown    float32
}

// hidesGame reports whether the board shows something other than the player's game.
func (v *View) hidesGame() bool { return v.Mode == Replay && v.Playback.Game().Attempt != v.Attempt }

func (c *Controller) describe() View {
	v := View{View: c.model.View(), Place: c.place.id, Player: c.Profile.Label(c.Profile.Player), Settings: c.Profile.Player.Settings, Guide: c.guide}
	v.Mode, v.Panel, v.Scene = c.mode(v.View), c.panel(v.View), play.SceneOf(v.View)
	v.Scene.Table, v.Scene.Landscape = v.Settings.Table, 1
	if c.load != nil && c.load.slow {
		v.Loading = &Loading{c.load.title, int(c.load.percent.Load())}
	}
	record := c.describeResult(&v)
	c.place.describe(c, &v)
	if v.Settings.NoLandscape {
		v.Scene.Landscape = 0
	}
	if (v.Won() && !c.place.strict || v.Over) && c.place.card != nil {
		v.Card = c.card(&v, record)
	}
	return v
}

// describeResult takes a finished game's result from its record, as every list does, and returns that record.
// What happens to the game afterwards, such as a hint between Undo and Redo, changes neither.
func (c *Controller) describeResult(v *View) (record *store.Record) {
	v.Result = c.model.Game().Result()
	if v.Result.Solved {
		record = c.Profile.Finished.Ending(v.Attempt)
	}
	if record != nil {
		if record.Minimum == nil { // The game ended before the search did.
			record.Minimum, record.Proved = v.Result.Minimum, v.Result.Proved
		}
		v.Result = record.Result
	}
	if v.Lesson {
		v.Result.Minimum = nil
	}
	return record
}

// Game returns the game in progress as a file would hold it.
func (c *Controller) Game() store.Game {
	g := c.model.Game()
	g.Player, g.PlayerID = c.Profile.Name(), c.Profile.Player.ID
	return g
}
