// Package screen fits the window to its display, and the interface to the window.
// Everything is laid out in units; this package decides how many pixels a unit takes.
package screen

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"os"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"hanoi/internal/loop"
	"hanoi/internal/platform"
	"hanoi/ui/internal/look"
)

// scaleVariable is the one way to set Fyne's scale from within a program.
const scaleVariable = "FYNE_SCALE"

// Window sizes at the system's own scale, menu bar included.
const (
	openWidth, openHeight   = 1120, 716
	leastWidth, leastHeight = 360, 320
	frameWidth, frameHeight = 16, 44 // room for a title bar and borders, which cannot be measured before they exist
)

// roomyDown is the fewest units in which the longest menu fits with its usual padding.
const roomyDown = 520

// rounding is the most pixels by which Fyne changes a size when it takes whole units.
const rounding = 4

// display is the part of a screen that windows may use.
type display struct {
	workArea image.Rectangle // in pixels
	scale    float32         // the system's pixels to a unit
}

// Fitter sizes and scales one window.
type Fitter struct {
	app    fyne.App
	window fyne.Window
	look   *look.Look
	native native  // nil where there is no display to ask
	asked  float32 // the scale that the user gave Fyne
	scale  float32 // pixels to a unit
	least  fyne.Size

	measured []fyne.CanvasObject // the content and the menu bar
	kept     image.Point         // the size that the last change of scale was to keep
	windowed image.Point         // the size to come back to from full screen
}

// Open sizes a window that is still to be shown: as it was last time, if that is
// a sensible size, and never beyond the work area. zoom is 1 for the normal size.
func Open(app fyne.App, window fyne.Window, l *look.Look, last fyne.Size, zoom float32) *Fitter {
	f := &Fitter{app: app, window: window, look: l, native: nativeOf(window), asked: cmp.Or(max(app.Settings().Scale(), 0), 1)}
	if asked, err := strconv.ParseFloat(os.Getenv(scaleVariable), 32); err == nil && asked > 0 {
		f.asked = float32(asked)
	}
	if last.Width < leastWidth-rounding || last.Height < leastHeight-rounding {
		last = fyne.NewSize(openWidth, openHeight)
	}
	if f.native == nil {
		look.WindowForm = look.FormOf(last)
		window.Resize(last)
		return f
	}
	d := f.native.display()
	pixels := d.fit(last, d.scale*f.asked)
	if platform.InBrowser {
		pixels = f.native.size()
	}
	f.choose(d, pixels, zoom)
	window.Resize(f.units(pixels))
	return f
}

// fit returns the pixels of a size, as far as the display has them.
func (d display) fit(size fyne.Size, scale float32) image.Point {
	return image.Pt(
		int(min(size.Width*scale, float32(d.workArea.Dx())-frameWidth*d.scale)+0.5),
		int(min(size.Height*scale, float32(d.workArea.Dy())-frameHeight*d.scale)+0.5),
	)
}

// scaleFor grows the interface with a window beyond its opening size, and zooms it as far as
// the window's form has room. A small window never shrinks it. Fyne takes only tenths.
func scaleFor(pixels image.Point, usual, zoom float32) float32 {
	w, h := float32(pixels.X), float32(pixels.Y)
	wanted := math.Round(float64(10 * zoom * max(usual, min(w/openWidth, h/openHeight))))
	room, least := min(w/look.WideAcross, h/look.WideDown), math.Ceil(float64(10*usual*min(zoom, 1))-0.01)
	switch look.FormOf(fyne.NewSize(w/usual, h/usual)) {
	case look.Wide:
		least = 5
	case look.Upright:
		room = w / look.UprightAcross // Not by the height, which a keyboard halves.
	case look.Sideways:
		room = min(w/look.SidewaysAcross, h/look.SidewaysDown)
	}
	return float32(max(min(wanted, math.Floor(float64(10*room))), least, 5)) / 10
}

// choose sets the scale that Fyne will read next, and reports whether the look has changed.
func (f *Fitter) choose(d display, pixels image.Point, zoom float32) bool {
	before, wasTight, form, usual := f.scale, f.look.Tight, look.WindowForm, d.scale*f.asked
	f.scale = scaleFor(pixels, usual, zoom)
	f.look.Tight, look.WindowForm = f.units(pixels).Height < roomyDown, look.FormOf(f.units(pixels))
	least := d.fit(fyne.NewSize(leastWidth, leastHeight), usual)
	f.least = f.units(image.Pt(min(least.X, pixels.X), min(least.Y, pixels.Y)))
	_ = os.Setenv(scaleVariable, fmt.Sprint(f.scale/d.scale)) // The name is valid.
	return f.scale != before || f.look.Tight != wasTight || look.WindowForm != form
}

