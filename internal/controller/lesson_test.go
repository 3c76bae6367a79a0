package controller

import (
	"testing"

	"hanoi/internal/class"
	"hanoi/internal/recursion"
)

func TestDiscoverTheFormulaKeepsItsAnswerUntilSheHasGuessed(t *testing.T) {
	for name, end := range map[string]func(*rig){
		"a rule": func(r *rig) { r.Profile.Player.Rule = "2n-1" },
		"Reveal": func(r *rig) { r.Run(EndLesson) },
	} {
		r, sheet := newRig(t), class.ReadySheets()[0]
		r.Profile.Player.Sheet = sheet.Code()
		for task := range sheet.Tasks {
			r.Do(Command{ID: PlayTask, N: task})
			r.solve()
		}
		wayOn := func() CommandID { return r.view.Card.Actions[len(r.view.Card.Actions)-1].ID }
		if !r.view.Lesson || wayOn() != GuessRule {
			t.Fatalf("lesson mode is %v, and the card leads to %s", r.view.Lesson, wayOn())
		}
		end(r)
		if r.Refresh(); wayOn() != HandIn {
			t.Errorf("after %s the card leads to %s", name, wayOn())
		}
		if r.restart(); r.view.Lesson {
			t.Errorf("after %s lesson mode is back", name)
		}
	}
}

func TestLearnRecursionGoesOnAfterARestart(t *testing.T) {
	r := newRig(t)
	r.run(ShowGuide)
	r.Do(Command{ID: GuideChapter, N: int(recursion.Build)})
	r.run(GuideChoose, CloseGuide)
	r.restart()
	if r.run(ShowGuide); r.view.Guide.Chapter != recursion.Build || r.view.Guide.Building.Draft.Stop != recursion.AtOne {
		t.Error(r.view.Guide.Place())
	}
}
