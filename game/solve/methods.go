package solve

import (
	"math/big"

	"hanoi/game"
)

// method is how a rule set is solved.
type method uint8

const (
	byPlainSearch  method = iota // over the rules' own moves: right for any rule set
	bySortedGraph                // the same distances, 64 positions at a time
	byStackedGraph               // likewise, where a disk may lie on the rank before its own
	byFacedTable                 // likewise for Magnetic, with whole distances
	byRecursion                  // threePegs
	byFrameStewart               // manyPegs, and a sortedGraph while that is small enough
)

// methodOf gives a shortcut only to rules that have all that it relies on.
func methodOf(r game.Rules) method {
	switch three, sorted := r.Pegs() == 3, r.SortedStacks(); {
	case r.OwnBoard():
		return byPlainSearch
	case sorted && three && (r.Variant() == game.Cyclic || !r.OneWay() && len(r.Routes()) >= 4):
		return byRecursion
	case sorted && r.EveryRoute():
		return byFrameStewart
	case sorted && !r.OneWay():
		return bySortedGraph
	case three && (r.Variant() == game.Twins || r.Variant() == game.Reverse):
		return byStackedGraph
	case three && r.Variant() == game.Magnetic:
		return byFacedTable
	default:
		return byPlainSearch
	}
}

// MostCounted is the most disks that Count takes.
const MostCounted = 10_000

// Count returns the moves between a rule set's standard start and goal by
// formula, and whether that is proved to be the minimum. It returns nil where
// there is no formula, or disks is not 1 to MostCounted.
func Count(rules game.Rules, disks int) (moves *big.Int, proved bool) {
	if disks < 1 || disks > MostCounted || rules.OwnBoard() {
		return nil, false
	}
	one, n := big.NewInt(1), new(big.Int)
	switch variant, three := rules.Variant(), rules.Pegs() == 3; {
	case variant == game.Classic:
		return frameStewart(disks, rules.Pegs()), rules.Pegs() <= 4 || disks <= mostSearched(rules.Pegs())
	case variant == game.Adjacent && three: // 3^N − 1
		return n.Exp(big.NewInt(3), big.NewInt(int64(disks)), nil).Sub(n, one), true
	case variant == game.Bicolor && three: // floor(5 · 2^N ÷ 7)
		return n.Lsh(big.NewInt(5), uint(disks)).Quo(n, big.NewInt(7)), true
	case variant == game.Cyclic && three: // near moves a tower one peg on, and n two
		near := new(big.Int)
		for range disks {
			next := new(big.Int).Lsh(n, 1)
			next.Add(next, one)
			n.Add(next, near).Add(n, one)
			near = next
		}
		return n, true
	default:
		return nil, false
	}
}

// frameStewart adds up what each further disk costs: 2^t, for C(t+p−3, p−3) disks in a row.
func frameStewart(disks, pegs int) *big.Int {
	total := new(big.Int)
	for t, run := 0, 1; disks > 0; t++ {
		total.Add(total, new(big.Int).Lsh(big.NewInt(int64(min(run, disks))), uint(t)))
		disks -= run
		run = run * (t + pegs - 2) / (t + 1)
	}
	return total
}
