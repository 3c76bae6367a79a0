//go:build linux

package e2e

import (
	"bytes"
	"image"
	"strings"
	"testing"
)

func threeDiskSolution() []string { return strings.Fields("AC AB CB AC BA BC AC") }

func TestGameByWobblingClicks(t *testing.T) {
	p := start(t, "--disks", "3")
	p.sees("Tower of Hanoi: 3 disks, 0 moves")
	for i, move := range threeDiskSolution() {
		for _, peg := range []byte(move) {
			p.pointAt(peg, p.peg(peg).Add(image.Pt(30*i-100, 55*i-360))) // Anywhere in its column will do.
			p.do("mousedown 1 mousemove_relative 3 4 mouseup 1")
		}
	}
	p.sees("3 disks, solved in 7 moves")
}

func TestGameByDrags(t *testing.T) {
	p := start(t, "--disks", "3")
	drag := func(from byte, to image.Point) {
		start := above(p.peg(from), 260)
		p.pointAt(from, start)
		p.drag(start, start.Add(image.Pt(20, 20)), to)
	}
	drag('A', image.Pt(p.peg('B').X, p.find("Restart").at(0, 0.5).Y)) // Over the buttons: the disk goes back.
	drag('A', image.Pt(p.bounds().Dx()+180, p.peg('C').Y))            // Outside the window.
	p.shows("3,2,1/_/_")
	for _, move := range threeDiskSolution() {
		drag(move[0], p.peg(move[1]).Add(image.Pt(90, 0)))
	}
	p.sees("3 disks, solved in 7 moves")
}

func TestTwoQuickClicksPutTheDiskBack(t *testing.T) {
	p := start(t)
	p.pointAt('A', p.peg('A'))
	p.do("click --repeat 21 --delay 5 1" + p.at(p.peg('B')) + "click 1")
	p.sees("4 disks, 1 move")
}

func TestGameByKeys(t *testing.T) {
	p := start(t, "--disks", "3")
	p.keys("1 3 a b KP_3 KP_2 1 Escape 1 3")
	p.sees("3 disks, 4 moves")
	p.keys("Right space Left Return Right space Right space Right space Left space")
	p.sees("3 disks, solved in 7 moves")
	p.keys("ctrl+z ctrl+z ctrl+y")
	p.sees("3 disks, 6 moves")
	p.keys("plus plus minus 1 2")
	p.sees("4 disks, 1 move")
}

func TestHeldUndoStopsAtTheStartOfTheGame(t *testing.T) {
	p := start(t)
	p.keys("plus 1 2 1 3 2 3")
	p.sees("5 disks, 3 moves")
	p.do("keydown ctrl keydown z")
	p.sees("5 disks, 0 moves")
	p.do("sleep 0.4 keyup z keyup ctrl key 1 key 2")
	p.sees("5 disks, 1 move")
}

func TestHeldRedoStopsAtTheEndOfTheGame(t *testing.T) {
	p := start(t)
	p.keys("1 2 1 3 plus 1 2 ctrl+z ctrl+z ctrl+z ctrl+z ctrl+shift+z")
	p.sees("4 disks, 1 move")
	p.do("keydown ctrl keydown y")
	p.sees("4 disks, 2 moves")
	p.do("sleep 1 keyup y keyup ctrl key 2 key 3")
	p.sees("4 disks, 3 moves")
}

func TestEveryCommandDuringPlayback(t *testing.T) {
	p := start(t, "--disks", "64")
	p.keys("1 2 s End")
	p.sees("move 18,446,744,073,709,551,614 of 18,446,744,073,709,551,614")
	p.keys("Home Right Right Right Left")
	p.sees("move 2 of 18,446,744,073,709,551,614")
	p.keys("space Up Up Up Up Up Up Up Up Down h m 1 2 ctrl+z ctrl+y Escape")
	p.sees("64 disks, 1 move")
	p.keys("s r")
	p.sees("64 disks, 0 moves")
	p.keys("s minus s minus s plus")
	p.sees("63 disks, 0 moves")
	p.keys("s Home Right Right t")
	p.sees("63 disks, 2 moves")
}

func TestSolutionRestsOnItsLastMove(t *testing.T) {
	p := start(t, "--disks", "10")
	p.keys("s Up Up Up Up Up Up Up Up")
	p.sees("10 disks, move 1,023 of 1,023")
	p.keys("t")
	p.sees("10 disks, solved in 1,023 moves")
}

func TestBoardGetsTheKeysBackFromControls(t *testing.T) {
	p := start(t)
	p.click("One more disk")
	p.keys("1 2 s Home")
	p.sees("5 disks, move 0 of 31")
	scrubber := p.find("slider")
	p.drag(scrubber.at(0.5, 0.5), scrubber.at(1.2, 0.5))
	p.sees("move 31 of 31")
	p.keys("Left")
	p.sees("move 30 of 31")
	p.keys("Escape Tab Tab 1 3 Right space Right space")
	p.sees("5 disks, 3 moves")
}

func TestFailuresToStart(t *testing.T) {
	for _, c := range []struct {
		env, arg string
		status   int
		says     string
	}{
		{"A=", "--disks=65", 2, "1 to 64"},
		{"A=", "--nonsense", 2, "unknown flag"},
		{"DISPLAY=", "--disks=3", 1, "no display"},
		{"MESA_GL_VERSION_OVERRIDE=1.4", "--disks=3", 1, "OpenGL 2.1"},
	} {
		cmd := program(t, "hanoi", c.arg)
		cmd.Env = append(cmd.Env, c.env)
		out, _ := cmd.CombinedOutput()
		if cmd.ProcessState.ExitCode() != c.status || !bytes.Contains(out, []byte(c.says)) || bytes.Count(out, []byte("\n")) != 1 {
			t.Errorf("%s %s: status %d, said %q", c.env, c.arg, cmd.ProcessState.ExitCode(), out)
		}
	}
}

func TestAltOpensNoMenuBehindADialog(t *testing.T) {
	p := start(t)
	p.keys("o alt Escape 1 2")
	p.sees("4 disks, 1 move")
}
