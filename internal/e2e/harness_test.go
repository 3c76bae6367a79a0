//go:build linux

package e2e

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// patience bounds every wait. It is no measure of speed.
const patience = 30 * time.Second

// programs is the folder of the programs under test, set once by TestMain.
var programs string

func TestMain(m *testing.M) {
	status, err := runWithDisplay(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, "e2e (scripts/test --full installs what these tests need):", err)
		status = 1
	}
	os.Exit(status)
}

func runWithDisplay(m *testing.M) (status int, err error) {
	if programs, err = os.MkdirTemp("", "hanoi-e2e"); err != nil {
		return 0, err
	}
	defer func() { _ = os.RemoveAll(programs) }()
	if out, err := exec.Command("go", "build", "-tags", "probe", "-o", programs, "hanoi", "hanoi/cmd/hanoi-cli").CombinedOutput(); err != nil {
		return 0, fmt.Errorf("%w: %s", err, out)
	}
	d, err := openDisplay("1600x1000")
	defer d.close()
	if err = errors.Join(err, os.Setenv("DISPLAY", d.name)); err != nil {
		return 0, err
	}
	return m.Run(), nil
}

// display is an X server with a window manager.
type display struct {
	name            string
	server, manager *exec.Cmd
}

// openDisplay starts one of a size, such as "800x600". It is to be closed even after an error.
func openDisplay(size string, flags ...string) (display, error) {
	config, _ := filepath.Abs("testdata/openbox.xml") // Openbox ignores a relative path, in silence.
	d := display{server: owned("Xvfb", append(flags, "-displayfd", "1", "-noreset", "-screen", "0", size+"x24")...), manager: owned("openbox", "--config-file", config)}
	numbers, err := d.server.StdoutPipe()
	if err = errors.Join(err, d.server.Start()); err != nil {
		return d, err
	}
	number, err := bufio.NewReader(numbers).ReadString('\n')
	d.name = ":" + strings.TrimSpace(number)
	d.manager.Env = append(os.Environ(), "DISPLAY="+d.name)
	if err = errors.Join(err, d.manager.Start()); err != nil {
		return d, err
	}
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		ready := exec.Command("xdotool", "get_desktop")
		ready.Env = d.manager.Env
		if ready.Run() == nil {
			break
		}
	}
	return d, nil
}

func (d display) close() {
	for _, cmd := range []*exec.Cmd{d.manager, d.server} {
		if cmd.Process != nil {
			end(cmd, syscall.SIGTERM)
		}
	}
}

// owned returns a command that cannot outlive the tests.
func owned(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return cmd
}

func end(cmd *exec.Cmd, signal syscall.Signal) {
	_ = cmd.Process.Signal(signal)
	_ = cmd.Wait()
}

func mustRun(t testing.TB, command ...string) {
	if out, err := exec.Command(command[0], command[1:]...).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
}

// app is one running copy of the game.
type app struct {
	t      testing.TB
	cmd    *exec.Cmd
	window string
	stderr bytes.Buffer
	probe  string // the folder of its pipes
	last   state  // that the probe told
}

// program returns a command for the game with a home of its own, in English.
func program(t testing.TB, name string, args ...string) *exec.Cmd {
	cmd := owned(filepath.Join(programs, name), args...)
	cmd.Dir = t.TempDir()
	cmd.Env = []string{"DISPLAY=" + os.Getenv("DISPLAY"), "HOME=" + cmd.Dir, "LANG=C.UTF-8", "FYNE_SCALE=1", "PULSE_SERVER=unix:" + os.DevNull}
	cmd.Env = append(cmd.Env, "DBUS_SESSION_BUS_ADDRESS=unix:path="+os.DevNull) // Or it would find the developer's desktop.
	// A call to OpenGL without a context is then reported on standard error, which fails the test.
	cmd.Env = append(cmd.Env, "__GLVND_APP_ERROR_CHECKING=1", "__GLVND_ABORT_ON_APP_ERROR=0")
	return cmd
}

