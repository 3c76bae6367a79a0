package class

import (
	"bytes"
	_ "embed"
	"html/template"
	"slices"
	"strconv"
	"time"

	"hanoi/game"
	"hanoi/internal/locale"
	"hanoi/internal/store"
	"hanoi/internal/wording"
)

// CSV returns a row for each pupil and each task that she tried, safe for a spreadsheet.
// Columns for the rule follow if anyone gave one, and for the sheet if there are several tables.
func CSV(w wording.Words, separator rune, tables ...*Results) []byte {
	rows := [][]string{{w.Say("report.pupil"), w.Say("report.task")}}
	for _, id := range []string{"rules", "disks", "solved", "assisted", "made", "minimum", "seconds", "code"} {
		rows[0] = append(rows[0], w.Say("csv."+id))
	}
	withRules := slices.ContainsFunc(tables, (*Results).HasRules)
	extras := func(rule, holds, sheet string) (cells []string) {
		if withRules {
			cells = append(cells, store.TextCell(rule), holds)
		}
		if len(tables) > 1 {
			cells = append(cells, store.TextCell(sheet))
		}
		return cells
	}
	rows[0] = append(rows[0], extras(w.Say("report.rule"), w.Say("report.holds"), w.Say("report.sheet"))...)
	yes := map[bool]string{true: w.Say("csv.yes"), false: w.Say("csv.no")}
	for _, r := range tables {
		for _, pupil := range r.Pupils {
			for i, task := range r.Tasks {
				row := []string{store.TextCell(pupil.Label), strconv.Itoa(i + 1), w.Rules(task.Puzzle.Rules), strconv.Itoa(task.Puzzle.Disks())}
				if c := pupil.Cells[i]; c.Tried() {
					row = append(row, yes[c.Solved], yes[c.Assisted], store.CountCell(c.Made), store.CountCell(task.Minimum), strconv.Itoa(int(c.Elapsed.Seconds())))
				} else if r.Sheet != nil {
					row = append(row, yes[false], "", "", store.CountCell(task.Minimum), "")
				} else {
					continue
				}
				row = append(row, store.TextCell(task.Puzzle.Code()))
				rows = append(rows, append(row, extras(pupil.Rule, yes[pupil.Holds], r.Name(w))...))
			}
		}
	}
	return store.CSV(rows, separator)
}

//go:embed pages.html
var pages string

// htmlPage is what the templates are given. Its methods are their words and pictures.
type htmlPage struct {
	wording.Words
	Title   string
	Results *Results
	Further []htmlPage // the reports on other sheets
	Sheet   Sheet
}

func (p htmlPage) render(name string) []byte {
	var out bytes.Buffer
	if err := template.Must(template.New("").Parse(pages)).ExecuteTemplate(&out, name, p); err != nil {
		panic(err) // The templates are built in, and a test runs them.
	}
	return out.Bytes()
}

// HTML returns the report on one or more tables as a page that needs no other file.
func HTML(w wording.Words, tables ...*Results) []byte {
	var reports []htmlPage
	for _, r := range tables {
		reports = append(reports, htmlPage{Words: w, Title: r.Name(w), Results: r})
	}
	reports[0].Further = reports[1:]
	return reports[0].render("report")
}

// Worksheet returns a page with each task drawn, and room for answers.
func (s Sheet) Worksheet(w wording.Words) []byte {
	return htmlPage{Words: w, Title: s.Name(w), Sheet: s}.render("worksheet")
}

// The templates' helpers.
func (htmlPage) Ordinal(index int) int        { return index + 1 }
func (htmlPage) Clock(d time.Duration) string { return locale.Clock(d) }
func (p htmlPage) Trouble(err error) string   { return Explain(p.Words, err) }
func (p htmlPage) Share(pupils int) int       { return 100 * pupils / len(p.Results.Pupils) }

// shape is a rectangle of a picture that is 300 by 110, with a label.
type shape struct {
	X, Y, W, H, Middle, Baseline, Type float64
	Class, Label                       string
}

// Picture lays out a position's pegs and disks.
func (htmlPage) Picture(rules game.Rules, position game.Position) (shapes []shape) {
	const width, floor, height, thinnestLabelled = 300.0, 90.0, 84.0, 9
	column, sizes := width/float64(position.Pegs()), position.Disks()
	thickness := min(16, (height-6)/float64(rules.Pieces(sizes)))
	for peg, stack := range position.Stacks() {
		x := (float64(peg) + 0.5) * column
		rod := height
		if rules.ShortPegs() {
			rod = thickness * (float64(rules.Heights(sizes)[peg]) + 0.2)
		}
		shapes = append(shapes, shape{x - 2, floor - rod, 4, rod + 2, x, floor + 17, 12, "wood", game.Peg(peg).String()})
		for level, d := range stack {
			w, y := column*(0.28+0.66*float64(d.Size())/float64(max(sizes, 3))), floor-float64(level+1)*thickness
			if rules.Balls() {
				w = thickness
			}
			disk := shape{x - w/2, y, w, thickness, x, y + thickness*0.78, thickness * 0.75, "disk" + d.Colour().String(), d.String()}
			if rules.Alternating() && (sizes-d.Size())%2 == 1 {
				disk.Class = "diskb"
			}
			if thickness < thinnestLabelled {
				disk.Label = ""
			}
			shapes = append(shapes, disk)
		}
	}
	return append(shapes, shape{Y: floor, W: width, H: 4, Class: "wood"})
}
