package controller

import (
	"hanoi/internal/play"
	"hanoi/internal/wording"
)

func describeFree(c *Controller, v *View) {
	if v.Scene.Playable && !v.Settings.HasMoved && !v.Attempt.Begun() && v.Hint.Presses == 0 {
		v.Scene.Cue = v.Scene.FirstCue()
	}
	if v.Settings.ShowMinimum && v.Playback == nil && v.Minimum != nil {
		v.ToGo = c.model.ToGo()
	}
}

// freeCard leads a newcomer to the Journey, since one more disk doubles the work.
func freeCard(c *Controller, v *View, card *Card) {
	if difficulty, scramble := play.ScrambleIn(v.Tag()); scramble {
		card.Figures = wording.Joined(c.words().Say("scramble.name"), card.Figures)
		card.offer(Command{ID: Scramble, N: int(difficulty)}, "scramble.another")
		return
	}
	if v.CanResize(1) && v.Puzzle.IsStandard() {
		card.offer(Command{ID: More}, "win.more")
	}
	if _, begun := c.Progress().Latest(); !begun && !v.Lesson {
		card.offer(Command{ID: ShowJourney}, "command.journey")
	}
}
