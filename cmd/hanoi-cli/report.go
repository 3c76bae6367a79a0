package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hanoi/game"
	"hanoi/game/movelist"
	"hanoi/internal/marks"
	"hanoi/internal/plaintext"
	"hanoi/internal/wording"
)

const (
	listedSkips = 8
	widestDrawn = 8 // the most disks drawn to size
)

// describe returns the readable report on one file or record.
func describe(m marks.Mark, row marks.Row, words wording.Words) string {
	head, r := m.Heading()+"\n", m.Report
	if r == nil {
		return head + "  " + row.Message + "\n"
	}
	var answers []string
	for _, a := range words.Answers(r) {
		answers = append(answers, a.Question+": "+strings.ReplaceAll(a.Text, "–", "-"))
	}
	said := strings.Join(slices.Concat([]string{strings.Join(answers, "   ")}, words.Findings(r), []string{advice(m)}), "\n")
	lines := strings.Split(strings.TrimSuffix(said, "\n"), "\n")
	if r.Verdict == movelist.Illegal || r.Verdict == movelist.Unfinished {
		position := r.Legal.At(r.Legal.Len())
		lines = append(append(lines, "The position then: "+position.String()), draw(position)...)
	}
	lines = append(lines, "Read as: "+row.Reading)
	return head + "  " + strings.Join(append(lines, skipped(r)...), "\n  ") + "\n"
}

func skipped(r *movelist.Report) []string {
	var lines, blank []string
	listed := 0
	for _, e := range r.Skipped {
		switch {
		case e.Text == "" && len(blank) < listedSkips:
			blank, listed = append(blank, fmt.Sprint(e.Line)), listed+1
		case e.Text != "" && len(lines) < listedSkips:
			lines, listed = append(lines, fmt.Sprintf("Skipped line %d: %s", e.Line, plaintext.Printable(e.Text, 80))), listed+1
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

func summary(tally marks.Tally, noun string) string {
	var parts []string
	for _, v := range marks.Verdicts() {
		if tally[v] > 0 {
			parts = append(parts, fmt.Sprint(tally[v], " ", v))
		}
	}
	if tally.Lists() != 1 {
		noun += "s"
	}
	return fmt.Sprintf("\n%d %s: %s\n", tally.Lists(), noun, strings.Join(parts, ", "))
}

// sharesSolved returns a line for each size. A share is rounded, but never to none or all.
func sharesSolved(sizes marks.BySize) string {
	var text strings.Builder
	for _, disks := range sizes.Sizes() {
		size := cmp.Or(map[int]string{0: "size unknown", 1: "1 disk"}[disks], fmt.Sprint(disks, " disks"))
		tally := sizes[disks]
		solved, lists := tally.Solved(), tally.Lists()
		percent := (200*solved + lists) / (2 * lists)
		if 0 < solved && solved < lists {
			percent = min(max(percent, 1), 99)
		}
		fmt.Fprintf(&text, "\n%s: %d of %d solved (%d%%), %d shortest, %d unreadable", size, solved, lists, percent, tally[movelist.Shortest], tally[movelist.Unreadable])
	}
	return text.String() + "\n"
}
