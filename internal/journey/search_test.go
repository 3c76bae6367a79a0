package journey

import (
	"slices"

	"hanoi/game"
)

// shortestFrom is a plain forward search, which shares nothing with the solver or the dealer.
func shortestFrom(p game.Puzzle, start game.Position) int {
	distances := map[game.Position]int{start: 0}
	for queue := []game.Position{start}; len(queue) > 0; queue = queue[1:] {
		if queue[0] == p.Goal {
			return distances[p.Goal]
		}
		for _, m := range p.Rules.Moves(queue[0]) {
			next, _ := p.Rules.Apply(queue[0], m)
			if _, met := distances[next]; !met {
				distances[next], queue = distances[queue[0]]+1, append(queue, next)
			}
		}
	}
	return -1
}

// temptsWrongly reports whether some first move takes a disk to its peg in the goal, and yet is wasted.
func temptsWrongly(p game.Puzzle, minimum int) bool {
	return slices.ContainsFunc(p.Rules.Moves(p.Start), func(m game.Move) bool {
		disk, _ := p.Start.Top(m.From)
		next, _ := p.Rules.Apply(p.Start, m)
		return p.Goal.Places()[p.Rules.Rank(disk)] == m.To && shortestFrom(p, next) >= minimum
	})
}

// textbook counts the moves of bringing each size home in turn, largest first, or in London each row from the bottom.
// A stage ends at the nearest positions where its disks and all earlier ones are home, and the luckiest of those counts.
func textbook(p game.Puzzle) int {
	reached := map[game.Position]int{p.Start: 0}
	for stage := range p.Disks() {
		next := map[game.Position]int{}
		for from, moves := range reached {
			ends, more := nearest(p.Rules, from, func(at game.Position) bool { return isHome(p, at, stage) })
			for _, end := range ends {
				if old, known := next[end]; !known || moves+more < old {
					next[end] = moves + more
				}
			}
		}
		reached = next
	}
	if moves, ok := reached[p.Goal]; ok {
		return moves
	}
	return stuck
}

// stuck is the count of a method that never reaches the goal.
const stuck = -1

func isHome(p game.Puzzle, at game.Position, stage int) bool {
	for peg, goal := range p.Goal.Stacks() {
		stack := at.Stack(game.Peg(peg))
		for level, d := range goal {
			due := d.Size() >= p.Disks()-stage
			if p.Rules.Balls() {
				due = level <= stage
			}
			if due && (level >= len(stack) || stack[level] != d) {
				return false
			}
		}
	}
	return true
}

func nearest(rules game.Rules, from game.Position, wanted func(game.Position) bool) (found []game.Position, moves int) {
	seen := map[game.Position]bool{from: true}
	for level := []game.Position{from}; len(level) > 0; moves++ {
		if slices.ContainsFunc(level, wanted) {
			return slices.DeleteFunc(level, func(p game.Position) bool { return !wanted(p) }), moves
		}
		var further []game.Position
		for _, p := range level {
			for _, m := range rules.Moves(p) {
				if next, _ := rules.Apply(p, m); !seen[next] {
					seen[next], further = true, append(further, next)
				}
			}
		}
		level = further
	}
	return nil, 0
}
