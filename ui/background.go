package ui

import (
	"context"
	"sync"
)

// jobs is the window's work on other goroutines.
type jobs struct {
	ctx     context.Context
	cancel  context.CancelFunc
	workers sync.WaitGroup
	running int
}

// background runs work off the UI goroutine, and the function that it returns
// back on it. The context ends when the window closes.
func (w *window) background(work func(context.Context) (then func())) {
	j := &w.jobs
	j.running++
	j.workers.Go(func() {
		then := work(j.ctx)
		w.time.post(func() {
			if j.running--; j.ctx.Err() == nil {
				then()
				w.changed()
			}
		})
	})
}
