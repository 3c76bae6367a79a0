package ui

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/internal/class"
	"hanoi/ui/internal/classroom"
	"hanoi/ui/internal/control"
)

func (r *rig) takeSheet(t *testing.T, code, name string) {
	t.Helper()
	r.run("openSheet")
	r.typeText(code)
	r.typeText(name)
	r.settle()
}

func lessonSheet() class.Sheet {
	sheet := class.Sheet{Title: "Tuesday", Lesson: true}
	for _, disks := range []string{"2", "3"} {
		puzzle, _ := game.Spec{Disks: disks}.Puzzle()
		sheet.Tasks = append(sheet.Tasks, puzzle)
	}
	return sheet
}

func TestATeacherBuildsASheet(t *testing.T) {
	r := newRig(t, game.Spec{Disks: "5"})
	r.run("makeSheet")
	r.tap(t, "Give it out")
	r.expect(t, "", "Give the sheet a title")
	for _, labels := range []string{"The puzzle on the board", "A Journey level…|3-4", "A tower or scramble…|Star|Add", "A tower or scramble…|Scramble", "A tower or scramble…|Make your own|Add"} {
		for label := range strings.SplitSeq(labels, "|") {
			r.tap(t, label)
		}
		r.settle()
	}
	r.expect(t, "", "on the sheet already", "4. Star")
	r.tap(t, "1")
	r.tap(t, "Remove")
	visit(r.kit.Canvas.Overlays().Top(), fyne.Position{}, func(o fyne.CanvasObject, _ fyne.Position) {
		if field, ok := o.(*control.Field); ok {
			field.SetText("<b>Mixed")
		}
	})
	r.tap(t, "Give it out")
	r.tap(t, "Copy")
	sheet, err := class.ParseSheet(r.kit.Clipboard.Content())
	if err != nil || sheet.Title != "<b>Mixed" || len(sheet.Tasks) != 3 || !sheet.Tasks[1].IsStandard() || sheet.Tasks[2].IsStandard() {
		t.Errorf("%+v, %v", sheet, err)
	}
	r.kit.CloseDialogs()
	r.builder = classroom.Builder{Screen: r.builder.Screen} // As at the next start.
	r.builder.Show()
	r.tap(t, "Give it out")
	r.expect(t, "", "<b>Mixed", sheet.Code()[:20])
}

func TestASheetKeepsLessonModeOnUntilItIsDone(t *testing.T) {
	dir := t.TempDir()
	r := openRig(t, game.Spec{}, dir)
	r.takeSheet(t, lessonSheet().Code(), "Ann")
	r.expect(t, "task 1 of 2, 0 moves", "Tuesday · Ann")
	r.press("Escape A B A C B C Return A C")
	r.run("lesson")
	r.run("freePlay")
	r.press("S H M")
	r.openTab("pattern")
	if !r.view.Lesson || r.view.Playback != nil || slices.ContainsFunc(r.buttons(), func(b *control.Button) bool { return b.Face().Label == "Reveal" }) {
		t.Errorf("the lesson is off: %s", r.text())
	}
	r.press("W")
	r.tap(t, "2")
	r.close()

	r = openRig(t, game.Spec{}, dir)
	defer r.close()
	r.settle()
	r.expect(t, "task 2 of 2, 1 move")
	r.solve(0)
	r.expect(t, "task 2 of 2, solved in 7 moves", "The sheet is done!", "Hand in")
	if r.view.Lesson {
		t.Error("the lesson outlasts the sheet")
	}
}

