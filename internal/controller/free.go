package controller

import (
	"hanoi/game"
	"hanoi/internal/play"
	"hanoi/internal/wording"
)

func describeFree(c *Controller, v *View) {
	if v.Scene.Playable && !v.Settings.HasMoved && !v.Attempt.Begun() && v.Hint.Shown == 0 {
		v.Scene.Cue = v.Scene.FirstCue()
	}
	if v.Settings.ShowMinimum && v.Playback == nil && v.Minimum != nil {
		v.ToGo = c.model.ToGo()
	}
}

// freeCard leads from a clumsy win to the course, and a newcomer to the Journey, since one more disk doubles the work.
func freeCard(c *Controller, v *View, card *Card) {
	if difficulty, scramble := play.ScrambleIn(v.Tag()); scramble {
		card.Figures = wording.Joined(c.words().Say("scramble.name"), card.Figures)
		card.offer(Command{ID: Scramble, N: int(difficulty)}, "scramble.another")
		return
	}
	if v.CanResize(1) && v.Puzzle.IsStandard() {
		card.offer(Command{ID: More}, "win.more")
	}
	if v.Lesson {
		return
	}
	if v.Puzzle.Rules == game.AllRules()[0] && v.Puzzle.IsStandard() && v.Result.Stars() < 3 && c.graduation() == nil {
		card.offer(Command{ID: ShowCourse}, "course.offer")
	} else if _, begun := c.Progress().Latest(); !begun {
		card.offer(Command{ID: ShowJourney}, "command.journey")
	}
}
