//go:build linux

package e2e

import (
	"fmt"
	"image"
	"math"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

// onScreen makes the rest of a test use a display of its own.
func onScreen(t testing.TB, size string, flags ...string) display {
	d, err := openDisplay(size, flags...)
	t.Cleanup(d.close)
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("DISPLAY", d.name)
	return d
}

// bounds returns where the inside of the window lies on the screen.
func (p *app) bounds() image.Rectangle {
	out, _ := exec.Command("xwininfo", "-id", p.window).Output()
	number := func(name string) (n int) {
		_, rest, _ := strings.Cut(string(out), name+":")
		_, _ = fmt.Sscan(rest, &n)
		return n
	}
	x, y := number("Absolute upper-left X"), number("Absolute upper-left Y")
	return image.Rect(x, y, x+number("Width"), y+number("Height"))
}

// becomes allows for the pixel that Fyne's rounding can add.
func (p *app) becomes(width, height int) {
	p.t.Helper()
	p.until(fmt.Sprintf("%d×%d", width, height), func() bool { return p.bounds().Size().In(image.Rect(width, height, width+2, height+2)) })
}

// scaleIs waits for a scale, and for the Restart button, which is 40 units high, to be drawn in it.
func (p *app) scaleIs(scale float64) {
	p.t.Helper()
	p.await(fmt.Sprint("the scale ", scale), func(s state) bool { return s.Scale == scale })
	p.until("the button to be drawn in that scale", func() bool {
		box, picture := p.find("Restart").Box, p.picture()
		x, height := box.Min.X+int(11*scale), 0.0
		for y := box.Min.Y - 3; y < box.Max.Y+3; y++ {
			switch picture.At(x, y) {
			case picture.At(x, box.Max.Y+4):
			case picture.At(x, box.Min.Y+box.Dy()/2):
				height++
			default: // A soft edge.
				height += 0.5
			}
		}
		return math.Abs(height-40*scale) <= 1.5
	})
}

// A first move rebuilds the menus, after which Fyne would ask for the size that it knew.
// The stopped manager holds the player's request until then, as a busy one does now and then.
func TestAResizeOutlastsAChangeOfMenus(t *testing.T) {
	manager := onScreen(t, "1600x1000").manager.Process
	p := start(t)
	t.Cleanup(func() { _ = manager.Signal(syscall.SIGCONT) })
	signal := func(s syscall.Signal) {
		if err := manager.Signal(s); err != nil {
			t.Fatal(err)
		}
	}
	signal(syscall.SIGSTOP)
	p.do("windowsize " + p.window + " 900 600 key 1 2")
	p.shows("4,3,2/1/_")
	p.state() // Fyne asks one frame later.
	signal(syscall.SIGCONT)
	p.holds(p.cmd.Dir, ".local/share/tower-of-hanoi/window.toml", "width = 900")
	p.becomes(900, 600)
}

func TestOpensInsideTheWorkArea(t *testing.T) {
	for _, c := range []struct {
		w, h  int
		scale string
	}{{1024, 600, "1"}, {1024, 768, "1"}, {1280, 720, "2"}, {1920, 1080, "1.5"}} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			const taskbar, titleBar = 48, 18
			onScreen(t, fmt.Sprint(c.w, "x", c.h))
			mustRun(t, "xprop", "-root", "-f", "_NET_WORKAREA", "32c", "-set", "_NET_WORKAREA", fmt.Sprintf("0, 0, %d, %d", c.w, c.h-taskbar))
			cmd := program(t, "hanoi")
			cmd.Env = append(cmd.Env, "FYNE_SCALE="+c.scale)
			p := attach(t, cmd)
			p.keys("1 2")
			p.sees("1 move")
			if at := p.bounds(); !at.In(image.Rect(0, titleBar, c.w, c.h-taskbar)) || at.Dy() < (c.h-taskbar)*9/10 {
				t.Errorf("the window is at %v", at)
			}
		})
	}
}

func TestMaximisedAndFullScreenSizesAreNotKept(t *testing.T) {
	data := t.TempDir()
	p := start(t, "--data", data)
	p.resize(data, 900, 600)
	p.keys("F11")
	p.becomes(1600, 1000)
	p.scaleIs(1.4)
	p.keys("F11")
	p.becomes(900, 600)
	p.scaleIs(1)
	p.keys("alt+F10")
	p.scaleIs(1.4)
	p.quit()
	start(t, "--data", data).becomes(900, 600)
}

func TestZoomIsRememberedAndKeepsTheWindowsSize(t *testing.T) {
	data := t.TempDir()
	p := start(t, "--data", data)
	p.keys("ctrl+minus ctrl+minus ctrl+minus")
	p.scaleIs(0.8)
	p.keys("ctrl+0 ctrl+plus ctrl+KP_Add ctrl+equal")
	p.scaleIs(1.5)
	p.becomes(1120, 716)
	p.holds(data, "players/*.toml", "zoom = 150")
	p.kill()
	p = start(t, "--data", data)
	p.scaleIs(1.5)
	p.resize(data, 800, 560)
	p.becomes(800, 560)
	p.scaleIs(1.3)
}

func TestAResizeWithNoMonitor(t *testing.T) {
	onScreen(t, "1600x1000")
	data := t.TempDir()
	p := start(t, "--data", data)
	mustRun(t, "xrandr", "--fb", "1600x1000", "--output", "screen", "--off")
	p.resize(data, 900, 600)
	p.keys("1 2")
	p.sees("1 move")
}

func TestANarrowWindowPlaysByItsOwnButtonsAndWidensAgain(t *testing.T) {
	data := t.TempDir()
	p := start(t, "--data", data, "--disks", "2")
	p.resize(data, 360, 640)
	p.find("Menu")
	p.clickPegs('A', 'B', 'A', 'C', 'B', 'C')
	p.sees("solved in 3 moves")
	p.click("Menu")
	p.click("Top 5")
	p.find("3 moves")
	p.keys("Escape")
	p.quit()

	p = start(t, "--data", data)
	p.becomes(360, 640)
	if box := p.find("Menu").Box; box.Dx() < 44 || box.Dy() < 44 {
		t.Errorf("the menu's button is at %v", box)
	}
	p.resize(data, 800, 560)
	p.find("Show minimum")
}

// A lane is drawn in pieces. Between its two borders it must add no edge to the landscape behind it.
func TestALaneHasNoSeamAtAnyScale(t *testing.T) {
	onScreen(t, "1920x1200")
	for _, scale := range []string{"1", "1.3", "1.5"} {
		cmd := program(t, "hanoi")
		cmd.Env = append(cmd.Env, "FYNE_SCALE="+scale)
		p := attach(t, cmd)
		p.do("mousemove 0 0 key 1 2")
		p.sees("1 move")
		s := p.state()
		before, x := p.picture(), (3*s.Pegs[1][0].X+2*s.Pegs[2][0].X)/5 // Clear of the disk, which may still be flying.
		p.keys("2")
		p.state()
		after, edges, last := p.picture(), 0, 0
		for y := s.Board.Min.Y + s.Board.Dy()/8; y < s.Board.Max.Y; y++ { // Below the captions.
			if before.At(x, y) == before.At(x, y-1) && after.At(x, y) != after.At(x, y-1) {
				if y > last+4 {
					edges++
				}
				last = y
			}
		}
		if edges != 2 {
			t.Errorf("scale %s: the lane has %d edges from its top to its foot, want 2", scale, edges)
		}
		p.kill()
	}
}
