package recursion

import (
	"encoding/json"
	"slices"
)

// place is how far a pupil has come. Only the fields of its chapter count, and the draft.
type place struct {
	Chapter          Chapter
	Left, AtOnce     int // of Predict
	Missed, Answered bool
	Draft            Draft // of Build
	Works            bool
}

// Place returns a text from which Resume goes on, or "" once the lesson is over.
func (g *Guide) Place() string {
	if g.Chapter == Chapters {
		return ""
	}
	p := &g.Predicting
	text, _ := json.Marshal(place{ // Numbers and flags always encode.
		Chapter: g.Chapter, Left: len(p.steps), AtOnce: p.atOnce, Missed: p.missed && p.Asking(), Answered: p.Answered && p.Asking(),
		Draft: g.Building.Draft, Works: g.Building.Works,
	})
	return string(text)
}

// Resume takes a new guide to a place, by the steps that the pupil took. A text that is no place changes nothing.
func (g *Guide) Resume(text string) {
	var at place
	if json.Unmarshal([]byte(text), &at) != nil || at.Chapter < 0 || at.Chapter >= Chapters || !at.Draft.valid() {
		return
	}
	g.Building.Draft = at.Draft
	switch g.Open(at.Chapter); {
	case at.Chapter == Predict:
		g.Predicting.resume(at)
	case at.Works:
		g.Building.run()
	}
	g.finish()
}

func (d Draft) valid() bool {
	namesEachPeg := func(call [3]int) bool { return slices.Equal(slices.Sorted(slices.Values(call[:])), []int{0, 1, 2}) }
	return d.Stop >= 0 && d.Stop < stoppings && namesEachPeg(d.Calls[0]) && namesEachPeg(d.Calls[1])
}

func (p *Predicting) resume(at place) {
	p.atOnce = at.AtOnce
	for len(p.steps) > max(at.Left, 0) {
		p.runOn()
		p.finish()
	}
	if at.Answered && p.Asking() {
		p.choose(slices.IndexFunc(p.Offers(), func(o Offer) bool { return o.Nudge == "" }))
	}
	p.atOnce, p.missed = at.AtOnce, at.Missed
}
