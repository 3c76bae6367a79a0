package classroom

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"hanoi/internal/class"
	"hanoi/internal/controller"
	"hanoi/internal/document"
	"hanoi/internal/locale"
	"hanoi/internal/plaintext"
	"hanoi/internal/profile"
	"hanoi/internal/store"
	"hanoi/internal/wording"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// The pages of the results.
const (
	tablePage = iota
	chartsPage
	problemsPage
)

// Collector gathers hand-ins and shows the class's results, which are kept in the data folder.
type Collector struct {
	Screen
	hidden  bool               // the names
	cleared []class.Collection // what Undo brings back, the latest last

	kept           []string // the names on the shelf when it was last read
	tables         []class.Table
	results, shown *class.Results // nil while the list of tables is on show
	table          control.Table[class.Pupil]
	page           int
}

// edit changes the collection in the background, and returns the tables to choose from. One alone is opened.
type edit func(ctx context.Context, collected class.Collection, report func(float64)) ([]class.Table, error)

func (c *Collector) shelf() store.Shelf[class.Item] {
	return profile.Shelf[class.Item](c.Controller.Profile, "results")
}

// change edits what is kept, which another window may have added to, and shows it. If a limit refuses the edit, all stays as it was.
func (c *Collector) change(e edit, done func()) {
	shelf := c.shelf()
	c.Controller.Load("class.results", func(ctx context.Context, report func(float64)) func() {
		before := class.Collection(shelf.Read())
		after := maps.Clone(before)
		var results *class.Results
		chosen, err := e(ctx, after, report)
		tables := after.Tables()
		if i := slices.IndexFunc(tables, func(t class.Table) bool { return len(chosen) == 1 && t.ID == chosen[0].ID }); i >= 0 {
			results, err = after.Results(ctx, tables[i])
		}
		return func() {
			if err != nil {
				c.draw()
				c.Dialog().Refuse(class.Explain(c.Words(), err))
				return
			}
			shelf.Update(before, after)
			c.kept, c.tables, c.results = shelf.Names(), tables, results
			if done != nil {
				done()
			}
			c.draw()
		}
	})
}

// reopen shows a table after a change that cannot fail.
func (c *Collector) reopen(t class.Table, change func(class.Collection)) {
	c.change(func(_ context.Context, collected class.Collection, _ func(float64)) ([]class.Table, error) {
		change(collected)
		return []class.Table{t}, nil
	}, nil)
}

// Add collects files, folders and zips, beside those collected so far.
func (c *Collector) Add(paths ...string) { c.add(paths, func() []class.Source { return nil }) }

// AddText collects hand-ins or saved games that were pasted.
func (c *Collector) AddText(text string) {
	source := class.Source{Name: c.Say("check.pasted") + " " + time.Now().Format(time.DateTime), Text: text}
	c.add(nil, func() []class.Source { return []class.Source{source} })
}

func (c *Collector) add(paths []string, sources func() []class.Source) {
	intake := class.Intake{Paths: paths, Words: c.Words()}
	if c.results != nil {
		intake.Sheet = c.results.Sheet
	}
	c.change(func(ctx context.Context, collected class.Collection, report func(float64)) ([]class.Table, error) {
		intake.Sources, intake.Progress = sources(), report
		tables, err := collected.Add(ctx, intake)
		if len(tables) == 0 {
			tables = collected.Tables()
		}
		return tables, err
	}, nil)
}

func (c *Collector) paste() {
	if d := document.Parse(c.Clipboard.Content()); d.Kind == document.HandIns || d.Kind == document.SavedGame {
		c.AddText(d.Text)
	} else {
		c.Dialog().Refuse(c.Say("collect.notHandIn"))
	}
}

func (c *Collector) clear() {
	table := c.results.Table
	var gone class.Collection
	c.change(func(_ context.Context, collected class.Collection, _ func(float64)) ([]class.Table, error) {
		gone = collected.Of(table)
		maps.DeleteFunc(collected, func(name string, _ *class.Item) bool { return gone[name] != nil })
		return nil, nil
	}, func() { c.cleared = append(c.cleared, gone) })
}

func (c *Collector) undoClear() {
	last := len(c.cleared) - 1
	gone := c.cleared[last]
	c.change(func(_ context.Context, collected class.Collection, _ func(float64)) ([]class.Table, error) {
		maps.Copy(collected, gone)
		return gone.Tables(), nil
	}, func() { c.cleared = c.cleared[:last] })
}

