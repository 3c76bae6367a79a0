//go:build linux

package e2e

import (
	"encoding/json"
	"fmt"
	"image"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"
)

// state is what the window shows, as ui/probe.go tells it.
type state struct {
	Title, Position, Dialog, Focus string
	Busy, Table                    bool
	Scale                          float64
	Board                          image.Rectangle
	Pegs                           [][]image.Point
	PointedPeg                     string
	Passages                       []string
	Controls                       []control
}

type control struct {
	Name    string
	Box     image.Rectangle
	Pointed bool
}

// at returns the point at shares of the control's width and height.
func (c control) at(across, down float64) image.Point {
	return c.Box.Min.Add(image.Pt(int(across*float64(c.Box.Dx())), int(down*float64(c.Box.Dy()))))
}

// ask reads one of the probe's pipes.
func (p *app) ask(name string) string {
	p.t.Helper()
	var answer []byte
	var pipe *os.File
	p.until("the probe", func() bool {
		pipe, _ = os.OpenFile(filepath.Join(p.probe, name), os.O_RDONLY|syscall.O_NONBLOCK, 0)
		return pipe != nil
	})
	defer func() { _ = pipe.Close() }()
	_ = pipe.SetReadDeadline(time.Now().Add(patience))
	p.until("the probe's "+name, func() bool { // The pipe reads as empty until the game has opened it.
		answer, _ = io.ReadAll(pipe)
		return len(answer) > 0
	})
	return string(answer)
}

// state returns what the window shows once it has taken and drawn all the input so far.
func (p *app) state() (s state) {
	p.t.Helper()
	if err := json.Unmarshal([]byte(p.ask("state")), &s); err != nil {
		p.t.Fatal(err)
	}
	p.last = s
	return s
}

// await returns the first state that meets a condition.
func (p *app) await(what string, met func(state) bool) state {
	p.t.Helper()
	p.until(what, func() bool { return met(p.state()) })
	return p.last
}

func (p *app) focuses(name string) {
	p.t.Helper()
	p.await("the focus on "+name, func(s state) bool { return strings.Contains(s.Focus, name) })
}

// opensChooser waits for the chooser inside the window, which opens once the system has said that it has none.
func (p *app) opensChooser() {
	p.t.Helper()
	p.focuses("File name or path")
}

func (p *app) closesDialogs() {
	p.t.Helper()
	p.await("no dialog", func(s state) bool { return s.Dialog == "" })
}

func (p *app) shows(position string) {
	p.t.Helper()
	if got := p.state().Position; got != position {
		p.t.Errorf("the board shows %s, want %s", got, position)
	}
}

// find waits for a control with a text in its spoken name, and returns the first.
func (p *app) find(name string) control {
	p.t.Helper()
	found := -1
	s := p.await(fmt.Sprintf("a control named %q", name), func(s state) bool {
		found = slices.IndexFunc(s.Controls, func(c control) bool { return strings.Contains(c.Name, name) })
		return found >= 0
	})
	return s.Controls[found]
}

// arrive moves the pointer to a point even if it is there already, since Fyne looks under it only when it moves.
func (p *app) arrive(at image.Point) { p.do(p.at(above(at, 1)) + p.at(at)) }

// click presses a button, once the button says that the pointer is on it.
func (p *app) click(name string) {
	p.t.Helper()
	p.until("the pointer on "+name, func() bool {
		p.arrive(p.find(name).at(0.5, 0.5))
		return p.find(name).Pointed
	})
	p.do("click 1")
}

// clickField gives a text field the keys.
func (p *app) clickField(name string) {
	p.t.Helper()
	p.do(p.at(p.find(name).at(0.5, 0.5)) + "click 1")
	p.focuses(name)
}

// disk returns the middle of a peg's disk, counted from 0 at the bottom.
func (p *app) disk(peg byte, level int) image.Point { return p.state().Pegs[peg-'A'][level] }

// peg returns the lowest place on a peg.
func (p *app) peg(peg byte) image.Point { return p.disk(peg, 0) }

// pointAt moves the pointer, and checks that the board finds it on a peg.
func (p *app) pointAt(peg byte, at image.Point) {
	p.t.Helper()
	p.arrive(at)
	p.await(fmt.Sprintf("the pointer on peg %c", peg), func(s state) bool { return s.PointedPeg == string(peg) })
}

func (p *app) clickPegs(pegs ...byte) {
	p.t.Helper()
	for _, peg := range pegs {
		p.pointAt(peg, p.peg(peg))
		p.do("click 1")
	}
}

// glide moves the pointer through points, and lets the game see it at each.
func (p *app) glide(points ...image.Point) {
	p.t.Helper()
	for _, at := range points {
		p.do(p.at(at))
		p.state()
	}
}

// drag presses at the first point and lets go at the last.
func (p *app) drag(points ...image.Point) {
	p.t.Helper()
	p.do(p.at(points[0]) + "mousedown 1")
	p.glide(points[1:]...)
	p.do("mouseup 1")
}

// dragDisk drags from one peg to another.
func (p *app) dragDisk(from, to byte) {
	p.t.Helper()
	start := p.peg(from)
	p.pointAt(from, start)
	p.drag(start, above(start, 20), p.peg(to))
}

func above(at image.Point, pixels int) image.Point { return at.Sub(image.Pt(0, pixels)) }

// reads waits for a passage that holds a text.
func (p *app) reads(text string) {
	p.t.Helper()
	p.await("the text "+text, func(s state) bool { return strings.Contains(strings.Join(s.Passages, "\n"), text) })
}
