package ui

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"hanoi/game"
	"hanoi/internal/batch"
)

func homework(t *testing.T) string {
	folder := t.TempDir()
	for name, text := range map[string]string{"ada.txt": "A->B\nA->C\nB->C\n", "bo.txt": "A->C\nA->C\nB->C\n", "=cy.txt": ""} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func (r *rig) dropPaths(paths ...string) {
	var files []fyne.URI
	for _, path := range paths {
		files = append(files, storage.NewFileURI(path))
	}
	r.dropped(fyne.Position{}, files)
	r.settle()
}

func (r *rig) pressInTable(keys ...fyne.KeyName) {
	for _, key := range keys {
		r.kit.Canvas.Focused().TypedKey(&fyne.KeyEvent{Name: key})
	}
	r.settle()
}

func TestADroppedFolderOfListsSortsOpensAndExports(t *testing.T) {
	r := newRig(t, game.Spec{Disks: "3"})
	r.dropPaths(homework(t))
	r.expect(t, "", "1 of 3 solved", "ada.txt", "Shortest", "Illegal", "Likely bug", "It is empty.")
	r.pressInTable(fyne.Key2, fyne.Key2, fyne.KeyDown, fyne.KeyReturn) // The worst first, and then the second row.
	r.expect(t, "", "too big to sit on disk 1")
	if listing := r.view.Listing(); listing == nil || listing.Name != "bo.txt" || r.kit.Dialog() != nil {
		t.Fatalf("%+v in: %s", listing, r.text())
	}
	r.press("Escape")
	r.wait(100 * time.Millisecond)
	r.expect(t, "3 disks, 0 moves", "1 of 3 solved")

	r.tap(t, "To C")
	r.settle()
	r.expect(t, "", "0 of 3 solved", "2 disks", "From A", "To B")
	r.tap(t, "The puzzle on the board")
	r.settle()
	r.expect(t, "", "0 of 3 solved", "Unfinished", "3 disks")
	path := filepath.Join(t.TempDir(), "marks.csv")
	r.tap(t, "CSV")
	r.tap(t, "Comma")
	r.settle()
	r.typeText(path)
	r.settle()
	saved, err := os.ReadFile(path)
	if rows := strings.Split(strings.ReplaceAll(string(saved), ";", ","), "\r\n"); err != nil || len(rows) != 5 ||
		!strings.HasPrefix(rows[1], "'=cy.txt,unreadable") || !strings.HasPrefix(rows[3], "ada.txt,unfinished,3,3,7,") {
		t.Errorf("%s, %v", saved, err)
	}
}

func TestADropGoesToTheTableOfItsKind(t *testing.T) {
	const handIn = "../internal/class/testdata/hand-in.hanoi"
	r, folder := newRig(t, game.Spec{}), homework(t)
	r.dropPaths(filepath.Join(folder, "ada.txt"), filepath.Join(folder, "bo.txt"))
	r.expect(t, "", "1 of 2 solved")
	whole, _ := filepath.Abs(handIn)
	r.dropPaths(whole, filepath.Join(folder, "=cy.txt"))
	r.expect(t, "", "1 pupil", "Left out: 1")

	tooMany := make([]string, batch.MostFiles+1)
	for i := range tooMany {
		tooMany[i] = filepath.Join(folder, strconv.Itoa(i))
	}
	r.dropPaths(tooMany...)
	r.expect(t, "", "limit of 10,000 files")
	r.press("Escape")
	r.run("markLists")
	r.expect(t, "", "1 of 2 solved")
}

func TestLessonModeWithholdsTheMarks(t *testing.T) {
	r := newRig(t, game.Spec{})
	r.run("lesson")
	r.dropPaths(homework(t))
	r.run("markLists")
	if r.kit.Dialog() != nil {
		t.Error(r.text())
	}
}

func TestMarksOutlastTheWindowAndTheirFiles(t *testing.T) {
	data, folder := t.TempDir(), homework(t)
	r := openRig(t, game.Spec{Disks: "3"}, data)
	r.dropPaths(folder)
	r.close()
	if err := errors.Join(os.RemoveAll(folder), os.CopyFS(data, os.DirFS("../internal/marks/testdata/kept-v2"))); err != nil {
		t.Fatal(err)
	}

	r = openRig(t, game.Spec{Disks: "3"}, data)
	defer r.close()
	r.run("markLists")
	r.settle()
	r.expect(t, "", "1 of 3 solved", "week-1 · 1 of 1 solved")
	r.pressInTable(fyne.KeyReturn)
	r.tap(t, "The puzzle on the board")
	r.settle()
	r.tap(t, "Clear")
	r.settle()
	if strings.Contains(r.text(), "of 3 solved") {
		t.Error(r.text())
	}
	r.tap(t, "Undo")
	r.expect(t, "", "0 of 3 solved", "ada.txt", "Unfinished", "It is empty.")
	r.pressInTable(fyne.KeyDown, fyne.KeyReturn)
	if listing := r.view.Listing(); listing == nil || listing.Name != "ada.txt" {
		t.Error(r.text())
	}
}

func TestMarkingBeginsWithTheTaskThatMostListsSolve(t *testing.T) {
	r, folder := newRig(t, game.Spec{}), homework(t)
	for name, text := range map[string]string{"di.txt": "A->B\nA->C\nB->C\n", "short.txt": "A->C\n", "wrong peg.txt": "A->C\nA->B\nC->B\n"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	r.dropPaths(folder)
	r.expect(t, "", "2 of 6 solved", "2 disks", "From A", "To C")
}
