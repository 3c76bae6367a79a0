// Package solve finds shortest ways, hints and plans for the puzzles of package game.
package solve

import (
	"context"
	"math/big"

	"hanoi/game"
)

// Solver answers for every position of one puzzle. It belongs to one goroutine,
// but Search and SearchFrom may run on others.
type Solver struct {
	puzzle game.Puzzle
	method method
	three  *threePegs
	many   *manyPegs
	guide  guide
	finder *finder
	// trail is the last unproved plan. Going on along it makes sure that hints
	// reach the goal, where fresh estimates could lead in a circle.
	trail *Plan
}

// New returns a puzzle's solver at once. See NeedsSearch.
func New(puzzle game.Puzzle) *Solver {
	s := &Solver{puzzle: puzzle, method: methodOf(puzzle.Rules)}
	switch s.method {
	case byFrameStewart:
		s.many = newManyPegs()
		if _, toTower := puzzle.Goal.Tower(); toTower && puzzle.Rules.Pegs() == 4 && !s.searchable() {
			s.finder = newFinder(puzzle)
		}
	case byRecursion:
		s.three = newThreePegs(puzzle.Rules, puzzle.Disks())
	}
	return s
}

// searchable reports whether no formula is exact and the puzzle is small enough to search.
func (s *Solver) searchable() bool {
	if s.method == byFrameStewart {
		return s.puzzle.Disks() <= mostSearched(s.puzzle.Rules.Pegs())
	}
	return s.method != byRecursion
}

// mostSearched is the most disks for which Classic gets a table.
func mostSearched(pegs int) int { return [...]int{4: 12, 5: 9, 6: 8}[pegs] }

// NeedsSearch reports whether some positions are not known until Search has run.
func (s *Solver) NeedsSearch() bool { return s.guide == nil && s.searchable() }

// Knows reports whether Plan and Distance can answer for a position. See also Ready.
func (s *Solver) Knows(from game.Position) bool {
	return !s.NeedsSearch() || from == s.puzzle.Goal || s.many != nil && s.towerToTower(from)
}

// Ready reports whether Plan and Distance answer for a position at once. It is cheap.
// With more than 12 disks on four pegs and a tower as the goal, they search from
// each position that is not on a way already found, which can take a second.
func (s *Solver) Ready(from game.Position) bool {
	if s.finder == nil {
		return s.Knows(from)
	}
	_, known := s.finder.known(from)
	return known || s.towerToTower(from)
}

// SearchFrom is Search for a solver that is Ready for one position. It searches
// only if it must, and returns this same solver unless that NeedsSearch.
func (s *Solver) SearchFrom(ctx context.Context, from game.Position, progress func(share float64)) (*Solver, error) {
	if s.Ready(from) {
		return s, nil
	}
	if s.finder == nil {
		return s.Search(ctx, progress)
	}
	if progress == nil {
		progress = func(float64) {}
	}
	if _, err := s.finder.find(ctx, from, progress); err != nil {
		return nil, err
	}
	return s, nil
}

func (s *Solver) towerToTower(from game.Position) bool {
	_, fromTower := from.Tower()
	_, toTower := s.puzzle.Goal.Tower()
	return fromTower && toTower
}

// Search returns a solver that knows every position, or the context's error.
// It uses every core, and calls progress, if not nil, with the share done.
func (s *Solver) Search(ctx context.Context, progress func(share float64)) (*Solver, error) {
	known := New(s.puzzle)
	if s.finder != nil {
		known.finder = s.finder
		return known.SearchFrom(ctx, s.puzzle.Start, progress)
	}
	if !known.NeedsSearch() {
		return known, nil
	}
	search := searchPacked
	if s.method == byPlainSearch {
		search = searchPlainly
	}
	if s.method == byFacedTable {
		search = searchFaced
	}
	if progress == nil {
		progress = func(float64) {}
	}
	var err error
	if known.guide, err = search(ctx, s.puzzle, progress); err != nil {
		return nil, err
	}
	return known, nil
}

