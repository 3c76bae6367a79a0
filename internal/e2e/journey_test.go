//go:build linux

package e2e

import (
	"encoding/binary"
	"fmt"
	"image/color"
	"os"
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

func flagsOf(p game.Puzzle) []string {
	board := p.Rules.Spec()
	flags := []string{"--rules=" + board.Rules, "--start=" + p.Start.String(), "--goal=" + p.Goal.String(), "--heights=" + board.Heights, "--routes=" + board.Routes}
	return slices.DeleteFunc(flags, func(flag string) bool { return strings.HasSuffix(flag, "=") })
}

// finished reads the finished games in a data folder, once there are so many.
func (p *app) finished(data string, count int) (games []store.Game) {
	for _, file := range p.finishedGames(data, count) {
		text, _ := os.ReadFile(file)
		g, err := store.DecodeGame(string(text))
		if err != nil {
			p.t.Fatal(err)
		}
		games = append(games, g)
	}
	return games
}

func TestAChapterByMouseAloneAndAKillLosesNoStar(t *testing.T) {
	data := t.TempDir()
	p := start(t, "--data", data)
	p.click("Journey")
	p.sees("Tower of Hanoi: Journey")
	p.do(p.at(p.find("of 18").at(1.0/12, 0.81)) + "click 1") // The map is one picture: the lowest disk of the first tower.
	for _, level := range journey.Levels()[:journey.LevelsInChapter] {
		p.sees("Tower of Hanoi: level " + level.ID() + ", 0 moves")
		for _, move := range solution(t, flagsOf(level.Puzzle)...) {
			p.clickPegs(move[0], move[3])
		}
		p.sees(fmt.Sprintf("solved in %d moves", level.Minimum))
		if level.Number == 3 {
			p.finishedGames(data, 3)
			p.journalAgrees(data)
			p.kill()
			p = start(t, "--data", data)
			p.sees(fmt.Sprintf("level 1-3, solved in %d moves", level.Minimum))
		}
		p.click("Next")
	}
	p.sees("Journey")
	p.finishedGames(data, journey.LevelsInChapter)
	p.kill()
	p = start(t, "--data", data)
	p.sees("Journey")
	p.find("18 of 18")
	p.keys("Return")
	p.sees("level 2-1, 0 moves")
}

func TestAChapterOfShortPegsOnTheBoardAndTheTable(t *testing.T) {
	p := start(t, "--level", "13-1")
	p.clickPegs('A', 'D') // D is full.
	p.shows("1/2/3/4")
	for _, level := range journey.Levels()[12*journey.LevelsInChapter:][:journey.LevelsInChapter] {
		p.sees("level " + level.ID() + ", 0 moves")
		moves := solution(t, flagsOf(level.Puzzle)...)
		for _, move := range moves[:3] {
			p.clickPegs(move[0], move[3])
		}
		p.keys(keysOf(moves[3:]))
		p.sees(fmt.Sprintf("solved in %d moves", level.Minimum))
		p.keys("v Return")
	}
	p.sees("Journey")
	p.find("Short pegs")
	p.find("18 of 18")
}

func TestBuildShareAndSolveABoard(t *testing.T) {
	p := start(t, "--pegs", "4", "--disks", "3")
	p.keys("p")
	p.click("Make your own")
	p.reads("solved in 5 moves")
	for _, name := range []string{"Make peg B shorter", "Make peg B shorter", "from A to D, from D to A", "from A to D", "from D to A"} {
		p.click(name)
	}
	board := []string{"--heights", "3,1,3,3", "--routes", "A-B,A-C,B-C,B-D,C-D", "--disks", "3"}
	moves := solution(t, board...)
	p.reads(fmt.Sprintf("solved in %d moves", len(moves)))
	p.click("Play")
	p.closesDialogs()
	p.keys("p")
	p.click("Code")
	p.click("Copy")
	p.find("Copied")

	friend := start(t)
	friend.keys("ctrl+v")
	friend.sees("3 disks, 0 moves")
	friend.keys("1 4")
	friend.shows("3,2,1/_/_/_")
	friend.keys(keysOf(moves))
	friend.sees(fmt.Sprintf("solved in %d moves", len(moves)))
}

// zoneWithMidnightIn writes a time zone in which the day is about to end, and returns that day.
func zoneWithMidnightIn(t *testing.T, left time.Duration) (path string, midnight time.Time, day journey.Day) {
	midnight = time.Now().Add(left).Truncate(time.Second)
	offset := midnight.Round(24 * time.Hour).Sub(midnight)
	zone := append([]byte("TZif"), make([]byte, 16)...)
	for _, number := range []uint32{0, 0, 0, 0, 1, 4, uint32(int32(offset.Seconds()))} { // No transitions, one kind of time, its offset.
		zone = binary.BigEndian.AppendUint32(zone, number)
	}
	path = filepath.Join(t.TempDir(), "zone")
	if err := os.WriteFile(path, append(zone, "\x00\x00TST\x00"...), 0o600); err != nil {
		t.Fatal(err)
	}
	return path, midnight, journey.DayOf(midnight.Add(offset - time.Second).UTC())
}

func TestADailyPuzzleAcrossMidnight(t *testing.T) {
	zone, midnight, day := zoneWithMidnightIn(t, 8*time.Second)
	cmd := program(t, "hanoi", "--daily")
	cmd.Env = append(cmd.Env, "TZ="+zone)
	p := attach(t, cmd)
	puzzle, minimum := journey.Daily(day)
	moves := solution(t, flagsOf(puzzle)...)
	p.keys(keysOf(moves[:2]))
	p.sees("Tower of Hanoi: daily " + day.String() + ", 2 moves")
	p.until("midnight", func() bool { return time.Now().After(midnight) })
	p.keys(keysOf(moves[2:]))
	p.sees(fmt.Sprintf("daily %v, solved in %d moves", day, minimum))
	p.keys("Return")
	p.sees("daily " + day.Add(1).String() + ", 0 moves")
}

func TestAStreak(t *testing.T) {
	data := t.TempDir()
	p := start(t, "--data", data)
	p.keys("j")
	p.sees("Journey")
	p.click("Streak")
	p.sees("streak 1, 0 moves")
	var turn journey.Turn
	p.until("the streak's journal", func() bool {
		files, _ := filepath.Glob(filepath.Join(data, "playing", "*.streak-*.log"))
		for _, file := range files {
			text, _ := os.ReadFile(file)
			if id := regexp.MustCompile(`(\w+) #`).FindSubmatch(text); id != nil {
				turn, _ = journey.TurnIn(store.TagOf(string(id[1])))
			}
		}
		return turn.Run != ""
	})
	for ; turn.Solved < 3; turn.Solved++ {
		p.keys(keysOf(solution(t, flagsOf(turn.Puzzle())...)))
		p.sees(fmt.Sprintf("streak %d, 0 moves", turn.Solved+2))
	}
	turn.Skipped = true
	first := solution(t, flagsOf(turn.Puzzle())...)[0]
	p.keys("x " + keysOf([]string{first, first[3:] + "->" + first[:1]}))
	p.sees("streak 4, over")
	p.keys("Return")
	p.sees("streak 1, 0 moves")
}

func TestARaceAgainstAGhost(t *testing.T) {
	data := t.TempDir()
	p := start(t, "--data", data)
	p.keys("j")
	p.sees("Journey")
	p.click("Speed")
	p.keys("minus")
	p.sees("speed, 3 disks, 0 moves")
	moves := solution(t, "--disks", "3")
	p.do("key --delay 200 " + keysOf(moves))
	p.sees("speed, 3 disks, solved in 7 moves")
	p.keys("Return")
	p.sees("0 moves")
	board := p.await("the best run to be read", func(s state) bool { return !s.Busy }).Board
	ghost := func() (pixels []color.Color) { // It is a picture with no name, in the board's upper right corner.
		picture := p.picture()
		for x := board.Max.X - 236; x < board.Max.X-16; x++ {
			pixels = append(pixels, picture.At(x, board.Min.Y+81))
		}
		return pixels
	}
	waiting := ghost()
	p.keys(keysOf(moves[:1]))
	p.until("the ghost to move", func() bool { return !slices.Equal(ghost(), waiting) })
	p.keys(keysOf(moves[1:]))
	for _, g := range p.finished(data, 2) {
		if store.TagOf(g.Attempt.ID()) != store.SpeedTag || g.Attempt.Assisted() {
			t.Errorf("%s, assisted %v", g.Attempt.ID(), g.Attempt.Assisted())
		}
	}
}
