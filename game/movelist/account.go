package movelist

import (
	"math/big"
	"slices"
	"strings"

	"hanoi/game/movelist/internal/parse"
)

// account judges one list and accounts for the lines in and around it, from the offset since on.
// If the verdict depends on one that may or may not be a move, there is none. It returns nil for no moves.
func (c *checker) account(all *parse.List, since int) *Report {
	text := c.source.text
	l := all.Attached(text)
	if len(l.Moves) == 0 {
		return nil
	}
	before := parse.Span{Start: min(since, l.Span().Start), End: l.Span().Start}
	cue := parse.CueBefore(text, parse.Span{Start: before.Start, End: l.Moves[0].Span().End})
	if cue == parse.Answer {
		before.Start = c.part.Start
	}
	r, t := c.judgeAsStated(l, before)
	r.cue = cue
	if l.Unread != nil {
		r.withhold(SkippedMove, l.Unread)
	}
	c.doubtSuspects(r)
	c.doubtLeftOut(r, all, t)
	c.doubtWording(r, l, t)
	c.doubtNumbering(r, t)
	return r
}

// doubtSuspects withholds a verdict that an unread line could change.
func (c *checker) doubtSuspects(r *Report) {
	for _, s := range r.list.Suspects {
		k := r.list.Before(s.Start)
		if r.Verdict == Unreadable || r.Gap != nil && k == r.Moves || r.Fault != nil && r.Fault.Move < k {
			return
		}
		switch {
		case !r.list.Near(c.source.text, s.Span) && (!s.Damaged || len(r.list.Columns) > 0):
		case s.Damaged && !c.isCutOff(r, s.Span):
			r.withhold(DamagedRecord, &s.Span)
		case !s.Damaged && r.mayLackMove(k):
			r.withhold(SkippedMove, &s.Span)
		}
	}
}

// isCutOff reports whether a span is the start of a move with which the text of an unfinished list ends.
func (c *checker) isCutOff(r *Report, s parse.Span) bool {
	return r.Verdict == Unfinished && len(r.list.Columns) > 0 && s.Start >= r.list.Span().End &&
		s.End-s.Start < len(r.Source(0).Text) && strings.TrimSpace(c.source.text[s.End:c.part.End]) == ""
}

// mayLackMove reports whether a list could fail for want of a move at index k.
func (r *Report) mayLackMove(k int) bool {
	const reach = 4 // A missing move shows within this many.
	return r.Verdict == Illegal && r.Fault.Move <= k+reach || r.Verdict == Unfinished && k > 0
}

// doubtLeftOut withholds a failure that a line which was taken for no move would mend.
func (c *checker) doubtLeftOut(r *Report, all *parse.List, t task) {
	const mostTried = 8
	if r.Verdict == Unreadable || r.Gap != nil || r.Moves == len(all.Moves) || r.Verdict.Passes() && r.Moves >= 3 {
		return
	}
	kept := func(m parse.Move) bool {
		k := r.list.Before(m.Span().Start)
		return k < r.Moves && r.list.Moves[k] == m
	}
	left := all.Without(kept).Moves
	if r.Verdict.Passes() { // So short a list may be a mention among others.
		if len(left) > r.Moves {
			r.withhold(SkippedMove, new(left[0].Span()))
		}
		return
	}
	if with := c.judge(all, t); with.mends(r) {
		r.withhold(SkippedMove, new(left[0].Span()))
	}
	for _, one := range left[:min(len(left), mostTried)] {
		if r.Verdict != Unreadable && c.judge(all.Without(func(m parse.Move) bool { return m != one && !kept(m) }), t).Verdict.Passes() {
			r.withhold(SkippedMove, new(one.Span()))
		}
	}
}

// mends reports whether a list passes, or gets well past the fault of another.
func (r *Report) mends(other *Report) bool {
	return r.Verdict.Passes() || other.Fault != nil && r.legalMoves() > other.legalMoves()+3
}

// doubtWording withholds a verdict that would be better without the lines that are worded unlike the others.
func (c *checker) doubtWording(r *Report, l *parse.List, t task) {
	for _, least := range []parse.Wording{parse.Odd, parse.Second} {
		unusual := func(m parse.Move) bool { return m.Wording >= least }
		if r.Verdict == Shortest || r.Verdict == Unreadable {
			return
		}
		rest := l.Without(unusual)
		if rest == l || len(rest.Moves) == 0 {
			continue
		}
		other := c.judge(rest, t)
		if other.Verdict == Shortest && other.Moves > 1 || least == parse.Odd && r.Fault != nil && other.reached() > r.reached() {
			r.withhold(SkippedMove, new(nearest(l, r.reached(), unusual).Span()))
		}
	}
}

// nearest returns the last move of a kind up to an offset, or else the first after it.
func nearest(l *parse.List, offset int, isOfKind func(parse.Move) bool) *parse.Move {
	for k, m := range slices.Backward(l.Moves[:l.Before(offset+1)]) {
		if isOfKind(m) {
			return &l.Moves[k]
		}
	}
	return &l.Moves[slices.IndexFunc(l.Moves, isOfKind)]
}

// doubtNumbering withholds "illegal" where the pegs make a solution, and the numbers taken for disks
// may be something else: each disk has one of its own, such as its width, or most do not fit at all.
func (c *checker) doubtNumbering(r *Report, t task) {
	if r.Verdict != Illegal || r.Fault.Broken != WrongDisk || r.Fault.Move > 1 || r.Bug != "" || c.Columns != nil || r.Moves < 3 ||
		slices.ContainsFunc(r.list.Moves, func(m parse.Move) bool { return m.From == parse.Unnamed }) {
		return
	}
	bare := r.list.Slice(0, r.Moves)
	bare.Moves, bare.Columns = slices.Clone(bare.Moves), slices.Clone(bare.Columns)
	for i := range bare.Moves {
		bare.Moves[i].Disk = 0
	}
	if i := slices.Index(bare.Columns, parse.Disk); i >= 0 {
		bare.Columns[i] = parse.Ignored
	}
	if other := c.judge(bare, t); other.Verdict.Passes() && r.misnamed(other) > 1 {
		r.withhold(TwoReadings, nil)
		r.Rival = &other.Reading
	}
}

// misnamed counts the moves that name another disk than the one which a solution moves.
func (r *Report) misnamed(solution *Report) (n int) {
	j, k := &judge{Report: r}, 0
	for run := range solution.Legal.Runs(new(big.Int)) {
		for _, disk := range run.Disks {
			if j.size(&r.list.Moves[k]) != disk.Size() {
				n++
			}
			k++
		}
	}
	return n
}
