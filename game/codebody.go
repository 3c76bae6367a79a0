package game

import (
	"cmp"
	"math/big"
	"slices"
)

// digit is one place of a code's body, which lists them from the lowest.
type digit struct{ value, base int }

// unpack takes the lowest digit off n.
func unpack(n *big.Int, base int) int {
	_, digit := n.QuoRem(n, big.NewInt(int64(base)), new(big.Int))
	return int(digit.Int64())
}

// sortedDigits has a seat for each disk of the positions that are not the standard ones.
func (p Puzzle) sortedDigits() []digit {
	standard, _ := p.Rules.Standard(p.Disks())
	digits := []digit{{0, 4}}
	add := func(position, usual Position, flag int) {
		if position != usual {
			digits[0].value |= flag
			seats := p.Rules.seats(&position)
			for _, seat := range seats[:len(position.all())] {
				digits = append(digits, digit{int(seat), p.Rules.seatBase()})
			}
		}
	}
	add(p.Start, standard.Start, customStart)
	add(p.Goal, standard.Goal, customGoal)
	return digits
}

// unpackSorted reads sortedDigits; the positions are unchecked.
func (r Rules) unpackSorted(sizes int, body *big.Int) (Puzzle, error) {
	p, err := r.Standard(sizes)
	flags := unpack(body, 4)
	if err == nil && flags&customStart != 0 {
		p.Start = r.unpackSeats(body, sizes)
	}
	if err == nil && flags&customGoal != 0 {
		p.Goal = r.unpackSeats(body, sizes)
	}
	return p, err
}

func (r Rules) seatBase() int {
	switch {
	case r.Faced():
		return 2 * r.Pegs()
	case r.Paired() || r.Overhang() > 0:
		return r.Pegs() + 1
	default:
		return r.Pegs()
	}
}

// seats gives each disk's peg, by rank. A disk that lies on the rank before its own, as Twin towers
// and Reverse allow, has the number of pegs instead, and a ball on another has that number plus the
// other's rank. A disk that shows its second face has the number of pegs added.
func (r Rules) seats(p *Position) (seats [MaxDisks]uint8) {
	kind := r.row().disks
	for peg := range Peg(p.pegs) {
		below := MaxDisks
		for _, d := range p.on(peg) {
			rank := d.rank(kind == paired)
			switch {
			case kind == faced && d.colour == ColourB:
				seats[rank] = p.pegs + uint8(peg)
			case kind == balls && below < MaxDisks:
				seats[rank] = p.pegs + uint8(below)
			case below < rank:
				seats[rank] = p.pegs
			default:
				seats[rank] = uint8(peg)
			}
			below = rank
		}
	}
	return seats
}

// Key is a different number for each legal position of at most MostBoardDisks disks. A move of a low rank changes it little.
func (r Rules) Key(p *Position) (key uint64) {
	seats, disks, base := r.seats(p), len(p.all()), r.seatBase()
	if r.Balls() {
		base += disks
	}
	for _, seat := range slices.Backward(seats[:disks]) {
		key = key*uint64(base) + uint64(seat)
	}
	return key
}

func (r Rules) unpackSeats(body *big.Int, sizes int) Position {
	stacks, peg := make([][]Disk, r.pegs), 0
	for _, d := range r.Set(sizes) {
		switch seat := unpack(body, r.seatBase()); {
		case seat < r.Pegs():
			peg = seat
			stacks[peg] = slices.Insert(stacks[peg], 0, d)
		case r.Faced():
			peg = seat - r.Pegs()
			stacks[peg] = slices.Insert(stacks[peg], 0, r.turned(d))
		default:
			stacks[peg] = slices.Insert(stacks[peg], min(1, len(stacks[peg])), d)
		}
	}
	return NewPosition(stacks...)
}

// The flags of a board's code.
const withHeights, withRoutes = 1, 2

// boardDigits has the board and then both positions, in whatever order their stacks are.
func (p Puzzle) boardDigits() []digit {
	r := p.Rules
	digits := []digit{{0, 4}, {r.Pegs() - 3, MaxPegs - 2}}
	if r.heights[0] > 0 {
		digits[0].value |= withHeights
		for _, height := range r.heights[:r.pegs] {
			digits = append(digits, digit{int(height) - 1, MaxDisks})
		}
	}
	if r.OwnRoutes() {
		digits[0].value |= withRoutes
		for _, m := range r.withRoutes(0).Routes() {
			open := digit{0, 2}
			if r.Connects(m) {
				open.value = 1
			}
			digits = append(digits, open)
		}
	}
	for _, position := range []Position{p.Start, p.Goal} {
		for rank, peg := range position.Places() {
			placed := slices.DeleteFunc(position.Stack(peg), func(d Disk) bool { return r.Rank(d) > rank })
			level := slices.IndexFunc(placed, func(d Disk) bool { return r.Rank(d) == rank })
			digits = append(digits, digit{int(peg), r.Pegs()}, digit{level, len(placed)})
			if r.Faced() {
				digits = append(digits, digit{int(placed[level].colour - ColourA), 2})
			}
		}
	}
	return digits
}

// unpackBoard reads boardDigits. The board is checked, by way of its spec, and the positions are not.
func (r Rules) unpackBoard(sizes int, body *big.Int) (Puzzle, error) {
	flags := unpack(body, 4)
	r.pegs = uint8(unpack(body, MaxPegs-2) + 3)
	for peg := 0; peg < r.Pegs() && flags&withHeights != 0; peg++ {
		r.heights[peg] = uint8(unpack(body, MaxDisks) + 1)
	}
	if flags&withRoutes != 0 {
		var all routes
		for _, m := range r.withRoutes(0).Routes() {
			all |= routeOf(m) * routes(unpack(body, 2))
		}
		r = r.withRoutes(all)
	}
	r, err := r.Spec().RuleSet()
	if err = cmp.Or(err, r.checkDisks(sizes)); err != nil {
		return Puzzle{}, err
	}
	start := r.unpackStacks(body, sizes)
	return Puzzle{r, start, r.unpackStacks(body, sizes)}, nil
}

func (r Rules) unpackStacks(body *big.Int, sizes int) Position {
	stacks := make([][]Disk, r.pegs)
	for _, d := range r.Set(sizes) {
		peg := unpack(body, r.Pegs())
		level := unpack(body, len(stacks[peg])+1)
		if r.Faced() {
			d.colour += Colour(unpack(body, 2))
		}
		stacks[peg] = slices.Insert(stacks[peg], level, d)
	}
	return NewPosition(stacks...)
}
