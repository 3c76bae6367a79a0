package controller

import (
	"slices"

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
	if a := c.waiting(Level); a != nil && c.fromLevel {
		v.Stage.Level, _ = journey.LevelOf(a.Puzzle())
	}
}

// describeLevel leads through a level that brings a new idea with the pointer, until that is solved.
func describeLevel(c *Controller, v *View) {
	w := c.words()
	level, known := journey.LevelOf(v.Puzzle)
	v.Stage = Stage{Name: w.Say("title.level", "id", level.ID()), Heading: GameName(w, v.Puzzle, store.LevelTag), Par: true}
	v.Scene.Landscape = journey.Landscape(level.Chapter)
	if known && level.Introduces() && v.Scene.Playable && v.Solver.Ready(v.Position) && !v.DeadEnd() && c.Progress().Wins(v.Puzzle) == 0 {
		v.Scene.Point(play.Whole(v.Solver.Plan(v.Position).Reasons()))
	}
}

// levelCard leads to the next level, or after a chapter to the map. The last level has an ending, and the last star another.
func levelCard(c *Controller, v *View, card *Card) {
	w, progress, levels := c.words(), c.Progress(), journey.Levels()
	level, known := journey.LevelOf(v.Puzzle)
	next, label := Command{ID: ShowJourney}, "journey.next"
	if card.Figures = ""; !known {
		card.offer(next, label)
		return
	}
	if v.Result.Perfect() && level.Hard() {
		card.Remark = w.Say("journey.beaten", "moves", w.Count("count.moves", level.Textbook))
	}
	perfect := slices.DeleteFunc(progress.Tagged(v.Puzzle, store.LevelTag), func(r *store.Record) bool { return r.Stars() < 3 })
	switch _, finished := progress.Chapter(level.Chapter); {
	case progress.TotalStars() == 3*len(levels) && card.Stars == 3 && len(perfect) <= 1:
		card.Heading, card.Remark, card.Grandly = w.Say("journey.allStars"), w.Say("journey.allStarsText", "n", w.Number(len(levels))), true
		card.Celebrate, label = true, "command.journey"
	case level.Index() == len(levels)-1:
		card.Heading, card.Figures, card.Grandly = w.Say("journey.summit"), card.Remark, true
		card.Remark, card.Celebrate, label = w.Say("journey.summitText"), true, "command.journey"
	case c.leadsToToday(level):
		next, label = Command{ID: PlayDaily}, "command.daily"
	case finished && progress.Wins(v.Puzzle) == 1:
		card.Heading, card.Grandly = w.Say("journey.chapterDone"), true
	}
	if label == "journey.next" && level.Number < journey.LevelsInChapter {
		next = PlayLevel(levels[level.Index()+1])
	}
	card.offer(next, label)
}
