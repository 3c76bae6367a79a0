package marking

import (
	"slices"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"hanoi/game/movelist"
	"hanoi/internal/marks"
	"hanoi/internal/plaintext"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

const (
	dialogChrome = 246 // the height of the dialog around the rows
	cellGap      = 10
	iconWidth    = 15
)

// table has a row for each file. Its order and its place outlast the dialog.
type table struct {
	marked     *marks.Table
	sortedBy   marks.Column
	descending bool
	row        int

	kit  *control.Kit
	rows *control.List
}

// take keeps the order that was chosen for the last table.
func (t *table) take(marked *marks.Table) {
	t.marked, t.row = marked, 0
	marked.Sort(t.sortedBy, t.descending)
}

func (t *table) sortBy(column marks.Column) {
	t.sortedBy, t.descending = column, column == t.sortedBy && !t.descending
	t.take(t.marked)
	t.rows.Select(0)
	t.kit.Dialog().Refresh()
}

// cell returns where a column stands in a line that is as wide as the list.
func cell(line look.Box, column marks.Column) look.Box {
	const left, right = 12, 14
	width := line.W - left - right
	widths := []float32{width * 0.27, 138, 76, 72, 0}
	widths[marks.ByMessage] = width - widths[0] - widths[1] - widths[2] - widths[3]
	x := float32(left)
	for _, w := range widths[:column] {
		x += w
	}
	return look.Box{X: x, Y: line.Y, W: widths[column] - cellGap, H: line.H}
}

// build returns the heading, the rows and a line of advice, and the rows again.
func (t *table) build(k *control.Kit, open func(marks.Entry)) (fyne.CanvasObject, fyne.Focusable) {
	t.kit = k
	heading := k.Pad(control.Tall(24), t.drawHeading)
	heading.OnPress = func(at fyne.Position) {
		column := marks.ByMessage
		for column > marks.ByFile && at.X < cell(look.Bounds(heading.Size()), column).X {
			column--
		}
		t.sortBy(column)
	}
	height := func(float32) float32 { return max(k.Canvas.Size().Height-dialogChrome, 100) }
	t.rows = k.List(height, k.Plain, func() int { return len(t.marked.Entries) }, func(s *look.DrawList, b look.Box, row int) {
		t.drawRow(s, look.Box{Y: b.Y, W: t.rows.Size().Width, H: b.H}, t.marked.Entries[row])
	})
	t.rows.Select(t.row)
	t.rows.OnPick = func(row int) {
		t.row = row
		open(t.marked.Entries[row])
	}
	t.rows.Describe = func() string {
		e := t.marked.Entries[t.rows.Selected]
		return control.Phrase(e.File, k.Say("verdict."+string(e.Verdict)), e.Gist)
	}
	key := t.rows.OnKey
	t.rows.OnKey = func(name fyne.KeyName) bool {
		column := slices.Index([]fyne.KeyName{fyne.Key1, fyne.Key2, fyne.Key3, fyne.Key4, fyne.Key5}, name)
		if column < 0 {
			return key(name)
		}
		t.sortBy(marks.Column(column))
		return true
	}
	advice := look.NewPicture(func(s *look.DrawList, b look.Box) {
		s.Label(b, k.Say("marks.advice"), k.Look.Plain(look.Small, k.Look.Muted))
	}).Sized(0, 18)
	return control.Column(heading, t.rows, advice), t.rows
}

// cutMiddle keeps both ends of a name, since either may tell whose file it is.
func cutMiddle(font look.Font, name string, width float32) string {
	if font.Width(name) <= width {
		return name
	}
	end := strings.TrimPrefix(font.CutStart(name, width*0.4), "…")
	return font.Cut(name, width-font.Width(end)) + end
}

func capitalised(word string) string {
	_, size := utf8.DecodeRuneInString(word)
	return strings.ToUpper(word[:size]) + word[size:]
}

func (t *table) drawHeading(s *look.DrawList, b look.Box) {
	k := t.kit
	for i, id := range []string{"file", "verdict", "disks", "moves", "message"} {
		box, text := cell(b, marks.Column(i)), capitalised(k.Say("gradebook."+id))
		box.W -= iconWidth - cellGap
		font := k.Strong().Fit(text, box.W)
		s.Text(box, text, font)
		if marks.Column(i) == t.sortedBy {
			arrow := look.Box{X: box.X + font.Width(text), Y: b.Y, W: iconWidth, H: b.H}
			s.Icon(arrow, map[bool]look.Icon{false: look.IconUp, true: look.IconDown}[t.descending], k.Look.Accent)
		}
	}
}

func (t *table) drawRow(s *look.DrawList, line look.Box, e marks.Entry) {
	k, name, verdict, message := t.kit, cell(line, marks.ByFile), cell(line, marks.ByVerdict), cell(line, marks.ByMessage)
	s.Text(name, cutMiddle(k.Plain(), plaintext.Printable(e.File, 300), name.W), k.Plain())
	icon, colour := look.IconRefusal, k.Look.Refusal
	switch e.Verdict {
	case movelist.Shortest:
		icon, colour = look.IconStar, k.Look.Gold
	case movelist.Solved:
		icon, colour = look.IconTick, k.Look.Accent
	case movelist.Unfinished:
		icon, colour = look.IconPause, k.Look.Muted
	case movelist.Unreadable:
		icon, colour = look.IconFile, k.Look.Muted
	}
	s.Icon(look.Box{X: verdict.X, Y: verdict.Y, W: iconWidth, H: verdict.H}, icon, colour)
	verdict.X, verdict.W = verdict.X+iconWidth+6, verdict.W-iconWidth-6
	s.Label(verdict, capitalised(k.Say("verdict."+string(e.Verdict))), k.Plain())
	if e.Judged {
		s.Label(cell(line, marks.ByDisks), k.Number(e.Disks), k.Plain())
		s.Label(cell(line, marks.ByMoves), k.Number(e.Moves), k.Plain())
	}
	small := k.Look.Plain(look.Small, k.Look.Muted)
	s.Text(message, small.Cut(plaintext.Printable(e.Gist, 200), message.W), small)
}
