package solve

import (
	"math"
	"math/bits"

	"hanoi/game"
)

func graphOf(p game.Puzzle) graph {
	if methodOf(p.Rules) == byStackedGraph {
		return stackedGraph{ranks: p.Pieces(), rules: p.Rules}
	}
	return newSortedGraph(p.Rules, p.Disks())
}

// sortedGraph serves rules under which each peg is in order of size. An index
// has one digit for each disk's peg, so the smallest disks choose the bit within
// a block and the others choose the block.
type sortedGraph struct {
	pegs, disks int
	width       int    // bits in a digit
	small       int    // disks within a block
	ones        uint32 // 1 in each digit of a block's number
	routes      []route
	inBlock     [8][256]uint64 // for each byte of a set, its neighbours by a small disk's move
}

// route is a pair of pegs, and the positions in a block with no small disk on either.
type route struct {
	a, b  uint32
	clear uint64
}

func newSortedGraph(rules game.Rules, disks int) *sortedGraph {
	g := &sortedGraph{pegs: rules.Pegs(), disks: disks, width: bits.Len(uint(rules.Pegs() - 1))}
	g.small = min(6/g.width, disks)
	for i := range disks - g.small {
		g.ones |= 1 << (i * g.width)
	}
	for _, m := range rules.Routes() {
		if m.From < m.To {
			g.routes = append(g.routes, route{a: uint32(m.From), b: uint32(m.To)})
		}
	}
	for bit := range uint32(1) << (g.small * g.width) {
		var neighbours uint64
		for i, r := range g.routes {
			if next, ok := g.along(r, bit, g.smallOnes()); ok {
				neighbours |= 1 << next
			} else {
				g.routes[i].clear |= 1 << bit
			}
		}
		for set := range 256 {
			if set>>(bit%8)&1 == 1 {
				g.inBlock[bit/8][set] |= neighbours
			}
		}
	}
	return g
}

func (g *sortedGraph) smallOnes() uint32 { return (1<<(g.small*g.width) - 1) / (1<<g.width - 1) }

// along makes the one move that a route allows: the smallest disk on either peg
// goes to the other. ones marks the digits that are in use.
func (g *sortedGraph) along(r route, digits, ones uint32) (uint32, bool) {
	onEither := (g.zeroes(digits^r.a*ones) | g.zeroes(digits^r.b*ones)) & ones
	return digits ^ (r.a^r.b)*(onEither&-onEither), onEither != 0
}

// zeroes sets the lowest bit of each digit that is 0; other bits mean nothing.
func (g *sortedGraph) zeroes(x uint32) uint32 { return ^(x | x>>1 | x>>(uint(g.width-1)&3)) }

func (g *sortedGraph) index(p game.Position) uint32 {
	var index uint32
	for rank, peg := range p.Places() {
		index |= uint32(peg) << (rank * g.width)
	}
	return index
}

func (g *sortedGraph) blocks() int    { return int(g.ones)*(g.pegs-1) + 1 }
func (g *sortedGraph) positions() int { return int(math.Pow(float64(g.pegs), float64(g.disks))) }

// withinBlock returns the neighbours of a set by the moves of the small disks.
func (g *sortedGraph) withinBlock(set uint64) uint64 {
	t := &g.inBlock
	return t[0][byte(set)] | t[1][byte(set>>8)] | t[2][byte(set>>16)] | t[3][byte(set>>24)] |
		t[4][byte(set>>32)] | t[5][byte(set>>40)] | t[6][byte(set>>48)] | t[7][byte(set>>56)]
}

func (g *sortedGraph) expand(block uint32, set uint64, w *sweeper) {
	w.reach(block, g.withinBlock(set))
	for _, r := range g.routes {
		if free := set & r.clear; free != 0 {
			if next, ok := g.along(r, block, g.ones); ok {
				w.reach(next, free)
			}
		}
	}
}

// stackedGraph serves Twin towers and Reverse, where a disk can lie on the rank
// before its own. An index has two bits for each rank: its peg, or onPrevious.
type stackedGraph struct {
	ranks int
	rules game.Rules // if they are paired, only the second disk of a size may lie on the previous rank
}

const onPrevious = 3

func (g stackedGraph) index(p game.Position) uint32 {
	var index uint32
	for peg, stack := range p.Stacks() {
		for level, d := range stack {
			digit := uint32(peg)
			if level > 0 && g.rules.Rank(stack[level-1]) < g.rules.Rank(d) {
				digit = onPrevious
			}
			index |= digit << (2 * g.rules.Rank(d))
		}
	}
	return index
}

func (g stackedGraph) blocks() int { return 1<<(2*g.ranks)/64 + 1 }

func (g stackedGraph) positions() int {
	onPeg, all := 0, 1
	for rank := range g.ranks {
		if g.rules.Paired() && rank%2 == 0 {
			onPeg = 0
		}
		onPeg, all = 3*all, 3*all+onPeg
	}
	return all
}

func (g stackedGraph) expand(block uint32, set uint64, w *sweeper) {
	const none = 15
	for ; set != 0; set &= set - 1 {
		index := block*64 + uint32(bits.TrailingZeros64(set))
		least := [4]uint32{none, none, none}
		for rank := g.ranks - 1; rank >= 0; rank-- {
			least[index>>(2*rank)&3] = uint32(rank)
		}
		for from, top := range least[:3] {
			if top == none {
				continue
			}
			if index>>(2*top+2)&3 == onPrevious {
				top++
			}
			for to, below := range least[:3] {
				digit := uint32(to)
				if top == below+1 && (!g.rules.Paired() || top%2 == 1) {
					digit = onPrevious
				}
				if to != from && (top < below || digit == onPrevious) {
					next := index&^(3<<(2*top)) | digit<<(2*top)
					w.reach(next/64, 1<<(next%64))
				}
			}
		}
	}
}
