package recursion

import (
	"cmp"
	"slices"

	"hanoi/game"
	"hanoi/internal/play"
)

// Predicting is the lesson's first chapter: the recursion stops before each call, and the pupil names it.
type Predicting struct {
	*Stage
	steps            []path // those to come, the call in question first
	asked, atOnce    int    // questions so far, and those answered at the first try
	missed, Answered bool
}

// Offer is a call to choose, and the message that says what is wrong with it, if anything is.
type Offer struct {
	job
	Nudge string
}

func (p *Predicting) begin() {
	p.reset()
	*p = Predicting{Stage: p.Stage, steps: tower().steps()}
	p.ask()
}

// Meaning puts an offer into words.
func (p *Predicting) Meaning(o Offer) string { return p.Say("guide.offer", p.about(o.job)...) }

// Asking reports whether a call is in question.
func (p *Predicting) Asking() bool { return len(p.steps) > 0 && !p.Playing() }

func (p *Predicting) ask() {
	if len(p.steps) == 0 {
		p.Rows = p.outline(path{3}, 0)
		p.tell(Praising, "guide.predicted", "right", p.Number(p.atOnce), "all", p.Number(p.asked))
		return
	}
	at := p.steps[0]
	p.asked, p.missed, p.Answered = p.asked+1, false, false
	p.Scene.Marked = game.SizesUpTo(tower().at(at).n)
	p.Rows = p.outline(at, 0)
	p.tell(Telling, [...]string{0: "guide.firstCall", 2: "guide.secondCall"}[at.last()], p.about(tower().at(at.parent()))...)
}

// outline lists a job's three steps, and within the one that the path takes, that step's own.
// It names only the calls that have been made.
func (p *Predicting) outline(at path, depth int) (rows []Row) {
	j, innermost := tower().at(at[:depth]), depth == len(at)-1
	for step := range 3 {
		state := Progress(cmp.Compare(step, at[depth]))
		row := Row{Text: j.part(step).String(), Depth: depth, Progress: state, Lit: innermost && state == StepNow}
		if step == 1 {
			row.Text = p.Say("guide.diskRow", p.about(j)...)
		} else if state == StepToCome || row.Lit && !p.Answered {
			row.Text = "hanoi( ? )"
		}
		rows = append(rows, row)
		if state == StepNow && !innermost {
			rows = append(rows, p.outline(at, depth+1)...)
		}
	}
	return rows
}

// Offers returns the right call and two likely slips, in an order that changes with the question.
func (p *Predicting) Offers() []Offer {
	at := p.steps[0]
	caller, right := tower().at(at.parent()), tower().at(at)
	all := []Offer{{right, ""}, {job{right.n, caller.from, caller.to}, "guide.keepFree"}, {job{caller.n, right.from, right.to}, "guide.smaller"}}
	if at.last() == 2 {
		all[1].Nudge, all[2] = "guide.waitsOn", Offer{job{right.n, right.from, caller.from}, "guide.onTop"}
	}
	turn := p.asked % len(all)
	return slices.Concat(all[turn:], all[:turn])
}

func (p *Predicting) choose(index int) {
	if !p.Asking() || p.Answered || index > 2 {
		return
	}
	at, chosen := p.steps[0], p.Offers()[index]
	if chosen.Nudge != "" {
		p.missed = true
		p.tell(Nudging, chosen.Nudge, p.about(tower().at(at.parent()))...)
		return
	}
	if !p.missed {
		p.atOnce++
	}
	p.Answered, p.Scene.Target = true, play.Some(chosen.to)
	p.Rows = p.outline(at, 0)
	if chosen.n == 1 {
		p.tell(Praising, "guide.rightOne", p.about(chosen.job)...)
	} else {
		p.tell(Praising, "guide.rightCall", p.about(chosen.job)...)
	}
}

func (p *Predicting) onward(leave func()) Onward {
	switch {
	case len(p.steps) == 0:
		return Onward{"guide.next", leave}
	case p.Answered:
		return Onward{"guide.next", p.runOn}
	default:
		return Onward{Label: "guide.next"}
	}
}

// runOn plays the moves up to the next call.
func (p *Predicting) runOn() {
	p.Scene.Marked, p.Scene.Target = 0, play.MaybePeg{}
	for p.steps = p.steps[1:]; len(p.steps) > 0 && p.steps[0].last() == 1; p.steps = p.steps[1:] {
		at := p.steps[0]
		p.script = append(p.script, func() {
			p.Scene.Position, _ = p.Scene.Puzzle.Rules.Apply(p.Scene.Position, tower().at(at).move()) // The recursion's moves are legal.
			p.Rows = p.outline(at[:min(len(at), tower().n-1)], 0)
		})
	}
	if p.Playing() {
		p.script = append(p.script, p.ask)
	} else {
		p.ask()
	}
}
