package movelist

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

const (
	sampleAtoms = 1 << 15 // the shape is found from this much of the text
	sampleBytes = 1 << 20
	mostColumns = 12
	triedShapes = 5   // for each cutter, the commonest
	clearLead   = 1.4 // the factor by which a less likely shape must outweigh a likelier one
)

// shape is what the moves of a text share.
type shape struct {
	lexer     lexer
	cutter    cutter
	model     record
	signature uint64
	words     []uint64
	values    record         // the model's names and numbers: its columns
	seen      map[uint64]int // how often each signature is in the sample
	rows      int
	header    int // where a row of column titles ends, if it has the shape of a move

	layout layout
	rival  *layout // another that the columns support as well
	weight float64 // how much of the text the shape explains
}

// findShape returns the shape that explains most of a text, or nil. It weighs
// wording and columns only, and never asks whether the moves are legal.
func findShape(base lexer) *shape {
	var best *shape
	for _, offset := range sampleOffsets(base.text) {
		if best = better(best, shapeAt(base, offset), clearLead); best == nil || best.rows < 3 {
			glued := base
			glued.glued = true
			if s := shapeAt(glued, offset); s != nil && !slices.Contains(s.layout.roles, Ignored) && (best == nil && s.pegsTouch() || s.cutter.every > 0 && s.distinctive()) {
				best = better(best, s, clearLead)
			}
		}
		if best != nil && best.rows >= 32 {
			break
		}
	}
	return best
}

// pegsTouch reports whether nothing stands between the two pegs of a move.
func (s *shape) pegsTouch() bool {
	return s.layout.from != none && s.values[s.layout.from].end == s.values[s.layout.to].start
}

// sampleOffsets adds line starts further on, for moves that follow a long preamble.
func sampleOffsets(text string) []int {
	offsets := []int{0}
	for _, at := range []int{len(text) / 2, len(text) - sampleAtoms} {
		if end := strings.IndexByte(text[max(at, 0):], '\n'); at > sampleAtoms && end >= 0 {
			offsets = append(offsets, at+end+1)
		}
	}
	return offsets
}

// better keeps the first shape unless the second outweighs it by a factor.
func better(first, second *shape, factor float64) *shape {
	if first == nil || second != nil && second.weight > factor*first.weight {
		return second
	}
	return first
}

func sampleOf(base lexer, offset int) []atom {
	var sample []atom
	base.text = base.text[:min(offset+sampleBytes, len(base.text))]
	l := base.from(offset)
	for a := (atom{}); len(sample) < sampleAtoms && l.next(&a); {
		sample = append(sample, a)
	}
	return sample
}

func shapeAt(base lexer, offset int) *shape {
	sample := sampleOf(base, offset)
	try := func(c cutter) *shape {
		l, records := base, c.split(sample)
		if learned := learnNames(records); len(learned) > 0 {
			l.known = l.known.with(learned)
			records = c.split(sampleOf(l, offset))
		}
		return shapeOf(l, c, records)
	}
	var best, flat *shape
	for _, c := range cutters(sample) {
		best = better(best, try(c), clearLead)
	}
	if best != nil && best.rows > 2 {
		return best
	}
	values := len(sample) - record(sample).count(word)
	for _, c := range flatCutters(sample) {
		if s := try(c); s != nil && s.rows > 1 && 4*(s.rows*c.every+2) > 3*values && (flat == nil || s.layout.ruler > 0.7 && s.layout.unlike > flat.layout.unlike+0.1) {
			flat = s
		}
	}
	return better(best, flat, clearLead)
}

func shapeOf(l lexer, c cutter, records []record) *shape {
	seen, first := map[uint64]int{}, map[uint64]int{}
	for i, r := range records {
		if values := len(r) - r.count(word); values >= 2 && values <= mostColumns {
			signature := r.signature()
			if seen[signature]++; seen[signature] == 1 {
				first[signature] = i
			}
		}
	}
	signatures := slices.SortedFunc(maps.Keys(seen), func(a, b uint64) int {
		return cmp.Or(seen[b]-seen[a], first[a]-first[b])
	})
	var best *shape
	for _, signature := range signatures[:min(len(signatures), triedShapes)] {
		model := records[first[signature]]
		s := &shape{lexer: l, cutter: c, model: model, signature: signature, words: model.words(), values: model.values(nil), seen: seen}
		if s.weigh(records, first[signature]) {
			best = better(best, s, 1)
		}
	}
	return best
}

// weigh gives the columns their roles, and reports whether the shape can be that of a move.
func (s *shape) weigh(records []record, first int) bool {
	var rows []record
	var titles record
	if first > 0 {
		titles = records[first-1]
	}
	for i, r := range records {
		signature := r.signature()
		if signature != s.signature && (s.seen[signature] < 2 || s.seen[signature] > s.seen[s.signature] || !s.reworded(r)) {
			continue
		}
		if values := r.values(nil); i == first && s.seen[signature] > 1 && s.isHeader(r, records[i+1]) {
			titles, s.header = r, r[len(r)-1].end
		} else if len(values) == len(s.values) {
			rows = append(rows, values)
		}
	}
	s.rows = len(rows)
	table := newTable(s, rows, titles)
	var ok bool
	if s.layout, s.rival, ok = table.bestLayout(); !ok {
		return false
	}
	trust := table.trust(s.layout, len(records))
	if s.model.commented() {
		trust /= 2
	}
	s.weight = float64(s.rows) * trust
	return trust > 0
}

// isHeader tells "source,target" above "A,C" from a first move between pegs of those names.
func (s *shape) isHeader(r, next record) bool {
	known := s.lexer.known
	return next.signature() == s.signature && !slices.ContainsFunc(r, func(a atom) bool { return !known.means(a.id, saysFrom|saysTo) }) &&
		!slices.ContainsFunc(next, func(a atom) bool { return a.end-a.start > 1 })
}

// reworded reports whether a record is a move in slightly other words, as from
// a program with a second print statement for its base case.
func (s *shape) reworded(r record) bool {
	words := r.words()
	shared := s.shared(words)
	if shared == 0 || 2*shared < max(len(words), len(s.words)) || r.commented() != s.model.commented() ||
		r.inner()&(arrow|backArrow) != s.model.inner()&(arrow|backArrow) || s.speaksOfMany(words) || r.count(name) != s.model.count(name) {
		return false
	}
	return r.count(number) == s.model.count(number) || s.model.count(name) >= 2 && abs(r.count(number)-s.model.count(number)) == 1
}

func (s *shape) shared(words []uint64) (n int) {
	for _, id := range words {
		if slices.Contains(s.words, id) {
			n++
		}
	}
	return n
}

func (s *shape) speaksOfMany(words []uint64) bool {
	return slices.ContainsFunc(words, func(id uint64) bool {
		return s.lexer.known.means(id, saysMany) && !slices.Contains(s.words, id)
	})
}

// distinctive reports whether the shape can be told from other text within a line.
func (s *shape) distinctive() bool {
	return len(s.words) >= 2 || s.model.inner()&(arrow|backArrow) != 0
}

func abs(n int) int { return max(n, -n) }
