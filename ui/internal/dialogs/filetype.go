package dialogs

import (
	"fyne.io/fyne/v2"

	"hanoi/internal/platform"
	"hanoi/internal/store"
	"hanoi/ui/internal/control"
)

// offerFileType adds a switch for opening saved games by double click, where no package has seen to that.
func offerFileType(k *control.Kit, switches *fyne.Container) {
	fileType := platform.FileType(store.Extension)
	if fileType == nil {
		return
	}
	switches.Add(k.Switch(k.Say("settings.doubleClick"), fileType.Registered, func() {
		if err := fileType.Register(!fileType.Registered()); err != nil {
			k.Dialog().Refuse(k.Words().SystemTrouble(err))
		}
	}))
}
