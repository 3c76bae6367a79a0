package parse

import (
	"iter"
	"slices"
	"strings"
)

// items yields pieces of text that may each be a move. The tokens are valid until the next.
type items = iter.Seq2[Span, []token]

// sentences reads lines that share a template, in any language, with one move or many on each.
func (r *reader) sentences(part Span) []Found {
	own := *r
	own.ownNames = nil
	own.ownNames = own.namesIn(own.pieces(head(part)))
	return own.templates(part, own.pieces(part), false)
}

// pieces yields each line, or each repeat of a line that says the same again and again.
func (r *reader) pieces(part Span) items {
	pictured := strings.Contains(r.of(head(part)), "[]") || strings.Contains(r.of(head(part)), "[ ]")
	return func(yield func(Span, []token) bool) {
		var tokens []token
		for line := range r.lines(part) {
			for line.Start < line.End && !r.repeats(line) {
				tokens = r.tokens(tokens[:0], line)
				if line.Start = r.cut(line, tokens, pictured, yield); line.Start < 0 {
					return
				}
			}
		}
	}
}

// cut yields the pieces of a line. It returns the offset to go on from, or -1 to stop.
func (r *reader) cut(line Span, tokens []token, pictured bool, yield func(Span, []token) bool) int {
	more := len(tokens) == mostTokens
	if more {
		line.End = tokens[mostTokens-1].End
	}
	if pictured {
		tokens = withoutStacks(tokens)
	}
	first, period, repeats := repetition(tokens)
	if repeats == 0 {
		if !yield(line, withoutComment(tokens)) {
			return -1
		}
		return line.End
	}
	const kept = 4 // repeats, so that what is left of a long line is seen to repeat
	if more && repeats > kept {
		tokens = tokens[:first+(repeats-kept)*period+1]
		line.End, tokens, repeats = tokens[len(tokens)-1].Start, tokens[:len(tokens)-1], repeats-kept
	}
	last := min(first+repeats*period, len(tokens))
	pieces := slices.Concat([][]token{tokens[:first]}, slices.Collect(slices.Chunk(tokens[first:last], period)), [][]token{tokens[last:]})
	for _, piece := range pieces {
		if piece = trimmed(piece); len(piece) > 0 && !yield(Span{piece[0].Start, piece[len(piece)-1].End}, piece) {
			return -1
		}
	}
	if !r.goOn(line.End) {
		return -1
	}
	return line.End
}

// trimmed drops the punctuation at both ends.
func trimmed(tokens []token) []token {
	for len(tokens) > 0 && tokens[0].kind == mark {
		tokens = tokens[1:]
	}
	for len(tokens) > 0 && tokens[len(tokens)-1].kind == mark {
		tokens = tokens[:len(tokens)-1]
	}
	return tokens
}

// withoutComment drops a remark after a move, as in "A C # the small one".
func withoutComment(tokens []token) []token {
	for i := 2; i+1 < len(tokens); i++ {
		comment := tokens[i].isMark("#") && !tokens[i+1].isValue() || tokens[i].isMark("/") && tokens[i+1].isMark("/")
		if comment && valuesIn(tokens[:i]) >= 2 {
			return tokens[:i]
		}
	}
	return tokens
}

// withoutStacks drops pictured stacks such as "[3, 2]" and "[]", each with its label.
func withoutStacks(tokens []token) []token {
	kept := tokens[:0]
	for i := 0; i < len(tokens); i++ {
		_, end := stackAt(tokens, i)
		if end == i {
			kept = append(kept, tokens[i])
			continue
		}
		if n := len(kept); n >= 2 && kept[n-1].isMark(":=") && kept[n-2].isValue() && !joinsPegs(kept) {
			kept = kept[:n-2]
		}
		i = end - 1
	}
	return kept
}

func alike(a, b *token) bool {
	return a.kind == b.kind && (a.isValue() || len(a.text) == len(b.text) && strings.EqualFold(a.text, b.text))
}

// repetition finds the stretch of tokens that repeats most of a line. Each repeat has two values or more.
func repetition(tokens []token) (first, period, repeats int) {
	const longestMove = 32
	if valuesIn(tokens) < 4 {
		return 0, 0, 0
	}
	covered := 0
	for p := 1; p <= min(longestMove, len(tokens)/2+1); p++ {
		start, end := stretch(tokens, p)
		n := (end - start) / p
		if rest := tokens[start+n*p : end]; n > 0 && len(rest) > 0 && len(trimmed(tokens[start+len(rest):start+p])) == 0 {
			n++ // The last repeat lacks its separator.
		}
		if n >= 2 && end-start > covered+p/2 && valuesIn(tokens[start:start+p]) > 0 {
			first, period, repeats, covered = start, p, n, end-start
		}
	}
	if 2*covered <= len(tokens) {
		return 0, 0, 0
	}
	if valuesIn(tokens[first:first+period]) == 1 {
		return grouped(tokens, first, period, repeats)
	}
	return first, period, repeats * count(repeats > 2 || joinsPegs(tokens[first:first+period]))
}

// stretch returns the longest run in which each token is like the one a period before it.
func stretch(tokens []token, period int) (start, end int) {
	from := 0
	for i := period; i < len(tokens); i++ {
		if !alike(&tokens[i], &tokens[i-period]) {
			from = i - period + 1
		} else if i+1-from > end-start {
			start, end = from, i+1
		}
	}
	for start < end && tokens[start].kind == mark {
		start++
	}
	return start, end
}

// joinsPegs reports whether something stands between two values that makes a move of them.
func joinsPegs(tokens []token) bool {
	tokens = trimmed(tokens)
	inner := tokens[min(1, len(tokens)):max(len(tokens)-1, min(1, len(tokens)))]
	return slices.ContainsFunc(inner, func(t token) bool {
		return t.kind == arrow || t.kind == word && t.sense.has(toWord) || t.isMark("-,") && len(tokens) == 3
	})
}

// grouped makes pairs of a row of bare values, or triples where only those come out even. A count may lead them.
func grouped(tokens []token, first, period, values int) (start, size, groups int) {
	if values < 6 || slices.ContainsFunc(tokens[first:first+period], func(t token) bool { return t.kind == word }) {
		return 0, 0, 0
	}
	lead := tokens[first]
	switch counts := lead.kind == number && (lead.value == values/2 && values%2 == 1 || lead.value > values/2 && values > 100); {
	case counts:
		return first + period, 2 * period, (values - 1) / 2
	case values%2 == 1 && values%3 == 0 && len(tokens) < mostTokens:
		return first, 3 * period, values / 3
	default:
		return first, 2 * period, values / 2
	}
}
