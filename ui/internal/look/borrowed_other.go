//go:build !js

package look

// Borrowed reports whether the browser must set a text. On the desktop, Fyne reads the system's fonts itself.
func Borrowed(string) bool { return false }

func (Font) borrowedWidth(string) float32        { return 0 }
func (*DrawList) borrowedText(Box, string, Font) {}
