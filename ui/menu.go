package ui

import (
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
)

// menuPlan lists each menu and then its commands; "-" is a separator.
func menuPlan() []string {
	return []string{
		"game restart more fewer return - players games replay - open save - quit",
		"puzzle rules scramble editor - code copyCode copyPosition - paste reading moves",
		"moves undo redo - peg - left right pick putBack",
		"solve hint solution - playPause step back first last faster slower realPace - takeOver close",
		"learn panel nextTab previousTab scrollUp scrollDown - stepInto stepOver stepOut - lesson",
		"view minimum clock sound settings - table turnLeft turnRight tiltUp tiltDown zoomIn zoomOut resetView",
		"help help about",
	}
}

// menu is the menu bar and the command behind each item.
type menu struct {
	bar   *fyne.MainMenu
	items map[*fyne.MenuItem]*command
	pegs  int // how many peg commands it lists
}

func (w *window) buildMenu() {
	w.menu = menu{bar: fyne.NewMainMenu(), items: map[*fyne.MenuItem]*command{}, pegs: w.puzzle().Rules.Pegs()}
	for _, line := range menuPlan() {
		ids := strings.Fields(line)
		m := fyne.NewMenu(w.Say("menu." + ids[0]))
		for _, id := range ids[1:] {
			if id == "-" {
				m.Items = append(m.Items, fyne.NewMenuItemSeparator())
			}
			for _, c := range w.commands {
				if c.id == id && !w.withheld(c) && (id != "peg" || w.allowed(c)) {
					m.Items = append(m.Items, w.menuItem(c))
				}
			}
		}
		m.Items = slices.CompactFunc(m.Items, func(a, b *fyne.MenuItem) bool { return a.IsSeparator && b.IsSeparator })
		if slices.ContainsFunc(m.Items, func(item *fyne.MenuItem) bool { return !item.IsSeparator }) {
			w.menu.bar.Items = append(w.menu.bar.Items, m)
		}
	}
	w.syncMenu()
	w.native.SetMainMenu(w.menu.bar)
}

func (w *window) menuItem(c *command) *fyne.MenuItem {
	item := fyne.NewMenuItem(w.Say("command."+c.id, c.pairs...), func() { w.run(c) })
	item.IsQuit = c.id == "quit"
	label := w.keyLabel(c)
	switch {
	case label == "":
	case runtime.GOOS == "darwin": // The native menu would take the key from text fields.
		item.Label += "  (" + label + ")"
	default:
		item.Shortcut = shownKey(label)
	}
	w.menu.items[item] = c
	return item
}

// keyLabel names a command's keys as a player would.
func (w *window) keyLabel(c *command) string {
	switch {
	case c.shortcut != nil:
		modifier := w.Say("key.control")
		if runtime.GOOS == "darwin" {
			modifier = "Cmd"
		}
		return modifier + "+" + string(c.shortcut.(fyne.KeyboardShortcut).Key())
	case c.symbols != "":
		return c.symbols[:1]
	case len(c.keys) == 0:
		return ""
	case c.shifted:
		return w.Say("key.shift") + "+" + w.Say("key."+strings.ToLower(string(c.keys[0])))
	case c.id == "peg":
		return string(c.keys[0]) + ", " + string(c.keys[1])
	case len(c.keys[0]) <= 2 && c.keys[0] != fyne.KeyUp:
		return string(c.keys[0])
	default:
		return w.Say("key." + strings.ToLower(string(c.keys[0])))
	}
}

// shownKey puts a key beside a menu item without binding it. The window reads
// keys itself, because a menu cannot tell a held key from a fresh press.
type shownKey string

func (k shownKey) ShortcutName() string  { return "shown:" + string(k) }
func (k shownKey) Key() fyne.KeyName     { return fyne.KeyName(k + " ") }
func (k shownKey) Mod() fyne.KeyModifier { return 0 }

// syncMenu sets each item's state and reports whether any changed.
func (w *window) syncMenu() bool {
	changed := false
	for item, c := range w.menu.items {
		disabled, checked := !w.allowed(c), c.checked != nil && c.checked()
		changed = changed || disabled != item.Disabled || checked != item.Checked
		item.Disabled, item.Checked = disabled, checked
	}
	return changed
}

// updateMenu refreshes only on a change, since Fyne rebuilds the whole bar.
func (w *window) updateMenu() {
	if w.menu.pegs != w.puzzle().Rules.Pegs() {
		w.buildMenu()
	} else if w.syncMenu() {
		w.menu.bar.Refresh()
	}
}
