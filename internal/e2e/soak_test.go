//go:build linux

package e2e

import (
	"flag"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/game"
	"hanoi/internal/journey"
	"hanoi/internal/store"
)

var (
	inputs  = flag.Int("inputs", 600, "how many random inputs TestSoak sends")
	seed    = flag.Uint64("seed", 1, "the seed of TestSoak")
	turning = flag.Duration("turning", 0, "how long TestTurningKeepsMemorySteady runs")
)

// randomInput returns one key, click, drag, scroll or resize. It keeps off the menu bar, where Quit is.
func (p *app) randomInput(random *rand.Rand, size *[2]int) string {
	keys := strings.Fields(`1 2 3 1 2 3 a b c a b c 4 5 6 Left Right Left Right Up Down space space Return Escape Escape Escape Tab
		h h s s r m k t v v l Next Next Next Prior Home End plus minus minus ctrl+z ctrl+y x p n g o u j q F1 0 shift+Left shift+Up shift+Down shift+Prior`)
	somewhere := func() string { return p.at(image.Pt(random.IntN(size[0]), 48+random.IntN(size[1]-48))) }
	switch n := random.IntN(200); {
	case n == 0:
		*size = [2]int{800 + random.IntN(700), 560 + random.IntN(380)}
		return fmt.Sprintf(" windowsize %s %d %d", p.window, size[0], size[1])
	case n < 20:
		return somewhere() + "click 1"
	case n < 30:
		return somewhere() + "mousedown 1" + somewhere() + "sleep 0.02" + somewhere() + "mouseup 1"
	case n < 33:
		return somewhere() + fmt.Sprint("click ", 3+random.IntN(3))
	default:
		return " key --delay 4 " + keys[random.IntN(len(keys))]
	}
}

func (p *app) copy(text string) {
	xclip := exec.Command("xclip", "-selection", "clipboard")
	xclip.Stdin = strings.NewReader(text)
	if xclip.Run() != nil {
		p.t.Fatal("xclip does not run")
	}
}

// position asks the game for the position on its board.
func (p *app) position() (shown string) {
	p.copy("nothing")
	p.until("the position to be copied", func() bool {
		p.keys("Escape ctrl+c")
		out, _ := exec.Command("xclip", "-o", "-selection", "clipboard").Output()
		shown = string(out)
		return strings.Contains(shown, "/")
	})
	return shown
}

// stored replays a copy of the journal of the player's mode, and returns the positions that the board may show for it.
func stored(t testing.TB, data string) []string {
	dir := t.TempDir()
	defer func() { _ = os.RemoveAll(dir) }()
	if os.CopyFS(dir, os.DirFS(data)) != nil {
		return nil // A file was being replaced.
	}
	s := store.Open(dir, func() {})
	defer s.Close()
	id, mode := s.Window().Player, ""
	for _, player := range s.Players() {
		if player.ID == id {
			mode = player.Mode
		}
	}
	history, _ := s.Resume(id, mode)
	if notices := s.Notices(); notices != nil {
		t.Fatalf("the data folder is damaged: %v", notices)
	}
	if history.Current() == nil {
		return nil
	}
	positions := []string{history.Current().Position().String()}
	if mode == "streak" && history.Do(game.Event{Kind: game.Undo}) == nil { // One that is over shows the moment before its wasted move.
		positions = append(positions, history.Current().Position().String())
	}
	return positions
}

// journalAgrees waits until a replay of the journal gives the position on the board, and returns that.
func (p *app) journalAgrees(data string) (shown string) {
	p.t.Helper()
	p.until("the journal to agree with the board", func() bool {
		shown = p.position()
		return slices.Contains(stored(p.t, data), shown)
	})
	return shown
}

// goroutines names the function that started each of the game's goroutines.
func (p *app) goroutines() []string {
	return slices.Sorted(slices.Values(regexp.MustCompile(`(?m)^created by \S+`).FindAllString(p.ask("goroutines"), -1)))
}

// memory is in MiB, after a collection of garbage.
type memory struct{ heap, resident float64 }

// memory also saves the heap's profile, for go tool pprof.
func (p *app) memory(quarter int) memory {
	profile := p.ask("heap")
	if err := os.WriteFile(filepath.Join(p.t.ArtifactDir(), fmt.Sprint("heap-", quarter)), []byte(profile), 0o600); err != nil {
		p.t.Fatal(err)
	}
	_, live, _ := strings.Cut(profile, "# HeapAlloc = ")
	var bytes float64
	if _, err := fmt.Sscan(live, &bytes); err != nil {
		p.t.Fatal(err)
	}
	return memory{bytes / (1 << 20), residentMiB(p.cmd.Process.Pid)}
}

// fyneCache is how long Fyne keeps what it no longer draws, in place of its usual minute. It clears up every fyneClearing.
const fyneCache, fyneClearing = 15 * time.Second, 10 * time.Second

