package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"hanoi/game"
)

func TestAGameResumesWhole(t *testing.T) {
	dir := t.TempDir()
	r := openRig(t, game.Spec{Disks: "5"}, dir)
	r.press("K A C A B C B undo H")
	r.wait(12 * time.Second)
	r.close()

	r = openRig(t, game.Spec{}, dir)
	r.expect(t, "5 disks, 2 moves", "0:12")
	if r.press("redo"); !r.attempt().Assisted() {
		t.Error("the assisted flag is lost")
	}
	r.close()

	r = openRig(t, game.Spec{Disks: "2"}, dir)
	defer r.close()
	r.expect(t, "2 disks, 0 moves", "Your last game is kept")
	r.press("A B")
	r.action("return")()
	r.expect(t, "5 disks, 3 moves")
}

func (r *rig) addPlayerNamed(name string) {
	r.addPlayer()
	r.typeText(name)
}

func TestPlayersHaveTheirOwnGamesAndShareTheTop5(t *testing.T) {
	r := newRig(t, game.Spec{Disks: "3"})
	r.press("A B B A " + solveThree)
	r.settle()
	r.expect(t, "", "Place 1 in the Top 5")
	first := r.player
	r.addPlayerNamed("=1+1")
	r.expect(t, "4 disks, 0 moves")
	r.press("- H " + solveThree + " R " + solveThree + " L")
	r.settle()
	r.expect(t, "", "Place 1", "=1+1 7 moves", "Player 1 9 moves", "With help")
	if csv := string(r.gamesCSV()); strings.Count(csv, "\r\n'=1+1,") != 2 {
		t.Error(csv)
	}
	r.addPlayerNamed("player 1")
	r.expect(t, "", "There is a player called")
	r.press("Escape")
	r.switchPlayer(first)
	r.expect(t, "3 disks, solved in 9 moves")
}

func TestReviewRetriesFromTheFirstWastedMove(t *testing.T) {
	r := newRig(t, game.Spec{Disks: "3"})
	r.press("A C A B C A")
	r.openTab("review")
	r.expect(t, "", "1 wasted move. Cost: 1 extra move.")
	r.tap(t, "Retry from my first wasted move")
	if r.expect(t, "3 disks, 2 moves", "No wasted move"); !r.attempt().Assisted() {
		t.Error("the retry is not assisted")
	}
}

func TestSavedGamesReplayAtTheirRealPace(t *testing.T) {
	r, path := newRig(t, game.Spec{Disks: "2"}), filepath.Join(t.TempDir(), "ada")
	r.press("A B")
	r.wait(5 * time.Second)
	r.press("A C B C")
	r.saveGame()
	r.typeText(path)
	r.settle()
	r.press("+ A B")
	r.openFile(path + ".hanoi")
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
	r.openFile(path + ".hanoi")
	r.settle()
	r.expect(t, "3 disks, 1 move", "Line 6: A->B", "Disk 2 is too big")
}

func TestPlayGoesOnWhenTheDiskCannotBeWritten(t *testing.T) {
	blocked := filepath.Join(t.TempDir(), "a file")
	if err := os.WriteFile(blocked, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	r := openRig(t, game.Spec{Disks: "3"}, blocked)
	defer r.close()
	for len(r.notices.notices) == 0 {
		(<-r.posted)()
	}
	r.press(solveThree)
	r.settle()
	r.expect(t, "3 disks, solved in 7 moves", "cannot save", "Place 1")
	if r.press("Escape R A B"); strings.Contains(r.text(), "cannot save") {
		t.Error("it is said again")
	}
}
