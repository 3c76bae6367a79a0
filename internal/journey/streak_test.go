package journey

import (
	"fmt"
	"math"
	"testing"

	"hanoi/game"
)

func TestStreakGrowsSlowlyAndStaysShort(t *testing.T) {
	classic, ruleSets := game.AllRules()[0], map[game.Rules]bool{}
	for _, run := range []string{"", "a", "2026-12-25T10:00"} {
		var last game.Puzzle
		lastMoves := 1
		for step := range 60 {
			p := StreakPuzzle(run, step)
			moves := shortestFrom(p, p.Start)
			if moves < max(lastMoves, 2) || moves > min(lastMoves+1, 20) || p == last || step < 7 && p.Rules != classic {
				t.Fatalf("run %q, step %d: %v takes %d moves after %d", run, step, p, moves, lastMoves)
			}
			ruleSets[p.Rules], last, lastMoves = true, p, moves
		}
	}
	if len(ruleSets) < 8 {
		t.Errorf("only %d rule sets", len(ruleSets))
	}
	for _, step := range []int{200, 201, math.MaxInt} {
		if p := StreakPuzzle("a", step); shortestFrom(p, p.Start) != 20 || p != StreakPuzzle("a", step) {
			t.Errorf("step %d: %v", step, p)
		}
	}
}

func TestEveryStreakKitHasPuzzlesOfItsLengths(t *testing.T) {
	for _, k := range streakKits {
		if p := newDealer(k.kit).deal(newDice(""), k.most); shortestFrom(p, p.Start) != k.most {
			t.Errorf("%v: %v", k, p)
		}
	}
	for _, b := range streakBoards {
		board, err := b.Puzzle()
		if err != nil {
			t.Fatal(err)
		}
		if p := dealerOf(board).deal(newDice(""), b.most); shortestFrom(p, p.Start) != b.most || !p.Rules.OwnBoard() && !p.Rules.Balls() {
			t.Errorf("%v: %v", b, p)
		}
	}
}

func TestStreakRunsBeginDifferently(t *testing.T) {
	firsts := map[game.Puzzle]bool{}
	for run := range 20 {
		firsts[StreakPuzzle(fmt.Sprint(run), 0)] = true
	}
	if len(firsts) < 8 {
		t.Errorf("20 runs begin in %d ways", len(firsts))
	}
}

func BenchmarkStreakPuzzle(b *testing.B) {
	for step := 0; b.Loop(); step++ {
		StreakPuzzle("", step%60)
	}
}
