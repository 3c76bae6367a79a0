package learn

import (
	"testing"

	"hanoi/game"
	"hanoi/internal/loop/looptest"
	"hanoi/ui/internal/control"
)

func TestReviewSearchesOnlyInTheBackground(t *testing.T) {
	rules, _ := game.NewRules(game.Classic, 4)
	background := looptest.New()
	m, r := wandering(t, rules, 13, 60), &review{screen: &screen{Kit: &control.Kit{Loop: background.Loop}}}
	r.update(m)
	r.stop()
	background.Settle()
	if len(r.moves) != 0 {
		t.Fatalf("%d moves analysed at once, or after the tab was left", len(r.moves))
	}
	for batch := 0; batch < 60 && len(r.moves) < 60; batch++ {
		r.update(m)
		background.Settle()
	}
	if want := m.Solver.Distance(m.Position).Int64() + 60 - 97; !r.proved || len(r.moves) != 60 || r.wasted(60).Int64() != want {
		t.Errorf("%d moves cost %v, want %d", len(r.moves), r.wasted(60), want)
	}
}
