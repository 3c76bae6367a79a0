package controller

import (
	"maps"
	"math/rand/v2"

	"hanoi/internal/play"
)

// action is what a command does, and when it may. The mode table says where.
type action struct {
	tellsMinimum bool                  // lesson mode hides it
	when         func() bool           // nil means always
	do           func(Command) Outcome // nil leaves it to the front end
}

// plain adapts a command of the model that takes no value.
func plain(run func() play.Outcome) func(Command) Outcome {
	return func(Command) Outcome { return Outcome{Outcome: run()} }
}

// with adapts one that does.
func with(run func(Command) play.Outcome) func(Command) Outcome {
	return func(command Command) Outcome { return Outcome{Outcome: run(command)} }
}

func toggle(setting *bool) func(Command) Outcome {
	return func(Command) Outcome {
		*setting = !*setting
		return Outcome{}
	}
}

func (c *Controller) actionTable() map[CommandID]action {
	all := c.placeActions()
	for _, group := range []map[CommandID]action{c.gameActions(), c.playbackActions(), c.panelActions(), c.guideActions(), c.courseActions()} {
		maps.Copy(all, group)
	}
	return all
}

func (c *Controller) placeActions() map[CommandID]action {
	v := &c.view
	hasSheet, unlocked := func() bool { return c.Profile.Sheet() != nil }, func() bool { return !c.Profile.LessonLocked() }
	free := plain(func() play.Outcome { return c.enter(Free, nil, "") })
	return map[CommandID]action{
		Open:          {do: c.open},
		FreePlay:      {do: free},
		LeaveMap:      {do: free},
		ShowJourney:   {tellsMinimum: true, do: plain(func() play.Outcome { return c.enter(Map, nil, "") })},
		PlayDaily:     {tellsMinimum: true, do: plain(func() play.Outcome { return c.playDay(c.Today()) })},
		FirstLevel:    {tellsMinimum: true, when: c.newToDailyRule, do: c.playFirstLevel},
		PlayStreak:    {tellsMinimum: true, do: plain(c.playStreak)},
		PlaySpeed:     {tellsMinimum: true, do: plain(c.playSpeed)},
		Race:          {tellsMinimum: true, when: c.canRace, do: plain(c.race)},
		Skip:          {when: c.canSkip, do: plain(c.skip)},
		PlayTask:      {when: hasSheet, do: with(func(a Command) play.Outcome { return c.playTask(a.N) })},
		Enrol:         {do: c.enrol},
		CloseSheet:    {do: c.closeSheet},
		SwitchPlayer:  {do: c.switchPlayer},
		RemovePlayer:  {do: c.removePlayer},
		RestorePlayer: {do: c.restorePlayer},
		ReplayOwn:     {tellsMinimum: true, when: func() bool { return !v.Attempt.AtStart() && !v.hidesGame() }, do: c.replayOwn},
		ReplayOther:   {tellsMinimum: true, do: c.replayOther},
		CancelLoad:    {do: func(Command) Outcome { return Outcome{} }},
		SwitchLesson:  {when: unlocked, do: func(Command) Outcome { return c.setLesson(!v.Lesson) }},
		EndLesson:     {when: unlocked, do: func(Command) Outcome { return c.setLesson(false) }},

		ChooseFile:    {tellsMinimum: true},
		ChangeReading: {tellsMinimum: true, when: func() bool { return v.Listing() != nil }},
		MyGames:       {tellsMinimum: true},
		Calendar:      {tellsMinimum: true},
		Share:         {tellsMinimum: true, when: func() bool { return c.dayResult() != nil }},
		MarkLists:     {tellsMinimum: true},
		Collect:       {when: unlocked},
		Tasks:         {when: hasSheet},
		TasksButton:   {when: hasSheet},
		HandIn:        {when: hasSheet},
	}
}

