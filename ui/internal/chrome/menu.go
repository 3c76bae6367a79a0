package chrome

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"hanoi/internal/controller"
	"hanoi/internal/platform"
)

// menuPlan lists each menu and then its commands; "-" is a separator, and ">" marks a submenu.
func menuPlan() []string {
	return []string{
		"game journey freePlay - daily calendar streak speed - players games - open save - quit",
		"puzzle restart more fewer return - rules scramble editor - code paste reading >copy",
		">copy copyCode copyPosition moves share",
		"moves undo redo - hint solution pileMoves skip - replay race ghost - >pegs >playback",
		">pegs peg - left right pick putBack",
		">playback playPause step back first last - faster slower realPace - takeOver close",
		"class makeSheet collect markLists - openSheet tasks handIn - lesson recursionLesson",
		"view panel >learn - minimum clock table >camera - larger smaller normalSize fullScreen - sound >speech settings",
		">learn nextTab previousTab scrollUp scrollDown - stepInto stepOver stepOut",
		">camera turnLeft turnRight tiltUp tiltDown zoomIn zoomOut resetView",
		">speech narrate - readBoard readGoal sayAgain",
		"help help about",
	}
}

// Menu is the menu bar. Its zero value but for Commands and Window is ready to Show.
type Menu struct {
	Commands *Commands
	Window   fyne.Window

	bar    *fyne.MainMenu
	items  map[*fyne.MenuItem]*Binding
	pegs   int // how many peg commands it lists
	lesson bool
	place  controller.ModeID
}

// barTitle is the name of a menu in Fyne's bar, which has the focus while the menu is open.
type barTitle interface{ Child() *widget.Menu }

// Show refreshes only on a change, since Fyne rebuilds the whole bar, and not while that would close an open menu.
func (m *Menu) Show(v controller.View) {
	if pegs := v.Attempt.Puzzle().Rules.Pegs(); pegs != m.pegs || v.Lesson != m.lesson || v.Place != m.place {
		m.pegs, m.lesson, m.place = pegs, v.Lesson, v.Place
		m.build()
	} else if _, open := m.Window.Canvas().Focused().(barTitle); !open && m.sync() {
		m.bar.Refresh()
	}
}

func (m *Menu) build() {
	m.bar, m.items = fyne.NewMainMenu(), map[*fyne.MenuItem]*Binding{}
	for _, line := range menuPlan() {
		if id := strings.Fields(line)[0]; id[0] != '>' {
			m.bar.Items = append(m.bar.Items, m.menu(id))
		}
	}
	m.bar.Items = slices.DeleteFunc(m.bar.Items, func(menu *fyne.Menu) bool { return len(menu.Items) == 0 })
	m.sync()
	m.Window.SetMainMenu(m.bar)
}

// menu returns one line of the plan, without the commands that are hidden.
func (m *Menu) menu(name string) *fyne.Menu {
	t, plan := m.Commands, menuPlan()
	menu := fyne.NewMenu(t.Kit.Say("menu." + strings.TrimPrefix(name, ">")))
	line := plan[slices.IndexFunc(plan, func(line string) bool { return strings.HasPrefix(line, name+" ") })]
	for group := range strings.SplitSeq(strings.TrimPrefix(line, name), " - ") {
		var items []*fyne.MenuItem
		for id := range strings.FieldsSeq(group) {
			if id[0] == '>' {
				if sub := m.menu(id); len(sub.Items) > 0 {
					items = append(items, &fyne.MenuItem{Label: sub.Label, ChildMenu: sub})
				}
			}
			for _, c := range t.All {
				if string(c.ID) == id && !t.Hidden(c) && (c.ID != controller.Touch || int(c.Peg) < m.pegs) {
					items = append(items, m.itemsFor(c)...)
				}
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