// reset brings the game to one puzzle, language, view, zoom and window size, whatever the random input chose.
func (p *app) reset() {
	p.t.Helper()
	puzzle, _ := game.Spec{}.Puzzle()
	p.copy(puzzle.Code())
	p.do("key ctrl+v ctrl+0")
	p.state() // As Fyne changes its scale, it sets the size that it knew, which would undo a resize in the same moment.
	p.do("windowsize " + p.window + " 1120 716")
	p.becomes(1120, 716)
	p.await("the usual scale", func(s state) bool { return s.Scale == 1 && !s.Busy })
	p.keys("o Tab Tab Tab Tab space")
	p.click("English")
	p.keys("Escape Escape r") // Pasting the puzzle that is being played keeps its moves.
	p.sees("4 disks, 0 moves")
	if p.state().Table {
		p.keys("v")
	}
	if p.state().Board.Dx() <= 1000 { // The panel is open.
		p.keys("l")
	}
	p.await("the flat board alone", func(s state) bool { return !s.Table && !s.Busy && s.Board.Dx() > 1000 })
}

// measure resets the game, and plays until Fyne's caches hold nothing from before.
func (p *app) measure(quarter int) memory {
	p.t.Helper()
	p.reset()
	for began := time.Now(); time.Since(began) < fyneCache+fyneClearing+time.Second; time.Sleep(time.Second) {
		p.keys("1 1") // Fyne clears up only while it draws.
	}
	return p.memory(quarter)
}

// steady fails if memory in the last quarter of a long run stays well above its peak in the second.
func steady(t *testing.T, resident []float64) {
	quarter := len(resident) / 4
	early, late := slices.Max(resident[quarter:2*quarter]), median(resident[3*quarter:])
	t.Logf("resident memory: median %.0f MiB in the second quarter, %.0f MiB in the last", median(resident[quarter:2*quarter]), late)
	if late > 1.1*early {
		t.Errorf("memory grows: %.0f", resident)
	}
}

// After each burst the board must rest, and show what a replay of the journal gives.
// A long run also measures memory after each quarter.
func TestSoak(t *testing.T) {
	const burst = 200
	const heapSlack = 10 // MiB: a font more, or pictures that are still to be replaced
	data, random, size := t.TempDir(), rand.New(rand.NewPCG(*seed, 8)), [2]int{1120, 716}
	cmd := program(t, "hanoi", "--data", data)
	home := filepath.Join(cmd.Dir, strings.Repeat("deep/", 40)) // A random walk in the file chooser stays inside.
	if err := os.MkdirAll(home, 0o700); err != nil {
		t.Fatal(err)
	}
	cmd.Dir, cmd.Env = home, append(cmd.Env, "HOME="+home, "FYNE_CACHE="+fyneCache.String())
	p := attach(t, cmd)
	p.keys("1 2 F2") // The speaker and the voice each get a goroutine when first used, and keep it.
	p.state()
	p.keys("F2")
	p.sees("1 move")
	p.await("the game to rest", func(s state) bool { return !s.Busy })
	atStart, rounds := p.goroutines(), *inputs/burst
	var used []memory
	for round := range rounds {
		rules := game.AllRules()[round%len(game.AllRules())]
		puzzle, err := rules.Standard([]int{rules.MinDisks(), 3, 4, 5, rules.MaxDisks()}[random.IntN(5)])
		if err != nil {
			t.Fatal(err)
		}
		if round%3 == 2 { // Many levels have a board of their own.
			puzzle = journey.Levels()[random.IntN(len(journey.Levels()))].Puzzle
		}
		p.copy(puzzle.Code())
		if p.keys("ctrl+v"); puzzle.Rules.OwnBoard() { // The next key would cancel its search.
			p.await("the board to open", func(s state) bool { return !s.Busy })
		}
		script := ""
		for range burst {
			script += p.randomInput(random, &size)
		}
		p.do(script + " key Escape Escape Escape Escape")
		shown := p.journalAgrees(data)
		if again := p.position(); again != shown {
			t.Fatalf("round %d: %s became %s with no input, under the title %q", round, shown, again, p.title())
		}
		if rounds >= 40 && (round+1)%(rounds/4) == 0 {
			used, size = append(used, p.measure(len(used)+1)), [2]int{1120, 716}
		}
	}
	if used != nil {
		t.Logf("heap and resident MiB after each quarter: %.0f", used)
		if half, end := used[1], used[3]; end.heap > half.heap+heapSlack || end.resident > 1.1*half.resident {
			t.Error("memory grows")
		}
	}
	p.keys("r")
	sockets, _ := exec.Command("ss", "-tuanp").Output()
	if len(sockets) == 0 || strings.Contains(string(sockets), fmt.Sprintf("pid=%d,", cmd.Process.Pid)) {
		t.Errorf("network sockets:\n%s", sockets)
	}
	p.reset() // Ends any search.
	t.Logf("%d inputs; %d goroutines at the start", *inputs, len(atStart))
	p.until(fmt.Sprintf("just the goroutines %q", atStart), func() bool { return slices.Equal(p.goroutines(), atStart) })
}

func TestTurningKeepsMemorySteady(t *testing.T) {
	if *turning == 0 {
		t.Skip("scripts/soak runs this")
	}
	p, random := start(t, "--disks", "20"), rand.New(rand.NewPCG(7, 7))
	p.keys("v s Up Up")
	var resident []float64
	for began := time.Now(); time.Since(began) < *turning; {
		drag := p.at(image.Pt(60, 600)) + "mousedown 1"
		for range 50 {
			drag += p.at(image.Pt(60+random.IntN(1000), 150+random.IntN(480))) + "sleep 0.03"
		}
		p.do(drag + fmt.Sprint(" mouseup 1 click ", 4+random.IntN(2)))
		resident = append(resident, residentMiB(p.cmd.Process.Pid))
	}
	steady(t, resident)
}
