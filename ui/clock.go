package ui

import (
	"time"

	"hanoi/game"
)

// longestBeat is the longest wait for a one-second beat that counts as play.
// A longer one means that the machine slept.
const longestBeat = 3 * time.Second

// clock times the current attempt. It runs from the first move, and only while
// the player is at the board: not in another window, a dialog or a playback.
type clock struct {
	running bool
	away    bool          // the window is in the background
	counted time.Duration // up to the last beat
	since   time.Time     // the last beat
	beat    alarm
}

func (w *window) elapsed() time.Duration {
	c := &w.clock
	if !c.running {
		return w.attempt().Elapsed()
	}
	passed := w.time.now().Sub(c.since)
	if passed > longestBeat {
		passed = time.Second
	}
	return (c.counted + passed).Truncate(time.Millisecond)
}

// runClock starts or stops the clock to suit the state.
func (w *window) runClock() {
	c := &w.clock
	if !w.attempt().Begun() || !w.canMove() || c.away || w.Dialog() != nil {
		w.stopClock()
	} else if !c.running {
		c.running, c.counted, c.since = true, w.attempt().Elapsed(), w.time.now()
		w.awaitBeat()
	}
}

func (w *window) awaitBeat() {
	c := &w.clock
	c.beat.set(w.time, time.Second-c.counted%time.Second, func() {
		c.counted, c.since = w.elapsed(), w.time.now()
		w.must(game.Event{Kind: game.Clock, At: c.counted})
		if w.player.ShowClock {
			w.hud.Refresh()
		}
		w.awaitBeat()
	})
}

func (w *window) stopClock() {
	if !w.clock.running {
		return
	}
	if !w.attempt().Solved() { // The winning move has already stopped it.
		w.must(game.Event{Kind: game.Clock, At: w.elapsed()})
	}
	w.clock.running = false
	w.clock.beat.stop()
}

func (w *window) setAway(away bool) {
	w.clock.away = away
	w.runClock()
}
