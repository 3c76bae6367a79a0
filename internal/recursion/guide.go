// Package recursion is the lesson on recursion, with a board of its own. It has no widgets and no clock.
package recursion

import (
	"hanoi/game"
	"hanoi/internal/locale"
	"hanoi/internal/play"
)

// Chapter is one of the lesson's parts.
type Chapter int

// The chapters, in order.
const (
	Predict Chapter = iota
	Build
	Chapters // how many there are
)

// Guide leads through the chapters.
type Guide struct {
	Stage
	Chapter    Chapter // Chapters once the lesson is over
	Predicting Predicting
	Building   Building
}

// New returns a guide at the start of the first chapter.
func New(words *locale.Catalogue) *Guide {
	g := &Guide{Stage: Stage{Catalogue: words}}
	g.Predicting.Stage, g.Building = &g.Stage, Building{Stage: &g.Stage, Draft: firstDraft()}
	g.Open(Predict)
	return g
}

func (g *Guide) current() chapter {
	return [...]chapter{&g.Predicting, &g.Building}[g.Chapter]
}

// Open begins a chapter.
func (g *Guide) Open(c Chapter) {
	if g.Chapter = c; c < Chapters {
		g.current().begin()
	}
}

// Choose takes a digit key, counted from 0, or the button that stands for it.
func (g *Guide) Choose(index int) { g.current().choose(index) }

// Onward returns the way on. While moves play by themselves, it skips them.
func (g *Guide) Onward() Onward {
	if g.Playing() {
		return Onward{"guide.skip", g.finish}
	}
	return g.current().onward(func() { g.Open(g.Chapter + 1) })
}

// Mood is how the lesson's sentence is meant.
type Mood int

// The moods.
const (
	Telling Mood = iota
	Praising
	Nudging
)

// Stage is the lesson's own board and sentence, apart from the player's game.
type Stage struct {
	*locale.Catalogue
	Scene    play.Scene
	Sentence string
	Mood     Mood
	Rows     []Row
	script   []func() // what is still to happen, a beat at a time
}

// reset puts a fresh tower on the board.
func (s *Stage) reset() {
	puzzle, _ := game.AllRules()[0].Standard(tower().n)
	s.Scene, s.script, s.Rows = play.Scene{Puzzle: puzzle, Position: puzzle.Start, Bare: true}, nil, nil
}

func (s *Stage) tell(m Mood, id string, pairs ...string) { s.Sentence, s.Mood = s.Say(id, pairs...), m }

// Playing reports whether anything is left for Beat to do.
func (s *Stage) Playing() bool { return len(s.script) > 0 }

// Beat takes the next step of what plays by itself.
func (s *Stage) Beat() {
	next := s.script[0]
	s.script = s.script[1:]
	next()
}

// about gives a sentence the facts of a job.
func (s *Stage) about(j job) []string {
	return []string{
		"n", s.Number(j.n), "rest", s.Number(j.n - 1), "disks", s.Count("count.disks", j.n), "call", j.String(),
		"from", j.from.String(), "to", j.to.String(), "spare", j.spare().String(),
	}
}

// Onward is the button that leads on; without an action it waits for the pupil.
type Onward struct {
	Label string // a message
	Act   func()
}

// chapter is one of the lesson's two parts.
type chapter interface {
	begin()
	choose(int)
	// onward is given the way to what follows the chapter.
	onward(leave func()) Onward
}

func (s *Stage) finish() {
	for s.Playing() {
		s.Beat()
	}
}
