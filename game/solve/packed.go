package solve

import (
	"context"
	"math/bits"
	"runtime"
	"sync"
	"sync/atomic"

	"hanoi/game"
)

// graph numbers a puzzle's positions and knows their moves, all of which can be
// taken back. Position i is bit i%64 of block i/64.
type graph interface {
	index(p game.Position) uint32
	blocks() int
	positions() int
	// expand reports to w every neighbour of the positions in one block's set.
	expand(block uint32, set uint64, w *sweeper)
}

// packedTable holds each position's distance to the goal, modulo 3. Neighbours differ
// by one at most, so that is enough to walk down, and takes two bits.
type packedTable struct {
	rules game.Rules
	graph graph
	cells []cell
}

// cell holds 64 marks as two bit planes: 0 for unseen, else 1 + distance%3.
type cell struct{ low, high atomic.Uint64 }

func (t *packedTable) mark(p game.Position) uint64 {
	i := t.graph.index(p)
	c := &t.cells[i/64]
	return c.low.Load()>>(i%64)&1 | c.high.Load()>>(i%64)&1<<1
}

func (t *packedTable) step(p game.Position) (game.Move, bool) {
	nearer := (t.mark(p)+1)%3 + 1
	for _, m := range t.rules.Moves(p) {
		if next, _ := t.rules.Apply(p, m); t.mark(next) == nearer {
			return m, true
		}
	}
	return game.Move{}, false
}

// searchPacked fills a table breadth first from the goal, 64 positions at a time.
func searchPacked(ctx context.Context, puzzle game.Puzzle, progress func(float64)) (guide, error) {
	t := &packedTable{rules: puzzle.Rules, graph: graphOf(puzzle)}
	t.cells = make([]cell, t.graph.blocks())
	// One bit a block says where the frontier is.
	active, coming := make([]atomic.Uint64, len(t.cells)/64+1), make([]atomic.Uint64, len(t.cells)/64+1)
	goal := t.graph.index(puzzle.Goal)
	(&sweeper{packedTable: t, mark: 1, coming: active}).reach(goal/64, 1<<(goal%64))

	for distance, seen := 0, int64(1); ; distance++ {
		var found, claimed atomic.Int64
		var workers sync.WaitGroup
		for range min(runtime.GOMAXPROCS(0), len(active)/sweepChunk+1) {
			workers.Go(func() {
				w := sweeper{packedTable: t, mark: uint64(distance+1)%3 + 1, coming: coming}
				w.sweep(ctx, active, &claimed)
				found.Add(w.found)
			})
		}
		workers.Wait()
		if err := ctx.Err(); err != nil || found.Load() == 0 {
			return t, err
		}
		seen += found.Load()
		progress(min(float64(seen)/float64(t.graph.positions()), 1))
		active, coming = coming, active
	}
}

// sweepChunk is how many words of the frontier's map a worker claims at once.
const sweepChunk = 64

// sweeper is one worker on one level of the search.
type sweeper struct {
	*packedTable
	mark   uint64 // of the level being found
	coming []atomic.Uint64
	found  int64
}

func (w *sweeper) sweep(ctx context.Context, active []atomic.Uint64, claimed *atomic.Int64) {
	for ctx.Err() == nil {
		first := int(claimed.Add(sweepChunk)) - sweepChunk
		if first >= len(active) {
			return
		}
		for i := first; i < min(first+sweepChunk, len(active)); i++ {
			if active[i].Load() == 0 {
				continue
			}
			for blocks := active[i].Swap(0); blocks != 0; blocks &= blocks - 1 {
				block := uint32(i*64 + bits.TrailingZeros64(blocks))
				w.graph.expand(block, w.frontier(block), w)
			}
		}
	}
}

// frontier returns a block's positions in the mark before w's. Those that are
// three levels older come too, and do no harm. It reads high before low, and
// reach writes low before high, so a half-written 3 never reads as a 2.
func (w *sweeper) frontier(block uint32) uint64 {
	high := w.cells[block].high.Load()
	low := w.cells[block].low.Load()
	switch w.mark {
	case 1:
		return low & high
	case 2:
		return low &^ high
	default:
		return high &^ low
	}
}

// reach marks those of a block's positions that are still unseen.
func (w *sweeper) reach(block uint32, set uint64) {
	c := &w.cells[block]
	if set &^= c.low.Load() | c.high.Load(); set == 0 {
		return
	}
	if w.mark&1 != 0 {
		c.low.Or(set)
	}
	if w.mark&2 != 0 {
		c.high.Or(set)
	}
	if word, bit := &w.coming[block/64], uint64(1)<<(block%64); word.Load()&bit == 0 {
		word.Or(bit)
	}
	w.found += int64(bits.OnesCount64(set))
}
