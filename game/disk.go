// Package game holds the rules of the Tower of Hanoi and its variants, and the
// history of a game in progress. It knows nothing of windows or files.
package game

import (
	"math/bits"
	"strconv"
)

// The largest puzzle of any rule set.
const (
	MaxDisks = 64
	MaxPegs  = 6
)

// Peg numbers the pegs from the left, from 0.
type Peg uint8

// String returns the peg's letter.
func (p Peg) String() string { return string(rune('A' + int(p))) }

// Move takes the top disk of one peg to another.
type Move struct{ From, To Peg }

// String returns the move as "A->C".
func (m Move) String() string { return m.From.String() + "->" + m.To.String() }

// Reversed returns the move that takes m back. Clockwise does not allow it.
func (m Move) Reversed() Move { return Move{m.To, m.From} }

// Colour tells apart the two disks of one size in Twin towers. In Magnetic it is
// the face that is up.
type Colour uint8

// Disks of every other rule set are Plain.
const (
	Plain Colour = iota
	ColourA
	ColourB
)

// String returns the colour's suffix in a position: "", "a" or "b".
func (c Colour) String() string { return [...]string{"", "a", "b"}[c] }

// Disk is a size, 1 for the smallest, and a colour.
type Disk struct {
	size   uint8
	colour Colour
}

// NewDisk returns a disk. The size must be 1 to MaxDisks.
func NewDisk(size int, colour Colour) Disk { return Disk{uint8(size), colour} }

// Size is 1 for the smallest disk, and 0 for the zero Disk.
func (d Disk) Size() int { return int(d.size) }

// Colour is Plain except in Twin towers and Magnetic.
func (d Disk) Colour() Colour { return d.colour }

// String returns the disk as in a position: "3" or "3a".
func (d Disk) String() string { return strconv.Itoa(d.Size()) + d.colour.String() }

// rank numbers a puzzle's disks from 0: 1, 2, 3… or, if they are paired, 1a, 1b, 2a…
func (d Disk) rank(paired bool) int {
	if !paired || d.colour == Plain {
		return d.Size() - 1
	}
	return 2*(d.Size()-1) + int(d.colour-ColourA)
}

// Sizes is a set of disk sizes; bit 0 stands for size 1.
type Sizes uint64

// SizesUpTo returns the set of sizes 1 to n.
func SizesUpTo(n int) Sizes { return Sizes(1)<<n - 1 }

// With returns the set with size added.
func (s Sizes) With(size int) Sizes { return s | 1<<(size-1) }

// Has reports whether size is in the set.
func (s Sizes) Has(size int) bool { return s>>(size-1)&1 == 1 }

// Len counts the sizes.
func (s Sizes) Len() int { return bits.OnesCount64(uint64(s)) }

// Smallest returns the least size of a set that is not empty.
func (s Sizes) Smallest() int { return bits.TrailingZeros64(uint64(s)) + 1 }

// Largest returns the greatest size, or 0 for the empty set.
func (s Sizes) Largest() int { return bits.Len64(uint64(s)) }
