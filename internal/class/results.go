package class

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"time"

	"hanoi/game"
	"hanoi/game/solve"
	"hanoi/internal/formula"
	"hanoi/internal/plaintext"
	"hanoi/internal/play"
	"hanoi/internal/store"
	"hanoi/internal/wording"
)

// Results is a class's work: pupils down and tasks across.
type Results struct {
	Table
	Tasks    []Task
	Pupils   []Pupil // by name
	Problems []Problem
}

// Task is how the class did at one puzzle.
type Task struct {
	Puzzle  game.Puzzle
	Minimum *big.Int
	Proved  bool
	Counts  []Count // fewest moves first
	Slip    Slip
}

// Count is how many pupils solved a task in so many moves at best.
type Count struct {
	Moves  *big.Int
	Pupils int
}

// Slip is the position in which most pupils first went wrong, and their commonest move there.
type Slip struct {
	Pupils         int // 0 if nobody did
	Position       game.Position
	Played, Better game.Move
}

// Pupil has a cell for each task.
type Pupil struct {
	Name   string
	Label  string // her name, with a number if another row has it too
	File   string // where her work was first found
	ByName bool   // some of her games carry no id, and are hers by their name alone
	Rule   string // her rule in n: one that Holds, or else her latest
	Holds  bool
	Cells  []Cell

	key   string
	joins []*Item
}

// ID returns her id, or one made from her hand-in of version 1, or "" if she has only a name.
func (p Pupil) ID() string {
	if strings.HasPrefix(p.key, nameKey) {
		return ""
	}
	return p.key
}

// Joined reports whether the teacher made the row out of several.
func (p Pupil) Joined() bool { return len(p.joins) > 0 }

// Cell is a pupil's best attempt at a task, if she Tried.
type Cell struct {
	store.Result
	Game store.Game
	File string
	all  []store.Game
}

// Tried reports whether the pupil made an attempt.
func (c Cell) Tried() bool { return c.Game.Attempt != nil }

// Compare puts the better cell first: solved before begun before untouched, without help before with, and then by moves made and time.
func (c Cell) Compare(other Cell) int {
	switch {
	case !c.Tried() || c.standing() != other.standing():
		return c.standing() - other.standing()
	case !c.Solved: // The longer try says more.
		return other.Made.Cmp(c.Made)
	}
	return cmp.Or(c.Made.Cmp(other.Made), cmp.Compare(c.Elapsed, other.Elapsed))
}

func (c Cell) standing() int {
	switch {
	case !c.Tried():
		return 3
	case !c.Solved:
		return 2
	case c.Assisted:
		return 1
	}
	return 0
}

// add takes an attempt, and reports whether it is new.
func (c *Cell) add(g store.Game, file string) bool {
	a := g.Attempt
	if slices.ContainsFunc(c.all, func(known store.Game) bool {
		return known.Attempt.ID() == a.ID() && known.Attempt.Made().Cmp(a.Made()) == 0 && known.Attempt.Position() == a.Position()
	}) {
		return false
	}
	c.all = append(c.all, g)
	if (Cell{Result: g.Result(), Game: g}).Compare(*c) < 0 {
		c.Result, c.Game, c.File = g.Result(), g, file
	}
	return true
}

// Results works a table out from the moves. It fails only when the context ends.
func (c Collection) Results(ctx context.Context, t Table) (*Results, error) {
	r := &Results{Table: t}
	var works, joins []*Item
	for _, item := range c.Of(t).inOrder() {
		if item.Join[0] != "" {
			joins = append(joins, item)
		} else if err := item.open(); err != nil {
			r.Problems = append(r.Problems, Problem{item.File, err})
		} else {
			works = append(works, item)
		}
	}
	r.fillRows(works, joins)
	tellApart(r.Pupils)
	plaintext.SortByName(r.Pupils, func(p Pupil) string { return p.Label })
	for i := range r.Tasks {
		if err := r.measure(ctx, i); err != nil {
			return nil, err
		}
	}
	return r, nil
}

