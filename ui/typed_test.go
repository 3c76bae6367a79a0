package ui

import (
	"testing"

	"hanoi/game"
	"hanoi/internal/controller"
)

func TestGuessesAndASheetBeingBuiltSurviveARestart(t *testing.T) {
	data := t.TempDir()
	r := openRig(t, game.Spec{}, data)
	r.openTab(controller.PatternTab)
	r.answer(1, "2^10-1")
	r.answer(3, "2^n-1")
	r.run("makeSheet")
	r.tap(t, r.kit.Say("class.addBoard"))
	r.close()

	r = openRig(t, game.Spec{}, data)
	defer r.close()
	r.expect(t, "", "That makes 1,023. Right!", "Your rule holds")
	if rule := r.profile.Player.Rule; rule != "2^n-1" {
		t.Errorf("the rule to hand in is %q", rule)
	}
	r.run("makeSheet")
	r.tap(t, r.kit.Say("class.addBoard"))
	r.expect(t, "", r.kit.Say("class.twice"))
}
