package solve

import (
	"math/big"

	"hanoi/game"
)

// Hint is a plan's first move and what it is for.
type Hint struct {
	Move game.Move
	Disk game.Disk // the disk that Move takes

	// The sub-goal: before disk Key can go to KeyTo, the disks Blockers must get
	// out of its way. With no Blockers, Move is the key move itself.
	Key      game.Disk
	KeyTo    game.Peg
	Blockers game.Sizes
	Gathered bool     // the blockers all go to one peg,
	To       game.Peg // namely this one
}

// Hint returns the advice for the plan's start, or false if it has no moves.
func (p *Plan) Hint() (Hint, bool) {
	first, ok := p.Move(new(big.Int))
	if !ok {
		return Hint{}, false
	}
	h := Hint{Move: first}
	h.Disk, _ = p.start.Top(first.From)

	index := p.keyIndex()
	key, _ := p.Move(index)
	then := p.At(index)
	h.Key, _ = then.Top(key.From)
	h.KeyTo = key.To
	if index.Sign() == 0 {
		return h, true
	}
	var waitingOn pegSet
	for peg, stack := range then.Stacks() {
		for _, d := range stack {
			if d.Size() < h.Key.Size() {
				h.Blockers = h.Blockers.With(d.Size())
				h.To = game.Peg(peg)
				waitingOn |= 1 << peg
			}
		}
	}
	h.Gathered = len(waitingOn.list()) == 1
	return h, true
}

// keyIndex returns the index of the move that the plan's opening prepares: the
// one after the first sub-task, or in a plain list the largest disk's first.
func (p *Plan) keyIndex() *big.Int {
	if p.root.parts != nil && (p.root.parts[0] == nil || p.root.parts[0].parts != nil) {
		return p.root.parts[0].len()
	}
	s := stacks(p.start.Stacks())
	index, key, largest := 0, 0, 0
	for m := range p.Moves(new(big.Int)) {
		if size := s.top(m.From).Size(); size > largest {
			key, largest = index, size
		}
		s.carry(1, m.From, m.To)
		index++
	}
	return big.NewInt(int64(key))
}
