package controller

import (
	"context"
	"sync/atomic"

	"hanoi/internal/loop"
)

// Loading is how far a slow load has come.
type Loading struct {
	Title   string // a message
	Percent int
}

// load is work in the background that will change what is on show. There is one at a time,
// and any later command cancels it, so that nothing opens after the player has moved on.
type load struct {
	title   string
	percent atomic.Int32
	slow    bool
	beat    loop.Alarm
	cancel  func()
}

// Load makes work of the front end's the load. The work tells report the share that is done, and what it returns runs on the loop.
func (c *Controller) Load(title string, work func(ctx context.Context, report func(share float64)) (then func())) {
	c.start(title, func(ctx context.Context, report func(float64)) func() Outcome {
		then := work(ctx, report)
		return func() Outcome {
			c.Refresh() // Its progress goes before its result comes.
			then()
			return Outcome{}
		}
	})
}

func (c *Controller) start(title string, work func(context.Context, func(float64)) func() Outcome) Outcome {
	c.cancelLoad()
	l := &load{title: title}
	c.load = l
	l.beat.Repeat(c.loop, loop.Patience, func() {
		l.slow = true
		c.Refresh()
	})
	l.cancel = c.loop.Background(func(ctx context.Context) func() {
		then := work(ctx, func(share float64) { l.percent.Store(int32(100 * share)) })
		return func() {
			l.beat.Stop()
			c.load = nil
			c.publish(then())
		}
	})
	return Outcome{}
}

func (c *Controller) cancelLoad() {
	if c.load != nil {
		c.load.cancel()
		c.load.beat.Stop()
		c.load = nil
	}
}