func TestResultsSortReplayAndHideNames(t *testing.T) {
	r := newRig(t, game.Spec{})
	r.takeSheet(t, lessonSheet().Code(), "Zed")
	r.press("Escape A B A C B C")
	r.takeSheet(t, lessonSheet().Code(), "=Ann")
	r.press("Escape A C C B A C B C Return A B W")
	r.tap(t, "Copy as text")
	r.settle()
	handIn := r.kit.Clipboard.Content()
	r.press("W")
	r.tap(t, "Put the sheet away")
	r.tap(t, "Put the sheet away")
	r.pasteText(handIn)
	r.expect(t, "", "Tuesday · 1 pupil", "=Ann", "1…")

	r.tap(t, "Add")
	r.tap(t, "Add this computer’s players")
	r.settle()
	r.expect(t, "", "2 pupils")
	for _, key := range []fyne.KeyName{fyne.KeyS, fyne.KeyReturn} {
		r.kit.Canvas.Focused().TypedKey(&fyne.KeyEvent{Name: key})
	}
	r.expect(t, "2 disks, move 0 of 3", "Zed")
	r.press("Escape")
	r.wait(100 * time.Millisecond)
	r.tap(t, "Tasks")
	r.expect(t, "", "1 first went wrong here", "A to C, instead of A to B")
	r.tap(t, "Table")
	slices.DeleteFunc(r.buttons(), func(b *control.Button) bool { return !b.Face().Flat })[0].Tapped(nil)
	if text := r.text(); strings.Contains(text, "Zed") || !strings.Contains(text, "Pupil 2") {
		t.Error(text)
	}
}

func TestATaskOrLevelThatIsLeftWaitsAsItIs(t *testing.T) {
	data := t.TempDir()
	r := openRig(t, game.Spec{}, data)
	r.pasteText(class.ReadySheets()[0].Code())
	r.typeText("Ann")
	r.tap(t, "4")
	r.press("A B A C W")
	r.tap(t, "5")
	r.press("A C W")
	r.close()

	r = openRig(t, game.Spec{}, data)
	defer r.close()
	for _, step := range [][2]string{{"4", "task 4 of 5, 2 moves"}, {"5", "task 5 of 5, 1 move"}, {"3", "task 3 of 5, 0 moves"}, {"4", "task 4 of 5, 2 moves"}} {
		r.press("W")
		r.tap(t, step[0])
		r.expect(t, step[1])
	}
	r.press("undo")
	r.expect(t, "task 4 of 5, 1 move")
	r.press("R W")
	r.tap(t, "5")
	r.press("W")
	r.tap(t, "4")
	r.expect(t, "task 4 of 5, 0 moves")
}

func TestInALessonACellSaysThatItsReplayIsHidden(t *testing.T) {
	r := newRig(t, game.Spec{})
	sheet := lessonSheet()
	sheet.Lesson = false
	r.takeSheet(t, sheet.Code(), "Zed")
	r.press("Escape A B A C B C W")
	r.tap(t, "Copy as text")
	r.settle()
	r.run("lesson")
	r.pasteText(r.kit.Clipboard.Content())
	r.kit.Canvas.Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	r.expect(t, "", "Tuesday · 1 pupil", "Lesson mode hides replays")
	r.press("Escape A")
	if r.wait(time.Second); r.kit.Dialog() != nil {
		t.Errorf("the table came back: %s", r.text())
	}
}

func TestResultsOutlastTheWindowAndClearCanBeUndone(t *testing.T) {
	data := t.TempDir()
	annas, _ := filepath.Abs("../internal/class/testdata/two-annas")
	r := openRig(t, game.Spec{}, data)
	r.dropPaths(annas)
	r.expect(t, "", "3 pupils", "anna (1)", "Anna (2)")
	r.tap(t, "Join…")
	r.pressInTable(fyne.KeyReturn)
	r.close()

	r = openRig(t, game.Spec{}, data)
	defer r.close()
	r.run("collect")
	r.settle()
	r.expect(t, "", "2 pupils")
	r.tap(t, "Clear")
	r.settle()
	r.expect(t, "", "Cleared: Discover the formula")
	r.tap(t, "Undo")
	r.settle()
	r.tap(t, "Join…")
	r.tap(t, "Separate the joined rows")
	r.settle()
	r.expect(t, "", "3 pupils")
	r.press("Escape")
	r.pasteText(string(class.HandIn{Sheet: lessonSheet(), Pupil: "Cy", Rule: "2^n-1"}.Encode()))
	r.expect(t, "", "Tuesday · 1 pupil", "Sheets: 2", "2^n-1")
}
