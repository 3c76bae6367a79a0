package board

import (
	"image"
	"math"

	"hanoi/ui/internal/look"
)

// keptBytes bounds the pictures of shapes that are kept for later frames.
const keptBytes = 24 << 20

// widestBevel is the most pixels by which an edge is rounded.
const widestBevel = 7

type form uint8

const (
	formDisk   form = iota // a lacquered cylinder with a hole
	formWood               // the turned table
	formRod                // a short length of a peg, with a round end
	formShaft              // the same, to be stretched
	formShadow             // a soft patch
	formArrow              // a triangle that lies on the table
	formRing               // a line round a tinted circle
)

// shape is all that a picture depends on. Lengths are in pixels.
type shape struct {
	form           form
	radius, height float32
	squash         float32
	detail         float32 // the radius of a hole, the blur of a shadow, the width of a ring, the bearing of an arrow
	colour         look.Colour
	outline        float32 // the width of a line round a cylinder
	outlineColour  look.Colour
}

// shapes paints each shape once, and forgets the least recently used first.
type shapes struct {
	kept  map[shape]*keptShape
	bytes int
	uses  int
}

type keptShape struct {
	picture *image.RGBA
	used    int
}

func (c *shapes) picture(s shape) *image.RGBA {
	kept := c.kept[s]
	if kept == nil {
		kept = &keptShape{picture: s.paint()}
		for c.bytes += len(kept.picture.Pix); len(c.kept) > 0 && (c.bytes > keptBytes || len(c.kept) >= 1024); {
			c.forgetOldest()
		}
		if c.kept == nil {
			c.kept = map[shape]*keptShape{}
		}
		c.kept[s] = kept
	}
	c.uses++
	kept.used = c.uses
	return kept.picture
}

func (c *shapes) forgetOldest() {
	var oldest shape
	used := math.MaxInt
	for s, kept := range c.kept {
		if kept.used < used {
			oldest, used = s, kept.used
		}
	}
	c.bytes -= len(c.kept[oldest].picture.Pix)
	delete(c.kept, oldest)
}

// size returns the picture's width and height. The top face's centre is half
// the width from the left, and as far below the top as that face's half height.
func (s shape) size() (w, h int) {
	if s.form == formShaft {
		return 2*int(s.radius) + 4, 1
	}
	return 2*int(s.radius) + 4, 2*s.faceCentre() + int(s.height+1)
}

func (s shape) faceCentre() int { return int(s.radius*s.squash) + 2 }
