// Package marking shows the verdicts on many move lists as one table.
package marking

import (
	"context"
	"path"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/game/movelist"
	"hanoi/internal/loop"
	"hanoi/internal/marks"
	"hanoi/internal/plaintext"
	"hanoi/internal/platform"
	"hanoi/internal/play"
	"hanoi/ui/internal/chrome"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/dialogs"
	"hanoi/ui/internal/look"
)

// Host is what the table needs from its window.
type Host struct {
	*control.Kit
	Loop   *loop.Loop
	Picker func() control.FilePicker
	View   func() play.View
	// Check shows a list on the board, in place of any dialog.
	Check func(l play.Listing, failed func(error))
	Save  func(title, name string, content func() []byte, saved func(path string))
	// ClassWork takes paths that turn out to hold hand-ins or saved games.
	ClassWork func(paths ...string)
	// Withhold says that lesson mode shows no verdicts, as they tell the minimum.
	Withhold func()
}

// Marker marks move lists and keeps the last table for as long as the window.
type Marker struct {
	Host
	marked  *marks.Table
	table   control.Table[marks.Entry]
	spec    game.Spec // of the puzzle that is demanded, if one is
	reading dialogs.Progress

	opened string        // the name of the list that was last asked for from the table
	behind *game.Attempt // the game that waits while that list is on the board; nil before and after
}

// Mark shows a table of files, folders and zips, in place of the last.
func (m *Marker) Mark(paths ...string) { m.mark(paths, m.spec) }

// mark leaves the table as it was if a limit refuses the files.
func (m *Marker) mark(paths []string, spec game.Spec) {
	words := m.Words()
	m.reading.Run(m.Kit, m.Loop, m.Say("marks.reading"), func(ctx context.Context, report func(float64)) func() {
		marked, err := marks.Job{Paths: paths, Options: movelist.Options{Puzzle: spec}, Progress: report}.Table(ctx, words)
		return func() {
			switch {
			case err != nil:
				m.Tell(m.Say("marks.refused"), marks.Explain(words, err))
			case marked.ClassWork:
				m.ClassWork(paths...)
			case m.View().Lesson:
				m.Withhold()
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
	failed := func(err error) { m.Tell(m.Say("file.cannotOpen", "file", name), marks.Explain(m.Words(), err)) }
	m.reading.Run(m.Kit, m.Loop, m.Say("marks.reading"), func(context.Context, func(float64)) func() {
		text, err := marked.Text(e)
		if err != nil {
			return func() { failed(err) }
		}
		return func() {
			m.opened, m.behind = name, nil
			m.Check(play.Listing{Name: name, Text: text, Options: marked.Job.Options}, failed)
		}
	})
}

// Follow brings the table back when a list opened from it is closed, unless something else has taken the board.
func (m *Marker) Follow(v play.View) {
	switch listing := v.Listing(); {
	case m.opened == "":
	case listing != nil && listing.Name == m.opened:
		m.behind = v.Attempt
	case m.behind != nil:
		if v.Playback == nil && v.Attempt == m.behind && !v.Lesson {
			m.Loop.After(0, m.Show)
		}
		m.opened, m.behind = "", nil
	}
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
	d := m.Open(chrome.Joined(m.Say("marks.title"), m.Say("marks.share", "solved", m.Number(marked.Tally.Solved()), "all", m.Number(marked.Tally.Lists()))), 980, body, m.footer()...)
	d.Pin(m.demand())
	d.FillHeight(m.Canvas.Size().Height)
	m.Canvas.Focus(rows)
}

// demand is the switch that holds every list to the puzzle on the board. Off, a right answer of any size passes.
func (m *Marker) demand() fyne.CanvasObject {
	puzzle, on := m.View().Attempt.Puzzle(), m.spec != game.Spec{}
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
		m.Button(control.Face{Label: folder, Icon: look.IconFolder, Primary: marked == nil}, func() { m.Picker().OpenFolder(folder, mark) }),
		m.Button(control.Face{Label: zip, Icon: look.IconFile}, func() { m.Picker().Open(zip, ".zip", mark) }),
		control.Spacer(),
	}
	if marked != nil {
		buttons = append(buttons, m.Button(control.Face{Label: "CSV"}, func() {
			rows := m.table.Rows()
			m.Save(m.Say("games.export"), m.Say("marks.title")+".csv", func() []byte { return marked.CSV(rows, platform.ListSeparator()) }, nil)
		}))
	}
	return append(buttons, m.CloseButton())
}
