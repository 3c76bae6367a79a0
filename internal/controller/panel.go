package controller

import (
	"slices"

	"hanoi/internal/play"
)

// TabID names a tab of the side panel, as the player's file does. Its label is the message "tab." + id.
type TabID string

// The tabs. Explore leads to the four that follow it.
const (
	CoachTab     TabID = "coach"
	ReviewTab    TabID = "review"
	ExploreTab   TabID = "explore"
	RecursionTab TabID = "recursion"
	MapTab       TabID = "map"
	PatternTab   TabID = "pattern"
	LegendTab    TabID = "legend"
	ListTab      TabID = "list" // of a checked list
)

// Panel is the state of the side panel.
type Panel struct {
	Open    bool
	Tabs    []TabID // the first stands in for a stored one that is not among them
	Tab     TabID   // the one on show, or that would be
	Applies bool    // that tab has something to say of the puzzle on the board
	Coaches bool    // it gives the next move away, which is help
}

// ShowsFirst reports whether the panel is open at its first tab, after which its button is named.
func (p Panel) ShowsFirst() bool { return p.Open && p.Tab == p.Tabs[0] }

func (c *Controller) panel(v play.View) Panel {
	_, toTower := v.Puzzle.Goal.Tower()
	rules, settings := v.Puzzle.Rules, &c.Profile.Player.Settings
	recursive := toTower && rules.SortedStacks() && rules.EveryRoute() && !rules.Alternating() && !rules.OwnBoard()
	p := Panel{Open: settings.Panel, Tab: TabID(settings.Tab), Tabs: []TabID{CoachTab, ReviewTab, ExploreTab, RecursionTab, MapTab, PatternTab, LegendTab}}
	switch {
	case v.Listing() != nil && recursive && rules.Pegs() == 3: // With more pegs there are many shortest ways to lay it beside.
		p = Panel{Open: !c.listClosed, Tab: c.listTab, Tabs: []TabID{ListTab, RecursionTab}}
	case v.Listing() != nil:
		p = Panel{Open: !c.listClosed, Tabs: []TabID{ListTab}}
	case v.Lesson: // Only this one can keep the minimum to itself.
		p.Tabs = []TabID{PatternTab}
	case c.place.id == Course:
		p.Tabs = []TabID{CoachTab}
	}
	if !slices.Contains(p.Tabs, p.Tab) {
		p.Tab = p.Tabs[0]
	}
	switch unsolved := p.Open && v.Position != v.Puzzle.Goal; p.Tab {
	case RecursionTab:
		p.Applies = recursive
		p.Coaches = p.Applies && unsolved && v.Solver.Ready(v.Position)
	case MapTab:
		p.Applies = rules.Pegs() == 3 && rules.SortedStacks() && !rules.OwnBoard()
		p.Coaches = p.Applies && p.Open
	}
	return p
}

func (c *Controller) panelActions() map[CommandID]action {
	v, settings := &c.view, &c.Profile.Player.Settings
	turn := func(by int) action {
		return action{do: func(Command) Outcome {
			if !v.Panel.Open {
				return c.showTab(v.Panel.Tab)
			}
			tabs := v.Panel.Tabs
			return c.showTab(tabs[(slices.Index(tabs, v.Panel.Tab)+by+len(tabs))%len(tabs)])
		}}
	}
	return map[CommandID]action{
		SwitchPanel: {do: func(Command) Outcome { return c.setPanel(!v.Panel.Open, v.Panel.Tab) }},
		PanelButton: {do: func(Command) Outcome { return c.setPanel(!v.Panel.ShowsFirst(), v.Panel.Tabs[0]) }},
		ShowTab:     {do: func(a Command) Outcome { return c.showTab(a.Tab) }},
		ShowTop: {tellsMinimum: true, when: func() bool {
			_, scramble := play.ScrambleIn(v.Tag()) // It is played once, so it has no ranking.
			return !scramble
		}},
		GuessRule: {when: c.Profile.AwaitsRule, do: func(Command) Outcome {
			c.showTab(PatternTab)
			return Outcome{Show: GuessRule}
		}},
		NextTab:     turn(1),
		PreviousTab: turn(-1),
		ShowMinimum: {tellsMinimum: true, do: toggle(&settings.ShowMinimum)},
		ShowClock:   {do: toggle(&settings.ShowClock)},
		ShowTable:   {do: toggle(&settings.Table)},
		ShowGhost:   {do: toggle(&settings.NoGhost)},
	}
}

func (c *Controller) showTab(tab TabID) Outcome { return c.setPanel(true, tab) }

// setPanel leaves the player's own setting alone while a checked list has the panel.
func (c *Controller) setPanel(open bool, tab TabID) Outcome {
	if settings := &c.Profile.Player.Settings; c.view.Listing() == nil {
		settings.Panel, settings.Tab = open, string(tab)
	} else {
		c.listClosed, c.listTab = !open, tab
	}
	return Outcome{}
}
