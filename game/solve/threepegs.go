package solve

import "hanoi/game"

// threePegs plans shortest ways for Classic, Bicolor, Clockwise and Neighbours
// by one recursion over the peg graph, largest disk first. It is read-only once
// made. A []game.Peg gives the peg of each disk, smallest first.
type threePegs struct {
	rules  game.Rules
	towers [][3][3]*task // by disks, from and to
}

func newThreePegs(rules game.Rules, disks int) *threePegs {
	r := &threePegs{rules, make([][3][3]*task, disks+1)}
	for n := 1; n <= disks; n++ {
		for from := range game.Peg(3) {
			for to := range game.Peg(3) {
				if from == to {
					continue
				}
				hops := r.routes(from, to)[0]
				parts := r.around(n, r.towers[n-1][from][third(hops[0])], hops)
				parts = append(parts, r.towers[n-1][third(hops[len(hops)-1])][to])
				r.towers[n][from][to] = sequence(parts...).asTower(n, from, to, allPegs(3))
			}
		}
	}
	return r
}

// third returns the peg on which the smaller disks must wait during a move.
func third(m game.Move) game.Peg { return 3 - m.From - m.To }

// routes lists the ways of one disk that visit no peg twice, fewest hops first.
func (r *threePegs) routes(from, to game.Peg) [][]game.Move {
	direct := game.Move{From: from, To: to}
	out, back := game.Move{From: from, To: third(direct)}, game.Move{From: third(direct), To: to}
	var routes [][]game.Move
	if r.rules.Connects(direct) {
		routes = append(routes, []game.Move{direct})
	}
	if r.rules.Connects(out) && r.rules.Connects(back) {
		routes = append(routes, []game.Move{out, back})
	}
	return routes
}

// around returns clearing, then the hops of disk n with the smaller tower
// stepping out of the way between them.
func (r *threePegs) around(n int, clearing *task, hops []game.Move) []*task {
	parts := []*task{clearing, listTask(hops[0])}
	for i := 1; i < len(hops); i++ {
		parts = append(parts, r.towers[n-1][third(hops[i-1])][third(hops[i])], listTask(hops[i]))
	}
	return parts
}

// gather brings the disks from where they lie to one peg.
func (r *threePegs) gather(places []game.Peg, to game.Peg) *task {
	n := len(places)
	for n > 0 && places[n-1] == to {
		n--
	}
	if n == 0 {
		return nil
	}
	from := places[n-1]
	hops := r.routes(from, to)[0]
	parts := r.around(n, r.gather(places[:n-1], third(hops[0])), hops)
	parts = append(parts, r.towers[n-1][third(hops[len(hops)-1])][to])
	return sequence(parts...).asGather(game.SizesUpTo(n), from, to, allPegs(3))
}

// scatter takes a tower apart, each disk to its place.
func (r *threePegs) scatter(from game.Peg, places []game.Peg) *task {
	n := len(places)
	for n > 0 && places[n-1] == from {
		n--
	}
	if n == 0 {
		return nil
	}
	if to, ok := onOnePeg(places[:n]); ok {
		return r.towers[n][from][to]
	}
	hops := r.routes(from, places[n-1])[0]
	parts := r.around(n, r.towers[n-1][from][third(hops[0])], hops)
	return sequence(append(parts, r.scatter(third(hops[len(hops)-1]), places[:n-1]))...)
}

// between tries each route of the largest disk that must move: to a goal that
// is not a tower, the detour by the third peg can be the shorter one.
func (r *threePegs) between(start, goal []game.Peg) *task {
	n := len(start)
	for n > 0 && start[n-1] == goal[n-1] {
		n--
	}
	if n == 0 {
		return nil
	}
	if to, ok := onOnePeg(goal[:n]); ok {
		return r.gather(start[:n], to)
	}
	var best *task
	for _, hops := range r.routes(start[n-1], goal[n-1]) {
		parts := r.around(n, r.gather(start[:n-1], third(hops[0])), hops)
		t := sequence(append(parts, r.scatter(third(hops[len(hops)-1]), goal[:n-1]))...)
		if best == nil || t.length.Cmp(best.length) < 0 {
			best = t
		}
	}
	return best
}

// onOnePeg returns the peg of a group of disks that all lie on the same one.
func onOnePeg(places []game.Peg) (game.Peg, bool) {
	for _, peg := range places {
		if peg != places[0] {
			return 0, false
		}
	}
	return places[0], true
}
