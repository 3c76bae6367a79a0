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
}

// Reasons returns the chain from the largest disk that the plan moves down to the move to make now.
// Each step comes due before the one above it. It is empty if the plan has no moves.
func (p *Plan) Reasons() []Reason {
	s := chainSearch{walker: p.walker()}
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
		if i > 0 {
			r.Other, r.Cause = s.chain[i-1].Disk, p.causeOf(*r, s.chain[i-1])
		}
	}
	return s.chain
}

// stopping returns the disks on a peg that are too small for a disk to be put above them.
func (p *Plan) stopping(d game.Disk, peg game.Peg) []game.Disk {
	return slices.DeleteFunc(slices.Clone(p.start.Stack(peg)), func(other game.Disk) bool { return d.Size() <= other.Size()+p.rules.Overhang() })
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
	chain []Reason // smallest first
}

func (s *chainSearch) largest() int {
	if len(s.chain) == 0 {
		return 0
	}
	return s.chain[len(s.chain)-1].Disk.Size()
}

// visit carries a tower of disks that have all been outdone in one go, so that a plan of any length takes few steps.
func (s *chainSearch) visit(t *task) {
	if t == nil || s.err != nil || s.largest() == s.at.Disks() && !s.rules.Paired() {
		return
	}
	if t.tower > 0 && s.topSizes(t.from, t.tower).Largest() <= s.largest() {
		s.finish(t)
		return
	}
	for _, m := range t.moves {
		disk, _ := s.at.Top(m.From)
		twin := disk.Size() == s.largest() && !slices.ContainsFunc(s.chain, func(r Reason) bool { return s.rules.Rank(r.Disk) == s.rules.Rank(disk) })
		if disk.Size() > s.largest() || twin {
			s.chain = append(s.chain, Reason{Disk: disk, Move: m})
		}
		s.play(m)
	}
	for _, part := range t.parts {
		s.visit(part)
	}
}
