package movelist

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"slices"
	"sort"
	"strconv"
	"strings"

	"hanoi/game"
	"hanoi/game/movelist/internal/parse"
	"hanoi/game/solve"
)

// noPeg stands for a name that is none of the puzzle's pegs.
const noPeg = game.Peg(game.MaxPegs)

// judge plays one list through the rules and fills in its report.
type judge struct {
	*Report
	task
	rules game.Rules
	pegs  [parse.Unnamed + 1]game.Peg // for each of the list's names
}

// outcome is how far a list gets from a start.
type outcome struct {
	moves []game.Move
	end   game.Position
	fault *Fault
	taken int // the most disks that were off the tower's peg at once
}

// judge gives the verdict on a list as it stands. A list that leaves moves out is judged up to the gap.
func (c *checker) judge(l *parse.List, t task) *Report {
	r := c.play(l, t, nil)
	if r.Verdict.Passes() && t.sized() {
		return r
	}
	searched := l
	if r.Verdict.Passes() {
		searched = l.Slice(r.Moves-1, r.Moves)
	}
	if gap := searched.Omission(c.source.text); gap != nil && (r.Fault == nil || gap.Start <= r.reached()) {
		return c.play(l.Slice(0, l.Before(gap.Start)), t, gap)
	}
	return r
}

// play judges the moves. If the task makes no puzzle, it notes the error and withholds the verdict.
func (c *checker) play(l *parse.List, t task, gap *parse.Span) *Report {
	r := &Report{source: c.source, list: l, Moves: len(l.Moves), Reading: Reading{Columns: convert[Role](l.Columns)}}
	for _, example := range l.Example {
		r.Reading.Example = append(r.Reading.Example, clip(example))
	}
	if gap != nil {
		r.Gap = new(r.excerpt(*gap))
	}
	j := &judge{Report: r, task: t, rules: c.rules}
	j.read(c.Options)
	if err := j.run(c.ctx); err != nil {
		c.err = cmp.Or(c.err, err)
		r.withhold("", nil)
	}
	return r
}

// read numbers the disks and gives each name its peg. Classic gets as many pegs as the list uses.
func (j *judge) read(o Options) {
	j.Reading.Smallest = j.list.Smallest(j.spec.Start == "" && !j.rules.Paired())
	if o.Smallest != nil {
		j.Reading.Smallest = *o.Smallest
	}
	if j.Reading.Pegs = o.Pegs; o.Pegs == nil && !j.list.Turning() {
		most := j.rules.Pegs()
		if pegsOpen(j.spec) {
			most = game.MaxPegs
		}
		j.Reading.Pegs = j.list.PegNames(j.rules.Pegs(), most, int(j.demandedStart()))
		if pegsOpen(j.spec) {
			j.rules, _ = game.NewRules(game.Classic, len(j.Reading.Pegs))
		}
	}
	for i, name := range j.list.Names {
		j.pegs[i] = j.pegNamed(name.Text)
	}
}

func (r *Report) pegNamed(name string) game.Peg {
	if at := slices.IndexFunc(r.Reading.Pegs, func(peg string) bool { return strings.EqualFold(peg, name) }); at >= 0 {
		return game.Peg(at)
	}
	return noPeg
}

func (j *judge) run(ctx context.Context) error {
	played, err := j.setPuzzle()
	if err != nil {
		return err
	}
	puzzle := j.Puzzle
	if j.Legal, err = solve.Replay(j.rules, puzzle.Start, played.moves); err != nil {
		return err
	}
	solver, finished := solve.New(puzzle), played.fault == nil && played.end == puzzle.Goal
	if !solver.Ready(puzzle.Start) || !finished && played.fault == nil || finished && solver.Distance(puzzle.Start).Cmp(j.Legal.Len()) < 0 {
		if solver, err = solver.Search(ctx, nil); err != nil {
			return err
		}
	}
	if solver.DeadEnd(puzzle.Start) {
		return &game.PuzzleError{Problem: game.NoWay}
	}
	j.Minimum, j.Proved, j.Fault = solver.Distance(puzzle.Start), solver.Proves(puzzle.Start), played.fault
	j.conclude(ctx, solver, played.end, finished)
	return ctx.Err()
}

func (j *judge) conclude(ctx context.Context, solver *solve.Solver, end game.Position, finished bool) {
	switch {
	case j.Fault != nil:
		j.Verdict, j.Gap = Illegal, nil
	case !finished:
		j.Verdict, j.Left = Unfinished, distance(ctx, solver, end)
	case j.Proved && j.Minimum.Cmp(j.Legal.Len()) == 0:
		j.Verdict, j.Gap = Shortest, nil
	default:
		j.Verdict, j.Gap = Solved, nil
		j.findWaste(ctx, solver)
	}
	if !j.Verdict.Passes() && j.Gap == nil {
		j.Bug = j.diagnose(end)
	}
}

