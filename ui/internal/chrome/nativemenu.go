package chrome

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hanoi/internal/controller"
)

// nativeItems returns what stands for a command's item in macOS's menu bar.
//
// Its key is only written after the label, since a bound one would be taken from
// text fields. Fyne moves an item to the app menu by its exact English label, so a
// translated item stays where it is and gains an English twin that moves.
func nativeItems(id controller.CommandID, item *fyne.MenuItem, key string) []*fyne.MenuItem {
	var items []*fyne.MenuItem
	twin := appMenuItem(id, item.Action)
	if twin != nil {
		items = append(items, twin)
	}
	if twin != nil && twin.Label == item.Label {
		return items
	}
	if key != "" {
		item.Label += "  (" + key + ")"
	}
	return append(items, item)
}

// appMenuItem returns nil for a command that has no place in the app menu.
func appMenuItem(id controller.CommandID, action func()) *fyne.MenuItem {
	switch id {
	case About:
		return fyne.NewMenuItem("About", action)
	case Settings:
		return &fyne.MenuItem{Label: "Settings…", Action: action, Shortcut: &desktop.CustomShortcut{KeyName: fyne.KeyComma, Modifier: fyne.KeyModifierSuper}}
	default:
		return nil
	}
}
