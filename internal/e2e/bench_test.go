//go:build linux

package e2e

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// Each benchmark runs its rivals in turn and reports ratios. Run them with -benchtime 1x.

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// procField returns a number from a "name: value" line of a process's file.
func procField(pid int, file, name string) float64 {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", pid, file))
	_, rest, _ := strings.Cut(string(text), name+":")
	var value float64
	_, _ = fmt.Sscan(rest, &value)
	return value
}

func residentMiB(pid int) float64 { return procField(pid, "status", "VmRSS") / 1024 }

// processorTime sums the time that a process's threads have run.
func processorTime(pid int) (total time.Duration) {
	files, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	for _, file := range files {
		text, _ := os.ReadFile(file)
		var ran time.Duration
		_, _ = fmt.Sscan(string(text), &ran)
		total += ran
	}
	return total
}

// timeToWindow starts a program and returns the seconds until the window manager lists its window.
func timeToWindow(b *testing.B, cmd *exec.Cmd) float64 {
	spy := owned("xprop", "-root", "-spy", "_NET_CLIENT_LIST")
	changes, err := spy.StdoutPipe()
	if err != nil || spy.Start() != nil {
		b.Fatal("xprop does not start")
	}
	defer end(spy, syscall.SIGKILL)
	lines := bufio.NewScanner(changes)
	for lines.Scan() && strings.Contains(lines.Text(), "0x") { // The last window may still be closing.
	}
	began := time.Now()
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	for lines.Scan() && !strings.Contains(lines.Text(), "0x") {
	}
	return time.Since(began).Seconds()
}

// timeToRest returns the seconds until a process has drawn all that it has to, and first leaves the processor alone.
func timeToRest(pid int) float64 {
	const span = 20 * time.Millisecond
	for began := time.Now(); ; {
		waited, before := time.Since(began), processorTime(pid)
		time.Sleep(span)
		if processorTime(pid)-before < span/10 {
			return waited.Seconds()
		}
	}
}

// archiveOf returns a data folder in which one game has been finished many times.
func archiveOf(b *testing.B, games int) string {
	data := b.TempDir()
	p := start(b, "--data", data, "--disks", "4")
	p.keys(keysOf(solution(b)) + " r")
	files := p.finishedGames(data, 1)
	p.sees("0 moves")
	p.quit() // A kill could lose the Restart, and a win on show has the games read at once.
	text, _ := os.ReadFile(files[0])
	_, first, _ := strings.Cut(strings.TrimSuffix(filepath.Base(files[0]), ".hanoi"), "-")
	for range games - 1 {
		renamed := strings.NewReplacer(first, rand.Text()[:len(first)])
		if err := os.WriteFile(renamed.Replace(files[0]), []byte(renamed.Replace(string(text))), 0o600); err != nil {
			b.Fatal(err)
		}
	}
	return data
}

func BenchmarkStart(b *testing.B) {
	mustRun(b, "go", "build", "-o", programs, "./testdata/empty")
	rivals := [][]string{{"empty"}, {"hanoi"}, {"hanoi", "--data", archiveOf(b, 10_000)}}
	var seconds, drawn, resident [3][]float64
	for range 11 {
		for i, args := range rivals {
			cmd := program(b, args[0], args[1:]...)
			seconds[i] = append(seconds[i], timeToWindow(b, cmd))
			drawn[i] = append(drawn[i], seconds[i][len(seconds[i])-1]+timeToRest(cmd.Process.Pid))
			time.Sleep(1500 * time.Millisecond)
			resident[i] = append(resident[i], residentMiB(cmd.Process.Pid))
			end(cmd, syscall.SIGKILL)
		}
	}
	b.ReportMetric(median(seconds[1])/median(seconds[0]), "x-empty-time")
	b.ReportMetric(median(drawn[1])/median(drawn[0]), "x-empty-drawn")
	b.ReportMetric(1000*median(drawn[1]), "ms-drawn")
	b.ReportMetric(median(resident[1])/median(resident[0]), "x-empty-memory")
	b.ReportMetric(median(drawn[2])/median(drawn[1]), "x-no-games")
}

