package parse

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"hanoi/internal/plaintext"
)

// Cue is what the text before a list says of it.
type Cue int

// The cues.
const (
	NoCue  Cue = iota
	NewRun     // it states a size, as a program does for each run
	Answer     // it calls the list the answer, or assigns it
)

// CueBefore returns the cue in the last lines of a part.
func CueBefore(text string, part Span) (cue Cue) {
	r := plainReader(text)
	part.Start = max(part.Start, part.End-400)
	lines := slices.DeleteFunc(slices.Collect(r.lines(part)), func(s Span) bool { return len(trimmed(r.tokens(nil, s))) == 0 })
	for i, line := range lines[max(len(lines)-6, 0):] {
		tokens := r.tokens(nil, line)
		words := sensesOf(tokens)
		switch {
		case i >= min(len(lines), 6)-2 && words.has(answerWord) && !words.has(stepWord|diskWord|pegWord|directions&^toWord):
			return Answer
		case (sizeIn(tokens) > 0 && len(stacksIn(tokens)) == 0 || words.has(askWord) && words.has(disksWord|diskWord)) && !words.has(fromWord), runCall.MatchString(r.of(line)):
			cue = NewRun
		}
	}
	if assigned.MatchString(r.of(part)) {
		return Answer
	}
	return cue
}

var assigned = regexp.MustCompile(`=\s*\[\s*[\[({][^\[({]*$`)
var runCall = regexp.MustCompile(`(?i)\b(test|case|run)\b.*\d|^\W*hanoi\(\d+\)`)

func lineEnds(text string) int { return max(strings.Count(text, "\n"), strings.Count(text, "\r")) }

// gap returns the text between the move at index k and the one before it.
func (l *List) gap(k int) Span {
	start := l.Moves[k].Span().Start
	return Span{min(l.Moves[k-1].Span().End, start), start}
}

// Spacing returns how many lines usually end between two moves, and 1 at least.
func (l *List) Spacing(text string) int {
	ends := []int{1}
	for k := 1; k < min(len(l.Moves), 64); k++ {
		ends = append(ends, lineEnds(text[l.gap(k).Start:l.gap(k).End]))
	}
	slices.Sort(ends)
	return max(ends[len(ends)/2], 1)
}

// Breaks returns the indexes of the moves before which there are more lines than usual, or a prompt for a new run.
func (l *List) Breaks(text string) (breaks []int) {
	usual := l.Spacing(text)
	for k := 1; k < len(l.Moves); k++ {
		gap := l.gap(k)
		if lineEnds(text[gap.Start:gap.End]) > usual || l.Moves[k].Wording == Odd && CueBefore(text, l.Moves[k].Span()) == NewRun {
			breaks = append(breaks, k)
		}
	}
	return breaks
}

// Near reports whether a span lies among the moves, or no further from them than they are from each other.
func (l *List) Near(text string, s Span) bool {
	whole := l.Span()
	between := text[min(s.End, whole.End):max(min(s.End, whole.End), max(s.Start, whole.Start))]
	return len(between) < 1<<12 && lineEnds(between) <= l.Spacing(text)
}

// Inline reports whether words stand beside the list on its lines, as they do beside a quotation.
func (l *List) Inline(text string) bool {
	whole := l.Span()
	before := text[strings.LastIndexAny(text[:whole.Start], "\r\n")+1 : whole.Start]
	return strings.ContainsFunc(before+plaintext.LineAt(text, whole.End), unicode.IsLetter)
}

// Attached returns the list without denied moves, and without oddly worded ones that stand apart at its ends.
func (l *List) Attached(text string) *List {
	l = l.Without(func(m Move) bool { return m.Wording == Denied })
	first := slices.IndexFunc(l.Moves, func(m Move) bool { return m.Wording < Odd })
	if first < 0 {
		return l
	}
	last := len(l.Moves) - 1
	for l.Moves[last].Wording == Odd {
		last--
	}
	usual := l.Slice(first, last+1).Spacing(text)
	if first == last {
		usual = l.Spacing(text)
	}
	joined := func(k int) bool { return lineEnds(text[l.gap(k).Start:l.gap(k).End]) <= usual }
	for first > 0 && joined(first) {
		first--
	}
	for last+1 < len(l.Moves) && joined(last+1) {
		last++
	}
	return l.Slice(first, last+1)
}

var ellipsis = regexp.MustCompile(`(?m)(^|[\r,])[\s#/(\[*-]*(\.\.\.|\. \. \.|…|⋮)`)

// Omission returns where the text first says that it leaves moves out, or nil. A comment between moves leaves none out.
func (l *List) Omission(text string) *Span {
	r := plainReader(text)
	for k := 1; k <= len(l.Moves); k++ {
		var gap Span
		if k < len(l.Moves) {
			gap = l.gap(k)
		} else {
			gap = l.tail(text)
		}
		if gap.End-gap.Start < len("...") || gap.End-gap.Start > 1<<10 {
			continue
		}
		for line := range r.lines(gap) {
			if r.omits(line) && (k == len(l.Moves) || !strings.ContainsAny(r.of(line), "#/")) {
				return &line
			}
		}
	}
	return nil
}

func (r *reader) omits(line Span) bool {
	text := r.of(line)
	if strings.ContainsAny(text, ".…⋮") && ellipsis.MatchString(text) {
		return true
	}
	if !strings.ContainsAny(text, "(#/") {
		return false
	}
	return sensesOf(r.tokens(nil, line)).has(omitWord)
}

// tail returns the rest of the last move's line and the line after it, up to a closing bracket.
func (l *List) tail(text string) Span {
	tail := Span{l.Span().End, l.Span().End}
	lines := 0
	for line := range plainReader(text).lines(Span{tail.Start, min(tail.Start+400, len(text))}) {
		if closing := strings.IndexAny(text[line.Start:line.End], "]`<"); closing >= 0 {
			return Span{tail.Start, line.Start + closing}
		}
		tail.End = line.End
		if lines += count(line.Start > tail.Start); lines > 0 {
			break
		}
	}
	return tail
}