func (c *Controller) gameActions() map[CommandID]action {
	m, v := c.model, &c.view
	canMove, inSight := func() bool { return v.CanMove() }, func() bool { return !v.hidesGame() }
	resize := func(by int) action {
		return action{when: func() bool { return v.CanResize(by) }, do: plain(func() play.Outcome { return m.Resize(by) })}
	}
	return map[CommandID]action{
		Touch:     {do: with(func(a Command) play.Outcome { return m.Touch(a.Peg) })},
		Click:     {do: with(func(a Command) play.Outcome { return m.Click(a.Peg) })},
		TouchPile: {when: func() bool { return v.Piles }, do: with(func(a Command) play.Outcome { return m.Piles.Touch(a.Peg) })},
		LiftPile:  {do: with(func(a Command) play.Outcome { return m.Piles.Lift(a.Peg, a.N) })},
		Pick:      {when: canMove, do: plain(m.TouchCursor)},
		PickPile:  {when: func() bool { return v.Piles && v.CanMove() }, do: plain(m.Piles.TouchCursor)},
		PutBack:   {when: canMove, do: plain(m.PutBack)},
		Left:      {when: canMove, do: plain(func() play.Outcome { return m.MoveCursor(-1) })},
		Right:     {when: canMove, do: plain(func() play.Outcome { return m.MoveCursor(1) })},
		Undo:      {when: func() bool { return v.CanUndo }, do: with(func(a Command) play.Outcome { return m.Undo(a.Held) })},
		Redo:      {when: func() bool { return v.CanRedo }, do: with(func(a Command) play.Outcome { return m.Redo(a.Held) })},
		Restart:   {when: inSight, do: plain(m.Restart)},
		More:      resize(1),
		Fewer:     resize(-1),
		Return:    {when: func() bool { return v.CanReturn }, do: plain(m.Return)},
		Scramble: {do: with(func(a Command) play.Outcome {
			return m.Scramble(rand.New(rand.NewPCG(rand.Uint64(), 0)), play.Difficulty(a.N))
		})},

		Hint:       {tellsMinimum: true, when: canMove, do: plain(m.Hint)},
		Solution:   {tellsMinimum: true, when: inSight, do: plain(m.Solution)},
		BackToSlip: {tellsMinimum: true, when: func() bool { return v.CanMove() && !v.Attempt.AtStart() && v.Minimum != nil && v.Proved }, do: plain(m.BackToSlip)},
		PileMoves:  {tellsMinimum: true, do: plain(func() play.Outcome { return m.Piles.Switch(!v.Piles) })},
		ShowDetour: {tellsMinimum: true, when: func() bool { return v.Detour.Found }, do: plain(func() play.Outcome { return m.ShowStep(v.Detour.Index) })},
		ShowStep:   {tellsMinimum: true, do: with(func(a Command) play.Outcome { return m.ShowStep(a.N) })},
		Retry:      {tellsMinimum: true, do: with(func(a Command) play.Outcome { return m.Retry(a.N) })},
		Advance:    {tellsMinimum: true, do: with(func(a Command) play.Outcome { return m.Advance(a.Plan, a.From, a.To) })},
		Preview:    {tellsMinimum: true, do: with(func(a Command) play.Outcome { return m.Preview(a.Position) })},
		SawSolution: {do: func(Command) Outcome {
			m.MarkAssisted()
			return Outcome{}
		}},
	}
}

func (c *Controller) playbackActions() map[CommandID]action {
	v := &c.view
	all := map[CommandID]action{
		PlayPause: {do: plain(func() play.Outcome {
			if v.Playback.Playing() {
				return v.Playback.Pause()
			}
			return v.Playback.Resume(c.loop.Now())
		})},
		Step:     {do: plain(func() play.Outcome { return v.Playback.Step(1) })},
		StepBack: {do: plain(func() play.Outcome { return v.Playback.Step(-1) })},
		Faster:   {when: func() bool { return v.Playback.CanChangeSpeed(1) }, do: plain(func() play.Outcome { return v.Playback.ChangeSpeed(1) })},
		Slower:   {when: func() bool { return v.Playback.CanChangeSpeed(-1) }, do: plain(func() play.Outcome { return v.Playback.ChangeSpeed(-1) })},
		First:    {do: plain(func() play.Outcome { return v.Playback.Scrub(0) })},
		Last:     {do: plain(func() play.Outcome { return v.Playback.Scrub(1) })},
		Scrub:    {do: with(func(a Command) play.Outcome { return v.Playback.Scrub(a.Fraction) })},
		Seek:     {do: with(func(a Command) play.Outcome { return v.Playback.Seek(a.To) })},
		RealPace: {when: func() bool { return v.Playback.Kind() == play.Replay }, do: plain(func() play.Outcome { return v.Playback.ToggleRealPace() })},
		TakeOver: {when: func() bool { return v.Playback.CanTakeOver() }, do: plain(c.model.TakeOver)},
		Close:    {do: c.closePlayback},
	}
	for id, a := range all {
		all[id] = action{tellsMinimum: true, do: a.do, when: func() bool { return v.Playback != nil && (a.when == nil || a.when()) }}
	}
	return all
}

// Tick makes a playback's moves that are due, and reports whether it plays on. A front end calls it before each frame.
func (c *Controller) Tick() bool {
	p := c.view.Playback
	if p == nil {
		return false
	}
	if o := p.Tick(c.loop.Now()); o.Kind != play.Nothing {
		c.publish(Outcome{Outcome: o})
	}
	return p.Playing()
}
