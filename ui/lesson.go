package ui

import (
	"math/big"

	"hanoi/game"
	"hanoi/game/solve"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// lesson reports whether everything that tells the minimum is hidden.
func (w *window) lesson() bool { return w.folder.Lesson || w.options.Lesson }

// withheld reports whether lesson mode hides a command.
func (w *window) withheld(c *command) bool { return c.tells && w.lesson() }

func (w *window) setLesson(on bool) {
	if on == w.lesson() {
		w.changed()
		return
	}
	w.folder.Lesson, w.options.Lesson, w.player.Tab = on, false, w.tabKinds()[w.tabIndex()].id
	w.leavePlayback()
	w.clearHand()
	if on {
		w.build() // A revealed Pattern tab must start afresh.
		return
	}
	w.buildMenu()
	w.changed()
	w.furnishPanel()
}

// coached reports whether the tab on show gives away the next move of the game in progress.
func (w *window) coached() bool {
	tab := w.panel.current
	return tab != nil && tab.Tells != nil && tab.Tells() && !w.attempt().Solved() && (w.playing() || w.playback.continues)
}

// fairnessLine says what a coaching tab does to the game.
func (w *window) fairnessLine() *control.Block {
	return w.Paragraph(func() string {
		if !w.coached() {
			return ""
		}
		return w.Say("tab.assists")
	}, func() look.Font { return w.Look.Plain(look.Small, w.Look.Gold) })
}

// advance watches a plan from the position on the board, index from, up to index to.
func (w *window) advance(plan *solve.Plan, from, to *big.Int) {
	moves := new(big.Int).Sub(to, from)
	if p := w.playback; p != nil && p.isSolution() {
		if k := new(big.Int).Add(p.player.Index(), moves); p.player.Plan().At(k) == plan.At(to) {
			w.seek(k)
			return
		}
	}
	p := w.continuation(plan.From(from))
	if !w.playing() {
		p.puzzle, p.continues, p.before = w.shownPuzzle(), false, w.moment().Count
	} else {
		w.markAssisted()
	}
	w.watch(p)
	w.seek(moves)
}

// preview shows a three-peg position as the end of the shortest way there.
func (w *window) preview(target game.Position) {
	walk, own := w.shownPuzzle(), w.shownPuzzle() == w.puzzle() && !w.attempt().Solved()
	if walk.Goal = target; own {
		walk.Start = w.attempt().Position()
	}
	p := w.continuation(solve.New(walk).Plan(walk.Start))
	if p.preview = true; !own {
		p.puzzle, p.continues, p.before = w.shownPuzzle(), false, new(big.Int)
	}
	w.watch(p)
	w.scrub(1)
}

func (w *window) playClassic() {
	puzzle, _ := game.AllRules()[0].Standard(w.shownPuzzle().Disks())
	w.changePuzzle(puzzle, note{})
}
