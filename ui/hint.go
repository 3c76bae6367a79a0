package ui

import (
	"strconv"

	"hanoi/game"
	"hanoi/game/solve"
	"hanoi/ui/internal/board"
)

// hint is the advice on show for the current position.
type hint struct {
	solve.Hint
	presses int // 0 none, 1 the sub-goal, 2 the move
	proved  bool
}

func (w *window) askHint() {
	w.withPlan(w.attempt().Position(), func(plan *solve.Plan) {
		advice, ok := plan.Hint()
		if !ok {
			return
		}
		presses := min(w.hint.presses+1, 2)
		w.clearHand()
		w.hint = hint{advice, presses, plan.Proved()}
		w.markAssisted()
		w.changed()
	})
}

func (h hint) mark(scene *board.Scene) {
	switch {
	case h.presses == 0:
	case h.presses > 1:
		scene.Marked, scene.Target, scene.Arrow = game.Sizes(0).With(h.Disk.Size()), board.Some(h.Move.To), h.Move
	case h.Blockers == 0:
		scene.Marked = game.Sizes(0).With(h.Key.Size())
	default:
		scene.Marked, scene.Target = h.Blockers, board.MaybePeg{Peg: h.To, Set: h.Gathered}
	}
}

func (w *window) hintText() string {
	h := w.hint
	if h.presses > 1 {
		return w.Say("hint.move", "disk", h.Disk.String(), "from", h.Move.From.String(), "to", h.Move.To.String())
	}
	if h.Blockers == 0 {
		return w.Say("hint.ready", "disk", h.Key.String())
	}
	position := w.attempt().Position()
	id := "hint.free"
	if top, _ := position.Top(position.Places()[h.Key.Rank()]); top == h.Key {
		id = "hint.makeWay"
	}
	if !h.Gathered {
		id += "Apart"
	}
	return w.Say(id, "disk", h.Key.String(), "disks", w.diskRange(h.Blockers), "to", h.To.String(), "keyTo", h.KeyTo.String())
}

// diskRange names a run of sizes: "disk 1" or "disks 1–3".
func (w *window) diskRange(sizes game.Sizes) string {
	first, last := strconv.Itoa(sizes.Smallest()), strconv.Itoa(sizes.Largest())
	if first == last {
		return w.Say("hint.oneDisk", "disk", first)
	}
	return w.Say("hint.someDisks", "first", first, "last", last)
}
