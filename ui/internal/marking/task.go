package marking

import (
	"context"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/internal/marks"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// taskRow shows the task that the lists are held to, and marks them again when it is changed.
func (m *Marker) taskRow() *fyne.Container {
	task := m.marked.Puzzle()
	row := m.Row(m.Caption(control.Fixed(m.Say("report.task")), m.Muted))
	button := func(face control.Face, name string, other game.Puzzle) {
		index := len(row.Objects)
		face.Disabled = other == game.Puzzle{} || other == task
		b := m.Button(face, func() { m.demand(other, index) })
		b.Describe = control.Fixed(name)
		row.Add(b)
	}
	if from, to, isTower := marks.Towers(task); isTower {
		tower := func(disks int, from, to game.Peg) game.Puzzle {
			if disks < 1 || disks > task.Rules.MaxDisks() {
				return game.Puzzle{}
			}
			return game.Puzzle{Rules: task.Rules, Start: task.Rules.Tower(disks, from), Goal: task.Rules.Tower(disks, to)}
		}
		after := func(peg game.Peg) game.Peg { return (peg + 1) % game.Peg(task.Rules.Pegs()) }
		nextTo, nextFrom := tower(task.Disks(), from, after(to)), tower(task.Disks(), after(from), to)
		if after(to) == from {
			nextTo = tower(task.Disks(), from, after(from))
		}
		if after(from) == to { // The goal gives way.
			nextFrom = tower(task.Disks(), to, after(to))
		}
		button(control.Face{Icon: look.IconMinus}, m.Say("command.fewer"), tower(task.Disks()-1, from, to))
		row.Add(m.Caption(control.Fixed(m.Words().Size(task)), m.Strong))
		button(control.Face{Icon: look.IconPlus}, m.Say("command.more"), tower(task.Disks()+1, from, to))
		fromLabel, toLabel := m.Say("marks.from", "peg", from.String()), m.Say("marks.to", "peg", to.String())
		button(control.Face{Label: fromLabel}, fromLabel, nextFrom)
		button(control.Face{Label: toLabel}, toLabel, nextTo)
	} else {
		row.Add(m.Caption(control.Fixed(m.Words().Puzzle(task)), m.Strong))
	}
	row.Add(control.Spacer())
	button(control.Face{Label: m.Say("class.addBoard"), Icon: look.IconCopy, Flat: true}, m.Say("class.addBoard"), m.Controller.View().Attempt.Puzzle())
	return row
}

// demand marks the lists against another task. pressed is the place of its button, which keeps the keys.
func (m *Marker) demand(task game.Puzzle, pressed int) {
	marked, words := m.marked, m.Words()
	if _, byKey := m.Canvas.Focused().(*control.Button); byKey {
		m.pressed = pressed
	}
	m.mark(m.name, func(ctx context.Context, report func(float64)) (*marks.Table, error) {
		return marked.Demand(ctx, task, words, report)
	})
}
