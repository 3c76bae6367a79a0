package ui

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"pgregory.net/rapid"

	"hanoi/game"
	"hanoi/ui/internal/look"
)

const solveThree = "A C A B C B A C B A B C A C"

func TestOpensReady(t *testing.T) {
	r := newRig(t, game.Spec{})
	r.expect(t, "4 disks, 0 moves", "Goal: the tower on C", "0 moves", "C · goal")
	if strings.Contains(r.text(), "15") {
		t.Errorf("the minimum shows at first: %s", r.text())
	}
}

func TestIllegalMoveCostsNothing(t *testing.T) {
	r := newRig(t, game.Spec{})
	r.press("1 2 1 2")
	r.expect(t, "4 disks, 1 move", "Disk 2 is too big to sit on disk 1.")
	if r.view.Held.Set || r.attempt().Made().Int64() != 1 {
		t.Errorf("held %v, made %v", r.view.Held, r.attempt().Made())
	}
}

func TestWinCard(t *testing.T) {
	r := newRig(t, game.Spec{Disks: "3"})
	r.press("A B undo")
	r.wait(7 * time.Second)
	r.press(solveThree)
	r.wait(5 * time.Second)
	r.expect(t, "3 disks, solved in 7 moves", "7 moves", "0:07 · Moves made 8 · Score 875", "Moves taken back count too", "Try again")
	r.tap(t, "One more disk")
	r.expect(t, "4 disks, 0 moves")
}

func TestWrongPegIsNudged(t *testing.T) {
	r := newRig(t, game.Spec{Disks: "2"})
	r.press("M A C A B C B")
	r.expect(t, "2 disks, 3 moves", "Now bring it to C", "Minimum 3 · 3 to go · 3 wasted")
}

func TestHeldUndoAndRedoStopAtTheEndsOfTheGame(t *testing.T) {
	r := newRig(t, game.Spec{})
	r.press("A B + A B A C undo")
	for range 5 {
		r.repeat("undo")
	}
	r.expect(t, "5 disks, 0 moves")
	r.press("undo")
	r.expect(t, "4 disks, 1 move")
	r.press("undo redo")
	for range 5 {
		r.repeat("redo")
	}
	r.expect(t, "4 disks, 1 move")
	r.press("redo redo redo")
	r.expect(t, "5 disks, 2 moves")
}

func TestEachHintGoesOneStepDeeper(t *testing.T) {
	r := newRig(t, game.Spec{})
	for _, step := range []string{
		"Disk 4 must go to C.", "Disk 3 lies on disk 4, so it goes to B.", "Disk 2 lies on disk 3, so it goes to C.", "Disk 1 lies on disk 2, so it goes to B. Move it now",
	} {
		r.press("H")
		r.expect(t, "4 disks, 0 moves", step)
	}
	if !r.attempt().Assisted() {
		t.Error("a hint left the game unassisted")
	}
	r.press("A B H")
	r.expect(t, "4 disks, 1 move", "Disk 2 lies on disk 3, so it goes to C. Move it now")
}

func TestPlaybackLeavesTheGameAlone(t *testing.T) {
	r := newRig(t, game.Spec{})
	r.press("A C S")
	r.expect(t, "4 disks, move 0 of 15")
	r.wait(3200 * time.Millisecond)
	r.expect(t, "4 disks, move 4 of 15")
	r.wait(time.Minute)
	r.expect(t, "4 disks, move 15 of 15")
	r.press("Escape")
	r.expect(t, "4 disks, 1 move")
	r.press("S Right Right Right Left T")
	r.expect(t, "4 disks, 3 moves")
}

func TestTakeOverLeapsAcrossSixtyFourDisks(t *testing.T) {
	r := newRig(t, game.Spec{Disks: "64"})
	r.press("S End")
	r.expect(t, "64 disks, move 18,446,744,073,709,551,615 of 18,446,744,073,709,551,615")
	r.press("Left T B C")
	r.expect(t, "64 disks, solved in 18,446,744,073,709,551,615 moves")
	r.press("undo undo")
	r.expect(t, "64 disks, 0 moves")
}

func TestClockCountsOnlyTimeAtTheBoard(t *testing.T) {
	r := newRig(t, game.Spec{})
	r.press("K")
	r.wait(9 * time.Second)
	r.press("A B")
	r.wait(2 * time.Second)
	r.controller.SetAway(true)
	r.wait(9 * time.Second)
	r.controller.SetAway(false)
	r.press("S")
	r.wait(9 * time.Second)
	r.press("Escape")
	r.time.Time = r.time.Time.Add(time.Hour) // The lid was shut; the missed beat counts as one second.
	r.wait(100 * time.Millisecond)
	r.expect(t, "", "0:03")
}

// drawnSizes reads the disks back from the numbers on the canvas, peg by peg.
func (r *rig) drawnSizes(pegs int) [][]int {
	stacks, last := make([][]int, pegs), 0
	visit(r.board, fyne.Position{}, func(o fyne.CanvasObject, at fyne.Position) {
		if t, ok := o.(*canvas.Text); ok && t.Color == look.Ink() {
			size, _ := strconv.Atoi(t.Text)
			peg := int((at.X + t.Size().Width/2) / r.board.Size().Width * float32(pegs))
			stacks[peg], last = append(stacks[peg], size), peg
		}
	})
	if r.board.Scene().ArrowFor.Size() > 0 { // The last number is the one on a hint's arrow.
		stacks[last] = stacks[last][:len(stacks[last])-1]
	}
	return stacks
}

func TestRandomCommandsKeepViewAndModelEqual(t *testing.T) {
	keyNames := strings.Fields("A B C A B C 1 2 3 Left Right Space Escape H S R M T Up Down Home End + - undo undo redo")
	rapid.Check(t, func(rt *rapid.T) {
		r := openRig(t, game.Spec{Disks: "3"}, t.TempDir())
		defer r.close()
		rt.Repeat(map[string]func(*rapid.T){
			"key":  func(t *rapid.T) { r.press(rapid.SampledFrom(keyNames).Draw(t, "key")) },
			"move": func(t *rapid.T) { r.press(rapid.StringMatching("[ABC] [ABC]").Draw(t, "pegs")) },
			"wait": func(t *rapid.T) { r.wait(time.Duration(rapid.IntRange(1, 600).Draw(t, "ms")) * time.Millisecond) },
			"resize": func(t *rapid.T) {
				r.native.Resize(fyne.NewSize(float32(rapid.IntRange(800, 2000).Draw(t, "width")), 700))
			},
			"": func(t *rapid.T) {
				if got, want := r.board.Scene(), r.controller.View().Scene; got != want || r.native.Title() != r.status().Title() {
					t.Fatalf("the board shows %+v, want %+v", got, want)
				}
				position := r.board.Scene().Position
				if drawn := slices.Concat(r.drawnSizes(position.Pegs())...); position.Disks() <= 10 && len(drawn) != position.Disks() {
					t.Fatalf("%v is drawn with the disks %v", position, drawn)
				}
			},
		})
		r.press("Escape Escape")
		r.wait(3 * time.Second)
		position := r.attempt().Position()
		for peg, drawn := range r.drawnSizes(position.Pegs()) {
			same := slices.EqualFunc(drawn, position.Stack(game.Peg(peg)), func(size int, d game.Disk) bool { return size == d.Size() })
			if !same && position.Disks() <= 10 {
				rt.Fatalf("%v has %v drawn on peg %d", position, drawn, peg)
			}
		}
		if r.frames.stop != nil {
			rt.Fatal("frames are still drawn when nothing moves")
		}
	})
}
