package controller

import (
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/internal/journey"
	"hanoi/internal/play"
	"hanoi/internal/store"
)

func TestHelpOnADaysPuzzleOutlastsEveryWayOfStartingAgain(t *testing.T) {
	for name, helpThenAgain := range map[string]func(*rig){
		"Restart":      func(r *rig) { r.run(Hint); r.advance(3); r.run(Restart) },
		"another day":  func(r *rig) { r.run(Hint); r.openDay(r.Today().Add(-1)); r.run(PlayDaily) },
		"a new start":  func(r *rig) { r.run(Hint, Restart); r.restart(); r.run(Restart) },
		"in Free play": func(r *rig) { r.Do(OpenPuzzle(r.view.Puzzle)); r.time.Settle(); r.run(Solution, Step, PlayDaily) },
	} {
		r := newRig(t)
		r.run(PlayDaily)
		helpThenAgain(r)
		r.solve()
		shared := r.SharedResult()
		if r.view.Card.Stars != 1 || !strings.Contains(shared, "★☆☆") || !strings.Contains(shared, "with help") {
			t.Errorf("%s: %d stars, and %s", name, r.view.Card.Stars, shared)
		}
		r.run(Restart)
		r.solve()
		if r.view.Card.Stars != 3 || r.Progress().DayStars(r.Today()) != 3 || r.SharedResult() != shared {
			t.Errorf("%s: a later game has %d stars, and shares %s", name, r.view.Card.Stars, r.SharedResult())
		}
	}
}

func TestADaysResultIsStillThereAfterAnotherDay(t *testing.T) {
	r := newRig(t)
	r.Profile.Window.Address = "https://example.org/h/"
	r.run(PlayDaily)
	r.advance(1)
	r.run(Undo)
	r.solve()
	shared := r.SharedResult()
	r.openDay(r.Today().Add(-3))
	if r.Allowed(Share) {
		t.Error("an unsolved day can be shared")
	}
	r.restart()
	r.run(PlayDaily)
	if r.view.Card == nil || r.SharedResult() != shared || len(r.games()) != 1 || !strings.Contains(shared, "https://example.org/h/#daily=2026-03-14") {
		t.Errorf("card %v, %d games, %s", r.view.Card, len(r.games()), shared)
	}

	friend := newRig(t)
	friend.time.Pass(72 * time.Hour)
	friend.Do(OpenText(shared, ""))
	friend.solve()
	if friend.Progress().DayStars(r.Today()) != 3 || !friend.Allowed(Share) {
		t.Errorf("a friend is in %q", friend.view.Stage.Name)
	}
}

func TestALaterCommandCancelsALoad(t *testing.T) {
	r := newRig(t)
	r.solve()
	for _, load := range []Command{{ID: ReplayOther, Record: r.games()[0]}, OpenText("A->B\nA->C\nB->C", ""), OpenText(string(r.Game().Encode()), "")} {
		r.Do(load)
		if r.run(PlaySpeed); r.view.Mode != Speed {
			t.Errorf("%s opened late", load.ID)
		}
		r.Do(load)
		if r.time.Settle(); r.view.Mode != Replay {
			t.Errorf("%s does not open", load.ID)
		}
	}
}

func TestSplitsCompareTheSameDisksAtHome(t *testing.T) {
	r := newRig(t)
	r.run(PlaySpeed, Fewer)
	r.solve()
	r.run(Restart)
	r.play("AC AB CB AC CA AC")
	if want := "0:05.00 (+2.00)"; r.view.Stage.Details != want {
		t.Errorf("%q, want %q", r.view.Stage.Details, want)
	}
	r.solve()
	if want := "0:05.00 (+2.00) · 0:07.00 (+2.00)"; !strings.HasSuffix(r.view.Card.Figures, want) {
		t.Errorf("%q, want %q", r.view.Card.Figures, want)
	}
}

func TestSpeedKeepsToItsOwnGames(t *testing.T) {
	r := newRig(t)
	for range 5 {
		r.run(Restart)
		r.solve()
	}
	if times := r.Progress().Times(r.view.Puzzle); times.Average != 0 || times.Latest != nil {
		t.Errorf("Free play counts: %+v", times)
	}
	tower := r.view.Puzzle
	level, _ := journey.ParseLevel("7-2")
	r.Do(PlayLevel(level))
	r.solve()
	r.run(ReplayOwn, Race)
	r.solve()
	if r.run(PlaySpeed); r.view.Puzzle != tower || r.games()[0].Tag != store.SpeedTag {
		t.Errorf("Speed is on %v", r.view.Puzzle)
	}
}

func TestMovesTakenOverKeepTheirTimes(t *testing.T) {
	r := newRig(t)
	r.openTower(3)
	r.play("AC AB CB AC CA AC BA BC AC")
	r.run(ShowDetour, TakeOver)
	if splits := journey.Splits(r.view.Attempt); !slices.Equal(splits, []time.Duration{3 * time.Second}) || r.view.Elapsed != 3*time.Second {
		t.Errorf("splits %v at %v", splits, r.view.Elapsed)
	}
}

func TestEachEndingOfAGameIsListedAsItsCardShowsIt(t *testing.T) {
	r := newRig(t)
	stars := func() (all []int) {
		for _, g := range r.games() {
			all = append(all, g.Stars())
		}
		return all
	}
	r.run(Solution, Step, Close)
	r.solve()
	if card := r.view.Card; card.Stars != 1 || strings.Contains(card.Figures, "Score") {
		t.Errorf("help earns %+v", card)
	}
	r.run(Restart)
	r.solve()
	r.run(Undo, Hint, Redo)
	if r.view.Card.Stars != 3 || !slices.Equal(stars(), []int{3, 1}) {
		t.Errorf("the same ending has %d stars, and the list %v", r.view.Card.Stars, stars())
	}
	r.run(Undo)
	r.solve()
	r.run(ReplayOwn, Last, TakeOver, Close)
	r.restart()
	if r.view.Card.Stars != 1 || !slices.Equal(stars(), []int{1, 3, 1}) {
		t.Errorf("a second ending has %d stars, and the list %v", r.view.Card.Stars, stars())
	}
}

func TestUndoIsFreeInALevelEvenAfterItsWin(t *testing.T) {
	r := newRig(t)
	level, _ := journey.ParseLevel("1-1")
	r.Do(PlayLevel(level))
	there := level.Puzzle.Rules.Moves(level.Puzzle.Start)[0]
	r.move(there)
	r.move(there.Reversed())
	r.solve()
	for r.Allowed(Undo) {
		r.run(Undo)
	}
	r.solve()
	if got := r.games(); len(got) != 2 || got[1].Stars() == 3 || r.Progress().LevelStars(level) != 3 || !r.view.Result.Perfect() {
		t.Errorf("%d games, %d stars", len(got), r.Progress().LevelStars(level))
	}
}

func TestEveryChangeOfPuzzleSaysThatUndoBringsTheGameBack(t *testing.T) {
	level, _ := journey.ParseLevel("7-2")
	for _, change := range []Command{{ID: More}, {ID: Fewer}, OpenPuzzle(level.Puzzle)} {
		r := newRig(t)
		r.play("AB")
		left := r.view.Attempt
		if kind := r.Do(change).Kind; kind != play.Kept {
			t.Errorf("%s leads to %v", change.ID, kind)
		}
		if r.run(Undo); r.view.Attempt != left {
			t.Errorf("%s cannot be undone", change.ID)
		}
	}
}
