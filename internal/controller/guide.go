package controller

import (
	"time"

	"hanoi/game"
	"hanoi/internal/recursion"
)

// guidePace is the time between the moves that the lesson on recursion plays by itself.
const guidePace = 650 * time.Millisecond

func (c *Controller) guideActions() map[CommandID]action {
	inGuide := func() bool { return c.guide != nil }
	within := func(change func(g *recursion.Guide, n int)) action {
		return action{when: inGuide, do: func(a Command) Outcome {
			change(c.guide, a.N)
			return c.followGuide()
		}}
	}
	return map[CommandID]action{
		ShowGuide: {tellsMinimum: true, do: func(Command) Outcome {
			c.guide = recursion.New(c.words().Catalogue)
			c.guide.Resume(c.Profile.Player.Recursion)
			return c.followGuide()
		}},
		GuideChoose:  within((*recursion.Guide).Choose),
		GuideChapter: within(func(g *recursion.Guide, n int) { g.Open(recursion.Chapter(n)) }),
		CloseGuide: {when: inGuide, do: func(Command) Outcome {
			c.closeGuide()
			return Outcome{}
		}},
		GuideOn: within(func(g *recursion.Guide, _ int) {
			if act := g.Onward().Act; act != nil {
				act()
			}
		}),
	}
}

func (c *Controller) followGuide() Outcome {
	c.guideBeat.Stop()
	c.Profile.Player.Recursion = c.guide.Place()
	if c.guide.Chapter == recursion.Chapters {
		c.guide = nil
		c.showRecursion()
	} else if c.guide.Playing() {
		c.guideBeat.Set(c.loop, guidePace, func() {
			c.guide.Beat()
			c.publish(c.followGuide())
		})
	}
	return Outcome{}
}

func (c *Controller) closeGuide() {
	c.guideBeat.Stop()
	c.guide = nil
}

// showRecursion ends the lesson beside the program that it has built, on a tower that the program solves.
// A game that is begun is put aside, since that tab is help.
func (c *Controller) showRecursion() {
	c.leave()
	c.showTab(RecursionTab)
	if v := c.model.View(); !c.panel(v).Applies || v.Attempt.Begun() {
		tower, _ := game.AllRules()[0].Standard(3)
		c.model.Begin(tower, "")
	}
}