func start(t testing.TB, args ...string) *app { return attach(t, program(t, "hanoi", args...)) }

func attach(t testing.TB, cmd *exec.Cmd) *app {
	t.Helper()
	p := &app{t: t, cmd: cmd, probe: t.TempDir()}
	if account := cmd.SysProcAttr.Credential; account != nil {
		mustRun(t, "chown", fmt.Sprint(account.Uid), p.probe)
	}
	cmd.Stderr, cmd.Env = &p.stderr, append(cmd.Env, "HANOI_PROBE="+p.probe)
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		p.kill()
		if p.stderr.Len() > 0 {
			t.Errorf("the game wrote to standard error:\n%s", p.stderr.String())
		}
	})
	p.until("a window", func() bool { // The search fails now and then with BadWindow.
		out, _ := exec.Command("xdotool", "search", "--onlyvisible", "--pid", strconv.Itoa(cmd.Process.Pid)).Output()
		p.window, _, _ = strings.Cut(string(out), "\n")
		return p.window != ""
	})
	p.do("windowactivate --sync " + p.window)
	p.state()
	p.until("the first frame", func() bool { return p.colours() > 8 })
	return p
}

// picture returns a screenshot of the window.
func (p *app) picture() image.Image {
	out, _ := exec.Command("import", "-window", p.window, "-define", "png:compression-level=0", "png24:-").Output()
	picture, err := png.Decode(bytes.NewReader(out))
	if err != nil {
		return image.NewRGBA(image.Rectangle{})
	}
	return picture
}

// colours counts the colours on a coarse grid over the window.
func (p *app) colours() int {
	picture, seen := p.picture(), map[color.Color]bool{}
	for y := 0; y < picture.Bounds().Dy(); y += 8 {
		for x := 0; x < picture.Bounds().Dx(); x += 8 {
			seen[picture.At(x, y)] = true
		}
	}
	return len(seen)
}

func (p *app) kill() { end(p.cmd, syscall.SIGKILL) }

// quit lets the game save all that it has to.
func (p *app) quit() { end(p.cmd, syscall.SIGTERM) }

func (p *app) until(what string, done func() bool) {
	p.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			picture := filepath.Join(os.TempDir(), "hanoi-e2e-failure.png")
			_ = exec.Command("import", "-window", "root", picture).Run()
			title := p.title()
			end(p.cmd, syscall.SIGQUIT) // Its goroutines go to standard error, and so into the log.
			p.t.Fatalf("waited in vain for %s; the title is %q, and the screen is in %s\nlast probed: %+v", what, title, picture, p.last)
		}
	}
}

func (p *app) do(script string) {
	p.t.Helper()
	if out, err := exec.Command("xdotool", strings.Fields(script)...).CombinedOutput(); err != nil {
		p.t.Fatalf("xdotool %s: %v: %s", script, err, out)
	}
}

func (p *app) keys(names string) { p.do("key --delay 8 " + names) }

// resize asks once for a size, and waits until the game has saved it in its data folder.
func (p *app) resize(data string, width, height int) {
	p.t.Helper()
	p.do(fmt.Sprintf("windowsize %s %d %d", p.window, width, height))
	p.holds(data, "window.toml", fmt.Sprint("width = ", width))
}

func (p *app) title() string {
	out, _ := exec.Command("xdotool", "getwindowname", p.window).Output()
	return strings.TrimSpace(string(out))
}

// sees waits for the title to end in want.
func (p *app) sees(want string) {
	p.t.Helper()
	p.until(strconv.Quote(want), func() bool { return strings.HasSuffix(p.title(), want) })
}

// at returns the step of a script that moves the pointer.
func (p *app) at(point image.Point) string {
	return fmt.Sprintf(" mousemove --window %s %d %d ", p.window, point.X, point.Y)
}
