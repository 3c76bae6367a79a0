package learn

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/internal/controller"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// racingRedraw is the shortest time between redraws while moves come too fast to follow.
const racingRedraw = 100 * time.Millisecond

// tabHeight is that of a row of tabs, with the gap below it.
const tabHeight = 38

func builderOf(id controller.TabID) func(*screen) Tab {
	return map[controller.TabID]func(*screen) Tab{
		controller.CoachTab:     coachTab,
		controller.ReviewTab:    reviewTab,
		controller.ExploreTab:   exploreTab,
		controller.RecursionTab: recursionTab,
		controller.MapTab:       mapTab,
		controller.PatternTab:   patternTab,
		controller.LegendTab:    legendTab,
	}[id]
}

// exploreTab leads to its four pages. It shows none at first, since two of them are help.
func exploreTab(h *screen) Tab {
	post := func(id controller.TabID, icon look.Icon) *control.Button {
		return h.Signpost(icon, h.Say("tab."+string(id)), h.Say("explore."+string(id)), func() { h.showTab(id) })
	}
	return Tab{Update: func(Moment) {}, Root: control.Column(
		post(controller.RecursionTab, look.IconTree), post(controller.MapTab, look.IconTriangle),
		post(controller.PatternTab, look.IconGrid), post(controller.LegendTab, look.IconTemple),
	)}
}

// Panel is the side panel. Nothing in it is built until it shows, and only the tab on show is told of changes.
type Panel struct {
	Root *fyne.Container

	screen  *screen
	view    controller.View
	pages   map[controller.TabID]*page
	current *page
	updated time.Time
}

type page struct {
	Tab
	*control.Page
}

// NewPanel returns a hidden panel.
func NewPanel(k *control.Kit, c *controller.Controller) *Panel {
	return &Panel{Root: &fyne.Container{Layout: look.Arrange{}, Hidden: true}, screen: newScreen(k, c), pages: map[controller.TabID]*page{}}
}

// Title names the page on show.
func (p *Panel) Title() string {
	if p.view.Listing() != nil {
		return p.screen.Say("check.title")
	}
	return p.screen.Say("tab." + string(p.view.Panel.Tab))
}

// Page returns the page on show, or nil.
func (p *Panel) Page() *control.Page {
	if p.current == nil {
		return nil
	}
	return p.current.Page
}

// Tab returns the tab on show, or the zero Tab.
func (p *Panel) Tab() Tab {
	if p.current == nil {
		return Tab{}
	}
	return p.current.Tab
}

// Marks returns the disks that the tab on show points out.
func (p *Panel) Marks() game.Sizes {
	if p.Tab().Marks == nil {
		return 0
	}
	return p.Tab().Marks()
}

// Focus gives the keys to the tab on show, if it asks for them.
func (p *Panel) Focus() {
	if focus := p.Tab().Focus; focus != nil {
		focus()
	}
}

// Leave stops the timers of the tab on show.
func (p *Panel) Leave() {
	if leave := p.Tab().Leave; leave != nil {
		leave()
	}
}

// Show follows a view.
func (p *Panel) Show(v controller.View) {
	if v.Listing() != p.view.Listing() {
		delete(p.pages, controller.ListTab)
	}
	tabsChanged := !slices.Equal(v.Panel.Tabs, p.view.Panel.Tabs)
	p.view = v
	wanted, now := p.wanted(), p.screen.Loop.Now()
	turned := wanted != p.current
	if turned {
		p.Leave()
		p.screen.Release() // A hidden field would keep the keys, and blink on.
		p.current = wanted
	}
	if wanted != nil && (turned || !v.Racing() || now.Sub(p.updated) >= racingRedraw) {
		p.updated = now
		wanted.Tab.Update(momentOf(v.View))
		wanted.Page.Update()
	}
	if turned || tabsChanged {
		p.buildContent()
	}
}

