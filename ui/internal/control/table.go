package control

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"hanoi/ui/internal/look"
)

// TableColumn is one column of a Table.
type TableColumn[Row any] struct {
	Title string
	Key   fyne.KeyName // sorts by this column, if set
	// A column takes a Width in units or a Share of the row. Those with neither divide what is left.
	Width, Share float32
	Centred      bool
	Compare      func(a, b Row) int // nil is the order in which the rows were given
	Draw         func(s *look.DrawList, cell look.Box, row Row)
}

// TableContent is what a Table shows.
type TableContent[Row any] struct {
	Rows    []Row // rows that are alike in the sorted column keep this order
	Columns []TableColumn[Row]
	// Across, if set, is how many columns show beside the first. Left and Right then choose one, and S sorts by it.
	Across int

	Height   func(float32) float32
	Font     func() look.Font // a row is as high as one line of it
	Advice   string
	Describe func(row Row, column int) string
	OnPick   func(row Row, column int)
}

// Table is a list that its heading sorts. Keep it, and its order and place outlast its dialog.
type Table[Row any] struct {
	sortedBy    int
	descending  bool
	row, column int // where it was left
	scrolled    int // how many columns are hidden behind the first

	kit     *Kit
	content TableContent[Row]
	sorted  []Row
	list    *List
}

// Build returns the heading, the rows and a line of advice, and the rows again for the focus.
// A table with another number of columns starts afresh.
func (t *Table[Row]) Build(k *Kit, content TableContent[Row]) (fyne.CanvasObject, fyne.Focusable) {
	if len(content.Columns) != len(t.content.Columns) {
		*t = Table[Row]{column: 1}
	}
	t.kit, t.content = k, content
	if look.Compact() {
		t.content.narrow()
	}
	t.sort()
	heading := k.Pad(Tall(look.Target(24)), t.drawHeading)
	heading.OnPress = func(at fyne.Position) { t.sortBy(t.columnAt(at.X)) }
	t.list = k.List(content.Height, content.Font, func() int { return len(t.sorted) }, t.drawRow)
	t.list.Select(min(t.row, len(t.sorted)-1))
	t.list.Describe = func() string { return content.Describe(t.sorted[t.list.Selected], t.column) }
	t.list.OnKey = t.key
	t.list.OnPress = func(at fyne.Position) {
		t.column = t.columnAt(at.X)
		t.list.press(at)
	}
	t.list.OnPick = func(row int) {
		t.row = row
		content.OnPick(t.sorted[row], t.column)
	}
	if look.Compact() {
		turn := func(icon look.Icon, by int) *Button {
			return k.Button(Face{Icon: icon}, func() { t.choose(t.scrolled + by) })
		}
		return Column(k.Row(turn(look.IconLeft, 0), turn(look.IconRight, t.content.Across+1)), heading, t.list, k.Paragraph(Fixed(content.Advice), k.Small)), t.list
	}
	advice := look.NewPicture(func(s *look.DrawList, b look.Box) { s.Label(b, content.Advice, k.Small()) }).Sized(0, 18)
	return Column(heading, t.list, advice), t.list
}

// narrow shows few columns beside the first, at equal widths.
func (c *TableContent[Row]) narrow() {
	c.Columns, c.Across = slices.Clone(c.Columns), map[look.Form]int{look.Upright: 1, look.Sideways: 2}[look.WindowForm]
	for i := range c.Columns {
		c.Columns[i].Width, c.Columns[i].Share = 0, 0
	}
	if c.Columns[0].Share = 0.4; len(c.Columns) > 1 && c.Columns[1].Centred {
		c.Across *= 2
	}
	c.Across = min(c.Across, len(c.Columns)-1)
}

// Rows returns the rows in the order on show.
func (t *Table[Row]) Rows() []Row { return t.sorted }

// Rewind makes the next Build start at the top row, in the same order.
func (t *Table[Row]) Rewind() { t.row = 0 }

