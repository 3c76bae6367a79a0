package ui

import (
	"hanoi/game"
	"hanoi/internal/sound"
	"hanoi/internal/store"
	"hanoi/ui/internal/board"
	"hanoi/ui/internal/look"
)

func (w *window) attempt() *game.Attempt { return w.history.Current() }
func (w *window) puzzle() game.Puzzle    { return w.attempt().Puzzle() }

// shownPuzzle is the playback's puzzle while there is one.
func (w *window) shownPuzzle() game.Puzzle {
	if w.playback != nil {
		return w.playback.puzzle
	}
	return w.puzzle()
}

// playing reports whether the player, not a playback, has the board.
func (w *window) playing() bool { return w.playback == nil }

func (w *window) canMove() bool { return w.playing() && !w.attempt().Solved() }

// do is the one way in which the game changes.
func (w *window) do(e game.Event) error {
	if err := w.history.Do(e); err != nil {
		return err
	}
	if (e.Kind == game.Play || e.Kind == game.Leap) && w.attempt().Solved() {
		w.keepFinished()
		w.scanArchive()
	}
	w.journal.Add(e)
	return nil
}

// must is do for an event that the caller has already found possible.
func (w *window) must(e game.Event) {
	if err := w.do(e); err != nil {
		w.note = note{text: w.Words().Explain(err), tone: refusal}
	}
}

// clearHand forgets all that belonged to the position being left.
func (w *window) clearHand() {
	w.held, w.hint, w.note = board.MaybePeg{}, hint{}, note{}
	w.solving.waiting = nil
}

// click is a mouse press on a peg; it hides the keyboard's cursor.
func (w *window) click(peg game.Peg) {
	w.cursor.Set = false
	w.touch(peg)
}

// touch picks from a peg, or drops on it. Clicks, drags and keys all end here.
func (w *window) touch(peg game.Peg) {
	w.note = note{}
	switch position := w.attempt().Position(); {
	case !w.playing():
		w.note = note{text: w.Say("status.takeOverFirst")}
	case w.attempt().Solved():
	case w.held.Is(peg):
		w.putBack()
		w.soundLanding(position, peg)
		return
	case w.held.Set:
		w.move(game.Move{From: w.held.Peg, To: peg})
		return
	case position.Height(peg) == 0:
		w.note = note{text: w.Say("refusal.empty", "peg", peg.String())}
	default:
		w.held = board.Some(peg)
		w.sound(sound.Pick())
	}
	w.changed()
}

func (w *window) putBack() {
	w.held, w.note, w.solving.waiting = board.MaybePeg{}, note{}, nil
	w.changed()
}

func (w *window) move(m game.Move) {
	if w.coached() {
		w.markAssisted()
	}
	if err := w.do(game.Event{Kind: game.Play, Move: m, At: w.elapsed()}); err != nil {
		w.held = board.MaybePeg{}
		w.note = note{text: w.Words().WhyNot(w.puzzle().Rules, w.attempt().Position(), m, err), tone: refusal}
		w.changed()
		w.board.Shake()
		w.sound(sound.Refusal())
		return
	}
	w.clearHand()
	w.player.HasMoved = true
	w.changed()
	w.soundLanding(w.attempt().Position(), m.To)
	if w.attempt().Solved() {
		w.won()
	}
}

func (w *window) won() {
	w.sound(sound.Win().After(w.board.Landing()))
	if w.perfect() {
		w.board.Celebrate()
	}
}

func (w *window) perfect() bool {
	minimum := w.solving.minimum
	return minimum != nil && !w.lesson() && w.solving.proved && w.attempt().Solved() && !w.attempt().Assisted() && w.attempt().Made().Cmp(minimum) <= 0
}

// say shows a note until the next input.
func (w *window) say(n note) {
	w.note = n
	w.changed()
}

func (w *window) refuse(err error) { w.say(note{text: w.Words().Explain(err), tone: refusal}) }

// onWrongPeg reports whether the whole tower stands on a peg that is neither
// the start nor the goal.
func (w *window) onWrongPeg() bool {
	a := w.attempt()
	_, whole := a.Position().Tower()
	_, towerWanted := a.Puzzle().Goal.Tower()
	onTheWay := a.Puzzle().Rules.Variant() == game.Adjacent // Its shortest way passes a tower on B.
	return whole && towerWanted && !onTheWay && !a.Solved() && a.Position() != a.Puzzle().Start
}

// switchGame runs an event that may put another attempt on the board.
func (w *window) switchGame(e game.Event) {
	w.leavePlayback()
	w.stopClock()
	w.clearHand()
	w.must(e)
	w.followPuzzle()
	w.cursor.Peg = min(w.cursor.Peg, game.Peg(w.puzzle().Rules.Pegs()-1))
}

// begin starts a clean attempt; Undo brings the old one back.
func (w *window) begin(puzzle game.Puzzle) {
	w.switchGame(game.Event{Kind: game.Begin, Puzzle: &puzzle, ID: store.NewID()})
}

func (w *window) restart() {
	if a := w.attempt(); a.Begun() || a.Assisted() {
		w.begin(a.Puzzle())
		if !a.Solved() && !a.AtStart() {
			w.note = note{text: w.Say("status.restarted"), icon: look.IconUndo}
		}
	} else {
		w.leavePlayback()
		w.clearHand()
	}
	w.changedAtPace(0)
}

func (w *window) canResize(by int) bool {
	disks := w.puzzle().Disks() + by
	return disks >= 1 && disks <= w.puzzle().Rules.MaxDisks()
}

func (w *window) resize(by int) {
	if puzzle, err := w.puzzle().Rules.Standard(w.puzzle().Disks() + by); err == nil {
		w.begin(puzzle)
		w.changedAtPace(0)
	}
}

// undo stops a held key at the start of the game, so that it cannot run on
// through earlier games unnoticed.
func (w *window) undo() {
	if !w.keys.repeating || !w.attempt().AtStart() {
		w.travel(game.Undo)
	}
}

func (w *window) redo() { w.travel(game.Redo) }

func (w *window) travel(kind game.EventKind) {
	before := w.attempt()
	w.switchGame(game.Event{Kind: kind})
	if w.attempt() == before {
		w.changed()
		return
	}
	w.changedAtPace(0)
}

func (w *window) moveCursor(by int) {
	pegs := w.puzzle().Rules.Pegs()
	switch {
	case w.cursor.Set:
	case w.held.Set:
		w.cursor = w.held
	default: // The cursor starts on A, unseen until an arrow or Space is pressed.
		w.cursor = board.Some(0)
	}
	w.cursor.Peg = game.Peg((int(w.cursor.Peg) + by + pegs) % pegs)
	w.changed()
}

func (w *window) touchCursor() {
	w.moveCursor(0)
	w.touch(w.cursor.Peg)
}

// touchKey is a peg's own key. A cursor that is showing follows it.
func (w *window) touchKey(peg game.Peg) {
	w.cursor.Peg = peg
	w.touch(peg)
}