func (p *Panel) wanted() *page {
	h, id := p.screen, p.view.Panel.Tab
	switch {
	case !p.view.Panel.Open:
		return nil
	case p.pages[id] != nil:
	case id == controller.ListTab:
		tab := h.checkTab(p.view.Listing(), func() float32 { return p.Root.Size().Height - tabHeight })
		p.pages[id] = &page{tab, control.NewPage(tab.Root)}
	default:
		tab := builderOf(id)(h)
		warning := control.When(func() bool { return p.view.Panel.Coaches && p.view.Coachable() },
			h.Paragraph(control.Fixed(h.Say("tab.assists")), func() look.Font { return h.Look.Plain(look.Small, h.Look.Gold) }))
		p.pages[id] = &page{tab, control.NewPage(control.Column(warning, tab.Root))}
	}
	return p.pages[id]
}

func (p *Panel) buildContent() {
	h := p.screen
	control.SetShown(p.Root, p.current != nil)
	if p.current == nil {
		p.Root.Objects = nil
		return
	}
	backdrop := look.NewPicture(func(s *look.DrawList, b look.Box) { s.Rect(b, 14, h.Look.Panel) })
	shut := h.Button(control.Face{Icon: look.IconClose, Flat: true}, func() { h.controller.Run(controller.SwitchPanel) })
	shut.Describe = control.Fixed(h.Say("tab.close"))
	tabs, explored := h.tabButtons(p.view.Panel)
	scroll := p.current.Scroll
	p.Root.Objects = slices.Concat([]fyne.CanvasObject{backdrop}, tabs, []fyne.CanvasObject{shut}, explored, []fyne.CanvasObject{scroll})
	p.Root.Layout = look.Arrange{Place: func(b look.Box) {
		b.Place(backdrop)
		row := look.Box{X: 12, Y: map[bool]float32{false: 6}[look.Compact()], W: b.W - 22, H: look.Target(tabHeight - 4)}
		look.Box{X: row.Right() - row.H + 4, Y: row.Y, W: row.H, H: row.H}.Place(shut)
		placeTabs(tabs, look.Box{X: row.X, Y: row.Y, W: row.W - row.H, H: row.H}, 0)
		if explored != nil {
			row.Y += tabHeight + 4
			placeTabs(explored, row, 4)
		}
		look.Box{X: 6, Y: row.Bottom() + 4, W: b.W - 10, H: b.H - row.Bottom() - 10}.Place(scroll)
	}}
	p.Root.Refresh()
}

// placeTabs shares a row among tabs by the length of their names.
func placeTabs(tabs []fyne.CanvasObject, row look.Box, gap float32) {
	room, wanted := row.W-gap*float32(len(tabs)-1), float32(0)
	for _, tab := range tabs {
		wanted += tab.MinSize().Width
	}
	for _, tab := range tabs {
		row.W = tab.MinSize().Width * min(room/wanted, 1.2)
		row.Place(tab)
		row.X += row.W + gap
	}
}

// tabButtons returns the tabs, and Explore's own while one of those is on show.
func (h *screen) tabButtons(p controller.Panel) (tabs, explored []fyne.CanvasObject) {
	named, current := p.Tabs, p.Tab
	if explore := slices.Index(p.Tabs, controller.ExploreTab); explore >= 0 {
		named = p.Tabs[:explore+1]
	}
	if !slices.Contains(named, current) {
		current = controller.ExploreTab
		for _, id := range p.Tabs[len(named):] {
			b := h.Button(control.Face{Label: h.Say("tab." + string(id)), Chosen: id == p.Tab}, func() { h.showTab(id) })
			if !look.Compact() { // Explore leads to them.
				explored = append(explored, b)
			}
		}
	}
	for _, id := range named {
		tabs = append(tabs, h.tabButton(id, id == current))
	}
	return tabs, explored
}

func (h *screen) showTab(id controller.TabID) {
	h.controller.Do(controller.Command{ID: controller.ShowTab, Tab: id})
}

func (h *screen) tabButton(id controller.TabID, current bool) *control.Button {
	label := h.Say("tab." + string(id))
	b := h.Button(control.Face{Label: label, Flat: true}, func() { h.showTab(id) })
	b.Content = func(s *look.DrawList, box look.Box) {
		ink := h.Look.Muted
		if current {
			ink = h.Look.Accent
			s.Rect(look.Box{X: 6, Y: box.H - 3, W: box.W - 12, H: 3}, 1.5, ink)
		}
		s.Label(box.Inset(4, 0), label, h.Look.Bold(look.Body, ink).Centred())
	}
	return b
}
