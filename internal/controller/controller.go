// Package controller knows where the player is and what she may do there: the modes, lesson mode,
// the panel's tab and the one load under way. Input goes to Do, and View says what to show. It has no widgets.
package controller

import (
	"hanoi/game"
	"hanoi/internal/document"
	"hanoi/internal/journey"
	"hanoi/internal/loop"
	"hanoi/internal/platform"
	"hanoi/internal/play"
	"hanoi/internal/profile"
	"hanoi/internal/recursion"
	"hanoi/internal/store"
	"hanoi/internal/wording"
)

// Controller belongs to its loop's goroutine.
type Controller struct {
	// Profile holds the players and their settings. Whoever changes it calls Refresh.
	Profile *profile.Profile
	// Changed is told of every outcome, once View describes what it led to.
	Changed func(Outcome)

	loop    *loop.Loop
	words   func() wording.Words
	model   *play.Model
	modes   map[ModeID]*mode
	actions map[CommandID]action
	view    View

	place              *mode // whose games the model has
	lessonFlag         bool  // the command line asked for lesson mode
	claimed            bool  // a move has made the place the one to start in, since another window could have
	inDialog           bool
	fromLevel          bool      // the place before this one was a level
	listTab            TabID     // the tab on show beside a checked list
	listClosed         bool      // the panel is closed beside it
	back               CommandID // the screen that the replay was opened from, if it is to come back
	load               *load
	coach              coach
	run                speedRun
	guide              *recursion.Guide // nil outside the lesson on recursion
	guideBeat, runBeat loop.Alarm
}

// Outcome is the answer to a command.
type Outcome struct {
	play.Outcome
	Arrived  bool              // something has been opened, so dialogs are to close
	Restyle  bool              // the player or the lesson has changed, so the window is to be made afresh
	Report   string            // what opening a player's file has done, for a dialog
	Show     CommandID         // a command that is left to the front end, as it only concerns the screen
	Document document.Document // for Show, if that is Open: one that needs a dialog, or cannot be opened
}

// Start says where the game opens. With nothing in it, that is where the player left off.
type Start struct {
	Document document.Document // a puzzle, a level, a day or the course
	Lesson   bool
}

// New seats the profile's player. words gives the language of the moment.
func New(l *loop.Loop, p *profile.Profile, words func() wording.Words, start Start) (*Controller, Outcome) {
	c := &Controller{Profile: p, Changed: func(Outcome) {}, loop: l, words: words, modes: modeTable(), lessonFlag: start.Lesson}
	c.model = play.New(l, func(o play.Outcome) { c.publish(Outcome{Outcome: o}) })
	c.actions = c.actionTable()
	p.Found = func(b store.Backup) { c.publish(c.merge(b)) }
	if d := start.Document; d.Kind == document.Puzzle || d.Kind != document.Unknown && !c.lessonChosen() {
		return c, c.publish(Outcome{Outcome: c.visit(d)})
	}
	return c, c.publish(Outcome{Outcome: c.resume()})
}

// Close stops what the controller has started, and records the clock.
func (c *Controller) Close() {
	c.cancelLoad()
	c.closeGuide()
	c.runBeat.Stop()
	c.model.Close()
}

// Do runs a command if it is allowed, which cancels the load under way.
func (c *Controller) Do(command Command) Outcome {
	switch a := c.actions[command.ID]; {
	case a.tellsMinimum && c.view.Lesson:
		return c.publish(withheld())
	case !c.Allowed(command.ID):
		return Outcome{}
	case a.do == nil:
		c.cancelLoad()
		return c.publish(Outcome{Show: command.ID})
	default:
		c.cancelLoad()
		if c.place.intercept != nil {
			if o, taken := c.place.intercept(c, command); taken {
				return c.publish(Outcome{Outcome: o})
			}
		}
		return c.publish(a.do(command))
	}
}

// Run is Do for a command that needs no more than its id.
func (c *Controller) Run(id CommandID) Outcome { return c.Do(Command{ID: id}) }

// Hidden reports whether the player's place or a lesson has no use for a command. A replay hides none, so that the bars keep still.
func (c *Controller) Hidden(id CommandID) bool {
	return c.place.withholds[id] || c.actions[id].tellsMinimum && c.view.Lesson
}

// Allowed reports whether a command can run now.
func (c *Controller) Allowed(id CommandID) bool {
	when := c.actions[id].when
	return !c.Hidden(id) && !c.modes[c.view.Mode].withholds[id] && (when == nil || when())
}

// View describes all that a front end shows, and changes nothing.
func (c *Controller) View() View { return c.view }

// Refresh follows a change that came from no command: to the settings, the language, or by work in the background.
func (c *Controller) Refresh() { c.publish(Outcome{}) }

// SetAway says whether the player is looking at another window, which stops the clock.
func (c *Controller) SetAway(away bool) {
	c.model.SetAway(away)
	if c.claimed = false; !away && c.Profile.Finished.Loaded() {
		c.Profile.Finished.Rescan()
	}
	c.Refresh()
}

// SetDialog says whether a dialog lies over the board.
func (c *Controller) SetDialog(open bool) {
	var o Outcome
	if open != c.inDialog {
		c.inDialog = open
		o.Outcome = c.cover()
	}
	c.publish(o)
}

func (c *Controller) cover() play.Outcome { return c.model.Interrupt(c.inDialog || c.place.id == Map) }

// publish draws the consequences of a change, and tells the front end.
func (c *Controller) publish(o Outcome) Outcome {
	if lesson := c.lessonChosen() || c.Profile.LessonLocked() || c.Profile.AwaitsRule(); lesson != c.model.View().Lesson {
		c.model.SetLesson(lesson)
	}
	if c.model.View().Playback == nil {
		c.back = ""
	}
	if (o.Kind == play.Moved || o.Kind == play.Won) && o.Move != (game.Move{}) {
		c.Profile.Player.HasMoved = true
		if !c.claimed {
			c.Profile.SetMode(string(c.place.id), true)
		}
		c.claimed = true
	}
	c.model.CountShownMoves()
	c.model.SetCoach(c.panel(c.model.View()).Coaches)
	if c.place.follow != nil {
		c.place.follow(c, c.model.View())
	}
	c.view = c.describe()
	c.Profile.SaveChanges()
	c.Changed(o)
	return o
}

// lessonChosen reports whether the menu or the command line asks for lesson mode. A task sheet may too.
func (c *Controller) lessonChosen() bool { return c.Profile.Window.Lesson || c.lessonFlag }

func (c *Controller) setLesson(on bool) Outcome {
	c.Profile.Window.Lesson, c.lessonFlag, c.Profile.Player.Tab = on, false, string(c.view.Panel.Tab)
	if !on {
		c.Profile.GiveUpRule()
	} else if c.place.id != Task {
		c.leave()
	}
	return Outcome{Outcome: play.Outcome{Kind: play.Changed}, Restyle: on} // A revealed Pattern tab must start afresh.
}

func withheld() Outcome { return Outcome{Outcome: play.Outcome{Kind: play.Withheld}} }

// Progress returns what the player's finished games add up to.
func (c *Controller) Progress() *journey.Progress { return c.Profile.Finished.Progress() }

// Today returns the player's date.
func (c *Controller) Today() journey.Day { return journey.DayOf(platform.InLocalZone(c.loop.Now())) }
