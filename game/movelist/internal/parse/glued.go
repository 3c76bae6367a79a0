package parse

import (
	"regexp"
	"slices"
	"strings"
)

var (
	gluedLine = regexp.MustCompile(`^[\s\["',;]*(([A-Fa-f]{2}|[0-6]{2})([\s\]"',;.]+|$))+$`)
	gluedMove = regexp.MustCompile(`\w\w`)
)

// glued reads moves whose two pegs are written as one word: "AC AB CB" or "13".
func (r *reader) glued(part Span) []Found {
	l, others, standstills := &List{Columns: []Role{From, To}}, 0, 0
	var pegs []token
	for line := range r.lines(part) {
		if !gluedLine.MatchString(r.of(line)) {
			if others++; others > len(l.Moves)+8 {
				return nil
			}
			if len(l.Moves) > 0 && gluedMove.MatchString(r.of(line)) && !sensesOf(r.tokens(nil, line)).has(movesWord) {
				l.suspect(line, line.End-line.Start <= 3)
			}
			continue
		}
		for _, found := range gluedMove.FindAllStringIndex(r.of(line), -1) {
			at := line.Start + found[0]
			pegs = r.tokens(r.tokens(pegs[:0], Span{at, at + 1}), Span{at + 1, at + 2})
			standstills += count(pegs[0].text == pegs[1].text)
			l.add(Span{at, at + 2}, pegs, l.Columns, Usual)
		}
	}
	if len(l.Moves) < 3 || len(l.Names) > 4 || standstills > max(1, len(l.Moves)/10) || len(l.Moves)%2 == 0 && len(distinctMoves(l)) <= 3 {
		return nil // Pairs of only three words are pegs with numbers of two digits.
	}
	return r.gluedAs(l)
}

// gluedAs applies the user's roles to the two pegs.
func (r *reader) gluedAs(l *List) []Found {
	l.Example = strings.Split(r.of(l.Moves[0].Span()), "")
	found := one(l)
	if slices.Equal(r.Columns, []Role{To, From}) {
		l.Columns = r.Columns
		for i := range l.Moves {
			l.Moves[i].From, l.Moves[i].To = l.Moves[i].To, l.Moves[i].From
		}
	} else if r.Columns != nil && !slices.Equal(r.Columns, l.Columns) {
		found[0].misfit = &MisfitError{l.Columns}
	}
	return found
}

func distinctMoves(l *List) map[[2]uint8]bool {
	all := map[[2]uint8]bool{}
	for _, m := range l.Moves {
		all[[2]uint8{m.From, m.To}] = true
	}
	return all
}
