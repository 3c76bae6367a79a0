// Package marking shows the verdicts on many move lists as one table.
package marking

import (
	"context"
	"path"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/game/movelist"
	"hanoi/internal/controller"
	"hanoi/internal/document"
	"hanoi/internal/marks"
	"hanoi/internal/plaintext"
	"hanoi/internal/platform"
	"hanoi/internal/wording"
	"hanoi/ui/internal/classroom"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/dialogs"
	"hanoi/ui/internal/look"
)

// Marker marks move lists and keeps the last table for as long as the window.
type Marker struct {
	*control.Kit
	Controller *controller.Controller
	Collector  *classroom.Collector // takes paths that turn out to hold hand-ins or saved games

	marked *marks.Table
	table  control.Table[marks.Entry]
	spec   game.Spec // of the puzzle that is demanded, if one is

}

// Mark shows a table of files, folders and zips, in place of the last.
func (m *Marker) Mark(paths ...string) { m.mark(paths, m.spec) }

// mark leaves the table as it was if a limit refuses the files.
func (m *Marker) mark(paths []string, spec game.Spec) {
	words := m.Words()
	m.Controller.Load("marks.reading", func(ctx context.Context, report func(float64)) func() {
		marked, err := marks.Job{Paths: paths, Options: movelist.Options{Puzzle: spec}, Progress: report}.Table(ctx, words)
		return func() {
			switch {
			case err != nil:
				m.Tell(m.Say("marks.refused"), marks.Explain(words, err))
			case marked.ClassWork:
				m.Collector.Add(paths...)
			case m.Controller.View().Lesson:
				m.Controller.Run(controller.MarkLists) // It says that lesson mode hides them.
			default:
				m.spec, m.marked = spec, marked
				m.table.Rewind()
				m.Show()
			}
		}
	})
}

// open reads a row's file again and shows its list, or says in full why it has none.
func (m *Marker) open(e marks.Entry) {
	marked, name := m.marked, plaintext.Printable(e.File, 60)
	if !e.Judged {
		m.Tell(m.Say("file.cannotOpen", "file", plaintext.Printable(path.Base(e.File), 60)), e.Message)
		return
	}
	m.Controller.Load("marks.reading", func(context.Context, func(float64)) func() {
		list := document.Document{Kind: document.MoveList, Name: name, Options: marked.Job.Options}
		list.Text, list.Err = marked.Text(e)
		return func() {
			m.Controller.Do(controller.Command{ID: controller.Open, Document: list, Back: controller.MarkLists})
		}
	})
}

// Show opens the table, in place of any dialog.
func (m *Marker) Show() {
	m.CloseDialogs()
	marked := m.marked
	if marked == nil {
		m.Open(m.Say("marks.title"), 620, m.Paragraph(control.Fixed(m.Say("marks.nothingYet")), m.Plain), m.footer()...)
		m.Canvas.FocusNext()
		return
	}
	body, rows := m.table.Build(m.Kit, marksTable(m.Kit, marked, m.open))
	d := m.Open(wording.Joined(m.Say("marks.title"), m.Say("marks.share", "solved", m.Number(marked.Tally.Solved()), "all", m.Number(marked.Tally.Lists()))), 980, body, m.footer()...)
	d.Pin(m.demand())
	d.FillHeight(m.Canvas.Size().Height)
	m.Canvas.Focus(rows)
}

// demand is the switch that holds every list to the puzzle on the board. Off, a right answer of any size passes.
func (m *Marker) demand() fyne.CanvasObject {
	puzzle, on := m.Controller.View().Attempt.Puzzle(), m.spec != game.Spec{}
	if demanded, err := m.spec.Puzzle(); on && err == nil {
		puzzle = demanded
	}
	return m.Switch(m.Say("marks.demand", "puzzle", m.Words().Puzzle(puzzle)), func() bool { return on }, func() {
		if on {
			m.mark(m.marked.Job.Paths, game.Spec{})
		} else {
			m.mark(m.marked.Job.Paths, dialogs.SpecOf(puzzle))
		}
	})
}

func (m *Marker) footer() []fyne.CanvasObject {
	marked, mark := m.marked, func(path string) { m.Mark(path) }
	folder, zip := m.Say("marks.openFolder"), m.Say("marks.openZip")
	buttons := []fyne.CanvasObject{
		m.Button(control.Face{Label: folder, Icon: look.IconFolder, Primary: marked == nil}, func() { m.ChooseFolder(folder, mark) }),
		m.Button(control.Face{Label: zip, Icon: look.IconFile}, func() { m.ChooseFile(zip, ".zip", mark) }),
		control.Spacer(),
	}
	if marked != nil {
		buttons = append(buttons, m.Button(control.Face{Label: "CSV"}, func() {
			rows := m.table.Rows()
			m.SaveAs(m.Say("games.export"), m.Say("marks.title")+".csv", func() []byte { return marked.CSV(rows, platform.ListSeparator()) })
		}))
	}
	return append(buttons, m.CloseButton())
}
