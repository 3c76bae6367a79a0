package solve

import (
	"math"
	"math/rand/v2"
	"slices"

	"hanoi/game"
)

// Scramble returns a random position with a way to the goal. The share, 0 to 1, says
// how hard it is: its distance is near that share of the greatest that it came across,
// and of such positions a higher share takes one that is more mixed and misleading.
// It is the goal only if no other position has a way. The solver must not need a search.
func (s *Solver) Scramble(random *rand.Rand, share float64) game.Position {
	if s.NeedsSearch() {
		panic("solve: Scramble before Search")
	}
	if s.finder != nil {
		return s.estimator().Scramble(random, share)
	}
	plain, _ := s.guide.(*plainTable)
	if plain != nil && plain.count == 1 || plain == nil && len(s.puzzle.Rules.Moves(s.puzzle.Goal)) == 0 {
		return s.puzzle.Goal
	}
	samples, ahead, disks := 96, 6, s.puzzle.Disks()
	if s.many != nil && s.guide == nil {
		samples, ahead = 16, 1 // Each costs a fresh estimate.
	}
	var positions []game.Position
	var distances []float64
	for i := 0; i < samples || len(positions) == 0; i++ {
		// With more pegs nearly all positions are far away, so every other sample is drawn nearer.
		var p game.Position
		if plain == nil {
			p = s.shuffled(random, disks-i%2*random.IntN(disks/2+1))
		} else {
			p = plain.samples[int(float64(len(plain.samples))*math.Pow(random.Float64(), float64(1+i%2*3)))]
		}
		if moves := s.Distance(p); moves != nil && moves.Sign() > 0 {
			distance, _ := moves.Float64()
			positions, distances = append(positions, p), append(distances, distance)
		}
	}
	positions = near(positions, distances, share*slices.Max(distances))
	positions = positions[:min(len(positions), samples/8)] // The best of all would always be the same few.
	hardness := make([]float64, len(positions))
	for i, p := range positions {
		hardness[i] = s.hardness(p, ahead)
	}
	least, most := slices.Min(hardness), slices.Max(hardness)
	return positions[nearest(hardness, least+share*(most-least))]
}

// near returns the positions within a fifth of the wanted distance, or else the
// nearest. It leaves out towers if there is anything else.
func near(positions []game.Position, distances []float64, wanted float64) []game.Position {
	var mixed []game.Position
	for i, p := range positions {
		if _, tower := p.Tower(); !tower && math.Abs(distances[i]-wanted) <= wanted/5 {
			mixed = append(mixed, p)
		}
	}
	if len(mixed) == 0 {
		return []game.Position{positions[nearest(distances, wanted)]}
	}
	return mixed
}

func nearest(values []float64, wanted float64) (index int) {
	for i, value := range values {
		if math.Abs(value-wanted) < math.Abs(values[index]-wanted) {
			index = i
		}
	}
	return index
}

// shuffled returns the goal with its n smallest sizes dealt out at random.
func (s *Solver) shuffled(random *rand.Rand, n int) game.Position {
	rules, stacks := s.puzzle.Rules, s.puzzle.Goal.Stacks()
	for peg, stack := range stacks {
		stacks[peg] = slices.DeleteFunc(stack, func(d game.Disk) bool { return d.Size() <= n })
	}
	for _, d := range slices.Backward(rules.Set(n)) {
		peg := random.IntN(len(stacks))
		stacks[peg] = append(stacks[peg], d)
	}
	if rules.Faced() {
		faceAlike(stacks, n, random)
	}
	p := game.NewPosition(stacks...)
	for range random.IntN(12) { // Dealing alone never puts a disk on a lower rank.
		moves := rules.Moves(p)
		if len(moves) == 0 {
			break
		}
		p, _ = rules.Apply(p, moves[random.IntN(len(moves))])
	}
	return p
}