// BenchmarkManyGames takes the processor time of a start, until the finished games are read and all is at rest.
func BenchmarkManyGames(b *testing.B) {
	folders, seconds := []string{archiveOf(b, 2000), archiveOf(b, 20_000)}, [2][]float64{}
	for range 5 {
		for i, data := range folders {
			p := start(b, "--data", data)
			time.Sleep(2 * time.Second) // The reading begins after the first frames.
			p.await("the end of the reading", func(s state) bool { return !s.Busy })
			timeToRest(p.cmd.Process.Pid)
			seconds[i] = append(seconds[i], processorTime(p.cmd.Process.Pid).Seconds())
			p.quit()
		}
	}
	b.ReportMetric(median(seconds[1]), "s-20000")
	b.ReportMetric(median(seconds[1])/median(seconds[0]), "x-2000-games")
}

// BenchmarkAnswer times a key or a click that lifts a disk, until the X server's pixels around that disk have changed.
func BenchmarkAnswer(b *testing.B) {
	const rowBytes, rows = 4 * 1600, 8
	folder := b.TempDir()
	onScreen(b, "1600x1000", "-fbdir", folder)
	screen, err := os.Open(filepath.Join(folder, "Xvfb_screen0"))
	if err != nil {
		b.Fatal(err)
	}
	defer func() { _ = screen.Close() }()
	size, _ := screen.Seek(0, io.SeekEnd) // The pixels follow a header.
	hand := owned("xdotool", "-")         // It stays, as its own start takes a frame or more.
	script, _ := hand.StdinPipe()         // It fails only after the start.
	if err := hand.Start(); err != nil {
		b.Fatal(err)
	}
	defer end(hand, syscall.SIGKILL)
	for _, disks := range []int{8, 64} {
		p := start(b, "--disks", fmt.Sprint(disks))
		top := p.disk('A', disks-1).Add(p.bounds().Min)
		pixels := func() []byte {
			band := make([]byte, rows*rowBytes)
			_, _ = screen.ReadAt(band, size-int64(1000-top.Y+rows/2)*rowBytes)
			return band
		}
		p.pointAt('A', p.peg('A'))
		slower := 0.0
		for _, input := range []string{"key --delay 0 1", "click --delay 0 1"} {
			var frames []float64
			for i := range 51 {
				time.Sleep(time.Duration(550+i) * time.Millisecond) // It is no double click, and meets each moment of a frame.
				before, began := pixels(), time.Now()
				for _, _ = fmt.Fprintln(script, input); bytes.Equal(pixels(), before) && time.Since(began) < patience; {
					time.Sleep(time.Millisecond / 2)
				}
				frames = append(frames, 60*time.Since(began).Seconds())
				p.keys("Escape")
			}
			slower = max(slower, median(frames))
		}
		b.ReportMetric(slower, fmt.Sprint("frames-", disks))
		p.kill()
	}
}

// counting makes Mesa write a line to a file for each frame, and returns a count of them.
func counting(cmd *exec.Cmd) (frames func() float64) {
	cmd.Env = append(cmd.Env, "GALLIUM_HUD=fps", "GALLIUM_HUD_VISIBLE=false", "GALLIUM_HUD_PERIOD=0", "GALLIUM_HUD_DUMP_DIR="+cmd.Dir)
	return func() float64 {
		text, _ := os.ReadFile(filepath.Join(cmd.Dir, "fps"))
		return float64(strings.Count(string(text), "\n"))
	}
}

func BenchmarkIdle(b *testing.B) {
	const span = 10 * time.Second
	mustRun(b, "go", "build", "-o", programs, "./testdata/empty")
	share := func(pid int) float64 {
		time.Sleep(2 * time.Second)
		before := processorTime(pid)
		time.Sleep(span)
		return 100 * float64(processorTime(pid)-before) / float64(span)
	}
	empty := program(b, "empty")
	timeToWindow(b, empty)
	baseline := share(empty.Process.Pid)
	end(empty, syscall.SIGKILL)
	p := start(b)
	p.keys("1 2")
	b.ReportMetric(share(p.cmd.Process.Pid)-baseline, "points-flat")
	p.keys("v")
	b.ReportMetric(share(p.cmd.Process.Pid)-baseline, "points-table")
}

