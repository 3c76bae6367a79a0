//go:build cgo && !ci

package screen

import (
	"image"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"

	"hanoi/internal/platform"
)

// glfwWindow asks the library beneath Fyne.
type glfwWindow struct {
	fyneWindow drawnWindow
	handle     *glfw.Window
	last       display // stands in while there is no monitor, as with a lid closed
}

type drawnWindow interface {
	fyne.Window
	RunWithContext(func())
}

func nativeOf(window fyne.Window) native {
	if w, ok := window.(drawnWindow); ok && len(glfw.GetMonitors()) > 0 {
		return &glfwWindow{fyneWindow: w}
	}
	return nil
}

// glfw returns the window, which must have been shown: it is the one whose context Fyne draws in.
func (w *glfwWindow) glfw() *glfw.Window {
	if w.handle == nil {
		w.fyneWindow.RunWithContext(func() { w.handle = glfw.GetCurrentContext() })
	}
	return w.handle
}

func (w *glfwWindow) display() display {
	for i, monitor := range glfw.GetMonitors() { // The first is the main one.
		x, y, width, height := monitor.GetWorkarea()
		area := image.Rect(x, y, x+width, y+height)
		if i == 0 || w.handle != nil && w.frame().Min.Add(w.size().Div(2)).In(area) {
			contentScale, _ := monitor.GetContentScale()
			millimetres, _ := monitor.GetPhysicalSize()
			w.last = display{area, platform.DisplayScale(contentScale, monitor.GetVideoMode().Width, millimetres)}
		}
	}
	return w.last
}

func (w *glfwWindow) size() image.Point { return image.Pt(w.glfw().GetSize()) }

func (w *glfwWindow) frame() image.Rectangle {
	x, y := w.glfw().GetPos()
	left, top, right, bottom := w.glfw().GetFrameSize()
	return image.Rect(x-left, y-top, x+w.size().X+right, y+w.size().Y+bottom)
}

func (w *glfwWindow) maximised() bool         { return w.glfw().GetAttrib(glfw.Maximized) == glfw.True }
func (w *glfwWindow) resize(size image.Point) { w.glfw().SetSize(size.X, size.Y) }

func (w *glfwWindow) moveBy(by image.Point) {
	x, y := w.glfw().GetPos()
	w.glfw().SetPos(x+by.X, y+by.Y)
}

func (w *glfwWindow) draw() {
	glfw.PollEvents() // Those of a new window would ask for another frame.
	if canvas, ok := w.fyneWindow.Canvas().(interface{ CheckDirtyAndClear() bool }); ok && canvas.CheckDirtyAndClear() {
		w.fyneWindow.Show()
	}
}

// keepContext must be called before the app runs, so that its listener comes before Fyne's.
func (w *glfwWindow) keepContext(settings fyne.Settings) {
	handle := w.glfw()
	settings.AddListener(func(fyne.Settings) { handle.MakeContextCurrent() })
	moved, resized := handle.SetPosCallback(nil), handle.SetSizeCallback(nil)
	handle.SetPosCallback(func(_ *glfw.Window, x, y int) { // Another display may have another scale.
		handle.MakeContextCurrent()
		moved(handle, x, y)
	})
	handle.SetSizeCallback(func(_ *glfw.Window, width, height int) { // Windows and macOS call it in the midst of a change of scale.
		resized(handle, width, height)
		handle.MakeContextCurrent()
	})
}
