package recursion

import (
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

func (p *Predicting) tower() job { return job{3, 0, 2} }

func (p *Predicting) begin() {
	p.set(p.tower().n)
	*p = Predicting{Stage: p.Stage, steps: p.tower().steps()}
	p.ask()
}

// Meaning puts an offer into words.
func (p *Predicting) Meaning(o Offer) string { return p.Say("guide.offer", p.about(o.job)...) }

// Asking reports whether a call is in question.
func (p *Predicting) Asking() bool { return len(p.steps) > 0 && !p.Playing() }

func (p *Predicting) ask() {
	if len(p.steps) == 0 {
		p.show(path{3})
		p.tell(Praising, "guide.predicted", "right", p.Number(p.atOnce), "all", p.Number(p.asked))
		return
	}
	at := p.steps[0]
	p.asked, p.missed, p.Answered = p.asked+1, false, false
	p.Scene.Marked = game.SizesUpTo(p.tower().at(at).n)
	p.show(at)
	p.tell(Telling, [...]string{0: "guide.firstCall", 2: "guide.secondCall"}[at.last()], p.about(p.tower().at(at.parent()))...)
}

// show names only the calls that have been made.
func (p *Predicting) show(at path) {
	p.Rows = outline(p.tower(), at, func(of job, step int, _ bool) string {
		under := at[p.tower().n-of.n] // the step that this job has come to
		switch {
		case step == 1:
			return p.Say("guide.diskRow", p.about(of)...)
		case step > under, step == under && !p.Answered && of == p.tower().at(at.parent()):
			return "hanoi( ? )"
		default:
			return of.part(step).String()
		}
	})
}

// Offers returns the right call and two likely slips, in an order that changes with the question.
func (p *Predicting) Offers() []Offer {
	at := p.steps[0]
	caller, right := p.tower().at(at.parent()), p.tower().at(at)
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
		p.tell(Nudging, chosen.Nudge, p.about(p.tower().at(at.parent()))...)
		return
	}
	if !p.missed {
		p.atOnce++
	}
	p.Answered, p.Scene.Target = true, play.Some(chosen.to)
	p.show(at)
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
			p.carry(1, p.tower().at(at).move())
			p.show(at[:min(len(at), p.tower().n-1)])
		})
	}
	if p.Playing() {
		p.script = append(p.script, p.ask)
	} else {
		p.ask()
	}
}
