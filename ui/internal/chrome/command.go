// Package chrome has what surrounds the board: the menus, bars, status line and win card.
package chrome

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/internal/controller"
	"hanoi/ui/internal/control"
)

// Binding gives a command its keys. Menus, keys and buttons all run it through Commands.Run, so that they cannot disagree.
type Binding struct {
	ID        controller.CommandID
	Peg       game.Peg        // of a command that takes one
	Keys      []fyne.KeyName  // the first is shown in the menu
	Symbols   string          // characters that run it, wherever the layout has them
	Shortcuts []fyne.Shortcut // likewise
	Shifted   bool            // its key works only with Shift
	Unlisted  bool            // the table of keys leaves it out
	Repeats   bool            // a held key runs it again

	With    controller.CommandID // it is hidden wherever that command is
	When    func() bool          // what only the window knows; nil means always
	Checked func() bool
	Show    func() // carries out a command that the controller leaves to the window
}

func (c *Binding) checked() bool { return c.Checked != nil && c.Checked() }

// Commands is the table of bindings.
type Commands struct {
	All        []*Binding
	Kit        *control.Kit
	Controller *controller.Controller
	Ran        func(*Binding) // told of each that has run
}

// Named returns the first binding of a command, or nil.
func (t *Commands) Named(id controller.CommandID) *Binding {
	if i := slices.IndexFunc(t.All, func(c *Binding) bool { return c.ID == id }); i >= 0 {
		return t.All[i]
	}
	return nil
}

// Hidden reports whether the mode or a lesson hides a command.
func (t *Commands) Hidden(c *Binding) bool {
	return t.Controller.Hidden(c.ID) || t.Controller.Hidden(c.With)
}

// Allowed reports whether a command can run now.
func (t *Commands) Allowed(c *Binding) bool {
	return !t.Hidden(c) && t.Controller.Allowed(c.ID) && (c.When == nil || c.When())
}

// Run checks that a command is allowed: Fyne runs the shortcut of a disabled
// menu item, and behind a dialog too. held says that it comes from a key that is held down.
func (t *Commands) Run(c *Binding, held bool) {
	if d := t.Kit.Dialog(); d != nil && d.OnPaste != nil && c.ID == Paste {
		d.OnPaste()
		return
	}
	if t.Allowed(c) && (t.Kit.Dialog() == nil || c.ID == Quit) {
		t.Do(controller.Command{ID: c.ID, Peg: c.Peg, Held: held})
		t.Ran(c)
	}
}

// RunNamed runs a command's first binding.
func (t *Commands) RunNamed(id controller.CommandID) { t.Run(t.Named(id), false) }

// Do gives the keys back to the board, and the command to the controller.
func (t *Commands) Do(command controller.Command) {
	t.Kit.Release()
	t.Controller.Do(command)
}

// Label returns what the menus call a command.
func (t *Commands) Label(c *Binding) string {
	return t.Kit.Say("command." + string(c.ID))
}

// KeyLabel names a command's keys as a player would.
func (t *Commands) KeyLabel(c *Binding) string {
	switch {
	case c.Shortcuts != nil:
		return t.shortcutLabel(c.Shortcuts[0].(fyne.KeyboardShortcut))
	case c.Symbols != "":
		return c.Symbols[:1]
	case len(c.Keys) == 0, c.Unlisted:
		return ""
	case c.Shifted:
		return t.Kit.Say("key.shift") + "+" + t.Kit.Say("key."+strings.ToLower(string(c.Keys[0])))
	case len(c.Keys[0]) <= 2 && c.Keys[0] != fyne.KeyUp, c.Keys[0] == fyne.KeyF10, c.Keys[0] == fyne.KeyF11:
		return string(c.Keys[0])
	default:
		return t.Kit.Say("key." + strings.ToLower(string(c.Keys[0])))
	}
}

// shortcutLabel takes the modifiers from the shortcut, for which Fyne chooses Cmd on macOS.
func (t *Commands) shortcutLabel(shortcut fyne.KeyboardShortcut) string {
	label := ""
	if shortcut.Mod()&fyne.KeyModifierControl != 0 {
		label += t.Kit.Say("key.control") + "+"
	}
	if shortcut.Mod()&fyne.KeyModifierSuper != 0 {
		label += "Cmd+"
	}
	if shortcut.Mod()&fyne.KeyModifierShift != 0 {
		label += t.Kit.Say("key.shift") + "+"
	}
	return label + string(shortcut.Key())
}
