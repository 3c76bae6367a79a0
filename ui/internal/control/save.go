package control

import (
	"context"
	"path/filepath"

	"fyne.io/fyne/v2"

	"hanoi/internal/platform"
	"hanoi/ui/internal/look"
)

// SaveAs asks where to save, writes the file in the background, and says how that went.
func (k *Kit) SaveAs(title, name string, content func() []byte) {
	k.saveThen(title, name, content, func(string) {})
}

// Print saves a page and opens it in the browser, which prints it.
func (k *Kit) Print(title, name string, page func() []byte) {
	k.saveThen(title, name, page, func(path string) {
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
