package controller

import (
	"cmp"
	"slices"
	"strings"

	"hanoi/game"
	"hanoi/internal/journey"
	"hanoi/internal/locale"
	"hanoi/internal/platform"
	"hanoi/internal/play"
	"hanoi/internal/store"
	"hanoi/internal/wording"
)

func (c *Controller) playDay(day journey.Day) play.Outcome {
	puzzle, _ := journey.Daily(day)
	return c.enter(Daily, &puzzle, day.Tag())
}

// dayOf returns the day of a daily game. The game keeps it, so midnight changes nothing on the board.
func dayOf(v play.View) journey.Day {
	day, _ := journey.DayIn(v.Tag())
	return day
}

func (c *Controller) dayResult() *store.Record { return c.Progress().DayResult(dayOf(c.view.View)) }

// newToDailyRule reports whether the day's puzzle is still untouched, under rules that the player has never won by.
func (c *Controller) newToDailyRule() bool {
	return !c.view.Attempt.Begun() && !c.Progress().Knows(c.view.Puzzle.Rules)
}

func (c *Controller) playFirstLevel(Command) Outcome {
	level, _ := journey.FirstLevelOf(c.view.Puzzle.Rules) // Each rule set of the rota has one.
	return c.open(PlayLevel(level))
}

// leadsToToday reports whether today's puzzle waits untouched, under the rules that a level is the first of.
func (c *Controller) leadsToToday(level journey.Level) bool {
	a := c.waiting(Daily)
	first, _ := journey.FirstLevelOf(journey.DailyRules(c.Today()))
	return level == first && a != nil && !a.Begun() && store.TagOf(a.ID()) == c.Today().Tag()
}

// carryHelp keeps the help taken on a day's puzzle, before a Restart or in Free play, until the day has its result.
func carryHelp(c *Controller, v play.View) {
	if v.Attempt.Assisted() || v.Attempt.Solved() {
		return
	}
	earlier := slices.DeleteFunc(slices.Concat(c.games(Daily).History.Attempts(), c.games(Free).History.Attempts()), func(a *game.Attempt) bool {
		tag := store.TagOf(a.ID())
		return a.Puzzle() != v.Attempt.Puzzle() || tag != v.Tag() && tag != ""
	})
	finished := func(a *game.Attempt) bool { return a.Solved() && store.TagOf(a.ID()) == v.Tag() } // Its record may not be read yet.
	if slices.ContainsFunc(earlier, (*game.Attempt).Assisted) && !slices.ContainsFunc(earlier, finished) && c.Progress().DayResult(dayOf(v)) == nil {
		c.model.MarkAssisted()
	}
}

func describeDaily(c *Controller, v *View) {
	w, day := c.words(), dayOf(v.View)
	heading := GameName(w, v.Puzzle, v.Tag())
	if day == c.Today() {
		heading = w.Say("command.daily")
	}
	v.Stage = Stage{Name: w.Say("title.daily", "date", day.String()), Heading: wording.Joined(heading, w.Rules(v.Puzzle.Rules)), Par: true}
	v.Scene.Landscape = 1 + day.Time().YearDay()%journey.Landscapes
}

func dailyCard(c *Controller, v *View, card *Card) {
	card.Figures = wording.Joined(locale.Clock(v.Result.Elapsed), c.DaysInARow())
	card.offer(Command{ID: Share}, "daily.share")
	if c.Progress().DayStars(c.Today()) == 0 {
		card.offer(Command{ID: PlayDaily}, "command.daily")
	} else {
		card.offer(Command{ID: ShowJourney}, "command.journey")
	}
}

// DaysInARow tells the player's run of daily puzzles, and is empty without one.
func (c *Controller) DaysInARow() string {
	if days := c.Progress().DaysInARow(c.Today()); days > 0 {
		return c.words().Count("daily.run", days)
	}
	return ""
}

// WebAddress returns where the game can be played in a browser, or "" if that is not known.
func (c *Controller) WebAddress() string {
	return cmp.Or(platform.PageAddress(), c.Profile.Window.Address)
}

// SharedResult tells the day's result and how to play its puzzle, but none of the moves. Share must be allowed.
func (c *Controller) SharedResult() string {
	w, r, day := c.words(), c.dayResult(), dayOf(c.view.View).String()
	help, invitation := "", w.Say("daily.paste")
	if r.Assisted {
		help = w.Say("games.assisted")
	}
	if address := c.WebAddress(); address != "" {
		invitation = w.Say("daily.link", "link", address+"#daily="+day)
	}
	return strings.Join([]string{
		wording.Joined(w.Say("title.name"), day, w.Rules(r.Puzzle.Rules)),
		wording.Joined(strings.Repeat("★", r.Stars())+strings.Repeat("☆", 3-r.Stars()), locale.Clock(r.Elapsed), help, c.DaysInARow()),
		invitation,
		w.Say("button.code") + ": " + r.Puzzle.Code(),
	}, "\n")
}
