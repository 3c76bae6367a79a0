package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
)

// SystemHandle returns what X11 or Windows knows a window by, and 0 elsewhere.
// A window that is not the system's, as under the test driver, is not native.
func SystemHandle(window fyne.Window) (handle uintptr, native bool) {
	w, native := window.(driver.NativeWindow)
	if native {
		w.RunNative(func(context any) {
			switch c := context.(type) {
			case driver.X11WindowContext:
				handle = c.WindowHandle
			case driver.WindowsWindowContext:
				handle = c.HWND
			}
		})
	}
	return handle, native
}
