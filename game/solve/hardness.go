package solve

import (
	"math/big"

	"hanoi/game"
)

// hardness rates a position apart from its distance: by how mixed it is, and by how
// often the tempting move is wrong at its start and in the next moves of the way.
func (s *Solver) hardness(p game.Position, ahead int) float64 {
	rating, weight := 2*mixing(p), 1.0
	for m := range s.Plan(p).Moves(new(big.Int)) {
		if s.misleads(p) {
			rating += weight
		}
		if ahead--; ahead == 0 {
			break
		}
		p, _ = s.puzzle.Rules.Apply(p, m)
		weight = 0.1
	}
	return rating
}

// mixing is the share of disks that lie on another peg than the next in rank.
func mixing(p game.Position) float64 {
	places, apart := p.Places(), 0
	for i := 1; i < len(places); i++ {
		if places[i] != places[i-1] {
			apart++
		}
	}
	return float64(apart) / float64(max(len(places)-1, 1))
}

// misleads reports whether the tempting move is a wasted one. It is the move that
// takes the largest disk that can go straight to its peg in the goal.
func (s *Solver) misleads(p game.Position) bool {
	rules, homes := s.puzzle.Rules, s.puzzle.Goal.Places()
	largest, tempted := 0, p
	for _, m := range rules.Moves(p) {
		if disk, _ := p.Top(m.From); homes[rules.Rank(disk)] == m.To && disk.Size() > largest {
			largest = disk.Size()
			tempted, _ = rules.Apply(p, m)
		}
	}
	return largest > 0 && (s.DeadEnd(tempted) || s.Distance(tempted).Cmp(s.Distance(p)) >= 0)
}