func (r *Results) fillRows(works, joins []*Item) {
	keys, same := identify(works)
	for _, item := range joins {
		same.join(item.Join[0], item.Join[1])
	}
	columns, rows, latest := r.columns(works), map[string]int{}, map[string]time.Time{}
	for _, item := range works {
		w, key := item.work, same.row(keys[item])
		games := slices.DeleteFunc(slices.Clone(w.Games), func(g store.Game) bool { return columns[g.Attempt.Puzzle()] == 0 })
		if item.Game != "" && len(games) == 0 {
			r.leaveOut(item, ErrForeign)
			continue
		}
		fresh := rows[key] == 0
		if fresh {
			r.Pupils = append(r.Pupils, Pupil{Name: w.Pupil, File: item.File, Cells: make([]Cell, len(r.Tasks)), key: key})
			rows[key] = len(r.Pupils)
		}
		p := &r.Pupils[rows[key]-1]
		if !item.Date.Before(latest[key]) && keys[item] == key { // She may have corrected her name.
			p.Name, latest[key] = w.Pupil, item.Date
		}
		p.ByName = p.ByName || strings.HasPrefix(keys[item], nameKey)
		if w.Rule != "" && w.Rule != p.Rule && !p.Holds {
			p.Rule, p.Holds, fresh = w.Rule, r.holds(w.Rule), true
		}
		for _, g := range games {
			fresh = p.Cells[columns[g.Attempt.Puzzle()]-1].add(g, item.File) || fresh
		}
		if !fresh {
			r.leaveOut(item, ErrDoubled)
		}
	}
	for _, item := range joins {
		if row := rows[same.row(item.Join[0])]; row > 0 {
			r.Pupils[row-1].joins = append(r.Pupils[row-1].joins, item)
		}
	}
}

// holds reports whether a rule in n is right for the rules of some task.
func (r *Results) holds(rule string) bool {
	var tried []game.Rules
	for _, task := range r.Tasks {
		if rules := task.Puzzle.Rules; !slices.Contains(tried, rules) {
			if tried = append(tried, rules); formula.Holds(rule, rules) {
				return true
			}
		}
	}
	return false
}

func (r *Results) leaveOut(item *Item, err error) {
	if last := len(r.Problems) - 1; !item.Local && (last < 0 || r.Problems[last].File != item.File || !errors.Is(r.Problems[last].Err, err)) {
		r.Problems = append(r.Problems, Problem{item.File, err})
	}
}

// HasRules reports whether any pupil handed in a rule.
func (r *Results) HasRules() bool {
	return slices.ContainsFunc(r.Pupils, func(p Pupil) bool { return p.Rule != "" })
}

// Caveat names the rows that go by a name alone, or is "" if none does.
func (r *Results) Caveat(w wording.Words) string {
	const mostNamed = 6
	var names []string
	for _, p := range r.Pupils {
		if p.ByName {
			names = append(names, p.Label)
		}
	}
	if len(names) == 0 {
		return ""
	} else if len(names) > mostNamed {
		names = append(names[:mostNamed], "…")
	}
	return w.Say("class.byName", "names", strings.Join(names, ", "))
}

// mostColumns bounds the puzzles of loose games, for each of which every pupil has a cell.
const mostColumns = 200

// columns sets the tasks: the sheet's, or else the puzzles found. It numbers them from 1.
func (r *Results) columns(works []*Item) map[game.Puzzle]int {
	columns := map[game.Puzzle]int{}
	var puzzles []game.Puzzle
	for _, item := range works {
		for _, g := range item.work.Games {
			if p := g.Attempt.Puzzle(); len(puzzles) < mostColumns && !slices.Contains(puzzles, p) {
				puzzles = append(puzzles, p)
			}
		}
	}
	slices.SortStableFunc(puzzles, func(a, b game.Puzzle) int {
		return cmp.Or(slices.Index(game.AllRules(), a.Rules.Usual())-slices.Index(game.AllRules(), b.Rules.Usual()), a.Disks()-b.Disks())
	})
	if r.Sheet != nil {
		puzzles = r.Sheet.Tasks
	}
	for i, p := range puzzles {
		columns[p], r.Tasks = i+1, append(r.Tasks, Task{Puzzle: p})
	}
	return columns
}

