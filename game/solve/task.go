package solve

import (
	"math/big"
	"math/bits"

	"hanoi/game"
)

// task is a node of a plan: a list of moves, or a sequence of smaller tasks.
// Tower tasks are shared, which keeps a plan of 2^64 moves a few hundred nodes.
type task struct {
	length *big.Int
	moves  []game.Move
	parts  []*task

	call     bool       // the task is a call of the recursion, and shows in Plan.Stack
	tower    int        // if not 0, it carries that many top disks from one peg to another
	disks    game.Sizes // the disks of a call that is not a tower
	from, to game.Peg
	pegs     pegSet // the pegs that the call may use

	end *game.Position // where a long list ends, so that seeking need not replay it
}

func listTask(moves ...game.Move) *task {
	return &task{length: big.NewInt(int64(len(moves))), moves: moves}
}

// sequence joins tasks. A nil task has no moves; it keeps its place among the
// parts, so that a part's index tells which line of the recursion it is.
func sequence(parts ...*task) *task {
	t := &task{length: new(big.Int), parts: parts}
	for _, part := range parts {
		t.length.Add(t.length, part.len())
	}
	return t
}

func (t *task) len() *big.Int {
	if t == nil {
		return new(big.Int)
	}
	return t.length
}

// asTower marks t as the call that carries the top n disks between two pegs.
func (t *task) asTower(n int, from, to game.Peg, pegs pegSet) *task {
	t.call, t.tower, t.from, t.to, t.pegs = true, n, from, to, pegs
	return t
}

// asGather marks t as the call that brings scattered disks to one peg; from is
// where the largest of them starts.
func (t *task) asGather(disks game.Sizes, from, to game.Peg, pegs pegSet) *task {
	t.call, t.disks, t.from, t.to, t.pegs = true, disks, from, to, pegs
	return t
}

// each yields the moves from index skip on, and reports whether to go on.
// A nil skip is 0, and spares the arithmetic.
func (t *task) each(skip *big.Int, yield func(game.Move) bool) bool {
	if t == nil {
		return true
	}
	if t.parts == nil {
		moves := t.moves
		if skip != nil {
			moves = moves[skip.Int64():]
		}
		for _, m := range moves {
			if !yield(m) {
				return false
			}
		}
		return true
	}
	for _, part := range t.parts {
		if skip != nil && skip.Cmp(part.len()) >= 0 {
			skip = new(big.Int).Sub(skip, part.len())
			continue
		}
		if !part.each(skip, yield) {
			return false
		}
		skip = nil
	}
	return true
}

// after returns what is left of t once skip moves are made.
func (t *task) after(skip *big.Int) *task {
	switch {
	case skip.Sign() == 0:
		return t
	case skip.Cmp(t.len()) >= 0:
		return nil
	case t.parts == nil:
		return listTask(t.moves[skip.Int64():]...)
	}
	step, skip := 0, new(big.Int).Set(skip)
	for ; skip.Cmp(t.parts[step].len()) >= 0; step++ {
		skip.Sub(skip, t.parts[step].len())
	}
	return sequence(append([]*task{t.parts[step].after(skip)}, t.parts[step+1:]...)...)
}

// pegSet has bit p set for each peg p in it.
type pegSet uint8

func allPegs(n int) pegSet                 { return 1<<n - 1 }
func (s pegSet) has(p game.Peg) bool       { return s>>p&1 == 1 }
func (s pegSet) without(p game.Peg) pegSet { return s &^ (1 << p) }

func (s pegSet) len() int { return bits.OnesCount8(uint8(s)) }

func (s pegSet) list() []game.Peg {
	var pegs []game.Peg
	for p := range game.Peg(game.MaxPegs) {
		if s.has(p) {
			pegs = append(pegs, p)
		}
	}
	return pegs
}
