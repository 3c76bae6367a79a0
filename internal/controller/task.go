package controller

import (
	"slices"

	"hanoi/internal/journey"
	"hanoi/internal/play"
	"hanoi/internal/wording"
)

// playTask opens a task of the player's sheet, counted from 0.
func (c *Controller) playTask(index int) play.Outcome {
	sheet := c.Profile.Sheet()
	return c.enter(Task, &sheet.Tasks[index], sheet.Tag)
}

// enrol opens a sheet as a player's, at her first task that is unsolved.
func (c *Controller) enrol(command Command) Outcome {
	another := command.Player.ID != c.Profile.Player.ID
	if another {
		c.switchPlayer(command)
	}
	c.Profile.OpenSheet(command.Document.Sheet.Code())
	next, _ := c.Profile.Sheet().NextOpen(0)
	return Outcome{Outcome: c.playTask(next), Restyle: another, Arrived: true}
}

func (c *Controller) closeSheet(Command) Outcome {
	c.Profile.OpenSheet("")
	return Outcome{Outcome: c.enter(Free, nil, ""), Arrived: true}
}

func (c *Controller) taskIndex(v *View) int {
	return slices.Index(c.Profile.Sheet().Tasks, v.Attempt.Puzzle())
}

func describeTask(c *Controller, v *View) {
	w, sheet := c.words(), c.Profile.Sheet()
	name := w.Say("title.task", "n", w.Number(c.taskIndex(v)+1), "all", w.Number(len(sheet.Tasks)))
	v.Stage = Stage{Name: name, Heading: wording.Joined(sheet.Name(w), name)}
	v.Scene.Landscape = 1 + max(c.taskIndex(v), 0)%journey.Landscapes
}

func taskCard(c *Controller, v *View, card *Card) {
	if next, open := c.Profile.Sheet().NextOpen(c.taskIndex(v) + 1); open {
		card.offer(Command{ID: PlayTask, N: next}, "journey.next")
		return
	}
	card.Heading = c.words().Say("class.done")
	card.offer(Command{ID: HandIn}, "class.handIn")
	if c.Profile.AwaitsRule() {
		card.Remark = c.words().Say("pattern.findRule")
		card.offer(Command{ID: GuessRule}, "tab.pattern")
	}
}