func (f *Fitter) units(pixels image.Point) fyne.Size {
	return fyne.NewSize(float32(int(float32(pixels.X)/f.scale)), float32(int(float32(pixels.Y)/f.scale)))
}

// Least returns the smallest that the window may be made, in units. Fyne asks for it before each frame.
func (f *Fitter) Least() fyne.Size {
	f.measureNewMenu()
	return f.least
}

// measurer is Fyne's canvas. Its trees are the content, the menu bar and the dialogs.
type measurer interface {
	ObjectTrees() []fyne.CanvasObject
	EnsureMinSize() bool
}

// measureNewMenu measures new content or a rebuilt menu bar before Fyne does. Fyne would take it for a change
// of the least size, and ask for the window size that it last knew, which undoes a resize under way.
func (f *Fitter) measureNewMenu() {
	canvas, ok := f.window.Canvas().(measurer)
	if !ok || platform.InBrowser {
		return
	}
	trees := canvas.ObjectTrees()
	if trees = trees[:len(trees)-len(f.window.Canvas().Overlays().List())]; !slices.Equal(trees, f.measured) {
		f.measured = trees // First, as measuring calls Least.
		canvas.EnsureMinSize()
	}
}

// Measure has Fyne meet all that is new in the window. Left to the next frame, that would ask for one more.
func (f *Fitter) Measure() {
	if canvas, ok := f.window.Canvas().(measurer); ok {
		canvas.EnsureMinSize()
	}
}

// Scale returns the pixels that a unit takes.
func (f *Fitter) Scale() float32 { return f.scale }

// Start takes over a window that has just been shown. As soon as the app runs, it draws
// the window and moves it into the work area if it sticks out.
func (f *Fitter) Start(l *loop.Loop) {
	if f.native == nil {
		return
	}
	f.native.keepContext(f.app.Settings())
	l.After(0, func() {
		f.native.draw()
		if area, frame := f.native.display().workArea, f.native.frame(); !frame.In(area) {
			f.native.moveBy(area.Min.Add(area.Size().Sub(frame.Size()).Div(2)).Sub(frame.Min))
		}
	})
}

// Fit follows the window's size and the zoom. It must not be called before the app runs.
func (f *Fitter) Fit(zoom float32) {
	if f.native == nil {
		look.WindowForm = look.FormOf(f.window.Canvas().Size())
		return
	}
	pixels := f.native.size()
	if pixels.Sub(f.kept).In(image.Rect(-rounding, -rounding, rounding+1, rounding+1)) { // Fyne's last resize may not be undone yet.
		pixels = f.kept
	}
	canvas, resizable := f.window.Canvas().(interface{ Resize(fyne.Size) })
	if pixels.X == 0 || !resizable || !f.choose(f.native.display(), pixels, zoom) { // A minimised window has no size.
		return
	}
	// Fyne reads its scale again on a change of theme, and then makes the window as large as the canvas.
	canvas.Resize(f.units(pixels))
	f.app.Settings().SetTheme(f.look)
	canvas.Resize(f.units(pixels)) // The menu bar's height may have changed.
	if !f.window.FullScreen() {
		f.kept = pixels
		f.native.resize(pixels)
	}
}

// ToggleFullScreen fills the screen, or gives the window back its size, which Fyne forgets at a change of scale.
func (f *Fitter) ToggleFullScreen() {
	full := !f.window.FullScreen()
	if f.native != nil && full {
		f.windowed = f.native.size()
	}
	f.window.SetFullScreen(full)
	if f.native != nil && !full {
		f.window.Resize(fyne.NewSize((float32(f.windowed.X)-0.5)/f.scale, (float32(f.windowed.Y)-0.5)/f.scale)) // Fyne rounds up.
	}
}

// NormalSize returns the size to open at next time, or false while the window is maximised or fills the screen.
func (f *Fitter) NormalSize() (fyne.Size, bool) {
	if f.native == nil {
		return f.window.Canvas().Size(), true
	}
	pixels, d := f.native.size(), f.native.display()
	fills := pixels.X >= d.workArea.Dx() && pixels.Y >= d.workArea.Dy() // Also by the system's own button, which Fyne does not see.
	size := fyne.NewSize(float32(pixels.X)/d.scale/f.asked, float32(pixels.Y)/d.scale/f.asked)
	return size, pixels.X > 0 && !fills && !f.native.maximised() && !f.window.FullScreen()
}

// native is what Fyne does not tell of its window. Lengths are in pixels.
type native interface {
	display() display // that the window is on, or the main one before it is shown
	size() image.Point
	frame() image.Rectangle
	maximised() bool
	resize(image.Point)
	moveBy(image.Point)
	draw() // at once, where Fyne would wait a frame
	// keepContext has OpenGL at hand when the theme or the scale changes. Fyne lets go of it after each
	// frame, and frees its text textures without it: they would leak, and in a browser it would panic.
	keepContext(fyne.Settings)
}
