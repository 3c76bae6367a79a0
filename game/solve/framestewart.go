package solve

import (
	"math"

	"hanoi/game"
)

// towers plans Frame–Stewart moves of whole towers: park the smallest disks on
// a spare peg, move the rest without that peg, and fetch the parked ones.
type towers struct {
	cost   [game.MaxPegs + 1][game.MaxDisks + 1]float64 // by pegs and disks
	parked [game.MaxPegs + 1][game.MaxDisks + 1]int
	tasks  map[towerKey]*task
}

type towerKey struct {
	disks    int
	from, to game.Peg
	pegs     pegSet
}

func newTowers() *towers {
	t := &towers{tasks: map[towerKey]*task{}}
	for pegs := 2; pegs <= game.MaxPegs; pegs++ {
		t.cost[pegs][1] = 1
		for n := 2; n <= game.MaxDisks; n++ {
			t.cost[pegs][n] = math.Inf(1)
			for k := 1; k < n && pegs > 2; k++ {
				if cost := 2*t.cost[pegs][k] + t.cost[pegs-1][n-k]; cost < t.cost[pegs][n] {
					t.cost[pegs][n], t.parked[pegs][n] = cost, k
				}
			}
		}
	}
	return t
}

func (t *towers) tower(disks int, from, to game.Peg, pegs pegSet) *task {
	key := towerKey{disks, from, to, pegs}
	if disks == 0 || t.tasks[key] != nil {
		return t.tasks[key]
	}
	k, middle := t.parked[pegs.len()][disks], listTask(game.Move{From: from, To: to})
	var spare game.Peg
	if k > 0 {
		spare = pegs.without(from).without(to).list()[0]
	}
	if disks-k > 1 {
		middle = t.tower(disks-k, from, to, pegs.without(spare))
	}
	t.tasks[key] = sequence(t.tower(k, from, spare, pegs), middle, t.tower(k, spare, to, pegs)).asTower(disks, from, to, pegs)
	return t.tasks[key]
}
