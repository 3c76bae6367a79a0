package screen

import (
	"image"
	"syscall/js"

	"fyne.io/fyne/v2"
	"github.com/fyne-io/glfw-js"
)

// tab is a browser's page. It is its own display, which it always fills.
type tab struct{ fyneWindow fyne.Window }

func nativeOf(window fyne.Window) native { return tab{window} }

// pixelRatio includes the browser's zoom.
func pixelRatio() float64 { return js.Global().Get("devicePixelRatio").Float() }

func (t tab) display() display { return display{t.frame(), float32(pixelRatio())} }

func (tab) size() image.Point {
	pixels := func(length string) int { return int(js.Global().Get(length).Float()*pixelRatio() + 0.5) }
	return image.Pt(pixels("innerWidth"), pixels("innerHeight"))
}

func (t tab) frame() image.Rectangle { return image.Rectangle{Max: t.size()} }
func (tab) maximised() bool          { return true }
func (tab) resize(image.Point)       {}
func (tab) moveBy(image.Point)       {}
func (tab) draw()                    {}

func (t tab) keepContext(fyne.Settings) {
	if window, ok := t.fyneWindow.(interface{ RunWithContext(func()) }); ok {
		window.RunWithContext(func() { _ = glfw.Init(unwatched{}) }) // In a browser it only takes the watcher.
	}
}

// unwatched is a glfw.ContextWatcher that leaves the context as it is.
type unwatched struct{}

func (unwatched) OnMakeCurrent(any) {}
func (unwatched) OnDetach()         {}
