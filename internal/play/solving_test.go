package play

import (
	"math/rand/v2"
	"testing"

	"hanoi/game"
)

// offTheWay returns a game of 13 disks on four pegs at a position that no search has met.
func offTheWay(t *testing.T) *rig {
	puzzle, _ := game.Spec{Pegs: "4", Disks: "13"}.Puzzle()
	m, random := newRig(t, puzzle), rand.New(rand.NewPCG(1, 2))
	for i := 0; i < 40 || m.View().Solver.Ready(m.View().Position); i++ {
		legal := puzzle.Rules.Moves(m.View().Position)
		m.move(legal[random.IntN(len(legal))])
	}
	if m.time.Busy() || m.View().Minimum.Int64() != 97 {
		t.Fatalf("searched unasked: %v; minimum %v", m.time.Busy(), m.View().Minimum)
	}
	return m
}

func TestAHintWaitsForOneSearchAndTheNextForNone(t *testing.T) {
	m := offTheWay(t)
	m.Hint()
	if v := m.View(); !v.Waiting || v.Hint.Shown != 0 || m.ToGo() != nil {
		t.Fatalf("answered at once: %+v", v.Hint)
	}
	m.time.Settle()
	for left := m.ToGo().Int64(); left > 0; left-- {
		v := m.View()
		if v.Hint.Shown == 0 || !v.Hint.Proved || m.ToGo().Int64() != left || m.time.Busy() {
			t.Fatalf("with %d to go: %+v", left, v.Hint)
		}
		m.move(v.Hint.Move())
		m.Hint()
	}
	if !m.View().Won() {
		t.Error("the hints did not win")
	}
}

func TestMovingOnEndsTheSearchForAHint(t *testing.T) {
	m := offTheWay(t)
	m.Hint()
	m.Undo(false)
	stopped := m.solving.search == nil
	m.time.Settle()
	if v := m.View(); !stopped || v.Waiting || v.Hint.Shown != 0 || v.Attempt.Assisted() {
		t.Errorf("stopped %v: %+v", stopped, v)
	}
}

func TestAScrambleComesAtOnceAndItsMinimumLater(t *testing.T) {
	m := offTheWay(t)
	for range 2 {
		if got := m.Scramble(rand.New(rand.NewPCG(1, 2)), 1); got.Kind != Scrambled || m.View().Minimum != nil {
			t.Fatalf("%+v, minimum %v", got, m.View().Minimum)
		}
	}
	m.time.Settle()
	if v := m.View(); v.Minimum == nil || !v.Proved {
		t.Errorf("minimum %v, proved %v", v.Minimum, v.Proved)
	}
}
