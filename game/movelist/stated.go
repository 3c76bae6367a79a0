package movelist

import (
	"math/bits"
	"slices"
	"strconv"

	"hanoi/game"
	"hanoi/game/movelist/internal/parse"
)

// margin is how many bytes before and after a list are searched for statements.
const margin = 1 << 15

func (c *checker) given() task { return task{c.Puzzle, c.From, c.To} }

// judgeAsStated holds a list to the size that the text before it states, where no option
// does. It returns the task that it was judged by.
func (c *checker) judgeAsStated(l *parse.List, before parse.Span) (*Report, task) {
	t, text, end := c.given(), c.source.text, l.Span().End
	r := c.judge(l, t)
	if c.err != nil {
		return r, t
	}
	before.Start = max(before.Start, before.End-margin)
	earlier := l.Statements(text, before)
	later := l.Statements(text, parse.Span{Start: end, End: min(end+margin, c.part.End)})
	if !t.sized() {
		if size := r.otherSize(earlier); size != nil && size.Disks <= r.Puzzle.Rules.MaxDisks() {
			t.spec.Disks = strconv.Itoa(size.Disks)
			r = c.judge(l, t)
			r.Stated = new(r.excerpt(size.Span))
		}
	}
	r.heed(earlier, later, t)
	return r, t
}

// sizeOf returns the number of disks that a statement implies, or 0. A count of moves implies
// one only where it is that of a shortest solution.
func (r *Report) sizeOf(s parse.Statement) int {
	disks := r.Puzzle.Disks()
	switch {
	case s.Disks > 0 && s.Disks < disks && s.From+s.To != "": // a step on the way, such as "move 2 disks to B"
		return 0
	case s.Disks > 0:
		return s.Disks
	case s.Count == r.Moves && s.Count > 0, s.Bare && s.Count == disks:
		return disks
	case s.Count > r.Moves && s.Count&(s.Count+1) == 0 && r.Puzzle.Rules == game.AllRules()[0]:
		return bits.Len(uint(s.Count))
	case s.Bare && s.Count > disks && s.Count < r.Moves:
		return s.Count
	default:
		return 0
	}
}

// otherSize returns a statement of more disks than the list moves, if all statements of a size agree with it.
func (r *Report) otherSize(statements []parse.Statement) (other *parse.Statement) {
	for _, s := range statements {
		switch s.Disks = r.sizeOf(s); {
		case s.Disks == 0:
		case s.Disks <= r.Puzzle.Disks(), other != nil && other.Disks != s.Disks, s.Bare && s.Count == s.Disks:
			return nil
		case other == nil:
			other = &s
		}
	}
	return other
}

// pegsStated returns the statements that name a peg for the whole tower.
func (r *Report) pegsStated(statements []parse.Statement) []parse.Statement {
	return slices.DeleteFunc(slices.Clone(statements), func(s parse.Statement) bool {
		return r.pegNamed(s.To) == noPeg || s.To == s.From || s.Disks != 0 && s.Disks != r.Puzzle.Disks()
	})
}

// heed withholds a pass that the lines around the list speak against, and notes a crash after a failure.
func (r *Report) heed(earlier, later []parse.Statement, t task) {
	crash := slices.IndexFunc(later, func(s parse.Statement) bool { return s.Crash })
	if !r.Verdict.Passes() {
		if crash >= 0 && r.Verdict != Unreadable {
			r.Crash = new(r.excerpt(later[crash].Span))
		}
		return
	}
	r.heedSize(earlier, later, t, crash)
	r.heedPegs(earlier, t)
}

func (r *Report) heedSize(earlier, later []parse.Statement, t task, crash int) {
	if !t.sized() {
		closing := slices.DeleteFunc(slices.Clone(later), func(s parse.Statement) bool { return s.Asked && s.Disks > 0 || s.Bare })
		switch size := r.decisiveSize(slices.Concat(earlier, closing)); {
		case size != nil && r.sizeOf(*size) != r.Puzzle.Disks():
			r.withhold(OtherTask, &size.Span)
		case size == nil && crash >= 0:
			r.withhold(Crashed, &later[crash].Span)
		}
	}
}

func (r *Report) heedPegs(earlier []parse.Statement, t task) {
	stated := r.pegsStated(earlier)
	agrees := func(s parse.Statement) bool {
		from := r.pegNamed(s.From)
		return r.pegNamed(s.To) == largestOn(r.Puzzle.Goal) && (from == noPeg || from == largestOn(r.Puzzle.Start))
	}
	if t.to == nil && t.spec.Goal == "" && len(stated) > 0 && !slices.ContainsFunc(stated, agrees) {
		r.withhold(OtherTask, &stated[0].Span)
	}
}

// decisiveSize returns the last size that a program asked for, or else the first that is stated.
func (r *Report) decisiveSize(statements []parse.Statement) (size *parse.Statement) {
	for _, s := range statements {
		if r.sizeOf(s) > 0 && (size == nil || s.Asked && s.Disks > 0) {
			size = &s
		}
	}
	return size
}
