package look

import (
	"fmt"
	"image"
	"image/draw"
	"math"
	"strings"
	"syscall/js"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Borrowed reports whether the browser must set a text, because the game has no font for all of it.
func Borrowed(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return !inTextFont(r) && !inScript(r) })
}

// letters returns assets/web/letters.js, and the name by which that knows the font.
func (f Font) letters() (letters js.Value, name string) {
	letters, file := js.Global().Get("letters"), theme.DefaultTheme().Font(fyne.TextStyle{Bold: f.Bold, Monospace: f.Mono})
	name = strings.TrimSuffix(file.Name()[strings.LastIndex(file.Name(), "/")+1:], ".ttf")
	if !letters.Call("has", name).Bool() {
		bytes := js.Global().Get("Uint8Array").New(len(file.Content()))
		js.CopyBytesToJS(bytes, file.Content())
		letters.Call("add", name, f.Bold, bytes)
	}
	return letters, name
}

func (f Font) borrowedWidth(text string) float32 {
	size, _ := f.style(text)
	letters, name := f.letters()
	return float32(letters.Call("measure", text, name, f.Bold, size).Float())
}

// borrowedText sets a line from the corner of a box, on the baseline that Fyne would give it.
func (s *DrawList) borrowedText(b Box, text string, f Font) {
	size, style := f.style("")
	_, baseline := fyne.CurrentApp().Driver().RenderedTextSize("0", size, style, f.source(""))
	density := Density()
	pixels := func(length float32) int { return max(int(math.Ceil(float64(length*density))), 1) }
	key := PictureKey{Name: fmt.Sprint(text, size, style), Colour: f.Colour, W: pixels(b.W), H: pixels(b.H)}
	s.Painted(Box{b.X, b.Y, float32(key.W) / density, float32(key.H) / density}, key, func(picture *image.RGBA) {
		letters, name := f.letters()
		c, painted := f.Colour, image.NewNRGBA(picture.Rect)
		colour := fmt.Sprintf("#%02x%02x%02x%02x", c.R, c.G, c.B, c.A)
		js.CopyBytesToGo(painted.Pix, letters.Call("paint", text, name, f.Bold, size*density, colour, key.W, key.H, pixels(baseline)))
		draw.Draw(picture, picture.Rect, painted, image.Point{}, draw.Src)
	})
}
