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

const (
	tabHeight = 34
	// narrowestNamedTab is the width from which a tab that is not on show has its name too.
	narrowestNamedTab = 120
)

// tabKind is a tab before it is built.
type tabKind struct {
	icon  look.Icon
	build func(*screen) Tab
}

func kindOf(id controller.TabID) tabKind {
	return map[controller.TabID]tabKind{
		controller.TopTab: {look.IconNoStar, topTab}, controller.ReviewTab: {look.IconChart, reviewTab},
		controller.RecursionTab: {look.IconTree, recursionTab}, controller.MapTab: {look.IconTriangle, mapTab},
		controller.RhythmTab: {look.IconRuler, rhythmTab}, controller.PatternTab: {look.IconGrid, patternTab},
		controller.LegendTab: {look.IconTemple, legendTab}, controller.ListTab: {icon: look.IconList},
	}[id]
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
		tab := h.checkTab(p.view.Listing(), func() float32 { return p.Root.Size().Height - p.tabsHeight() })
		p.pages[id] = &page{tab, control.NewPage(tab.Root)}
	default:
		tab := kindOf(id).build(h)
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
	var tabs []fyne.CanvasObject
	panel := p.view.Panel
	for _, id := range panel.Tabs {
		if p.tabsHeight() > 0 {
			tabs = append(tabs, h.tabButton(id, id == panel.Tab))
		}
	}
	backdrop := look.NewPicture(func(s *look.DrawList, b look.Box) { s.Rect(b, 14, h.Look.Panel) })
	p.Root.Objects = slices.Concat([]fyne.CanvasObject{backdrop}, tabs, []fyne.CanvasObject{p.current.Scroll})
	scroll := p.current.Scroll
	p.Root.Layout = look.Arrange{Place: func(b look.Box) {
		b.Place(backdrop)
		b = look.Box{X: 6, Y: 6, W: b.W - 10, H: b.H - 12}
		if tabs != nil {
			placeTabs(tabs, slices.Index(panel.Tabs, panel.Tab), look.Box{X: 8, Y: b.Y, W: b.W - 6, H: tabHeight})
			b.Y, b.H = b.Y+p.tabsHeight(), b.H-p.tabsHeight()
		}
		b.Place(scroll)
	}}
	p.Root.Refresh()
}

// tabsHeight is the room that the tabs take: none for a list that stands alone.
func (p *Panel) tabsHeight() float32 {
	if p.view.Listing() != nil && len(p.view.Panel.Tabs) == 1 {
		return 0
	}
	return tabHeight + 4
}

// placeTabs keeps them to one row: the current one has room for its name, and the others share the rest.
func placeTabs(tabs []fyne.CanvasObject, current int, row look.Box) {
	named := tabs[current].MinSize().Width - 16
	unnamed := max((row.W-named)/float32(max(len(tabs)-1, 1)), 24)
	if len(tabs) == 2 {
		unnamed = row.W / 2
	}
	named = row.W - unnamed*float32(len(tabs)-1)
	for i, tab := range tabs {
		row.W = unnamed
		if i == current {
			row.W = named
		}
		row.Place(tab)
		row.X += row.W
	}
}

func (h *screen) tabButton(id controller.TabID, current bool) *control.Button {
	kind, label := kindOf(id), h.Say("tab."+string(id))
	b := h.Button(control.Face{Label: label, Icon: kind.icon, Flat: true}, func() { h.controller.Do(controller.Command{ID: controller.ShowTab, Tab: id}) })
	b.Content = func(s *look.DrawList, box look.Box) {
		s.Rect(look.Box{Y: box.H - 1, W: box.W, H: 1}, 0, look.Fade(h.Look.Line, 0.6))
		font := h.Look.Bold(look.Body, h.Look.Accent).Fit(label, box.W-30)
		if current {
			s.Rect(look.Box{X: 2, Y: box.H - 3, W: box.W - 4, H: 3}, 1.5, h.Look.Accent)
		} else if font.Colour = h.Look.Muted; box.W < narrowestNamedTab {
			s.Icon(look.Around(box.Centre(), 19, 19), kind.icon, font.Colour)
			return
		}
		x := (box.W - font.Width(label) - 24) / 2
		s.Icon(look.Box{X: x, W: 19, H: box.H}, kind.icon, font.Colour)
		s.Text(look.Box{X: x + 24, H: box.H}, label, font)
	}
	return b
}
