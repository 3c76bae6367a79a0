//go:build !js && !probe

package ui

// startProbe does nothing in the program that is shipped.
func startProbe(*window) {}
