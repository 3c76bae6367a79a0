package ui

import (
	"context"
	"errors"
	"math/big"
	"strconv"
	"sync/atomic"

	"hanoi/game"
	"hanoi/game/movelist"
	"hanoi/ui/internal/board"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// listing is a move list and the way to read it.
type listing struct {
	name, text string
	options    movelist.Options
	report     *movelist.Report // nil until it is checked
}

// rulesSpec returns the flags that name a rule set.
func rulesSpec(rules game.Rules) game.Spec {
	return game.Spec{Rules: string(rules.Variant()), Pegs: strconv.Itoa(rules.Pegs())}
}

// specOf returns the flags that name a puzzle.
func specOf(p game.Puzzle) game.Spec {
	spec := rulesSpec(p.Rules)
	spec.Disks = strconv.Itoa(p.Disks())
	if !p.IsStandard() {
		spec.Start, spec.Goal = p.Start.String(), p.Goal.String()
	}
	return spec
}

// check judges a list in the background, with progress and Cancel if that takes a while.
func (w *window) check(l listing, failed func(error)) {
	w.stopCheck()
	ctx, cancel := context.WithCancel(w.jobs.ctx)
	var percent atomic.Int32
	var beat alarm
	var progress *control.Dialog
	var show func()
	show = func() {
		if progress == nil {
			text := func() string { return w.Say("check.progress", "percent", w.Number(int(percent.Load()))) }
			progress = w.Open(w.Say("check.title"), 380, w.Figures(text, w.Plain), w.Cancel())
			progress.OnClose = w.stopCheck
			w.Canvas.FocusNext()
		}
		progress.Refresh()
		beat.set(w.time, quietSearch, show)
	}
	beat.set(w.time, quietSearch, show)
	w.cancelCheck = func() {
		cancel()
		if beat.stop(); progress != nil {
			progress.Close()
		}
	}
	options := l.options
	options.Progress = func(share float64) { percent.Store(int32(100 * share)) }
	w.background(func(context.Context) func() {
		var err error
		l.report, err = movelist.Check(ctx, l.text, options)
		return func() {
			if ctx.Err() != nil {
				return
			}
			if w.stopCheck(); err != nil {
				failed(err)
			} else {
				w.showCheck(&l)
			}
		}
	})
}

func (w *window) stopCheck() {
	if cancel := w.cancelCheck; cancel != nil {
		w.cancelCheck = nil
		cancel()
	}
}

// showCheck rests on a list's fault, or else plays it.
func (w *window) showCheck(l *listing) {
	if w.lesson() {
		return
	}
	w.closeDialogs()
	p := newPlayback(l.report.Puzzle, l.report.Legal)
	p.listing = l
	if w.watch(p); l.report.Verdict.Passes() {
		w.resume()
	} else {
		w.scrub(1)
	}
}

func (w *window) closeDialogs() {
	for w.Dialog() != nil {
		w.CloseDialog()
	}
}

// checked returns the move list on show, if there is one.
func (w *window) checked() *listing {
	if w.playback == nil {
		return nil
	}
	return w.playback.listing
}

// fault returns the illegal move that the playback has come to, if it has.
func (p *playback) fault() *movelist.Fault {
	if p.listing == nil || !p.player.AtEnd() {
		return nil
	}
	return p.listing.report.Fault
}

func (p *playback) markFault(scene *board.Scene) {
	f, pegs := p.fault(), game.Peg(p.puzzle.Rules.Pegs())
	if f == nil || f.Tried.From >= pegs {
		return
	}
	if scene.Arrow, scene.Faulty = f.Tried, true; f.Tried.To >= pegs {
		scene.Arrow.To = f.Tried.From
	}
	if disk, ok := scene.Position.Top(f.Tried.From); ok {
		scene.Marked = game.Sizes(0).With(disk.Size())
	}
}

func (w *window) checkMessage() note {
	p := w.playback
	switch wasted := p.listing.report.Wasted; {
	case p.fault() != nil:
		return note{text: w.Words().Fault(p.listing.report), tone: refusal}
	case wasted != nil && p.player.Index().Cmp(big.NewInt(int64(wasted.Move+1))) == 0:
		return note{text: w.Say("check.firstWasted"), tone: advice, icon: look.IconHint}
	default:
		return note{}
	}
}

// listTrouble says why a text gave no report, or "" if the cause is not the checker's.
func (w *window) listTrouble(err error) string {
	for id, known := range map[string]error{
		"unreadable.noMoves": movelist.ErrNoMoves, "unreadable.longList": movelist.ErrTooLong,
		"unreadable.tooDeep": movelist.ErrTooDeep, "check.badNames": movelist.ErrPegs,
	} {
		if errors.Is(err, known) {
			return w.Say(id, "listed", w.Number(movelist.MostMoves), "depth", w.Number(movelist.MostDepth))
		}
	}
	if _, ok := errors.AsType[*movelist.ColumnsError](err); ok {
		return w.Say("check.badRoles")
	}
	if _, ok := errors.AsType[*game.PuzzleError](err); ok {
		return w.Words().Explain(err)
	}
	return ""
}
