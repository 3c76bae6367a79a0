package solve

import (
	"context"
	"math"
	"math/big"
	"math/rand/v2"

	"hanoi/game"
)

// facedState is a position of Magnetic, in which all disks on a peg show the same face.
type facedState struct {
	sizes [3]uint16 // bit 0 stands for size 1
	showB uint8     // a bit for each peg that shows ColourB; 0 for an empty peg
}

func facedStateOf(p game.Position) (s facedState) {
	for rank, peg := range p.Places() {
		s.sizes[peg] |= 1 << rank
	}
	for peg := range game.Peg(3) {
		if top, _ := p.Top(peg); top.Colour() == game.ColourB {
			s.showB |= 1 << peg
		}
	}
	return s
}

// after returns the state after a move, or false if the move is illegal.
func (s facedState) after(m game.Move) (facedState, bool) {
	from, to := s.sizes[m.From], s.sizes[m.To]
	top, turned := from&-from, ^s.showB>>m.From&1
	if top == 0 || to != 0 && (to&-to < top || s.showB>>m.To&1 != turned) {
		return s, false
	}
	s.sizes[m.From], s.sizes[m.To] = from^top, to|top
	s.showB |= turned << m.To
	if from == top {
		s.showB &^= 1 << m.From
	}
	return s, true
}

// facedTable holds whole distances, as ways are too long to count by walking them.
type facedTable struct {
	routes  []game.Move
	ternary []int32 // for each set of sizes, its bits read in base 3
	marks   []int32 // 0 where no way leads to the goal, else 1 + distance
}

func (t *facedTable) mark(s facedState) *int32 {
	return &t.marks[(t.ternary[s.sizes[1]]+2*t.ternary[s.sizes[2]])<<3|int32(s.showB)]
}

func (t *facedTable) step(p game.Position) (game.Move, bool) {
	s := facedStateOf(p)
	for _, m := range t.routes {
		if next, ok := s.after(m); ok && *t.mark(next) < *t.mark(s) {
			return m, true
		}
	}
	return game.Move{}, false
}

func (t *facedTable) distance(p game.Position) *big.Int {
	if mark := *t.mark(facedStateOf(p)); mark > 0 {
		return big.NewInt(int64(mark - 1))
	}
	return nil
}

// searchFaced goes breadth first from the goal: every move can be taken back.
func searchFaced(ctx context.Context, puzzle game.Puzzle, progress func(float64)) (guide, error) {
	placings := math.Pow(3, float64(puzzle.Disks()))
	t := &facedTable{routes: puzzle.Rules.Routes(), ternary: make([]int32, 1<<puzzle.Disks()), marks: make([]int32, int(placings)<<3)}
	for set := 1; set < len(t.ternary); set++ {
		t.ternary[set] = 3*t.ternary[set>>1] + int32(set&1)
	}
	level, further, seen := []facedState{facedStateOf(puzzle.Goal)}, []facedState(nil), 0
	*t.mark(level[0]) = 1
	for mark := int32(2); len(level) > 0 && ctx.Err() == nil; mark++ {
		for _, s := range level {
			for _, m := range t.routes {
				if next, ok := s.after(m); ok && *t.mark(next) == 0 {
					*t.mark(next), further = mark, append(further, next)
				}
			}
		}
		seen += len(level)
		progress(float64(seen) / (6 * placings)) // Of the eight ways to face three pegs, two are stuck.
		level, further = further, level[:0]
	}
	return t, ctx.Err()
}

// faceAlike turns the disks of each stack to one face: its base's, or a random
// one where the base is among the dealt sizes.
func faceAlike(stacks [][]game.Disk, dealt int, random *rand.Rand) {
	for _, stack := range stacks {
		face := game.ColourA + game.Colour(random.IntN(2))
		for level, d := range stack {
			if d.Size() > dealt {
				face = d.Colour()
			}
			stack[level] = game.NewDisk(d.Size(), face)
		}
	}
}
