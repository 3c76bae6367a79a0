package ui

import (
	"context"
	"errors"
	"strings"

	"hanoi/game"
	"hanoi/game/movelist"
	"hanoi/internal/plaintext"
	"hanoi/internal/store"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// longestCode is more than any puzzle code needs, stray spaces included.
const longestCode = 1024

func (w *window) showCode() {
	var refused string
	code, field := w.puzzle().Code(), w.Field(w.Say("code.placeholder"))
	open := func() {
		if err := w.openCode(field.Text); err != nil {
			refused = w.Words().Explain(err)
			w.Dialog().Refresh()
			w.Canvas.Focus(field)
		}
	}
	field.OnEnter = open
	large := func() look.Font { return w.Look.Bold(24, w.Look.Text) }
	w.Open(w.Say("code.title"), 480, control.Column(
		w.Paragraph(control.Fixed(w.Say("code.yours")), w.Muted),
		w.Paragraph(control.Fixed(code), large),
		w.Row(w.CopyButton(control.Fixed(code))),
		w.Paragraph(control.Fixed(w.Say("code.theirs")), w.Muted),
		field,
		w.Paragraph(func() string { return refused }, w.Warning),
	), w.Cancel(), w.Button(control.Face{Label: w.Say("button.play"), Primary: true}, open))
	w.Canvas.Focus(field)
}

func (w *window) openCode(code string) error {
	puzzle, err := game.ParseCode(code)
	if err == nil {
		err = w.playPuzzle(puzzle)
	}
	return err
}

// playPuzzle closes the dialog and begins a puzzle, or changes nothing.
func (w *window) playPuzzle(puzzle game.Puzzle) error {
	if puzzle.Start == puzzle.Goal {
		return &game.PuzzleError{Problem: game.AlreadySolved}
	}
	w.CloseDialog()
	w.changePuzzle(puzzle, note{text: w.Words().Puzzle(puzzle)})
	return nil
}

func (w *window) copyCode() { w.copyText(w.puzzle().Code()) }

// copyText puts a short text on the clipboard and shows it.
func (w *window) copyText(text string) {
	w.Clipboard.SetContent(text)
	w.say(note{text: w.Say("status.copied", "text", w.Plain().Cut(text, 300)), icon: look.IconTick})
}

// paste takes a puzzle code, a saved game or a list of moves.
func (w *window) paste() {
	text, name := w.Clipboard.Content(), w.Say("check.pasted")
	notACode := w.openCode(text[:min(len(text), longestCode)])
	oneLine := len(text) < longestCode && !strings.Contains(strings.TrimSpace(text), "\n")
	failed := func(err error) {
		if oneLine && errors.Is(err, movelist.ErrNoMoves) {
			w.refuse(notACode)
		} else {
			w.cannotOpen(name, err)
		}
	}
	switch {
	case notACode == nil:
	case w.lesson() && oneLine:
		w.refuse(notACode)
	case w.lesson():
		w.say(note{text: w.Say("status.lessonHides")})
	case len(text) > plaintext.MostBytes:
		failed(plaintext.ErrTooLarge)
	case store.IsGame(text):
		w.background(func(context.Context) func() { return w.openGame(name, text) })
	case text == w.copied.text:
		w.check(listing{name: name, text: text, options: w.copied.options}, failed)
	default:
		w.check(listing{name: name, text: text}, failed)
	}
}