func BenchmarkFrameRate(b *testing.B) {
	const span = 3 * time.Second
	cmd := program(b, "hanoi", "--disks", "8")
	frames := counting(cmd)
	p := attach(b, cmd)
	rate := func(during func()) float64 {
		before, began := frames(), time.Now()
		during()
		return (frames() - before) / time.Since(began).Seconds()
	}
	wait := func() { time.Sleep(span) }
	drag := p.at(image.Pt(560, 600)) + "mousedown 1"
	for step := range 600 { // Round and round, and through every tilt.
		drag += p.at(image.Pt(260+2*abs(step%600-300), 340+abs(step%400-200)*3/2)) + "sleep 0.005"
	}
	var flat, table, turning []float64
	p.keys("s Up Up Up")
	for range 3 {
		p.keys("Home space")
		flat = append(flat, rate(wait))
		p.keys("v Home space")
		table = append(table, rate(wait))
		p.keys("Home")
		turning = append(turning, rate(func() { p.do(drag + " mouseup 1") }))
		p.keys("0 v")
	}
	b.ReportMetric(median(flat), "fps-flat")
	b.ReportMetric(median(table)/median(flat), "x-flat-playback")
	b.ReportMetric(median(turning)/median(flat), "x-flat-turning")
}

func BenchmarkLandscape(b *testing.B) {
	const span = 2 * time.Second
	plain := b.TempDir()
	player := filepath.Join(plain, "players", "TESTPLAYER22.toml")
	if err := errors.Join(os.Mkdir(filepath.Dir(player), 0o700), os.WriteFile(player, []byte("version = 1\nno_landscape = true\nend = true\n"), 0o600)); err != nil {
		b.Fatal(err)
	}
	var flat, table [2][]float64
	for range 3 {
		for i, data := range []string{plain, b.TempDir()} {
			cmd := program(b, "hanoi", "--disks", "8", "--data", data)
			frames := counting(cmd)
			p := attach(b, cmd)
			rate := func(keys string) float64 {
				p.keys(keys)
				before, began := frames(), time.Now()
				time.Sleep(span)
				return (frames() - before) / time.Since(began).Seconds()
			}
			flat[i] = append(flat[i], rate("s Up Up Up Home space"))
			table[i] = append(table[i], rate("v Home space"))
			p.keys("v Escape")
			p.sees("0 moves")
			end(cmd, syscall.SIGTERM)
		}
	}
	b.ReportMetric(median(flat[0]), "fps-plain")
	b.ReportMetric(median(flat[1])/median(flat[0]), "x-plain-flat")
	b.ReportMetric(median(table[1])/median(table[0]), "x-plain-table")
}

func abs(n int) int { return max(n, -n) }

// usage runs a program five times with its output thrown away, and returns its median seconds and peak MiB.
func usage(b *testing.B, name string, args ...string) (seconds, peak float64) {
	var times []float64
	for range 5 {
		cmd, began := program(b, name, args...), time.Now()
		if err := cmd.Run(); err != nil {
			b.Fatal(err)
		}
		times, peak = append(times, time.Since(began).Seconds()), float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024
	}
	return median(times), peak
}

func BenchmarkCommandLine(b *testing.B) {
	mustRun(b, "gcc", "-O2", "-o", filepath.Join(programs, "textbook"), "testdata/textbook.c")
	textbook, _ := usage(b, "textbook")
	ours, peak := usage(b, "hanoi-cli", "solve", "--disks", "24")
	b.ReportMetric(textbook/ours, "x-textbook")
	b.ReportMetric(peak, "MiB-solve")
	small, _ := usage(b, "hanoi-cli", "solve", "--disks", "3")
	far, _ := usage(b, "hanoi-cli", "solve", "--disks", "64", "--skip", "9223372036854775807", "--limit", "1")
	b.ReportMetric(far/small, "x-3-disks")
	_, peak = usage(b, "hanoi-cli", "count", "--start", "16,11,10,9,5,3/15,12,2,1/14,13,7/8,6,4")
	b.ReportMetric(peak, "MiB-search")

	var seconds []float64
	for _, disks := range []string{"17", "20"} {
		list, err := os.Create(filepath.Join(b.TempDir(), "moves.txt"))
		cmd := program(b, "hanoi-cli", "solve", "--disks", disks)
		cmd.Stdout = list
		if err != nil || cmd.Run() != nil || list.Close() != nil {
			b.Fatal("cannot write a list")
		}
		took, used := usage(b, "hanoi-cli", "check", list.Name())
		seconds, peak = append(seconds, took), used
	}
	b.ReportMetric(seconds[1]/seconds[0], "x-eighth")
	b.ReportMetric(peak, "MiB-check")
}
