package marks

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"hanoi/game"
	"hanoi/game/movelist"
	"hanoi/internal/locale"
	"hanoi/internal/wording"
)

// mostHeld is how many bytes of lists wait in memory while their common task is found. The rest are read twice.
const mostHeld = 8 << 20

// votes counts lists: those that pass, and to settle a tie those that fail.
type votes struct{ passing, failing int }

func (v votes) compare(other votes) int {
	return cmp.Or(v.passing-other.passing, v.failing-other.failing)
}

// poll has the votes for each task.
type poll map[game.Puzzle]votes

func (p poll) add(m Mark) {
	if verdict := m.Verdict(); verdict != movelist.Unreadable {
		v := p[m.Report.Puzzle]
		if verdict.Passes() {
			v.passing++
		} else {
			v.failing++
		}
		p[m.Report.Puzzle] = v
	}
}

// aspect is what tasks are compared by.
type aspect func(game.Puzzle) string

func size(p game.Puzzle) string { return fmt.Sprint(p.Rules, p.Disks()) }

func pegs(p game.Puzzle) string {
	from, _ := p.Start.Tower()
	to, _ := p.Goal.Tower()
	return fmt.Sprint(from, to)
}

// ranked lists the tasks, those first whose aspect has the most votes, and then those with the most of their own.
func (p poll) ranked(by aspect) (tasks []game.Puzzle, totals map[string]votes) {
	totals = map[string]votes{}
	for task, v := range p {
		total := totals[by(task)]
		totals[by(task)] = votes{total.passing + v.passing, total.failing + v.failing}
	}
	return slices.SortedFunc(maps.Keys(p), func(a, b game.Puzzle) int {
		aStart, _ := a.Start.Tower()
		bStart, _ := b.Start.Tower()
		// Output that is cut short makes a smaller tower, so in a tie the larger comes first.
		return cmp.Or(totals[by(b)].compare(totals[by(a)]), b.Disks()-a.Disks(), p[b].compare(p[a]), int(aStart)-int(bStart), cmp.Compare(pegs(b), pegs(a)), cmp.Compare(a.Code(), b.Code()))
	}), totals
}

// rival returns a task of another aspect that has at least as many votes as a task's own, if there is one.
func (p poll) rival(task game.Puzzle, by aspect) *OtherTaskError {
	tasks, totals := p.ranked(by)
	i := slices.IndexFunc(tasks, func(other game.Puzzle) bool { return by(other) != by(task) })
	if i < 0 || totals[by(tasks[i])].compare(totals[by(task)]) < 0 {
		return nil
	}
	return &OtherTaskError{Own: task, Other: tasks[i], Tie: totals[by(tasks[i])] == totals[by(task)]}
}

// OtherTaskError is a list that would pass only for another task than most lists of its homework.
type OtherTaskError struct {
	Own, Other game.Puzzle
	Tie        bool // as many solve the one as the other
}

func (e *OtherTaskError) Error() string {
	return e.words(wording.Words{Catalogue: locale.Load(locale.English)})
}

// words names only what tells the two tasks apart, beside their sizes and goals.
func (e *OtherTaskError) words(w wording.Words) string {
	name := func(p, other game.Puzzle, disks string) string {
		from, _ := p.Start.Tower()
		otherFrom, _ := other.Start.Tower()
		to, _ := p.Goal.Tower()
		id := "marks.taskTo"
		if from != otherFrom {
			id = "marks.taskFromTo"
		}
		text := w.Say(id, "disks", disks, "from", from.String(), "to", to.String())
		if p.Rules != other.Rules {
			text += " (" + w.Rules(p.Rules) + ")"
		}
		return text
	}
	id := "marks.otherTask"
	if e.Tie {
		id = "marks.tiedTask"
	}
	return w.Say(id, "own", name(e.Own, e.Other, w.Size(e.Own)), "other", name(e.Other, e.Own, w.Number(e.Other.Pieces())))
}

// homework holds a run's files to one task, as far as its job leaves that open.
type homework struct {
	poll             poll
	anySize, anyPegs bool
	held             map[int]Mark // by the file's index
	verdicts         map[game.Puzzle]*OtherTaskError
}

// survey judges every file, to find what most of them solve.
func (r *Run) survey(ctx context.Context, progress func(share float64)) *homework {
	h := &homework{poll: poll{}, anySize: r.AnyDisks, anyPegs: r.AnyGoal, held: map[int]Mark{}, verdicts: map[game.Puzzle]*OtherTaskError{}}
	room := int64(mostHeld)
	for i, file := range r.files.Files {
		if ctx.Err() != nil {
			break
		}
		m := r.markFile(ctx, file, func(share float64) { progress((float64(i) + share) / float64(len(r.files.Files))) })
		if h.poll.add(m); file.Size <= room { // A pipe has no size, and cannot be read again.
			h.held[i], room = m, room-file.Size
		}
	}
	return h
}

// judge takes the pass from a list that solves another task than most.
func (h *homework) judge(m Mark) Mark {
	if !m.Verdict().Passes() {
		return m
	}
	task := m.Report.Puzzle
	err, known := h.verdicts[task]
	if !known {
		peers := maps.Clone(h.poll)
		if !h.anySize {
			err = h.poll.rival(task, size)
			maps.DeleteFunc(peers, func(other game.Puzzle, _ votes) bool { return size(other) != size(task) })
		}
		if err == nil && !h.anyPegs {
			err = peers.rival(task, pegs)
		}
		h.verdicts[task] = err
	}
	if err != nil {
		m.Report, m.Err = nil, err
	}
	return m
}

// commonTask returns what most lists solve, or the usual puzzle if none was read.
func (h *homework) commonTask() game.Puzzle {
	usual, _ := game.Spec{}.Puzzle()
	tasks, _ := h.poll.ranked(size)
	return append(tasks, usual)[0]
}

// Demanding returns the options that hold a list to exactly one task.
func Demanding(task game.Puzzle) movelist.Options {
	o := movelist.Options{Puzzle: task.Rules.Spec()}
	o.Puzzle.Disks = strconv.Itoa(task.Disks())
	if from, to, ok := Towers(task); ok {
		o.From, o.To = &from, &to
	} else {
		o.Puzzle.Start, o.Puzzle.Goal = task.Start.String(), task.Goal.String()
	}
	return o
}

// Towers returns the pegs of a task that takes a Classic tower from one to another.
func Towers(task game.Puzzle) (from, to game.Peg, ok bool) {
	from, startsWhole := task.Start.Tower()
	to, endsWhole := task.Goal.Tower()
	return from, to, startsWhole && endsWhole && task.Rules.Variant() == game.Classic && !task.Rules.OwnBoard()
}
