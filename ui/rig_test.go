package ui

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"go.uber.org/goleak"

	"hanoi/game"
	"hanoi/internal/controller"
	"hanoi/internal/document"
	"hanoi/internal/loop/looptest"
	"hanoi/ui/internal/control"
)

// The tests read English, and must not sound through the developer's speakers.
func TestMain(m *testing.M) {
	if err := errors.Join(os.Setenv("LC_ALL", "C"), os.Setenv("PULSE_SERVER", "unix:"+os.DevNull)); err != nil {
		panic(err)
	}
	goleak.VerifyTestMain(m, goleak.IgnoreCurrent())
}

// rig is a window on Fyne's test driver, with time under the test's control.
type rig struct {
	*window
	time *looptest.Manual
}

func newRig(t testing.TB, spec game.Spec) *rig {
	t.Helper()
	r := openRig(t, spec, t.TempDir())
	t.Cleanup(r.close)
	return r
}

func openRig(t testing.TB, spec game.Spec, dataDir string) *rig {
	t.Helper()
	options := Options{Version: "1.2.3", DataDir: dataDir}
	if spec != (game.Spec{}) {
		puzzle, err := spec.Puzzle()
		if err != nil {
			t.Fatal(err)
		}
		options.Start.Document = document.OfPuzzle(puzzle)
	}
	r := &rig{time: looptest.New()}
	app := test.NewApp()
	r.window = newWindow(app, app.NewWindow(""), options, r.time.Loop)
	r.frames.animate = func(func()) func() { return func() {} }
	r.start()
	return r
}

func (r *rig) close() {
	r.shutDown()
	r.native.Close()
}

// wait lets time pass, in frames of a tenth of a second.
func (r *rig) wait(d time.Duration) {
	for ; d > 0; d -= 100 * time.Millisecond {
		for len(r.time.Posted) > 0 {
			(<-r.time.Posted)()
		}
		r.time.Pass(min(d, 100*time.Millisecond))
		if r.frames.stop != nil {
			r.frames.step()
		}
	}
}

func (r *rig) settle()                          { r.time.Settle() }
func (r *rig) attempt() *game.Attempt           { return r.view.Attempt }
func (r *rig) run(command controller.CommandID) { r.commands.RunNamed(command) }

func (r *rig) openTab(tab controller.TabID) {
	r.controller.Do(controller.Command{ID: controller.ShowTab, Tab: tab})
}

func (r *rig) follow(fragment string) {
	r.kit.CloseDialogs()
	r.controller.Do(controller.Command{ID: controller.Open, Document: document.Link(fragment)})
}

// press types keys by Fyne's names; "+", "-", "undo" and "redo" stand for themselves.
func (r *rig) press(names string) {
	for name := range strings.FieldsSeq(names) {
		r.keyboard.keyDown(nil)
		r.repeat(name)
	}
}

func (r *rig) repeat(name string) {
	switch name {
	case "undo", "redo":
		r.keyboard.typedShortcut(r.commands.Named(controller.CommandID(name)))
	case "+", "-":
		r.keyboard.typedKey(&fyne.KeyEvent{})
		r.keyboard.typedRune(rune(name[0]))
	default:
		r.keyboard.typedKey(&fyne.KeyEvent{Name: fyne.KeyName(name)})
	}
}

// visit calls f for every object that shows, with its position within root.
func visit(root fyne.CanvasObject, at fyne.Position, f func(fyne.CanvasObject, fyne.Position)) {
	if !root.Visible() {
		return
	}
	f(root, at)
	var children []fyne.CanvasObject
	switch o := root.(type) {
	case *fyne.Container:
		children = o.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(o).Objects()
	}
	for _, child := range children {
		visit(child, at.Add(child.Position()), f)
	}
}

// text returns all that is written in the window and its dialogs. Pieces on one
// line run together, as the digits of a counter must.
func (r *rig) text() string {
	var all strings.Builder
	lastY := float32(-1)
	for _, root := range append([]fyne.CanvasObject{r.content}, r.kit.Canvas.Overlays().List()...) {
		visit(root, fyne.Position{}, func(o fyne.CanvasObject, at fyne.Position) {
			if t, ok := o.(*canvas.Text); ok {
				if at.Y != lastY {
					all.WriteString(" ")
				}
				all.WriteString(t.Text)
				lastY = at.Y
			}
		})
	}
	return all.String()
}

func (r *rig) expect(t testing.TB, title string, texts ...string) {
	t.Helper()
	if got := r.native.Title(); title != "" && got != "Tower of Hanoi: "+title {
		t.Fatalf("title %q, want %q", got, title)
	}
	for _, want := range texts {
		if !strings.Contains(r.text(), want) {
			t.Fatalf("%q is not on show in: %s", want, r.text())
		}
	}
}

// buttons lists the buttons of the dialog on top, or else of the window.
func (r *rig) buttons() []*control.Button {
	var root fyne.CanvasObject = r.content
	if r.kit.Dialog() != nil {
		root = r.kit.Canvas.Overlays().Top()
	}
	var found []*control.Button
	visit(root, fyne.Position{}, func(o fyne.CanvasObject, _ fyne.Position) {
		if b, ok := o.(*control.Button); ok {
			found = append(found, b)
		}
	})
	return found
}

// tap presses the last button with a label.
func (r *rig) tap(t testing.TB, label string) {
	t.Helper()
	for _, b := range slices.Backward(r.buttons()) {
		if b.Face().Label == label {
			b.Tapped(nil)
			return
		}
	}
	t.Fatalf("no button %q in: %s", label, r.text())
}

// typeText replaces the focused field's text and presses Enter.
func (r *rig) typeText(text string) {
	field := r.kit.Canvas.Focused().(*control.Field)
	field.SetText(text)
	field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
}
