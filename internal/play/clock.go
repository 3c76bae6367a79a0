package play

import (
	"time"

	"hanoi/game"
	"hanoi/internal/loop"
)

// longestBeat is the longest wait for a one-second beat that counts as play.
// A longer one means that the machine slept.
const longestBeat = 3 * time.Second

// clock times the current attempt. It runs from the first move, and only while
// the player is at the board: not in another window, a dialog or a playback.
type clock struct {
	loop    *loop.Loop
	attempt func() *game.Attempt
	record  func(...game.Event) error
	ticked  func()

	running bool
	counted time.Duration // up to the last beat
	since   time.Time     // the last beat
	beat    loop.Alarm
}

// SetAway says whether the player is looking elsewhere.
func (m *Model) SetAway(away bool) {
	m.away = away
	m.runClock()
}

// runClock starts or stops the clock to suit the state.
func (m *Model) runClock() {
	if !m.attempt().Begun() || !m.View().CanMove() || m.away || m.interrupted {
		m.clock.stop()
	} else if !m.clock.running {
		m.clock.start()
	}
}

func (c *clock) elapsed() time.Duration {
	if !c.running {
		return c.attempt().Elapsed()
	}
	passed := c.loop.Now().Sub(c.since)
	if passed > longestBeat {
		passed = time.Second
	}
	return (c.counted + passed).Truncate(time.Millisecond)
}

func (c *clock) start() {
	c.running, c.counted, c.since = true, c.attempt().Elapsed(), c.loop.Now()
	c.beat.Set(c.loop, time.Second-c.counted%time.Second, func() {
		c.stop()
		c.start()
		c.ticked()
	})
}

func (c *clock) stop() {
	if c.running && !c.attempt().Solved() { // The winning move holds the final time.
		_ = c.record(game.Event{Kind: game.Clock, At: c.elapsed()}) // An attempt takes every Clock.
	}
	c.running = false
	c.beat.Stop()
}