// Shortest returns the plan from a puzzle's start, searching only if it must.
// It fails if no way leads to the goal, or the plan breaks the rules.
func Shortest(ctx context.Context, puzzle game.Puzzle, progress func(share float64)) (*Plan, error) {
	s, err := New(puzzle).SearchFrom(ctx, puzzle.Start, progress)
	if err != nil {
		return nil, err
	}
	plan := s.Plan(puzzle.Start)
	if plan == nil {
		return nil, &game.PuzzleError{Problem: game.NoWay}
	}
	return plan, plan.Err()
}

// Plan returns the shortest way known from a position of the puzzle to its
// goal, or nil unless the solver Knows the position and there is a way.
func (s *Solver) Plan(from game.Position) *Plan {
	if !s.Knows(from) {
		return nil
	}
	plan := &Plan{rules: s.puzzle.Rules, start: from, proved: s.Proves(from)}
	switch {
	case from == s.puzzle.Goal:
		return plan
	case s.three != nil:
		plan.root = s.three.between(from.Places(), s.puzzle.Goal.Places())
		return plan
	case s.finder != nil && s.puzzle.Disks() > mostExact:
		plan.root = s.finder.wait(from).rest()
		return plan
	case s.many != nil:
		plan.root = s.many.between(from, s.puzzle.Goal)
	}
	if s.finder != nil {
		plan.root = s.finder.better(from, plan.root)
		return plan
	}
	if s.guide != nil {
		way, ok := s.wayFrom(from)
		if !ok {
			return nil
		}
		// Of two equally short ways, the recursive one can name its sub-goals.
		if found := listTask(way...); plan.root == nil || found.length.Cmp(plan.root.length) < 0 {
			plan.root = found
		}
	}
	if !plan.proved {
		plan = s.followTrail(plan)
	}
	return plan
}

// wayFrom follows the guide, and reports whether legal moves led to the goal.
func (s *Solver) wayFrom(p game.Position) (way []game.Move, ok bool) {
	for p != s.puzzle.Goal {
		m, found := s.guide.step(p)
		next, err := s.puzzle.Rules.Apply(p, m)
		if !found || err != nil {
			return nil, false
		}
		p, way = next, append(way, m)
	}
	return way, true
}

func (s *Solver) followTrail(fresh *Plan) *Plan {
	for k := int64(0); s.trail != nil && k <= 8; k++ {
		if s.trail.At(big.NewInt(k)) != fresh.start {
			continue
		}
		if rest := s.trail.root.after(big.NewInt(k)); rest.len().Cmp(fresh.root.len()) < 0 {
			fresh.root = rest
		}
	}
	s.trail = fresh
	return fresh
}

// Proves reports whether the plan from a position is proved shortest.
func (s *Solver) Proves(from game.Position) bool {
	rules := s.puzzle.Rules
	switch _, toTower := s.puzzle.Goal.Tower(); {
	case from == s.puzzle.Goal || s.searchable() || s.finder != nil && s.puzzle.Disks() <= mostExact:
		return true
	case rules.OneWay():
		return toTower || s.puzzle.Disks() <= 12
	default:
		return rules.Pegs() == 3 || rules.Pegs() == 4 && s.towerToTower(from) // Bousch, 2014
	}
}

// DeadEnd reports whether it is known that no way leads from a position to the goal. It is cheap.
func (s *Solver) DeadEnd(from game.Position) bool {
	table, ok := s.guide.(wholeDistances)
	return ok && table.distance(from) == nil
}

// Distance counts the moves of Plan, or is nil where Plan is.
func (s *Solver) Distance(from game.Position) *big.Int {
	if s.finder != nil {
		return big.NewInt(s.finder.wait(from).left)
	}
	if table, ok := s.guide.(wholeDistances); ok {
		return table.distance(from)
	}
	if s.guide != nil {
		if way, ok := s.wayFrom(from); ok {
			return big.NewInt(int64(len(way)))
		}
	}
	if plan := s.Plan(from); plan != nil {
		return plan.Len()
	}
	return nil
}
