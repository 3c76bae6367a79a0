package game

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
)

// Variant is the id of a family of rule sets, as the --rules flag takes it.
type Variant string

// The variants. Classic, Adjacent and London have a choice of pegs.
const (
	Classic  Variant = "classic"
	Cyclic   Variant = "cyclic"   // Clockwise: only A→B, B→C, C→A
	Adjacent Variant = "adjacent" // Neighbours and Four in a row: only to the next peg
	Ring     Variant = "ring"     // Circular: four pegs, only to a neighbour
	Bicolor  Variant = "bicolor"  // sort the alternating colours apart
	Twins    Variant = "twins"    // Twin towers: two disks of each size
	Reverse  Variant = "reverse"  // at most one size above a peg's smallest disk
	Star     Variant = "star"     // four pegs; every move is to or from B
	Magnetic Variant = "magnetic" // a move turns its disk over, and like faces may not touch
	London   Variant = "london"   // balls without sizes, on short pegs
)

// Reasons why Rules.Apply refuses a move.
var (
	ErrNoRoute  = errors.New("the rules allow no move between those pegs")
	ErrEmptyPeg = errors.New("that peg is empty")
	ErrTooLarge = errors.New("the disk is too large for that peg")
	ErrRepelled = errors.New("turned over, the disk would touch a like face")
	ErrFull     = errors.New("that peg is full")
)

// Rules is a row of ruleSets on a board: a small comparable value.
type Rules struct {
	code uint8
	board
}

func (r Rules) row() *ruleSet { return &ruleSets[r.code] }

// AllRules lists every rule set, three-peg Classic first. Puzzle codes hold an
// index into this list.
func AllRules() []Rules {
	all := make([]Rules, len(ruleSets))
	for code, row := range ruleSets {
		all[code] = Rules{uint8(code), row.board}
	}
	return all
}

// NewRules returns a variant on a number of pegs; 0 means its usual number.
// The error is a *PuzzleError.
func NewRules(variant Variant, pegs int) (Rules, error) {
	family := slices.DeleteFunc(AllRules(), func(r Rules) bool { return r.Variant() != variant })
	if len(family) == 0 {
		return Rules{}, &PuzzleError{Problem: UnknownRules, Text: clip(string(variant))}
	}
	for r := family[0]; r.Balls() && r.pegs < MaxPegs; { // Its heights follow from any number of pegs.
		r.pegs++
		family = append(family, r)
	}
	for _, r := range family {
		if pegs == 0 || r.Pegs() == pegs {
			return r, nil
		}
	}
	return Rules{}, &PuzzleError{
		Problem: PegsOutOfRange, Text: strconv.Itoa(pegs), Variant: variant,
		Min: family[0].Pegs(), Max: family[len(family)-1].Pegs(),
	}
}

// VariantIDs lists each variant once.
func VariantIDs() (ids []string) {
	for _, r := range AllRules() {
		if !slices.Contains(ids, string(r.Variant())) {
			ids = append(ids, string(r.Variant()))
		}
	}
	return ids
}

// Variant returns the family of the rule set.
func (r Rules) Variant() Variant { return r.row().variant }

// Pegs counts the pegs.
func (r Rules) Pegs() int { return int(r.pegs) }

// MinDisks is the fewest disks that a puzzle may have.
func (r Rules) MinDisks() int { return max(r.row().fewestDisks, 1) }

// MaxDisks is the most disks, or sizes in Twin towers, that a puzzle may have.
func (r Rules) MaxDisks() int { return r.row().mostDisks }

// OpeningDisks is the size for a first game: the largest, up to a Spec's default,
// whose standard puzzle takes under 20 moves.
func (r Rules) OpeningDisks() int { return cmp.Or(r.row().opening, DefaultDisks) }

// MessageID is the name under which a front end keeps the rule set's texts.
func (r Rules) MessageID() string { return r.row().messageID }

// SortedStacks reports whether disks stack as in Classic: one of each size, in
// order, unchanged by moves. Position.Places then tells all about a position.
func (r Rules) SortedStacks() bool {
	return !r.Paired() && r.Overhang() == 0 && !r.Faced() && !r.Balls()
}

