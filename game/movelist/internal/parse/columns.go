package parse

import (
	"slices"
	"strings"
	"unicode"

	"hanoi/game"
)

// column is what the rows of a template show in one place.
type column struct {
	kind    kind
	sign    sense    // what the words before it call it
	values  []string // the different ones
	counter bool     // it counts the rows
	serial  bool     // it counts them with no number twice
	disks   bool     // it could number disks
}

func (c *column) varies() bool { return len(c.values) > 1 }

// reading gives each column of a template its role.
type reading struct {
	roles  []Role
	shown  []int // the columns that are more than wording
	signed bool  // the text's own words or arrows tell the way of a move
}

func (how reading) diskOnly() bool { return !slices.Contains(how.roles, From) }

func (how reading) shownRoles() (roles []Role) {
	for _, i := range how.shown {
		roles = append(roles, how.roles[i])
	}
	return roles
}

func (how reading) example(row []token) (texts []string) {
	for _, i := range how.shown {
		texts = append(texts, row[i].text)
	}
	return texts
}

// with returns the reading with the user's roles for the columns shown, and whether they make a move.
func (how reading) with(roles []Role) (reading, bool) {
	if len(roles) != len(how.shown) {
		return how, false
	}
	how.roles = slices.Clone(how.roles)
	uses := map[Role]int{}
	for k, i := range how.shown {
		how.roles[i] = roles[k]
		uses[roles[k]]++
	}
	source := uses[From] == 1 && uses[Direction] == 0 || uses[From] == 0 && uses[Disk] == 1
	return how, source && uses[To]+uses[Direction] == 1 && uses[Disk] <= 1
}

// signsOf returns what the words before each value call it. A value that is only wording, such as
// the Spanish "a", counts as a word.
func signsOf(tokens []token, isWording func(column int) bool) (signs []sense) {
	var pending sense
	for _, t := range tokens {
		if t.isValue() {
			signs = append(signs, pending)
			if t.kind == number || !isWording(len(signs)-1) {
				pending = 0
				continue
			}
		}
		switch {
		case t.kind == arrow:
			pending = toWord
		case t.kind == backArrow:
			pending = fromWord
		case t.sense.has(directions):
			pending = t.sense & directions
		case t.sense.has(pegWord):
			pending = pending&directions | pegWord
		case t.sense.has(nouns):
			pending = t.sense & nouns
		}
	}
	return signs
}

func (t *template) columns() []column {
	columns := make([]column, len(t.rows[0]))
	for i := range columns {
		columns[i] = t.column(i)
	}
	isWording := func(i int) bool { return !columns[i].varies() && (len(t.rows) > 1 || len(columns[i].values[0]) > 1) }
	for i, sign := range signsOf(t.tokens, isWording) {
		columns[i].sign = sign
	}
	return columns
}

func (t *template) column(i int) column {
	c, rises, changes, inRange := column{kind: t.rows[0][i].kind}, 0, 0, 0
	for k, row := range t.rows {
		if text := strings.ToLower(row[i].text); len(c.values) <= game.MaxDisks && !slices.Contains(c.values, text) {
			c.values = append(c.values, text)
		}
		previous := t.rows[max(k-1, 0)][i].value
		rises += count(row[i].value > previous)
		changes += count(row[i].value != previous)
		inRange += count(row[i].value >= 0 && row[i].value <= game.MaxDisks)
	}
	steps := len(t.rows) - 1
	if len(t.rows[0]) > 2 || steps > game.MaxPegs { // Two columns of a short list are pegs, even if they rise.
		c.counter = counts(steps, rises, len(c.values))
	}
	c.serial = c.counter && steps >= 3 && len(c.values) > min(steps, game.MaxDisks)
	c.disks = c.kind == number && !c.counter && 2*changes >= steps && 2*inRange > steps
	return c
}

// counts reports whether a column's values mostly rise from row to row, or never recur.
func counts(steps, rises, different int) bool {
	return steps >= 2 && 3*rises > 2*steps && 2*different > min(steps, game.MaxDisks) || steps > 3 && different > steps
}

// pair is two columns that could be the pegs, in the order of the text.
type pair struct{ a, b int }

