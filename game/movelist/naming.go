package movelist

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"hanoi/game"
)

// noPeg stands for a name that is none of the puzzle's pegs.
const noPeg = game.Peg(game.MaxPegs)

// naming ties the names that a list uses to pegs.
type naming struct {
	list   *list
	lexer  *lexer
	pegs   int
	counts []int // how often each name is used
	order  []int // the names, commonest first
}

func newNaming(l *list, lex *lexer, pegs int) *naming {
	n := &naming{list: l, lexer: lex, pegs: pegs, counts: make([]int, len(l.names))}
	for k := range l.len() {
		n.counts[l.at(k).from]++
		n.counts[l.at(k).to]++
	}
	for i, count := range n.counts {
		if count > 0 {
			n.order = append(n.order, i)
		}
	}
	slices.SortStableFunc(n.order, func(a, b int) int { return n.counts[b] - n.counts[a] })
	return n
}

func (n *naming) text(i int) string {
	a := n.list.names[i]
	if a.class == number {
		return strconv.Itoa(a.value)
	}
	var text strings.Builder
	for at := a.start; at < min(a.end, a.start+80); {
		r, size := n.lexer.peek(at)
		text.WriteRune(r)
		at += size
	}
	return text.String()
}

func (n *naming) uses(text string) int {
	uses := 0
	for _, i := range n.order {
		if strings.EqualFold(n.text(i), text) {
			uses += n.counts[i]
		}
	}
	return uses
}

// infer returns the pegs' names from the left. Names with an order of their own
// keep it, so a program that starts on the wrong peg is not renamed into a right one.
func (n *naming) infer() []string {
	core := n.order[:min(len(n.order), n.pegs)]
	if n.list.names[core[0]].class == number {
		zeroes, lasts := n.uses("0"), n.uses(strconv.Itoa(n.pegs))
		if zeroes > lasts || zeroes == lasts && n.text(int(n.list.at(0).from)) == "0" {
			return n.series('0')
		}
		return n.series('1')
	}
	var letters []rune
	for _, i := range core {
		if r, size := utf8.DecodeRuneInString(n.text(i)); size == len(n.text(i)) && !unspaced(r) {
			letters = append(letters, r)
		}
	}
	if len(letters) == len(core) || n.uses("a") > 0 && n.uses("b")+n.uses("c") > len(core) {
		first := slices.MinFunc(append(letters, 'z'+1<<16), func(a, b rune) int { return cmp.Compare(lower(a), lower(b)) })
		last := slices.MaxFunc(append(letters, 0), func(a, b rune) int { return cmp.Compare(lower(a), lower(b)) })
		switch {
		case min(n.uses("a"), n.uses("b"), n.uses("c")) > 0, lower(first) < 'd' && lower(last) <= 'f', lower(last) < 'a'+rune(n.pegs):
			return n.series('A' + first&0x20)
		case int(lower(last)-lower(first)) == n.pegs-1 && len(core) == n.pegs && !n.initials(first):
			return n.series(first)
		}
	}
	return n.byMeaning(core)
}

// initials reports whether letters that happen to follow each other stand for source, temporary and so on.
func (n *naming) initials(first rune) bool {
	return lower(first) == 'r' && strings.EqualFold(n.text(int(n.list.at(0).from)), "s")
}

func (n *naming) series(first rune) []string {
	names := make([]string, n.pegs)
	for i := range names {
		names[i] = string(first + rune(i))
	}
	return names
}

// byMeaning places the words that it knows. Of the others, the list starts on the first and ends on the last.
func (n *naming) byMeaning(core []int) []string {
	names := make([]string, n.pegs)
	seat := func(peg, i int) {
		if names[peg] == "" && slices.Contains(core, i) && !slices.Contains(names, n.text(i)) {
			names[peg] = n.text(i)
		}
	}
	for _, i := range core {
		for peg, meaning := range map[int]sense{0: firstPeg, 1: middlePeg, n.pegs - 1: lastPeg} {
			if n.lexer.known.means(n.list.names[i].id, meaning) {
				seat(peg, i)
			}
		}
	}
	seat(0, int(n.list.at(0).from))
	for _, i := range core {
		if strings.EqualFold(names[0]+n.text(i), "lr") {
			seat(n.pegs-1, i)
		}
	}
	seat(n.pegs-1, int(n.list.at(n.list.len()-1).to))
	for peg := range names {
		for _, i := range slices.Sorted(slices.Values(core)) {
			seat(peg, i)
		}
	}
	for peg := range names {
		names[peg] = cmp.Or(names[peg], "–")
	}
	return names
}

// pegsOf returns the peg that each of the list's names stands for.
func (n *naming) pegsOf(names []string) []game.Peg {
	pegs := make([]game.Peg, len(n.list.names))
	for i := range pegs {
		pegs[i] = noPeg
		if at := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, n.text(i)) }); at >= 0 {
			pegs[i] = game.Peg(at)
		}
	}
	return pegs
}

// smallestDisk returns the number by which a list names the smallest disk: 0, 1,
// or its highest number if that is the disk of every other move.
// That takes a list that starts from a tower.
func smallestDisk(l *list, fromTower bool) int {
	var counts [unreal + 1]int
	alternates := fromTower && l.len() >= 3
	for k := range l.len() {
		counts[l.at(k).disk]++
		if k < 7 && k > 0 {
			alternates = alternates && (k%2 == 0 && l.at(k).disk == l.at(0).disk || k%2 == 1 && l.at(k).disk < l.at(0).disk)
		}
	}
	switch first := int(l.at(0).disk) - 1; {
	case alternates && first > 1 && first <= game.MaxDisks && counts[0] == 0:
		return first
	case counts[1] > 0 && counts[1] >= counts[2]:
		return 0
	default:
		return 1
	}
}
