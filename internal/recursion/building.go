package recursion

import (
	"slices"

	"hanoi/game"
)

// The lines of the program that the pupil builds.
const (
	HeadLine = iota
	StopLine
	FirstCallLine
	MoveLine
	SecondCallLine
	ProgramLines
)

// deepestRun is the depth at which calls are seen never to stop.
const deepestRun = 5

// Stopping is a base case.
type Stopping int

// The base cases on offer.
const (
	Never Stopping = iota
	AtOne
	AtZero
	stoppings
)

// Draft is the pupil's program. A call's pegs are an order of the caller's from, to and spare: 0, 1 and 2.
type Draft struct {
	Stop  Stopping
	Calls [2][3]int
}

// DraftBoxes counts what can be changed: the base case, and each call's from and to.
const DraftBoxes = 5

func firstDraft() Draft   { return Draft{Never, [2][3]int{{0, 1, 2}, {0, 1, 2}}} }
func workingDraft() Draft { return Draft{AtZero, [2][3]int{{0, 2, 1}, {2, 1, 0}}} }

// change turns a box to its next value, and leaves the other boxes alone. A call always names each peg once.
func (d *Draft) change(box int) {
	if box == 0 {
		d.Stop = (d.Stop + 1) % stoppings
		return
	}
	pegs, changed := &d.Calls[(box-1)/2], (box-1)%2
	pegs[changed], pegs[2] = pegs[2], pegs[changed]
}

// suspect returns the first line that is wrong, and the message that points to it.
func (d Draft) suspect() (line int, hint string) {
	switch right := workingDraft(); {
	case d.Stop != right.Stop:
		return StopLine, "guide.suspectStop"
	case d.Calls[0] != right.Calls[0]:
		return FirstCallLine, "guide.suspectFirst"
	default:
		return SecondCallLine, "guide.suspectSecond"
	}
}

// event is a call being made, or with MoveLine its disk being moved.
type event struct {
	open []job // outermost first
	line int
}

func (e event) job() job { return e.open[len(e.open)-1] }

// trace lists what the program does, whatever the rules say, until it ends or goes too deep.
func (d Draft) trace(tower job) (events []event) {
	var run func(open []job, line int) bool
	run = func(open []job, line int) bool {
		j := open[len(open)-1]
		if d.Stop == AtZero && j.n == 0 || d.Stop == AtOne && j.n == 1 {
			return true
		}
		events = append(events, event{open, line})
		call := func(order [3]int, line int) bool {
			pegs := [...]game.Peg{j.from, j.to, j.spare()}
			return run(append(slices.Clip(open), job{j.n - 1, pegs[order[0]], pegs[order[1]]}), line)
		}
		if len(open) == deepestRun || !call(d.Calls[0], FirstCallLine) {
			return false
		}
		events = append(events, event{open, MoveLine})
		return call(d.Calls[1], SecondCallLine)
	}
	run([]job{tower}, HeadLine)
	return events
}

// Building is the lesson's second chapter: the pupil completes the program, and sees where it breaks.
type Building struct {
	*Stage
	Draft         Draft
	Line          int // the one that is lit, or -1
	Broken, Works bool
}

func (b *Building) begin() {
	b.reset()
	b.Line, b.Broken, b.Works = -1, false, false
	b.tell(Telling, "guide.build")
}

// choose leaves a hint standing, so that it can be followed box by box.
func (b *Building) choose(box int) {
	if box >= DraftBoxes {
		return
	}
	b.Draft.change(box)
	if b.Broken {
		b.reset()
	} else {
		b.begin()
	}
}

func (b *Building) onward(leave func()) Onward {
	if b.Works {
		return Onward{"guide.done", leave}
	}
	return Onward{"guide.run", b.run}
}

func (b *Building) run() {
	b.begin()
	b.tell(Telling, "guide.running")
	for _, e := range b.Draft.trace(tower()) {
		b.script = append(b.script, func() { b.perform(e) })
	}
	b.script = append(b.script, func() {
		if b.Scene.Position != b.Scene.Puzzle.Goal {
			b.fail(b.Say("guide.endless"))
			return
		}
		b.Line, b.Rows, b.Works = -1, nil, true
		b.tell(Praising, "guide.works")
	})
}

func (b *Building) perform(e event) {
	b.Line, b.Rows = e.line, nil
	for depth, j := range e.open {
		b.Rows = append(b.Rows, Row{Text: j.String(), Depth: depth, Lit: depth == len(e.open)-1})
	}
	if e.line != MoveLine {
		return
	}
	j, position := e.job(), b.Scene.Position
	top, _ := position.Top(j.from)
	below, _ := position.Top(j.to)
	next, err := b.Scene.Puzzle.Rules.Apply(position, j.move())
	switch {
	case position.Places()[j.n-1] != j.from:
		b.fail(b.Say("guide.notThere", b.about(j)...))
	case top.Size() != j.n:
		b.fail(b.Say("guide.buried", "n", b.Number(j.n), "top", top.String()))
	case err != nil:
		b.fail(b.Say("refusal.tooLarge", "disk", top.String(), "below", below.String()))
	default:
		b.Scene.Position = next
		return
	}
	b.Scene.Arrow, b.Scene.Faulty, b.Scene.Marked = j.move(), true, game.Sizes(0).With(j.n)
}

func (b *Building) fail(why string) {
	line, hint := b.Draft.suspect()
	b.script, b.Line, b.Broken = nil, line, true
	b.Sentence, b.Mood = why+" "+b.Say(hint), Nudging
}
