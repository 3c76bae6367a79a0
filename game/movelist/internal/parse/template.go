package parse

import (
	"cmp"
	"slices"
	"strings"

	"hanoi/game"
)

const (
	sampled       = 512 // rows of a template that its columns are judged by
	mostColumns   = 16
	mostTemplates = 1 << 15
)

// template is the wording that some lines share. Their values are its columns.
type template struct {
	key    string
	first  Span
	tokens []token   // of its first line
	rows   [][]token // the values of its first lines
	count  int
	senses sense // of its wording
}

// keyOf appends the wording of some tokens, with a sign for each value. Of punctuation, only what groups values counts.
func keyOf(key []byte, tokens []token) []byte {
	for i := range tokens {
		switch t := &tokens[i]; {
		case t.kind == word:
			key = append(appendLower(key, t.text), ' ')
		case t.kind != mark:
			key = append(key, "  #@><"[t.kind], ' ')
		case t.isMark("[]:|"):
			key = append(key, t.text[0], ' ')
		}
	}
	return key
}

func valuesOf(values, tokens []token) []token {
	for i := range tokens {
		if tokens[i].isValue() {
			values = append(values, tokens[i])
		}
	}
	return values
}

func wordingOf(tokens []token) (words []string, all sense) {
	for _, t := range tokens {
		if t.kind == word || t.sense.has(goalWord) && t.Start == tokens[0].Start && len(tokens) > 1 && tokens[1].isMark(":") {
			words, all = append(words, strings.ToLower(t.text)), all|t.sense
		}
	}
	return words, all
}

// templates reads items by the template that most moves share. In data, every item must be a move.
func (r *reader) templates(part Span, all items, isData bool) []Found {
	known := r.sample(all)
	usual, readings := r.usual(known)
	if usual == nil {
		return nil
	}
	found := Found{Span: part, rows: usual.count, signed: readings[0].signed, namesDisks: slices.Contains(readings[0].roles, Disk)}
	if r.Columns != nil {
		given, fits := readings[0].with(r.Columns)
		if !fits {
			found.misfit = &MisfitError{readings[0].shownRoles()}
		}
		readings = []reading{given}
	}
	for _, how := range readings {
		found.Readings = append(found.Readings, func() *List { return r.collect(part, all, newMatcher(usual, how, known, isData)) })
	}
	return []Found{found}
}

// sample sorts items by template, until one that reads as moves has enough rows.
func (r *reader) sample(all items) map[string]*template {
	known := map[string]*template{}
	var key []byte
	for at, tokens := range all {
		if n := valuesIn(tokens); n < 2 || n > mostColumns {
			continue
		}
		key = keyOf(key[:0], trimmed(tokens))
		t := known[string(key)]
		if t == nil && len(known) < mostTemplates {
			t = &template{key: string(key), first: at, tokens: slices.Clone(tokens)}
			_, t.senses = wordingOf(tokens)
			known[t.key] = t
		}
		if t == nil {
			continue
		}
		if t.count++; t.count <= sampled {
			t.rows = append(t.rows, valuesOf(nil, tokens))
		}
		if t.count == sampled && !t.senses.has(outline) && len(t.readings(false)) > 0 {
			break
		}
	}
	return known
}

// usual returns the template of the moves. One that recurs with "from", "to" or an arrow
// goes before bare values, which may be pictures, and both go before outlines such as "move 2 disks".
func (r *reader) usual(known map[string]*template) (best *template, readings []reading) {
	rank := func(t *template, how reading) int {
		switch recurs := t.count >= 3; {
		case t.senses.has(outline) && (!t.senses.has(askWord) || !how.signed || !slices.Contains(how.roles, Disk)):
			return count(recurs) * 2
		case recurs && how.signed && !how.diskOnly():
			return 4
		default:
			return 1 + 2*count(recurs)
		}
	}
	highest := 0
	for _, t := range known {
		all := t.readings(r.Columns != nil)
		if len(all) == 0 || rank(t, all[0]) == 0 {
			continue
		}
		own := rank(t, all[0])
		if best == nil || cmp.Or(own-highest, t.count-best.count, count(all[0].signed)-count(readings[0].signed), len(best.key)-len(t.key), best.first.Start-t.first.Start) > 0 {
			best, readings, highest = t, all, own
		}
	}
	return best, readings
}

// collect reads every item.
func (r *reader) collect(part Span, all items, m *matcher) *List {
	l := &List{Columns: m.how.shownRoles(), Example: m.how.example(m.usual.rows[0])}
	if m.usual.count >= sampled { // Growing a long list would take twice the memory.
		l.Moves = make([]Move, 0, min(strings.Count(r.of(part), "\n")+1, MostMoves))
	}
	var key []byte
	var values []token
	r.list, r.seen = l, map[string]Move{}
	defer func() { r.list, r.seen = nil, nil }()
	for at, tokens := range all {
		key, values = keyOf(key[:0], trimmed(tokens)), valuesOf(values[:0], tokens)
		if string(key) == m.usual.key {
			l.add(at, values, m.how.roles, m.usualWording(tokens))
			if len(r.seen) < sampled {
				r.seen[r.of(at)] = l.Moves[len(l.Moves)-1]
			}
		} else {
			m.addOther(l, at, string(key), tokens, values)
		}
	}
	if len(l.Moves) < 3 {
		l.Unread = m.commonest(len(l.Moves))
	}
	if len(l.Moves) == 1 && l.Unread != nil && !m.how.signed { // It is the header of other data.
		l.Moves = nil
	}
	if len(l.Moves) > game.MaxPegs+1 && !m.how.signed && l.Names[l.Moves[0].To].value == len(l.Moves)-1 { // "3 7" gives the disks and the count.
		l.Moves = l.Moves[1:]
	}
	return withoutEchoes(l)
}

// repeats adds a move whose very text was read before, and reports whether it did. Most of a long list is such.
func (r *reader) repeats(at Span) bool {
	m, seen := r.seen[r.of(at)]
	if seen && len(r.list.Moves) <= MostMoves {
		m.start = uint32(at.Start)
		r.list.Moves = append(r.list.Moves, m)
	}
	return seen
}

// withoutEchoes drops the second wording if it only says each move again.
func withoutEchoes(l *List) *List {
	usual, echoes := 0, 0
	for k := range l.Moves {
		m := &l.Moves[k]
		usual += count(m.Wording == Usual)
		echoed := func(i int) bool {
			return i >= 0 && i < len(l.Moves) && l.Moves[i].Wording == Usual && l.Moves[i].To == m.To && (m.From == Unnamed && l.Moves[i].Disk == m.Disk || l.Moves[i].From == m.From)
		}
		echoes += count(m.Wording == Second && (echoed(k-1) || echoed(k+1)))
	}
	if 3*echoes <= 2*usual {
		return l
	}
	return l.Without(func(m Move) bool { return m.Wording == Second })
}
