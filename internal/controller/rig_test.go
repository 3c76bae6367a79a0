package controller

import (
	"math/big"
	"testing"
	"time"

	"hanoi/game"
	"hanoi/internal/document"
	"hanoi/internal/journey"
	"hanoi/internal/locale"
	"hanoi/internal/loop/looptest"
	"hanoi/internal/profile"
	"hanoi/internal/store"
	"hanoi/internal/wording"
)

// rig is a controller on a data folder, with time under the test's control.
type rig struct {
	*Controller
	time *looptest.Manual
	dir  string
}

func newRig(t testing.TB) *rig { return openRig(t, t.TempDir()) }

func openRig(t testing.TB, dir string) *rig {
	r := &rig{dir: dir}
	r.start(looptest.New())
	t.Cleanup(r.stop)
	return r
}

func (r *rig) start(l *looptest.Manual) {
	words := wording.Words{Catalogue: locale.Load("en")}
	r.time = l
	r.Controller, _ = New(l.Loop, profile.Open(r.dir, l.Loop, func() string { return "Player 1" }), func() wording.Words { return words }, Start{})
	l.Changed = r.Refresh
	r.Profile.Finished.Archive()
	l.Settle()
}

func (r *rig) stop() {
	r.time.Close()
	r.Close()
	r.Profile.Close()
}

func (r *rig) restart() {
	r.stop()
	r.startAgain()
}

// kill ends the run with no last word from the controller.
func (r *rig) kill() {
	r.time.Close()
	r.Profile.Close()
	r.Close()
	r.startAgain()
}

func (r *rig) startAgain() {
	l := looptest.New()
	l.Time = r.time.Time
	r.start(l)
}

func (r *rig) run(ids ...CommandID) {
	for _, id := range ids {
		r.Run(id)
		r.time.Settle()
	}
}

func (r *rig) move(m game.Move) {
	r.Do(Command{ID: Touch, Peg: m.From})
	r.Do(Command{ID: Touch, Peg: m.To})
}

// play makes moves written as "AB AC", one each second.
func (r *rig) play(moves string) {
	for i := 0; i < len(moves); i += 3 {
		r.time.Pass(time.Second)
		r.move(game.Move{From: game.Peg(moves[i] - 'A'), To: game.Peg(moves[i+1] - 'A')})
	}
}

// advance makes up to so many moves of the shortest way, one each second.
func (r *rig) advance(moves int) {
	for r.time.Settle(); moves > 0 && r.view.CanMove(); moves-- {
		next, _ := r.view.Solver.Plan(r.view.Position).Move(new(big.Int))
		r.time.Pass(time.Second)
		r.move(next)
	}
	r.time.Settle()
}

func (r *rig) solve() { r.advance(1000) }

func (r *rig) openDay(day journey.Day) {
	r.Do(Command{ID: Open, Document: document.Document{Kind: document.Daily, Day: day}})
	r.time.Settle()
}

func (r *rig) openTower(disks int) {
	puzzle, _ := game.AllRules()[0].Standard(disks)
	r.Do(OpenPuzzle(puzzle))
}

func (r *rig) games() []*store.Record { return r.Profile.Finished.Mine() }