// readings returns the possible ones, the most usual first. With always, there is one at least.
func (t *template) readings(always bool) (all []reading) {
	columns := t.columns()
	pairs := t.pegPairs(columns)
	for _, p := range pairs {
		from, to := p.a, p.b
		if t.targetFirst(columns, p) {
			from, to = to, from
		}
		for _, disk := range diskColumns(columns, p) {
			how := newReading(columns, map[int]Role{from: From, to: To, disk: Disk})
			how.signed = isSigned(columns, p)
			all = append(all, how)
		}
	}
	if how, ok := t.diskAndTarget(columns); ok {
		disk := slices.Index(how.roles, Disk)
		likely := columns[disk].sign.has(diskWord) && len(t.rows) < 7 || columns[len(columns)-1].sign.has(pegWord)
		if len(pairs) == 0 || pairs[0].a == disk {
			all = slices.Insert(all, len(all)*count(!likely), how)
		}
	}
	if len(all) == 0 && always && t.count >= 3 {
		all = append(all, newReading(columns, nil))
	}
	return all
}

func newReading(columns []column, chosen map[int]Role) (how reading) {
	for i, c := range columns {
		role, isChosen := chosen[i]
		switch {
		case isChosen:
		case c.sign.has(colourWord):
			role = Colour
		case c.counter, c.sign.has(stepWord):
			role = Step
		case slices.Equal(c.values, []string{"1"}):
			role = Quantity
		default:
			role = Ignored
		}
		how.roles = append(how.roles, role)
		if role != Ignored && role != Step || c.kind == number || c.varies() {
			how.shown = append(how.shown, i)
		}
	}
	return how
}

func isSigned(columns []column, p pair) bool {
	return columns[p.a].sign.has(fromWord) || columns[p.b].sign.has(toWord|fromWord)
}

// prefer keeps the pairs that pass a test, if any do.
func prefer(pairs []pair, test func(pair) bool) []pair {
	if !slices.ContainsFunc(pairs, test) {
		return pairs
	}
	return slices.DeleteFunc(pairs, func(p pair) bool { return !test(p) })
}

// pegPairs returns the pairs of columns that could be the pegs. Signposts go first; without them, pegs come last.
func (t *template) pegPairs(columns []column) (pairs []pair) {
	for b := len(columns) - 1; b > 0; b-- {
		for a := b - 1; a >= 0; a-- {
			if p := (pair{a, b}); t.couldBePegs(columns, p) {
				pairs = append(pairs, p)
			}
		}
	}
	first := t.rows[0]
	for _, test := range []func(a, b *column) bool{
		func(a, b *column) bool { return a.kind == number || a.varies() && b.varies() || len(t.rows) < 3 },
		func(a, b *column) bool { return a.kind == number || a.varies() || b.varies() },
		func(a, b *column) bool { return a.kind == name || !(a.sign | b.sign).has(diskWord|stepWord) },
		func(a, b *column) bool { return (a.sign|b.sign)&directions == fromWord|toWord },
		func(_, b *column) bool { return b.sign.has(toWord) },
		func(a, _ *column) bool { return a.sign.has(fromWord) },
		func(a, b *column) bool { return a.varies() && b.varies() || len(t.rows) < 3 },
	} {
		pairs = prefer(pairs, func(p pair) bool { return test(&columns[p.a], &columns[p.b]) })
	}
	pairs = prefer(pairs, func(p pair) bool { return isCapital(first[p.a].text) == isCapital(first[p.b].text) })
	pairs = prefer(pairs, func(p pair) bool { return columns[p.a].kind == name })
	pairs = prefer(pairs, func(p pair) bool { return len(t.rows) >= 3 || p.b == p.a+1 })
	slices.SortStableFunc(pairs, func(p, q pair) int { return t.standstills(p) - t.standstills(q) })
	return pairs[:min(len(pairs), 3)]
}

func isCapital(text string) bool { return unicode.IsUpper([]rune(text)[0]) }

// standstills counts the rows in which two columns agree.
func (t *template) standstills(p pair) (n int) {
	for _, row := range t.rows {
		n += count(strings.EqualFold(row[p.a].text, row[p.b].text))
	}
	return n
}

func (t *template) couldBePegs(columns []column, p pair) bool {
	a, b := &columns[p.a], &columns[p.b]
	shared := 0
	for _, value := range a.values {
		shared += count(slices.Contains(b.values, value))
	}
	switch {
	case a.kind != b.kind, len(a.values)+len(b.values)-shared > game.MaxPegs+1:
		return false
	case isSigned(columns, p) && (a.kind == name || !a.sign.has(diskWord|stepWord)):
		return len(t.rows) > 1 || a.kind == number || t.standstills(p) == 0 || len(columns) == 2 || t.rows[0][p.a].text == t.rows[0][p.b].text
	default:
		return t.standstills(p) <= max(1, len(t.rows)/5) && t.couldBeBarePegs(columns, p, shared)
	}
}

