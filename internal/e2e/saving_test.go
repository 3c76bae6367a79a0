//go:build linux

package e2e

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

var kills = flag.Int("kills", 6, "how often TestKilledAtRandomMoments kills the game")

func (p *app) moves() (n int) {
	_, state, _ := strings.Cut(p.title(), "disks, ")
	_, _ = fmt.Sscan(strings.ReplaceAll(state, ",", ""), &n)
	return n
}

// Each round plays a burst of moves and kills the game within it or soon after.
// The next must resume with every move that had been on show for 200 ms.
func TestKilledAtRandomMoments(t *testing.T) {
	const burst = 12
	data, random := t.TempDir(), rand.New(rand.NewPCG(4, uint64(*kills)))
	all := solution(t, "--disks", "20", "--limit", fmt.Sprint(burst*(*kills+1)))
	args, least, most, lost := []string{"--data", data, "--disks", "20"}, 0, 0, 0
	for round := range *kills {
		p := start(t, args...)
		resumed := p.moves()
		if resumed < least || resumed > most || !strings.Contains(p.title(), "20 disks") {
			t.Fatalf("round %d: %q, want %d to %d moves", round, p.title(), least, most)
		}
		typist := owned("xdotool", strings.Fields("key --delay 8 "+keysOf(all[resumed:resumed+burst]))...)
		if err := typist.Start(); err != nil {
			t.Fatal(err)
		}
		time.Sleep(time.Duration(random.IntN(250)) * time.Millisecond)
		shown := p.moves()
		least, most = resumed, resumed+burst
		if round%2 == 0 {
			time.Sleep(200 * time.Millisecond)
			least = shown
		}
		p.kill()
		_ = typist.Wait()
		args = args[:2]
		if journals, _ := filepath.Glob(filepath.Join(data, "playing", "*.log")); len(journals) == 1 {
			text, _ := os.ReadFile(journals[0])
			lost += max(shown-strings.Count(string(text), "->"), 0)
		}
	}
	if damaged, _ := os.ReadDir(filepath.Join(data, "damaged")); len(damaged) > 0 {
		t.Errorf("damaged: %v", damaged)
	}
	t.Logf("%d kills, %d moves that had been shown were lost", *kills, lost)
}

// finishedGames waits until a data folder holds just that many, and returns their files.
func (p *app) finishedGames(data string, count int) (files []string) {
	p.t.Helper()
	p.until(fmt.Sprint("the finished games to number ", count), func() bool {
		files, _ = filepath.Glob(filepath.Join(data, "finished", "*.hanoi"))
		return len(files) == count
	})
	return files
}

func TestTwoWindowsOnOneFolder(t *testing.T) {
	data := t.TempDir()
	windows := []*app{start(t, "--data", data, "--disks", "1"), start(t, "--data", data, "--disks", "1")}
	for _, p := range windows {
		p.do("windowactivate --sync " + p.window)
		p.keys("1 3")
		p.sees("solved in 1 move")
	}
	games := windows[0].finishedGames(data, 2)
	start(t, games[0]).sees("1 disk, move 1 of 1")
}

func TestWindowSizeReturns(t *testing.T) {
	data := t.TempDir()
	p := start(t, "--data", data)
	p.resize(data, 900, 600)
	p.kill()
	if size := start(t, "--data", data).picture().Bounds().Size(); size.X != 900 || size.Y != 600 {
		t.Errorf("the window is %v", size)
	}
}

func TestPanelFieldsGiveTheKeysBack(t *testing.T) {
	p := start(t, "--lesson")
	p.keys("l 1 2")
	p.sees("4 disks, 1 move")
	for moves, leave := range []string{"Return 1 2 Escape", "Escape"} { // A wrong guess keeps the keys for the next.
		p.clickField("Your guess")
		p.keys("2 3 " + leave + " 2 3 3 2")
		p.sees(fmt.Sprintf("4 disks, %d moves", 3+2*moves))
	}
}

func TestMovesAreSavedByKeysAlone(t *testing.T) {
	p := start(t)
	p.keys("1 2 ctrl+e Tab Tab Tab Tab Tab Tab Tab space") // The Space must not type over the file's name.
	p.opensChooser()
	p.keys("Return")
	p.until("moves.txt", func() bool {
		text, _ := os.ReadFile(filepath.Join(p.cmd.Dir, "moves.txt"))
		return string(text) == "Move disk 1 from A to B\n"
	})
}
