package ui

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/internal/controller"
	"hanoi/internal/journey"
)

// shortest returns the moves that the board still needs, as keys.
func (r *rig) shortest() []string {
	r.settle()
	var moves []string
	for m := range r.view.Solver.Plan(r.view.Position).Moves(new(big.Int)) {
		moves = append(moves, m.From.String()+" "+m.To.String())
	}
	return moves
}

// solve plays the shortest way, a move at each interval.
func (r *rig) solve(interval time.Duration) {
	for _, move := range r.shortest() {
		r.wait(interval)
		r.press(move)
	}
	r.settle()
}

// waste plays a move that does not lead nearer to the goal, after as many good ones as it takes to have one.
func (r *rig) waste(t *testing.T) (number int) {
	t.Helper()
	for way := r.shortest(); len(way) > 0; way = way[1:] {
		for _, m := range r.view.Puzzle.Rules.Moves(r.view.Position) {
			if next, _ := r.view.Puzzle.Rules.Apply(r.view.Position, m); r.view.Solver.Distance(next).Int64() >= int64(len(way)) {
				r.press(m.From.String() + " " + m.To.String())
				return int(r.attempt().Count().Int64())
			}
		}
		r.press(way[0])
	}
	t.Fatal("no move can be wasted")
	return 0
}

func (r *rig) openLevel(id string) {
	level, _ := journey.ParseLevel(id)
	r.controller.Do(controller.PlayLevel(level))
	r.settle()
}

func TestTheWholeJourneyByEnter(t *testing.T) {
	r := newRig(t, game.Spec{})
	r.press("A B J")
	for _, level := range journey.Levels() {
		if level.Number == 1 {
			r.expect(t, "Journey", r.kit.Say(level.ChapterMessage()))
		}
		r.press("Return")
		r.settle()
		r.expect(t, "level "+level.ID()+", 0 moves")
		if cue := r.board.Scene().Cue; cue.Set != level.Introduces() {
			t.Errorf("%s: the pointer is at %v", level.ID(), cue)
		}
		r.solve(0)
		switch {
		case level.Index() == len(journey.Levels())-1:
			r.expect(t, "", "Every star is yours!")
			r.press("Return")
		case level.Number == journey.LevelsInChapter:
			r.expect(t, "", "Chapter complete!")
			r.press("Return")
		default:
			r.expect(t, "", "Perfect!")
		}
	}
	r.expect(t, "Journey", "324", "18 of 18 stars")
	r.press("Escape")
	r.expect(t, "4 disks, 1 move")
}

func TestThePointerAloneLeadsThroughEachFirstLevel(t *testing.T) {
	r := newRig(t, game.Spec{})
	for _, level := range slices.DeleteFunc(slices.Clone(journey.Levels()), func(l journey.Level) bool { return !l.Introduces() }) {
		r.openLevel(level.ID())
		for clicks := 0; r.board.Scene().Cue.Set && clicks < 10; clicks++ {
			r.press(r.board.Scene().Cue.Peg.String())
		}
		if !r.view.Result.Perfect() {
			t.Errorf("%s ends at %v", level.ID(), r.view.Position)
		}
	}
}

func TestTheResultSaysWhyAStarIsMissing(t *testing.T) {
	r := newRig(t, game.Spec{})
	r.openLevel("2-4")
	level, _ := journey.ParseLevel("2-4")
	stars := func() int { return r.profile.Finished.Progress().LevelStars(level) }
	r.press("H")
	r.solve(0)
	r.expect(t, "", "earns one star")
	if stars() != 1 {
		t.Errorf("help earned %d stars", stars())
	}

	r.press("R")
	number := r.waste(t)
	r.solve(0)
	r.expect(t, "", fmt.Sprintf("It can be done in %d. The detour began at move %d.", level.Minimum, number))
	r.tap(t, "Show me")
	r.expect(t, "", fmt.Sprintf("Move %d of", number-1), "Better here")
	better, _ := r.view.Solver.Plan(r.view.Position).Move(new(big.Int))
	if r.board.Scene().Arrow != better || stars() != 2 {
		t.Errorf("the arrow shows %v, not %v; %d stars", r.board.Scene().Arrow, better, stars())
	}
	r.press("Escape")
	r.tap(t, "Top 5")
	r.expect(t, "", "Player 1", "0:00.00")
	r.press("Escape")
	r.press("R " + r.shortestFromStart()[0] + " undo")
	r.solve(0)
	r.expect(t, "", "Perfect!")
	r.run("freePlay")
	r.press("A B undo")
	r.solve(0)
	r.expect(t, "", "Moves taken back count too")
}

func (r *rig) shortestFromStart() []string {
	r.press("R")
	return r.shortest()
}

