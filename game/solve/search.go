package solve

import (
	"context"
	"math/big"
	"runtime"
	"slices"
	"sync"

	"hanoi/game"
)

// guide is what a search leaves behind.
type guide interface {
	// step returns a move that leads nearer to the goal, or false if none does.
	step(from game.Position) (game.Move, bool)
}

// wholeDistances is a guide that need not walk a way to count it.
type wholeDistances interface {
	// distance is nil where no way leads to the goal.
	distance(from game.Position) *big.Int
}

// mostSamples bounds the positions that a plain search keeps for scrambles.
const mostSamples = 2048

// keysInBlock positions share an entry of the table, so that most moves lead to memory that is at hand.
const keysInBlock = 16

// plainTable has the distance of each position that has a way, and the first move of that way.
type plainTable struct {
	rules   game.Rules
	blocks  map[uint64]*[keysInBlock]firstStep // by Rules.Key
	count   int
	samples []game.Position // one in each stride of them, the nearest to the goal first
	stride  int
}

type firstStep struct {
	move  game.Move
	found bool
	left  int32
}

func (t *plainTable) way(key uint64) firstStep {
	if block := t.blocks[key/keysInBlock]; block != nil {
		return block[key%keysInBlock]
	}
	return firstStep{}
}

func (t *plainTable) step(from game.Position) (game.Move, bool) {
	way := t.way(t.rules.Key(&from))
	return way.move, way.found
}

func (t *plainTable) distance(from game.Position) *big.Int {
	if way := t.way(t.rules.Key(&from)); way.found {
		return big.NewInt(int64(way.left))
	}
	return nil
}

// add records a way, unless the position has one.
func (t *plainTable) add(p *game.Position, key uint64, way firstStep) bool {
	block := t.blocks[key/keysInBlock]
	if block == nil {
		block = new([keysInBlock]firstStep)
		t.blocks[key/keysInBlock] = block
	} else if block[key%keysInBlock].found {
		return false
	}
	if len(t.samples) == mostSamples {
		for i := range mostSamples / 2 {
			t.samples[i] = t.samples[2*i]
		}
		t.samples, t.stride = t.samples[:mostSamples/2], 2*t.stride
	}
	if t.count%t.stride == 0 {
		t.samples = append(t.samples, *p)
	}
	block[key%keysInBlock] = way
	t.count++
	return true
}

// lead is a position whose move leads to one that has a way.
type lead struct {
	from game.Position
	key  uint64
	move game.Move
}

// leadsTo appends the leads to some positions from those that have no way yet. It only reads the table.
func (t *plainTable) leadsTo(positions []game.Position, leads []lead) []lead {
	routes := t.rules.Routes()
	for i := range positions {
		before := positions[i]
		for _, m := range routes {
			if t.rules.Rewind(&before, m) {
				if key := t.rules.Key(&before); !t.way(key).found {
					leads = append(leads, lead{before, key, m})
				}
				before = positions[i]
			}
		}
	}
	return leads
}

// searchPlainly goes breadth first, back from the goal, and asks the rules about every move.
// Several cores look for leads, and they are added in order, so the table is the same on any machine.
func searchPlainly(ctx context.Context, puzzle game.Puzzle, progress func(float64)) (guide, error) {
	const share = 2048  // positions for one core at a time
	const mostCores = 4 // More would wait for the adding.
	t, all := &plainTable{rules: puzzle.Rules, blocks: map[uint64]*[keysInBlock]firstStep{}, stride: 1}, puzzle.Rules.Positions(puzzle.Disks())
	t.add(&puzzle.Goal, t.rules.Key(&puzzle.Goal), firstStep{found: true})
	level, further, leads := []game.Position{puzzle.Goal}, []game.Position(nil), make([][]lead, min(runtime.GOMAXPROCS(0), mostCores))
	for left := int32(1); len(level) > 0; left++ {
		for batch := range slices.Chunk(level, share*len(leads)) {
			if progress(min(float64(t.count)/all, 1)); ctx.Err() != nil {
				return nil, ctx.Err()
			}
			parts := slices.Collect(slices.Chunk(batch, share))
			var workers sync.WaitGroup
			for i := 1; i < len(parts); i++ {
				workers.Go(func() { leads[i] = t.leadsTo(parts[i], leads[i][:0]) })
			}
			leads[0] = t.leadsTo(parts[0], leads[0][:0])
			workers.Wait()
			for _, found := range leads[:len(parts)] {
				for _, l := range found {
					if t.add(&l.from, l.key, firstStep{l.move, true, left}) {
						further = append(further, l.from)
					}
				}
			}
		}
		level, further = further, level[:0]
	}
	return t, nil
}
