package store

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/game"
)

// wrapped breaks lines at spaces, and within words that are too long.
func wrapped(text string, width int) string {
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		for len(line) > width {
			at := strings.LastIndex(line[:width+1], " ")
			if at <= 0 {
				at = width
			}
			lines, line = append(lines, line[:at]), strings.TrimPrefix(line[at:], " ")
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}

func chopped(text string, width int) string {
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		for piece := range slices.Chunk([]byte(line), width) {
			lines = append(lines, string(piece))
		}
	}
	return strings.Join(lines, "\n")
}

func quoted(text, mark string) string { return mark + strings.ReplaceAll(text, "\n", "\n"+mark) }

func TestMailedGamesOpenWhole(t *testing.T) {
	own, _ := game.Spec{Heights: "8,2,3,8", Routes: "A-B,B-C,C>D,D>A,A-C"}.RuleSet()
	for _, rules := range append(game.AllRules(), own) {
		for _, disks := range []int{3, map[bool]int{true: 8, false: rules.MaxDisks()}[rules == own]} {
			puzzle, _ := rules.Standard(disks)
			var h game.History
			_ = h.Do(game.Event{Kind: game.Begin, Puzzle: &puzzle, ID: "L6HSHBLEATJE"})
			for i := range 12 {
				moves := rules.Moves(h.Current().Position())
				_ = h.Do(game.Event{Kind: game.Play, Move: moves[i%len(moves)], At: time.Duration(i) * 1234 * time.Millisecond})
			}
			_ = h.Do(game.Event{Kind: game.Leap, To: &puzzle.Goal, Count: big.NewInt(70000), At: time.Minute})
			saved := string(Game{Attempt: h.Current(), Player: "The end date", Date: time.Unix(1e9, 0).UTC()}.Encode())
			flowed := strings.ReplaceAll(saved, "\n", " ")
			forms := []string{saved, flowed, wrapped(quoted(saved, "> "), 72), strings.ReplaceAll(quoted(wrapped(saved, 72), "> "), "\n", " ")}
			for width := 68; width <= 76; width++ {
				forms = append(forms, wrapped(saved, width), wrapped(flowed, width), chopped(saved, width), chopped(flowed, width))
			}
			for _, form := range forms {
				for _, mark := range []string{"", "> ", ">> > "} {
					mail := quoted(fmt.Sprintf("Hi,\nmy hanoi-game 2 days ago, a puzzle A->B:\n\n%s\n-- \nAnn", form), mark)
					if g, err := DecodeGame(mail); err != nil || !IsGame(mail) || string(g.Encode()) != saved {
						t.Fatalf("%v in\n%s", err, mail)
					}
				}
			}
		}
	}
}

func TestOnlySavedGamesAreTakenForThem(t *testing.T) {
	for text, want := range map[string]bool{
		"Hello\n> hanoi-game 7\n> novelty":                   true,
		"puzzle cyclic 2,1/_/_ _/_/2,1 ONE\nA->B 1\n":        true,
		"$ ./hanoi-game 3\nA->C\n":                           false,
		"Puzzle classic, 3 disks\nA->C\nA->B\nthe end\n":     false,
		"puzzle classic 2,1/_/_\nA->B\nA->C\nB->C\nmade 3\n": false,
	} {
		if IsGame(text) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}
