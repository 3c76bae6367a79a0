package board

import (
	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/ui/internal/look"
)

// circular reports whether the last peg leads back to the first.
func circular(rules game.Rules) bool {
	return rules.Variant() == game.Cyclic || rules.Variant() == game.Ring
}

// restricted reports whether some pairs of pegs have no route.
func restricted(rules game.Rules) bool { return circular(rules) || rules.Variant() == game.Adjacent }

// drawTrack draws the allowed routes of pegs in a row. The pegs stand along the
// top of b; where the rules are circular, the track closes along its bottom.
func drawTrack(s *look.Sheet, l *look.Look, rules game.Rules, b look.Box, unit float32) {
	column, width := b.W/float32(rules.Pegs()), max(2.5*unit, 1.5)
	colour, track := look.Mix(l.Board, l.Muted, 0.7), b.Inset(column/2, -width/2)
	if circular(rules) {
		s.Framed(b.Inset(max(column/2-84*unit, column*0.08), -width/2), b.H, look.Colour{}, colour, width)
	} else {
		s.Rect(look.Box{X: track.X, Y: track.Y, W: track.W, H: width}, 0, colour)
	}
	arrows := func(at fyne.Position, forward, backward look.Icon, apart float32) {
		if size := max(21*unit, 11); rules.Variant() == game.Cyclic {
			s.Icon(look.Around(at, size, size), forward, l.Muted)
		} else {
			s.Icon(look.Around(at.AddXY(apart, 0), size, size), forward, l.Muted)
			s.Icon(look.Around(at.AddXY(-apart, 0), size, size), backward, l.Muted)
		}
	}
	apart := min(16*unit, column*0.2)
	for peg := 1; peg < rules.Pegs(); peg++ {
		arrows(fyne.NewPos(b.X+float32(peg)*column, b.Y), look.IconEast, look.IconWest, apart)
	}
	if circular(rules) {
		arrows(fyne.NewPos(b.Centre().X, b.Bottom()), look.IconWest, look.IconEast, -apart)
	}
}
