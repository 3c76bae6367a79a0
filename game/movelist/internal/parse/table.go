package parse

import (
	"slices"
	"strings"
)

// table reads CSV, Markdown and aligned columns under a header that names "from" and "to".
func (r *reader) table(part Span) (all []Found) {
	for line := range r.lines(head(part)) {
		if len(all) > 0 && line.Start < all[len(all)-1].End || line.End-line.Start > 200 {
			continue
		}
		if delimiter, roles := r.header(line); roles != nil {
			all = append(all, r.rows(Span{line.End, part.End}, delimiter, roles)...)
		}
	}
	return all
}

// cells splits a line at a delimiter, or at space if that is empty.
func (r *reader) cells(cells []Span, line Span, delimiter string) []Span {
	quoted, start := false, line.Start
	whole := strings.Count(r.of(line), `"`) == 2 && strings.HasPrefix(r.of(line), `"`) && strings.HasSuffix(strings.TrimRight(r.of(line), ";,"), `"`)
	for at := line.Start; at <= line.End; at++ {
		switch {
		case at < line.End && r.text[at] == '"':
			quoted = !quoted && !whole
		case at == line.End, !quoted && r.text[at] == (delimiter + " ")[0]:
			if delimiter != "" || at > start {
				cells = append(cells, Span{start, at})
			}
			start = at + 1
		}
	}
	return cells
}

// header returns the role of each cell, if the line is a header.
func (r *reader) header(line Span) (delimiter string, roles []Role) {
	if i := slices.IndexFunc([]byte("|\t;,"), func(b byte) bool { return strings.IndexByte(strings.TrimRight(r.of(line), ";"), b) >= 0 }); i >= 0 {
		delimiter = "|\t;,"[i : i+1]
	}
	for _, cell := range r.cells(nil, line, delimiter) {
		tokens := trimmed(r.tokens(nil, cell))
		if len(tokens) > 5 || slices.ContainsFunc(tokens, func(t token) bool {
			return t.kind == arrow || t.kind == number || delimiter == "" && t.kind == name && !t.sense.has(directions)
		}) {
			return "", nil
		}
		role := roleOfTitle(tokens)
		if slices.Contains(roles, role) {
			role = Ignored
		}
		roles = append(roles, role)
	}
	if delimiter != "" && lacksTarget(roles) {
		roles = append(roles, To) // The last column is lost, and the sources must not be taken for targets.
	}
	if !slices.Contains(roles, From) || !slices.Contains(roles, To) {
		return "", nil
	}
	return delimiter, roles
}

func lacksTarget(roles []Role) bool {
	return slices.Contains(roles, Disk) && roles[len(roles)-1] == From && !slices.Contains(roles, To)
}

// roleOfTitle returns what the title of a column or the key of a value calls it.
func roleOfTitle(tokens []token) Role {
	var all sense
	for _, t := range tokens {
		if t.kind == number || t.kind == name && len(t.text) == 1 {
			return Ignored
		}
		all |= t.sense
	}
	switch {
	case all&(fromWord|toWord) == fromWord:
		return From
	case all&(fromWord|toWord) == toWord:
		return To
	case all.has(diskWord):
		return Disk
	case all.has(colourWord):
		return Colour
	case all.has(stepWord):
		return Step
	default:
		return Ignored
	}
}

// rows reads the lines below a header, up to the first that lacks its delimiter or its number of cells.
func (r *reader) rows(below Span, delimiter string, roles []Role) []Found {
	l, end := &List{}, below.Start
	var misfit *MisfitError
	var cells []Span
	var values []token
	for line := range r.lines(below) {
		if cells = r.cells(cells[:0], line, delimiter); strings.Trim(r.of(line), " \t|-:=+;,\"") == "" {
			continue
		}
		if len(cells) < 2 || delimiter == "" && len(cells) != len(roles) {
			break
		}
		values = r.cellValues(values[:0], cells, len(roles))
		if l.Columns == nil {
			roles, misfit = r.showColumns(l, values, roles)
		}
		if end = line.End; isWhole(values, roles) {
			l.add(line, values, roles, Usual)
		} else if hasAny(values, roles) {
			l.suspect(line, true)
		}
	}
	if len(l.Moves) == 0 && len(l.Suspects) >= 3 && delimiter != "" {
		return []Found{{Span: Span{below.Start, end}, rows: len(l.Suspects)}} // No other shape may read what is left of them.
	}
	if len(l.Moves) == 0 || !r.isTable(l, below, len(roles)) {
		return nil
	}
	found := one(l)
	found[0].End, found[0].misfit = end, misfit
	return found
}

// isTable reports whether the rows below a header are best read by it. The header may be a first move
// between pegs that are named for their roles, and sentences in the rows may tell more than the columns.
func (r *reader) isTable(l *List, below Span, columns int) bool {
	namedForRole := func(n Name) bool {
		return n.sense.has(fromWord|toWord) && len(n.Text) > 1 && (n.kind == word || columns == 2)
	}
	if len(l.Suspects) > len(l.Moves) || slices.ContainsFunc(l.Names, namedForRole) {
		return false
	}
	worded := r.sentences(head(below))
	return len(worded) == 0 || !worded[0].signed || !worded[0].namesDisks || slices.Contains(l.Columns, Disk) || 2*worded[0].rows < min(len(l.Moves), sampled/2)
}

// cellValues appends one token for each column: a cell's last value, or its only word.
func (r *reader) cellValues(values []token, cells []Span, columns int) []token {
	var buffer [8]token
	for i := range columns {
		var value token
		if i < len(cells) {
			tokens := r.tokens(buffer[:0], cells[i])
			if all := valuesOf(nil, tokens); len(all) > 0 && len(all) <= 2 && len(tokens) <= 4 {
				value = all[0]
				if len(all) == 2 && all[0].End == all[1].Start { // as in "T1"
					value = all[1]
				}
			} else if len(tokens) == 1 && tokens[0].kind == word {
				value = tokens[0]
			}
		}
		values = append(values, value)
	}
	return values
}

// showColumns states the reading by a list's first row, and applies the user's roles to the cells that are filled.
func (r *reader) showColumns(l *List, values []token, roles []Role) ([]Role, *MisfitError) {
	how := reading{roles: roles}
	for i, v := range values {
		if v.kind != none || roles[i] != Ignored {
			how.shown = append(how.shown, i)
		}
	}
	var misfit *MisfitError
	if given, fits := how.with(r.Columns); fits {
		how = given
	} else if r.Columns != nil {
		misfit = &MisfitError{how.shownRoles()}
	}
	l.Columns, l.Example = how.shownRoles(), how.example(values)
	return how.roles, misfit
}

func isWhole(values []token, roles []Role) bool {
	for i, role := range roles {
		if (role == From || role == To) && values[i].kind == none || role == Disk && values[i].kind != number {
			return false
		}
	}
	return true
}

// hasAny tells a damaged move from a row such as a total, which names neither peg.
func hasAny(values []token, roles []Role) bool {
	for i, role := range roles {
		if (role == From || role == To) && values[i].kind != none {
			return true
		}
	}
	return false
}
