package movelist

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strconv"

	"hanoi/game"
	"hanoi/game/movelist/internal/parse"
)

// task is what is demanded of a list. What it leaves open is taken from the moves.
type task struct {
	spec     game.Spec
	from, to *game.Peg
}

func (t task) sized() bool { return t.spec.Disks != "" || t.spec.Start != "" || t.spec.Goal != "" }

// pegsOpen reports whether the puzzle is Classic on any number of pegs.
func pegsOpen(spec game.Spec) bool {
	rules, _ := spec.RuleSet()
	return rules.Variant() == game.Classic && spec.Pegs+spec.Start+spec.Goal+spec.Heights+spec.Routes == ""
}

// demandedStart returns the peg on which the task has the largest disk, or A.
func (t task) demandedStart() game.Peg {
	if t.from != nil {
		return *t.from
	}
	start, _ := game.ParsePosition(t.spec.Start)
	return largestOn(start)
}

// largestOn returns the peg of the largest disk.
func largestOn(p game.Position) (peg game.Peg) {
	largest := 0
	for i, stack := range p.Stacks() {
		if len(stack) > 0 && stack[0].Size() > largest {
			peg, largest = game.Peg(i), stack[0].Size()
		}
	}
	return peg
}

// carried returns a position with the stack of the largest disk on another peg.
func carried(p game.Position, to game.Peg) game.Position {
	stacks, from := p.Stacks(), largestOn(p)
	stacks[from], stacks[to] = stacks[to], stacks[from]
	return game.NewPosition(stacks...)
}

// pegsAlike reports whether a tower between any two pegs is the same puzzle.
func pegsAlike(rules game.Rules) bool {
	return rules.EveryRoute() && !rules.ShortPegs() && !rules.Paired() && !rules.Alternating()
}

// setPuzzle fills in what the task leaves open, and plays the list from the start.
func (j *judge) setPuzzle() (played outcome, err error) {
	spec, home := j.spec, j.home()
	spec.Pegs = strconv.Itoa(j.rules.Pegs())
	if !j.sized() {
		var disks int
		disks, played = j.inferDisks(home)
		spec.Disks = strconv.Itoa(disks)
	}
	if j.Puzzle, err = puzzleOf(spec); err != nil {
		return played, err
	}
	if spec.Start == "" {
		j.Puzzle.Start = carried(j.Puzzle.Start, home)
	}
	if played.moves == nil || played.fault != nil {
		played = j.play(j.Puzzle.Start)
	} else { // The list is legal from a taller tower, whose lower disks it leaves alone.
		stacks := played.end.Stacks()
		stacks[home] = stacks[home][j.rules.MaxDisks()-j.Puzzle.Disks():]
		played.end = game.NewPosition(stacks...)
	}
	j.setGoal(played.end)
	if j.Puzzle.Start == j.Puzzle.Goal {
		return played, &game.PuzzleError{Problem: game.AlreadySolved}
	}
	return played, cmp.Or(j.Puzzle.Rules.Check(j.Puzzle.Start), j.Puzzle.Rules.Check(j.Puzzle.Goal)) // A tower may have been put on a short peg.
}

// puzzleOf returns a spec's puzzle, even if its start is the usual goal or its goal the usual start.
func puzzleOf(spec game.Spec) (game.Puzzle, error) {
	puzzle, err := spec.Puzzle()
	if e, ok := errors.AsType[*game.PuzzleError](err); !ok || e.Problem != game.AlreadySolved || spec.Start != "" && spec.Goal != "" {
		return puzzle, err
	}
	rules, _ := spec.RuleSet()
	given, _ := game.ParsePosition(spec.Start + spec.Goal)
	return game.Puzzle{Rules: rules, Start: given, Goal: given}, nil
}

// home returns the peg that the tower starts on: the one demanded, or else the one that the list first takes from.
func (j *judge) home() game.Peg {
	goal, _ := game.ParsePosition(j.spec.Goal)
	end, toTower := goal.Tower()
	if j.from != nil || j.spec.Start != "" || !pegsAlike(j.rules) || j.spec.Goal != "" && !toTower || j.list.Turning() {
		return j.demandedStart()
	}
	barred := []game.Peg{noPeg}
	if j.to != nil {
		barred = append(barred, *j.to)
	} else if j.spec.Goal != "" {
		barred = append(barred, end)
	}
	return j.startOutside(barred)
}