// Overhang is how many sizes a disk may exceed the smallest one below it.
func (r Rules) Overhang() int { return int(r.row().overhang) }

// Paired reports whether each size has two disks, told apart by Disk.Colour.
func (r Rules) Paired() bool { return r.row().disks == paired }

// Faced reports whether a disk has two faces, of which Disk.Colour is the one
// that is up. A move turns the disk over, and all disks on a peg show the same face.
func (r Rules) Faced() bool { return r.row().disks == faced }

// Balls reports whether the disks have numbers but no sizes, so that any may lie on any.
func (r Rules) Balls() bool { return r.row().disks == balls }

// Rank is a disk's index in Set and in Position.Places.
func (r Rules) Rank(d Disk) int { return d.rank(r.Paired()) }

// Alternating reports whether the sizes are shown in two colours by turns.
func (r Rules) Alternating() bool { return r.row().disks == alternating }

// Apply returns the position after m, or p and the reason m is illegal.
// Every move goes through here, whether clicked, solved or imported.
func (r Rules) Apply(p Position, m Move) (Position, error) {
	if !r.Connects(m) {
		return p, ErrNoRoute
	}
	from := p.on(m.From)
	if len(from) == 0 {
		return p, ErrEmptyPeg
	}
	if err := r.lands(from[len(from)-1], &p, m.To); err != nil {
		return p, err
	}
	r.move(&p, m)
	return p, nil
}

// lands returns why a disk that comes from elsewhere may not be put on a peg.
func (r Rules) lands(d Disk, p *Position, peg Peg) error {
	switch stack := p.on(peg); {
	case len(stack) >= r.holds(peg, len(p.all())):
		return ErrFull
	case !r.mayRest(d, stack):
		return ErrTooLarge
	case r.repels(r.turned(d), stack):
		return ErrRepelled
	default:
		return nil
	}
}

// Rewind changes a position to the one from which m, one of Routes, leads to it. If there is none, it changes nothing and returns false.
func (r Rules) Rewind(p *Position, m Move) bool {
	stack := p.on(m.To)
	if len(stack) == 0 || r.lands(stack[len(stack)-1], p, m.From) != nil {
		return false
	}
	r.move(p, m.Reversed())
	return true
}

// TakeBack returns the position before m, which must be the move that led to p.
// The way back need not be a legal move, as in Clockwise.
func (r Rules) TakeBack(p Position, m Move) Position {
	r.move(&p, m.Reversed())
	return p
}

// Carry returns the position after the top n disks of m.From have gone to m.To,
// in however many moves. It is for SortedStacks, and checks only where they land.
func (r Rules) Carry(p Position, n int, m Move) (Position, error) {
	switch from := p.on(m.From); {
	case !r.SortedStacks() || m.From == m.To || m.To >= Peg(p.pegs):
		return p, ErrNoRoute
	case n < 1 || n > len(from):
		return p, ErrEmptyPeg
	case !r.mayRest(from[len(from)-n], p.on(m.To)):
		return p, ErrTooLarge
	}
	p.shift(uint8(n), m)
	return p, nil
}

func (r Rules) move(p *Position, m Move) {
	top := &p.disks[p.start[m.From+1]-1]
	*top = r.turned(*top)
	p.shift(1, m)
}

func (r Rules) turned(d Disk) Disk {
	if r.Faced() {
		d.colour = ColourA + ColourB - d.colour
	}
	return d
}

// Moves lists the legal moves of a position.
func (r Rules) Moves(p Position) []Move {
	return slices.DeleteFunc(r.Routes(), func(m Move) bool {
		_, err := r.Apply(p, m)
		return err != nil
	})
}

func (r Rules) mayRest(d Disk, stack []Disk) bool {
	if overhang := r.row().overhang; overhang > 0 {
		return !slices.ContainsFunc(stack, func(below Disk) bool { return d.size > below.size+overhang })
	}
	return len(stack) == 0 || d.size <= stack[len(stack)-1].size || r.Balls()
}

