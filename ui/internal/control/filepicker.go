package control

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"hanoi/internal/platform"
	"hanoi/internal/platform/filedialog"
)

// ChooseFile asks for a file to open, through the system's dialog, or inside the window where there is none.
func (k *Kit) ChooseFile(title, extension string, chosen func(path string)) {
	inside := &fileChooser{Kit: k, extension: extension, chosen: chosen}
	k.askSystem(filedialog.Request{Title: title}, chosen, func() { inside.show(title, "", "file.open") })
}

// ChooseFolder asks for a folder.
func (k *Kit) ChooseFolder(title string, chosen func(path string)) {
	inside := &fileChooser{Kit: k, directory: true, chosen: chosen}
	k.askSystem(filedialog.Request{Title: title, Directory: true}, chosen, func() { inside.show(title, "", "file.thisFolder") })
}

// chooseTarget asks where to save, and before a file is replaced. The path ends in the name's extension.
// A browser does its own asking, when it gets the download.
func (k *Kit) chooseTarget(title, name string, chosen func(path string)) {
	if platform.InBrowser {
		chosen(name)
		return
	}
	inside := &fileChooser{Kit: k, saving: true, extension: filepath.Ext(name), chosen: chosen}
	k.askSystem(filedialog.Request{Title: title, Saving: true, Name: name}, func(typed string) {
		path := platform.WithExtension(typed, inside.extension)
		if _, err := os.Lstat(path); err == nil && path != typed { // The system asked only about the name as typed.
			k.confirmReplace(path, func() { chosen(path) })
		} else {
			chosen(path)
		}
	}, func() { inside.show(title, name, "file.save") })
}

// askSystem keeps a card over the window meanwhile. Like any dialog it stops the clock
// and the commands, and closing it closes the system's dialog.
func (k *Kit) askSystem(request filedialog.Request, chosen func(path string), askInside func()) {
	handle, native := SystemHandle(k.Window)
	if !native && !platform.InBrowser {
		askInside()
		return
	}
	platform.LetOthersAbove(handle)
	request.Folder, request.Parent = k.folder, handle
	card := k.Open(request.Title, 440, k.Paragraph(Fixed(k.Say("file.inSystemDialog")), k.Plain), k.Cancel())
	card.OnClose = k.Loop.Background(func(ctx context.Context) func() {
		path, err := filedialog.Choose(ctx, request)
		return func() {
			card.Close()
			switch {
			case err == nil:
				k.folder = filepath.Dir(path)
				chosen(path)
			case !errors.Is(err, filedialog.ErrCancelled):
				askInside()
			}
		}
	})
}

func (k *Kit) confirmReplace(path string, replace func()) {
	k.Confirm(k.Say("file.replace"), k.Say("file.exists", "file", filepath.Base(path)), k.Say("file.replace"), replace)
}
