package controller

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"strings"
	"time"

	"hanoi/game"
	"hanoi/internal/journey"
	"hanoi/internal/locale"
	"hanoi/internal/play"
	"hanoi/internal/store"
	"hanoi/internal/wording"
)

const (
	// speedBeat is how often the running clock and the ghost are drawn.
	speedBeat = 70 * time.Millisecond
	// ghostFlight is how long before its time a ghost's disk sets out.
	ghostFlight = 280 * time.Millisecond
)

// speedRun is the rival of a run against the clock.
type speedRun struct {
	rival  *play.Playback // nil without one
	splits []time.Duration
	chosen bool          // the player picked the rival; otherwise it is her best game
	best   *store.Record // the best game last asked for
}

func (r *speedRun) setRival(g store.Game) {
	r.rival, r.splits = play.NewReplay(g), journey.Splits(g.Attempt)
}

// playSpeed starts a run against the player's best time.
func (c *Controller) playSpeed() play.Outcome {
	c.enter(Speed, new(c.Progress().Raced()), store.SpeedTag)
	return c.model.Restart()
}

func (c *Controller) canRace() bool {
	p := c.view.Playback
	return p != nil && p.Kind() == play.Replay && p.Game().Attempt.Solved()
}

// race starts a run against the game being replayed.
func (c *Controller) race() play.Outcome {
	rival := c.view.Playback.Game()
	c.enter(Speed, new(rival.Attempt.Puzzle()), store.SpeedTag)
	c.run.setRival(rival)
	c.run.chosen, c.Profile.Player.NoGhost = true, false
	return c.model.Restart()
}

// followRun keeps the clock drawn while it runs, and between runs loads the best game.
func followRun(c *Controller, v play.View) {
	if c.runBeat.Stop(); v.Timing {
		c.runBeat.Set(c.loop, speedBeat, func() { c.publish(Outcome{Outcome: play.Outcome{Kind: play.Ticked}}) })
	}
	run, puzzle := &c.run, v.Attempt.Puzzle()
	if run.rival != nil && run.rival.Puzzle() != puzzle {
		*run = speedRun{}
	}
	best := c.Progress().Times(puzzle).Best
	if run.chosen || best == nil || best == run.best || v.Attempt.Solved() {
		return
	}
	run.best = best
	finished := c.Profile.Finished
	c.loop.Background(func(context.Context) func() {
		g, err := finished.Load(best)
		return func() {
			if err == nil && run.best == best && !run.chosen { // Without its file there is no ghost, and the run goes on.
				run.setRival(g)
			}
		}
	})
}

// against writes how far a time is behind another.
func against(mine, theirs time.Duration) string {
	const step = 10 * time.Millisecond
	return strings.Replace(fmt.Sprintf(" (%+.2f)", (mine.Truncate(step)-theirs.Truncate(step)).Seconds()), "-", "–", 1)
}

func (r *speedRun) splitsOf(a *game.Attempt) string {
	var texts []string
	for i, at := range journey.Splits(a) {
		texts = append(texts, locale.Hundredths(at))
		if i < len(r.splits) {
			texts[i] += against(at, r.splits[i])
		}
	}
	return wording.Joined(texts...)
}

// TimesText names the best time and the average, as far as there are any.
func TimesText(w wording.Words, t journey.Times) string {
	if t.Best == nil {
		return w.Say("speed.rule")
	}
	text := w.Say("speed.best", "time", locale.Hundredths(t.Best.Elapsed))
	if t.Average > 0 {
		text = wording.Joined(text, w.Say("speed.average", "time", locale.Hundredths(t.Average)))
	}
	return text
}

// target is a time to beat.
type target struct {
	medal string
	time  time.Duration
}

func (t target) String() string { return t.medal + " " + locale.Hundredths(t.time) }

// targetsFor returns three times, the easiest first, at the paces that the message speed.pace states. A way too long to race has none.
func targetsFor(w wording.Words, minimum *big.Int) []target {
	const longestRace = 1 << 20
	if minimum == nil || minimum.Cmp(big.NewInt(longestRace)) > 0 {
		return nil
	}
	seconds := time.Duration(minimum.Int64()) * time.Second
	return []target{{w.Say("speed.bronze"), 2 * seconds}, {w.Say("speed.silver"), seconds}, {w.Say("speed.gold"), seconds / 2}}
}

// medalFor names the best target that a run without help has met, and the next.
func medalFor(w wording.Words, r store.Result) string {
	won := ""
	for _, t := range targetsFor(w, r.Minimum) {
		if r.Assisted || r.Elapsed > t.time {
			return wording.Joined(won, w.Say("speed.next", "target", t.String()))
		}
		won = t.medal
	}
	return won
}

func describeSpeed(c *Controller, v *View) {
	w, rival := c.words(), c.run.rival
	v.Stage = Stage{
		Name: w.Say("title.speed", "disks", w.Size(v.Puzzle)), Heading: w.Say("command.speed"),
		Headline: locale.Hundredths(v.Elapsed), Details: cmp.Or(c.run.splitsOf(v.Attempt), TimesText(w, c.Progress().Times(v.Puzzle))),
	}
	v.Scene.Landscape = 1 + v.Puzzle.Disks()%journey.Landscapes
	if targets := targetsFor(w, v.Minimum); targets != nil && !v.Attempt.Begun() {
		v.Stage.Advice = wording.Joined(targets[0].String(), targets[1].String(), targets[2].String()) + " (" + w.Say("speed.pace") + ")"
	}
	if rival == nil || v.Playback != nil || v.Settings.NoGhost {
		return
	}
	ghost := &Ghost{Position: v.Puzzle.Start}
	if v.Stage.Ghost = ghost; v.Attempt.Begun() {
		untilNext := rival.SeekTime(v.Elapsed)
		ghost.Position = rival.Position()
		if move, ok := rival.Plan().Move(rival.Index()); ok && !v.Settings.ReducedMotion {
			ghost.Move, ghost.Flown = move, 1-float32(untilNext)/float32(ghostFlight)
		}
	}
}

func speedCard(c *Controller, v *View, card *Card) {
	w, times := c.words(), c.Progress().Times(v.Puzzle)
	card.Heading, card.Figures = locale.Hundredths(v.Result.Elapsed), TimesText(w, times)
	card.Remark = strings.TrimSpace(medalFor(w, v.Result) + "\n" + card.Remark)
	if c.run.rival != nil {
		card.Heading += against(v.Result.Elapsed, c.run.rival.Game().Attempt.Elapsed())
	}
	if times.Best != nil && times.Best == c.Profile.Finished.Ending(v.Attempt) {
		card.Heading = wording.Joined(card.Heading, w.Say("speed.newBest"))
	}
	if splits := c.run.splitsOf(v.Attempt); splits != "" {
		card.Figures += "\n" + w.Say("speed.splits", "times", splits)
	}
	card.Actions[len(card.Actions)-1].Label = "streak.again"
}
