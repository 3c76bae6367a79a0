package ui

import "hanoi/ui/internal/control"

func (w *window) showAbout() {
	w.Open(w.Say("title.name"), 440, control.Column(
		w.Paragraph(control.Fixed(w.Say("about.version", "version", w.options.Version)), w.Muted),
		w.Paragraph(control.Fixed(w.Say("about.text")), w.Plain),
		w.Paragraph(control.Fixed(w.Say("about.folder")+"\n"+w.store.Dir()), w.Muted),
	))
	w.Canvas.FocusNext()
}
