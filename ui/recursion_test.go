package ui

import (
	"testing"
	"time"

	"hanoi/game"
	"hanoi/internal/controller"
	"hanoi/internal/journey"
)

func TestTheLessonWorksByKeyboardAndLeavesTheGameAlone(t *testing.T) {
	r := newRig(t, game.Spec{Disks: "5"})
	r.press("A C A B")
	before := r.attempt().Position()
	r.run("recursionLesson")
	r.press("3 Return 2 Return Return 1 Return Return 3 Return 2 Return Return 1 Return Return")
	r.expect(t, "", "6 of 6")
	r.press("Return 1 1 3 Return Return")
	r.expect(t, "", "Look at the second call")
	r.press("4 Return Return")
	r.expect(t, "", "It works!")
	r.press("Return")
	r.expect(t, "3 disks, 0 moves", "hanoi(3, A, C, B)")
	r.press("L")
	r.run("return")
	if a := r.attempt(); r.kit.Dialog() != nil || a.Position() != before || a.Assisted() {
		t.Errorf("the game is at %v, assisted %v", a.Position(), a.Assisted())
	}
	r.expect(t, "5 disks, 2 moves")
}

func TestClosingTheLessonStopsItsTimers(t *testing.T) {
	r := newRig(t, game.Spec{})
	r.run("recursionLesson")
	r.tap(t, "Build")
	r.press("1 1 Return")
	r.wait(2700 * time.Millisecond)
	r.press("Escape")
	if len(r.time.Timers) != 0 {
		t.Errorf("%d timers run", len(r.time.Timers))
	}
}

func TestRecursionFollowsACheckedList(t *testing.T) {
	r := newRig(t, game.Spec{Disks: "3"})
	r.pasteText("A->C\nA->B\nC->B\nA->C\nB->C\nB->A\nC->A\n")
	r.press("Next")
	r.expect(t, "", "hanoi(1, B, A, C) should take disk 1", "Line 5")
	r.tap(t, "Go to that call")
	r.expect(t, "3 disks, move 4 of 7")
	r.press("Home F8")
	r.expect(t, "3 disks, move 3 of 7")
	r.press("F9")
	r.expect(t, "3 disks, move 4 of 7")
	r.press("Prior")
	r.expect(t, "", "C->A")
	r.press("Escape")
	if r.panel.Root.Visible() || r.attempt().Assisted() {
		t.Error("the list has left the panel open, or marked the game")
	}
}

func TestThePileSwitchSaysWhereItCannotWork(t *testing.T) {
	r := newRig(t, game.Spec{Rules: "star"})
	r.run("pileMoves")
	r.expect(t, "", "In Star, disks move only one at a time")
}

func TestPlayingOnFromShowMeKeepsTheStars(t *testing.T) {
	r := newRig(t, game.Spec{})
	level := journey.Levels()[2]
	r.controller.Do(controller.PlayLevel(level))
	first := r.view.Puzzle.Rules.Moves(r.view.Position)[0]
	r.press(first.From.String() + " " + first.To.String() + " " + first.To.String() + " " + first.From.String())
	r.solve(0)
	r.settle()
	stars := r.profile.Finished.Progress().LevelStars(level)
	r.tap(t, "Show me")
	better := r.view.Detour.Why[len(r.view.Detour.Why)-1].Move
	r.press(better.From.String())
	r.expect(t, "", "the stars you have are kept")
	r.press(better.To.String())
	r.solve(0)
	r.settle()
	r.expect(t, "", "earns one star")
	if got := r.profile.Finished.Progress().LevelStars(level); got != stars || stars != 2 {
		t.Errorf("%d stars have become %d", stars, got)
	}
}

func TestTheLessonIsSpoken(t *testing.T) {
	l := newListener(t, game.Spec{})
	l.press("F2")
	l.rig.run("recursionLesson")
	l.hearsAmong("2", "That job is just as big")
	l.hearsAmong("3", "Right!")
}
