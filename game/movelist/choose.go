package movelist

import (
	"slices"

	"hanoi/game/movelist/internal/parse"
)

const (
	mostLists = 16 // of a text that are judged, from its end
	// convincing is how many legal moves no wrong reading makes by chance.
	convincing = 7
)

// judgeAll returns a report on each list, in the order of the text.
func (c *checker) judgeAll(found []parse.Found) (all []*Report) {
	since := c.part.Start
	for _, f := range found[max(len(found)-mostLists, 0):] {
		runs := c.judgeReadings(f, since)
		for _, r := range runs {
			r.aside, since = f.Aside, r.list.Span().End
		}
		if len(runs) > 0 && f.Fenced {
			runs[0].cue = parse.Answer
		}
		all = append(all, runs...)
	}
	return all
}

// judgeReadings tries the ways to read a list's columns. The usual one stands unless another gets
// much further under the rules; if another gets only a little further, there is no verdict.
func (c *checker) judgeReadings(f parse.Found, since int) (best []*Report) {
	for _, read := range f.Readings {
		l := read()
		if len(l.Moves) > MostMoves {
			c.err = ErrTooLong
			return nil
		}
		runs := c.judgeRuns(l, since)
		if len(best) == 0 || len(runs) == 0 {
			best = append(best, runs...)
		} else if usual, other := best[len(best)-1], runs[len(runs)-1]; other.outdoes(usual) {
			best = runs
		} else if other.rivals(usual) {
			usual.withhold(TwoReadings, nil)
			usual.Rival = &other.Reading
		}
		if len(best) > 0 && best[len(best)-1].Verdict.Passes() {
			break
		}
	}
	return best
}

func (r *Report) legalMoves() int {
	if r.Legal == nil {
		return 0
	}
	return int(r.Legal.Len().Int64())
}

func (r *Report) outdoes(usual *Report) bool {
	if !r.Verdict.Passes() && !slices.Contains(r.Reading.Columns, From) {
		return false
	}
	return r.legalMoves() >= max(convincing, 2*usual.legalMoves()) || r.Verdict == Shortest && r.Moves >= 3 && usual.legalMoves() == 0
}

func (r *Report) rivals(usual *Report) bool {
	return r.Verdict.Passes() || slices.Contains(r.Reading.Columns, From) && r.legalMoves() > usual.legalMoves()+1
}

// judgeRuns judges the moves as one list. If that fails, it judges each run in which the tower starts afresh.
func (c *checker) judgeRuns(l *parse.List, since int) (runs []*Report) {
	whole := c.account(l, since)
	if whole == nil {
		return nil
	}
	starts := []int{0}
	if !whole.Verdict.Passes() {
		starts = append(starts, c.restarts(l)...)
	}
	if len(starts) == 1 {
		c.doubtEnd(whole)
		return []*Report{whole}
	}
	ends := append(slices.Clone(starts[1:]), len(l.Moves))
	for i := max(len(starts)-mostLists, 0); i < len(starts); i++ {
		if r := c.account(l.Slice(starts[i], ends[i]), since); r != nil {
			runs, since = append(runs, r), r.list.Span().End
		}
	}
	last := len(runs) - 1
	if last < 1 || runs[last].cue == parse.NoCue && !runs[last].Verdict.Passes() && !runs[last-1].looksComplete() {
		return []*Report{whole} // Nothing shows that these are several lists.
	}
	return runs
}

// looksComplete reports whether a list solves its task, or is legal and as long as a smaller tower's solution.
func (r *Report) looksComplete() bool {
	return r.Verdict.Passes() || r.Verdict != Illegal && r.Moves&(r.Moves+1) == 0
}

// restarts returns the indexes of the moves that follow a break in the text and begin as the list does.
func (c *checker) restarts(l *parse.List) (starts []int) {
	first, previous := l.Attached(c.source.text).Moves[0], 0
	for _, k := range l.Breaks(c.source.text) {
		for k < len(l.Moves)-1 && l.Moves[k].Wording == parse.Denied {
			k++
		}
		if k <= previous || !mayShareSource(l.Moves[k], first) {
			continue
		}
		m, next := l.Moves[k], l.Moves[min(k+1, len(l.Moves)-1)]
		gap := parse.Span{Start: l.Moves[k-1].Span().End, End: m.Span().End}
		alike := k+1 < len(l.Moves) && next.From == m.From && (m.Disk == first.Disk || m.Disk == 0 || first.Disk == 0)
		complete := (k-previous)&(k-previous+1) == 0
		if alike && (complete || len(l.Moves)-k >= k-previous-1) || parse.CueBefore(c.source.text, gap) != parse.NoCue {
			starts, previous = append(starts, k), k
		}
	}
	return starts
}

