package board

import (
	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/ui/internal/look"
)

// pattern is which of two colours, each with its mark, a disk has, where the rules have two.
type pattern game.Colour

func patternOf(rules game.Rules, sizes int, d game.Disk) pattern {
	if rules.Alternating() {
		return pattern(game.ColourA + game.Colour((sizes-d.Size())%2))
	}
	return pattern(d.Colour())
}

func (p pattern) colour(d game.Disk) look.Colour {
	switch game.Colour(p) {
	case game.ColourA:
		return look.Spectrum(1)
	case game.ColourB:
		return look.Spectrum(6)
	default:
		return look.Spectrum(d.Size())
	}
}

// drawMark gives one colour dots and the other bars, beside the number if there is one.
func (p pattern) drawMark(s *look.DrawList, disk look.Box, numbered bool) {
	if game.Colour(p) == game.Plain || disk.H < 5 {
		return
	}
	ink, offsets := look.Fade(look.Ink(), 0.75), []float32{0}
	if numbered {
		reach := max(disk.W/2-disk.H*0.55, disk.W*0.3)
		offsets = []float32{-reach, reach}
	}
	for _, offset := range offsets {
		at := fyne.NewPos(disk.Centre().X+offset, disk.Y+disk.H*0.48)
		if game.Colour(p) == game.ColourA {
			s.Dot(at, max(disk.H*0.13, 1.5), ink)
		} else {
			s.Rect(look.Around(at, max(disk.H*0.1, 1.5), disk.H*0.6), 1, look.Shade(p.colour(game.Disk{}), 0.92))
		}
	}
}
