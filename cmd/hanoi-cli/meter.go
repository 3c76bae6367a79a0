package main

import (
	"fmt"
	"io"
	"os"
	"time"

	"golang.org/x/term"
)

// meter shows a search's progress, only at a terminal and only if it is slow.
type meter struct {
	terminal *os.File
	due      time.Time
	shown    bool
}

func newMeter(stderr io.Writer) *meter {
	m := &meter{due: time.Now().Add(200 * time.Millisecond)}
	if file, ok := stderr.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		m.terminal = file
	}
	return m
}

func (m *meter) show(share float64) {
	if m.terminal != nil && time.Now().After(m.due) {
		_, _ = fmt.Fprintf(m.terminal, "\rSearching: %3.0f%%", 100*share)
		m.shown = true
	}
}

func (m *meter) clear() {
	if m.shown {
		_, _ = fmt.Fprintf(m.terminal, "\r%15s\r", "")
	}
}
