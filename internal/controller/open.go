package controller

import (
	"cmp"
	"context"

	"hanoi/game"
	"hanoi/game/movelist"
	"hanoi/game/solve"
	"hanoi/internal/document"
	"hanoi/internal/journey"
	"hanoi/internal/play"
	"hanoi/internal/store"
)

// OpenPuzzle returns the command that begins a puzzle in Free play.
func OpenPuzzle(p game.Puzzle) Command { return Command{ID: Open, Document: document.OfPuzzle(p)} }

// OpenPaths returns the command that opens files. A move list among them is to solve the puzzle in spec.
func OpenPaths(spec game.Spec, paths ...string) Command {
	return Command{ID: Open, Document: document.Document{Paths: paths, Options: movelist.Options{Puzzle: spec}}}
}

// OpenText returns the command that opens what was typed or pasted, under a name.
func OpenText(text, name string) Command {
	d := document.Typed(text)
	d.Name = name
	return Command{ID: Open, Document: d}
}

// open is the one way in. A game or a list is shown in a replay, so the game in progress stays as it is.
func (c *Controller) open(command Command) Outcome {
	switch d := command.Document; {
	case d.Err != nil, d.Kind == document.Sheet:
		return Outcome{Show: Open, Document: d}
	case d.Kind == document.Unknown:
		return c.start("file.open", func(context.Context, func(float64)) func() Outcome {
			command.Document = document.Read(d.Paths...)
			command.Document.Options = d.Options
			return func() Outcome { return c.open(command) }
		})
	case d.Kind == document.Player:
		return c.openPlayer(d)
	case (d.Kind == document.HandIns || d.Kind == document.Files) && !c.Profile.LessonLocked(): // A teacher's lesson mode does not hide them.
		return Outcome{Show: Open, Document: d}
	case d.Kind != document.Puzzle && c.view.Lesson:
		return withheld()
	case d.Kind == document.SavedGame:
		return c.loadGame(d, func() (store.Game, error) { return store.DecodeGame(d.Text) })
	case d.Kind == document.MoveList:
		return c.check(d, command.Back)
	case d.Kind == document.Puzzle && d.Puzzle.Rules.OwnBoard():
		return c.start("file.open", func(ctx context.Context, report func(float64)) func() Outcome {
			_, d.Err = solve.Shortest(ctx, d.Puzzle, report) // Only a search tells whether its goal can be reached.
			return func() Outcome { return c.arrive(d) }
		})
	default:
		return c.arrive(d)
	}
}

func (c *Controller) arrive(d document.Document) Outcome {
	if d.Err != nil {
		return Outcome{Show: Open, Document: d}
	}
	return Outcome{Outcome: c.visit(d), Arrived: true, Document: d}
}

// visit goes to the course, a level, a day or a puzzle.
func (c *Controller) visit(d document.Document) play.Outcome {
	switch {
	case d.Kind == document.Course:
		return c.openCourse()
	case d.Kind == document.Level:
		return c.enter(Level, &d.Level.Puzzle, store.LevelTag)
	case d.Kind == document.Daily && d.Day == journey.Day{}:
		return c.playDay(c.Today())
	case d.Kind == document.Daily:
		return c.playDay(d.Day)
	case c.place == nil || d.Link: // Someone who follows a link again wants it from its start.
		return c.enter(Free, &d.Puzzle, "")
	default:
		c.leave()
		c.closeGuide()
		return c.model.Begin(d.Puzzle, "")
	}
}

// check judges a list, and shows it.
func (c *Controller) check(d document.Document, back CommandID) Outcome {
	if l := c.view.Listing(); l != nil && l.Text == d.Text { // It is only read another way.
		back = cmp.Or(back, c.back)
	}
	return c.start("check.title", func(ctx context.Context, report func(float64)) func() Outcome {
		l, options := play.Listing{Name: d.Name, Text: d.Text, Options: d.Options}, d.Options
		options.Progress = report
		if l.Report, d.Err = movelist.Check(ctx, d.Text, options); d.Err != nil {
			return func() Outcome { return Outcome{Show: Open, Document: d} }
		}
		return func() Outcome { return c.present(play.NewChecked(l), back) }
	})
}

// loadGame replays a game.
func (c *Controller) loadGame(d document.Document, read func() (store.Game, error)) Outcome {
	return c.start("file.open", func(context.Context, func(float64)) func() Outcome {
		g, err := read()
		if d.Err = err; err != nil {
			return func() Outcome { return Outcome{Show: Open, Document: d} }
		}
		p := play.NewReplay(g)
		return func() Outcome {
			p.Own = c.Profile.Owns(g)
			return c.present(p, "")
		}
	})
}

func (c *Controller) replayOwn(Command) Outcome {
	p := play.NewReplay(c.Game())
	p.Own = true
	return Outcome{Outcome: c.model.Present(p)}
}

func (c *Controller) replayOther(command Command) Outcome {
	r, finished := command.Record, c.Profile.Finished
	if r == nil {
		return c.present(play.NewReplay(command.Game), command.Back)
	}
	player := finished.NameIn(r)
	return c.loadGame(document.Document{Kind: document.SavedGame, Name: c.words().Puzzle(r.Puzzle)}, func() (store.Game, error) {
		g, err := finished.Load(r)
		g.Player = player
		return g, err
	})
}

// present shows a replay over Free play, unless it is a finished game of the puzzle on the board.
func (c *Controller) present(p *play.Playback, back CommandID) Outcome {
	if c.place.withholds[ReplayOwn] || p.Puzzle() != c.view.Attempt.Puzzle() || p.Kind() != play.Replay || !p.Game().Attempt.Solved() {
		c.leave()
	}
	c.closeGuide()
	c.back, c.listTab, c.listClosed = back, ListTab, false
	return Outcome{Outcome: c.model.Present(p), Arrived: true}
}

// closePlayback brings back the table that a replay was opened from.
func (c *Controller) closePlayback(Command) Outcome {
	return Outcome{Outcome: c.model.Watch(nil), Show: c.back}
}
