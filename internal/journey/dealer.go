package journey

import (
	"hash/fnv"
	"slices"

	"hanoi/game"
)

// Every daily puzzle, past and to come, follows from this file. It therefore uses
// nothing that may improve: no solver and no library's generator, only the rules.

// dice is the SplitMix64 generator.
type dice uint64

func newDice(seed string) *dice {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(seed))
	return new(dice(hash.Sum64()))
}

// roll returns a number below n.
func (d *dice) roll(n int) int {
	*d += 0x9e3779b97f4a7c15
	z := uint64(*d)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return int((z ^ z>>31) % uint64(n))
}

// kit is a rule set with a number of disks, few enough to visit every position at once.
type kit struct {
	variant     game.Variant
	pegs, disks int
}

func (k kit) rules() game.Rules {
	rules, err := game.NewRules(k.variant, k.pegs)
	if err != nil {
		panic(err)
	}
	return rules
}

// dealer makes the puzzles of a kit. It numbers the positions in the order that a
// breadth-first search from the standard start meets them.
type dealer struct {
	rules     game.Rules
	positions []game.Position
	exits     [][]exit
	entries   [][]int // the positions that are one move before each

	standardGoal int
}

type exit struct {
	move game.Move
	to   int
}

func newDealer(k kit) *dealer {
	standard, err := k.rules().Standard(k.disks)
	if err != nil {
		panic(err)
	}
	return dealerOf(standard)
}

// dealerOf deals on the board of a puzzle, among the positions that its start leads to.
func dealerOf(standard game.Puzzle) *dealer {
	d := &dealer{rules: standard.Rules, positions: []game.Position{standard.Start}, entries: [][]int{nil}}
	numbers, routes := map[game.Position]int{standard.Start: 0}, standard.Rules.Routes()
	for from := 0; from < len(d.positions); from++ {
		exits := make([]exit, 0, len(routes))
		for _, move := range routes {
			next, err := d.rules.Apply(d.positions[from], move)
			if err != nil {
				continue
			}
			to, met := numbers[next]
			if !met {
				to = len(d.positions)
				numbers[next] = to
				d.positions, d.entries = append(d.positions, next), append(d.entries, make([]int, 0, len(routes)))
			}
			exits, d.entries[to] = append(exits, exit{move, to}), append(d.entries[to], from)
		}
		d.exits = append(d.exits, exits)
	}
	d.standardGoal = numbers[standard.Goal]
	return d
}

// deal returns a puzzle whose minimum is exactly so many moves, which the kit must
// allow: the most interesting of a few drawn at random.
func (d *dealer) deal(random *dice, moves int) game.Puzzle {
	const goals, startsForGoal = 6, 3
	// If the tempting move were always wrong, that would give it away.
	tricky := random.roll(4) > 0
	var best game.Puzzle
	most := -1
	for drawn := 0; drawn < goals; {
		goal := d.drawGoal(random)
		distances, starts := d.searchBack(goal, moves)
		if len(starts) == 0 {
			continue
		}
		drawn++
		for range startsForGoal {
			start := starts[random.roll(len(starts))]
			puzzle := game.Puzzle{Rules: d.rules, Start: d.positions[start], Goal: d.positions[goal]}
			interest := spread(puzzle)
			if d.misleads(start, goal, distances) == tricky {
				interest += 3
			}
			if interest > most {
				best, most = puzzle, interest
			}
		}
	}
	return best
}

// drawGoal returns any position, except that Bicolor is about its own goal.
func (d *dealer) drawGoal(random *dice) int {
	if d.rules.Alternating() {
		return d.standardGoal
	}
	return random.roll(len(d.positions))
}

// searchBack returns the distances to a goal up to a limit, -1 beyond it, and the
// positions at that limit.
func (d *dealer) searchBack(goal, limit int) (distances, farthest []int) {
	distances, farthest = slices.Repeat([]int{-1}, len(d.positions)), []int{goal}
	distances[goal] = 0
	for distance := 1; distance <= limit; distance++ {
		var next []int
		for _, to := range farthest {
			for _, from := range d.entries[to] {
				if distances[from] < 0 {
					distances[from], next = distance, append(next, from)
				}
			}
		}
		farthest = next
	}
	return distances, farthest
}

// misleads reports whether the tempting first move is a wasted one. It is the move
// that takes the largest disk that can go straight to its peg in the goal.
func (d *dealer) misleads(start, goal int, distances []int) bool {
	homes, largest, wasted := d.positions[goal].Places(), 0, false
	for _, e := range d.exits[start] {
		disk, _ := d.positions[start].Top(e.move.From)
		if homes[d.rules.Rank(disk)] == e.move.To && disk.Size() > largest {
			largest, wasted = disk.Size(), distances[e.to] != distances[start]-1
		}
	}
	return wasted
}

// spread is highest for a puzzle whose largest disk has to move, and whose start uses every peg.
func spread(p game.Puzzle) (points int) {
	from, to := p.Start.Places(), p.Goal.Places()
	if largest := len(from) - 1; from[largest] != to[largest] {
		points = 6
	}
	for peg := range game.Peg(p.Rules.Pegs()) {
		points += min(p.Start.Height(peg), 1)
	}
	return points
}
