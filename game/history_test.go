package game_test

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"hanoi/game"
)

func describe(h *game.History) string {
	a := h.Current()
	return fmt.Sprint(a.ID(), a.Position(), a.Count(), a.Made(), a.Assisted(), a.Elapsed(), h.CanUndo(), h.CanRedo())
}

// The model is a plain list of snapshots, one for each step that Undo can reach.
func TestHistoryEqualsAListOfSnapshots(t *testing.T) {
	type snapshot struct {
		id       string
		position game.Position
		count    int64
	}
	rapid.Check(t, func(t *rapid.T) {
		var h game.History
		var line []snapshot
		at, made, clock := -1, map[string]int64{}, time.Duration(0)
		push := func(s snapshot) { line, at = append(line[:at+1], s), at+1 }
		do := func(e game.Event, possible bool) bool {
			if err := h.Do(e); (err == nil) != possible {
				t.Fatalf("event %+v: %v", e, err)
			}
			return possible
		}
		begin := func(t *rapid.T) {
			rules := rapid.SampledFrom(game.AllRules()).Draw(t, "rules")
			puzzle, _ := rules.Standard(rapid.IntRange(rules.MinDisks(), 3).Draw(t, "disks"))
			id := fmt.Sprint(len(made))
			made[id] = 0
			do(game.Event{Kind: game.Begin, Puzzle: &puzzle, ID: id}, true)
			push(snapshot{id, puzzle.Start, 0})
		}
		advance := func(e game.Event, to game.Position, moves int64) {
			clock += time.Second
			if e.At = clock; do(e, !h.Current().Solved()) {
				made[line[at].id] += moves
				push(snapshot{line[at].id, to, line[at].count + moves})
			}
		}
		begin(t)
		t.Repeat(map[string]func(*rapid.T){
			"begin": begin,
			"play": func(t *rapid.T) {
				rules := h.Current().Puzzle().Rules
				m := rapid.SampledFrom(rules.Moves(line[at].position)).Draw(t, "move")
				to, _ := rules.Apply(line[at].position, m)
				advance(game.Event{Kind: game.Play, Move: m}, to, 1)
			},
			"leap": func(*rapid.T) {
				to := h.Current().Puzzle().Start
				advance(game.Event{Kind: game.Leap, To: &to, Count: big.NewInt(1 << 40)}, to, 1<<40)
			},
			"undo": func(*rapid.T) {
				if do(game.Event{Kind: game.Undo}, at > 0) {
					at--
				}
			},
			"redo": func(*rapid.T) {
				if do(game.Event{Kind: game.Redo}, at < len(line)-1) {
					at++
				}
			},
			"": func(t *rapid.T) {
				a := h.Current()
				if got := (snapshot{a.ID(), a.Position(), a.Count().Int64()}); got != line[at] || a.Made().Int64() != made[a.ID()] {
					t.Fatalf("got %v made %v, want %v made %d", got, a.Made(), line[at], made[a.ID()])
				}
			},
		})

		var rebuilt game.History
		for _, e := range h.Events(1000) {
			if err := rebuilt.Do(e); err != nil {
				t.Fatalf("replaying %+v: %v", e, err)
			}
		}
		for _, kind := range slices.Concat(slices.Repeat([]game.EventKind{game.Redo}, len(line)), slices.Repeat([]game.EventKind{game.Undo}, len(line))) {
			if got, want := describe(&rebuilt), describe(&h); got != want {
				t.Fatalf("rebuilt %s, want %s", got, want)
			}
			_, _ = h.Do(game.Event{Kind: kind}), rebuilt.Do(game.Event{Kind: kind})
		}
	})
}

func TestUndoingARestartBringsBackTheFlag(t *testing.T) {
	puzzle := puzzleOf(t, game.Spec{})
	var h game.History
	for _, step := range []struct {
		event    game.Event
		assisted bool
	}{
		{game.Event{Kind: game.Begin, Puzzle: &puzzle}, false},
		{game.Event{Kind: game.Play, Move: game.Move{To: 1}}, false},
		{game.Event{Kind: game.Assist}, true},
		{game.Event{Kind: game.Undo}, true},
		{game.Event{Kind: game.Play, Move: game.Move{To: 2}}, true},
		{game.Event{Kind: game.Begin, Puzzle: &puzzle}, false},
		{game.Event{Kind: game.Undo}, true},
		{game.Event{Kind: game.Redo}, false},
		{game.Event{Kind: game.Return}, true},
	} {
		if err := h.Do(step.event); err != nil || h.Current().Assisted() != step.assisted {
			t.Fatalf("after %+v: assisted %v, %v", step.event, h.Current().Assisted(), err)
		}
	}
	before := describe(&h)
	if err := h.Do(game.Event{Kind: game.Play, Move: game.Move{To: 2}}); !errors.Is(err, game.ErrTooLarge) || describe(&h) != before {
		t.Errorf("an illegal move gave %v and left %s, want %s", err, describe(&h), before)
	}
}
