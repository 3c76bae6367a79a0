package learn

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/internal/play"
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

// listTab is the tab of a checked list.
const listTab = "list"

// tabKind is a tab before it is built.
type tabKind struct {
	id       string
	icon     look.Icon
	build    func(*Host) Tab
	inLesson bool // it can keep the minimum to itself
}

// Panel is the side panel. Nothing in it is built until it shows, and only the
// tab on show is told of changes. Settings.Panel and Settings.Tab say which that is.
type Panel struct {
	Root *fyne.Container

	host    *Host
	view    play.View
	pages   map[string]*page
	check   *page  // of the move list on the board; its tabs take the place of the others
	listTab string // which of those is on show
	current *page
	updated time.Time
}

type page struct {
	Tab
	*control.Page
}

// NewPanel returns a hidden panel.
func NewPanel(h *Host) *Panel {
	return &Panel{Root: &fyne.Container{Layout: look.Arrange{}, Hidden: true}, host: h, pages: map[string]*page{}}
}

func (p *Panel) kinds() []tabKind {
	recursion := tabKind{id: "recursion", icon: look.IconTree, build: Recursion}
	if p.check != nil && followable(p.view.Puzzle) {
		return []tabKind{{id: listTab, icon: look.IconList}, recursion}
	} else if p.check != nil {
		return []tabKind{{id: listTab}}
	}
	kinds := []tabKind{
		{id: "top", icon: look.IconNoStar, build: Top}, {id: "review", icon: look.IconChart, build: Review}, recursion,
		{id: "map", icon: look.IconTriangle, build: Map}, {id: "rhythm", icon: look.IconRuler, build: Rhythm},
		{id: "pattern", icon: look.IconGrid, build: Pattern, inLesson: true}, {id: "legend", icon: look.IconTemple, build: Legend},
	}
	return slices.DeleteFunc(kinds, func(k tabKind) bool { return p.view.Lesson && !k.inLesson })
}

func (p *Panel) index() int {
	chosen := p.host.Settings.Tab
	if p.check != nil {
		chosen = p.listTab
	}
	return max(slices.IndexFunc(p.kinds(), func(k tabKind) bool { return k.id == chosen }), 0)
}

// TabID names the tab that is on show, or would be.
func (p *Panel) TabID() string { return p.kinds()[p.index()].id }

// Open shows a tab.
func (p *Panel) Open(id string) {
	p.host.Settings.Panel, p.host.Settings.Tab = true, id
	p.host.Changed()
}

// Turn goes to another tab, or opens the panel if it is shut.
func (p *Panel) Turn(by int) {
	if p.current == nil {
		by = 0
	}
	kinds := p.kinds()
	p.turnTo(kinds[(p.index()+by+len(kinds))%len(kinds)].id)
}

func (p *Panel) turnTo(id string) {
	if p.check == nil {
		p.Open(id)
		return
	}
	p.listTab = id
	p.host.Changed()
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

// Coaches reports whether the tab on show gives the next move away.
func (p *Panel) Coaches() bool { return p.Tab().Coaches != nil && p.Tab().Coaches() }

// Marks returns the disks that the tab on show points out.
func (p *Panel) Marks() game.Sizes {
	if p.Tab().Marks == nil {
		return 0
	}
	return p.Tab().Marks()
}

// Leave stops the timers of the tab on show.
func (p *Panel) Leave() {
	if leave := p.Tab().Leave; leave != nil {
		leave()
	}
}

// Show follows a view.
func (p *Panel) Show(v play.View) {
	if l := v.Listing(); l == nil {
		p.check = nil
	} else if l != p.view.Listing() {
		tab := p.host.checkTab(l, func() float32 { return p.Root.Size().Height - p.tabsHeight() })
		p.check, p.listTab = &page{tab, control.NewPage(tab.Root)}, listTab
	}
	tabsChanged := v.Lesson != p.view.Lesson || v.Listing() != p.view.Listing()
	p.view = v
	wanted, now := p.wanted(), p.host.Loop.Now()
	turned := wanted != p.current
	if turned {
		p.Leave()
		p.host.Release() // A hidden field would keep the keys, and blink on.
		p.current = wanted
	}
	if wanted != nil && (turned || !v.Racing() || now.Sub(p.updated) >= racingRedraw) {
		p.updated = now
		wanted.Tab.Update(momentOf(v))
		wanted.Page.Update()
	}
	if turned || tabsChanged {
		p.buildContent()
	}
}

func (p *Panel) wanted() *page {
	kind := p.kinds()[p.index()]
	if kind.id == listTab || p.check == nil && !p.host.Settings.Panel {
		return p.check
	}
	if p.pages[kind.id] == nil {
		tab := kind.build(p.host)
		warning := control.When(func() bool { return p.Coaches() && p.view.Coachable() },
			p.host.Paragraph(control.Fixed(p.host.Say("tab.assists")), func() look.Font { return p.host.Look.Plain(look.Small, p.host.Look.Gold) }))
		p.pages[kind.id] = &page{tab, control.NewPage(control.Column(warning, tab.Root))}
	}
	return p.pages[kind.id]
}

func (p *Panel) buildContent() {
	h := p.host
	control.SetShown(p.Root, p.current != nil)
	if p.current == nil {
		p.Root.Objects = nil
		return
	}
	var tabs []fyne.CanvasObject
	for i, kind := range p.kinds() {
		if p.tabsHeight() > 0 {
			tabs = append(tabs, h.tabButton(kind, i == p.index(), func() { p.turnTo(kind.id) }))
		}
	}
	backdrop := look.NewPicture(func(s *look.DrawList, b look.Box) { s.Rect(b, 14, h.Look.Panel) })
	p.Root.Objects = slices.Concat([]fyne.CanvasObject{backdrop}, tabs, []fyne.CanvasObject{p.current.Scroll})
	scroll := p.current.Scroll
	p.Root.Layout = look.Arrange{Place: func(b look.Box) {
		b.Place(backdrop)
		b = look.Box{X: 6, Y: 6, W: b.W - 10, H: b.H - 12}
		if tabs != nil {
			placeTabs(tabs, p.index(), look.Box{X: 8, Y: b.Y, W: b.W - 6, H: tabHeight})
			b.Y, b.H = b.Y+p.tabsHeight(), b.H-p.tabsHeight()
		}
		b.Place(scroll)
	}}
	p.Root.Refresh()
}

// tabsHeight is the room that the tabs take: none for a list that stands alone.
func (p *Panel) tabsHeight() float32 {
	if p.check != nil && len(p.kinds()) == 1 {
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

func (h *Host) tabButton(kind tabKind, current bool, open func()) *control.Button {
	label := h.Say("tab." + kind.id)
	b := h.Button(control.Face{Label: label, Icon: kind.icon, Flat: true}, open)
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
