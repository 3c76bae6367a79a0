package movelist

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"hanoi/game"
	"hanoi/game/movelist/internal/parse"
	"hanoi/game/solve"
	"hanoi/internal/plaintext"
)

// Limits of Check.
const (
	MostMoves = parse.MostMoves
	MostDepth = parse.MostDepth // of brackets within brackets

	mostListed = 1000 // skipped lines
)

// Reasons why Check gives no report.
var (
	ErrNoMoves = parse.ErrNoMoves
	ErrTooLong = errors.New("it has too many moves")
	ErrTooDeep = parse.ErrTooDeep
	ErrNoMatch = errors.New("nothing in it matches the pattern to extract")
	ErrPegs    = errors.New("each peg needs a name of its own")
	ErrGoalPeg = errors.New("the puzzle has no such peg to end on")
)

// ColumnsError says that Options.Columns does not suit a text.
type ColumnsError struct{ Found []Role }

func (e *ColumnsError) Error() string {
	return fmt.Sprintf("its moves have %d columns, read as %v: give each a role, with one from and one to", len(e.Found), e.Found)
}

// Verdict is the answer in one word.
type Verdict string

// The verdicts.
const (
	Shortest   Verdict = "shortest"
	Solved     Verdict = "solved" // legal and finished, but longer, or not proved shortest
	Unfinished Verdict = "unfinished"
	Illegal    Verdict = "illegal"
	Unreadable Verdict = "unreadable"
)

// Passes reports whether the list solves its puzzle.
func (v Verdict) Passes() bool { return v == Shortest || v == Solved }

// Role is what one column of the moves tells.
type Role string

// The roles.
const (
	From      = Role(parse.From)
	To        = Role(parse.To)
	Disk      = Role(parse.Disk)
	Step      = Role(parse.Step)
	Direction = Role(parse.Direction) // left or right, round the pegs
	Colour    = Role(parse.Colour)
	Quantity  = Role(parse.Quantity) // the 1 of "move 1 disk"
	Ignored   = Role(parse.Ignored)
)

// Roles lists every role.
func Roles() []Role { return []Role{From, To, Disk, Step, Direction, Colour, Quantity, Ignored} }

// Reading is how a whole text was understood.
type Reading struct {
	Columns  []Role   // none for positions, or a planner's actions
	Example  []string // the first move's text in each column
	Pegs     []string // their names from the left; none where moves are directions
	Smallest int      // the number of the smallest disk; above 1, the numbers run down
}

// Excerpt is a piece of the text, cut short if it is long.
type Excerpt struct {
	Line int // from 1
	Text string
	Move int // how many moves come before it
}

// Broken is the kind of a Fault.
type Broken int

// What a move can break.
const (
	BrokenRule Broken = iota // Fault.Rule says which
	NoSuchPeg
	WrongDisk // the disk named is not the one on top
)

// Fault is the first illegal move.
type Fault struct {
	Excerpt
	Broken Broken
	Rule   error     // from game.Rules.Apply
	Tried  game.Move // for NoSuchPeg, with a peg past the last
	Named  string    // the peg or disk as written, for NoSuchPeg and WrongDisk
	OnTop  string    // the top disk in the list's numbering, for WrongDisk
}

// Bug is a mistake in a program that would print just this list. Its text is a stable id.
type Bug string

// The mistakes that Check knows.
const (
	FirstCall    Bug = "firstCall" // its arguments are swapped
	SecondCall   Bug = "secondCall"
	BothCalls    Bug = "bothCalls"
	StopsEarly   Bug = "stopsEarly" // the base case is off by one
	StopsLate    Bug = "stopsLate"
	PrintsBefore Bug = "printsBefore"
	PrintsAfter  Bug = "printsAfter"
	WrongPeg     Bug = "wrongPeg"
	CutShort     Bug = "cutShort"
	NoReturn     Bug = "noReturn" // after the base case
	NoSecondCall Bug = "noSecondCall"
	PrintSwapped Bug = "printSwapped" // from and to change places in the print
)

