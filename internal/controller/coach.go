package controller

import (
	"math/big"
	"slices"
	"strconv"
	"time"

	"hanoi/game"
	"hanoi/game/solve"
	"hanoi/internal/journey"
	"hanoi/internal/play"
	"hanoi/internal/wording"
)

const (
	// After a slip the coach says whose turn it is, and keeps the rule on show, for so many moves.
	promptedAfterSlip, remindedAfterSlip = 4, 12
	// In the last step it stays silent until so many slips come within so many moves.
	slipsForHelp, withinMoves = 3, 10
	// A second click on an answer within this time does not answer the next question.
	doubleClick = 500 * time.Millisecond
)

// Coach is what the course says beside the board. It is the zero Coach elsewhere.
type Coach struct {
	Intro       string
	Home        game.Sizes // the largest disks, as far as they are home for good
	Asked       game.Disk  // whose peg is asked for, if Asking
	Asking      bool
	Prompt      string // what to do now, if the coach still says it
	Correction  string // of the last move or answer
	Foot        string // a reminder
	Back, Ahead int    // the nearest checkpoints, or 0
}

// coach follows a game of the course. It takes a wrong move back before the game has it.
type coach struct {
	step     journey.Step
	attempt  *game.Attempt
	position game.Position
	moves    int
	plan     *solve.Plan // to the step's aim
	hint     play.Hint

	correction func(wording.Words) string // nil unless the last input was wrong
	answered   time.Time                  // when the last input was a right answer
	slips      []int                      // the moves at which they came
}

func followCourse(c *Controller, v play.View) {
	k := &c.coach
	if k.attempt != v.Attempt {
		*k = coach{attempt: v.Attempt}
		if k.step, _ = journey.StepIn(v.Tag()); k.step.Number == 0 { // A later release may have more steps.
			k.step = journey.Step{Number: 1, Part: 1, Aim: v.Attempt.Puzzle()}
		}
	}
	if k.plan != nil && k.position == v.Attempt.Position() {
		return
	}
	k.position, k.moves, k.correction = v.Attempt.Position(), int(v.Attempt.Count().Int64()), nil
	k.plan = solve.New(k.step.Aim).Plan(k.position)
	chain := k.plan.Reasons()
	if pile := slices.IndexFunc(chain, func(r solve.Reason) bool { return r.Disk.Size() <= k.step.Pile }); pile >= 0 {
		chain = chain[:pile+1]
	}
	switch known := k.hint.Known(chain); {
	case k.step.Method == journey.Told, k.step.Example:
		k.hint = play.Whole(chain)
	case k.asks():
		k.hint = play.Hint{Chain: chain, Shown: known, Proved: true}
	default:
		k.hint = play.Hint{Chain: chain, Proved: true}
	}
}

// asks reports whether the player works the chain out before this move.
func (k *coach) asks() bool {
	return k.step.Method == journey.Asked || k.step.Method == journey.Place && k.moves == 0
}

func (k *coach) asking() bool { return k.asks() && k.hint.Shown < len(k.hint.Chain) }

// interceptCourse takes the pegs and Hint, and leaves to the model what is right.
func interceptCourse(c *Controller, command Command) (outcome play.Outcome, taken bool) {
	k, v := &c.coach, c.view
	if !v.CanMove() {
		return outcome, false
	}
	switch command.ID {
	case Hint:
		if k.step.IsTower() && !k.hint.Complete() { // After a slip it has nothing to add.
			c.model.MarkAssisted()
		}
		k.hint.Shown = min(k.hint.Shown+1, len(k.hint.Chain))
		k.correction = nil
		return c.model.PutBack(), true
	case Pick:
		c.model.MoveCursor(0)
		command.Peg = c.model.View().Cursor.Peg
	case Touch, Click:
	default:
		return outcome, false
	}
	move, answered := game.Move{From: v.Held.Peg, To: command.Peg}, k.answered
	k.answered = time.Time{}
	switch _, illegal := v.Puzzle.Rules.Apply(v.Position, move); {
	case command.ID == Click && c.loop.Now().Sub(answered) < doubleClick && k.hint.Shown > 0 && command.Peg == k.hint.Chain[k.hint.Shown-1].Move.To:
		return outcome, true
	case k.asking():
		return k.answer(command.Peg, c.loop.Now()), true
	case !v.Held.Set && k.step.Pile > 1:
		return c.model.Piles.LiftUpTo(command.Peg, k.step.Pile), true
	case !v.Held.Set || move.From == move.To || illegal != nil && v.Pile < 2 || move == k.hint.Move():
		return outcome, false
	}
	c.model.PutBack()
	if k.slip(move); k.step.Final() && k.struggles() {
		c.model.MarkAssisted()
	}
	return play.Outcome{Kind: play.Slipped, Move: move}, true
}

func (k *coach) answer(peg game.Peg, now time.Time) play.Outcome {
	step := k.hint.Chain[k.hint.Shown]
	if peg == step.Move.To {
		k.hint.Shown, k.correction, k.answered = k.hint.Shown+1, nil, now
		return play.Outcome{Kind: play.Changed}
	}
	switch {
	case peg == step.Move.From:
		k.correction = func(w wording.Words) string {
			return w.Say("ask.isThere", "disk", step.Disk.String(), "from", peg.String())
		}
	case k.hint.Shown > 0:
		k.correction = keepClear(k.hint.Chain[k.hint.Shown-1])
	default:
		k.correction = func(w wording.Words) string { return w.Say("ask.notGoal", "disk", step.Disk.String()) }
	}
	return play.Outcome{Kind: play.Slipped}
}

