package control

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"hanoi/ui/internal/look"
)

// CreateRenderer implements fyne.Widget. Where Fyne would show replacement marks, the browser's letters cover them.
func (f *Field) CreateRenderer() fyne.WidgetRenderer {
	return coveredEntry{f.Entry.CreateRenderer(), look.NewPicture(f.drawBorrowed)}
}

func (f *Field) drawBorrowed(s *look.DrawList, b look.Box) {
	if !look.Borrowed(f.Text) {
		return
	}
	l, inner := f.kit.Look, b.Inset(theme.InnerPadding(), 3)
	font, runes := l.Plain(theme.TextSize(), l.Text), []rune(f.Text)
	cursor := min(f.CursorColumn, len(runes))
	before := font.CutStart(string(runes[:cursor]), inner.W*0.9)
	text := font.Cut(before+string(runes[cursor:]), inner.W)
	s.Rect(b.Inset(2, 2), theme.Size(theme.SizeNameInputRadius), l.Board)
	line := inner.Inset(0, (inner.H-font.Leading())/2)
	if focused := f.kit.Canvas.Focused() == f; focused && f.SelectedText() == f.Text {
		s.Rect(look.Box{X: line.X, Y: line.Y, W: font.Width(text), H: line.H}, 0, look.Fade(l.Accent, 0.3))
	} else if focused {
		s.Rect(look.Box{X: line.X + font.Width(before), Y: line.Y, W: 1.5, H: line.H}, 0, l.Accent)
	}
	s.Text(line, text, font)
}

type coveredEntry struct {
	fyne.WidgetRenderer
	cover *look.Picture
}

func (r coveredEntry) Objects() []fyne.CanvasObject {
	return append(slices.Clip(r.WidgetRenderer.Objects()), r.cover)
}

func (r coveredEntry) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.cover.Resize(size)
}

func (r coveredEntry) Refresh() {
	r.WidgetRenderer.Refresh()
	r.cover.Refresh()
}