func (t *Table[Row]) sort() {
	t.sorted = slices.Clone(t.content.Rows)
	switch compare := t.content.Columns[t.sortedBy].Compare; {
	case compare != nil && t.descending:
		slices.SortStableFunc(t.sorted, func(a, b Row) int { return compare(b, a) })
	case compare != nil:
		slices.SortStableFunc(t.sorted, compare)
	case t.descending:
		slices.Reverse(t.sorted)
	}
}

// sortBy turns the order round if the table is sorted by that column already.
func (t *Table[Row]) sortBy(column int) {
	t.sortedBy, t.descending, t.row = column, column == t.sortedBy && !t.descending, 0
	t.sort()
	t.list.Select(0)
	t.kit.Dialog().Refresh()
}

func (t *Table[Row]) choose(column int) {
	t.column = min(max(column, 1), len(t.content.Columns)-1)
	t.scrolled = min(max(t.scrolled, t.column-t.content.Across), t.column-1)
	t.kit.Dialog().Refresh()
}

func (t *Table[Row]) key(name fyne.KeyName) bool {
	column := slices.IndexFunc(t.content.Columns, func(c TableColumn[Row]) bool { return c.Key != "" && c.Key == name })
	switch choosing := t.content.Across > 0; {
	case column >= 0:
		t.sortBy(column)
	case choosing && name == fyne.KeyS:
		t.sortBy(t.column)
	case choosing && name == fyne.KeyLeft:
		t.choose(t.column - 1)
	case choosing && name == fyne.KeyRight:
		t.choose(t.column + 1)
	default:
		return t.list.key(name)
	}
	return true
}

// cell is where a column stands in a line.
type cell struct {
	look.Box
	column int
}

// cells lays out the columns on show, at a line's height, clear of the frame and scroll bar of a table so wide.
func (t *Table[Row]) cells(line look.Box, tableWidth float32) []cell {
	const left, right, gap = 12, 24, 10
	cells := make([]cell, 1+cmp.Or(t.content.Across, len(t.content.Columns)-1))
	width := tableWidth - left - right
	spare, sharing := width, float32(0)
	for i := range cells {
		if i > 0 {
			cells[i].column = i + t.scrolled
		}
		c := t.content.Columns[cells[i].column]
		cells[i].W = c.Width + c.Share*width
		spare -= cells[i].W
		if cells[i].W == 0 {
			sharing++
		}
	}
	x := float32(left)
	for i, c := range cells {
		cells[i].Box = look.Box{X: x, Y: line.Y, W: cmp.Or(c.W, spare/sharing), H: line.H}
		x += cells[i].W
		if !t.content.Columns[c.column].Centred && i < len(cells)-1 {
			cells[i].W -= gap
		}
	}
	return cells
}

func (t *Table[Row]) columnAt(x float32) int {
	column := 0
	for _, c := range t.cells(look.Box{}, t.list.Size().Width) {
		if x >= c.X {
			column = c.column
		}
	}
	return column
}

func (t *Table[Row]) drawHeading(s *look.DrawList, b look.Box) {
	const arrowWidth = 15
	arrow := look.IconUp
	if t.descending {
		arrow = look.IconDown
	}
	for _, c := range t.cells(b, b.W) { // In a resize, the list below still has its old width.
		column := t.content.Columns[c.column]
		font := t.kit.Strong().Fit(column.Title, c.W-5) // The arrow may stand in the gap.
		end := c.X + font.Width(column.Title)
		if column.Centred {
			font, end = font.Centred(), c.Centre().X+font.Width(column.Title)/2
		}
		s.Text(c.Box, column.Title, font)
		if c.column == t.sortedBy {
			s.Icon(look.Box{X: end, Y: b.Y, W: arrowWidth, H: b.H}, arrow, t.kit.Look.Accent)
		}
	}
}

func (t *Table[Row]) drawRow(s *look.DrawList, line look.Box, row int) {
	for i, c := range t.cells(line, t.list.Size().Width) {
		if t.content.Across > 0 && i > 0 && row == t.list.Selected && c.column == t.column {
			s.Framed(c.Inset(1, 0), 6, t.kit.Look.Board, t.kit.Look.Accent, 2)
		}
		t.content.Columns[c.column].Draw(s, c.Box, t.sorted[row])
	}
}
