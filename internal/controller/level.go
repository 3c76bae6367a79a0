package controller

import (
	"hanoi/internal/document"
	"hanoi/internal/journey"
	"hanoi/internal/play"
	"hanoi/internal/store"
)

// PlayLevel returns the command that opens a level.
func PlayLevel(l journey.Level) Command {
	return Command{ID: Open, Document: document.Document{Kind: document.Level, Level: l}}
}

func describeMap(c *Controller, v *View) {
	v.Stage = Stage{Heading: c.words().Say("command.journey"), Stars: c.Progress().TotalStars()}
}

// describeLevel leads through a level that brings a new idea with the pointer, until that is solved.
func describeLevel(c *Controller, v *View) {
	w := c.words()
	level, known := journey.LevelOf(v.Puzzle)
	v.Stage = Stage{Name: w.Say("title.level", "id", level.ID()), Heading: GameName(w, v.Puzzle, store.LevelTag), Par: true}
	v.Scene.Landscape, v.Scene.ShowGoal = level.Chapter, true
	if known && level.Introduces() && v.Scene.Playable && v.Solver.Ready(v.Position) && c.Progress().Wins(v.Puzzle) == 0 {
		v.Scene.Point(play.Whole(v.Solver.Plan(v.Position).Reasons()))
	}
}

// levelCard leads to the next level, or after a chapter to the map.
func levelCard(c *Controller, v *View, card *Card) {
	card.Figures = ""
	next := Command{ID: ShowJourney}
	if level, known := journey.LevelOf(v.Puzzle); known {
		if _, finished := c.Progress().Chapter(level.Chapter); finished && c.Progress().Wins(v.Puzzle) == 1 {
			card.Heading, card.Grandly = c.words().Say("journey.chapterDone"), true
		}
		if level.Number < journey.LevelsInChapter {
			next = PlayLevel(journey.Levels()[level.Index()+1])
		}
	}
	card.offer(next, "journey.next")
}
