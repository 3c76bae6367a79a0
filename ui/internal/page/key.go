// Package page takes keys, touch, the wheel and the clipboard from a browser, in place of Fyne's own handling.
package page

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hanoi/internal/controller"
	"hanoi/ui/internal/chrome"
)

// LeftToBrowser lists the commands whose keys a browser has for the same purpose.
func LeftToBrowser() []controller.CommandID {
	return []controller.CommandID{chrome.Larger, chrome.Smaller, chrome.NormalSize, chrome.FullScreen}
}

// Key is a key as a browser reports it.
type Key struct {
	Meaning, Place      string // the event's key and code
	Shift, Control, Alt bool   // Cmd counts as Ctrl, and AltGr as neither
}

// Character returns what the key types, or 0.
func (k Key) Character() rune {
	r, size := utf8.DecodeRuneInString(k.Meaning)
	if size == 0 || size != len(k.Meaning) || k.Control || k.Alt && r <= unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
		return 0
	}
	return r
}

// Name is as on the desktop: a digit goes by its place, and so does a letter that is not Latin.
func (k Key) Name() fyne.KeyName {
	r, size := utf8.DecodeRuneInString(k.Meaning)
	single := size == len(k.Meaning)
	switch {
	case strings.HasPrefix(k.Place, "Digit"):
		return fyne.KeyName(k.Place[len("Digit"):])
	case single && r <= unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r)):
		return fyne.KeyName(unicode.ToUpper(r))
	case single && r > unicode.MaxASCII && !unicode.Is(unicode.Latin, r) && strings.HasPrefix(k.Place, "Key"):
		return fyne.KeyName(k.Place[len("Key"):])
	case size == 1 && r == 'F' && k.Meaning[1] <= '9':
		return fyne.KeyName(k.Meaning)
	case k.Meaning == "Shift":
		return desktop.KeyShiftLeft
	case k.Meaning == "Alt":
		return desktop.KeyAltLeft
	}
	return map[string]fyne.KeyName{
		" ": fyne.KeySpace, "Enter": fyne.KeyReturn, "Escape": fyne.KeyEscape, "Tab": fyne.KeyTab, "Backspace": fyne.KeyBackspace, "Delete": fyne.KeyDelete,
		"ArrowLeft": fyne.KeyLeft, "ArrowRight": fyne.KeyRight, "ArrowUp": fyne.KeyUp, "ArrowDown": fyne.KeyDown,
		"Home": fyne.KeyHome, "End": fyne.KeyEnd, "PageUp": fyne.KeyPageUp, "PageDown": fyne.KeyPageDown,
	}[k.Meaning]
}

// Shortcut returns what the key is to Fyne with Ctrl, or nil if that is the browser's.
// Paste is the browser's too, since only so does the clipboard's text come.
func (k Key) Shortcut(clipboard fyne.Clipboard) fyne.Shortcut {
	name := k.Name()
	custom := &desktop.CustomShortcut{KeyName: name, Modifier: fyne.KeyModifierShortcutDefault}
	switch {
	case !k.Control || k.Alt:
		return nil
	case k.Shift:
		custom.Modifier |= fyne.KeyModifierShift
		return map[fyne.KeyName]fyne.Shortcut{fyne.KeyZ: custom, fyne.KeyLeft: custom, fyne.KeyRight: custom}[name]
	}
	return map[fyne.KeyName]fyne.Shortcut{
		fyne.KeyZ: &fyne.ShortcutUndo{}, fyne.KeyY: &fyne.ShortcutRedo{}, fyne.KeyA: &fyne.ShortcutSelectAll{},
		fyne.KeyC: &fyne.ShortcutCopy{Clipboard: clipboard}, fyne.KeyX: &fyne.ShortcutCut{Clipboard: clipboard},
		fyne.KeyO: custom, fyne.KeyS: custom, fyne.KeyE: custom,
		fyne.KeyLeft: custom, fyne.KeyRight: custom, fyne.KeyBackspace: custom, fyne.KeyDelete: custom,
	}[name]
}

// IsBrowsers reports whether the game must leave the key alone, as it does F5, Ctrl+L and Alt+Left.
// A function key is the game's only while one of its commands can run.
func (k Key) IsBrowsers(commands *chrome.Commands) bool {
	switch name := k.Name(); {
	case k.Control:
		return k.Shortcut(nil) == nil
	case k.Character() != 0, name == desktop.KeyAltLeft:
		return false
	case k.Alt, name == "":
		return true
	default:
		return strings.HasPrefix(k.Meaning, "F") && !slices.ContainsFunc(commands.All, func(c *chrome.Binding) bool {
			return slices.Contains(c.Keys, name) && commands.Allowed(c)
		})
	}
}
