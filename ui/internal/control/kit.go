// Package control has the window's buttons, sliders, fields and dialogs. Unlike
// Fyne's own, they show a clear focus ring and never keep the board's keys.
package control

import (
	"fyne.io/fyne/v2"

	"hanoi/internal/locale"
	"hanoi/internal/loop"
	"hanoi/internal/wording"
	"hanoi/ui/internal/look"
)

// Keys receives the keys that a focused control has no use for.
type Keys struct {
	Down  func(*fyne.KeyEvent) // a fresh press, never a repeat
	Up    func(*fyne.KeyEvent)
	Typed func(*fyne.KeyEvent)
	Rune  func(rune)
	// Writing is told when a text field gains or loses the keys.
	Writing func(bool)
	// Shifted is told before each key in a browser, where Fyne does not say whether Shift is held.
	Shifted func(bool)
}

// Kit is what every control needs from its window.
type Kit struct {
	*locale.Catalogue
	Look      *look.Look
	Loop      *loop.Loop
	Window    fyne.Window
	Canvas    fyne.Canvas
	Clipboard fyne.Clipboard
	Keys      Keys
	Clicks    Clicks
	// OnDialog is told when a dialog opens or closes.
	OnDialog func()
	// OnFocus is told when a control gains the focus, so that its page can scroll to it.
	OnFocus func(fyne.Focusable)
	// OnNote is given a line to show until the next input.
	OnNote func(text string, icon look.Icon)
	// Anywhere may take a key before a dialog does, and reports whether it did.
	Anywhere func(fyne.KeyName) bool

	dialogs []*Dialog
	folder  string // where the file chooser was last
}

// Words names rules and verdicts in the window's language.
func (k *Kit) Words() wording.Words { return wording.Words{Catalogue: k.Catalogue} }

// Height is the height of a button or a field.
func (k *Kit) Height() float32 { return look.Target(40) }

// Release gives the keys back to the board, unless a dialog has them.
func (k *Kit) Release() {
	if k.Dialog() == nil {
		k.Canvas.Unfocus()
	}
}

// DismissMenu closes the menu bar's open menu.
func (k *Kit) DismissMenu() {
	if c, ok := k.Canvas.(interface{ DismissMenu() bool }); ok {
		c.DismissMenu()
	}
}

// OpenDialogs counts the dialogs that lie over the window.
func (k *Kit) OpenDialogs() int { return len(k.dialogs) }

// focusable is the keyboard half of a control.
type focusable struct {
	look.Picture
	kit     *Kit
	outer   control
	focused bool
}

// control is a widget that embeds focusable.
type control interface {
	fyne.Widget
	fyne.Focusable
}

func (f *focusable) init(k *Kit, outer control, draw func(*look.DrawList, look.Box)) {
	f.kit, f.outer = k, outer
	f.Init(outer, draw)
}

func (f *focusable) FocusGained() {
	f.focused = true
	f.Refresh()
	f.kit.OnFocus(f.outer)
}

func (f *focusable) FocusLost() {
	f.focused = false
	f.Refresh()
}

func (f *focusable) KeyDown(e *fyne.KeyEvent) { f.kit.Keys.Down(e) }
func (f *focusable) KeyUp(e *fyne.KeyEvent)   { f.kit.Keys.Up(e) }
func (f *focusable) TypedRune(r rune)         { f.kit.Keys.Rune(r) }

func (f *focusable) drawFocus(s *look.DrawList, b look.Box, radius float32) {
	if f.focused {
		s.Framed(b.Inset(-3, -3), radius+3, look.Colour{}, f.kit.Look.Text, 2)
	}
}

// IsActivation reports whether a key presses the focused control.
func IsActivation(key fyne.KeyName) bool {
	return key == fyne.KeySpace || key == fyne.KeyReturn || key == fyne.KeyEnter
}