// startOutside returns the peg that the list first takes from, or else the first that it could start on; none of those barred.
func (j *judge) startOutside(barred []game.Peg) game.Peg {
	first := j.list.Moves[0]
	if peg := j.firstSource(); first.From != parse.Unnamed && !slices.Contains(barred, peg) {
		return peg
	}
	for _, m := range j.list.Moves[:min(2, j.Moves)] { // The first two disks leave the start.
		if first.From == parse.Unnamed && (m == first || m.Disk != first.Disk) {
			barred = append(barred, j.pegs[m.To])
		}
	}
	for peg := range game.Peg(j.rules.Pegs()) {
		if !slices.Contains(barred, peg) {
			return peg
		}
	}
	return 0
}

// firstSource returns the peg that the first move leaves, unless that move is the odd one out:
// it leads to an early fault, and the second and the fourth leave another peg, as new disks do.
func (j *judge) firstSource() game.Peg {
	const opening = 4
	moves := j.list.Moves
	peg := j.pegs[moves[0].From]
	if j.Moves < opening || peg == noPeg || moves[1].From != moves[3].From || moves[1].From == parse.Unnamed || j.rules.Faced() {
		return peg
	}
	position := j.rules.Tower(j.rules.MaxDisks(), peg)
	for k := range min(j.Moves, 2*opening) {
		if _, fault := j.move(&moves[k], &position); fault != nil {
			return j.pegs[moves[1].From]
		}
	}
	return peg
}

// setGoal puts the goal on the peg demanded, or else on the one that the list takes the largest disk to.
func (j *judge) setGoal(end game.Position) {
	home, fromTower := j.Puzzle.Start.Tower()
	switch reached := largestOn(end); {
	case j.to != nil:
		j.Puzzle.Goal = carried(j.Puzzle.Goal, *j.to)
	case j.spec.Goal != "" || !fromTower:
	case pegsAlike(j.rules) && reached != home:
		j.Puzzle.Goal = carried(j.Puzzle.Goal, reached)
	case largestOn(j.Puzzle.Goal) == home && (pegsAlike(j.rules) || j.Puzzle.Goal == j.Puzzle.Start):
		j.Puzzle.Goal = carried(j.Puzzle.Goal, 0)
	}
}

// inferDisks counts the disks that the legal moves take from a very tall tower.
// Where they stop short, the disks named or the length of the list tell the rest.
// For Classic it also returns how that play went.
func (j *judge) inferDisks(home game.Peg) (int, outcome) {
	if j.rules.Paired() || j.rules.Faced() || j.rules.Balls() || j.rules.OwnBoard() {
		return j.inferSizes(home), outcome{}
	}
	most := j.rules.MaxDisks()
	played := j.play(j.rules.Tower(most, home))
	disks := max(played.taken, j.Reading.Smallest, j.list.Disks)
	if played.fault != nil {
		disks = max(disks, j.disksMeant(disks, j.rules == game.AllRules()[0]))
	} else if j.Gap != nil && played.end.Height(home) == most-disks {
		disks++ // A list that leaves moves out has not reached its goal.
	}
	if j.rules.Variant() != game.Classic {
		played = outcome{}
	}
	return min(max(disks, 1), most), played
}

// disksMeant returns how many disks an illegal list names, or else how many its length suggests.
func (j *judge) disksMeant(moved int, classic bool) int {
	suggested, named := int(math.Round(math.Log2(float64(j.Moves+1)))), 0
	for k := range j.Moves {
		if size := j.size(&j.list.Moves[k]); size <= max(suggested, moved)+1 || !classic && size <= j.rules.MaxDisks() {
			named = max(named, size)
		}
	}
	if named == 0 && classic {
		return suggested
	}
	return named
}

// inferSizes takes the size at which the list gets furthest. It serves where a
// taller start would change which moves are legal. Of sizes that get equally
// far, it takes the one that the list names, unless disks are paired.
func (j *judge) inferSizes(home game.Peg) int {
	best, furthest, named := j.rules.MinDisks(), -1, 0
	for k := range j.Moves {
		if size := j.size(&j.list.Moves[k]); !j.rules.Paired() && size <= j.rules.MaxDisks() {
			named = max(named, size)
		}
	}
	for sizes := 1; sizes <= j.rules.MaxDisks(); sizes++ {
		puzzle, err := j.rules.Standard(sizes)
		if err != nil {
			continue
		}
		if played := j.play(carried(puzzle.Start, home)); len(played.moves) > furthest || len(played.moves) == furthest && sizes == named {
			best, furthest = sizes, len(played.moves)
		}
	}
	return best
}
