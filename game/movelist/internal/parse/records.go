package parse

import (
	"regexp"
	"slices"
)

// keyed matches a line such as `from: A`, `<to>3</to>` or `<move disk="1">`.
var keyed = regexp.MustCompile(`^[\s<-]*([\pL_ ]{2,30}?)\s*[:=>][\s"']*([^"'<>,;]*)["']*(</?\w*>|>)?\s*$`)

// records reads moves that have a line for each value, as in YAML and XML.
func (r *reader) records(part Span) []Found {
	l := &List{}
	var at Span
	var values []token
	var roles []Role
	finish := func() {
		if slices.Contains(roles, From) && slices.Contains(roles, To) && isWhole(values, roles) {
			l.add(at, values, roles, Usual)
		} else if len(roles) > 0 {
			l.suspect(at, true)
		}
		values, roles = values[:0], roles[:0]
	}
	for line := range r.lines(part) {
		if len(l.Moves) == 0 && line.Start > head(part).End {
			break
		}
		role, value := r.keyAndValue(line)
		if role != From && role != To && role != Disk {
			continue
		}
		if slices.Contains(roles, role) {
			finish()
		}
		if len(roles) == 0 {
			at.Start = line.Start
		}
		at.End, values, roles = line.End, append(values, value), append(roles, role)
	}
	finish()
	return one(l)
}

func (r *reader) keyAndValue(line Span) (Role, token) {
	found := keyed.FindStringSubmatchIndex(r.of(head(line)))
	if found == nil {
		return Ignored, token{}
	}
	group := func(n int) Span { return Span{line.Start + found[2*n], line.Start + found[2*n+1]} }
	return roleOfTitle(r.tokens(nil, group(1))), r.cellValues(nil, []Span{group(2)}, 1)[0]
}
