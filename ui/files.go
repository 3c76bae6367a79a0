package ui

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/natefinch/atomic"

	"hanoi/game"
	"hanoi/game/movelist"
	"hanoi/internal/plaintext"
	"hanoi/internal/store"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

func (w *window) chooseFile() { w.ChooseFile(w.Say("file.open"), store.Extension, w.openFile) }

func (w *window) dropped(_ fyne.Position, files []fyne.URI) {
	if len(files) > 0 {
		w.closeDialogs()
		w.openFile(files[0].Path())
	}
}

// openFile shows a file in a playback, so the game in progress stays as it is.
func (w *window) openFile(path string) { w.openFileAs(path, game.Spec{}) }

// openFileAs is openFile with the puzzle that a move list is to solve.
func (w *window) openFileAs(path string, spec game.Spec) {
	if w.lesson() {
		w.say(note{text: w.Say("status.lessonHides")})
		return
	}
	name := plaintext.Harmless(filepath.Base(path), 60)
	w.background(func(context.Context) func() {
		text, err := readRegular(path)
		if err != nil {
			return func() { w.cannotOpen(name, err) }
		}
		if store.IsGame(text) || strings.EqualFold(filepath.Ext(path), store.Extension) {
			return w.openGame(name, text)
		}
		return func() {
			w.check(listing{name: name, text: text, options: movelist.Options{Puzzle: spec}}, func(err error) { w.cannotOpen(name, err) })
		}
	})
}

// readRegular refuses pipes and devices, on which a read could wait for ever.
func readRegular(path string) (string, error) {
	if info, err := os.Stat(path); err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		return "", plaintext.ErrNotText
	}
	return plaintext.ReadFile(path)
}

// openGame runs in the background, and returns what is to be shown.
func (w *window) openGame(name, text string) func() {
	g, err := store.DecodeGame(text)
	if err != nil {
		return func() { w.cannotOpen(name, err) }
	}
	p := replayOf(g)
	return func() { w.showReplay(p) }
}

func (w *window) cannotOpen(name string, err error) {
	w.Tell(w.Say("file.cannotOpen", "file", name), w.fileTrouble(err))
}

func (w *window) fileTrouble(err error) string {
	for id, known := range map[string]error{
		"folder": plaintext.ErrFolder, "tooLarge": plaintext.ErrTooLarge, "notText": plaintext.ErrNotText, "empty": plaintext.ErrEmpty,
		"notAGame": store.ErrNotAGame, "newer": store.ErrNewerGame, "cutShort": store.ErrCutShort, "longGame": store.ErrLongGame,
		"missing": fs.ErrNotExist,
	} {
		if errors.Is(err, known) {
			return w.Say("unreadable."+id, "mib", w.Number(plaintext.MostBytes>>20), "moves", w.Number(store.MostMoves))
		}
	}
	e, ok := errors.AsType[*store.LineError](err)
	if !ok {
		return cmp.Or(w.listTrouble(err), w.Say("file.cannot", "cause", strings.TrimSpace(control.Cause(err))))
	}
	why := w.Say("unreadable.badLine")
	if _, ok := errors.AsType[*game.PuzzleError](e.Cause); ok {
		why = w.Words().Explain(e.Cause)
	} else if e.Event.Kind == game.Play && e.Attempt != nil && !e.Attempt.Solved() {
		why = w.Words().WhyNot(e.Attempt.Puzzle().Rules, e.Attempt.Position(), e.Event.Move, e.Cause)
	}
	return w.Say("unreadable.line", "line", w.Number(e.Line), "text", e.Text) + "\n" + why
}

// shareable leaves out the minimum, which a reader works out itself and a lesson must not tell.
func shareable(g store.Game) []byte {
	g.Minimum = nil
	return g.Encode()
}

// saveGame saves the replay on show, or else the game in progress.
func (w *window) saveGame() {
	puzzle, text := w.puzzle(), shareable(w.currentGame())
	if p := w.playback; p != nil && p.file != nil {
		puzzle, text = p.puzzle, p.file
	}
	name := string(puzzle.Rules.Variant()) + "-" + strconv.Itoa(puzzle.Disks()) + w.time.now().Format("-2006-01-02") + store.Extension
	w.saveAs(w.Say("file.saveGame"), name, func() []byte { return text })
}

func (w *window) saveAs(title, name string, content func() []byte) {
	w.ChooseTarget(title, name, func(path string) {
		data := content()
		w.closeDialogs() // They would hide the note that it is saved.
		w.background(func(context.Context) func() {
			_, missing := os.Stat(path)
			err := atomic.WriteFile(path, bytes.NewReader(data))
			if err == nil && missing != nil {
				_ = os.Chmod(path, 0o644) // A temporary file is private, and this one is for sharing.
			}
			return func() {
				if name := filepath.Base(path); err != nil {
					w.Tell(w.Say("file.cannotSave", "file", name), w.Say("file.cannot", "cause", strings.TrimSpace(control.Cause(err))))
				} else {
					w.note = note{text: w.Say("file.saved", "file", name), icon: look.IconTick}
				}
			}
		})
	})
}
