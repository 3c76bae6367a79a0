package parse

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
)

// action matches "(move d1 d2 peg3)": a disk, what it lies on, and what it is put on.
var action = regexp.MustCompile(`(?i)^[\s\d.:"]*(?:step\s*\d+:\s*)?\(?[a-z-]+[ (]([a-z]+)(\d+),? ([a-z]+\d*),? ([a-z]+\d*)\)?[\s\d.()\[\]";]*$`)

// planner reads a planner's actions, which name what lies below a disk in place of its peg.
func (r *reader) planner(part Span) []Found {
	l := &List{}
	p := plan{below: map[string]string{}}
	var steps []planStep
	for line := range r.lines(part) {
		if len(steps) == 0 && line.Start > part.Start+4096 {
			break
		}
		if found := action.FindStringSubmatch(strings.ToLower(r.of(head(line)))); found != nil {
			disk, _ := strconv.Atoi(found[2])
			steps, p.prefix = append(steps, planStep{line, disk, found[1] + found[2], found[3], found[4]}), found[1]
		} else if len(steps) > 0 && strings.HasPrefix(strings.TrimSpace(r.of(line)), "(") {
			l.suspect(line, true)
		}
	}
	if !p.findStart(steps) {
		return nil
	}
	for _, s := range steps {
		from, to, ok := p.make(s)
		l.addMove(s.at, s.number, pegToken(from), pegToken(to))
		if !ok { // It is doubted just after its start, so that a rule which it breaks comes first.
			l.suspect(Span{s.at.Start + 1, s.at.End}, true)
			break
		}
	}
	found := one(l)
	found[0].End = steps[len(steps)-1].at.End
	return found
}

type planStep struct {
	at             Span
	number         int
	disk, from, to string
}

// plan follows what each disk lies on.
type plan struct {
	prefix string // of the disks' names
	start  string
	below  map[string]string // for the disks that have moved
}

func (p *plan) isDisk(name string) bool {
	return name != p.prefix && strings.TrimRight(name, "0123456789") == p.prefix
}

// findStart takes the peg that a disk first leaves, and reports whether any action names a disk below.
func (p *plan) findStart(steps []planStep) (namesDisks bool) {
	moved := map[string]bool{}
	for _, s := range steps {
		if p.start == "" && !moved[s.disk] && !p.isDisk(s.from) {
			p.start = s.from
		}
		moved[s.disk], namesDisks = true, namesDisks || p.isDisk(s.from)
	}
	if p.start == "" {
		p.start = "1"
	}
	return namesDisks
}

func (p *plan) pegOf(name string) string {
	for range len(p.below) + 1 {
		if !p.isDisk(name) {
			return name
		}
		name = cmp.Or(p.below[name], p.start)
	}
	return p.start
}

// make returns the pegs of an action, and whether it is true about what lies where.
func (p *plan) make(s planStep) (from, to string, ok bool) {
	from, to = p.pegOf(s.disk), p.pegOf(s.to)
	if under, moved := p.below[s.disk]; moved && under != s.from || p.pegOf(s.from) != from {
		return from, to, false
	}
	for disk, under := range p.below {
		if under == s.to && disk != s.disk {
			return from, to, false
		}
	}
	p.below[s.disk] = s.to
	return from, to, true
}

// pegToken returns the peg that a label such as "peg3" or "left" names.
func pegToken(label string) token {
	if n, err := strconv.Atoi(strings.TrimLeft(label, "abcdefghijklmnopqrstuvwxyz")); err == nil {
		return numberToken(n)
	}
	return token{kind: name, text: label, sense: senses[label]}
}