func TestEachModeKeepsItsGameAndAStartReturnsToIt(t *testing.T) {
	dir := t.TempDir()
	r := openRig(t, game.Spec{}, dir)
	r.press("A B")
	r.run("daily")
	r.press(r.shortest()[0])
	r.openLevel("3-4")
	r.press(r.shortest()[0] + " undo undo redo")
	r.expect(t, "level 3-4, 1 move")
	r.close()

	r = openRig(t, game.Spec{}, dir)
	r.expect(t, "level 3-4, 1 move")
	r.run("daily")
	r.expect(t, "daily 2026-03-14, 1 move")
	r.press("J")
	r.close()

	r = openRig(t, game.Spec{}, dir)
	defer r.close()
	r.expect(t, "Journey")
	r.run("freePlay")
	r.expect(t, "4 disks, 1 move")
}

func TestDailyPuzzlesMakeARunAndShareNoMove(t *testing.T) {
	r := newRig(t, game.Spec{})
	r.run("daily")
	r.time.Pass(13 * time.Hour)
	r.solve(0)
	r.expect(t, fmt.Sprintf("daily 2026-03-14, solved in %v moves", r.view.Minimum), "1 day in a row")
	r.press("Return")
	r.expect(t, "daily 2026-03-15, 0 moves")
	r.run("calendar")
	r.expect(t, "", "March 2026")
	for _, key := range []fyne.KeyName{fyne.KeyRight, fyne.KeyLeft, fyne.KeyLeft, fyne.KeyReturn} {
		r.kit.Canvas.Focused().TypedKey(&fyne.KeyEvent{Name: key})
	}
	r.solve(time.Second)
	r.expect(t, "", "2 days in a row")
	r.tap(t, "Share")
	shared := r.kit.Clipboard.Content()
	if !strings.Contains(shared, "2026-03-13") || !strings.Contains(shared, "★★★") || strings.Count(shared, "\n") != 3 {
		t.Error(shared)
	}
	puzzle := r.view.Puzzle
	r.run("freePlay")
	r.pasteText(shared + "\nCan you beat me?")
	if r.view.Puzzle != puzzle || r.view.Place != controller.Daily || r.kit.Dialog() != nil {
		t.Errorf("the shared lines, pasted, give: %s", r.text())
	}
}

func TestAStreakEndsAtItsFirstWastedMove(t *testing.T) {
	dir := t.TempDir()
	r := openRig(t, game.Spec{}, dir)
	r.run("streak")
	for range 3 {
		r.solve(0)
		r.expect(t, "", "in a row", "One wasted move ends it")
		r.time.Pass(2 * time.Second)
	}
	r.expect(t, "streak 4, 0 moves")
	r.press("X")
	skippedTo := r.view.Puzzle
	r.press("X H R")
	r.settle()
	if r.view.Puzzle != skippedTo || r.attempt().Assisted() {
		t.Error("there is a second skip, or a hint")
	}
	r.waste(t)
	r.expect(t, "streak 4, over", "3 in a row", "Better here", "Best: 3 puzzles")
	r.close()

	r = openRig(t, game.Spec{}, dir)
	defer r.close()
	r.settle()
	made := r.attempt().Made()
	r.press("undo " + r.shortest()[0])
	if r.attempt().Made().Cmp(made) != 0 || !r.view.Over {
		t.Error("the run goes on")
	}
	r.press("Return")
	r.expect(t, "streak 1, 0 moves")
}

func TestSpeedHasSplitsAnAverageAndAGhost(t *testing.T) {
	r := newRig(t, game.Spec{})
	r.run("speed")
	r.press("-")
	for _, interval := range []time.Duration{900, 500, 700, 800, 600} {
		r.solve(interval * time.Millisecond)
		r.press("Return")
	}
	r.settle()
	r.expect(t, "speed, 3 disks, 0 moves", "Best 0:03.00", "Last five average 0:04.20")
	r.press("A C")
	r.wait(1230 * time.Millisecond)
	r.press("A B")
	r.expect(t, "", "0:01.23")
	if ghost := r.status().Stage.Ghost; ghost.Position.String() != "3/2,1/_" {
		t.Errorf("the ghost is at %v", ghost.Position)
	}
	r.solve(100 * time.Millisecond)
	r.expect(t, "", "0:01.73 (–1.27) · New best!", "Splits: 0:01.43 (–0.07) · 0:01.63 (–0.87)")

	r.run("freePlay")
	r.solve(2 * time.Second)
	r.run("replay")
	r.tap(t, "Race")
	r.solve(time.Second)
	r.expect(t, "speed, 4 disks, solved in 15 moves", "0:14.00 (–14.00)")
}

func TestAScrambleIsCalledSoAndOffersAnother(t *testing.T) {
	r := newRig(t, game.Spec{})
	r.press("X")
	r.tap(t, "Hard")
	first := r.view.Puzzle
	r.solve(0)
	if text := r.text(); strings.Contains(text, "Top 5") || !strings.Contains(text, "Scramble") {
		t.Error(text)
	}
	r.tap(t, "Another")
	r.press("G")
	r.settle()
	r.expect(t, "4 disks, 0 moves", "Classic, 4 disks, scramble")
	if r.view.Puzzle == first {
		t.Error("it is the same one")
	}
}
