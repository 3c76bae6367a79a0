package control

import (
	"fyne.io/fyne/v2"

	"hanoi/ui/internal/look"
)

// Choice returns a grid of buttons of which one is chosen. It follows chosen on each Refresh.
func (k *Kit) Choice(columns int, labels []string, chosen func() int, choose func(int)) *fyne.Container {
	buttons := make([]fyne.CanvasObject, len(labels))
	for i, label := range labels {
		b := k.Button(Face{Label: label}, func() {
			choose(i)
			for _, other := range buttons {
				other.Refresh()
			}
		})
		b.Follow = func(face *Face) { face.Chosen = chosen() == i }
		b.Tall = func(float32) float32 { return k.Height() - 8 }
		buttons[i] = b
	}
	return Grid(columns, buttons...)
}

// Switch returns a labelled control that is on or off. It follows on at each Refresh.
func (k *Kit) Switch(label string, on func() bool, flip func()) *Button {
	b := k.Button(Face{Flat: true}, nil)
	b.on, b.run = on, func() {
		flip()
		b.Refresh()
	}
	b.Tall = func(float32) float32 { return k.Height() - 6 }
	b.Content = func(s *look.DrawList, box look.Box) {
		l := k.Look
		tick := look.Box{X: 6, Y: box.H/2 - 11, W: 22, H: 22}
		if on() {
			s.Rect(tick, 6, l.Accent)
			s.Icon(tick.Inset(2, 2), look.IconTick, l.OnAccent)
		} else {
			s.Framed(tick, 6, l.Board, l.Muted, 1.5)
		}
		s.Label(look.Box{X: tick.Right() + 10, W: box.W - tick.Right() - 12, H: box.H}, label, k.Plain())
	}
	return b
}

// Signpost returns a button that names a place and says what it is for.
func (k *Kit) Signpost(icon look.Icon, name, purpose string, run func()) *Button {
	const left, margin = 48, 9
	b := k.Button(Face{Label: name}, run)
	b.Tall = func(width float32) float32 {
		return k.Strong().Leading() + k.Small().Height(purpose, width-left-margin) + 2*margin
	}
	b.Content = func(s *look.DrawList, box look.Box) {
		line := look.Box{X: left, Y: margin, W: box.W - left - margin, H: k.Strong().Leading()}
		s.Icon(look.Box{X: 13, W: 22, H: box.H}, icon, k.Look.Accent)
		s.Label(line, name, k.Strong())
		line.Y += line.H
		s.Paragraph(line, purpose, k.Small())
	}
	return b
}
