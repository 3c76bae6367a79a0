package controller

import (
	"time"

	"hanoi/internal/recursion"
)

// guidePace is the time between the moves that the lesson on recursion plays by itself.
const guidePace = 650 * time.Millisecond

func (c *Controller) guideActions() map[CommandID]action {
	within := func(change func(g *recursion.Guide, n int)) action {
		return action{when: func() bool { return c.guide != nil }, do: func(a Command) Outcome {
			change(c.guide, a.N)
			return c.followGuide()
		}}
	}
	return map[CommandID]action{
		ShowGuide: {tellsMinimum: true, do: func(Command) Outcome {
			c.guide = recursion.New(c.words().Catalogue)
			return c.followGuide()
		}},
		GuideChoose:  within((*recursion.Guide).Choose),
		GuideChapter: within(func(g *recursion.Guide, n int) { g.Open(recursion.Chapter(n)) }),
		GuidePutBack: within(func(g *recursion.Guide, _ int) { g.PutBack() }),
		CloseGuide:   within(func(g *recursion.Guide, _ int) { g.Open(recursion.Chapters) }),
		GuideOn: within(func(g *recursion.Guide, _ int) {
			if act := g.Onward().Act; act != nil {
				act()
			}
		}),
	}
}

func (c *Controller) followGuide() Outcome {
	c.guideBeat.Stop()
	if c.guide.Chapter == recursion.Chapters {
		c.guide = nil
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
