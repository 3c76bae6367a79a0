// Package marking shows the verdicts on many move lists as one table.
package marking

import (
	"cmp"
	"context"
	"maps"
	"math"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/internal/controller"
	"hanoi/internal/document"
	"hanoi/internal/locale"
	"hanoi/internal/marks"
	"hanoi/internal/plaintext"
	"hanoi/internal/profile"
	"hanoi/internal/store"
	"hanoi/internal/wording"
	"hanoi/ui/internal/classroom"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// Marker marks move lists, and keeps each table in the data folder.
type Marker struct {
	*control.Kit
	Controller *controller.Controller
	Collector  *classroom.Collector // takes paths that turn out to hold hand-ins or saved games

	marked  *marks.Table // on show
	name    string       // under which it is kept
	cleared []kept       // what Undo brings back, the latest last
	table   control.Table[marks.Entry]
	pressed int // the place in the task's row of the button that has just changed it, or 0
}

// kept is tables by their names.
type kept = map[string]*marks.Table

func (m *Marker) shelf() store.Shelf[marks.Table] {
	return profile.Shelf[marks.Table](m.Controller.Profile, "marks")
}

// Mark shows a table of files, folders and zips.
func (m *Marker) Mark(paths ...string) {
	job, words := marks.Job{Paths: paths}, m.Words()
	m.mark("", func(ctx context.Context, report func(float64)) (*marks.Table, error) {
		job.Progress = report
		return job.Table(ctx, words)
	})
}

// mark keeps a table under a name, or for "" under its own. It leaves all as it was if a limit refuses the files.
func (m *Marker) mark(name string, work func(context.Context, func(float64)) (*marks.Table, error)) {
	m.Controller.Load("marks.reading", func(ctx context.Context, report func(float64)) func() {
		marked, err := work(ctx, report)
		return func() {
			switch {
			case err != nil:
				m.Tell(m.Say("marks.refused"), marks.Explain(m.Words(), err))
			case marked.ClassWork:
				m.Collector.Add(marked.Paths...)
			case m.Controller.View().Lesson:
				m.Controller.Run(controller.MarkLists) // It says that lesson mode hides them.
			default:
				name = cmp.Or(name, marked.Name())
				m.shelf().Update(nil, kept{name: marked})
				m.reopen(name, marked)
			}
		}
	})
}

func (m *Marker) reopen(name string, marked *marks.Table) {
	m.name, m.marked = name, marked
	m.table.Rewind()
	m.Show()
}

func (m *Marker) clear() {
	gone := kept{m.name: m.marked}
	m.shelf().Update(gone, nil)
	m.cleared, m.marked = append(m.cleared, gone), nil
	m.Show()
}

func (m *Marker) undoClear() {
	last := len(m.cleared) - 1
	gone := m.cleared[last]
	m.shelf().Update(nil, gone)
	m.cleared = m.cleared[:last]
	for name, marked := range gone {
		m.reopen(name, marked)
	}
}

// open shows a row's list, or says in full why it has none.
func (m *Marker) open(e marks.Entry) {
	marked, name := m.marked, plaintext.Printable(e.File, 60)
	if !e.Judged {
		m.Tell(m.Say("file.cannotOpen", "file", plaintext.Printable(path.Base(e.File), 60)), e.Message)
		return
	}
	m.Controller.Load("marks.reading", func(context.Context, func(float64)) func() {
		list := document.Document{Kind: document.MoveList, Name: name, Options: marks.Demanding(marked.Puzzle())}
		list.Text, list.Err = marked.Text(e)
		return func() {
			m.Controller.Do(controller.Command{ID: controller.Open, Document: list, Back: controller.MarkLists})
		}
	})
}

// Show opens the table, or with none on show the list of those that are kept, in place of any dialog.
func (m *Marker) Show() {
	m.CloseDialogs()
	marked := m.marked
	if marked == nil {
		m.listTables()
		return
	}
	body, rows := m.table.Build(m.Kit, marksTable(m.Kit, marked, m.open))
	d := m.Open(wording.Joined(m.Say("marks.title"), m.share(marked)), 980, body,
		m.Button(control.Face{Label: m.Say("marks.others"), Icon: look.IconFolder}, m.listTables),
		m.Button(control.Face{Label: m.Say("class.clear"), Icon: look.IconBin}, m.clear),
		control.Spacer(),
		m.Button(control.Face{Label: "CSV"}, func() {
			rows := m.table.Rows()
			m.SaveCSV(m.Say("marks.title")+".csv", &m.Controller.Profile.Window.Separator, func(separator rune) []byte { return marked.CSV(rows, separator) })
		}), m.CloseButton())
	task := m.taskRow()
	d.Pin(task)
	d.FillHeight(math.MaxFloat32) // All of the window, however that is resized.
	m.Canvas.Focus(rows)
	if b, ok := task.Objects[min(m.pressed, len(task.Objects)-1)].(*control.Button); ok && !b.Face().Disabled {
		m.Canvas.Focus(b)
	}
	m.pressed = 0
}

func (m *Marker) share(marked *marks.Table) string {
	return m.Say("marks.share", "solved", m.Number(marked.Tally().Solved()), "all", m.Number(len(marked.Entries)))
}

func (m *Marker) listTables() {
	shelf := m.shelf()
	if len(shelf.Names()) == 0 {
		m.showTables(nil)
		return
	}
	m.Controller.Load("marks.reading", func(context.Context, func(float64)) func() {
		tables := shelf.Read()
		return func() { m.showTables(tables) }
	})
}

// showTables offers the tables that are kept, the newest first, and the ways to mark more.
func (m *Marker) showTables(tables kept) {
	body := control.Column()
	for _, name := range slices.SortedFunc(maps.Keys(tables), func(a, b string) int { return tables[b].Date.Compare(tables[a].Date) }) {
		marked := tables[name]
		label := wording.Joined(source(marked), m.share(marked), locale.Date(marked.Date))
		body.Add(m.Button(control.Face{Label: label, Icon: look.IconList}, func() { m.reopen(name, marked) }))
	}
	body.Add(m.Paragraph(control.Fixed(m.Say("marks.nothingYet")), m.Plain))
	folder, zip, mark := m.Say("marks.openFolder"), m.Say("marks.openZip"), func(path string) { m.Mark(path) }
	footer := []fyne.CanvasObject{
		m.Button(control.Face{Label: folder, Icon: look.IconFolder, Primary: len(tables) == 0}, func() { m.ChooseFolder(folder, mark) }),
		m.Button(control.Face{Label: zip, Icon: look.IconFile}, func() { m.ChooseFile(zip, ".zip", mark) }),
		control.Spacer(),
	}
	if len(m.cleared) > 0 {
		body.Add(m.Row(control.Spacer(), m.Button(control.Face{Label: m.Say("command.undo"), Icon: look.IconUndo}, m.undoClear)))
	}
	d := m.Open(m.Say("marks.title"), 620, body, append(footer, m.CloseButton())...)
	if len(m.cleared) > 0 {
		for _, marked := range m.cleared[len(m.cleared)-1] {
			d.Inform(m.Say("class.cleared", "name", source(marked)))
		}
	}
	m.Canvas.FocusNext()
}

// source names the folder, zip or files that a table was made from.
func source(marked *marks.Table) string {
	var names []string
	for _, p := range marked.Paths {
		names = append(names, filepath.Base(p))
	}
	return plaintext.Printable(strings.Join(names, ", "), 32)
}
