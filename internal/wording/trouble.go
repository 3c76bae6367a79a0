package wording

import (
	"cmp"
	"errors"
	"io/fs"
	"strings"

	"hanoi/game"
	"hanoi/game/movelist"
	"hanoi/internal/batch"
	"hanoi/internal/plaintext"
	"hanoi/internal/store"
)

// Cause returns an error's reason without the operation and path before it.
func Cause(err error) string {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	}
	text := err.Error()
	return strings.TrimSpace(text[strings.LastIndex(text, ": ")+1:])
}

// SystemTrouble quotes the system's reason for an error.
func (w Words) SystemTrouble(err error) string {
	return w.Say("file.cannot", "cause", Cause(err))
}

// FileTrouble says why a file gave no game and no report.
func (w Words) FileTrouble(err error) string {
	if errors.Is(err, plaintext.ErrNotText) {
		return w.Say("unreadable.notText") + "\n" + w.Say("doubt.ifText")
	}
	for id, known := range map[string]error{
		"folder": plaintext.ErrFolder, "tooLarge": plaintext.ErrTooLarge, "empty": plaintext.ErrEmpty, "document": plaintext.ErrDocument, "badMail": batch.ErrBadMail,
		"notAGame": store.ErrNotAGame, "newer": store.ErrNewerGame, "cutShort": store.ErrCutShort, "longGame": store.ErrLongGame,
		"missing": fs.ErrNotExist, "noHeader": store.ErrNoHeader, "innerZip": batch.ErrInnerZip, "noFiles": batch.ErrNoFiles,
	} {
		if errors.Is(err, known) {
			return w.Say("unreadable."+id, "mib", w.Number(plaintext.MostBytes>>20), "moves", w.Number(store.MostMoves))
		}
	}
	e, ok := errors.AsType[*store.LineError](err)
	if !ok {
		return cmp.Or(w.ListTrouble(err), w.SystemTrouble(err))
	}
	why := w.Say("unreadable.badLine")
	if _, ok := errors.AsType[*game.PuzzleError](e.Cause); ok {
		why = w.Explain(e.Cause)
	} else if e.Event.Kind == game.Play && e.Attempt != nil && !e.Attempt.Solved() {
		why = w.WhyNot(e.Attempt.Puzzle().Rules, e.Attempt.Position(), e.Event.Move, e.Cause)
	}
	return w.Say("unreadable.line", "line", w.Number(e.Line), "text", e.Text) + "\n" + why
}

// ListTrouble says why a text gave no report, or "" if the cause is not the checker's.
func (w Words) ListTrouble(err error) string {
	if e, ok := errors.AsType[*movelist.UnreadableError](err); ok {
		return w.Unreadable(e)
	}
	for id, known := range map[string]error{
		"unreadable.noMoves": movelist.ErrNoMoves, "doubt.noMatch": movelist.ErrNoMatch, "unreadable.longList": movelist.ErrTooLong,
		"unreadable.tooDeep": movelist.ErrTooDeep, "check.badNames": movelist.ErrPegs, "unreadable.goalPeg": movelist.ErrGoalPeg,
	} {
		if errors.Is(err, known) {
			return w.Say(id, "listed", w.Number(movelist.MostMoves), "depth", w.Number(movelist.MostDepth))
		}
	}
	if _, ok := errors.AsType[*movelist.ColumnsError](err); ok {
		return w.Say("check.badRoles")
	}
	if _, ok := errors.AsType[*game.PuzzleError](err); ok {
		return w.Explain(err)
	}
	return ""
}
