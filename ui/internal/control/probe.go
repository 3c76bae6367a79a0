//go:build probe

package control

import "fyne.io/fyne/v2"

// Probe tells tests of each control that shows under root, and whether it is a button under the pointer.
func Probe(root fyne.CanvasObject, found func(o fyne.CanvasObject, name string, pointed bool)) {
	walk(root, func(o fyne.CanvasObject) {
		if control, ok := o.(Spoken); ok {
			button, isButton := o.(*Button)
			found(o, control.Spoken(), isButton && button.hovered)
		}
	})
}
