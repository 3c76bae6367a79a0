package control

import (
	"fyne.io/fyne/v2"

	"hanoi/ui/internal/look"
)

// List shows as many of its rows as fit, however many there are. It cannot wrap
// Fyne's List, which scrolls by a float32 of pixels: too coarse for millions of lines.
type List struct {
	Pad

	// OnPick, if set, runs when a row is clicked, or on Enter.
	OnPick func(row int)
	// OnMove, if set, runs when the arrow keys change Selected.
	OnMove func(row int)
	// Selected is the row that is lit, or -1.
	Selected int

	rows      func() int
	rowHeight func() float32
	drawRow   func(s *look.DrawList, b look.Box, row int)
	first     float64
	hovered   int
	onBar     bool
}

const barWidth = 14

// List returns a list of a height whose rows are one line of a font.
func (k *Kit) List(height func(float32) float32, font func() look.Font, rows func() int, drawRow func(*look.DrawList, look.Box, int)) *List {
	l := &List{Selected: -1, hovered: -1, rows: rows, drawRow: drawRow}
	l.rowHeight = func() float32 { return look.Target(font().Leading() + font().Size*0.55) }
	l.height, l.OnKey, l.OnPress, l.OnDrag, l.OnHover = height, l.key, l.press, l.drag, l.hover
	l.init(k, l, l.draw)
	return l
}

// HeightFor implements Flowing. In a compact window it leaves some of the page on show, for a finger to scroll that by.
func (l *List) HeightFor(width float32) float32 {
	if look.Compact() {
		return min(l.height(width), max(l.kit.Canvas.Size().Height-400, 3*l.rowHeight()+8))
	}
	return l.height(width)
}

func (l *List) fitting() int { return max(int((l.Size().Height-8)/l.rowHeight()), 1) }

func (l *List) top() int {
	l.first = max(min(l.first, float64(l.rows()-l.fitting())), 0)
	return int(l.first)
}

// Select lights a row and scrolls to it, leaving some rows in view around it.
func (l *List) Select(row int) {
	l.Selected = row
	if row >= 0 && l.Size().Height > 0 {
		margin := min(2, (l.fitting()-1)/2)
		l.first = max(min(l.first, float64(row-margin)), float64(row+margin+1-l.fitting()))
	} else {
		l.first = float64(row - 2)
	}
	l.Refresh()
}

func (l *List) draw(s *look.DrawList, b look.Box) {
	colours, rows, top := l.kit.Look, l.rows(), l.top()
	s.Framed(b, 10, colours.Board, colours.Line, 1)
	box := look.Box{X: 4, Y: 4, W: b.W - 8, H: l.rowHeight()}
	if rows > l.fitting() {
		box.W -= barWidth - 4
		thumb := max((b.H-8)*float32(l.fitting())/float32(rows), 24)
		y := 4 + (b.H-8-thumb)*float32(top)/float32(rows-l.fitting())
		s.Rect(look.Box{X: b.W - 10, Y: y, W: 6, H: thumb}, 3, look.Fade(colours.Muted, 0.7))
	}
	for row := top; row < min(rows, top+l.fitting()); row++ {
		switch row {
		case l.Selected:
			s.Framed(box, 6, look.Mix(colours.Board, colours.Accent, 0.12), colours.Accent, 1.5)
		case l.hovered:
			s.Rect(box, 6, look.Mix(colours.Board, colours.Text, 0.07))
		}
		l.drawRow(s, box.Inset(8, 0), row)
		box.Y += box.H
	}
	l.drawFocus(s, b.Inset(3, 3), 7) // Fyne clips what scrolls.
}

func (l *List) rowAt(at fyne.Position) int {
	if shown := int((at.Y - 4) / l.rowHeight()); shown < l.fitting() && l.top()+shown < l.rows() {
		return l.top() + shown
	}
	return -1
}

func (l *List) press(at fyne.Position) {
	l.onBar = l.rows() > l.fitting() && at.X > l.Size().Width-barWidth
	row := l.rowAt(at)
	if l.onBar {
		l.drag(at)
	} else if row >= 0 {
		l.Selected = row
		l.Refresh()
		l.pick()
	}
}

func (l *List) pick() {
	if l.OnPick != nil && l.Selected >= 0 && l.Selected < l.rows() {
		l.OnPick(l.Selected)
	}
}

func (l *List) drag(at fyne.Position) {
	if l.onBar {
		l.first = float64((at.Y-16)/(l.Size().Height-32)) * float64(l.rows()-l.fitting())
		l.Refresh()
	}
}

func (l *List) hover(at *fyne.Position) {
	row := -1
	if at != nil {
		row = l.rowAt(*at)
	}
	if row != l.hovered {
		l.hovered = row
		l.Refresh()
	}
}

// Scrolled implements fyne.Scrollable.
func (l *List) Scrolled(e *fyne.ScrollEvent) {
	l.first -= float64(e.Scrolled.DY / 10)
	l.hovered = -1
	l.Refresh()
}

func (l *List) key(name fyne.KeyName) bool {
	steps := map[fyne.KeyName]int{
		fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -l.fitting(), fyne.KeyPageDown: l.fitting(),
		fyne.KeyHome: -l.rows(), fyne.KeyEnd: l.rows(),
	}
	if IsActivation(name) {
		l.Select(max(l.Selected, min(l.rows()-1, 0)))
		l.pick()
		return true
	}
	if steps[name] == 0 || l.rows() == 0 {
		return false
	}
	l.Select(max(min(l.Selected+steps[name], l.rows()-1), 0))
	if l.OnMove != nil {
		l.OnMove(l.Selected)
	}
	return true
}
