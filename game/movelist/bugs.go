package movelist

import (
	"cmp"
	"math/big"
	"math/bits"
	"slices"
	"strings"

	"hanoi/game"
	"hanoi/game/movelist/internal/parse"
)

// arguments orders a call's pegs: indexes into its caller's from, to and spare.
type arguments [3]int

// recursion is a program of the textbook's form, right or wrong.
type recursion struct {
	first, second arguments
	printAt       int // how many of the calls come before the move is printed
	lowest        int // the smallest disk that it prints
	slip          Bug // NoReturn, NoSecondCall or PrintSwapped, if any
}

func textbook() recursion {
	return recursion{first: arguments{0, 2, 1}, second: arguments{2, 1, 0}, printAt: 1, lowest: 1}
}

// run yields each move with its disk, and reports whether it ran to the end.
func (r recursion) run(disk int, pegs [3]game.Peg, yield func(int, game.Move) bool) bool {
	if disk < r.lowest {
		return true
	}
	m := game.Move{From: pegs[0], To: pegs[1]}
	if r.slip == PrintSwapped {
		m = m.Reversed()
	}
	if r.slip == NoReturn && disk == r.lowest && !yield(disk, m) {
		return false
	}
	calls := [...]*arguments{&r.first, &r.second, nil}
	if r.slip == NoSecondCall {
		calls[1] = nil
	}
	for done, call := range calls {
		if done == r.printAt && !yield(disk, m) {
			return false
		}
		if call != nil && !r.run(disk-1, [3]game.Peg{pegs[call[0]], pegs[call[1]], pegs[call[2]]}, yield) {
			return false
		}
	}
	return true
}

// with returns the textbook's program with one slip.
func with(slip Bug) recursion {
	r := textbook()
	r.slip = slip
	return r
}

// mistakes lists the wrong programs that print as many moves as the right one.
func mistakes() map[recursion]Bug {
	right, all := textbook(), map[recursion]Bug{}
	orders := []arguments{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}
	for _, first := range orders {
		for _, second := range orders {
			switch wrong := (recursion{first, second, 1, 1, ""}); {
			case first != right.first && second != right.second:
				all[wrong] = BothCalls
			case first != right.first:
				all[wrong] = FirstCall
			case second != right.second:
				all[wrong] = SecondCall
			}
		}
	}
	all[recursion{right.first, right.second, 0, 1, ""}] = PrintsBefore
	all[recursion{right.first, right.second, 2, 1, ""}] = PrintsAfter
	return all
}

// diagnose names a bug only if the whole list is what that bug would print.
func (j *judge) diagnose(end game.Position) Bug {
	bug := j.diagnoseRecursion()
	if j.Verdict != Unfinished || bug == NoReturn || bug == NoSecondCall && j.spec.Disks != "" {
		return bug
	}
	peg, tower := end.Tower()
	goal, towerWanted := j.Puzzle.Goal.Tower()
	switch {
	case j.Proved && j.Left != nil && new(big.Int).Add(j.Left, j.Legal.Len()).Cmp(j.Minimum) == 0:
		return CutShort
	case tower && towerWanted && peg != goal && end != j.Puzzle.Start:
		return WrongPeg
	default:
		return bug
	}
}

func (j *judge) diagnoseRecursion() Bug {
	from, fromTower := j.Puzzle.Start.Tower()
	to, toTower := j.Puzzle.Goal.Tower()
	if j.rules != game.AllRules()[0] || !fromTower || !toTower || from == to || j.list.Moves[0].From == parse.Unnamed {
		return ""
	}
	if j.from == nil && j.swapsPrint() {
		return PrintSwapped
	}
	goals := []game.Peg{to}
	if j.spec.Goal == "" && j.to == nil {
		goals = append(goals, 3-from-to)
	}
	var slip, other Bug
	for _, goal := range goals {
		pegs := [3]game.Peg{from, goal, 3 - from - goal}
		slip, other = cmp.Or(slip, j.matchSlip(pegs)), cmp.Or(other, j.matchRecursion(pegs))
	}
	return cmp.Or(slip, other)
}

