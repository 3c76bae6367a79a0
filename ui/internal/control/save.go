package control

import (
	"cmp"
	"context"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"hanoi/internal/platform"
	"hanoi/ui/internal/look"
)

// SaveAs asks where to save, writes the file in the background, and says how that went.
func (k *Kit) SaveAs(title, name string, content func() []byte) {
	k.saveThen(title, name, content, func(string) {})
}

// SaveCSV asks for the separator first, since neither a language nor a region tells what a spreadsheet expects.
// Enter takes the remembered one, or else the region's.
func (k *Kit) SaveCSV(name string, remembered *string, content func(separator rune) []byte) {
	title, region := k.Say("games.export"), platform.ListSeparator()
	labels := map[rune]string{',': k.Say("separator.comma"), ';': k.Say("separator.semicolon")}
	labels[region] = cmp.Or(labels[region], strconv.QuoteRune(region)) // Windows allows others.
	usual, _ := utf8.DecodeRuneInString(*remembered)
	if labels[usual] == "" {
		usual = region
	}
	footer := []fyne.CanvasObject{k.Cancel()}
	var first *Button
	for _, separator := range slices.Sorted(maps.Keys(labels)) {
		button := k.Button(Face{Label: labels[separator], Primary: separator == usual}, func() {
			*remembered = string(separator)
			k.CloseDialog()
			k.SaveAs(title, name, func() []byte { return content(separator) })
		})
		if footer = append(footer, button); separator == usual {
			first = button
		}
	}
	k.Open(title, 480, k.Paragraph(Fixed(k.Say("separator.ask")), k.Plain), footer...)
	k.Canvas.Focus(first)
}

// Print saves a page and opens it in the browser, which prints it.
func (k *Kit) Print(title, name string, page func() []byte) {
	k.saveThen(title, name, page, func(path string) {
		handle, _ := SystemHandle(k.Window)
		platform.LetOthersAbove(handle)
		if platform.OpenPage(path, fyne.CurrentApp().OpenURL) != nil {
			k.OnNote(k.Say("class.noBrowser", "file", filepath.Base(path)), look.IconFile)
		}
	})
}

func (k *Kit) saveThen(title, name string, content func() []byte, saved func(path string)) {
	k.chooseTarget(title, name, func(path string) {
		data := content()
		k.Loop.Background(func(context.Context) func() {
			if err := platform.SaveUserFile(path, data); err != nil {
				return func() { k.Tell(k.Say("file.cannotSave", "file", filepath.Base(path)), k.Words().SystemTrouble(err)) }
			}
			return func() {
				note := k.Say(platform.SavedMessage(), "file", filepath.Base(path))
				if d := k.Dialog(); d != nil { // It stays: a class may be reading its code.
					d.Inform(note)
				} else {
					k.OnNote(note, look.IconTick)
				}
				saved(path)
			}
		})
	})
}
