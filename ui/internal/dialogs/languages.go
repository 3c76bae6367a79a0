package dialogs

import (
	"slices"

	"fyne.io/fyne/v2"

	"hanoi/internal/locale"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// iconGlobe marks the way to the languages for a player who cannot read the current one.
const iconGlobe look.Icon = "M12 3.5C16.7 3.5 20.5 7.3 20.5 12C20.5 16.7 16.7 20.5 12 20.5C7.3 20.5 3.5 16.7 3.5 12C3.5 7.3 7.3 3.5 12 3.5Z" +
	"M12 3.5C17 8 17 16 12 20.5C7 16 7 8 12 3.5ZM3.5 12H20.5"

// languageButton names the current language and opens the list of them all. The list is a dialog
// of its own, as on the desktop its names take a font of many megabytes. chosen runs after it has closed.
func (d Settings) languageButton(k *control.Kit, chosen func()) *control.Button {
	return k.Button(control.Face{Label: locale.Named(k.Language()).Name, Icon: iconGlobe, Wordy: true}, func() {
		const columns = 3
		var codes, names []string
		for _, language := range locale.Languages() {
			codes, names = append(codes, language.Code), append(names, d.LanguageName(language))
		}
		current := slices.Index(codes, d.Settings.Language)
		if current < 0 {
			current = len(codes)
		}
		codes, names = append(codes, ""), append(names, k.Say("settings.system"))
		grid := k.Choice(columns, names, func() int { return current }, func(i int) {
			d.Settings.Language = codes[i]
			k.CloseDialog()
			chosen()
		})
		note := k.Paragraph(control.Fixed(k.Say("settings.translated")), k.Small)
		k.Open(k.Say("settings.language"), 480, control.Column(grid, note), k.Cancel()).Columns = columns
		k.Canvas.Focus(grid.Objects[current].(fyne.Focusable))
	})
}
