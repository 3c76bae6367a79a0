package store

import (
	"bytes"
	"strings"
	"testing"
	"unicode/utf16"
)

func sampleGame() string { return string(filesIn("testdata/v1")["finished/FIRST-ONE.hanoi"]) }

// inThisVersion returns a game of version 1 as it is saved again.
func inThisVersion(text string) string {
	return strings.Replace(text, "hanoi-game 1", "hanoi-game 2", 1)
}

func TestGameFilesSurviveEditors(t *testing.T) {
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(sampleGame())) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for _, text := range []string{
		"\ufeff\r\n" + strings.ReplaceAll(sampleGame(), "\n", " \r\n\r\n") + "-- \nSent from my phone",
		strings.ReplaceAll(sampleGame(), "\n", "\r"), string(wide),
	} {
		if g, err := decodeStored([]byte(text)); err != nil || string(g.Encode()) != inThisVersion(sampleGame()) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestGameFilesAreNotTrusted(t *testing.T) {
	for _, c := range [][3]string{
		{"A->C 2", "A->B 2", "too large"},
		{"made 4", "made 2", "line 9"},
		{"hanoi-game 1", "hanoi-game 99", "newer"},
		{"hanoi-game 1", "Dear diary", "without its first line"},
		{sampleGame(), "Dear diary", "not a saved game"},
		{"made 4", "made 4 4", "line 9"},
		{"end\n", "", "cut short"},
		{" ONE", " ONE Zoë", "not understood"},
		{" ONE", " ONE hello", `ONE hello": the line is not understood`},
		{" ONE", " ONE (the game that I told you of)", `you of)": the line is not understood`},
		{" ONE", " ../ONE", "not understood"},
		{"end\n", strings.Repeat("A->B 0\n", MostMoves), "too many"},
	} {
		if _, err := DecodeGame(strings.Replace(sampleGame(), c[0], c[1], 1)); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: %v", c[2], err)
		}
	}
}

func FuzzReaders(f *testing.F) {
	for _, data := range filesIn("testdata/v1") {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if history, _ := replay(string(data), nil); history.Current() != nil {
			if a := history.Current(); a.Puzzle().Rules.Check(a.Position()) != nil {
				t.Fatalf("a journal leads to %v", a.Position())
			}
		}
		if g, err := decodeStored(data); err == nil {
			if again, err := decodeStored(g.Encode()); err != nil || !bytes.Equal(again.Encode(), g.Encode()) {
				t.Fatalf("%q does not survive a round trip: %v", data, err)
			}
		}
		s := &Store{pending: map[string]*change{"p": {data: data}}, frozen: map[string]bool{}}
		if _, ok := load[Player](s, "p"); ok {
			s.Notices()
			load[Player](s, "p")
			if s.Notices() != nil {
				t.Fatalf("%q is still damaged after mending", data)
			}
		}
	})
}
