package learn

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"hanoi/assets"
	"hanoi/game"
	"hanoi/game/solve"
)

// track remembers the shortest way from a puzzle's start.
type track struct {
	puzzle game.Puzzle
	plan   *solve.Plan
}

// indexOf returns how many moves of that way lead to the moment's position, if it lies on it.
func (t *track) indexOf(m Moment) (*big.Int, bool) {
	if t.puzzle != m.Puzzle || t.plan == nil {
		*t = track{m.Puzzle, readyPlan(m.Solver, m.Puzzle.Start)}
	}
	if t.plan == nil {
		return nil, false
	}
	if t.plan.At(m.Count) == m.Position && m.Count.Cmp(t.plan.Len()) <= 0 {
		return m.Count, true
	}
	if !m.Solver.Ready(m.Position) {
		return nil, false
	}
	left := m.Solver.Distance(m.Position)
	if left == nil {
		return nil, false
	}
	index := left.Sub(t.plan.Len(), left)
	return index, index.Sign() >= 0 && t.plan.At(index) == m.Position
}

// readyPlan returns the plan from a position, or nil if that would take a search.
func readyPlan(solver *solve.Solver, from game.Position) *solve.Plan {
	if !solver.Ready(from) {
		return nil
	}
	return solver.Plan(from)
}

// debugger is the recursion, stopped before one move, with one call selected.
type debugger struct {
	track
	plan  *solve.Plan // nil while a search is under way
	index *big.Int
	calls []solve.Call
	depth int
}

// follow prefers the run from the start, which still has the calls that are nearly done.
func (d *debugger) follow(m Moment) {
	index, onTrack := d.indexOf(m)
	if onTrack && m.Solution != nil {
		ours, _ := d.track.plan.Move(index)
		theirs, _ := m.Solution.Move(m.Index)
		onTrack = ours == theirs // With more pegs there are many shortest ways.
	}
	switch {
	case onTrack:
		d.stopAt(d.track.plan, index)
	case m.Solution != nil:
		d.stopAt(m.Solution, m.Index)
	default:
		d.stopAt(readyPlan(m.Solver, m.Position), new(big.Int))
	}
}

// stopAt keeps the selected call unless the recursion has moved, which it reports.
func (d *debugger) stopAt(plan *solve.Plan, index *big.Int) (moved bool) {
	before := d.calls
	d.plan, d.calls = plan, nil
	if d.plan != nil {
		d.calls = d.plan.Stack(index)
	}
	stayed := d.index != nil && index.Cmp(d.index) == 0 && slices.EqualFunc(before, d.calls, func(a, b solve.Call) bool {
		return a.Disks == b.Disks && a.From == b.From && a.To == b.To
	})
	d.index = index
	if stayed {
		return false
	}
	// As in a debugger, the line to run next is that of the outermost call whose step starts here.
	for d.depth = 0; d.depth+1 < len(d.calls) && d.calls[d.depth+1].Begin.Cmp(index) != 0; {
		d.depth++
	}
	return true
}

// over returns the index after the selected call's current line.
func (d *debugger) over() *big.Int {
	if d.depth+1 < len(d.calls) {
		return d.calls[d.depth+1].End
	}
	return new(big.Int).Add(d.index, big.NewInt(1))
}

func (d *debugger) out() *big.Int { return d.calls[d.depth].End }

// codeLine is a line of a program, and the step of the recursion that it is part of, or -1.
type codeLine struct {
	text string
	step int
}

// program fills in a listing for a puzzle. A line that ends in @0, @1 or @2 is part of that step.
func program(listing string, p game.Puzzle) []codeLine {
	to, _ := p.Goal.Tower()
	from := p.Start.Places()[p.Disks()-1]
	if from == to {
		from = (to + 1) % 3
	}
	fill := strings.NewReplacer("{n}", strconv.Itoa(p.Disks()), "{from}", from.String(), "{to}", to.String(), "{spare}", (3 - from - to).String())
	var lines []codeLine
	for line := range strings.SplitSeq(fill.Replace(strings.TrimSpace(listing)), "\n") {
		text, mark, _ := strings.Cut(line, " @")
		step, err := strconv.Atoi(mark)
		if err != nil {
			step = -1
		}
		lines = append(lines, codeLine{text, step})
	}
	return lines
}

func listing(language string) string {
	text, _ := assets.Programs.ReadFile("programs/" + language + ".txt")
	return string(text)
}

func source(lines []codeLine) string {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(line.text + "\n")
	}
	return text.String()
}
