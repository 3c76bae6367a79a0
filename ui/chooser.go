package ui

import (
	"math/rand/v2"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/internal/wording"
	"hanoi/ui/internal/board"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

func (w *window) showChooser() {
	var tiles []fyne.CanvasObject
	var current *control.Button
	for _, rules := range game.AllRules() {
		tile := w.rulesTile(rules)
		if tiles = append(tiles, tile); rules == w.puzzle().Rules {
			current = tile
		}
	}
	instead := func(id string, icon look.Icon) *control.Button {
		return w.Button(control.Face{Label: w.Say("button." + id), Icon: icon}, func() {
			w.CloseDialog()
			w.action(id)()
		})
	}
	d := w.Open(w.Say("puzzle.choose"), 900, control.Grid(2, tiles...),
		instead("scramble", look.IconShuffle), instead("editor", look.IconPencil), instead("code", look.IconKey), control.Spacer(), w.Cancel())
	d.Columns = 2
	w.Canvas.Focus(current)
}

func (w *window) rulesTile(rules game.Rules) *control.Button {
	const picture, margin = 118, 9
	id, l := wording.RulesID(rules), w.Look
	rule, goal := w.Say("rule."+id), w.Say("goal."+id)
	tile := w.Button(control.Face{Chosen: rules == w.puzzle().Rules}, func() {
		w.CloseDialog()
		w.chooseRules(rules)
	})
	tile.Tall = func(width float32) float32 {
		small := l.Plain(look.Small, l.Text)
		lines := len(small.Wrap(rule, width-picture-3*margin)) + len(small.Wrap(goal, width-picture-3*margin))
		return w.Strong().Leading() + float32(max(lines, 3))*small.Leading() + 12
	}
	tile.Content = func(s *look.Sheet, b look.Box) {
		sample, _ := rules.Standard(3)
		board.DrawSample(s, look.Box{X: margin, Y: b.H/2 - 35, W: picture, H: 70}, l, sample)
		text := look.Box{X: picture + 2*margin, Y: 6, W: b.W - picture - 3*margin, H: w.Strong().Leading()}
		s.Label(text, w.Words().Rules(rules), w.Strong())
		text.Y += text.H
		text.Y += s.Paragraph(text, rule, l.Plain(look.Small, l.Text))
		s.Paragraph(text, goal, l.Plain(look.Small, l.Gold))
	}
	return tile
}

// chooseRules keeps the number of disks as far as the new rules allow.
func (w *window) chooseRules(rules game.Rules) {
	puzzle, _ := rules.Standard(min(w.puzzle().Disks(), rules.MaxDisks()))
	w.changePuzzle(puzzle, note{text: w.Say("rule." + wording.RulesID(rules))})
}

// changePuzzle begins a puzzle, unless it is the one being played.
func (w *window) changePuzzle(puzzle game.Puzzle, announcement note) {
	if puzzle != w.puzzle() || w.attempt().Solved() {
		w.begin(puzzle)
	}
	w.leavePlayback()
	w.note = announcement
	w.changedAtPace(0)
}

func (w *window) showScramble() {
	level := func(id string, share float64) *control.Button {
		return w.Button(control.Face{Label: w.Say("scramble." + id)}, func() {
			w.CloseDialog()
			w.afterSearch(func() { w.scramble(share) })
		})
	}
	medium := level("medium", 0.65)
	w.Open(w.Say("button.scramble"), 440, control.Column(
		w.Paragraph(control.Fixed(w.Say("scramble.text")), w.Plain),
		control.Grid(3, level("easy", 0.3), medium, level("hard", 1)),
	), w.Cancel())
	w.Canvas.Focus(medium)
}

func (w *window) scramble(share float64) {
	puzzle := w.puzzle()
	puzzle.Start = w.solving.solver.Scramble(rand.New(rand.NewPCG(rand.Uint64(), 0)), share)
	w.changePuzzle(puzzle, note{text: w.Say("scramble.done"), icon: look.IconShuffle})
}
