package look

import (
	"iter"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"hanoi/internal/platform/fonts"
)

// Font implements fyne.Theme. Fyne looks in its own font for what this one lacks.
func (l *Look) Font(style fyne.TextStyle) fyne.Resource {
	latin := theme.DefaultTheme().Font(style)
	switch {
	case l.Script == nil || style.Symbol:
		return latin
	case style.Bold:
		return scriptFont{&l.Script.Bold, latin}
	default:
		return scriptFont{&l.Script.Regular, latin}
	}
}

// scriptFont reads its face only when Fyne asks, which keeps a parsed copy of its own for each that differs.
type scriptFont struct {
	face  *fonts.Face
	latin fyne.Resource
}

func (f scriptFont) Name() string { return f.face.Name }

func (f scriptFont) Content() []byte {
	content, err := f.face.Beside(f.latin.Content())
	if err != nil { // The font has been removed, and Fyne would panic on an empty one.
		return f.latin.Content()
	}
	return content
}

// inScript reports whether the window's Script draws a character.
func inScript(r rune) bool {
	l, ok := fyne.CurrentApp().Settings().Theme().(*Look)
	return ok && l.Script != nil && l.Script.Covers(r)
}

// runs yields the pieces of a line that are set from one font file, with that file; see source. Bold type is parted
// where the script changes, as for Fyne's own choice it would load a second East Asian font of the system whole.
func (f Font) runs(text string) iter.Seq2[string, fyne.Resource] {
	return func(yield func(string, fyne.Resource) bool) {
		if !f.Bold || !fonts.Needed(text) {
			yield(text, f.source(text))
			return
		}
		for text != "" {
			first, _ := utf8.DecodeRuneInString(text)
			script, run := inScript(first), text
			if end := strings.IndexFunc(text, func(r rune) bool { return inScript(r) != script }); end > 0 {
				run = text[:end]
			}
			source := f.source(run)
			if script {
				source = fyne.CurrentApp().Settings().Theme().Font(fyne.TextStyle{Bold: true})
			}
			if text = text[len(run):]; !yield(run, source) {
				return
			}
		}
	}
}
