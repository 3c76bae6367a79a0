package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hanoi/game"
	"hanoi/internal/controller"
	"hanoi/ui/internal/chrome"
)

func TestAGameResumesWhole(t *testing.T) {
	dir := t.TempDir()
	r := openRig(t, game.Spec{Disks: "5"}, dir)
	r.press("K A C A B C B undo H")
	r.wait(12 * time.Second)
	r.close()

	r = openRig(t, game.Spec{}, dir)
	r.expect(t, "5 disks, 2 moves", "0:12")
	r.press("redo")
	if !r.attempt().Assisted() {
		t.Error("the assisted flag is lost")
	}
	r.close()

	r = openRig(t, game.Spec{Disks: "2"}, dir)
	defer r.close()
	r.expect(t, "2 disks, 0 moves", "Your last game is kept")
	r.press("A B")
	r.run("return")
	r.expect(t, "5 disks, 3 moves")
}

func (r *rig) addPlayerNamed(t testing.TB, name string) {
	r.kit.CloseDialog()
	r.run(chrome.Players)
	r.tap(t, "Add a player")
	r.typeText(name)
}

func TestPlayersHaveTheirOwnGamesAndShareTheTop5(t *testing.T) {
	r := newRig(t, game.Spec{Disks: "3"})
	r.press("A B B A " + solveThree)
	r.settle()
	r.expect(t, "", "Place 1 in the Top 5")
	first := r.profile.Player
	r.addPlayerNamed(t, "=1+1")
	r.expect(t, "4 disks, 0 moves")
	r.press("- H " + solveThree + " R " + solveThree)
	r.tap(t, "Top 5")
	r.settle()
	r.expect(t, "", "Place 1", "=1+1 7 moves", "Player 1 9 moves", "With help")
	if csv := string(r.profile.Finished.CSV(r.kit.Words(), ',')); strings.Count(csv, "\r\n'=1+1,") != 2 {
		t.Error(csv)
	}
	r.press("Escape")
	r.addPlayerNamed(t, "player 1")
	r.expect(t, "", "There is a player called")
	r.press("Escape Escape")
	r.controller.Do(controller.Command{ID: controller.SwitchPlayer, Player: first})
	r.expect(t, "3 disks, solved in 9 moves")
}

func TestReviewRetriesFromTheFirstWastedMove(t *testing.T) {
	r := newRig(t, game.Spec{Disks: "3"})
	r.press("A C A B C A")
	r.openTab("review")
	r.expect(t, "", "1 wasted move. Cost: 1 extra move.")
	r.tap(t, "Retry from my first wasted move")
	r.expect(t, "3 disks, 2 moves", "No wasted move")
	if !r.attempt().Assisted() {
		t.Error("the retry is not assisted")
	}
}

func TestSavedGamesReplayAtTheirRealPace(t *testing.T) {
	r, path := newRig(t, game.Spec{Disks: "2"}), filepath.Join(t.TempDir(), "ada")
	r.press("A B")
	r.wait(5 * time.Second)
	r.press("A C B C")
	r.run("save")
	r.typeText(path)
	r.settle()
	r.press("+ A B")
	r.openPaths(path + ".hanoi")
	r.settle()
	r.wait(4 * time.Second)
	r.expect(t, "2 disks, move 1 of 3", "score 1000")
	r.wait(2 * time.Second)
	r.expect(t, "2 disks, move 3 of 3")
	r.press("Escape")

	text, _ := os.ReadFile(path + ".hanoi")
	if err := os.WriteFile(path+".hanoi", []byte(strings.Replace(string(text), "A->C", "A->B", 1)), 0o600); err != nil {
		t.Fatal(err)
	}
	r.openPaths(path + ".hanoi")
	r.settle()
	r.expect(t, "3 disks, 1 move", "Line 7: A->B", "Disk 2 is too big")
}

