package parse

import (
	"slices"
	"strings"
)

// matcher accounts for the lines that are not worded like most moves.
type matcher struct {
	usual  *template
	how    reading
	known  map[string]*template
	words  []string // of the usual template
	pegs   []token
	isData bool
}

func newMatcher(usual *template, how reading, known map[string]*template, isData bool) *matcher {
	m := &matcher{usual: usual, how: how, known: known, isData: isData}
	m.words, _ = wordingOf(usual.tokens)
	for _, row := range usual.rows {
		for i, role := range how.roles {
			if (role == From || role == To) && !m.isPeg(row[i]) {
				m.pegs = append(m.pegs, row[i])
			}
		}
	}
	return m
}

// isPeg heeds case, for "a" is a word where "A" is a peg.
func (m *matcher) isPeg(t token) bool {
	return slices.ContainsFunc(m.pegs, func(peg token) bool { return peg.text == t.text })
}

// couldBePeg allows for a peg that the usual lines happen not to name.
func (m *matcher) couldBePeg(t token) bool {
	if len(m.pegs) == 0 || t.kind != m.pegs[0].kind {
		return false
	}
	return t.kind == number || m.isPeg(t) || len(t.text) == 1 && len(m.pegs[0].text) == 1 && isCapital(t.text) == isCapital(m.pegs[0].text)
}

func isHeading(tokens []token) bool { return len(tokens) > 0 && tokens[len(tokens)-1].isMark(":?") }

func isComment(tokens []token) bool { return tokens[0].isMark("#/") }

// usualWording sets apart a heading or a comment that is worded like the moves.
func (m *matcher) usualWording(tokens []token) Wording {
	switch {
	case isComment(tokens) && !isComment(m.usual.tokens):
		return Denied
	case isHeading(tokens) && !isHeading(m.usual.tokens):
		return Odd
	default:
		return Usual
	}
}

// addOther adds an item as a move or as a suspect, or passes over it.
func (m *matcher) addOther(l *List, at Span, key string, tokens, values []token) {
	_, all := wordingOf(tokens)
	extra := all &^ m.usual.senses
	if extra.has(towerWord) && namesTower(tokens) {
		extra |= wholeWord
	}
	recurs := m.known[key] != nil && m.known[key].count >= max(2, m.usual.count/4)
	roles, isPrompt := m.aligned(key, tokens, values)
	if roles == nil {
		roles = m.signposted(tokens, values)
	}
	switch {
	case m.isData && (roles == nil || slices.Contains(roles, Disk) != slices.Contains(m.how.roles, Disk)):
		l.suspect(at, true)
	case roles == nil:
		if !extra.has(outline) {
			m.addSuspect(l, at, key, tokens, recurs)
		}
	case m.denies(extra, tokens, isPrompt):
		l.add(at, values, roles, Denied)
	case recurs || m.isData:
		l.add(at, values, roles, Second)
	default:
		l.add(at, values, roles, Odd)
	}
}

// namesTower reports whether a line speaks of the tower itself, as in "the tower goes from A to C".
func namesTower(tokens []token) bool {
	for i, t := range tokens {
		if t.sense.has(directions) {
			return false
		}
		if t.sense.has(towerWord) && i+1 < len(tokens) && tokens[i+1].kind == word {
			return true
		}
	}
	return false
}

// denies reports whether a line's extra words make something else of a move. Those of a prompt do not.
func (m *matcher) denies(extra sense, tokens []token, isPrompt bool) bool {
	if isPrompt && (extra.has(askWord) || len(m.words) > 2 || sizeIn(tokens) == 0 && !extra.has(goalWord) && (len(m.words) > 1 || !extra.has(wholeWord))) {
		extra &^= outline
	}
	return extra.has(outline|denialWord) || isHeading(tokens) && !isHeading(m.usual.tokens)
}

// aligned returns the roles for a line that has the usual wording after a prompt or before a remark,
// or that differs from it in a few words.
func (m *matcher) aligned(key string, tokens, values []token) (roles []Role, isPrompt bool) {
	spare := len(values) - len(m.how.roles)
	if spare < 0 {
		return nil, false
	}
	padding := slices.Repeat([]Role{Ignored}, spare)
	words, all := wordingOf(tokens)
	distinct := len(m.words) > 0 || m.how.signed
	switch {
	case strings.HasSuffix(key, " "+m.usual.key) && (distinct || m.followsPrompt(tokens, values[spare], all)):
		roles, isPrompt = slices.Concat(padding, m.how.roles), true
	case strings.HasPrefix(key, m.usual.key) && distinct && !m.joinsMore(tokens, values):
		roles = slices.Concat(m.how.roles, padding)
	case spare == 0 && !m.how.signed && len(m.words) > 1 && 2*m.shared(words) >= max(len(words), len(m.words)):
		roles = m.how.roles
	}
	if !m.suit(roles, values) {
		return nil, false
	}
	return roles, isPrompt
}

func (m *matcher) suit(roles []Role, values []token) bool {
	for i, role := range roles {
		if (role == From || role == To) && !m.couldBePeg(values[i]) || role == Disk && values[i].kind != number {
			return false
		}
	}
	return true
}

