package look

import (
	"image"
	"runtime"
	"testing"
	"weak"

	"fyne.io/fyne/v2/test"
)

func TestAPictureIsKeptOnlyWhileItIsDrawn(t *testing.T) {
	test.NewTempApp(t)
	s, painted := NewDrawList(), []weak.Pointer[image.RGBA]{}
	draw := func() {
		s.Painted(Box{W: 8, H: 8}, PictureKey{W: 8, H: 8}, func(picture *image.RGBA) { painted = append(painted, weak.Make(picture)) })
	}
	s.Draw(draw)
	s.Draw(draw)
	if runtime.GC(); len(painted) != 1 || painted[0].Value() == nil {
		t.Fatalf("two drawings painted %d pictures, or lost theirs", len(painted))
	}
	s.Draw(func() {})
	if runtime.GC(); painted[0].Value() != nil {
		t.Error("the picture is still in memory")
	}
	runtime.KeepAlive(s)
}
