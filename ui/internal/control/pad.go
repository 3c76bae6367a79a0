package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hanoi/ui/internal/look"
)

// Pad is a picture that takes the mouse and, if OnKey is set, the focus.
// Each handler may be nil.
type Pad struct {
	focusable

	OnPress func(fyne.Position)
	OnDrag  func(fyne.Position)
	OnDrop  func(fyne.Position)
	OnHover func(at *fyne.Position) // nil when the pointer leaves
	OnKey   func(fyne.KeyName) bool // reports whether it took the key
	// Describe tells narration what the keys point at.
	Describe func() string

	height  func(width float32) float32
	dragged fyne.Position
}

// Tall makes a constant height fit where one that follows the width is taken.
func Tall(height float32) func(float32) float32 { return func(float32) float32 { return height } }

// Pad returns a pad.
func (k *Kit) Pad(height func(width float32) float32, draw func(*look.DrawList, look.Box)) *Pad {
	p := &Pad{height: height}
	p.init(k, p, func(s *look.DrawList, b look.Box) {
		draw(s, b)
		p.drawFocus(s, b, 10)
	})
	return p
}

// HeightFor implements Flowing.
func (p *Pad) HeightFor(width float32) float32 { return p.height(width) }

// Disabled implements fyne.Disableable, so that Tab skips a pad without keys.
func (p *Pad) Disabled() bool { return p.OnKey == nil }

// Enable implements fyne.Disableable.
func (p *Pad) Enable() {}

// Disable implements fyne.Disableable.
func (p *Pad) Disable() {}

// TypedKey implements fyne.Focusable.
func (p *Pad) TypedKey(e *fyne.KeyEvent) {
	if p.OnKey == nil || !p.OnKey(e.Name) {
		p.kit.Keys.Typed(e)
	}
}

// MouseDown implements desktop.Mouseable.
func (p *Pad) MouseDown(e *desktop.MouseEvent) {
	if !p.kit.takes(p.outer, e) {
		return
	}
	p.kit.Release()
	if e.Button == desktop.MouseButtonPrimary && p.OnPress != nil {
		p.OnPress(e.Position)
		p.kit.Clicks.Handled(p.kit.Loop.Now())
	}
}

// MouseUp implements desktop.Mouseable.
func (p *Pad) MouseUp(*desktop.MouseEvent) {}

// Dragged implements fyne.Draggable.
func (p *Pad) Dragged(e *fyne.DragEvent) {
	p.dragged = e.Position
	if p.OnDrag != nil && p.kit.Clicks.Holds(p.outer) {
		p.OnDrag(e.Position)
	}
}

// DragEnd implements fyne.Draggable.
func (p *Pad) DragEnd() {
	if p.OnDrop != nil && p.kit.Clicks.Holds(p.outer) {
		p.OnDrop(p.dragged)
	}
}

// MouseIn implements desktop.Hoverable.
func (p *Pad) MouseIn(e *desktop.MouseEvent) { p.MouseMoved(e) }

// MouseMoved implements desktop.Hoverable.
func (p *Pad) MouseMoved(e *desktop.MouseEvent) {
	p.kit.Clicks.Moved()
	if p.OnHover != nil {
		p.OnHover(new(e.Position))
	}
}

// MouseOut implements desktop.Hoverable.
func (p *Pad) MouseOut() {
	if p.OnHover != nil {
		p.OnHover(nil)
	}
}

// Cursor implements desktop.Cursorable.
func (p *Pad) Cursor() desktop.Cursor {
	if p.OnPress == nil {
		return desktop.DefaultCursor
	}
	return desktop.PointerCursor
}
