//go:build !js

package ui

// startInPlace needs nothing more than a window.
func startInPlace(w *window) {
	w.start()
	startProbe(w)
}

// offerKeyboard matters only in a browser.
func offerKeyboard(bool) {}
