package learn

import (
	"slices"

	"fyne.io/fyne/v2"

	"hanoi/game"
)

// atlas is the part of a three-peg puzzle's graph in which only the smallest
// disks move: a Sierpinski triangle. A node's number has one base 3 digit for
// each of those disks.
type atlas struct {
	rules  game.Rules
	levels int
	large  []game.Peg // where the other disks lie

	points []fyne.Position // by node, within the unit square
	edges  [][2]int        // every legal move between two nodes
	whole  fyne.Position   // where this part lies in the whole triangle
}

// follow moves to the part that holds a position.
func (a *atlas) follow(rules game.Rules, p game.Position, levels int) {
	levels = min(levels, p.Disks())
	large := p.Places()[levels:]
	if rules == a.rules && levels == a.levels && slices.Equal(large, a.large) {
		return
	}
	sameGraph := rules == a.rules && levels == a.levels
	a.rules, a.levels, a.large, a.points = rules, levels, large, nil
	var corners [3]int
	a.whole, corners = locate(large, [3]int{0, 1, 2})
	nodes := 1
	for range levels {
		nodes *= 3
	}
	for node := range nodes {
		point, _ := locate(a.places(node), corners)
		a.points = append(a.points, point)
	}
	if sameGraph {
		return
	}
	a.edges = nil
	for node := range nodes {
		small := stacked(a.places(node))
		for _, m := range rules.Moves(small) {
			next, _ := rules.Apply(small, m)
			a.edges = append(a.edges, [2]int{node, number(next.Places())})
		}
	}
}

// locate takes the disks from the largest down. Each picks its peg's corner of
// the triangle so far, and within that corner the other two pegs change sides.
func locate(places []game.Peg, corners [3]int) (fyne.Position, [3]int) {
	points := [3]fyne.Position{{X: 0.5}, {Y: 1}, {X: 1, Y: 1}}
	var sum fyne.Position
	weight, total := float32(1), float32(0)
	for _, peg := range slices.Backward(places) {
		corner := points[corners[peg]]
		sum, total, weight = sum.AddXY(corner.X*weight, corner.Y*weight), total+weight, weight/2
		corners[(peg+1)%3], corners[(peg+2)%3] = corners[(peg+2)%3], corners[(peg+1)%3]
	}
	return fyne.NewPos(sum.X/max(total, 1), sum.Y/max(total, 1)), corners
}

func (a *atlas) places(node int) []game.Peg {
	places := make([]game.Peg, a.levels)
	for i := range places {
		places[i], node = game.Peg(node%3), node/3
	}
	return places
}

func number(places []game.Peg) int {
	node := 0
	for _, peg := range slices.Backward(places) {
		node = 3*node + int(peg)
	}
	return node
}

func stacked(places []game.Peg) game.Position {
	stacks := make([][]game.Disk, 3)
	for rank, peg := range slices.Backward(places) {
		stacks[peg] = append(stacks[peg], game.NewDisk(rank+1, game.Plain))
	}
	return game.NewPosition(stacks...)
}

func (a *atlas) position(node int) game.Position { return stacked(append(a.places(node), a.large...)) }

// node returns a position's number, or -1 if it lies in another part.
func (a *atlas) node(p game.Position) int {
	if places := p.Places(); slices.Equal(places[a.levels:], a.large) {
		return number(places[:a.levels])
	}
	return -1
}