// measure works out a task's minimum, counts and slip.
func (r *Results) measure(ctx context.Context, index int) error {
	task := &r.Tasks[index]
	solver, err := solve.New(task.Puzzle).Search(ctx, nil)
	if err == nil {
		solver, err = solver.SearchFrom(ctx, task.Puzzle.Start, nil)
	}
	if err != nil {
		return err
	}
	task.Minimum, task.Proved = solver.Distance(task.Puzzle.Start), solver.Proves(task.Puzzle.Start)
	var detours []play.Detour
	for _, pupil := range r.Pupils {
		cell := &pupil.Cells[index]
		cell.Minimum, cell.Proved = task.Minimum, task.Proved
		if cell.Solved {
			task.count(cell.Made)
		}
		for _, g := range slices.SortedStableFunc(slices.Values(cell.all), func(a, b store.Game) int { return a.Date.Compare(b.Date) }) {
			if d := play.FirstDetour(g.Attempt, solver, task.Minimum); d.Found && task.Proved {
				detours = append(detours, d)
				break
			}
		}
	}
	task.Slip = commonestSlip(detours)
	return ctx.Err()
}

func (t *Task) count(moves *big.Int) {
	i, found := slices.BinarySearchFunc(t.Counts, moves, func(c Count, moves *big.Int) int { return c.Moves.Cmp(moves) })
	if !found {
		t.Counts = slices.Insert(t.Counts, i, Count{Moves: moves})
	}
	t.Counts[i].Pupils++
}

func commonestSlip(detours []play.Detour) (slip Slip) {
	pupils, played := map[game.Position]int{}, map[game.Move]int{}
	for _, d := range detours {
		pupils[d.Before]++
		if pupils[d.Before] > slip.Pupils {
			slip = Slip{pupils[d.Before], d.Before, d.Played, play.Whole(d.Why).Move()}
		}
	}
	for _, d := range detours {
		if d.Before == slip.Position {
			played[d.Played]++
			if played[d.Played] > played[slip.Played] {
				slip.Played = d.Played
			}
		}
	}
	return slip
}

// Anonymous returns the results with numbers for names, in the order of the work and not of the alphabet.
func (r *Results) Anonymous(w wording.Words) *Results {
	hidden := &Results{Table: r.Table, Tasks: r.Tasks}
	for i, pupil := range slices.SortedStableFunc(slices.Values(r.Pupils), func(a, b Pupil) int { return slices.CompareFunc(a.Cells, b.Cells, Cell.Compare) }) {
		pupil.Name, pupil.Cells = w.Say("report.numbered", "n", strconv.Itoa(i+1)), slices.Clone(pupil.Cells)
		pupil.Label, pupil.File = pupil.Name, ""
		if pupil.Rule != "" && !formula.IsRule(pupil.Rule) { // Words could name her.
			pupil.Rule = "?"
		}
		for task := range pupil.Cells {
			pupil.Cells[task].File, pupil.Cells[task].Game.Player = "", pupil.Name
		}
		hidden.Pupils = append(hidden.Pupils, pupil)
	}
	for i, problem := range r.Problems {
		kept, _ := errors.AsType[keptError](problem.Err)
		if _, quotesALine := errors.AsType[*store.LineError](problem.Err); quotesALine || kept.quotes {
			problem.Err = ErrDamaged
		}
		hidden.Problems = append(hidden.Problems, Problem{w.Say("report.file", "n", strconv.Itoa(i+1)), problem.Err})
	}
	return hidden
}
