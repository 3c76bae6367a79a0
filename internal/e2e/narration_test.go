//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// listening is a game whose narration is written down, one call of the voice a line.
type listening struct {
	*app
	transcript string
	read       int // lines of it
}

func startListening(t *testing.T) *listening {
	folder := t.TempDir()
	transcript := filepath.Join(folder, "transcript")
	if err := os.WriteFile(filepath.Join(folder, "spd-say"), []byte("#!/bin/sh\nprintf '%s\\n' \"$*\" >>\"${0%/*}/transcript\"\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	cmd := program(t, "hanoi", "--narrate")
	cmd.Env = append(cmd.Env, "PATH="+folder)
	l := &listening{app: attach(t, cmd), transcript: transcript}
	t.Cleanup(func() {
		if text, _ := os.ReadFile(transcript); t.Failed() {
			t.Logf("the game said:\n%s", text)
		}
	})
	l.next()
	return l
}

// said returns the whole lines of the transcript.
func (l *listening) said() []string {
	text, _ := os.ReadFile(l.transcript)
	lines := strings.Split(string(text), "\n")
	return lines[:len(lines)-1]
}

// next waits for new speech, and returns it.
func (l *listening) next() string {
	l.t.Helper()
	var lines []string
	l.until("speech", func() bool {
		lines = l.said()
		return len(lines) > l.read
	})
	speech := strings.Join(lines[l.read:], "\n")
	l.read = len(lines)
	return speech
}

// hears presses keys, if there are any, and waits for some words.
func (l *listening) hears(keys, words string) {
	l.t.Helper()
	if keys != "" {
		l.read = len(l.said()) // What was said before is no answer to them.
		l.keys(keys)
	}
	for heard := false; !heard; {
		heard = strings.Contains(l.next(), words)
	}
}

// seeks presses a key until it leads to the control with a name.
func (l *listening) seeks(key, name string) {
	l.t.Helper()
	var heard []string
	for range 60 {
		l.keys(key)
		heard = append(heard, l.next())
		if strings.Contains(heard[len(heard)-1], name) {
			return
		}
	}
	l.t.Fatalf("%s never leads to %q: %q", key, name, heard)
}

// picksForClass chooses something on the Class page.
func (l *listening) picksForClass(name string) {
	l.t.Helper()
	l.hears("alt", "Game, menu")
	l.seeks("Down", "Class.")
	l.hears("Return", "For pupils")
	l.seeks("Tab", name)
	l.keys("Return")
}

func TestTheGameAndItsMenusAreSpoken(t *testing.T) {
	l := startListening(t)
	l.hears("1", "-P text -l en -- Holding disk 1 from A.")
	l.hears("3", "Disk 1 from A to C.")
	l.hears("alt", "Game, menu.")
	l.seeks("Down", "Journey, J.")
	l.seeks("Right", "Puzzle, menu.")
	l.seeks("Down", "Back to the previous game, unavailable.")
	l.seeks("Right", "View, menu.")
	l.hears("Down", "Side panel, off, L.")
	l.hears("Down", "Show minimum moves, off, M.")
	l.hears("Return", "Show minimum moves, on.")
	l.hears("i", "Peg A: 4, 3, 2. Peg B: empty. Peg C: 1.")

	l.hears("o", "Settings.")
	l.seeks("Tab", "Language")
	l.hears("space", "English")
	l.seeks("Tab", "Deutsch")
	l.hears("space", "-l de -- Einstellungen.")
	l.hears("Escape", "Einstellungen: geschlossen.")
	l.hears("F2", "Sprachausgabe ist aus.")
}

func TestANameReachesTheVoiceAsText(t *testing.T) {
	l := startListening(t)
	l.hears("n", "Playing as.")
	l.seeks("Tab", "Add a player")
	l.hears("space", "text field")
	mustRun(t, "xdotool", "type", "--", "--$(id)%n")
	l.hears("Return Tab", "")
	l.hears("Escape Escape n", "--$(id) percentn")
}
