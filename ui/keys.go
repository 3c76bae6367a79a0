package ui

import (
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// keyState tells a fresh press from a repeat, and keeps a press to one command.
type keyState struct {
	fresh     bool // a key has gone down and has not been typed yet
	repeating bool // the command being run comes from a held key
	wasRepeat bool // the last key typed was a repeat; its character follows it
	spent     bool // the last key ran a command, so its character must not
}

func (w *window) listen() {
	if c, ok := w.Canvas.(desktop.Canvas); ok {
		c.SetOnKeyDown(w.keyDown)
		c.SetOnKeyUp(w.keyUp)
	}
	w.Canvas.SetOnTypedKey(w.typedKey)
	w.Canvas.SetOnTypedRune(w.typedRune)
	for _, c := range w.commands {
		if c.shortcut != nil {
			w.Canvas.AddShortcut(c.shortcut, func(fyne.Shortcut) { w.typedShortcut(c) })
		}
	}
	lifecycle := w.app.Lifecycle()
	lifecycle.SetOnExitedForeground(func() { w.setAway(true) })
	lifecycle.SetOnEnteredForeground(func() {
		w.dismissMenu() // The Alt of Alt+Tab opens the menu bar, which would swallow the keys.
		w.setAway(false)
	})
}

func (w *window) keyDown(*fyne.KeyEvent) { w.keys.fresh = true }

// keyUp follows Alt, which opens the menu bar even behind a dialog.
func (w *window) keyUp(*fyne.KeyEvent) {
	if w.Dialog() != nil {
		w.dismissMenu()
	}
}

func (w *window) dismissMenu() {
	if c, ok := w.Canvas.(interface{ DismissMenu() bool }); ok {
		c.DismissMenu()
	}
}

func (w *window) typedKey(e *fyne.KeyEvent) {
	w.keys = keyState{wasRepeat: !w.keys.fresh}
	if d := w.Dialog(); d != nil {
		w.keys.spent = true
		d.TypedKey(e.Name)
		return
	}
	if e.Name == fyne.KeyEscape && w.Canvas.Focused() != nil {
		w.Release()
		return
	}
	// Digits go by key name, so that the keypad and AZERTY's top row work.
	w.keys.spent = w.runKey(e.Name)
}

func (w *window) runKey(name fyne.KeyName) bool {
	driver, ok := w.app.Driver().(desktop.Driver)
	shifted := ok && driver.CurrentKeyModifiers()&fyne.KeyModifierShift != 0
	return shifted && w.runFirst(func(c *command) bool { return c.shifted && slices.Contains(c.keys, name) }) ||
		w.runFirst(func(c *command) bool { return !c.shifted && slices.Contains(c.keys, name) })
}

// russianKeys are the letters of the Russian layout on the keys A to Z, which have no names there.
const russianKeys = "фисвуапршолдьтщзйкыегмцчня"

// typedRune handles symbols, whose keys differ from layout to layout. On AZERTY
// "-" is the 6 key: if that peg exists it has already won.
func (w *window) typedRune(r rune) {
	if w.keys.spent || w.Dialog() != nil {
		return
	}
	if letter := slices.Index([]rune(russianKeys), unicode.ToLower(r)); letter >= 0 {
		w.runKey(fyne.KeyName(rune('A' + letter)))
	} else {
		w.runFirst(func(c *command) bool { return strings.ContainsRune(c.symbols, r) })
	}
}

func (w *window) typedShortcut(c *command) {
	w.keys = keyState{wasRepeat: !w.keys.fresh}
	w.runFirst(func(other *command) bool { return other == c })
}

// runFirst runs the first allowed command that matches, and reports whether there is one.
func (w *window) runFirst(matches func(*command) bool) bool {
	for _, c := range w.commands {
		if !matches(c) || !w.allowed(c) {
			continue
		}
		if c.repeats || !w.keys.wasRepeat {
			w.keys.repeating = w.keys.wasRepeat
			w.run(c)
			w.keys.repeating = false
		}
		return true
	}
	return false
}
