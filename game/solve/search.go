package solve

import (
	"context"
	"math/big"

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

func (t *plainTable) way(from game.Position) firstStep {
	if key := t.rules.Key(&from); t.blocks[key/keysInBlock] != nil {
		return t.blocks[key/keysInBlock][key%keysInBlock]
	}
	return firstStep{}
}

func (t *plainTable) step(from game.Position) (game.Move, bool) {
	way := t.way(from)
	return way.move, way.found
}

func (t *plainTable) distance(from game.Position) *big.Int {
	if way := t.way(from); way.found {
		return big.NewInt(int64(way.left))
	}
	return nil
}

// add records a way, unless the position has one.
func (t *plainTable) add(p *game.Position, way firstStep) bool {
	key := t.rules.Key(p)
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

// searchPlainly goes breadth first, back from the goal, and asks the rules about every move.
func searchPlainly(ctx context.Context, puzzle game.Puzzle, progress func(float64)) (guide, error) {
	const reportEvery = 4096
	rules, routes, all := puzzle.Rules, puzzle.Rules.Routes(), puzzle.Rules.Positions(puzzle.Disks())
	t := &plainTable{rules: rules, blocks: map[uint64]*[keysInBlock]firstStep{}, stride: 1}
	t.add(&puzzle.Goal, firstStep{found: true})
	level, further, done := []game.Position{puzzle.Goal}, []game.Position(nil), 0
	for left := int32(1); len(level) > 0; left++ {
		for i := range level {
			if done++; done%reportEvery == 1 {
				if progress(min(float64(done)/all, 1)); ctx.Err() != nil {
					return nil, ctx.Err()
				}
			}
			before := level[i]
			for _, m := range routes {
				if rules.Rewind(&before, m) {
					if t.add(&before, firstStep{m, true, left}) {
						further = append(further, before)
					}
					before = level[i]
				}
			}
		}
		level, further = further, level[:0]
	}
	return t, nil
}
