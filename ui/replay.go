package ui

import (
	"context"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"hanoi/game"
	"hanoi/game/solve"
	"hanoi/internal/locale"
	"hanoi/internal/store"
)

// replayOf returns the playback of a game's moves. It shares nothing with the attempt.
func replayOf(g store.Game) *playback {
	from, steps := g.Attempt.Line()
	moves := make([]game.Move, len(steps))
	for i, step := range steps {
		moves[i] = step.Move
	}
	plan, _ := solve.Replay(g.Attempt.Puzzle().Rules, from, moves) // The attempt has checked them.
	before := g.Attempt.Count()
	p := newPlayback(g.Attempt.Puzzle(), plan)
	p.before, p.steps = before.Sub(before, plan.Len()), append([]game.Step{}, steps...)
	p.replay = &replay{g.Player, locale.Date(g.Date), g.Attempt.Made(), g.Attempt.Solved(), g.Attempt.Assisted()}
	p.file = shareable(g)
	return p
}

// replay says whose game a playback shows.
type replay struct {
	player, date     string
	made             *big.Int
	solved, assisted bool
}

// replayCaption works the score out afresh: a file's word is not taken for it.
func (w *window) replayCaption(r *replay) string {
	parts := []string{w.Plain().Cut(r.player, 180), r.date}
	if minimum := w.solving.minimum; r.solved && minimum != nil {
		parts = append(parts, w.qualified(w.Say("replay.score", "score", strconv.Itoa(game.Score(minimum, r.made))), w.solving.proved))
	} else if !r.solved {
		parts = append(parts, w.Say("replay.unfinished"))
	}
	if r.assisted {
		parts = append(parts, w.Say("games.assisted"))
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

// showReplay plays a finished game from its start; an unfinished one rests where it was left.
func (w *window) showReplay(p *playback) {
	w.watch(p)
	if p.realPace = true; p.replay.solved {
		w.resume()
	} else {
		w.scrub(1)
	}
}

func (w *window) replayRecord(r *store.Record) {
	name := w.nameIn(r)
	w.background(func(context.Context) func() {
		g, err := w.store.Load(r)
		if err != nil {
			return func() { w.cannotOpen(w.Words().Puzzle(r.Puzzle), err) }
		}
		g.Player = name
		p := replayOf(g)
		return func() { w.showReplay(p) }
	})
}

func (w *window) replayCurrent() { w.showReplay(replayOf(w.currentGame())) }

// showStep rests on a moment of the game under review.
func (w *window) showStep(steps int) {
	if w.playback == nil || w.playback.steps == nil {
		w.watch(replayOf(w.currentGame()))
	}
	w.seek(big.NewInt(int64(steps)))
}

func (w *window) retry(steps int) {
	w.showStep(steps)
	w.takeOver()
}
