package ui

import (
	"strconv"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/internal/controller"
	"hanoi/internal/document"
	"hanoi/internal/platform"
	"hanoi/internal/play"
	"hanoi/internal/store"
)

func (w *window) chooseFile() {
	w.kit.ChooseFile(w.kit.Say("file.open"), store.Extension, func(path string) { w.openPaths(path) })
}

func (w *window) dropped(_ fyne.Position, files []fyne.URI) {
	var paths []string
	for _, file := range files {
		paths = append(paths, file.Path())
	}
	if paths != nil {
		w.openPaths(paths...)
	}
}

func (w *window) openPaths(paths ...string) {
	w.kit.CloseDialogs()
	w.controller.Do(controller.OpenPaths(game.Spec{}, paths...))
}

func (w *window) paste() {
	command := controller.OpenText(w.kit.Clipboard.Content(), w.kit.Say("check.pasted"))
	if command.Document.Text == w.copied.Text {
		command.Document.Options = w.copied.Options
	}
	w.controller.Do(command)
}

// showDocument gives a document its dialog, or says why it cannot be opened: in the dialog that took it, if there is one.
func (w *window) showDocument(d document.Document) {
	switch k := w.kit; {
	case d.Err != nil && k.Dialog() != nil:
		k.Dialog().Refuse(d.Explain(k.Words()))
	case d.Err != nil && d.Link:
		k.Tell(k.Say("link.bad"), d.Explain(k.Words()))
	case d.Err != nil && d.Kind == document.Puzzle && d.Paths == nil: // Any stray line that is pasted ends here.
		w.show(controller.Outcome{Outcome: play.Outcome{Kind: play.Failed, Err: d.Err}})
	case d.Err != nil:
		k.Tell(k.Say("file.cannotOpen", "file", d.Name), d.Explain(k.Words()))
	case d.Kind == document.Sheet:
		w.pupil.Enrol(d.Sheet)
	case d.Kind == document.Files:
		w.marker.Mark(d.Paths...)
	case d.Paths != nil:
		w.collector.Add(d.Paths...)
	default:
		w.collector.AddText(d.Text)
	}
}

// saveGame saves the replay on show, or else the game in progress.
func (w *window) saveGame() {
	g := w.controller.Game()
	if p := w.view.Playback; p != nil && p.Kind() == play.Replay {
		g = p.Game()
	}
	g.Minimum = nil // A reader works it out itself, and a lesson must not tell it.
	puzzle, text := g.Attempt.Puzzle(), g.Encode()
	name := string(puzzle.Rules.Variant()) + "-" + strconv.Itoa(puzzle.Disks()) + w.loop.Now().Format("-2006-01-02") + store.Extension
	if player := platform.NamePart(g.Player); player != "" {
		name = player + "-" + name
	}
	w.kit.SaveAs(w.kit.Say("file.saveGame"), name, func() []byte { return text })
}
