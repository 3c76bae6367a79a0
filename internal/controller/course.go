package controller

import (
	"math/big"
	"strconv"

	"hanoi/internal/journey"
	"hanoi/internal/locale"
	"hanoi/internal/play"
	"hanoi/internal/store"
	"hanoi/internal/wording"
)

func (c *Controller) courseActions() map[CommandID]action {
	v := &c.view
	return map[CommandID]action{
		ShowCourse:  {tellsMinimum: true, do: plain(c.openCourse)},
		PlayStep:    {tellsMinimum: true, do: func(a Command) Outcome { return Outcome{Outcome: c.playStep(journey.Course()[a.N]), Arrived: true} }},
		Certificate: {when: func() bool { return c.graduation() != nil }},
		Checkpoint:  {when: func() bool { return v.Coach.Back > 0 }, do: plain(func() play.Outcome { return c.model.BackTo(v.Coach.Back) })},
		Practise:    {when: func() bool { return v.Coach.Ahead > 0 }, do: plain(c.practise)},
	}
}

// openCourse goes on with the step that was left, or else with the next.
func (c *Controller) openCourse() play.Outcome {
	step := c.Progress().NextStep()
	if a := c.waiting(Course); a != nil {
		if left, ok := journey.StepIn(store.TagOf(a.ID())); ok && a.Solved() {
			step = journey.Course()[min(left.Number, len(journey.Course())-1)]
		} else if ok {
			step = left
		}
	}
	return c.playStep(step)
}

func (c *Controller) playStep(step journey.Step) play.Outcome {
	outcome := c.enter(Course, new(step.Puzzle()), step.Tag())
	c.Profile.Player.Panel, c.Profile.Player.Tab = true, string(CoachTab)
	return outcome
}

// practise lets the solver play on to the next checkpoint, which is help.
func (c *Controller) practise() play.Outcome {
	v := c.view
	c.model.Advance(v.Solver.Plan(v.Puzzle.Start), v.Attempt.Count(), big.NewInt(int64(v.Coach.Ahead)))
	c.model.TakeOver()
	return play.Outcome{Kind: play.Jumped}
}

// graduation returns the game in which the player solved eight disks without help, or nil.
func (c *Controller) graduation() *store.Record {
	steps := journey.Course()
	return c.Progress().Passed(steps[len(steps)-1])
}

// StepName tells a step of the course from the others of its part.
func StepName(w wording.Words, step journey.Step) string {
	if step.IsTower() {
		return w.Count("count.disks", step.Aim.Disks())
	}
	return w.Say("coursePart." + strconv.Itoa(step.Part))
}

func describeCourse(c *Controller, v *View) {
	w, step := c.words(), c.coach.step
	v.Stage = Stage{
		Name:    w.Say("course.title", "n", w.Number(step.Number)),
		Heading: wording.Joined(w.Say("course.name"), StepName(w, step), w.Say("status.par", "made", w.Number(step.Number), "minimum", w.Number(len(journey.Course())))),
	}
	v.Scene.Landscape = step.Part
	if v.Playback != nil {
		return
	}
	v.Puzzle, v.Scene.Puzzle, v.Stage.Checkpoints = step.Aim, step.Aim, step.Checkpoints()
	c.coach.describe(w, v)
}

func courseCard(c *Controller, v *View, card *Card) {
	w, step := c.words(), c.coach.step
	tower := step.IsTower()
	helped := card.Remark
	*card = Card{Stars: card.Stars, Heading: card.Heading, Moves: card.Moves, Remark: w.Say("courseDone." + strconv.Itoa(step.Number)), Celebrate: tower}
	switch {
	case !tower:
		card.Stars, card.Heading = 0, w.Say("course.right")
	case step.Final() && v.Result.Assisted:
		card.Remark, card.Celebrate = w.Say("course.withHelp"), false
		card.offer(Command{ID: Restart}, "win.tryAgain")
		return
	case v.Result.Assisted:
		card.Remark = helped
	case step.Final():
		card.Heading, card.Figures, card.Grandly = w.Say("course.finale"), locale.Clock(v.Result.Elapsed), true
		card.offer(Command{ID: ShowGuide}, "course.program")
		card.offer(Command{ID: Certificate}, "course.certificate")
		return
	}
	card.offer(Command{ID: Restart}, "win.again")
	card.offer(Command{ID: PlayStep, N: step.Number}, "journey.next")
}