func TestPlayGoesOnWhenTheDiskCannotBeWritten(t *testing.T) {
	blocked := filepath.Join(t.TempDir(), "a file")
	if err := os.WriteFile(blocked, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	r := openRig(t, game.Spec{Disks: "3"}, blocked)
	defer r.close()
	for !r.notices.Root.Visible() {
		(<-r.time.Posted)()
	}
	r.press(solveThree)
	r.settle()
	r.expect(t, "3 disks, solved in 7 moves", "cannot save", "Place 1")
	r.press("Escape R A B")
	if strings.Contains(r.text(), "cannot save") {
		t.Error("it is said again")
	}
	r.run(chrome.Quit)
	r.expect(t, "", "could not be saved")
	r.tap(t, "Save my player")
	r.settle()
	path := filepath.Join(t.TempDir(), "me.hanoi")
	r.typeText(path)
	r.settle()
	elsewhere := newRig(t, game.Spec{})
	elsewhere.openPaths(path)
	elsewhere.settle()
	elsewhere.expect(t, "3 disks, 1 move", "Games added: 2.")
}

func TestOnlyAPlayersOwnUnfinishedSaveContinuesWithoutHelp(t *testing.T) {
	for _, c := range []struct {
		name, before, opened, shown string
		stranger, assisted          bool
	}{
		{name: "her own", shown: "Your unfinished game"},
		{name: "with its own flag", before: "H", shown: "Your unfinished game", assisted: true},
		{name: "a move earlier", opened: "Left Right Left", shown: "unfinished", assisted: true},
		{name: "another player's", stranger: true, shown: "Player 1", assisted: true},
	} {
		t.Run(c.name, func(t *testing.T) {
			r, path := newRig(t, game.Spec{Disks: "3"}), filepath.Join(t.TempDir(), "half.hanoi")
			r.press("K A C A B " + c.before)
			r.wait(42 * time.Second)
			r.run("save")
			r.typeText(path)
			r.settle()
			r.press("H +")
			if c.stranger {
				r.addPlayerNamed(t, "Bo")
			}
			r.openPaths(path)
			r.settle()
			r.press(c.opened)
			r.expect(t, "", c.shown)
			r.press("T")
			if c.opened != "" {
				r.press("A B")
			}
			r.press("C B A C B A B C A C")
			r.expect(t, "3 disks, solved in 7 moves")
			if kept := r.attempt().Elapsed() == 42*time.Second; r.attempt().Assisted() != c.assisted || kept != (c.opened == "" && !c.stranger) {
				t.Errorf("assisted %v after %v", r.attempt().Assisted(), r.attempt().Elapsed())
			}
		})
	}
}

func TestFreePlayStartsWithoutReadingTheFinishedGames(t *testing.T) {
	r := newRig(t, game.Spec{})
	r.press("A B")
	if r.profile.Finished.Scanning() || r.profile.Finished.Loaded() {
		t.Error("they are read before the first frames are drawn")
	}
}

func TestATakenNameAsksAndARemovedPlayerComesBack(t *testing.T) {
	dir := t.TempDir()
	r := openRig(t, game.Spec{Disks: "1"}, dir)
	r.takeSheet(t, lessonSheet().Code(), "Anna")
	r.press("Escape A B A C B C")
	r.pasteText(lessonSheet().Code())
	r.close()

	r = openRig(t, game.Spec{}, dir)
	defer r.close()
	r.settle()
	r.wait(time.Second)
	r.typeText("anna")
	r.expect(t, "", "Is this you?", "Yes, I am Anna · last win")
	r.tap(t, "No, I am new here")
	r.expect(t, "task 1 of 2, 0 moves", "anna (2)")
	r.press("Escape A B N")
	r.tap(t, "Remove")
	r.tap(t, "Remove")
	r.tap(t, "Bring back anna")
	r.settle()
	r.press("Escape")
	if r.expect(t, "task 1 of 2, 1 move", "anna (2)"); r.profile.Window.WaitingSheet != "" {
		t.Error("the sheet still waits")
	}
}