// swapsPrint tries a tower that starts where the first move seems to end.
func (j *judge) swapsPrint() bool {
	start, other := j.pegs[j.list.Moves[0].To], j.pegs[j.list.Moves[0].From]
	if start == other || max(start, other) > 2 || j.Moves == 1 {
		return false
	}
	levels, third := bits.Len(uint(j.Moves)), 3-start-other
	return j.printedBy(with(PrintSwapped), levels, [3]game.Peg{start, other, third}) ||
		j.printedBy(with(PrintSwapped), levels, [3]game.Peg{start, third, other})
}

// matchSlip tries the bugs that leave the calls' arguments as they should be.
func (j *judge) matchSlip(pegs [3]game.Peg) Bug {
	levels := bits.Len(uint(j.Moves))
	switch {
	case j.Moves >= 2 && j.printedBy(with(NoReturn), max(levels-1, 1), pegs), j.neverReturns():
		return NoReturn
	case j.printedBy(with(PrintSwapped), levels, pegs):
		return PrintSwapped
	case j.Moves >= 2 && j.Moves <= game.MaxDisks && (j.Moves > 2 || j.Puzzle.Disks() == 2) && j.printedBy(with(NoSecondCall), j.Moves, pegs):
		return NoSecondCall
	default:
		return ""
	}
}

// neverReturns reports whether a program printed its base case and went on down: to disks 0, -1 and so on, until it crashed.
func (j *judge) neverReturns() bool {
	if j.Moves == 1 {
		after := strings.ToLower(j.source.text[j.list.Span().End:])
		return j.Verdict == Unfinished && (strings.Contains(after, "recursion") || strings.Contains(after, "overflow"))
	}
	for k := range j.Moves {
		e, first := j.list.Moves[k], j.list.Moves[0]
		if e.From != first.From || k > 0 && e.To == j.list.Moves[k-1].To {
			return false
		}
	}
	return j.Moves > 2 && strings.Contains(j.Source(2).Text, " -1")
}

func (j *judge) matchRecursion(pegs [3]game.Peg) Bug {
	if j.Moves&(j.Moves+1) != 0 {
		return ""
	}
	levels, disks := bits.Len(uint(j.Moves)), j.Puzzle.Disks()
	early := textbook()
	early.lowest = 2
	named := j.list.Moves[0].Disk != 0 // Disks named from 1 show a right run with another number of them.
	switch {
	case levels == disks-1 && j.printedBy(early, disks, pegs):
		return StopsEarly
	case levels == disks+1 && (!named || j.Reading.Smallest == 0) && j.printedBy(textbook(), levels, pegs):
		return StopsLate
	case levels != disks || levels < 2:
		return ""
	default:
		return j.matchArguments(levels, pegs)
	}
}

func (j *judge) matchArguments(levels int, pegs [3]game.Peg) Bug {
	var matches []Bug
	for wrong, bug := range mistakes() {
		if !slices.Contains(matches, bug) && j.printedBy(wrong, levels, pegs) {
			matches = append(matches, bug)
		}
	}
	if len(matches) > 1 { // One slip is likelier than two.
		matches = slices.DeleteFunc(matches, func(bug Bug) bool { return bug == BothCalls })
	}
	if len(matches) != 1 {
		return ""
	}
	return matches[0]
}

func (j *judge) printedBy(r recursion, disks int, pegs [3]game.Peg) bool {
	k := 0
	return r.run(disks, pegs, func(disk int, m game.Move) bool {
		if k == j.Moves {
			return false
		}
		e := j.list.Moves[k]
		k++
		return m == game.Move{From: j.pegs[e.From], To: j.pegs[e.To]} && (e.Disk == 0 || j.size(&e) == disk)
	}) && k == j.Moves
}