func mayShareSource(a, b parse.Move) bool {
	return a.From == b.From || a.From == parse.Unnamed || b.From == parse.Unnamed
}

// doubtEnd withholds "illegal" where the list is complete and the illegal move may be a remark after it.
func (c *checker) doubtEnd(r *Report) {
	if r.Verdict != Illegal || 2*r.Fault.Move <= r.Moves || !slices.Contains(r.list.Breaks(c.source.text), r.Fault.Move) {
		return
	}
	if c.judge(r.list.Slice(0, r.Fault.Move), c.given()).Verdict.Passes() {
		r.withhold(TwoLists, new(r.list.Moves[r.Fault.Move].Span()))
	}
}

// choose returns the report on the last list that is more than a remark on another, or nil.
// It has no verdict if an earlier list could be the answer and has another.
func (c *checker) choose(all []*Report) *Report {
	for len(all) > 1 && all[len(all)-1].remarksOn(all[:len(all)-1]) {
		all = all[:len(all)-1]
	}
	if len(all) == 0 {
		return nil
	}
	if joined := c.joined(all); joined != nil {
		return joined
	}
	last := all[len(all)-1]
	last.Lists = 1
	for _, earlier := range all[:len(all)-1] {
		if earlier.Moves < 3 && earlier.Moves < last.Moves && earlier.Verdict != Illegal {
			continue
		}
		if last.Lists++; c.competes(earlier, last) {
			last.withhold(TwoLists, new(last.list.Moves[0].Span()))
		}
	}
	return last
}

// joined returns the report on a list that is given in parts, each taking up the disks as they lie; or nil.
func (c *checker) joined(all []*Report) *Report {
	if len(all) < 2 {
		return nil
	}
	last := all[len(all)-1]
	l := last.list
	for _, earlier := range slices.Backward(all[:len(all)-1]) {
		if earlier.Verdict == Illegal && earlier.Fault.Move > 1 || !slices.Equal(earlier.list.Columns, l.Columns) {
			break
		}
		l = earlier.list.Then(l)
		if r := c.account(l, c.part.Start); r.Verdict.Passes() && r.Moves > last.Moves || r.legalMoves() >= r.Moves-last.Moves+3 && !last.Verdict.Passes() {
			return r
		}
	}
	return nil
}

// remarksOn reports whether a list only quotes or walks through one of those before it.
func (r *Report) remarksOn(earlier []*Report) bool {
	longest := slices.MaxFunc(earlier, func(a, b *Report) int { return a.Moves - b.Moves })
	switch {
	case r.Moves < 3 && longest.Moves > r.Moves && r.cue == parse.NoCue:
		return r.aside || r.list.Inline(r.source.text)
	case !r.aside || r.cue != parse.NoCue && r.Moves >= 3 && 2*r.Moves > longest.Moves:
		return false
	default:
		agrees := r.Verdict.Passes() == longest.Verdict.Passes() || r.Verdict == Unfinished || r.Verdict == Unreadable
		return 2*r.Moves <= longest.Moves || agrees && r.Moves <= longest.Moves
	}
}

// competes reports whether an earlier list could be the answer in place of the last, with another verdict.
func (c *checker) competes(earlier, last *Report) bool {
	sized := c.given().sized()
	switch {
	case earlier.Verdict.Passes() == last.Verdict.Passes(), earlier.Doubt != nil && earlier.Doubt.Cause == OtherTask:
		return false
	case last.Verdict.Passes() && last.cue == parse.Answer:
		return !sized && 2*last.Moves < earlier.Moves
	case last.Verdict.Passes():
		return earlier.Verdict != Unfinished || !sized && earlier.Moves >= last.Moves
	case last.cue == parse.Answer:
		return 2*last.Moves < earlier.Moves
	case last.cue == parse.NewRun:
		return sized && last.Moves > 2*earlier.Moves
	default:
		return 2*earlier.Moves >= last.Moves || sized
	}
}
