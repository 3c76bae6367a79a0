package board

import (
	"strconv"

	"hanoi/game"
	"hanoi/ui/internal/look"
)

// faceColour tells a magnet's faces apart in greyscale too.
func faceColour(face game.Colour) look.Colour {
	if face == game.ColourA {
		return look.Spectrum(2)
	}
	return look.Spectrum(5)
}

func otherFace(face game.Colour) game.Colour { return game.ColourA + game.ColourB - face }

// turned returns a magnet as it shows when it has turned over by a share, 0 to 1, and what is left of its height.
func turned(d game.Disk, share float32) (game.Disk, float32) {
	_, cos := sincos(180 * share)
	if cos < 0 {
		d = game.NewDisk(d.Size(), otherFace(d.Colour()))
	}
	return d, max(abs(cos), 0.08)
}

// drawMagnet draws a disk from the side, each half in the colour of its face.
func drawMagnet(s *look.DrawList, b look.Box, up game.Colour, alpha float32) {
	top := look.Fade(faceColour(up), alpha)
	s.Rect(b, b.H/4, look.Fade(faceColour(otherFace(up)), alpha))
	s.Rect(look.Box{X: b.X, Y: b.Y, W: b.W, H: b.H / 2}, b.H/4, top)
	s.Rect(look.Box{X: b.X, Y: b.Y + b.H/4, W: b.W, H: b.H / 4}, 0, top)
	drawPoles(s, b, up, look.Ink())
}

func poleLength(b look.Box) float32 { return min(b.H*0.36, b.W*0.16) }

// diskLabel returns a disk's name, or only its number where the name would touch a magnet's poles, which tell the face too.
func diskLabel(rules game.Rules, d game.Disk, b look.Box, font look.Font) string {
	if between := b.W - 3.2*poleLength(b); rules.Faced() && font.Width(d.String())+4 > between {
		return strconv.Itoa(d.Size())
	}
	return d.String()
}

// drawPoles marks face a with a plus and face b with a minus, at both ends.
func drawPoles(s *look.DrawList, b look.Box, up game.Colour, c look.Colour) {
	if b.H < 9 {
		return
	}
	length, width := poleLength(b), max(b.H*0.07, 1.2)
	for half, face := range []game.Colour{up, otherFace(up)} {
		for _, side := range []float32{-1, 1} {
			at := b.Centre().AddXY(side*(b.W/2-length*1.1), (float32(half)-0.5)*b.H/2)
			s.Rect(look.Around(at, length, width), 0, c)
			if face == game.ColourA {
				s.Rect(look.Around(at, width, length), 0, c)
			}
		}
	}
}

// drawNumber sets a disk's name, which is never cut short.
func drawNumber(s *look.DrawList, rules game.Rules, d game.Disk, b look.Box, font look.Font) {
	name := diskLabel(rules, d, b, font)
	s.Text(b, name, font.Fit(name, b.W).Centred())
}
