package controller

import (
	"context"
	"math/big"
	"time"

	"hanoi/game"
	"hanoi/game/solve"
	"hanoi/internal/journey"
	"hanoi/internal/play"
	"hanoi/internal/store"
)

// stepsInLandscape is how many puzzles of a streak share a landscape.
const stepsInLandscape = 3

// streakPause is how long a solved puzzle stays before the next.
const streakPause = 1100 * time.Millisecond

// followStreak goes on from a solved puzzle by itself, once no dialog lies over it.
func followStreak(c *Controller, v play.View) {
	if c.runBeat.Stop(); v.Won() && !c.inDialog {
		c.runBeat.Set(c.loop, streakPause, func() { c.publish(Outcome{Outcome: c.playStreak()}) })
	}
}

// playStreak goes on with the run, or begins one if the last is over.
func (c *Controller) playStreak() play.Outcome {
	a := c.waiting(Streak)
	if a == nil {
		return c.takeTurn(c.Progress().FirstTurn())
	}
	turn, _ := journey.TurnIn(store.TagOf(a.ID()))
	plan, err := solve.Shortest(context.Background(), game.Puzzle{Rules: a.Puzzle().Rules, Start: a.Position(), Goal: a.Puzzle().Goal}, nil)
	whole, _ := solve.Shortest(context.Background(), a.Puzzle(), nil) // Its puzzles are tiny.
	switch {
	case err != nil || new(big.Int).Add(a.Made(), plan.Len()).Cmp(whole.Len()) > 0:
		turn = c.Progress().FirstTurn()
	case a.Solved():
		turn.Solved++
	default:
		return c.enter(Streak, nil, "")
	}
	return c.takeTurn(turn)
}

func (c *Controller) takeTurn(turn journey.Turn) play.Outcome {
	return c.enter(Streak, new(turn.Puzzle()), turn.Tag())
}

func (c *Controller) canSkip() bool {
	turn, ok := journey.TurnIn(c.view.Tag())
	return ok && !turn.Skipped && c.view.CanMove()
}

// skip trades the streak's puzzle for the next.
func (c *Controller) skip() play.Outcome {
	turn, _ := journey.TurnIn(c.view.Tag())
	turn.Skipped = true
	return c.takeTurn(turn)
}

// BestStreak tells the player's longest run, or the rule if she has none.
func (c *Controller) BestStreak() string {
	if best := c.Progress().BestStreak(); best > 0 {
		return c.words().Count("streak.best", best)
	}
	return c.words().Say("streak.rule")
}

func describeStreak(c *Controller, v *View) {
	w := c.words()
	turn, _ := journey.TurnIn(v.Tag())
	number := w.Number(turn.Solved + 1)
	v.Stage = Stage{Name: w.Say("title.streak", "n", number), Heading: w.Say("streak.heading", "n", number), Details: w.Say("streak.rule"), Par: true}
	v.Scene.Landscape = 1 + turn.Solved/stepsInLandscape%journey.Landscapes
	if v.Won() {
		v.Stage.Headline = w.Count("streak.run", turn.Solved+1)
	}
}

func streakCard(c *Controller, v *View, card *Card) {
	w := c.words()
	turn, _ := journey.TurnIn(v.Tag())
	*card = Card{Heading: w.Say("streak.over"), Moves: w.Count("streak.run", turn.Solved), Remark: w.Better(v.Detour.Why), Figures: c.BestStreak()}
	card.offer(Command{ID: PlayStreak}, "streak.again")
}
