package ui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hanoi/internal/platform"
	"hanoi/ui/internal/chrome"
	"hanoi/ui/internal/control"
)

// keyboard turns keys into commands. It tells a fresh press from a repeat, and keeps a press to one command.
type keyboard struct {
	kit      *control.Kit
	commands *chrome.Commands
	driver   fyne.Driver

	fresh     bool // a key has gone down and has not been typed yet
	wasRepeat bool // the last key typed was a repeat; its character follows it
	spent     bool // the last key ran a command, so its character must not
	shifted   bool // Shift is held, in a browser, where Fyne does not tell
}

// listen takes the keys of the commands' window. It tells the controller when that leaves or regains the foreground.
func listen(app fyne.App, commands *chrome.Commands) *keyboard {
	k := &keyboard{kit: commands.Kit, commands: commands, driver: app.Driver()}
	k.kit.Keys = control.Keys{Down: k.keyDown, Up: k.keyUp, Typed: k.typedKey, Rune: k.typedRune, Writing: k.allowInputMethod}
	k.kit.Keys.Shifted = func(held bool) { k.shifted = held }
	if c, ok := k.kit.Canvas.(desktop.Canvas); ok {
		c.SetOnKeyDown(k.keyDown)
		c.SetOnKeyUp(k.keyUp)
	}
	k.kit.Canvas.SetOnTypedKey(k.typedKey)
	k.kit.Canvas.SetOnTypedRune(k.typedRune)
	for _, c := range commands.All {
		for _, shortcut := range c.Shortcuts {
			k.kit.Canvas.AddShortcut(shortcut, func(fyne.Shortcut) { k.typedShortcut(c) })
		}
	}
	app.Lifecycle().SetOnExitedForeground(func() { commands.Controller.SetAway(true) })
	app.Lifecycle().SetOnEnteredForeground(func() {
		k.kit.DismissMenu()       // The Alt of Alt+Tab opens the menu bar, which would swallow the keys.
		k.allowInputMethod(false) // A focused field is told of the foreground next, and allows it again.
		commands.Controller.SetAway(false)
	})
	return k
}

// allowInputMethod is true only while a field has the keys, so that letters reach the board.
func (k *keyboard) allowInputMethod(allowed bool) {
	offerKeyboard(allowed)
	for _, window := range k.driver.AllWindows() {
		if handle, _ := control.SystemHandle(window); handle != 0 {
			platform.AllowInputMethod(handle, allowed)
		}
	}
}

// nameOf goes by the letter on a Latin layout and by the key's place on any other.
// Fyne does the same for shortcuts, on the keys that it has no name for.
func (k *keyboard) nameOf(e *fyne.KeyEvent) fyne.KeyName {
	if _, native := k.driver.(desktop.Driver); native {
		if letter, ok := letterByPlace(e.Physical); ok {
			return letter
		}
	}
	return e.Name
}

func (k *keyboard) keyDown(*fyne.KeyEvent) { k.fresh = true }

// keyUp follows Alt, which opens the menu bar even behind a dialog.
func (k *keyboard) keyUp(*fyne.KeyEvent) {
	if k.kit.Dialog() != nil {
		k.kit.DismissMenu()
	}
}

func (k *keyboard) typedKey(e *fyne.KeyEvent) {
	k.wasRepeat, k.fresh, k.spent = !k.fresh, false, false
	if d := k.kit.Dialog(); d != nil {
		k.spent = true
		d.TypedKey(k.nameOf(e))
		return
	}
	if e.Name == fyne.KeyEscape && k.kit.Canvas.Focused() != nil {
		k.kit.Release()
		return
	}
	// Digits go by key name, so that the keypad and AZERTY's top row work.
	k.spent = k.runKey(k.nameOf(e))
}

func (k *keyboard) runKey(name fyne.KeyName) bool {
	driver, ok := k.driver.(desktop.Driver)
	shifted := k.shifted || ok && driver.CurrentKeyModifiers()&fyne.KeyModifierShift != 0
	return shifted && k.runFirst(func(c *chrome.Binding) bool { return c.Shifted && slices.Contains(c.Keys, name) }) ||
		k.runFirst(func(c *chrome.Binding) bool { return !c.Shifted && slices.Contains(c.Keys, name) })
}

// typedRune handles symbols, whose keys differ from layout to layout. On AZERTY
// "-" is the 6 key: if that peg exists it has already won.
func (k *keyboard) typedRune(r rune) {
	if k.spent || k.kit.Dialog() != nil {
		return
	}
	k.runFirst(func(c *chrome.Binding) bool { return strings.ContainsRune(c.Symbols, r) })
}

func (k *keyboard) typedShortcut(c *chrome.Binding) {
	k.wasRepeat, k.fresh, k.spent = !k.fresh, false, false
	k.runFirst(func(other *chrome.Binding) bool { return other == c })
}

// runFirst runs the first allowed command that matches, and reports whether there is one.
func (k *keyboard) runFirst(matches func(*chrome.Binding) bool) bool {
	for _, c := range k.commands.All {
		if !matches(c) || !k.commands.Allowed(c) {
			continue
		}
		if c.Repeats || !k.wasRepeat {
			k.commands.Run(c, k.wasRepeat)
		}
		return true
	}
	return false
}
