package ui

import "fyne.io/fyne/v2"

// largeType scales all text for a projector.
const largeType = 1.3

// followTheme keeps the look in step with the system's theme.
func (w *window) followTheme() {
	w.installLook()
	w.app.Settings().AddListener(func(fyne.Settings) { w.installLook() })
}

// installLook does not use SetTheme, which before Run would stop Fyne from
// watching the system theme (Fyne issue 6056).
func (w *window) installLook() {
	settings := w.app.Settings()
	w.Look.Follow(settings.ThemeVariant())
	if w.Look.Type = 1; w.player.LargeType {
		w.Look.Type = largeType
	}
	if overridable, ok := settings.(interface{ OverrideTheme(fyne.Theme, string) }); ok {
		overridable.OverrideTheme(w.Look, settings.PrimaryColor())
	}
}

// applySettings makes the window afresh for the player's settings.
func (w *window) applySettings() {
	w.installLook()
	w.build()
	w.board.Refresh()
}
