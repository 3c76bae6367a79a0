//go:build probe

package ui

import (
	"encoding/json"
	"image"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"runtime/pprof"
	"syscall"

	"fyne.io/fyne/v2"

	"hanoi/ui/internal/control"
)

// probed is what the window shows. Places are in its pixels.
type probed struct {
	Title, Position string
	Dialog, Focus   string // the title of the one on top, and the name of the focused control
	Busy            bool   // background work is under way
	Table           bool   // the board is in 3D
	Scale           float32
	Board           image.Rectangle
	Pegs            [][]image.Point // each disk from the lowest, then the free place above
	PointedPeg      string
	Passages        []string        // of text in the dialog, or else the window
	Controls        []probedControl // the dialog's, if one is open
}

type probedControl struct {
	Name    string
	Box     image.Rectangle
	Pointed bool // known only of a button
}

// startProbe lets tests look inside the window, through named pipes in the folder $HANOI_PROBE. By hand:
//
//	HANOI_PROBE=/tmp go run -tags probe . &
//	cat /tmp/state /tmp/goroutines /tmp/heap
func startProbe(w *window) {
	folder := os.Getenv("HANOI_PROBE")
	if folder == "" {
		return
	}
	go answer(filepath.Join(folder, "state"), func(pipe *os.File) error {
		state := make(chan probed)
		afterFrame(w, func() { state <- probe(w) })
		return json.NewEncoder(pipe).Encode(<-state)
	})
	go answer(filepath.Join(folder, "goroutines"), func(pipe *os.File) error { return pprof.Lookup("goroutine").WriteTo(pipe, 2) })
	go answer(filepath.Join(folder, "heap"), func(pipe *os.File) error {
		runtime.GC()
		defer debug.FreeOSMemory() // Writing the profile makes tens of MiB of garbage, which is not the game's.
		return pprof.Lookup("heap").WriteTo(pipe, 1)
	})
}

// answer writes to each reader of a path, on a pipe of its own, until the program or the folder goes.
func answer(path string, write func(*os.File) error) {
	renew := func() bool { return syscall.Mkfifo(path+".new", 0o600) == nil && os.Rename(path+".new", path) == nil }
	for ready := renew(); ready; {
		pipe, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return
		}
		ready = renew()
		_ = write(pipe) // The reader may have given up.
		_ = pipe.Close()
	}
}

// afterFrame runs f once the input so far has been taken and drawn: Fyne ticks animations between the two.
func afterFrame(w *window, f func()) {
	w.loop.Post(func() { fyne.NewAnimation(0, func(float32) { w.loop.Post(f) }).Start() })
}

func probe(w *window) probed {
	canvas := w.native.Canvas()
	pixel := func(at fyne.Position) image.Point { return image.Pt(canvas.PixelCoordinateForPosition(at)) }
	origin := fyne.CurrentApp().Driver().AbsolutePositionForObject
	box := func(o fyne.CanvasObject) image.Rectangle {
		return image.Rectangle{Min: pixel(origin(o)), Max: pixel(origin(o).Add(o.Size()))}
	}
	scene := w.board.Scene()
	p := probed{Title: w.native.Title(), Position: scene.Position.String(), Table: scene.Table, Busy: w.loop.Busy(), Scale: canvas.Scale(), Board: box(w.board)}
	p.Pegs, p.PointedPeg = w.board.Probe(func(at fyne.Position) image.Point { return pixel(at).Add(p.Board.Min) })
	root := canvas.Content()
	if d := w.kit.Dialog(); d != nil {
		p.Dialog, root = d.Title(), d.Root()
	}
	if focused, ok := canvas.Focused().(control.Spoken); ok {
		p.Focus = focused.Spoken()
	}
	p.Passages, _ = control.Read(root, nil)
	control.Probe(root, func(o fyne.CanvasObject, name string, pointed bool) {
		p.Controls = append(p.Controls, probedControl{name, box(o), pointed})
	})
	return p
}
