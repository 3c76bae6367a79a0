package document

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hanoi/game"
	"hanoi/internal/class"
	"hanoi/internal/journey"
	"hanoi/internal/locale"
	"hanoi/internal/wording"
)

const threeMoves = "A->B\nA->C\nB->C\n"

func samples() map[string]Document {
	day, _ := journey.ParseDay("2026-12-25")
	daily, _ := journey.Daily(day)
	six, _ := game.Spec{Disks: "6"}.Puzzle()
	level, _ := journey.ParseLevel("3-4")
	sheet := class.ReadySheets()[0]
	shared := "Tower of Hanoi · 2026-12-25 · Classic\n★★☆ · 0:42\nCode: " + daily.Code()
	return map[string]Document{
		six.Code(): {Kind: Puzzle, Puzzle: six},
		"Try this one: " + strings.ToLower(six.Code()) + "!\r\nSee you": {Kind: Puzzle, Puzzle: six},
		"Sent on 2026-12-25\n" + six.Code():                             {Kind: Puzzle, Puzzle: six},
		shared:                                                          {Kind: Daily, Day: day},
		shared + "\nCan you beat me?":                                   {Kind: Daily, Day: day},
		"From: Ann\nTo: Bo\n\n> " + strings.ReplaceAll(shared, "\n", "\n> ") + "\n\nI got 3 to 1!": {Kind: Daily, Day: day},
		"https://example.org/h/#daily=2026-12-25":                                                  {Kind: Daily, Day: day},
		"https://example.org/h/#daily":                                                             {Kind: Daily},
		"Look (https://example.org/h/#level=3-4).\nBye":                                            {Kind: Level, Level: level},
		"https://example.org/#sheet=" + sheet.Code() + "\n":                                        {Kind: Sheet, Sheet: sheet},
		sheet.Code():           {Kind: Sheet, Sheet: sheet},
		string(sheet.Encode()): {Kind: Sheet, Sheet: sheet},
		"Homework: " + sheet.Code() + "\nDue on Friday.":          {Kind: Sheet, Sheet: sheet},
		string(class.HandIn{Sheet: sheet, Pupil: "Ann"}.Encode()): {Kind: HandIns},
		"hanoi-game 1\npuzzle":                                    {Kind: SavedGame},
		"S->A\nS->D\nA->D":                                        {Kind: MoveList},
		"S-A S-D A-D":                                             {Kind: MoveList},
		"Code: " + six.Code() + "\n" + threeMoves:                 {Kind: MoveList},
		"https://example.org/wiki#Solution\n" + threeMoves:        {Kind: MoveList},
	}
}

func TestATextIsTheSameThingPastedOrInAFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "note.txt")
	for text, want := range samples() {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		for _, got := range []Document{Typed(text), Read(path)} {
			if got.Err != nil || got.Kind != want.Kind || got.Puzzle != want.Puzzle || got.Day != want.Day || got.Level != want.Level || got.Sheet.Ready != want.Sheet.Ready {
				t.Errorf("%q is of kind %d, want %d: %v", text, got.Kind, want.Kind, got.Err)
			}
		}
	}
}

func TestWhatCannotBeOpenedSaysWhy(t *testing.T) {
	words := wording.Words{Catalogue: locale.Load("en")}
	for text, want := range map[string]string{
		"1030-GT6X":                             "code",
		"hello":                                 "code",
		"S130-BB9X":                             "damaged",
		"https://example.org/#daily=25.12.2026": "“25.12.2026” is not a date",
		"https://example.org/#level=99-1":       "no level “99-1”",
		"https://example.org/#top":              "It ends in “#top”",
	} {
		if d := Typed(text); d.Err == nil || !strings.Contains(d.Explain(words), want) {
			t.Errorf("%q: %v", text, d.Err)
		}
	}
}

func FuzzTyped(f *testing.F) {
	for text := range samples() {
		f.Add(text)
	}
	words := wording.Words{Catalogue: locale.Load("en")}
	f.Fuzz(func(t *testing.T, text string) {
		for _, d := range []Document{Typed(text), Link(text)} {
			switch {
			case d.Err != nil && strings.Contains(d.Explain(words), "⟦") && !strings.Contains(text, "⟦") && !strings.Contains(text, "%"):
				t.Errorf("no message for %v", d.Err)
			case d.Err == nil && (d.Kind == Unknown || d.Kind == Puzzle && d.Puzzle.Start == d.Puzzle.Goal || d.Kind == Sheet && len(d.Sheet.Tasks) == 0):
				t.Errorf("nothing to open in %+v", d)
			}
		}
	})
}
