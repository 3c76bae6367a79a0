package look

import "fyne.io/fyne/v2"

// Form is the layout that suits the window's size.
type Form int

// The forms. The last two are compact, and made for fingers.
const (
	Wide Form = iota
	Upright
	Sideways
)

// The fewest units in which the forms can be laid out.
const (
	WideAcross     = 610
	WideDown       = 425
	SidewaysAcross = 530
	SidewaysDown   = 320
	UprightAcross  = 320
)

// The least sizes in a compact form.
const (
	LeastType   = 14
	LeastTarget = 44
)

// WindowForm is the form of the program's one window. Type and controls follow it when they are next drawn.
var WindowForm Form

// FormOf returns the form for a window of some units.
func FormOf(size fyne.Size) Form {
	switch {
	case size.Width >= WideAcross && size.Height >= WideDown:
		return Wide
	case size.Width < SidewaysAcross || size.Width < size.Height:
		return Upright
	default:
		return Sideways
	}
}

// Compact reports whether the window is narrow or low.
func Compact() bool { return WindowForm != Wide }

// Target returns the length of a control, raised in a compact form to what a finger needs.
func Target(length float32) float32 {
	if Compact() {
		return max(length, LeastTarget)
	}
	return length
}