// distance is the solver's, or 0 once the context has ended.
func distance(ctx context.Context, solver *solve.Solver, from game.Position) *big.Int {
	known, err := solver.SearchFrom(ctx, from, nil)
	if err != nil {
		return new(big.Int)
	}
	return known.Distance(from)
}

// findWaste searches by halves: moves made plus moves needed never falls.
func (j *judge) findWaste(ctx context.Context, solver *solve.Solver) {
	if !j.Proved || !solver.Proves(j.Legal.At(big.NewInt(1))) {
		return
	}
	first := sort.Search(j.Moves, func(k int) bool {
		made := big.NewInt(int64(k + 1))
		return made.Add(made, distance(ctx, solver, j.Legal.At(made))).Cmp(j.Minimum) > 0
	})
	if ctx.Err() == nil {
		j.Wasted = new(j.Source(first))
	}
}

// size returns the size of the disk that a move names: 0 for none, and more than any for no disk.
func (j *judge) size(e *parse.Move) int {
	size := int(e.Disk) - j.Reading.Smallest
	if j.Reading.Smallest > 1 {
		size = j.Reading.Smallest - int(e.Disk) + 2
	}
	switch {
	case e.Disk == 0:
		return 0
	case e.Disk == parse.Unreal || size < 1:
		return parse.Unreal
	default:
		return size
	}
}

// numbered returns a disk as the list would name it.
func (j *judge) numbered(d game.Disk) string {
	if j.Reading.Smallest > 1 {
		return strconv.Itoa(j.Reading.Smallest+1-d.Size()) + d.Colour().String()
	}
	return strconv.Itoa(d.Size()-1+j.Reading.Smallest) + d.Colour().String()
}

func (j *judge) play(start game.Position) outcome {
	o := outcome{end: start, moves: make([]game.Move, 0, j.Moves)}
	home, _ := start.Tower()
	tall := start.Height(home)
	for k := range j.Moves {
		m, fault := j.move(&j.list.Moves[k], &o.end)
		if fault != nil {
			fault.Excerpt, o.fault = j.Source(k), fault
			break
		}
		o.moves, o.taken = append(o.moves, m), max(o.taken, tall-o.end.Height(home))
	}
	return o
}

// move makes a list's move, or says why not.
func (j *judge) move(e *parse.Move, p *game.Position) (game.Move, *Fault) {
	m, size := game.Move{From: j.pegs[e.From], To: j.pegs[e.To]}, j.size(e)
	if e.From == parse.Unnamed {
		m = j.locate(e, *p)
	}
	switch {
	case m.From == noPeg:
		return m, &Fault{Broken: NoSuchPeg, Tried: m, Named: j.list.Names[e.From].Text}
	case m.To == noPeg:
		return m, &Fault{Broken: NoSuchPeg, Tried: m, Named: j.list.Names[e.To].Text}
	}
	top, _ := p.Top(m.From)
	next, err := j.rules.Apply(*p, m)
	if other := size != top.Size() || e.Colour != game.Plain && e.Colour != top.Colour(); size != 0 && other && lifts(err) {
		return m, &Fault{Broken: WrongDisk, Tried: m, Named: diskNamed(e), OnTop: j.numbered(top)}
	}
	if err != nil {
		return m, &Fault{Broken: BrokenRule, Tried: m, Rule: err}
	}
	*p = next
	return m, nil
}

// lifts reports whether a move got as far as taking a disk up.
func lifts(err error) bool {
	return err == nil || errors.Is(err, game.ErrTooLarge) || errors.Is(err, game.ErrRepelled) || errors.Is(err, game.ErrFull)
}

func diskNamed(e *parse.Move) string {
	if e.Disk == parse.Unreal {
		return "?"
	}
	return strconv.Itoa(int(e.Disk)-1) + e.Colour.String()
}

// locate returns the move of a named disk from where it is, to a peg or to the next one in a direction.
func (j *judge) locate(e *parse.Move, p game.Position) game.Move {
	m, pegs := game.Move{To: j.pegs[e.To]}, p.Pegs()
	for peg := range game.Peg(pegs) {
		if slices.ContainsFunc(p.Stack(peg), func(d game.Disk) bool { return d.Size() == j.size(e) }) {
			m.From = peg
		}
	}
	if turn := j.list.Names[e.To].Turn(); turn != 0 && j.list.Turning() {
		m.To = game.Peg((int(m.From) + pegs + turn) % pegs)
	}
	return m
}