// keepClear says why the disks in a step's way have only one peg to go to.
func keepClear(above solve.Reason) func(wording.Words) string {
	return func(w wording.Words) string {
		return w.Say("ask.keepClear", "other", above.Disk.String(), "from", above.Move.From.String(), "to", above.Move.To.String())
	}
}

// slip explains a wrong move by the method being taught, and shows the chain for the right one.
func (k *coach) slip(wrong game.Move) {
	k.slips, k.hint.Shown = append(k.slips, k.moves), len(k.hint.Chain)
	moved, _ := k.position.Top(wrong.From)
	id, right := "slip.wrongWay", k.hint.Last()
	switch {
	case (k.step.Method == journey.Told || k.asks()) && wrong.From == right.Move.From && len(k.hint.Chain) > 1:
		k.correction = keepClear(k.hint.Chain[len(k.hint.Chain)-2])
		return
	case k.step.Method == journey.Told || k.asks():
		id = "slip.notThat"
	case k.moves == 0:
		id = "slip.firstMove"
	case !k.smallestIsDue():
		id = "slip.twice"
	case moved.Size() > 1:
		id = "slip.turn"
	}
	k.correction = func(w wording.Words) string { return w.Say(id, k.facts(w)...) }
}

func (k *coach) struggles() bool {
	n := len(k.slips)
	return n >= slipsForHelp && k.moves-k.slips[n-slipsForHelp] < withinMoves
}

func (k *coach) smallestIsDue() bool { return k.hint.Last().Disk.Size() == 1 }

// facts has the tower's size, and the round of the smallest disk as its next move shows it.
func (k *coach) facts(w wording.Words) []string {
	next, _ := k.plan.FirstMove()
	if !k.smallestIsDue() {
		next, _ = k.plan.Move(big.NewInt(1))
	}
	round := w.Say("course.round", "second", "C", "third", "B")
	if (next.From+1)%3 == next.To {
		round = w.Say("course.round", "second", "B", "third", "C")
	}
	return []string{"round", round, "disks", w.Count("count.disks", k.step.Aim.Disks())}
}

func (k *coach) describe(w wording.Words, v *View) {
	v.Coach = Coach{Intro: w.Say("courseIntro." + strconv.Itoa(k.step.Number))}
	if !v.CanMove() {
		return
	}
	v.Hint, v.Coach.Prompt, v.Coach.Asking, v.Coach.Foot = k.hint, k.prompt(w), k.asking(), k.foot(w)
	v.Scene.Target = play.MaybePeg{}
	v.Scene.ShowHint(k.hint)
	v.Scene.Point(k.hint)
	if k.correction != nil {
		v.Coach.Correction = k.correction(w)
	}
	if k.asks() || k.hint.Shown > 0 {
		v.Coach.Home = game.SizesUpTo(k.position.Disks()) &^ game.SizesUpTo(k.hint.Chain[0].Disk.Size())
		v.Scene.Settled = v.Coach.Home
	}
	if last := k.hint.Last(); last.Disk.Size() <= k.step.Pile {
		v.Scene.Marked, v.Scene.Blocking = game.SizesUpTo(last.Disk.Size()), 0
	}
	if k.asking() {
		v.Coach.Asked = k.hint.Chain[k.hint.Shown].Disk
		v.Scene.Marked, v.Scene.Target, v.Scene.Blocking = game.Sizes(0).With(v.Coach.Asked.Size()), play.MaybePeg{}, 0
		v.Scene.Arrow = game.Move{} // That of the step before would look like the answer.
	}
	for _, checkpoint := range k.step.Checkpoints() {
		if checkpoint.Move < k.moves {
			v.Coach.Back = checkpoint.Move
		} else if checkpoint.Move > k.moves && v.Coach.Ahead == 0 {
			v.Coach.Ahead = checkpoint.Move
		}
	}
}

func (k *coach) foot(w wording.Words) string {
	switch {
	case k.step.IsTower() && k.attempt.Assisted():
		return w.Say("course.practice")
	case k.step.Final():
		return ""
	case k.step.Method == journey.Rhythm, k.step.Method == journey.Place:
		return w.Say("course.rounds")
	default:
		return w.Say("course.slips")
	}
}

// prompt fades with each move that is right, and comes back after a slip.
func (k *coach) prompt(w wording.Words) string {
	last := k.hint.Last()
	prompted, reminded := k.step.Prompted, k.step.Reminded
	if n := len(k.slips); n > 0 && (!k.step.Final() || k.attempt.Assisted()) {
		prompted, reminded = max(prompted, k.slips[n-1]+promptedAfterSlip), max(reminded, k.slips[n-1]+remindedAfterSlip)
	}
	switch {
	case k.asking():
		return w.Question(k.hint.Chain[k.hint.Shown])
	case last.Disk.Size() <= k.step.Pile:
		return w.Say("course.pile", "n", last.Disk.String(), "from", last.Move.From.String(), "to", last.Move.To.String())
	case k.hint.Complete():
		return w.Say("hint.move", "disk", last.Disk.String(), "from", last.Move.From.String(), "to", last.Move.To.String())
	case k.hint.Shown > 0:
		return w.Say("coach.deeper")
	case k.moves == 0 && (k.step.Method == journey.FirstMove || prompted > 0):
		return w.Say("course.firstMove", k.facts(w)...)
	case k.moves < prompted && k.smallestIsDue():
		return w.Say("course.smallest", k.facts(w)...)
	case k.moves < prompted:
		return w.Say("course.onlyOther")
	case k.moves < reminded:
		return w.Say("course.rhythm", k.facts(w)...)
	default:
		return ""
	}
}
