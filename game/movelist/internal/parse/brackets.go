package parse

import (
	"slices"
	"strings"

	"hanoi/game"
	"hanoi/internal/plaintext"
)

const (
	openers = "[({"
	closers = "])}"
)

// brackets reads arrays whose elements are in brackets of their own: pairs, triples or objects.
func (r *reader) brackets(part Span) (all []Found) {
	for at, depth := part.Start, 0; r.ctx.Err() == nil; {
		open := strings.IndexAny(r.text[at:part.End], openers)
		if open < 0 {
			break
		}
		depth = 1 + depth*count(strings.TrimSpace(r.text[at:at+open]) == "")
		r.tooDeep = r.tooDeep || depth > MostDepth
		array := Span{at + open, part.End}
		elements := 0
		end := r.elements(array, func(Span) bool { elements++; return true })
		if at = array.Start + 1; elements > 0 {
			array.End, at, depth = end, end, 0
			all = append(all, r.array(array, elements, part.End)...)
		}
	}
	return all
}

// elements visits those of the array that opens at the start of a span, and returns the offset after them.
func (r *reader) elements(array Span, visit func(Span) bool) int {
	for at := array.Start + 1; ; {
		at = r.pastSeparators(Span{at, array.End})
		if at == array.End || !strings.ContainsRune(openers, rune(r.text[at])) {
			return at
		}
		size := strings.IndexAny(r.text[at+1:array.End], openers+closers) + 1
		if size == 0 || !strings.ContainsRune(closers, rune(r.text[at+size])) || !visit(Span{at, at + size + 1}) {
			return at
		}
		at += size + 1
	}
}

// pastSeparators skips commas, space, comments and an ellipsis.
func (r *reader) pastSeparators(s Span) int {
	for s.Start < s.End {
		switch rest := r.of(s); {
		case strings.IndexByte(" \t\r\n,;\"", rest[0]) >= 0:
			s.Start++
		case strings.HasPrefix(rest, `\n`):
			s.Start += 2
		case rest[0] == '#', strings.HasPrefix(rest, "//"):
			line, _, _ := strings.Cut(plaintext.LineAt(rest, 0), `\n`)
			s.Start += len(line)
		case strings.HasPrefix(rest, "..."), strings.HasPrefix(rest, "…"):
			s.Start += strings.IndexAny(rest[:min(len(rest), 200)]+"\n", ",[]\r\n")
		default:
			return s.Start
		}
	}
	return s.End
}

func (r *reader) array(array Span, elements, limit int) []Found {
	own := *r
	each := func(yield func(Span, []token) bool) {
		var tokens []token
		read := 0
		r.elements(array, func(s Span) bool {
			if read++; read%4096 == 0 && !r.goOn(s.End) {
				return false
			}
			if own.repeats(s) {
				return true
			}
			tokens = own.tokens(tokens[:0], s)
			return yield(s, tokens)
		})
	}
	if elements <= game.MaxPegs && isPosition(r.tokens(nil, array)) {
		return nil
	}
	own.ownNames = own.namesIn(func(yield func(Span, []token) bool) {
		each(func(s Span, tokens []token) bool { return s.End <= head(array).End && yield(s, tokens) })
	})
	found := own.templates(array, each, true)
	if len(found) == 0 || 4*found[0].rows < min(elements, sampled) {
		return nil
	}
	rest := plaintext.LineAt(r.text[:min(limit, array.End+200)], array.End)
	if rest != "" && !strings.ContainsRune(closers+"`", rune(rest[0])) { // The array breaks off.
		for i, read := range found[0].Readings {
			found[0].Readings[i] = func() *List {
				l := read()
				l.suspect(Span{array.End, array.End + len(rest)}, true)
				return l
			}
		}
	}
	return found
}

// isPosition reports whether an array's elements are stacks of disks: three or more, with no number twice.
func isPosition(tokens []token) bool {
	stacks := stacksIn(tokens)
	disks := slices.Concat(stacks...)
	slices.Sort(disks)
	return len(stacks) >= 3 && len(slices.Compact(disks)) == len(disks)
}
