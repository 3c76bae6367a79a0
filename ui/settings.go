package ui

// applySettings makes the window afresh for the player's settings.
func (w *window) applySettings() { w.build() }