func (c *Collector) replay(pupil class.Pupil, task int) {
	if g := pupil.Cells[task].Game; g.Attempt != nil {
		g.Player = pupil.Label
		c.Controller.Do(controller.Command{ID: controller.ReplayOther, Game: g, Back: controller.Collect})
	}
}

// Show opens the results, in place of any dialog.
func (c *Collector) Show() {
	switch {
	case slices.Equal(c.kept, c.shelf().Names()):
		c.draw()
	case c.results != nil:
		c.reopen(c.results.Table, func(class.Collection) {})
	default:
		c.Add()
	}
}

// showSheets opens the ways to add work, above the list of tables.
func (c *Collector) showSheets() {
	add := func(path string) { c.Add(path) }
	folder := c.Button(control.Face{Label: c.Say("class.addFolder"), Icon: look.IconFolder, Primary: len(c.tables) == 0}, func() { c.ChooseFolder(c.Say("class.addFolder"), add) })
	footer := []fyne.CanvasObject{folder, c.button("class.addFile", look.IconFile, func() { c.ChooseFile(c.Say("class.addFile"), store.Extension, add) }), control.Spacer()}
	body := control.Column()
	for _, t := range c.tables {
		label := t.Name(c.Words())
		if date := locale.Date(t.Date); date != "" {
			label = wording.Joined(label, date)
		}
		body.Add(c.Button(control.Face{Label: label, Icon: look.IconList}, func() { c.reopen(t, func(class.Collection) {}) }))
	}
	first := append(slices.Clone(body.Objects), folder)[0]
	body.Add(c.Paragraph(control.Fixed(c.Say("class.nothingYet")), c.Plain))
	row := []fyne.CanvasObject{c.button("class.classmates", look.IconPerson, func() { c.add(nil, c.Controller.Profile.Classmates()) }), control.Spacer()}
	var cleared []class.Table
	if len(c.cleared) > 0 {
		row, cleared = append(row, c.button("command.undo", look.IconUndo, c.undoClear)), c.cleared[len(c.cleared)-1].Tables()
	}
	body.Add(c.Row(row...))
	d := c.Open(c.Say("class.results"), 620, body, append(footer, c.CloseButton())...)
	for _, t := range cleared {
		d.Inform(c.Say("class.cleared", "name", t.Name(c.Words())))
	}
	d.OnPaste = c.paste
	c.Canvas.Focus(first.(fyne.Focusable))
}

func (c *Collector) draw() {
	c.CloseDialogs()
	if c.shown = c.results; c.shown == nil {
		c.showSheets()
		return
	}
	if c.hidden {
		c.shown = c.shown.Anonymous(c.Words())
	}
	title, empty := wording.Joined(c.shown.Name(c.Words()), c.Count("class.pupils", len(c.shown.Pupils))), len(c.shown.Pupils) == 0
	if empty {
		c.page = problemsPage
	}
	caveat := c.shown.Caveat(c.Words())
	table, rows := c.table.Build(c.Kit, resultsTable(c.Kit, c.shown, map[bool]float32{false: 24}[caveat == ""], c.replay))
	on := func(page int) func() bool { return func() bool { return c.page == page } }
	d := c.Open(title, 980, control.Column(
		control.When(func() bool { return c.page != problemsPage && empty }, c.Paragraph(control.Fixed(c.Say("class.nothingYet")), c.Plain)),
		control.When(func() bool { return c.page == tablePage && !empty }, table),
		control.When(func() bool { return c.page == tablePage && caveat != "" }, c.Paragraph(control.Fixed(caveat), c.Small)),
		control.When(on(chartsPage), c.charts()...), control.When(on(problemsPage), c.problems()),
	), c.footer(title, rows.(*control.List))...)
	pages := []string{c.Say("class.table"), c.Say("class.charts"), c.Say("class.problems", "n", c.Number(len(c.shown.Problems)))}
	hide := c.Switch(c.Say("class.hideNames"), func() bool { return c.hidden }, func() {
		c.hidden = !c.hidden
		c.draw()
	})
	head := []fyne.CanvasObject{c.Choice(3, pages, func() int { return c.page }, func(page int) {
		c.page = page
		d.Refresh()
	}), hide}
	if len(c.tables) > 1 {
		sheets := c.Button(control.Face{Label: c.Say("class.sheets", "n", c.Number(len(c.tables))), Icon: look.IconList}, c.showSheets)
		sheets.Tall = control.Tall(c.Height() - 8)
		head = append(head, sheets)
	}
	d.Pin(control.Spans(10, []int{5, 3, 2}[:len(head)], head...))
	d.OnPaste = c.paste
	d.FillHeight(c.Canvas.Size().Height)
	if c.page == tablePage {
		c.Canvas.Focus(rows)
	} else {
		c.Canvas.FocusNext()
	}
}

