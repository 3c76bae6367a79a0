package look

import (
	"strings"

	"fyne.io/fyne/v2/canvas"
)

// Words returns the text that the picture shows.
func (p *Picture) Words() string { return p.list.words() }

// WordsOf returns the text that a drawing sets, with room enough that none is cut.
func WordsOf(height float32, draw func(*DrawList, Box)) string {
	const ampleWidth = 2400
	s := NewDrawList()
	s.Draw(func() { draw(s, Box{W: ampleWidth, H: height}) })
	return s.words()
}

// words reads the draw list in the order of drawing. The pieces of a counter run
// together, the lines of a paragraph are joined by a space, and the rest by commas.
func (s *DrawList) words() string {
	var all strings.Builder
	var last *canvas.Text
	for _, t := range s.texts.items[:s.texts.used] {
		if last != nil {
			all.WriteString(joint(last, t))
		}
		all.WriteString(t.Text)
		last = t
	}
	return all.String()
}

func joint(before, after *canvas.Text) string {
	step := after.Position().Subtract(before.Position())
	near := func(a, b float32) bool { return max(a-b, b-a) < 2 }
	switch {
	case before.TextSize != after.TextSize || before.TextStyle != after.TextStyle:
		return ", "
	case near(step.Y, 0) && near(step.X, before.Size().Width):
		return ""
	case near(step.Y, Font{Size: after.TextSize}.Leading()):
		return " "
	default:
		return ", "
	}
}
