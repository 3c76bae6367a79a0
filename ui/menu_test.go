package ui

import (
	"slices"
	"strings"
	"testing"

	"hanoi/game"
	"hanoi/internal/class"
	"hanoi/internal/controller"
	"hanoi/internal/document"
)

// menuItems returns the labels in each menu.
func (r *rig) menuItems() (labels []string) {
	for _, menu := range r.native.MainMenu().Items {
		for _, item := range menu.Items {
			if !item.IsSeparator {
				labels = append(labels, item.Label)
			}
		}
	}
	return labels
}

func TestFreePlayHasFourShortMenus(t *testing.T) {
	r := newRig(t, game.Spec{})
	if menus, items := len(r.native.MainMenu().Items), r.menuItems(); menus != 4 || len(items) > 35 {
		t.Errorf("%d menus with %d items: %q", menus, len(items), items)
	}
}

func TestACommandWithoutAKeyIsInAMenuOrOnTheClassPage(t *testing.T) {
	withButton := []controller.CommandID{controller.PanelButton, controller.ShowTop, controller.GuessRule, controller.ChangeReading, controller.FirstLevel}
	r := newRig(t, game.Spec{})
	for _, place := range []controller.CommandID{controller.FreePlay, controller.ShowJourney, controller.PlayDaily, controller.PlayStreak, controller.PlaySpeed} {
		r.run(place)
		r.run("class")
		offered := strings.Join(r.menuItems(), " ") + r.text()
		r.kit.CloseDialog()
		for _, c := range r.commands.All {
			keyless := c.Keys == nil && c.Symbols == "" && c.Shortcuts == nil
			if keyless && r.commands.Allowed(c) && !slices.Contains(withButton, c.ID) && !strings.Contains(offered, strings.TrimSuffix(r.commands.Label(c), "…")) {
				t.Errorf("%s: %s is out of reach", place, c.ID)
			}
		}
	}
}

func TestAPupilFindsHerTasksFirstOnTheClassPage(t *testing.T) {
	r := newRig(t, game.Spec{})
	r.controller.Do(controller.Command{ID: controller.Enrol, Player: r.profile.Player, Document: document.Document{Sheet: class.ReadySheets()[0]}})
	r.run("class")
	if b := r.buttons(); b[0].Face().Label != "My tasks" || b[1].Face().Label != "Hand in" || strings.Contains(r.text(), "Collect results") {
		t.Error(r.text())
	}
}

func TestTheFirstScreenSaysTheGoalAndTheRule(t *testing.T) {
	const rule = " Move one disk at a time, never onto a smaller one."
	for spec, line := range map[game.Spec]string{
		{}:                                "Goal: the tower on C." + rule,
		{Pegs: "4"}:                       "Goal: the tower on D." + rule,
		{Start: "2/1/_", Goal: "_/2,1/_"}: "Goal: the tower on B." + rule,
		{Start: "2,1/_/_", Goal: "_/2/1"}: "Goal: as in the picture below." + rule,
		{Rules: "reverse"}:                "One size too big is fine",
	} {
		newRig(t, spec).expect(t, "", line)
	}
}
