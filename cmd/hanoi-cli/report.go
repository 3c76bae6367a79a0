package main

import (
	"fmt"
	"strings"

	"hanoi/game"
	"hanoi/game/movelist"
	"hanoi/internal/plaintext"
	"hanoi/internal/wording"
)

const (
	listedSkips = 8
	widestDrawn = 8 // the most disks drawn to size
)

// describe returns the readable report on one file.
func describe(c checked, words wording.Words) string {
	head, r := fmt.Sprintf("%s: %s\n", plaintext.Harmless(c.File, 300), c.Verdict), c.report
	if r == nil {
		return head + "  " + c.Message + "\n"
	}
	var answers []string
	for _, a := range words.Answers(r) {
		answers = append(answers, a.Question+": "+strings.ReplaceAll(a.Text, "–", "-"))
	}
	lines := append([]string{strings.Join(answers, "   ")}, findings(r, words)...)
	if r.Verdict == movelist.Illegal || r.Verdict == movelist.Unfinished {
		position := r.Legal.At(r.Legal.Len())
		lines = append(append(lines, "The position then: "+position.String()), draw(position)...)
	}
	lines = append(lines, "Read as: "+c.Reading)
	return head + "  " + strings.Join(append(lines, skipped(r)...), "\n  ") + "\n"
}

func skipped(r *movelist.Report) []string {
	var lines, blank []string
	listed := 0
	for _, e := range r.Skipped {
		switch {
		case e.Text == "" && len(blank) < listedSkips:
			blank, listed = append(blank, fmt.Sprint(e.Line)), listed+1
		case e.Text != "" && (len(lines) < listedSkips || e.Doubtful && len(lines) < 2*listedSkips):
			lines, listed = append(lines, fmt.Sprintf("Skipped line %d: %s", e.Line, plaintext.Harmless(e.Text, 80))), listed+1
		}
	}
	if blank != nil {
		lines = append(lines, "Skipped blank lines: "+strings.Join(blank, ", "))
	}
	if more := r.AllSkipped - listed; more > 0 {
		lines = append(lines, fmt.Sprintf("Skipped lines not listed: %d", more))
	}
	return lines
}

// draw shows the pegs side by side; tall stacks show their top disks only.
func draw(p game.Position) []string {
	height, half := 1, min(p.Disks(), widestDrawn)+1
	for _, stack := range p.Stacks() {
		height = max(height, min(len(stack), widestDrawn)+1)
	}
	centred := func(text, fill string) string {
		spare := 2*half + 3 - len(text)
		return strings.Repeat(fill, spare/2) + text + strings.Repeat(fill, spare-spare/2)
	}
	rows := make([]string, height+1)
	for peg, stack := range p.Stacks() {
		hidden := max(len(stack)-widestDrawn, 0)
		for level := range height {
			text := "|"
			if hidden > 0 && level == 0 {
				text = "..."
			} else if level+hidden < len(stack) {
				d := stack[level+hidden]
				wing := strings.Repeat("=", (d.Size()*(half-1)+p.Disks()-1)/p.Disks())
				text = wing + d.String() + wing
			}
			rows[height-1-level] += centred(text, " ")
		}
		rows[height] += centred(game.Peg(peg).String(), "-")
	}
	for i := range rows {
		rows[i] = "  " + strings.TrimRight(rows[i], " ")
	}
	return rows
}

func summary(files int, tally map[movelist.Verdict]int) string {
	var parts []string
	for _, v := range []movelist.Verdict{movelist.Shortest, movelist.Solved, movelist.Unfinished, movelist.Illegal, movelist.Unreadable} {
		if tally[v] > 0 {
			parts = append(parts, fmt.Sprint(tally[v], " ", v))
		}
	}
	return fmt.Sprintf("\n%d files: %s\n", files, strings.Join(parts, ", "))
}
