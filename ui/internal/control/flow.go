package control

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"

	"hanoi/ui/internal/look"
)

// halfRow is the least width of something that names none: a compact row has room for two when sideways, and for one upright.
const halfRow = 250

// narrowest is the least width that an object can do with in a compact window.
func narrowest(o fyne.CanvasObject) float32 {
	switch o := o.(type) {
	case *Button:
		if o.Content != nil {
			return cmp.Or(o.Narrowest, halfRow)
		}
		font := o.kit.Look.Bold(look.LeastType, look.Colour{})
		return look.Target(max(font.Narrowest(o.face.Label), font.Narrowest(o.face.Widest)) + 15)
	case *fyne.Container:
		switch o.Layout.(type) {
		case row:
			return lineWidth(slices.DeleteFunc(slices.Clone(o.Objects), isHidden))
		case wide, optional:
			return o.MinSize().Width
		}
	case *Field:
		return 2 * look.LeastTarget
	case *layout.Spacer:
		return -Gap
	case *Slider, *look.Picture:
		return o.MinSize().Width
	}
	return halfRow
}

func isHidden(o fyne.CanvasObject) bool { return !o.Visible() }

func lineWidth(line []fyne.CanvasObject) float32 {
	width := float32(-Gap)
	for _, o := range line {
		width += narrowest(o) + Gap
	}
	return width
}

// lines breaks a compact row.
func (row) lines(objects []fyne.CanvasObject, width float32) (lines [][]fyne.CanvasObject) {
	for _, o := range objects {
		switch last := len(lines) - 1; {
		case isHidden(o):
		case last >= 0 && (isSpacer(o) || lineWidth(lines[last])+Gap+narrowest(o) <= width):
			lines[last] = append(lines[last], o)
		case last == 0 && lineWidth(lines[0]) < 0: // It has only spacers.
			lines[0][0] = o
		default:
			lines = append(lines, []fyne.CanvasObject{o})
		}
	}
	return lines
}

func (r row) height(objects []fyne.CanvasObject, width float32) float32 {
	if !look.Compact() {
		return r.kit.Height()
	}
	return max(float32(len(r.lines(objects, width)))*(r.kit.Height()+Gap)-Gap, 0)
}

func isSpacer(o fyne.CanvasObject) bool {
	_, is := o.(*layout.Spacer)
	return is
}

// hunger ranks the claims on a line's spare width: what stretches, then labels, then spacers, then the rest.
func hunger(o fyne.CanvasObject) int {
	button, isButton := o.(*Button)
	switch inner, isRow := o.(*fyne.Container); {
	case isSpacer(o):
		return 1
	case stretches(o):
		return 3
	case isButton && button.face.Label != "":
		return 2
	case isRow:
		return hungriest(inner.Objects)
	default:
		return 0
	}
}

func hungriest(line []fyne.CanvasObject) (most int) {
	for _, o := range line {
		if o.Visible() {
			most = max(most, hunger(o))
		}
	}
	return most
}

// flow fills each line to its end.
func (r row) flow(objects []fyne.CanvasObject, size fyne.Size) {
	box := look.Box{H: r.kit.Height()}
	for _, line := range r.lines(objects, size.Width) {
		most := hungriest(line)
		hungry := slices.DeleteFunc(slices.Clone(line), func(o fyne.CanvasObject) bool { return hunger(o) < most })
		share := (size.Width - lineWidth(line)) / float32(len(hungry))
		box.X = 0
		for _, o := range line {
			if box.W = narrowest(o); hunger(o) == most {
				box.W += share
			}
			box.Place(o)
			box.X += box.W + Gap
		}
		box.Y += box.H + Gap
	}
}
