package controller

import (
	"strings"
	"testing"
	"time"

	"hanoi/game"
	"hanoi/internal/journey"
	"hanoi/internal/store"
)

func (r *rig) openStep(number int) {
	r.Do(Command{ID: PlayStep, N: number - 1})
	r.time.Settle()
}

// stray tries a legal move that is not the best.
func (r *rig) stray() {
	best, _ := r.view.Solver.Plan(r.view.Position).FirstMove()
	for i := range game.Peg(9) {
		m := game.Move{From: i / 3, To: i % 3}
		if _, err := r.view.Puzzle.Rules.Apply(r.view.Position, m); err == nil && m != best {
			r.move(m)
			return
		}
	}
}

func TestASlipIsExplainedAndCostsNothing(t *testing.T) {
	r := newRig(t)
	r.openStep(11)
	for _, c := range []struct{ moves, want string }{
		{"AC", "With an even number, it goes first to the other peg"},
		{"AB BC", "never moves twice"},
		{"AC CA", "It is disk 1’s turn"},
		{"BA", "the same way: A, B, C, A"},
	} {
		before := r.view.Attempt.Made().Int64()
		if r.play(c.moves); !strings.Contains(r.view.Coach.Correction, c.want) || r.view.Attempt.Made().Int64() != before+int64(len(c.moves)/3) || !r.view.Hint.Complete() {
			t.Fatalf("%s: %v moves, %+v", c.moves, r.view.Attempt.Made(), r.view.Coach)
		}
	}
	if r.solve(); r.view.Result.Assisted || r.Progress().Passed(journey.Course()[10]) == nil {
		t.Errorf("%+v", r.view.Result)
	}
}

func TestAWrongAnswerIsToldWhy(t *testing.T) {
	r := newRig(t)
	r.openStep(5)
	for i, want := range []string{"is on A now", "belongs on the peg with the flag", "", "Disk 3 needs A and C clear", "", ""} {
		r.time.Pass(time.Second)
		for range 2 { // A double click is one answer.
			r.Do(Command{ID: Click, Peg: game.Peg("ABCCBC"[i] - 'A')})
		}
		if got := r.view.Coach.Correction; !strings.Contains(got, want) || (got == "") != (want == "") || r.view.Held.Set {
			t.Fatalf("answer %d: %q", i+1, got)
		}
	}
	if r.view.Coach.Prompt != "Move disk 1 from A to C" {
		t.Error(r.view.Coach.Prompt)
	}
}

func TestHelpFadesAndReturns(t *testing.T) {
	r := newRig(t)
	r.openStep(15)
	prompts := func(want string) {
		t.Helper()
		if got := r.view.Coach.Prompt; !strings.HasPrefix(got, want) || (got == "") != (want == "") {
			t.Fatalf("move %v: %q, want %q", r.view.Count(), got, want)
		}
	}
	r.advance(2)
	prompts("Disk 1’s turn")
	r.advance(8)
	prompts("Disk 1 goes round")
	r.advance(20)
	prompts("")
	r.stray()
	r.advance(1)
	prompts("Now leave disk 1 alone")
	r.advance(12)
	prompts("")
	r.run(Restart, Return)
	if r.run(Checkpoint); r.view.Count().Int64() != 32 || r.view.Attempt.Assisted() {
		t.Fatalf("back at move %v", r.view.Count())
	}
	if r.run(Practise); r.view.Count().Int64() != 48 || !r.view.Attempt.Assisted() || !r.view.CanMove() {
		t.Fatalf("ahead at move %v", r.view.Count())
	}
}

func TestOnlyEightDisksWithoutHelpEarnTheCertificate(t *testing.T) {
	r := newRig(t)
	for name, help := range map[string]func(){
		"a hint":      func() { r.run(Hint) },
		"practice":    func() { r.run(Practise) },
		"three slips": func() { r.stray(); r.stray(); r.stray() },
	} {
		r.openStep(17)
		r.run(Restart)
		help()
		if r.solve(); !r.view.Won() || r.view.Card.Grandly || r.Allowed(Certificate) {
			t.Fatalf("after %s: %+v", name, r.view.Card)
		}
	}
	r.Do(Command{ID: SwitchPlayer, Player: store.Player{Name: "<Ann>"}})
	r.openStep(17)
	r.advance(200)
	r.stray()
	r.run(Hint) // It adds nothing to what the slip has shown.
	r.kill()
	if r.solve(); !r.view.Card.Grandly || r.view.Card.Stars != 3 {
		t.Fatalf("%+v", r.view.Card)
	}
	if r.restart(); !r.Allowed(Certificate) || !strings.Contains(string(r.CertificatePage()), "&lt;Ann&gt;") {
		t.Error("no certificate with her name")
	}
}

func TestAClumsyWinOffersTheCourse(t *testing.T) {
	r := newRig(t)
	r.openTower(2)
	r.play("AC CB AC BA AB BC")
	r.time.Settle()
	if offers := r.view.Card.Actions; offers[len(offers)-1].ID != ShowCourse {
		t.Errorf("%+v", offers)
	}
}

func TestBackToTheSlipKeepsTheMovesBeforeIt(t *testing.T) {
	r := newRig(t)
	r.openTower(8)
	r.advance(200)
	r.stray()
	r.advance(9)
	if r.run(BackToSlip); r.view.Count().Int64() != 200 || !r.view.Hint.Complete() || !r.view.Attempt.Assisted() {
		t.Errorf("move %v, %+v", r.view.Count(), r.view.Hint)
	}
}