// repels reports whether a disk's underside is like the face that a stack shows.
func (r Rules) repels(d Disk, stack []Disk) bool {
	return r.Faced() && len(stack) > 0 && d.colour != stack[len(stack)-1].colour
}

// stuck reports whether no move leaves a position or leads to it: every peg shows
// the same face. All other positions reach each other, as with the pegs' faces
// fixed and not all alike the puzzle is Neighbours, which leads to a tower on any peg.
func (r Rules) stuck(p Position) bool { return r.Faced() && !r.OwnBoard() && len(r.Moves(p)) == 0 }

// Check returns a *PuzzleError unless the position has the rule set's pegs and
// each disk exactly once, legally stacked and within the pegs' heights.
func (r Rules) Check(p Position) error {
	if p.pegs != r.pegs {
		return &PuzzleError{Problem: WrongPegCount, Text: strconv.Itoa(p.Pegs()), Min: r.Pegs(), Max: r.Pegs()}
	}
	if err := r.checkDisks(p.Disks()); err != nil {
		return err
	}
	var seen [MaxDisks]bool
	lettered := r.Paired() || r.Faced()
	for _, d := range p.all() {
		switch {
		case lettered && d.colour == Plain:
			return &PuzzleError{Problem: ColourMissing, Text: d.String()}
		case !lettered && d.colour != Plain:
			return &PuzzleError{Problem: ColourUnwanted, Text: d.String()}
		case seen[r.Rank(d)]:
			return &PuzzleError{Problem: DoubledDisk, Text: d.String()}
		}
		seen[r.Rank(d)] = true
	}
	for _, d := range r.Set(p.Disks()) {
		if !seen[r.Rank(d)] {
			if r.Faced() {
				d.colour = Plain // Either face would do.
			}
			return &PuzzleError{Problem: MissingDisk, Text: d.String(), Min: 1, Max: p.Disks()}
		}
	}
	for peg := range Peg(r.pegs) {
		for level, d := range p.on(peg) {
			if !r.mayRest(d, p.on(peg)[:level]) {
				return &PuzzleError{Problem: WronglyStacked, Text: d.String(), Peg: peg}
			}
			if r.repels(d, p.on(peg)[:level]) {
				return &PuzzleError{Problem: FacesDiffer, Text: d.String(), Peg: peg}
			}
		}
	}
	for peg := range Peg(r.pegs) {
		if most := r.holds(peg, len(p.all())); p.Height(peg) > most {
			return &PuzzleError{Problem: Overfull, Peg: peg, Min: p.Height(peg), Max: most}
		}
	}
	return nil
}

func (r Rules) checkDisks(n int) error {
	if n >= r.MinDisks() && n <= r.MaxDisks() {
		return r.checkSize(n)
	}
	return &PuzzleError{Problem: DisksOutOfRange, Text: strconv.Itoa(n), Variant: r.Variant(), Min: r.MinDisks(), Max: r.MaxDisks()}
}

// Pieces counts the disks in Set(sizes).
func (r Rules) Pieces(sizes int) int {
	if r.Paired() {
		sizes *= 2
	}
	return max(sizes, 0)
}

// Set lists the disks of a puzzle with n sizes, in order of Rank. Faced disks show ColourA.
func (r Rules) Set(n int) []Disk {
	var set []Disk
	for size := 1; size <= n; size++ {
		if r.Paired() {
			set = append(set, NewDisk(size, ColourA), NewDisk(size, ColourB))
		} else {
			set = append(set, NewDisk(size, r.firstColour()))
		}
	}
	return set
}

// firstColour is the colour of a size's only disk at the start.
func (r Rules) firstColour() Colour {
	if r.Faced() {
		return ColourA
	}
	return Plain
}

// Tower returns the position with n disks in order on one peg. They are plain,
// or show ColourA if they are Faced.
func (r Rules) Tower(n int, peg Peg) Position { return r.tower(n, peg, r.firstColour()) }

func (r Rules) tower(n int, peg Peg, colour Colour) Position {
	stacks := make([][]Disk, r.pegs)
	for size := n; size >= 1; size-- {
		stacks[peg] = append(stacks[peg], NewDisk(size, colour))
	}
	return NewPosition(stacks...)
}
