package page

import (
	"syscall/js"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hanoi/internal/platform"
	"hanoi/ui/internal/chrome"
	"hanoi/ui/internal/control"
)

// keyboard stands in for Fyne's handling of keys, which in a browser runs off the loop, names
// no letters nor Home, End or the keypad, types only ASCII and swallows the browser's shortcuts.
type keyboard struct {
	kit       *control.Kit
	clipboard *Clipboard
	control.Keys
	canvas   fyne.Canvas
	lastDown fyne.KeyName
}

func listenToKeys(commands *chrome.Commands, clipboard *Clipboard) {
	k := &keyboard{kit: commands.Kit, clipboard: clipboard, Keys: commands.Kit.Keys, canvas: commands.Kit.Canvas}
	field, page := listenToTyping(k), js.Global()
	platform.Listen(page, "keydown", func(e js.Value) {
		e.Call("stopPropagation")
		key, repeat := keyOf(e), e.Get("repeat").Truthy()
		const takenByInputMethod = 229
		if key.IsBrowsers(commands) || e.Get("isComposing").Truthy() || e.Get("keyCode").Equal(js.ValueOf(takenByInputMethod)) || field.composes(key) {
			k.kit.Loop.Post(func() { k.lastDown = "" })
			return
		}
		e.Call("preventDefault")
		if key.Name() != desktop.KeyShiftLeft { // Some Korean letters take Shift.
			field.empty()
		}
		k.kit.Loop.Post(func() { k.press(key, repeat) })
	})
	platform.Listen(page, "keyup", func(e js.Value) {
		e.Call("stopPropagation")
		key := keyOf(e)
		if key.Name() == desktop.KeyAltLeft {
			e.Call("preventDefault") // Some browsers would open their own menu.
		}
		k.kit.Loop.Post(func() { k.release(key.Name()) })
	})
	platform.Listen(page, "paste", func(e js.Value) {
		e.Call("preventDefault")
		field.empty()
		text := e.Get("clipboardData").Call("getData", "text/plain").String()
		k.kit.Loop.Post(func() {
			k.Down(nil)
			clipboard.Offer(text, func() { k.runShortcut(&fyne.ShortcutPaste{Clipboard: clipboard}) })
		})
	})
}

func keyOf(e js.Value) Key {
	if !e.Get("key").Truthy() { // Autofill sends such events.
		return Key{}
	}
	held := func(modifier string) bool { return e.Call("getModifierState", modifier).Bool() }
	plain := !held("AltGraph")
	return Key{
		Meaning: e.Get("key").String(), Place: e.Get("code").String(),
		Shift: held("Shift"), Control: plain && (held("Control") || held("Meta")), Alt: plain && held("Alt"),
	}
}

func (k *keyboard) press(key Key, repeat bool) {
	e, focused := &fyne.KeyEvent{Name: key.Name()}, k.canvas.Focused()
	k.lastDown = e.Name
	k.Shifted(key.Shift)
	if keyable, ok := focused.(desktop.Keyable); ok && !repeat {
		keyable.KeyDown(e)
	} else if !repeat {
		k.Down(e)
	}
	switch {
	case key.Control:
		k.runShortcut(key.Shortcut(k.clipboard))
	case e.Name == fyne.KeyTab && key.Shift:
		k.canvas.FocusPrevious()
	case e.Name == fyne.KeyTab:
		k.canvas.FocusNext()
	case focused != nil:
		focused.TypedKey(e)
	default:
		k.Typed(e)
	}
	switch r := key.Character(); {
	case r == 0 || k.canvas.Focused() != focused: // A key that opens a field is not written in it.
	case focused != nil:
		focused.TypedRune(r)
	default:
		k.Rune(r)
	}
}

// release opens the menu bar after Alt alone, and closes it after Esc.
func (k *keyboard) release(name fyne.KeyName) {
	e, alone := &fyne.KeyEvent{Name: name}, name == k.lastDown
	k.lastDown = ""
	if menu, ok := k.canvas.(interface{ ToggleMenu() }); ok && alone && name == desktop.KeyAltLeft {
		menu.ToggleMenu()
	} else if alone && name == fyne.KeyEscape {
		k.kit.DismissMenu()
	}
	if keyable, ok := k.canvas.Focused().(desktop.Keyable); ok {
		keyable.KeyUp(e)
	} else {
		k.Up(e)
	}
}

// write replaces so many characters before the cursor of the focused field.
func (k *keyboard) write(erased int, text []rune) {
	field := k.canvas.Focused()
	if field == nil {
		return
	}
	for range erased {
		field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
	}
	for _, r := range text {
		field.TypedKey(&fyne.KeyEvent{}) // A field takes no space before its first key.
		field.TypedRune(r)
	}
}

func (k *keyboard) runShortcut(shortcut fyne.Shortcut) {
	if field, ok := k.canvas.Focused().(fyne.Shortcutable); ok {
		field.TypedShortcut(shortcut)
	} else if canvas, ok := k.canvas.(fyne.Shortcutable); ok {
		canvas.TypedShortcut(shortcut)
	}
}
