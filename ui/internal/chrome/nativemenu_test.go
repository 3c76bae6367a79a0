package chrome

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"hanoi/internal/controller"
	"hanoi/internal/locale"
)

func TestSettingsAndAboutReachTheAppMenuInEveryLanguage(t *testing.T) {
	for _, language := range locale.Languages() {
		for id, moved := range map[controller.CommandID]string{"settings": "Settings…", "about": "About"} { // as in Fyne's menu_darwin.go
			runs, label := 0, locale.Load(language.Code).Say("command."+string(id))
			var labels []string
			for _, item := range nativeItems(id, fyne.NewMenuItem(label, func() { runs++ }), "O") {
				item.Action()
				labels = append(labels, item.Label)
			}
			want := []string{moved, label + "  (O)"}
			if language.Code == locale.English {
				want = want[:1]
			}
			if !slices.Equal(labels, want) || runs != len(want) {
				t.Errorf("%s: %q, of which %d run", language.Code, labels, runs)
			}
		}
	}
}

func TestNativeMenusLeaveOtherKeysToTheWindow(t *testing.T) {
	items := nativeItems("undo", fyne.NewMenuItem("Undo", nil), "Cmd+Z")
	if len(items) != 1 || items[0].Label != "Undo  (Cmd+Z)" || items[0].Shortcut != nil {
		t.Errorf("%+v", items[0])
	}
}
