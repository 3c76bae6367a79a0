package ui

import (
	"sync"
	"time"

	"fyne.io/fyne/v2"
)

// timing is the window's only way to time and threads, so that tests can stand in for it.
type timing struct {
	now func() time.Time
	// post runs f on the UI goroutine, from any other.
	post func(f func())
	// end makes post and after run nothing more.
	end func()
	// after runs f on the UI goroutine once a delay has passed.
	after func(delay time.Duration, f func()) (cancel func())
	// animate calls tick before every frame.
	animate func(tick func()) (stop func())
}

func realTiming() timing {
	// Once Fyne's loop has ended, fyne.Do runs its function on the caller's goroutine.
	var gate sync.Mutex
	ended := false
	post := func(f func()) {
		fyne.Do(func() {
			gate.Lock()
			defer gate.Unlock()
			if !ended {
				f()
			}
		})
	}
	return timing{
		now:  time.Now,
		post: post,
		end: func() {
			gate.Lock()
			defer gate.Unlock()
			ended = true
		},
		after: func(delay time.Duration, f func()) func() {
			cancelled := false // Stopping a timer does not recall what it has queued.
			timer := time.AfterFunc(delay, func() {
				post(func() {
					if !cancelled {
						f()
					}
				})
			})
			return func() {
				cancelled = true
				timer.Stop()
			}
		},
		animate: func(tick func()) func() {
			frames := fyne.NewAnimation(time.Hour, func(float32) { tick() })
			frames.RepeatCount = fyne.AnimationRepeatForever
			frames.Start()
			return frames.Stop
		},
	}
}

// alarm is a pending call that setting again replaces.
type alarm struct{ cancel func() }

func (a *alarm) set(t timing, delay time.Duration, f func()) {
	a.stop()
	a.cancel = t.after(delay, func() {
		a.cancel = nil
		f()
	})
}

func (a *alarm) stop() {
	if a.cancel != nil {
		a.cancel()
		a.cancel = nil
	}
}

// wake starts the window's one frame tick. It stops by itself when nothing
// moves, so a window that is left alone draws nothing.
func (w *window) wake() {
	if w.stopFrames == nil {
		w.stopFrames = w.time.animate(w.tick)
	}
}

func (w *window) tick() {
	playing := w.advancePlayback()
	if moving := w.board.Tick(); !moving && !playing {
		w.sleep()
	}
}

func (w *window) sleep() {
	if w.stopFrames != nil {
		w.stopFrames()
		w.stopFrames = nil
	}
}
