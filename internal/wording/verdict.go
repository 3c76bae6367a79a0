package wording

import (
	"cmp"
	"strconv"
	"strings"

	"hanoi/game"
	"hanoi/game/movelist"
	"hanoi/internal/plaintext"
)

const longestQuote = 120

// Answer is one of the three questions asked of a move list.
type Answer struct {
	Question, Text string
	Yes, No        bool // neither, where it cannot be told
}

// Answers says apart whether a list is legal, finished and shortest.
func (w Words) Answers(r *movelist.Report) []Answer {
	read, passes := r.Verdict != movelist.Unreadable, r.Verdict.Passes()
	answers := []Answer{
		{Question: w.Say("check.legal"), Yes: read && r.Fault == nil, No: r.Verdict == movelist.Illegal},
		{Question: w.Say("check.finished"), Yes: passes, No: read && !passes},
		{Question: w.Say("check.isShortest"), Yes: r.Verdict == movelist.Shortest},
	}
	answers[2].No = passes && r.Minimum.Cmp(r.Legal.Len()) < 0
	for i, a := range answers {
		answers[i].Text = "–"
		if a.Yes {
			answers[i].Text = w.Say("csv.yes")
		} else if a.No {
			answers[i].Text = w.Say("csv.no")
		}
	}
	return answers
}

// Findings returns what there is to say of a list, the verdict's cause first.
func (w Words) Findings(r *movelist.Report) []string {
	said := w.cause(r)
	if r.Bug != "" {
		said = append(said, w.Say("check.likely", "bug", w.Say("bug."+string(r.Bug))))
	}
	if r.Gap != nil && r.Doubt == nil {
		said = append(said, w.Say("check.gap", "line", w.Number(r.Gap.Line)))
	}
	if r.Lists > 1 && r.Moves > 0 {
		said = append(said, w.Say("check.lastList", "line", w.Number(r.Source(0).Line)))
	}
	return append(said, w.margins(r)...)
}

// margins returns what the lines around a list say against it.
func (w Words) margins(r *movelist.Report) (said []string) {
	if r.Stated != nil {
		said = append(said, w.Say("check.stated", "line", w.Number(r.Stated.Line), "task", cmp.Or(w.towerTask(r), w.Puzzle(r.Puzzle))))
	}
	if r.Crash != nil {
		said = append(said, w.Say("check.crash", "line", w.Number(r.Crash.Line)))
	}
	return said
}

func (w Words) cause(r *movelist.Report) []string {
	moves := w.Count("count.moves", r.Moves)
	switch {
	case r.Rival != nil:
		return []string{w.Say("check.ambiguous", "one", w.columns(r.Reading), "another", w.columns(*r.Rival))}
	case r.Verdict == movelist.Illegal:
		return []string{w.Quote(r.Fault.Excerpt), w.Fault(r)}
	case r.Verdict == movelist.Unreadable:
		return strings.Split(w.Unreadable(r.Doubt), "\n")
	case r.Verdict == movelist.Unfinished && r.Left == nil:
		return []string{w.Say("check.deadEnd", "moves", moves)}
	case r.Verdict == movelist.Unfinished:
		return []string{w.Say("check.unfinished", "moves", moves, "left", w.BigCount("count.moves", r.Left))}
	}
	said := []string{w.Say("check.reaches", "moves", moves)}
	if task := w.towerTask(r); task != "" {
		said[0] = w.Say("check.solves", "task", task, "moves", moves)
	}
	switch {
	case !r.Proved:
		return append(said, w.Say("check.unproved", "best", w.BigNumber(r.Minimum)))
	case r.Wasted != nil:
		return append(said, w.Say("check.longer", "minimum", w.BigNumber(r.Minimum), "move", w.Number(r.Wasted.Move+1)), w.Quote(*r.Wasted))
	case r.Verdict == movelist.Solved:
		return append(said, w.Say("status.minimum", "n", w.BigNumber(r.Minimum)))
	default:
		return append(said, w.Say("check.minimal"))
	}
}

// towerTask names the task that a list was judged by, if that takes one tower to another peg.
func (w Words) towerTask(r *movelist.Report) string {
	from, fromTower := r.Puzzle.Start.Tower()
	to, toTower := r.Puzzle.Goal.Tower()
	if !fromTower || !toTower {
		return ""
	}
	name := func(peg game.Peg) string {
		if r.Reading.Pegs == nil || strings.EqualFold(peg.String(), r.Reading.Pegs[peg]) || r.Reading.Pegs[peg] == "?" {
			return peg.String()
		}
		return peg.String() + " (" + plaintext.Printable(r.Reading.Pegs[peg], 20) + ")"
	}
	task := w.Say("check.tower", "disks", w.Size(r.Puzzle), "from", name(from), "to", name(to))
	if r.Puzzle.Rules != game.AllRules()[0] {
		task += " (" + w.Rules(r.Puzzle.Rules) + ")"
	}
	return task
}

// Unreadable says why a text cannot be judged, after the line that shows it.
func (w Words) Unreadable(e *movelist.UnreadableError) string {
	why := w.Say("doubt." + string(e.Cause))
	if e.At.Line == 0 {
		return why
	}
	return w.Quote(e.At) + "\n" + why
}

// Quote shows a line of the text with its number.
func (w Words) Quote(e movelist.Excerpt) string {
	return w.Say("unreadable.line", "line", w.Number(e.Line), "text", plaintext.Printable(e.Text, longestQuote))
}

// Fault names the rule that a list's first illegal move breaks.
func (w Words) Fault(r *movelist.Report) string {
	f := r.Fault
	var why string
	switch f.Broken {
	case movelist.NoSuchPeg:
		why = w.Say("refusal.noPeg", "peg", plaintext.Printable(f.Named, 20))
	case movelist.WrongDisk:
		why = w.Say("check.wrongDisk", "named", f.Named, "top", f.OnTop, "peg", f.Tried.From.String())
	case movelist.BrokenRule:
		why = w.WhyNot(r.Puzzle.Rules, r.Legal.At(r.Legal.Len()), f.Tried, f.Rule)
	}
	return w.Say("check.illegal", "move", w.Number(f.Move+1), "why", why)
}

// Reading states how a text was understood, in one line.
func (w Words) Reading(r *movelist.Report) string {
	var parts []string
	if r.Reading.Pegs != nil {
		parts = append(parts, w.Say("check.pegs", "names", plaintext.Printable(strings.Join(r.Reading.Pegs, ", "), longestQuote)))
	}
	if len(r.Reading.Columns) > 0 {
		parts = append(parts, w.columns(r.Reading))
	}
	if r.Reading.Smallest != 1 {
		parts = append(parts, w.Say("check.smallest", "disk", strconv.Itoa(r.Reading.Smallest)))
	}
	return strings.Join(append(parts, w.Rules(r.Puzzle.Rules)+", "+w.Size(r.Puzzle)), "; ")
}

func (w Words) columns(reading movelist.Reading) string {
	roles := make([]string, len(reading.Columns))
	for i, role := range reading.Columns {
		roles[i] = w.Say("role." + string(role))
	}
	return w.Say("check.columns", "roles", strings.Join(roles, ", "))
}
