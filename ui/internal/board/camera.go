package board

import (
	"math"

	"hanoi/ui/internal/look"
)

// Angles are in degrees.
const (
	openingTilt         = 23.5
	leastTilt, mostTilt = 13, 61
	// tiltStep lets the shapes drawn for one tilt serve for those near it.
	tiltStep = 1.5

	leastZoom, mostZoom = -4, 6 // in steps of zoomStep
	zoomStep            = 1.1
)

// camera is the way in which the table is seen. Its zero value is the opening view.
type camera struct {
	turn, tilt, zoom float32 // tilt and zoom count from the opening view
}

func (c camera) moved(turn, tilt, zoom float32) camera {
	return camera{
		turn: float32(math.Mod(float64(c.turn+turn), 360)),
		tilt: look.Clamp(c.tilt+tilt, leastTilt-openingTilt, mostTilt-openingTilt),
		zoom: look.Clamp(c.zoom+zoom, leastZoom, mostZoom),
	}
}

func (c camera) elevation() float32 { return openingTilt + tiltStep*round(c.tilt/tiltStep) }

func (c camera) magnification() float32 { return float32(math.Pow(zoomStep, float64(round(c.zoom)))) }

// Orbit turns and tilts the table by degrees, and zooms by steps.
func (b *Board) Orbit(turn, tilt, zoom float32) {
	if b.scene.Table {
		b.camera = b.camera.moved(turn, tilt, zoom)
		b.draw()
	}
}

// ResetView goes back to the opening view of the table.
func (b *Board) ResetView() {
	b.camera = camera{}
	b.draw()
}

func sincos(degrees float32) (sin, cos float32) {
	s, c := math.Sincos(float64(degrees) * math.Pi / 180)
	return float32(s), float32(c)
}

func round(v float32) float32    { return float32(math.Round(float64(v))) }
func sqrt(v float32) float32     { return float32(math.Sqrt(float64(max(v, 0)))) }
func hypot(x, y float32) float32 { return sqrt(x*x + y*y) }
func abs(v float32) float32      { return max(v, -v) }