// couldBeBarePegs is for columns that no word calls pegs: they must behave like them, and leave no other name unexplained.
func (t *template) couldBeBarePegs(columns []column, p pair, shared int) bool {
	if hasOtherNames(columns, p) {
		return false
	}
	words, _ := wordingOf(t.tokens)
	first, second := t.rows[0][p.a], t.rows[0][p.b]
	small := max(first.value, second.value) <= game.MaxPegs
	if len(t.rows) >= 3 {
		return !columns[p.a].counter && !columns[p.b].counter && (shared > 0 || small && len(columns)+len(words) == 2)
	}
	plain := len(words) == 0 && len(columns) <= 3 || len(columns) == 3 && columns[0].sign.has(diskWord)
	return nearCapitals(first.text, second.text) || plain && small
}

func hasOtherNames(columns []column, p pair) bool {
	for i, c := range columns {
		if i != p.a && i != p.b && c.kind == name && c.varies() {
			return true
		}
	}
	return false
}

// nearCapitals reports whether two names are different capitals that could be of one puzzle, unlike "A" and "I".
func nearCapitals(a, b string) bool {
	return len(a+b) == 2 && a != b && isCapital(a) && isCapital(b) && max(a[0], b[0])-min(a[0], b[0]) < game.MaxPegs
}

// targetFirst reports whether the wording is that of "to C from A" or "C <- A".
func (t *template) targetFirst(columns []column, p pair) bool {
	if columns[p.a].sign.has(fromWord) || !columns[p.b].sign.has(fromWord) {
		return false
	}
	return !slices.ContainsFunc(t.tokens, func(between token) bool { // as in "to the tower of C"
		return between.Start > t.rows[0][p.a].Start && between.Start < t.rows[0][p.b].Start && (between.kind == arrow || between.sense.has(toWord))
	})
}

// diskColumns returns those that could name the disk, or just -1.
func diskColumns(columns []column, p pair) []int {
	var named, bare []int
	for i, c := range columns {
		switch {
		case i == p.a || i == p.b || c.kind != number, c.serial && columns[p.a].varies():
		case c.sign.has(diskWord):
			named = append(named, i)
		case c.disks && !c.sign.has(stepWord) && (c.varies() || c.values[0] == "1"):
			bare = append(bare, i)
		}
	}
	slices.Reverse(bare)                                                   // A step's number comes before the disk's.
	if len(named) > 0 && !slices.Contains(columns[named[0]].values, "1") { // as in "disk of size 15, number 1"
		named = slices.Concat(slices.DeleteFunc(bare, func(i int) bool { return i < named[0] }), named)
	} else if len(named) == 0 {
		named = bare
	}
	if len(named) > 0 {
		return named[:min(len(named), 2)]
	}
	return []int{-1}
}

// telling returns the columns that name a disk, that vary without counting, or that come last.
func telling(columns []column) (all []int) {
	for i, c := range columns {
		if c.sign.has(diskWord) && c.kind == number || !c.counter && (c.varies() || i == len(columns)-1) {
			all = append(all, i)
		}
	}
	return all
}

// diskAndTarget reads "disk 1 to C" and "1 left".
func (t *template) diskAndTarget(columns []column) (how reading, ok bool) {
	two := telling(columns)
	if len(two) != 2 {
		return how, false
	}
	p := pair{two[0], two[1]}
	disk, target := &columns[p.a], &columns[p.b]
	signed := disk.sign.has(diskWord) && target.sign.has(toWord)
	if !disk.disks || disk.sign.has(directions|pegWord) || target.sign.has(fromWord) || len(target.values) > game.MaxPegs || len(t.rows) < 3 && !signed {
		return how, false
	}
	role := Direction
	if slices.ContainsFunc(target.values, func(v string) bool { return !senses[v].has(anyTurn) }) {
		role = To
	}
	how = newReading(columns, map[int]Role{p.a: Disk, p.b: role})
	how.signed = signed
	return how, target.kind == name || disk.sign.has(diskWord) || t.standstills(p) > 0 || t.couldBePegs(columns, p)
}
