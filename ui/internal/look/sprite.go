package look

import (
	"image"
	"maps"

	"fyne.io/fyne/v2/canvas"
)

// spriteSlot is a canvas image, and so one texture, that sprites take turns in.
type spriteSlot struct {
	canvas.Image
	drawing int // the last drawing that used it
}

// Sprite shows a picture that must not change afterwards. One that was in the
// last drawing too keeps its texture, so moving it costs no upload.
func (s *DrawList) Sprite(b Box, picture *image.RGBA, alpha float32) {
	var slot *spriteSlot
	for _, other := range s.sprites {
		if other.drawing < s.drawing && other.Image.Image == image.Image(picture) {
			slot = other
			break
		}
		if other.Image.Image == nil && slot == nil {
			slot = other
		}
	}
	if slot == nil {
		slot = &spriteSlot{Image: canvas.Image{ScaleMode: canvas.ImageScaleFastest}}
		s.sprites = append(s.sprites, slot)
	}
	if slot.Image.Image != image.Image(picture) {
		slot.Image.Image = picture
		slot.Refresh()
	}
	slot.drawing, slot.Translucency = s.drawing, 1-float64(alpha)
	b.Place(&slot.Image)
	s.add(&slot.Image)
}

// dropPictures lets go of the pictures and textures that the drawing has not used.
func (s *DrawList) dropPictures() {
	maps.DeleteFunc(s.painted, func(_ PictureKey, p paintedPicture) bool { return p.drawing < s.drawing })
	for _, slot := range s.sprites {
		if slot.drawing < s.drawing && slot.Image.Image != nil {
			slot.Image.Image = nil
			slot.Refresh()
		}
	}
}

// PictureKey is all that a painted picture depends on. Its size is in pixels.
type PictureKey struct {
	Name         string
	Colour, Line Colour
	W, H         int
}

type paintedPicture struct {
	*image.RGBA
	drawing int // the last drawing that used it
}

// Painted is Sprite for a picture that is painted once, and kept for as long as every drawing shows it.
func (s *DrawList) Painted(b Box, key PictureKey, paint func(*image.RGBA)) {
	s.Sprite(b, s.picture(key, paint), 1)
}

func (s *DrawList) picture(key PictureKey, paint func(*image.RGBA)) *image.RGBA {
	picture := s.painted[key].RGBA
	if picture == nil {
		picture = image.NewRGBA(image.Rect(0, 0, key.W, key.H))
		paint(picture)
	}
	s.painted[key] = paintedPicture{picture, s.drawing}
	return picture
}
