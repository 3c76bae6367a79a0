package parse

import (
	"slices"
	"sort"
	"strconv"
	"strings"

	"hanoi/game"
)

const (
	// MostMoves is the length of the longest list.
	MostMoves = 1 << 23
	// Unreal is the Disk of a move that names one out of all range.
	Unreal = 255
	// Unnamed is the From of a move that names only its disk and where that goes.
	Unnamed = 255

	mostSuspects = 1000
)

// Span is a stretch of the text, in bytes.
type Span struct{ Start, End int }

// Role is what one column of the moves tells.
type Role string

// The roles.
const (
	From      Role = "from"
	To        Role = "to"
	Disk      Role = "disk"
	Step      Role = "step"
	Direction Role = "direction"
	Colour    Role = "colour"
	Quantity  Role = "quantity"
	Ignored   Role = "ignore"
)

// Wording says how a move's line compares with the others.
type Wording uint8

// The wordings, from the surest to the least sure.
const (
	Usual  Wording = iota
	Second         // unlike most, but like many: the program has two print statements
	Odd            // unlike the others
	Denied         // a heading, a summary or a move that is not made
)

// Move is one move as the text has it. Pegs are indexes into List.Names.
type Move struct {
	start    uint32
	size     uint16
	From, To uint8
	Disk     uint8 // as written, plus one; 0 if none is named
	Colour   game.Colour
	Wording  Wording
}

// Span returns where the move is written.
func (m *Move) Span() Span { return Span{int(m.start), int(m.start) + int(m.size)} }

// Name is a peg or a direction, as a list calls it.
type Name struct {
	Text  string
	value int
	sense sense
	kind  kind
}

// Turn returns 1 for a direction to the right, -1 for one to the left, and else 0.
func (n Name) Turn() int { return count(n.sense.has(turnsRight)) - count(n.sense.has(turnsLeft)) }

func (n *Name) is(t *token) bool {
	if t.kind == number {
		return n.kind == number && n.value == t.value
	}
	return n.Text == t.text || strings.EqualFold(n.Text, t.text)
}

// Suspect is a stretch of text that was not read, though it could be a move.
type Suspect struct {
	Span
	Damaged bool // it is worded like the moves
}

// List is one reading of a run of moves.
type List struct {
	Moves    []Move
	Names    []Name
	Columns  []Role   // none where the list is not read by columns
	Example  []string // the first move's text in each
	Disks    int      // how many are pictured, if any are
	Suspects []Suspect
	Unread   *Span // the first of more lines of values than a very short list has moves
}

// Span reaches from the first move to the last. The list must have one.
func (l *List) Span() Span {
	return Span{l.Moves[0].Span().Start, l.Moves[len(l.Moves)-1].Span().End}
}

// Before counts the moves that begin before an offset.
func (l *List) Before(offset int) int {
	return sort.Search(len(l.Moves), func(k int) bool { return int(l.Moves[k].start) >= offset })
}

// Slice returns the list of the moves from index from up to index to.
func (l *List) Slice(from, to int) *List {
	part := *l
	part.Moves = l.Moves[from:to]
	return &part
}

// Then returns the moves of this list followed by those of a later one.
func (l *List) Then(later *List) *List {
	both := *l
	both.Moves, both.Names, both.Suspects = slices.Clone(l.Moves), slices.Clone(l.Names), slices.Concat(l.Suspects, later.Suspects)
	index := [Unnamed + 1]uint8{Unnamed: Unnamed}
	for i, n := range later.Names {
		index[i] = both.index(&token{text: n.Text, value: n.value, sense: n.sense, kind: n.kind})
	}
	for _, m := range later.Moves {
		m.From, m.To = index[m.From], index[m.To]
		both.Moves = append(both.Moves, m)
	}
	return &both
}

// Without returns the list less some moves, or the same list if it has none of them.
func (l *List) Without(drop func(Move) bool) *List {
	if !slices.ContainsFunc(l.Moves, drop) {
		return l
	}
	part := *l
	part.Moves = slices.DeleteFunc(slices.Clone(l.Moves), drop)
	return &part
}

// Turning reports whether each move is a disk and a direction.
func (l *List) Turning() bool { return slices.Contains(l.Columns, Direction) }

func (l *List) find(t *token) int {
	for i := range l.Names {
		if l.Names[i].is(t) {
			return i
		}
	}
	return -1
}

// index returns the place of a peg's name, which it adds if it is new.
func (l *List) index(t *token) uint8 {
	if i := l.find(t); i >= 0 {
		return uint8(i)
	}
	if len(l.Names) < Unnamed {
		n := Name{t.text, t.value, t.sense, t.kind}
		if t.kind == number {
			n.Text = strconv.Itoa(t.value)
		}
		l.Names = append(l.Names, n)
	}
	return uint8(len(l.Names) - 1)
}

// add appends the move whose values have these roles. A list stops growing just past MostMoves.
func (l *List) add(at Span, values []token, roles []Role, wording Wording) {
	m := Move{start: uint32(at.Start), size: uint16(min(at.End-at.Start, 1<<16-1)), From: Unnamed, Wording: wording}
	for i, role := range roles {
		switch t := &values[i]; role {
		case From:
			m.From = l.index(t)
		case To, Direction:
			m.To = l.index(t)
		case Disk:
			m.Disk, m.Colour = Unreal, max(m.Colour, t.colour)
			if t.kind == number && t.value >= 0 && t.value < Unreal-1 {
				m.Disk = uint8(t.value + 1)
			}
		case Colour:
			m.Colour = colourOf(t.text)
		}
	}
	if len(l.Moves) <= MostMoves {
		l.Moves = append(l.Moves, m)
	}
}

// addMove appends a move that a shape has worked out for itself.
func (l *List) addMove(at Span, disk int, from, to token) {
	l.add(at, []token{numberToken(disk), from, to}, []Role{Disk, From, To}, Usual)
}

func numberToken(value int) token { return token{kind: number, value: value} }

func (l *List) suspect(at Span, damaged bool) {
	if len(l.Suspects) < mostSuspects {
		l.Suspects = append(l.Suspects, Suspect{at, damaged})
	}
}
