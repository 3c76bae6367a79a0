package platform

import "golang.org/x/sys/windows"

// LetOthersAbove lets a dialog or a browser show over a window. GLFW makes one in full screen topmost.
func LetOthersAbove(window uintptr) {
	const notTopmost = ^uintptr(1)                  // HWND_NOTOPMOST, which is -2
	const keepSize, keepPlace, keepFocus = 1, 2, 16 // SWP_NOSIZE, SWP_NOMOVE, SWP_NOACTIVATE
	_, _, _ = windows.NewLazySystemDLL("user32.dll").NewProc("SetWindowPos").Call(window, notTopmost, 0, 0, 0, 0, keepSize|keepPlace|keepFocus)
}