func (c *Collector) footer(title string, rows *control.List) []fyne.CanvasObject {
	shown := c.shown
	buttons := []fyne.CanvasObject{c.button("class.add", look.IconPlus, c.showSheets)}
	if len(shown.Pupils) > 1 || len(shown.Pupils) == 1 && shown.Pupils[0].Joined() {
		buttons = append(buttons, c.button("class.join", look.IconPerson, func() { c.askJoin(c.table.Rows()[max(rows.Selected, 0)]) }))
	}
	buttons = append(buttons, c.button("class.clear", look.IconBin, c.clear), control.Spacer())
	if len(shown.Pupils) > 0 {
		buttons = append(buttons,
			c.Button(control.Face{Label: "CSV"}, func() {
				c.SaveCSV(fileName(".csv", title), &c.Controller.Profile.Window.Separator, func(separator rune) []byte { return class.CSV(c.Words(), separator, shown) })
			}),
			c.Button(control.Face{Label: c.Say("class.report")}, func() { c.print(c.Say("class.report"), title, func() []byte { return class.HTML(c.Words(), shown) }) }))
	}
	return append(buttons, c.CloseButton())
}

// askJoin offers the other rows, with the file that each came from, and begins at a namesake's.
func (c *Collector) askJoin(pupil class.Pupil) {
	table := c.shown.Table
	others := slices.DeleteFunc(slices.Clone(c.shown.Pupils), func(p class.Pupil) bool { return p.Label == pupil.Label })
	list := c.List(listHeight(c.Kit, 60), c.Plain, func() int { return len(others) }, func(s *look.DrawList, b look.Box, row int) {
		b.X, b.W = b.X+8, b.W/2-20
		s.Text(b, c.Plain().Cut(others[row].Label, b.W), c.Plain())
		b.X += b.W + 8
		s.Text(b, c.Muted().CutStart(plaintext.Printable(others[row].File, 300), b.W), c.Muted())
	})
	list.OnPick = func(row int) {
		c.reopen(table, func(collected class.Collection) { collected.Join(table, pupil, others[row]) })
	}
	footer := []fyne.CanvasObject{c.Cancel()}
	if pupil.Joined() {
		footer = slices.Insert(footer, 0, fyne.CanvasObject(c.button("class.separate", look.IconUndo, func() {
			c.reopen(table, func(collected class.Collection) { collected.Separate(pupil) })
		})))
	}
	c.Open(c.Say("class.joinWith", "name", pupil.Label), 620, list, footer...)
	list.Select(min(max(slices.IndexFunc(others, func(p class.Pupil) bool { return store.SameName(p.Name, pupil.Name) }), 0), len(others)-1))
	c.Canvas.Focus(list)
}

// problems lists each file that was left out, with its cause below it.
func (c *Collector) problems() fyne.CanvasObject {
	problems := c.shown.Problems
	if len(problems) == 0 {
		return c.Paragraph(control.Fixed(c.Say("class.noProblems")), c.Plain)
	}
	return c.List(listHeight(c.Kit, 0), twoLines(c.Kit), func() int { return len(problems) }, func(s *look.DrawList, b look.Box, row int) {
		b.Y, b.H = b.Y+2, b.H/2-2
		s.Text(b, c.Strong().CutStart(plaintext.Printable(problems[row].File, 300), b.W), c.Strong())
		b.Y += b.H
		s.Label(b, strings.ReplaceAll(class.Explain(c.Words(), problems[row].Err), "\n", " "), c.Muted())
	})
}

// listHeight fills the dialog, but for some height above the list.
func listHeight(k *control.Kit, above float32) func(float32) float32 {
	const dialogChrome = 200
	return func(float32) float32 { return max(k.Canvas.Size().Height-dialogChrome-above, 100) }
}

// twoLines is a font whose one line is as high as two of the text's.
func twoLines(k *control.Kit) func() look.Font {
	return func() look.Font { return k.Look.Plain(20, k.Look.Text) }
}
