package controller

import (
	"cmp"
	"math/big"
	"strings"
	"testing"
	"time"

	"hanoi/game"
	"hanoi/internal/journey"
	"hanoi/internal/play"
)

func (r *rig) openLevel(id string) journey.Level {
	level, _ := journey.ParseLevel(id)
	r.Do(PlayLevel(level))
	r.time.Settle()
	return level
}

func (r *rig) wayOn() Action { return r.view.Card.Actions[len(r.view.Card.Actions)-1] }

func TestTheLastLevelAndTheLastStarHaveEndings(t *testing.T) {
	r := newRig(t)
	r.openLevel("18-6")
	r.solve()
	if card := r.view.Card; !strings.Contains(card.Heading, "summit") || !card.Grandly || !strings.Contains(card.Figures, "38 moves") || r.wayOn().ID != ShowJourney {
		t.Errorf("the last level ends with %+v", card)
	}
	levels := journey.Levels()
	for i, level := range levels[:len(levels)-1] {
		r.openLevel(level.ID())
		r.solve()
		if last := i == len(levels)-2; strings.Contains(r.view.Card.Heading, "Every star") != last || r.view.Card.Stars != 3 {
			t.Fatalf("%s ends with %+v", level.ID(), r.view.Card)
		}
	}
	r.run(Restart)
	if r.solve(); strings.Contains(r.view.Card.Heading, "Every star") {
		t.Error("the ending comes again for a star that was won before")
	}
	r.restart()
	r.run(PlayStreak)
	if turn, _ := journey.TurnIn(r.view.Tag()); turn.From != 24 || r.Progress().TotalStars() != 324 {
		t.Errorf("with %d stars a streak begins at %+v", r.Progress().TotalStars(), turn)
	}
}

func TestTheMapKnowsTheLevelThatItWasOpenedFrom(t *testing.T) {
	r := newRig(t)
	level := r.openLevel("15-2")
	if r.run(ShowJourney); r.view.Stage.Level != level {
		t.Errorf("from 15-2: %v", r.view.Stage.Level.ID())
	}
	if r.run(FreePlay, ShowJourney); r.view.Stage.Level != (journey.Level{}) {
		t.Errorf("from Free play: %v", r.view.Stage.Level.ID())
	}
}

func TestAStreakGoesOnByItselfAndTheNextStartsNearItsEnd(t *testing.T) {
	r := newRig(t)
	r.run(PlayStreak)
	for solved := 1; solved <= 13; solved++ {
		r.solve()
		r.SetDialog(true)
		if r.time.Pass(2 * streakPause); !r.view.Won() || r.view.Card != nil {
			t.Fatalf("puzzle %d goes on behind a dialog, or has the card %+v", solved, r.view.Card)
		}
		r.SetDialog(false)
		r.time.Pass(streakPause)
		if turn, _ := journey.TurnIn(r.view.Tag()); turn.Solved != solved || !r.view.CanMove() {
			t.Fatalf("after %d: %+v", solved, turn)
		}
		if rules := r.view.Puzzle.Rules; solved == 12 && !rules.OwnBoard() && !rules.Balls() {
			t.Errorf("step 12 is on no new board: %+v", rules.Spec())
		}
	}
	if first := r.Progress().FirstTurn(); first.From != 8 {
		t.Errorf("after step 12 the next run begins at %d", first.From)
	}
	r.solve()
	r.run(ShowJourney)
	if r.time.Pass(2 * streakPause); r.view.Place != Map {
		t.Error("the streak goes on after it was left")
	}
}

func TestANewcomerIsOfferedTheFirstLevelOfTodaysRule(t *testing.T) {
	r := newRig(t)
	for range 35 {
		r.run(PlayDaily)
		daily := r.view.Puzzle
		if known := r.Progress().Knows(daily.Rules); r.Allowed(FirstLevel) == known {
			t.Fatalf("%v: the offer is %v", r.Today(), !known)
		} else if !known {
			r.run(FirstLevel)
			if level, _ := journey.LevelOf(r.view.Puzzle); level.Minimum > 4 || level.Puzzle.Rules != daily.Rules {
				t.Fatalf("%v: %s is offered for %+v", r.Today(), level.ID(), daily.Spec())
			}
			r.solve()
			if r.Do(r.wayOn().Command); r.view.Puzzle != daily || r.Allowed(FirstLevel) {
				t.Fatalf("%v: the level leads on to %+v", r.Today(), r.view.Puzzle.Spec())
			}
		}
		r.time.Time = r.time.Time.Add(24 * time.Hour)
	}
}

func TestSpeedHasThreeTargetsFromAPace(t *testing.T) {
	r := newRig(t)
	if r.run(PlaySpeed); r.view.Stage.Advice != "Bronze 0:30.00 · Silver 0:15.00 · Gold 0:07.50 (2, 1 and ½ seconds a move)" {
		t.Error(r.view.Stage.Advice)
	}
	if r.solve(); r.view.Card.Remark != "Silver · Next: Gold 0:07.50" {
		t.Error(r.view.Card.Remark)
	}
}

func TestADeadEndIsToldAndAGoalOutOfReachRefused(t *testing.T) {
	r := newRig(t)
	puzzle, _ := game.Spec{Routes: "A>B,A-C,A-D,C-D", Disks: "2"}.Puzzle()
	r.Do(OpenPuzzle(puzzle))
	r.time.Settle()
	if r.play("AB"); !r.view.DeadEnd() {
		t.Fatal("a disk on B is not in a dead end")
	}
	for _, id := range []CommandID{Hint, Solution, ShowMinimum, SwitchPanel} {
		if r.run(id); r.view.Playback != nil || r.view.Hint.Shown > 0 || r.view.ToGo != nil {
			t.Errorf("%s finds a way", id)
		}
	}
	if o := r.Run(BackToSlip); o.Kind != play.AtSlip || r.view.DeadEnd() || r.view.Minimum.Cmp(big.NewInt(3)) != 0 {
		t.Errorf("back to the slip: %+v", o)
	}
	var refusal error
	r.Changed = func(o Outcome) { refusal = cmp.Or(refusal, o.Document.Err) }
	cutOff, _ := game.Spec{Heights: "4,2,4"}.Puzzle()
	r.Do(OpenText(cutOff.Code(), ""))
	if r.time.Settle(); r.view.Puzzle != puzzle || refusal == nil || !strings.Contains(refusal.Error(), "cannot be reached") {
		t.Errorf("%+v is on the board, and the refusal is %v", r.view.Puzzle.Spec(), refusal)
	}
}
