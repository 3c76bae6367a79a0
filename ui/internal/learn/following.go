package learn

import (
	"math/big"
	"sort"

	"hanoi/game/movelist"
	"hanoi/game/solve"
)

// departure is where a checked list leaves the recursion.
type departure struct {
	report *movelist.Report
	plan   *solve.Plan // the recursion's
	index  *big.Int    // the moves on which the two agree
}

// departureOf searches by halves: the shortest way is the only one, so a list that has left it never catches up.
func departureOf(r *movelist.Report) departure {
	plan := solve.New(r.Puzzle).Plan(r.Puzzle.Start)
	agreed := sort.Search(int(r.Legal.Len().Int64()), func(i int) bool {
		k := big.NewInt(int64(i + 1))
		return k.Cmp(plan.Len()) > 0 || r.Legal.At(k) != plan.At(k)
	})
	return departure{r, plan, big.NewInt(int64(agreed))}
}

// found reports whether a call is left with its move wrong or missing.
func (d departure) found() bool { return d.report != nil && d.index.Cmp(d.plan.Len()) < 0 }

// followList stops the recursion where the list stands, or in the call where it has gone wrong before.
func (r *recursionView) followList(m Moment) {
	if r.list.report != m.Report {
		r.list = departureOf(m.Report)
	}
	r.shown = m.Index
	index := m.Index
	if index.Cmp(r.list.index) > 0 {
		index = r.list.index
	}
	if moved := r.stopAt(r.list.plan, index); moved && r.atDeparture() {
		r.depth = len(r.calls) - 1
	}
}

func (r *recursionView) atDeparture() bool { return r.list.found() && r.index.Cmp(r.list.index) == 0 }

// finding says which call the list gets wrong, and how.
func (r *recursionView) finding() string {
	d := r.list
	if !d.found() {
		return r.Say("recursion.listAgrees")
	}
	k, calls := int(d.index.Int64()), d.plan.Stack(d.index)
	due, _ := d.plan.Move(d.index)
	disk, _ := d.plan.At(d.index).Top(due.From)
	text := r.Say("recursion.listLeaves", "move", r.Number(k+1), "call", callText(calls[len(calls)-1]), "disk", disk.String(), "from", due.From.String(), "to", due.To.String())
	if k == d.report.Moves {
		return text + " " + r.Say("recursion.listEnds")
	}
	return text + " " + r.Say("recursion.listHas", "line", r.Number(d.report.Source(k).Line))
}
