package control

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"

	"hanoi/ui/internal/look"
)

// Gap is the space between neighbouring controls.
const Gap = 8

// Row lays controls out from the left. Spacers, sliders and fields share the
// spare width. Short of room, buttons with icons drop their labels from the right, and
// then everything shrinks alike, so a long translation never widens the window.
// In a compact window it keeps the labels, and flows into further lines.
func (k *Kit) Row(objects ...fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: row{k}, Objects: objects}
}

// Spacer returns the stretch that parts a row's left side from its right.
func Spacer() fyne.CanvasObject { return layout.NewSpacer() }

// Wide makes an object share a row's spare width.
func Wide(o fyne.CanvasObject) fyne.CanvasObject {
	return &fyne.Container{Layout: wide{}, Objects: []fyne.CanvasObject{o}}
}

// Optional marks a caption that a row leaves out when it is short of room.
func Optional(o fyne.CanvasObject) fyne.CanvasObject {
	return &fyne.Container{Layout: optional{}, Objects: []fyne.CanvasObject{o}}
}

type optional struct{}

func (optional) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (optional) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	SetShown(objects[0], size.Width > 0)
	objects[0].Resize(size)
}

type wide struct{}

func (wide) MinSize([]fyne.CanvasObject) fyne.Size              { return fyne.NewSize(60, 0) }
func (wide) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

type row struct{ kit *Kit }

func (r row) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, r.kit.Height()) }

func (r row) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	if look.Compact() {
		r.flow(objects, size)
		return
	}
	var shown []fyne.CanvasObject
	var widths []float32
	spare, stretchy := size.Width+Gap, float32(0)
	for _, o := range objects {
		if !o.Visible() {
			continue
		}
		width := o.MinSize().Width
		if b, ok := o.(*Button); ok && b.Content == nil {
			width = b.width(false)
		}
		if stretches(o) {
			stretchy++
		}
		shown, widths, spare = append(shown, o), append(widths, width), spare-width-Gap
	}
	for i, o := range shown {
		if c, ok := o.(*fyne.Container); ok && spare < 0 && c.Layout == fyne.Layout(optional{}) {
			spare, widths[i] = spare+widths[i]+Gap, -Gap
		}
	}
	for i, o := range slices.Backward(shown) {
		if b, ok := o.(*Button); ok && b.Content == nil {
			if iconOnly := spare < 0 && !b.face.Primary && !b.face.Wordy; iconOnly != b.iconOnly {
				b.iconOnly = iconOnly
				b.Refresh()
			}
			spare += widths[i] - b.width(b.iconOnly)
			widths[i] = b.width(b.iconOnly)
		}
	}
	room := size.Width - Gap*float32(len(shown)-1)
	x := float32(0)
	for i, o := range shown {
		if spare < 0 {
			widths[i] *= max(room, 0) / (room - spare)
		} else if stretches(o) {
			widths[i] += spare / stretchy
		}
		box := look.Box{X: x, W: widths[i], H: size.Height}
		if _, ok := o.(*Field); ok { // Its text stays at the top of a taller box.
			box = box.Inset(0, (box.H-o.MinSize().Height)/2)
		}
		box.Place(o)
		x += widths[i] + Gap
	}
}

func stretches(o fyne.CanvasObject) bool {
	switch o := o.(type) {
	case *layout.Spacer, *Slider, *Field:
		return true
	case *fyne.Container:
		_, isWide := o.Layout.(wide)
		return isWide
	default:
		return false
	}
}

// Caption returns one line of text that follows its function on each Refresh.
func (k *Kit) Caption(text func() string, font func() look.Font) *look.Picture {
	p := look.NewPicture(func(s *look.DrawList, b look.Box) { s.Label(b, text(), font()) })
	p.Least = func() fyne.Size { return fyne.NewSize(font().Width(text())+2, font().Leading()) }
	return p
}

// Muted is the type of captions and explanations.
func (k *Kit) Muted() look.Font { return k.Look.Plain(look.Body, k.Look.Muted) }

// Small is the type of fine print.
func (k *Kit) Small() look.Font { return k.Look.Plain(look.Small, k.Look.Muted) }

// Plain is the type of running text.
func (k *Kit) Plain() look.Font { return k.Look.Plain(look.Body, k.Look.Text) }

// Strong is the type of headings and figures within running text.
func (k *Kit) Strong() look.Font { return k.Look.Bold(look.Body, k.Look.Text) }

// Warning is the type of a refusal.
func (k *Kit) Warning() look.Font { return k.Look.Bold(look.Body, k.Look.Refusal) }

// SetShown shows or hides an object, and does nothing if it is so already.
func SetShown(o fyne.CanvasObject, shown bool) {
	switch {
	case shown == o.Visible():
	case shown:
		o.Show()
	default:
		o.Hide()
	}
}
