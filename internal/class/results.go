package class

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"slices"
	"strconv"

	"hanoi/game"
	"hanoi/game/solve"
	"hanoi/internal/plaintext"
	"hanoi/internal/play"
	"hanoi/internal/store"
	"hanoi/internal/wording"
)

// Results is a class's work: pupils down and tasks across.
type Results struct {
	Sheet    *Sheet // nil with only plain games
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
	Name  string
	Cells []Cell
}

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

func (r *reader) results(ctx context.Context) (*Results, error) {
	results := &Results{Sheet: r.commonestSheet()}
	columns := r.columns(results)
	rows := map[string]int{}
	for _, w := range r.works {
		w.games = slices.DeleteFunc(w.games, func(g store.Game) bool { return columns[g.Attempt.Puzzle()] == 0 })
		if w.sheet == nil && len(w.games) == 0 || w.sheet != nil && w.sheet.ID() != results.Sheet.ID() {
			r.noteUnlessQuiet(w, ErrForeign)
			continue
		}
		key := store.NameKey(w.pupil)
		fresh := rows[key] == 0
		if fresh {
			results.Pupils = append(results.Pupils, Pupil{w.pupil, make([]Cell, len(results.Tasks))})
			rows[key] = len(results.Pupils)
		}
		for _, g := range w.games {
			fresh = results.Pupils[rows[key]-1].Cells[columns[g.Attempt.Puzzle()]-1].add(g, w.file) || fresh
		}
		if !fresh {
			r.noteUnlessQuiet(w, ErrDoubled)
		}
	}
	plaintext.SortByName(results.Pupils, func(p Pupil) string { return p.Name })
	results.Problems = r.problems
	for i := range results.Tasks {
		if err := results.measure(ctx, i); err != nil {
			return nil, err
		}
	}
	return results, nil
}

func (r *reader) noteUnlessQuiet(w work, err error) {
	if !w.quiet {
		r.note(w.file, err)
	}
}

// mostColumns bounds the puzzles of loose games, for each of which every pupil has a cell.
const mostColumns = 200

// columns sets the tasks: the sheet's, or else the puzzles found. It numbers them from 1.
func (r *reader) columns(results *Results) map[game.Puzzle]int {
	columns := map[game.Puzzle]int{}
	var puzzles []game.Puzzle
	for _, w := range r.works {
		for _, g := range w.games {
			if p := g.Attempt.Puzzle(); len(puzzles) < mostColumns && !slices.Contains(puzzles, p) {
				puzzles = append(puzzles, p)
			}
		}
	}
	slices.SortStableFunc(puzzles, func(a, b game.Puzzle) int {
		return cmp.Or(slices.Index(game.AllRules(), a.Rules)-slices.Index(game.AllRules(), b.Rules), a.Disks()-b.Disks())
	})
	if results.Sheet != nil {
		puzzles = results.Sheet.Tasks
	}
	for i, p := range puzzles {
		columns[p], results.Tasks = i+1, append(results.Tasks, Task{Puzzle: p})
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
			slip = Slip{pupils[d.Before], d.Before, d.Played, d.Better}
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
	hidden := &Results{Sheet: r.Sheet, Tasks: r.Tasks}
	for i, pupil := range slices.SortedStableFunc(slices.Values(r.Pupils), func(a, b Pupil) int { return slices.CompareFunc(a.Cells, b.Cells, Cell.Compare) }) {
		pupil.Name, pupil.Cells = w.Say("report.numbered", "n", strconv.Itoa(i+1)), slices.Clone(pupil.Cells)
		for task := range pupil.Cells {
			pupil.Cells[task].File, pupil.Cells[task].Game.Player = "", pupil.Name
		}
		hidden.Pupils = append(hidden.Pupils, pupil)
	}
	for i, problem := range r.Problems {
		if _, quotesALine := errors.AsType[*store.LineError](problem.Err); quotesALine {
			problem.Err = ErrDamaged
		}
		hidden.Problems = append(hidden.Problems, Problem{w.Say("report.file", "n", strconv.Itoa(i+1)), problem.Err})
	}
	return hidden
}
