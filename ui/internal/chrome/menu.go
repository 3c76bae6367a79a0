package chrome

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"hanoi/internal/controller"
	"hanoi/internal/platform"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// menuPlan lists each menu and then its commands; "-" is a separator. A command
// that is left out has a key, which Help lists, or a button, or is on the Class page.
func menuPlan() []string {
	return []string{
		"game course steps journey freePlay - daily calendar streak speed - players games - open save - class - quit",
		"puzzle rules scramble editor code - restart return skip - hint solution pileMoves - copyCode moves share",
		"view panel minimum table resetView - replay realPace race ghost - larger smaller fullScreen - settings",
		"help help about",
	}
}

// Menu is the menu bar. Its zero value but for Commands and Window is ready to Show.
type Menu struct {
	Commands *Commands
	Window   fyne.Window

	bar    *fyne.MainMenu
	items  map[*fyne.MenuItem]*Binding
	lesson bool
	place  controller.ModeID
}

// barTitle is the name of a menu in Fyne's bar, which has the focus while the menu is open.
type barTitle interface{ Child() *widget.Menu }

// Show refreshes only on a change, since Fyne rebuilds the whole bar, and not while that would close an open menu.
func (m *Menu) Show(v controller.View) {
	if look.Compact() && !platform.NativeMenus {
		m.remove()
	} else if m.bar == nil || v.Lesson != m.lesson || v.Place != m.place {
		m.lesson, m.place = v.Lesson, v.Place
		m.build()
	} else if _, open := m.Window.Canvas().Focused().(barTitle); !open && m.sync() {
		m.bar.Refresh()
	}
}

// remove takes the bar away. Fyne leaves a gap for it until the canvas is resized.
func (m *Menu) remove() {
	if canvas, ok := m.Window.Canvas().(interface{ Resize(fyne.Size) }); ok && m.Window.MainMenu() != nil {
		m.Window.SetMainMenu(nil)
		canvas.Resize(m.Window.Canvas().Size())
	}
}

// ShowCommands lists all that can be run now, for a compact window, which has no menu bar and few buttons.
func ShowCommands(commands *Commands) {
	k, list := commands.Kit, control.Column()
	plan := menuPlan()
	plan[0], plan[1] = "puzzle undo redo top tasks"+strings.TrimPrefix(plan[1], "puzzle"), plan[0]
	for _, line := range plan {
		ids, grid := strings.Fields(line), control.Grid(3)
		for _, id := range ids[1:] {
			if c := commands.Named(controller.CommandID(id)); c != nil && commands.Allowed(c) {
				face := control.Face{Label: strings.TrimSuffix(commands.Label(c), "…"), Icon: map[bool]look.Icon{true: look.IconTick}[c.checked()], Chosen: c.checked()}
				grid.Add(k.Button(face, func() {
					k.CloseDialog()
					commands.Run(c, false)
				}))
			}
		}
		if len(grid.Objects) > 0 {
			list.Objects = append(list.Objects, k.Caption(control.Fixed(k.Say("menu."+ids[0])), k.Muted), grid)
		}
	}
	k.Open(k.Say("command.menu"), 600, list)
}

func (m *Menu) build() {
	m.bar, m.items = fyne.NewMainMenu(), map[*fyne.MenuItem]*Binding{}
	for _, line := range menuPlan() {
		m.bar.Items = append(m.bar.Items, m.menu(line))
	}
	m.bar.Items = slices.DeleteFunc(m.bar.Items, func(menu *fyne.Menu) bool { return len(menu.Items) == 0 })
	m.sync()
	m.Window.SetMainMenu(m.bar)
}

// menu returns one line of the plan, without the commands that are hidden.
func (m *Menu) menu(line string) *fyne.Menu {
	name, groups, _ := strings.Cut(line, " ")
	menu := fyne.NewMenu(m.Commands.Kit.Say("menu." + name))
	for group := range strings.SplitSeq(groups, " - ") {
		var items []*fyne.MenuItem
		for id := range strings.FieldsSeq(group) {
			if c := m.Commands.Named(controller.CommandID(id)); c != nil && !m.Commands.Hidden(c) { // A browser lacks some.
				items = append(items, m.itemsFor(c)...)
			}
		}
		if items != nil && menu.Items != nil {
			menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
		}
		menu.Items = append(menu.Items, items...)
	}
	return menu
}

func (m *Menu) itemsFor(c *Binding) []*fyne.MenuItem {
	item := fyne.NewMenuItem(m.Commands.Label(c), func() {
		m.Commands.Run(c, false)
		m.Commands.Kit.Clicks.MenuChosen(m.Commands.Kit.Loop.Now())
	})
	item.IsQuit = c.ID == Quit
	items, key := []*fyne.MenuItem{item}, m.Commands.KeyLabel(c)
	if platform.NativeMenus {
		items = nativeItems(c.ID, item, key)
	} else if key != "" {
		item.Shortcut = shownKey(key)
	}
	for _, item := range items {
		m.items[item] = c
	}
	return items
}

// shownKey puts a key beside a menu item without binding it. The window reads
// keys itself, because a menu cannot tell a held key from a fresh press.
type shownKey string

func (k shownKey) ShortcutName() string  { return "shown:" + string(k) }
func (k shownKey) Key() fyne.KeyName     { return fyne.KeyName(k + " ") }
func (k shownKey) Mod() fyne.KeyModifier { return 0 }

// sync sets each item's state and reports whether any changed.
func (m *Menu) sync() bool {
	changed := false
	for item, c := range m.items {
		disabled, checked := !m.Commands.Allowed(c), c.checked()
		changed = changed || disabled != item.Disabled || checked != item.Checked
		item.Disabled, item.Checked = disabled, checked
	}
	return changed
}
