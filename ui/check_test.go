package ui

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hanoi/game"
	"hanoi/internal/loop"
)

func (r *rig) pasteText(text string) {
	r.kit.Clipboard.SetContent(text)
	r.run("paste")
	r.settle()
}

func TestPastedFaultIsDrawnAndTheGameUntouched(t *testing.T) {
	r := newRig(t, game.Spec{})
	r.press("A B")
	r.pasteText("My moves\nA->C\nA->B\nA->B\nB->C\nA->C\nA->C\nA->C")
	r.expect(t, "3 disks, move 2 of 7", "Line 4: A->B", "too big to sit on disk 2", "My moves", "skipped", "Read as: pegs A, B, C")
	if s := r.board.Scene(); !s.Faulty || s.Arrow != (game.Move{From: 0, To: 1}) {
		t.Errorf("the board shows %v", s.Arrow)
	}
	r.press("Left")
	if r.board.Scene().Faulty {
		t.Error("the fault shows before its move")
	}
	r.press("Escape")
	r.expect(t, "4 disks, 1 move")
	if r.attempt().Assisted() || strings.Contains(r.text(), "Read as") {
		t.Errorf("the check left a trace: %s", r.text())
	}
}

func TestOpenedListIsPlayedAndItsReadingCanChange(t *testing.T) {
	r, path := newRig(t, game.Spec{}), filepath.Join(t.TempDir(), "out.txt")
	if err := os.WriteFile(path, []byte("2 1\n3 1\n3 2\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	r.openPaths(path)
	r.settle()
	r.expect(t, "2 disks, move 1 of 3", "out.txt", "Peg C has no disk")
	r.run("reading")
	buttons := r.buttons()
	buttons[0].Tapped(nil) // Now both columns are "to".
	r.tap(t, "Check again")
	r.settle()
	r.expect(t, "", "Choose one column")
	for range 7 {
		buttons[1].Tapped(nil)
	}
	r.tap(t, "Check again")
	r.settle()
	r.wait(3 * time.Second)
	r.expect(t, "2 disks, move 3 of 3", "No way is shorter", "columns to, from")
}

func TestCopiedMovesAreReadBack(t *testing.T) {
	for _, rules := range game.AllRules() {
		for _, format := range []string{"Sentences", "Arrows", "Numbers", "JSON"} {
			r := newRig(t, flagsFor(rules, 3))
			r.settle()
			r.run("moves")
			for _, label := range []string{"Solution", format, "Copy"} {
				r.tap(t, label)
			}
			r.pasteText(r.kit.Clipboard.Content())
			r.expect(t, "", "No way is shorter")
			if !r.attempt().Assisted() {
				t.Error("copying the solution is no help")
			}
		}
	}
}

func TestASlowCheckCanBeCancelled(t *testing.T) {
	r := newRig(t, game.Spec{})
	r.kit.Clipboard.SetContent(strings.Repeat("A->B\nB->A\n", 1000))
	r.run("paste")
	r.time.Pass(loop.Patience)
	r.expect(t, "", "Checking:")
	r.press("Escape")
	r.settle()
	if r.view.Playback != nil || r.kit.Dialog() != nil {
		t.Error("a cancelled check is shown")
	}
}

func TestALoadMayGoOnWhileItsDialogOpens(t *testing.T) {
	r, reports := newRig(t, game.Spec{}), make(chan func(float64))
	r.controller.Load("file.open", func(ctx context.Context, report func(float64)) func() {
		reports <- report
		<-ctx.Done()
		return func() {}
	})
	report, onDialog := <-reports, r.kit.OnDialog
	r.kit.OnDialog = func() {
		report(0.5)
		onDialog()
	}
	r.time.Pass(loop.Patience)
	r.time.Pass(loop.Patience)
	r.expect(t, "", "Checking:")
	if r.view.Loading.Percent != 50 {
		t.Error(r.view.Loading)
	}
}

func TestPasteThatIsNeitherCodeNorMoves(t *testing.T) {
	r := newRig(t, game.Spec{})
	r.pasteText("1030-GT6X")
	r.expect(t, "4 disks, 0 moves", "is not a puzzle code")
	r.pasteText("Dear diary,\nnothing moved today.")
	r.expect(t, "4 disks, 0 moves", "It holds no moves")
}

func TestNarrationSaysAListsVerdict(t *testing.T) {
	l := newListener(t, game.Spec{})
	l.press("F2")
	l.rig.pasteText("A->C\nA->C\n")
	l.rig.wait(time.Second)
	if said := strings.ToLower(strings.Join(l.heard, " ")); !strings.Contains(said, "illegal") || strings.Contains(said, "finished") {
		t.Errorf("it says %q", said)
	}
}