// Report is the judgement of one text.
type Report struct {
	Verdict Verdict
	Reading Reading
	Puzzle  game.Puzzle // as given or inferred
	Moves   int         // read, legal or not
	Lists   int         // how many lists the text has; the last is judged
	Legal   *solve.Plan // the moves up to the fault
	Minimum *big.Int    // the best count found, unless Proved
	Proved  bool

	Fault  *Fault
	Doubt  *UnreadableError // why the verdict is Unreadable
	Bug    Bug              // empty unless the whole list matches one
	Left   *big.Int         // moves still needed by an unfinished list; nil in a dead end
	Wasted *Excerpt         // the first wasted move of a solution
	Gap    *Excerpt         // where an unfinished list leaves moves out
	Rival  *Reading         // another reading that suits the text as well, and gives another verdict
	Stated *Excerpt         // the line whose size a failing list is held to
	Crash  *Excerpt         // a line after a failing list that tells of an error

	Skipped    []Excerpt // the first 1,000 lines that hold no move
	AllSkipped int

	source *source
	list   *parse.List
	cue    parse.Cue
	aside  bool // it follows the list that the text sets apart
}

// IllegalMove returns the number of the first illegal move, from 1, or 0 unless the verdict is Illegal.
func (r *Report) IllegalMove() int {
	if r.Verdict != Illegal {
		return 0
	}
	return r.Fault.Move + 1
}

// Source returns the text of the move at index k.
func (r *Report) Source(k int) Excerpt {
	at := r.list.Moves[k].Span()
	e := r.excerpt(at)
	sharesLine := func(i int) bool {
		return i >= 0 && i < r.Moves && r.source.line(r.list.Moves[i].Span().Start) == e.Line
	}
	if sharesLine(k-1) || sharesLine(k+1) {
		e.Text = clip(r.source.text[at.Start:at.End])
	}
	e.Move = k
	return e
}

func (r *Report) excerpt(at parse.Span) Excerpt {
	return Excerpt{Line: r.source.line(at.Start), Text: around(r.source.text, at.Start, at.End), Move: r.list.Before(at.Start)}
}

// reached returns the offset of the first illegal move, or the end of a legal list.
func (r *Report) reached() int {
	if r.Fault != nil {
		return r.list.Moves[r.Fault.Move].Span().Start
	}
	return r.list.Span().End
}

// source is a text whose lines are counted when the first is asked for.
type source struct {
	text   string
	starts func() []uint32
}

func newSource(text string) *source {
	return &source{text, sync.OnceValue(func() []uint32 {
		starts := make([]uint32, 0, strings.Count(text, "\n")+1)
		for offset := range plaintext.Lines(text) {
			starts = append(starts, uint32(offset))
		}
		return starts
	})}
}

// line returns the number of the line at an offset, from 1.
func (s *source) line(offset int) int {
	before, _ := slices.BinarySearch(s.starts(), uint32(offset)+1)
	return before
}

const longestExcerpt = 200

// around widens a stretch of text to its whole lines, unless they are long.
func around(text string, start, end int) string {
	lead := text[max(start-longestExcerpt/2, 0):start]
	if at := strings.LastIndexAny(lead, "\r\n"); at >= 0 || len(lead) == start {
		start -= len(lead) - at - 1
	}
	rest := text[end:min(end+longestExcerpt/2, len(text))]
	if line := plaintext.LineAt(rest, 0); len(line) < longestExcerpt/2 {
		end += len(line)
	}
	return clip(text[start:end])
}

func clip(text string) string {
	if text = strings.TrimSpace(text); len(text) > 4*longestExcerpt {
		text = text[:4*longestExcerpt]
	}
	if strings.ContainsAny(text, "\r\n") {
		text = strings.Join(strings.Fields(text), " ")
	}
	if utf8.RuneCountInString(text) > longestExcerpt {
		return string([]rune(text)[:longestExcerpt]) + "…"
	}
	return text
}

// listSkipped notes the lines that hold no move and are more than the brackets of a list.
func (r *Report) listSkipped() {
	line, k, moves := 0, 0, r.list.Moves
	for offset, text := range plaintext.Lines(r.source.text) {
		for line++; k < len(moves) && moves[k].Span().End <= offset; {
			k++
		}
		holdsMove := k < len(moves) && moves[k].Span().Start < offset+len(text)
		if holdsMove || strings.TrimSpace(text) != "" && strings.TrimFunc(text, structural) == "" {
			continue
		}
		if r.AllSkipped++; len(r.Skipped) < mostListed {
			r.Skipped = append(r.Skipped, Excerpt{Line: line, Text: clip(text), Move: k})
		}
	}
}

func structural(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("()[]{},", r) }
