package ui

import (
	"context"
	"math/big"
	"runtime/debug"
	"sync/atomic"
	"time"

	"hanoi/game"
	"hanoi/game/solve"
)

// quietSearch is how long a search may run before its progress shows.
const quietSearch = 200 * time.Millisecond

// solving is the solver of the puzzle on the board.
type solving struct {
	puzzle  game.Puzzle
	solver  *solve.Solver
	minimum *big.Int // nil until a search has found it
	proved  bool

	search  *search
	waiting func() // what the player asked for before the search was done

	leftFrom game.Position // the position that left was worked out for
	left     *big.Int
}

// search is a table being filled in the background.
type search struct {
	cancel  context.CancelFunc
	percent atomic.Int32
	shown   bool
	beat    alarm
}

// followPuzzle replaces the solver when the rules or the goal have changed.
func (w *window) followPuzzle() {
	s, puzzle := &w.solving, w.shownPuzzle()
	if puzzle == s.puzzle {
		return
	}
	if puzzle.Rules != s.puzzle.Rules || puzzle.Goal != s.puzzle.Goal {
		w.stopSearch()
		if s.solver != nil && s.puzzle.Disks() >= 10 && solve.New(s.puzzle).NeedsSearch() {
			defer w.jobs.workers.Go(debug.FreeOSMemory) // An idle program would keep the old table for minutes.
		}
		if s.solver = solve.New(puzzle); s.solver.NeedsSearch() {
			w.startSearch()
		}
	}
	s.puzzle = puzzle
	s.measure()
}

func (s *solving) measure() {
	s.minimum, s.proved, s.left = s.solver.Distance(s.puzzle.Start), s.solver.Proves(s.puzzle.Start), nil
}

// distance returns the moves still needed, or nil while they are being searched for.
func (s *solving) distance(from game.Position) *big.Int {
	if s.left == nil || s.leftFrom != from {
		s.leftFrom, s.left = from, s.solver.Distance(from)
	}
	return s.left
}

func (w *window) startSearch() {
	ctx, cancel := context.WithCancel(w.jobs.ctx)
	s, job, solver := &w.solving, &search{cancel: cancel}, w.solving.solver
	s.search = job
	w.background(func(context.Context) func() {
		known, _ := solver.Search(ctx, func(share float64) { job.percent.Store(int32(100 * share)) })
		return func() {
			if s.search == job { // Otherwise it was cancelled.
				w.searched(known)
			}
		}
	})
	var show func()
	show = func() {
		job.shown = true
		w.hud.Refresh()
		job.beat.set(w.time, quietSearch, show)
	}
	job.beat.set(w.time, quietSearch, show)
}

func (w *window) searched(known *solve.Solver) {
	s := &w.solving
	waiting := s.waiting
	w.stopSearch()
	s.solver = known
	s.measure()
	if waiting != nil && w.Dialog() == nil {
		waiting()
	}
}

func (w *window) stopSearch() {
	if s := &w.solving; s.search != nil {
		s.search.cancel()
		s.search.beat.stop()
		s.search, s.waiting = nil, nil
	}
}

// withPlan calls use with the shortest way on from a position: at once, or when
// the search is done, unless the player has moved on by then.
func (w *window) withPlan(from game.Position, use func(*solve.Plan)) {
	if plan := w.solving.solver.Plan(from); plan != nil {
		use(plan)
		return
	}
	w.afterSearch(func() { w.withPlan(from, use) })
}

func (w *window) afterSearch(then func()) {
	if w.solving.search == nil {
		then()
		return
	}
	w.solving.waiting = then
	w.changed()
}

func (w *window) markAssisted() {
	if a := w.attempt(); !a.Assisted() && !a.Solved() {
		w.must(game.Event{Kind: game.Assist})
	}
}
