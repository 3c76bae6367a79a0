package store

import (
	"testing"

	"hanoi/game"
)

func TestAMagneticGameKeepsItsFaces(t *testing.T) {
	sample := filesIn("testdata/magnetic")["game.hanoi"]
	g, err := decodeStored(sample)
	if err != nil {
		t.Fatal(err)
	}
	if a := g.Attempt; a.Puzzle().Rules.Variant() != game.Magnetic || a.Position().String() != "_/1b/2b" || string(g.Encode()) != inThisVersion(string(sample)) {
		t.Errorf("%v at %v, saved again as\n%s", a.Puzzle(), a.Position(), g.Encode())
	}
}

func TestAMagneticJournalKeepsItsFaces(t *testing.T) {
	history, intact := replay(string(filesIn("testdata/magnetic")["playing.log"]), nil)
	if !intact || history.Current().Position().String() != "_/1b/2b" || !history.CanRedo() {
		t.Errorf("intact %v, at %v", intact, history.Current().Position())
	}
}

func TestASavedGameKeepsItsBoard(t *testing.T) {
	sample := filesIn("testdata/v2")["board.hanoi"]
	g, err := decodeStored(sample)
	if err != nil {
		t.Fatal(err)
	}
	want := game.Spec{Heights: "2,1,2", Routes: "A-B,B>C,C>A"}
	if got := g.Attempt.Puzzle().Rules.Spec(); got.Heights != want.Heights || got.Routes != want.Routes || string(g.Encode()) != string(sample) {
		t.Errorf("%+v, saved again as\n%s", got, g.Encode())
	}
}
