package controller

import (
	"slices"

	"hanoi/game"
	"hanoi/internal/play"
	"hanoi/internal/profile"
)

// ModeID names a mode, as the player's file and the names of her journals do.
type ModeID string

// The modes. The last two lie over one of the others, which is the player's place and has her game.
const (
	Free      ModeID = ""
	Map       ModeID = "map"
	Level     ModeID = "level"
	Daily     ModeID = "daily"
	Streak    ModeID = "streak"
	Speed     ModeID = "speed"
	Task      ModeID = profile.TaskMode
	Course    ModeID = "course"
	Replay    ModeID = "replay" // of a game or a checked list
	Recursion ModeID = "recursion"
)

// mode is one row of the table. Any of its functions may be nil.
type mode struct {
	id ModeID
	// commands are on offer here. One that no row names is on offer everywhere.
	commands []CommandID
	// The mode's games wait in a history of their own unless it shares Free play's. See play.Games for the rest.
	ownGames, strict, keepsWins bool

	intercept func(*Controller, Command) (_ play.Outcome, taken bool) // may answer a command in the model's place
	follow    func(*Controller, play.View)                            // keeps up with each change, before that is shown
	describe  func(*Controller, *View)                                // fills in the stage, and adds to the scene
	card      func(*Controller, *View, *Card)                         // adds to the card of a game that has ended, at least the way on

	withholds map[CommandID]bool // what other rows name and this one does not
}

func modeTable() map[ModeID]*mode {
	board := []CommandID{ShowJourney, Touch, Click, LiftPile, CopyCode, CopyPosition, ShowTable}
	moving := slices.Concat(board, []CommandID{Pick, PutBack, Left, Right})
	watching := []CommandID{
		Restart, ReplayOwn, Race, Save, ShowDetour, ShowStep, Retry, Advance, Preview, SwitchPanel, ShowTab, ShowTop, NextTab, PreviousTab, DismissCard,
		PlayPause, Step, StepBack, Faster, Slower, First, Last, Scrub, Seek, RealPace, TakeOver, Close,
	}
	playing := slices.Concat(moving, watching, []CommandID{Undo, Redo})
	choosing := []CommandID{ShowCourse, ChooseRules, Editor, Code, ChangeReading, ExportMoves, ShowMinimum, ShowClock, Solution, PanelButton, TasksButton}
	rows := []*mode{
		{
			id: Free, describe: describeFree, card: freeCard,
			commands: slices.Concat(playing, choosing, []CommandID{More, Fewer, Return, ChooseScramble, Scramble, Hint, BackToSlip, SawSolution, PileMoves, TouchPile, PickPile}),
		},
		{id: Map, describe: describeMap, commands: []CommandID{FreePlay, LeaveMap, Calendar, ShowCourse}},
		{id: Level, ownGames: true, describe: describeLevel, card: levelCard, commands: slices.Concat(playing, []CommandID{FreePlay, Hint, BackToSlip, Solution})},
		{
			id: Daily, ownGames: true, keepsWins: true, follow: carryHelp, describe: describeDaily, card: dailyCard,
			commands: slices.Concat(playing, []CommandID{FreePlay, Hint, BackToSlip, Calendar, Share, FirstLevel}),
		},
		{id: Streak, ownGames: true, strict: true, follow: followStreak, describe: describeStreak, card: streakCard, commands: slices.Concat(moving, []CommandID{FreePlay, Skip})},
		{
			id: Speed, ownGames: true, follow: followRun, describe: describeSpeed, card: speedCard,
			commands: slices.Concat(playing, []CommandID{FreePlay, More, Fewer, ShowGhost}),
		},
		{id: Task, ownGames: true, describe: describeTask, card: taskCard, commands: slices.Concat(playing, []CommandID{FreePlay, Hint, PanelButton, TasksButton})},
		{
			id: Course, ownGames: true, intercept: interceptCourse, follow: followCourse, describe: describeCourse, card: courseCard,
			commands: []CommandID{
				Touch, Click, Pick, PutBack, Left, Right, CopyPosition, ShowTable, SwitchPanel, PanelButton, ShowTab, DismissCard,
				FreePlay, Restart, Return, Undo, Hint, ChooseStep, Checkpoint, Practise, Certificate,
			},
		},
		{id: Replay, commands: slices.Concat(board, watching, choosing, []CommandID{FreePlay, Calendar, Share})},
		{id: Recursion},
	}
	table := map[ModeID]*mode{}
	for _, row := range rows {
		table[row.id], row.withholds = row, map[CommandID]bool{}
		for _, other := range rows {
			for _, id := range other.commands {
				row.withholds[id] = !slices.Contains(row.commands, id)
			}
		}
	}
	return table
}

// mode returns the mode that the player is in.
func (c *Controller) mode(v play.View) ModeID {
	switch p := v.Playback; {
	case c.guide != nil:
		return Recursion
	case p != nil && (p.Kind() == play.Replay || p.Kind() == play.Checked || v.Puzzle != v.Attempt.Puzzle()):
		return Replay
	default:
		return c.place.id
	}
}

func (c *Controller) games(id ModeID) play.Games {
	row := c.modes[id]
	if !row.ownGames {
		id = Free
	}
	games := c.Profile.Games(string(id))
	games.UndoWithinGame, games.Strict, games.KeepsWins = row.ownGames, row.strict, row.keepsWins
	return games
}

// waiting returns the game that a mode was left with, or nil.
func (c *Controller) waiting(id ModeID) *game.Attempt { return c.games(id).History.Current() }

// enter puts a mode's games on the board; see play.Model.Load.
func (c *Controller) enter(id ModeID, puzzle *game.Puzzle, tag string) play.Outcome {
	if c.place != nil && id != c.place.id && (id != Free || c.place.id == Course) || id == Level && puzzle != nil {
		c.Profile.Player.Panel = false
	}
	if c.Profile.Finished.Loaded() && (c.place == nil || id != c.place.id) {
		c.Profile.Finished.Rescan() // Another window may have won stars.
	}
	c.Profile.SetMode(string(id), false)
	c.closeGuide()
	c.runBeat.Stop()
	c.fromLevel = c.place != nil && c.place.id == Level
	c.place, c.run, c.claimed = c.modes[id], speedRun{}, false
	outcome := c.model.Load(c.games(id), puzzle, tag)
	c.cover()
	return outcome
}

// leave goes to Free play, unless the player is there.
func (c *Controller) leave() {
	if c.place.id != Free {
		c.enter(Free, nil, "")
	}
}

// resume returns to where the player was. A lesson has only Free play and tasks.
func (c *Controller) resume() play.Outcome {
	c.place = nil // So that the panel stays as she had it.
	switch row := c.modes[ModeID(c.Profile.Player.Mode)]; {
	case row == nil, row.id == Task && c.Profile.Sheet() == nil, row.id != Task && c.lessonChosen(), row.id != Map && !row.ownGames:
		return c.enter(Free, nil, "")
	case row.id == Task && c.waiting(Task) == nil:
		return c.playTask(0)
	case row.id == Map || c.waiting(row.id) == nil:
		return c.enter(Map, nil, "")
	default:
		return c.enter(row.id, nil, "")
	}
}
