package ui

import (
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/internal/controller"
	"hanoi/internal/platform"
	"hanoi/internal/play"
	"hanoi/ui/internal/chrome"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/narration"
)

// The keys of narration that work in a dialog too.
const (
	narrateKey = fyne.KeyF2
	repeatKey  = fyne.KeyZ
)

func (w *window) narrationBindings() []*chrome.Binding {
	n := w.narrator
	all := []*chrome.Binding{
		{ID: chrome.Narrate, Keys: keys(narrateKey), Checked: n.On, Show: w.switchNarration},
		{ID: chrome.ReadBoard, Keys: keys(fyne.KeyI), When: n.On, Show: n.ReadBoard},
		{ID: chrome.ReadGoal, Keys: keys(fyne.KeyY), With: controller.CopyPosition, When: n.On, Show: n.ReadGoal},
		{ID: chrome.SayAgain, Keys: keys(repeatKey), When: n.On, Show: n.Repeat},
	}
	if platform.AlwaysSpeaks {
		return all[1:]
	}
	return all
}

func (w *window) switchNarration() {
	if w.profile.Window.Narrate = !w.narrator.On(); w.narrator.On() {
		w.narrator.Stop()
	} else {
		w.narrator.Start()
	}
	w.loop.Changed()
}

func (w *window) takeNarrationKey(key fyne.KeyName) bool {
	switch {
	case key == narrateKey && !platform.AlwaysSpeaks:
		w.switchNarration()
	case key == repeatKey && w.narrator.On():
		w.narrator.Repeat()
	default:
		return false
	}
	return true
}

func (w *window) narrate(o play.Outcome) {
	if w.narrator.On() {
		w.narrator.Follow(o, narration.Scene{
			Status: w.status(), Level: w.journeyMap.Spoken(), Card: w.winCard.Spoken(), Notice: w.notices.Spoken(), Menu: w.menu, Panel: w.panel,
		})
	}
}

// narrateCommand says how a switch now stands.
func (w *window) narrateCommand(c *chrome.Binding) {
	if c.Checked != nil && c.ID != chrome.Narrate {
		w.narrator.Tell(control.Phrase(strings.TrimSuffix(w.commands.Label(c), "…"), w.kit.OnOrOff(c.Checked())))
	}
}
