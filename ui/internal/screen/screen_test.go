package screen

import (
	"image"
	"testing"
)

func TestScaleFollowsTheWindowAndTheZoom(t *testing.T) {
	for _, c := range []struct {
		w, h              int
		usual, zoom, want float32
	}{
		{1120, 716, 1, 1, 1}, {800, 560, 1, 1, 1}, {1920, 1080, 1, 1, 1.5}, {1920, 600, 1, 1, 1}, {2240, 1432, 2, 1, 2},
		{1120, 716, 1, 0.8, 0.8}, {800, 560, 1, 1.3, 1.3}, {800, 560, 1, 2, 1.3}, {1920, 1080, 1, 1.3, 2}, {1264, 676, 2, 1, 2},
		{360, 640, 1, 1, 1}, {640, 320, 1, 1, 1}, {1170, 2000, 3, 1.3, 3.6}, {1170, 900, 3, 1.3, 3.6}, {2532, 1170, 3, 1.3, 3.6}, {1080, 2100, 2.625, 1, 2.7}, {640, 120, 1, 1, 1},
	} {
		if got := scaleFor(image.Pt(c.w, c.h), c.usual, c.zoom); got != c.want {
			t.Errorf("%+v: %v", c, got)
		}
	}
}