// followsPrompt reports whether bare values come after a question such as "How many disks?".
func (m *matcher) followsPrompt(tokens []token, first token, all sense) bool {
	i := slices.IndexFunc(tokens, func(t token) bool { return t.Start == first.Start })
	return i > 0 && tokens[i-1].isMark(":?=") && (all.has(askWord|disksWord) || tokens[i-1].isMark("?") || strings.EqualFold(tokens[0].text, "n"))
}

// joinsMore reports whether a line goes on to a second move.
func (m *matcher) joinsMore(tokens, values []token) bool {
	signs := signsOf(tokens, func(int) bool { return false })
	for i := len(m.how.roles); i < len(values); i++ {
		if signs[i].has(toWord) && m.isPeg(values[i]) && values[i].text != values[max(slices.Index(m.how.roles, To), 0)].text {
			return true
		}
	}
	return false
}

func (m *matcher) shared(words []string) (n int) {
	for _, w := range m.words {
		n += count(slices.Contains(words, w))
	}
	return n
}

// signposted returns the roles for a line whose own words tell a move, or that names just two pegs.
func (m *matcher) signposted(tokens, values []token) []Role {
	signs := signsOf(tokens, func(i int) bool { return !m.couldBePeg(values[i]) })
	var pegs []int
	disk := -1
	for i, v := range values {
		switch {
		case v.kind == number && signs[i].has(diskWord):
			if disk < 0 {
				disk = i
			}
		case m.isPeg(v) && !signs[i].has(viaWord), m.couldBePeg(v) && signs[i].has(fromWord|toWord):
			pegs = append(pegs, i)
		}
	}
	from, to := m.wayOf(pegs, signs, values)
	if to < 0 || from < 0 && disk < 0 {
		return nil
	}
	roles := slices.Repeat([]Role{Ignored}, len(values))
	for i, role := range map[int]Role{from: From, to: To, disk: Disk} {
		if i >= 0 {
			roles[i] = role
		}
	}
	return roles
}

// wayOf picks the source and the target among the values that are pegs. Either may be -1.
func (m *matcher) wayOf(pegs []int, signs []sense, values []token) (from, to int) {
	signed := func(s sense) []int {
		return slices.DeleteFunc(slices.Clone(pegs), func(i int) bool { return !signs[i].has(s) })
	}
	froms, tos := signed(fromWord), signed(toWord)
	oneTarget := len(tos) > 0 && values[tos[0]].text == values[tos[len(tos)-1]].text
	switch {
	case oneTarget && len(froms) > 0:
		return froms[0], tos[0]
	case oneTarget && tos[0] != pegs[0]:
		return pegs[slices.Index(pegs, tos[0])-1], tos[0]
	case oneTarget && !slices.ContainsFunc(signs, func(s sense) bool { return s.has(fromWord) }) && !m.isData:
		return -1, tos[0]
	case len(pegs) == 2 && values[pegs[0]].kind == name && !m.how.signed:
		if slices.Index(m.how.roles, To) < slices.Index(m.how.roles, From) {
			return pegs[1], pegs[0]
		}
		return pegs[0], pegs[1]
	default:
		return -1, -1
	}
}

// addSuspect notes a line that is worded like a move but lacks something, or that sends something to a peg.
func (m *matcher) addSuspect(l *List, at Span, key string, tokens []token, recurs bool) {
	words, all := wordingOf(tokens)
	named := slices.ContainsFunc(tokens, m.isPeg)
	var damaged bool
	switch {
	case m.how.diskOnly() && all.has(fromWord):
		damaged = named
	case len(m.words) > 1:
		damaged = valuesIn(tokens) > 0 && m.resembles(key, words)
	case !named || m.shared(words) < len(m.words):
	case m.how.signed:
		damaged = len(words) <= len(m.words)+1 && hasArrow(key) == hasArrow(m.usual.key) && !recurs
	default:
		damaged = len(words) == len(m.words) && len(tokens)+len(l.Moves) > 1
	}
	if damaged || named && !recurs && leadsSomewhere(key, all) {
		l.suspect(at, damaged)
	}
}

func hasArrow(key string) bool { return strings.ContainsAny(key, "<>") }

func leadsSomewhere(key string, words sense) bool { return hasArrow(key) || words.has(toWord) }

// resembles reports whether a line is the start of a usual one, or has all its words and few more.
func (m *matcher) resembles(key string, words []string) bool {
	if len(key) > len(m.usual.key)/3 && m.shared(words) > 1 && strings.HasPrefix(m.usual.key, key[:strings.LastIndex(key[:len(key)-1], " ")+1]) {
		return true
	}
	return m.shared(words) == len(m.words) && len(words) <= 2*len(m.words)+2
}

// commonest returns the first line of another template that has more lines than this, and three at least.
func (m *matcher) commonest(lines int) (first *Span) {
	for _, t := range m.known {
		if t != m.usual && t.count >= max(lines+1, 3) && (first == nil || t.first.Start < first.Start) {
			first = &t.first
		}
	}
	return first
}
