package page

import (
	"cmp"
	"math"
	"slices"
	"syscall/js"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hanoi/internal/loop"
	"hanoi/internal/platform"
	"hanoi/ui/internal/board"
)

const (
	// tapWobble is how many of the page's pixels a finger may move and still tap.
	tapWobble = 10
	// unitsToANotch brings a scroll to the measure of lists and the table, which count in notches of a wheel.
	unitsToANotch = 3
	// lineHeight is for a wheel that counts in lines.
	lineHeight = 32
)

// point is a place on the page, in its own pixels.
type point struct{ x, y float64 }

func pointOf(e js.Value) point { return point{e.Get("clientX").Float(), e.Get("clientY").Float()} }

// mouse hands Fyne a mouse's events. While frames are slow Fyne takes only about one event
// for each, so of the moves that come meanwhile only the last is kept.
type mouse struct {
	loop    *loop.Loop
	busy    bool   // a move is still in Fyne's queue
	waiting *point // where the mouse has gone since
}

func (m *mouse) send(event string, at point) {
	e := js.Global().Get("MouseEvent").New(event, map[string]any{"clientX": at.x, "clientY": at.y})
	js.Global().Get("document").Call("dispatchEvent", e)
}

func (m *mouse) move(to point) {
	if m.waiting = &to; m.busy {
		return
	}
	m.busy = true
	m.catchUp()
	m.loop.Post(func() {
		if m.busy = false; m.waiting != nil {
			m.move(*m.waiting)
		}
	})
}

func (m *mouse) catchUp() {
	if at := m.waiting; at != nil {
		m.waiting = nil
		m.send("mousemove", *at)
	}
}

func (m *mouse) button(event string, at point) {
	m.move(at)
	m.catchUp()
	m.send(event, at)
}

// finger plays the mouse for Fyne, which in a browser knows no touch. A swipe over what scrolls scrolls it.
// It runs in the page's listeners, so that touches and keys stay in order, and only reads the window.
type finger struct {
	canvas      fyne.Canvas
	mouse       *mouse
	over        fyne.CanvasObject // the dialog or menu that was open when it came down
	first, last point
	down        bool
	dragging    bool
	scrolling   fyne.Scrollable
}

func listenToPointer(canvas fyne.Canvas, l *loop.Loop) {
	f := &finger{canvas: canvas, mouse: &mouse{loop: l}}
	for name, handle := range map[string]func(point){"pointerdown": f.touch, "pointermove": f.move, "pointerup": f.lift, "pointercancel": f.cancel} {
		platform.Listen(js.Global(), name, func(e js.Value) {
			if e.Get("pointerType").String() == "mouse" || !e.Get("isPrimary").Bool() {
				return
			}
			e.Call("preventDefault") // The browser would send a mouse's events too.
			if f.down || name == "pointerdown" {
				handle(pointOf(e))
			}
		})
	}
	platform.Listen(js.Global(), "mousemove", func(e js.Value) {
		if e.Get("isTrusted").Bool() {
			e.Call("stopPropagation")
			f.mouse.move(pointOf(e))
		}
	})
	for _, name := range []string{"mousedown", "mouseup"} {
		platform.Listen(js.Global(), name, func(js.Value) { f.mouse.catchUp() })
	}
	platform.Listen(js.Global(), "wheel", func(e js.Value) {
		e.Call("stopPropagation") // Fyne scrolls ten times as far from 5 pixels on, which no touchpad suits.
		if e.Get("ctrlKey").Bool() {
			return
		}
		e.Call("preventDefault")
		at, by := pointOf(e), -e.Get("deltaY").Float()
		if e.Get("deltaMode").Int() != 0 {
			by *= lineHeight
		}
		f.scroll(f.scrollableAt(at), by)
	})
}

func (f *finger) touch(at point) {
	*f = finger{canvas: f.canvas, mouse: f.mouse, over: f.canvas.Overlays().Top(), first: at, last: at, down: true}
}

func (f *finger) move(at point) {
	across, down := math.Abs(at.x-f.first.x), math.Abs(at.y-f.first.y)
	if !f.dragging && f.scrolling == nil {
		if max(across, down) < tapWobble {
			return
		}
		under := f.scrollableAt(f.first)
		if _, isBoard := under.(*board.Board); under != nil && !isBoard && down > across {
			f.scrolling = under
		} else {
			f.press()
		}
	}
	if f.dragging {
		f.mouse.move(at)
	} else {
		f.scroll(f.scrolling, at.y-f.last.y)
	}
	f.last = at
}

func (f *finger) lift(at point) {
	if f.move(at); !f.dragging && f.scrolling == nil {
		f.press()
	}
	f.cancel(at)
}

// press comes only once the finger has moved or lifted, so it must spare what has appeared beneath it since.
func (f *finger) press() {
	if f.dragging = f.over == f.canvas.Overlays().Top(); f.dragging {
		f.mouse.button("mousedown", f.first)
	}
}

func (f *finger) cancel(point) {
	if f.dragging {
		f.mouse.catchUp()
		f.mouse.send("mouseup", f.last)
	}
	f.down = false
	f.mouse.move(point{-1, -1}) // Nothing stays lit under a finger that has gone.
}

func (f *finger) units(pixels float64) float32 {
	return float32(pixels*js.Global().Get("devicePixelRatio").Float()) / f.canvas.Scale()
}

func (f *finger) scroll(target fyne.Scrollable, pixels float64) {
	by := f.units(pixels)
	if _, isPage := target.(*container.Scroll); !isPage {
		by /= unitsToANotch
	}
	if target != nil {
		f.mouse.loop.Post(func() { target.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: by}}) })
	}
}

func (f *finger) scrollableAt(at point) fyne.Scrollable {
	return scrollableIn(cmp.Or(f.canvas.Overlays().Top(), f.canvas.Content()), fyne.NewPos(f.units(at.x), f.units(at.y)))
}

// scrollableIn returns the innermost object that can scroll at a place in o's parent, or nil.
func scrollableIn(o fyne.CanvasObject, at fyne.Position) fyne.Scrollable {
	at = at.Subtract(o.Position())
	if !o.Visible() || at.X < 0 || at.Y < 0 || at.X >= o.Size().Width || at.Y >= o.Size().Height {
		return nil
	}
	switch o := o.(type) {
	case *fyne.Container:
		for _, child := range slices.Backward(o.Objects) {
			if found := scrollableIn(child, at); found != nil {
				return found
			}
		}
	case *container.Scroll:
		if inner := scrollableIn(o.Content, at); inner != nil || o.Content.Size().Height <= o.Size().Height+1 {
			return inner
		}
		return o
	case fyne.Scrollable:
		return o
	}
	return nil
}
