package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hanoi/ui/internal/look"
)

const knob = 9

// Slider picks a fraction from 0 to 1. It only reports: the owner calls Set.
// Fyne's Slider has fixed colours and no focus ring, acts on release, and takes the
// keys when clicked; wrapping it would replace its renderer and every handler.
type Slider struct {
	focusable
	value   float64
	changed func(float64)
}

// Slider returns a slider that reports to changed.
func (k *Kit) Slider(changed func(float64)) *Slider {
	s := &Slider{changed: changed}
	s.init(k, s, s.draw)
	s.Least = func() fyne.Size { return fyne.NewSize(110, k.Height()) }
	return s
}

// Set moves the knob without reporting.
func (s *Slider) Set(value float64) {
	if value != s.value {
		s.value = value
		s.Refresh()
	}
}

func (s *Slider) track() look.Box {
	bounds := look.Bounds(s.Size())
	return bounds.Inset(knob+5, bounds.H/2-3)
}

func (s *Slider) draw(sheet *look.DrawList, box look.Box) {
	l, track := s.kit.Look, s.track()
	sheet.Rect(track, 3, l.Line)
	track.W *= float32(s.value)
	sheet.Rect(track, 3, l.Accent)
	centre := fyne.NewPos(track.Right(), box.H/2)
	sheet.Dot(centre, knob, l.Accent)
	s.drawFocus(sheet, look.Around(centre, 2*knob+2, 2*knob+2), knob+1)
}

func (s *Slider) point(x float32) {
	track := s.track()
	s.kit.Release()
	s.changed(float64(look.Clamp((x-track.X)/track.W, 0, 1)))
}

// MouseDown implements desktop.Mouseable.
func (s *Slider) MouseDown(e *desktop.MouseEvent) {
	if s.kit.takes(s, e) && e.Button == desktop.MouseButtonPrimary {
		s.point(e.Position.X)
	}
}

// MouseUp implements desktop.Mouseable.
func (s *Slider) MouseUp(*desktop.MouseEvent) {}

// Dragged implements fyne.Draggable.
func (s *Slider) Dragged(e *fyne.DragEvent) {
	if s.kit.Clicks.Holds(s) {
		s.point(e.Position.X)
	}
}

// DragEnd implements fyne.Draggable.
func (s *Slider) DragEnd() {}

// Cursor implements desktop.Cursorable.
func (s *Slider) Cursor() desktop.Cursor { return desktop.PointerCursor }

// TypedKey implements fyne.Focusable: the arrows move by a twentieth.
func (s *Slider) TypedKey(e *fyne.KeyEvent) {
	switch e.Name {
	case fyne.KeyLeft:
		s.changed(max(s.value-0.05, 0))
	case fyne.KeyRight:
		s.changed(min(s.value+0.05, 1))
	default:
		s.kit.Keys.Typed(e)
	}
}
