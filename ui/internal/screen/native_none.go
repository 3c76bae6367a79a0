//go:build (!cgo || ci) && !js

package screen

import "fyne.io/fyne/v2"

func nativeOf(fyne.Window) native { return nil }
