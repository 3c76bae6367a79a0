package ui

import (
	"hanoi/game"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

func (w *window) showCode() {
	var refused string
	code, field := w.puzzle().Code(), w.Field(w.Say("code.placeholder"))
	open := func() {
		if err := w.openCode(field.Text); err != nil {
			refused = w.explain(err)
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
	w.changePuzzle(puzzle, note{text: w.puzzleName(puzzle)})
	return nil
}

func (w *window) copyCode() { w.copyText(w.puzzle().Code()) }

// copyText puts a short text on the clipboard and shows it.
func (w *window) copyText(text string) {
	w.Clipboard.SetContent(text)
	w.say(note{text: w.Say("status.copied", "text", w.Plain().Cut(text, 300)), icon: look.IconTick})
}

func (w *window) paste() {
	if err := w.openCode(w.Clipboard.Content()); err != nil {
		w.refuse(err)
	}
}
