package classroom

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/internal/class"
	"hanoi/internal/controller"
	"hanoi/internal/document"
	"hanoi/internal/plaintext"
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

// Collector gathers hand-ins and shows the class's results. They last as long as the window.
type Collector struct {
	Screen
	paths      []string
	pasted     []class.Source
	classmates bool
	hidden     bool // the names

	results, shown *class.Results
	table          control.Table[class.Pupil]
	page           int
	current        *control.Dialog
}

// Add collects files, folders and zips, beside those collected so far.
func (c *Collector) Add(paths ...string) {
	c.collect(slices.Concat(c.paths, slices.DeleteFunc(paths, func(path string) bool { return slices.Contains(c.paths, path) })), c.pasted)
}

// AddText collects a hand-in that was pasted.
func (c *Collector) AddText(text string) {
	c.collect(c.paths, append(slices.Clip(c.pasted), class.Source{Name: c.Say("check.pasted") + " " + strconv.Itoa(len(c.pasted)+1), Text: text}))
}

func (c *Collector) paste() {
	if d := document.Parse(c.Clipboard.Content()); d.Kind == document.HandIns {
		c.AddText(d.Text)
	} else {
		c.current.Refuse(c.Say("collect.notHandIn"))
	}
}

// collect works everything out afresh. If a limit refuses it, the results stay as they were.
func (c *Collector) collect(paths []string, pasted []class.Source) {
	classmates := func() []class.Source { return nil }
	if c.classmates {
		classmates = c.Controller.Profile.Classmates()
	}
	c.Controller.Load("class.results", func(ctx context.Context, report func(float64)) func() {
		results, err := class.Collect(ctx, paths, slices.Concat(pasted, classmates()), report)
		return func() {
			if err == nil {
				c.paths, c.pasted, c.results = paths, pasted, results
			}
			c.Show()
			if err != nil {
				c.current.Refuse(class.Explain(c.Words(), err))
			}
		}
	})
}

func (c *Collector) replay(pupil class.Pupil, task int) {
	if g := pupil.Cells[task].Game; g.Attempt != nil {
		g.Player = pupil.Name
		c.Controller.Do(controller.Command{ID: controller.ReplayOther, Game: g, Back: controller.Collect})
	}
}

// Show opens the results, in place of any dialog.
func (c *Collector) Show() {
	c.CloseDialogs()
	c.shown = cmp.Or(c.results, &class.Results{})
	if c.hidden {
		c.shown = c.shown.Anonymous(c.Words())
	}
	title, empty := c.Say("class.results"), len(c.shown.Pupils) == 0
	if c.shown.Sheet != nil {
		title = wording.Joined(c.shown.Sheet.Name(c.Words()), c.Count("class.pupils", len(c.shown.Pupils)))
	}
	if empty && len(c.shown.Problems) > 0 {
		c.page = problemsPage
	}
	classmates := c.Switch(c.Say("class.classmates"), func() bool { return c.classmates }, func() {
		c.classmates = !c.classmates
		c.Add()
	})
	footer := c.footer(title, empty)
	if empty && len(c.shown.Problems) == 0 {
		c.current = c.Open(title, 620, control.Column(c.Paragraph(control.Fixed(c.Say("class.nothingYet")), c.Plain), classmates), footer...)
		c.current.OnPaste = c.paste
		c.Canvas.Focus(footer[0].(fyne.Focusable))
		return
	}
	table, rows := c.table.Build(c.Kit, resultsTable(c.Kit, c.shown, c.replay))
	on := func(page int) func() bool { return func() bool { return c.page == page } }
	c.current = c.Open(title, 980, control.Column(
		control.When(func() bool { return c.page != problemsPage && empty }, c.Paragraph(control.Fixed(c.Say("class.nothingYet")), c.Plain)),
		control.When(func() bool { return c.page == tablePage && !empty }, table),
		control.When(on(chartsPage), c.charts()...), control.When(on(problemsPage), c.problems()),
	), footer...)
	pages := []string{c.Say("class.table"), c.Say("class.charts"), c.Say("class.problems", "n", c.Number(len(c.shown.Problems)))}
	hide := c.Switch(c.Say("class.hideNames"), func() bool { return c.hidden }, func() {
		c.hidden = !c.hidden
		c.Show()
	})
	c.current.Pin(control.Spans(10, []int{5, 2, 3}, c.Choice(3, pages, func() int { return c.page }, func(page int) {
		c.page = page
		c.current.Refresh()
	}), hide, classmates))
	c.current.OnPaste = c.paste
	c.current.FillHeight(c.Canvas.Size().Height)
	if c.page == tablePage && !empty {
		c.Canvas.Focus(rows)
	} else {
		c.Canvas.FocusNext()
	}
}

func (c *Collector) footer(title string, empty bool) []fyne.CanvasObject {
	add := func(path string) { c.Add(path) }
	folder := c.Button(control.Face{Label: c.Say("class.addFolder"), Icon: look.IconFolder, Primary: empty}, func() { c.ChooseFolder(c.Say("class.addFolder"), add) })
	buttons := []fyne.CanvasObject{folder, c.button("class.addFile", look.IconFile, func() { c.ChooseFile(c.Say("class.addFile"), store.Extension, add) })}
	if c.results != nil {
		buttons = append(buttons, c.button("class.clear", look.IconBin, func() {
			*c = Collector{Screen: c.Screen, hidden: c.hidden}
			c.Show()
		}))
	}
	buttons = append(buttons, control.Spacer())
	if shown := c.shown; !empty {
		buttons = append(buttons,
			c.Button(control.Face{Label: "CSV"}, func() {
				c.SaveAs(c.Say("games.export"), fileName(".csv", title), func() []byte { return shown.CSV(c.Words()) })
			}),
			c.Button(control.Face{Label: c.Say("class.report")}, func() { c.print(c.Say("class.report"), title, func() []byte { return shown.HTML(c.Words()) }) }))
	}
	return append(buttons, c.CloseButton())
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
