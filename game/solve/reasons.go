package solve

import (
	"math/big"
	"slices"

	"hanoi/game"
)

// Cause says how a step of a chain serves the one before it.
type Cause uint8

// The causes.
const (
	Largest  Cause = iota // it is the chain's first step
	OnTop                 // its disk lies above that of the step before
	InTheWay              // its disk would stop that one on the peg that it is to go to
	Earlier               // the plan only makes it sooner
)

// Reason is one step of a chain: a disk's next move in a plan.
type Reason struct {
	Disk  game.Disk
	Move  game.Move
	Cause Cause
	Other game.Disk // of the step before
	Goal  game.Peg  // where the plan leaves the disk
	// Home says that the disk and all below it already lie as the plan leaves them, so that it must come back.
	Home bool
	// Blockers are the sizes that lie on the disk, or that stop it on its new peg.
	Blockers game.Sizes
	Ball     bool // the disk has no size
}

// Reasons returns the chain from the largest disk that the plan moves, or the ball that it settles first, down to the move to make now.
// Each step comes due before the one above it. It is empty if the plan has no moves.
func (p *Plan) Reasons() []Reason {
	s := chainSearch{walker: p.walker(), weight: p.weights()}
	s.visit(p.root)
	slices.Reverse(s.chain)
	end := p.At(p.Len())
	for i := range s.chain {
		r := &s.chain[i]
		stack, final := p.start.Stack(r.Move.From), end.Stack(r.Move.From)
		level := slices.Index(stack, r.Disk)
		r.Goal, r.Home = end.Places()[p.rules.Rank(r.Disk)], level < len(final) && slices.Equal(stack[:level+1], final[:level+1])
		for _, d := range slices.Concat(stack[level+1:], p.stopping(r.Disk, r.Move.To)) {
			r.Blockers = r.Blockers.With(d.Size())
		}
		if r.Ball = p.rules.Balls(); i > 0 {
			r.Other, r.Cause = s.chain[i-1].Disk, p.causeOf(*r, s.chain[i-1])
		}
	}
	return s.chain
}

// weights returns each disk's size. A ball counts as the larger, the sooner it makes its last move.
func (p *Plan) weights() func(game.Disk) int {
	if !p.rules.Balls() {
		return game.Disk.Size
	}
	weights, left := map[game.Disk]int{}, int(p.Len().Int64())
	for run := range p.Runs(new(big.Int)) {
		for _, ball := range run.Disks {
			weights[ball], left = left, left-1
		}
	}
	return func(ball game.Disk) int { return weights[ball] }
}

// stopping returns the disks on a peg that are too small for a disk to be put above them, and the top one if it is full.
func (p *Plan) stopping(d game.Disk, peg game.Peg) (disks []game.Disk) {
	height := p.rules.Heights(p.start.Disks())[peg]
	for level, other := range p.start.Stack(peg) {
		if level == height-1 || !p.rules.Balls() && d.Size() > other.Size()+p.rules.Overhang() {
			disks = append(disks, other)
		}
	}
	return disks
}

func (p *Plan) causeOf(r, before Reason) Cause {
	stack := p.start.Stack(before.Move.From)
	switch {
	case slices.Index(stack, r.Disk) > slices.Index(stack, before.Disk):
		return OnTop
	case slices.Contains(p.stopping(before.Disk, before.Move.To), r.Disk):
		return InTheWay
	default:
		return Earlier
	}
}

// FirstMove returns the plan's first move, or false if it has none.
func (p *Plan) FirstMove() (game.Move, bool) { return p.Move(new(big.Int)) }

// chainSearch finds each disk's first move where no larger disk has moved before it.
type chainSearch struct {
	*walker
	weight func(game.Disk) int
	chain  []Reason // smallest first
}

func (s *chainSearch) largest() int {
	if len(s.chain) == 0 {
		return 0
	}
	return s.weight(s.chain[len(s.chain)-1].Disk)
}

// visit carries a tower of disks that have all been outdone in one go, so that a plan of any length takes few steps.
func (s *chainSearch) visit(t *task) {
	if t == nil || s.err != nil || s.largest() == s.at.Disks() && !s.rules.Paired() && !s.rules.Balls() {
		return
	}
	if t.tower > 0 && s.topSizes(t.from, t.tower).Largest() <= s.largest() {
		s.finish(t)
		return
	}
	for _, m := range t.moves {
		disk, _ := s.at.Top(m.From)
		twin := s.weight(disk) == s.largest() && !slices.ContainsFunc(s.chain, func(r Reason) bool { return s.rules.Rank(r.Disk) == s.rules.Rank(disk) })
		if s.weight(disk) > s.largest() || twin {
			s.chain = append(s.chain, Reason{Disk: disk, Move: m})
		}
		s.play(m)
	}
	for _, part := range t.parts {
		s.visit(part)
	}
}
