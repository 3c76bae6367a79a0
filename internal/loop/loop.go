// Package loop is the game's one way to time and to other goroutines, so that
// all of its state stays on one goroutine and a test can stand in for time.
package loop

import (
	"context"
	"runtime/debug"
	"sync"
	"time"

	"hanoi/internal/platform"
)

// Patience is how long work may run before its progress shows.
const Patience = 200 * time.Millisecond

// Loop belongs to the goroutine that owns the game. Only Post may be called from another.
type Loop struct {
	Now func() time.Time
	// Post runs f on the loop's goroutine.
	Post func(f func())
	// After runs f on the loop's goroutine once a delay has passed.
	After func(delay time.Duration, f func()) (cancel func())
	// Changed runs each time that background work has been taken in.
	Changed func()
	// ReleaseMemory hands garbage back to the system, in the background; an idle program would keep it for minutes.
	ReleaseMemory func()

	ctx     context.Context
	cancel  context.CancelFunc
	gate    sync.Mutex
	workers sync.WaitGroup
	running int
}

// New returns a loop in real time on the goroutine that queue hands functions to.
func New(queue func(func())) *Loop {
	l := &Loop{Now: time.Now, Changed: func() {}}
	l.ctx, l.cancel = context.WithCancel(context.Background())
	l.Post = func(f func()) {
		queue(func() { // Once Fyne has stopped, its queue runs this on the caller's goroutine.
			l.gate.Lock()
			defer l.gate.Unlock()
			if l.ctx.Err() == nil {
				f()
			}
		})
	}
	l.After = l.after
	l.ReleaseMemory = func() {
		l.Background(func(context.Context) func() {
			debug.FreeOSMemory()
			return nil
		})
	}
	return l
}

func (l *Loop) after(delay time.Duration, f func()) func() {
	cancelled := false // Stopping a timer does not recall what it has queued.
	timer := time.AfterFunc(delay, func() {
		l.Post(func() {
			if !cancelled {
				f()
			}
		})
	})
	return func() {
		cancelled = true
		timer.Stop()
	}
}

// Background runs work on another goroutine, and the function that it returns,
// if any, back on the loop. After cancel or Close that function does not run.
// Long work must ask for its context's Err every few milliseconds, or it freezes a browser.
func (l *Loop) Background(work func(context.Context) (then func())) (cancel func()) {
	ctx, cancel := context.WithCancel(l.ctx)
	l.running++
	l.workers.Go(func() {
		then := work(platform.WithYield(ctx))
		l.Post(func() {
			defer cancel()
			l.running--
			if then != nil && ctx.Err() == nil {
				then()
				l.Changed()
			}
		})
	})
	return cancel
}

// Busy reports whether background work is still to be taken in.
func (l *Loop) Busy() bool { return l.running > 0 }

// Close cancels the background work and waits for it. Nothing runs on the loop afterwards.
func (l *Loop) Close() {
	l.gate.Lock()
	l.cancel()
	l.gate.Unlock()
	l.workers.Wait()
}

// Alarm is one pending call, which setting it again replaces.
type Alarm struct{ cancel func() }

// Set calls f after a delay.
func (a *Alarm) Set(l *Loop, delay time.Duration, f func()) {
	a.Stop()
	a.cancel = l.After(delay, f)
}

// Repeat calls f at intervals until Stop.
func (a *Alarm) Repeat(l *Loop, every time.Duration, f func()) {
	a.Set(l, every, func() {
		a.Repeat(l, every, f)
		f()
	})
}

// Stop drops the pending call, if there is one.
func (a *Alarm) Stop() {
	if a.cancel != nil {
		a.cancel()
		a.cancel = nil
	}
}
