package board

import (
	"image"
	"math/rand/v2"

	"fyne.io/fyne/v2"

	"hanoi/internal/journey"
	"hanoi/ui/internal/look"
)

const (
	backdropCorner = 14
	skyBands       = 18
	hazeFrom       = 0.66 // of the way down the sky
	solidLand      = 0.44 // of the strip hides the sky, which is not drawn there
	landDetail     = 0.68 // of the screen's pixels: soft edges suit a distance, and it halves the memory
	widestLand     = 1280 // pixels; a wider strip is stretched
)

// landscape is a sky with a strip of land at its foot.
type landscape struct {
	name      string
	day, dusk [3]uint32 // the zenith, the haze at the horizon and the nearest land
	sun       spot      // x as a share of the width, and y in heights of the strip
	stars     int       // by day there are none
	paint     func(easel)
}

// tones are a landscape's colours in one theme.
type tones struct{ zenith, haze, land, glow, ground look.Colour }

func isDark(l *look.Look) bool { return l.Board.G < l.Text.G }

func (v landscape) tones(l *look.Look) tones {
	own, glow, tint := v.day, look.RGB(0xfffefa), float32(0.16)
	if isDark(l) {
		own, glow, tint = v.dusk, look.Mix(look.RGB(v.dusk[1]), look.RGB(0xfff0d2), 0.2), 0.3
	}
	land := look.RGB(own[2])
	return tones{look.RGB(own[0]), look.RGB(own[1]), land, glow, look.Mix(l.Board, land, tint)}
}

// DrawLandscape draws a rounded backdrop with its ground line at y = horizon.
// It is plain for landscape 0, and in high contrast.
//
// Under software GL a picture costs far more for each pixel than a plain
// rectangle, so the sky is bands of one colour, and only the land is a picture.
func DrawLandscape(s *look.DrawList, b look.Box, l *look.Look, landscape int, horizon float32) {
	sky := look.Box{X: b.X, Y: b.Y, W: b.W, H: min(horizon-b.Y, b.H-backdropCorner)}
	if landscape < 1 || landscape > journey.Landscapes || l.Outlined || sky.H < 2*backdropCorner {
		s.Backdrop(b, backdropCorner, l.Board)
		return
	}
	v := landscapes()[landscape-1]
	t := v.tones(l)
	s.Rect(look.Box{X: b.X, Y: b.Y, W: b.W, H: 2 * backdropCorner}, backdropCorner, t.zenith)
	s.Rect(look.Box{X: b.X, Y: b.Bottom() - 2*backdropCorner, W: b.W, H: 2 * backdropCorner}, backdropCorner, t.ground)
	open := max(sky.H-Headroom(b), 0.4*sky.H) // Above that are the captions.
	height := min(0.56*sky.H, 0.3*sky.W, open)
	band := hazeFrom * (sky.H - backdropCorner) / skyBands
	for i := range skyBands + 1 { // They overlap, or rounding would leave gaps.
		strip := look.Box{X: b.X, Y: b.Y + backdropCorner + float32(i)*band, W: b.W, H: band + 1}
		if i == skyBands {
			strip.H = sky.Bottom() - solidLand*height - strip.Y + 3
		}
		s.Rect(strip, 0, look.Mix(t.zenith, t.haze, float32(i)/skyBands))
	}
	if isDark(l) {
		drawStars(s, look.Box{X: b.X, Y: sky.Bottom() - open, W: b.W, H: open / 2}, v.stars, t.glow)
	}
	s.Dot(fyne.NewPos(sky.X+v.sun.x*sky.W, sky.Bottom()-min(v.sun.y*height, open-0.16*height)), 0.15*height, t.glow)

	// The size goes in steps, so that a window being resized seldom paints.
	density := min(landDetail*look.Density(), widestLand/sky.W)
	key := look.PictureKey{Name: v.name, Colour: t.land, W: 32 * int(sky.W*density/32+1), H: 8 * int(height*density/8+1)}
	s.Painted(look.Box{X: b.X, Y: sky.Bottom() - height + 1, W: b.W, H: height}, key, func(picture *image.RGBA) {
		e := newEasel(picture, t)
		e.ridge(0, level(solidLand))
		v.paint(e)
	})
	s.Rect(look.Box{X: b.X, Y: sky.Bottom(), W: b.W, H: b.Bottom() - sky.Bottom() - backdropCorner + 1}, 0, t.ground)
}

func drawStars(s *look.DrawList, sky look.Box, count int, glow look.Colour) {
	random := rand.New(rand.NewPCG(12, uint64(count)))
	for i := range count {
		at := fyne.NewPos(sky.X+sky.W*(float32(i)+0.2+0.6*random.Float32())/float32(count), sky.Y+sky.H*random.Float32())
		s.Dot(at, 1.1+0.9*random.Float32(), look.Shade(glow, 0.35*random.Float32()))
	}
}
