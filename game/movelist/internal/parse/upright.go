package parse

import (
	"slices"
	"strings"
	"unicode/utf8"

	"hanoi/game"
)

// upright reads towers whose disks are numbers that line up in a column for each peg.
func (r *reader) upright(part Span) []picture {
	var drawings [][]placed
	var columns []int
	fresh := true
	for line := range r.lines(part) {
		row := r.drawnRow(line)
		fresh = fresh || len(row) == 0 && !strings.Contains(r.of(line), "|") || len(drawings) > 0 && repeatsDisk(drawings[len(drawings)-1], row)
		if len(row) == 0 {
			continue
		}
		if fresh {
			drawings, fresh = append(drawings, nil), false
		}
		drawings[len(drawings)-1] = append(drawings[len(drawings)-1], row...)
		for _, d := range row {
			if !slices.ContainsFunc(columns, d.isIn) {
				columns = append(columns, d.column)
			}
		}
	}
	if slices.Sort(columns); len(columns) < 3 || len(columns) > game.MaxPegs {
		return nil
	}
	pictures := make([]picture, len(drawings))
	for i, drawing := range drawings {
		pictures[i] = picture{Span{drawing[0].line.Start, drawing[len(drawing)-1].line.End}, make([][]int, len(columns))}
		for _, d := range drawing {
			peg := slices.IndexFunc(columns, d.isIn)
			pictures[i].stacks[peg] = append(pictures[i].stacks[peg], d.disk)
		}
	}
	return pictures
}

// placed is a disk in a drawing.
type placed struct {
	line         Span
	disk, column int
}

func (d placed) isIn(column int) bool { return column == d.column }

func repeatsDisk(drawing, row []placed) bool {
	return slices.ContainsFunc(row, func(d placed) bool {
		return slices.ContainsFunc(drawing, func(e placed) bool { return e.disk == d.disk })
	})
}

// drawnRow returns the disks on a line that holds only numbers and punctuation.
func (r *reader) drawnRow(line Span) (row []placed) {
	for _, t := range r.tokens(nil, line) {
		if t.kind != number && t.kind != mark {
			return nil
		}
		if t.value > 0 {
			row = append(row, placed{line, t.value, utf8.RuneCountInString(r.text[line.Start:t.End])})
		}
	}
	return row
}
