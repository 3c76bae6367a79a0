package parse

import (
	"regexp"
	"slices"
	"strings"
)

// selected narrows a text to its answer: the one string of a record that holds moves,
// the last answer tag that does, the last fenced block that does, or else all of it.
func (r *reader) selected(part Span) ([]Found, error) {
	text := r.of(head(part))
	isJSON := jsonStart.MatchString(text)
	if isJSON || csvStart.MatchString(text) {
		switch answers := r.quotedAnswers(part); {
		case len(answers) > 1:
			return nil, ErrManyAnswers
		case len(answers) == 1 && isJSON:
			return r.tagged(answers[0]), nil
		}
	}
	if isJSON && len(slices.DeleteFunc(r.brackets(part), func(f Found) bool { return f.rows < 3 })) > 1 {
		return nil, ErrManyAnswers
	}
	return r.tagged(part), nil
}

var (
	jsonStart = regexp.MustCompile(`^\s*(` + "```" + `\w*\s*)?(\{\s*["']|\[\s*(\{\s*["']|"|\[\s*\[))`)
	csvStart  = regexp.MustCompile(`^[\pL\pN_" -]{0,30}([,;\t][\pL\pN_" -]{1,30})+[\r\n]`)
)

// quotedAnswers returns the first two quoted strings that hold a list.
func (r *reader) quotedAnswers(part Span) (answers []Span) {
	const shortest = len("A B,A C,B C")
	for at := part.Start; len(answers) < 2 && r.ctx.Err() == nil; {
		open := strings.IndexByte(r.text[at:part.End], '"')
		if open < 0 {
			break
		}
		s := Span{at + open + 1, at + open + 1}
		for s.End < part.End && r.text[s.End] != '"' {
			s.End += 1 + count(r.text[s.End] == '\\')
		}
		if s.End >= part.End {
			break
		}
		if at = s.End + 1; s.End-s.Start >= shortest && longest(r.shapes(s)) >= 3 {
			answers = append(answers, s)
		}
	}
	return answers
}

func (r *reader) tagged(part Span) []Found {
	for end := part.End; strings.Contains(r.of(part), "<"); {
		open, found := lastTag(r.text[part.Start:end], "<answer>", "<ANSWER>", "<final_answer>", "<solution>")
		if found == "" {
			break
		}
		inside := Span{part.Start + open + len(found), end}
		if closing := strings.Index(r.of(inside), "</"+found[1:]); closing >= 0 {
			inside.End = inside.Start + closing
		}
		if lists := r.fenced(inside); len(lists) > 0 {
			return lists
		}
		end = part.Start + open
	}
	if thought, tag := lastTag(r.of(part), "</think>"); tag != "" {
		if lists := r.fenced(Span{part.Start + thought, part.End}); len(lists) > 0 {
			return lists
		}
	}
	return r.fenced(part)
}

func lastTag(text string, tags ...string) (at int, found string) {
	for _, tag := range tags {
		if strings.Contains(text, tag) { // It is far quicker than LastIndex.
			if i := strings.LastIndex(text, tag); i >= at {
				at, found = i, tag
			}
		}
	}
	return at, found
}

func (r *reader) fenced(part Span) []Found {
	for _, block := range slices.Backward(r.blocks(part)) {
		lists := r.shapes(block)
		if longest(lists) < 3 {
			continue
		}
		for i := range lists {
			lists[i].Fenced = true
		}
		lists[0].Start, lists[len(lists)-1].End = block.Start, block.End
		return r.amid(part, lists, r.shapes)
	}
	return r.shapes(part)
}

// blocks returns the insides of the fenced blocks. The last may lack its closing fence.
func (r *reader) blocks(part Span) (blocks []Span) {
	const fence = "```"
	at, inside := part.Start, false
	for piece := range strings.SplitSeq(r.of(part), fence) {
		if inside {
			blocks = append(blocks, Span{at, at + len(piece)})
		}
		at, inside = at+len(piece)+len(fence), !inside
	}
	return blocks
}

var recursiveCall = regexp.MustCompile(`\w ?\(\s*\w+ ?- ?1\s*[,)]`)
var definition = regexp.MustCompile(`(?m)^\s*(\w+ )*(def|void|func|function|fn|fun|sub|procedure|int) +\w+ ?\(`)

// IsProgram reports whether a text defines a function and makes a recursive call.
func IsProgram(text string) bool {
	text = text[:min(len(text), 1<<15)]
	return strings.Contains(text, "(") && recursiveCall.MatchString(text) && definition.MatchString(text)
}

// InComment reports whether the line at an offset is a comment of a program.
func InComment(text string, offset int) bool {
	before, line := text[:offset], strings.TrimSpace(text[offset:])
	commented := strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//") ||
		strings.LastIndex(before, "/*") > strings.LastIndex(before, "*/") || strings.Count(before, `"""`)%2 == 1
	return commented && !strings.Contains(text, "```") && IsProgram(text)
}
