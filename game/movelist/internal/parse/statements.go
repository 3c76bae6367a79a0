package parse

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"hanoi/game"
)

// Statement is what a line beside the moves says of their task.
type Statement struct {
	Span
	Disks    int    // 0 if it does not say
	Count    int    // a number of moves, or 0
	Bare     bool   // the line is only that number, which may be of disks instead
	Asked    bool   // it answers a program's question
	From, To string // pegs, as the list names them
	Crash    bool   // it tells of an error
}

func plainReader(text string) *reader { return &reader{ctx: context.Background(), text: text} }

// Statements returns those in a part of the text around a list.
func (l *List) Statements(text string, part Span) (all []Statement) {
	r := plainReader(text)
	r.ownNames = map[string]bool{}
	for _, n := range l.Names {
		r.ownNames[strings.ToLower(n.Text)] = true
	}
	asking := false
	for line := range r.lines(part) {
		tokens := r.tokens(nil, line)
		s := l.statement(line, tokens)
		if s.Bare && asking && s.Count <= game.MaxDisks {
			s = Statement{Span: line, Disks: s.Count, Asked: true}
		}
		words := sensesOf(tokens)
		asking = words.has(disksWord|diskWord) && s.Asked && s.Disks == 0 || asking && len(tokens) == 0
		if s != (Statement{Span: line, Asked: s.Asked}) && !words.has(codeWord) {
			all = append(all, s)
		}
	}
	return all
}

func (l *List) statement(line Span, tokens []token) Statement {
	if bare := trimmed(tokens); len(bare) == 1 && bare[0].kind == number {
		return Statement{Span: line, Count: bare[0].value, Bare: true}
	}
	words := sensesOf(tokens)
	s := Statement{Span: line, Disks: sizeIn(tokens), Count: countIn(tokens), Asked: words.has(askWord)}
	s.Crash = words.has(crashWord) && !strings.EqualFold(tokens[0].text, "no")
	if !isPartial(tokens) {
		s.From, s.To = l.pegsStated(tokens, s.Disks > 0 || words.has(wholeWord|goalWord) || namesTower(tokens))
	}
	return s
}

// isPartial reports whether a line speaks of a part of the tower or of a limit: "the top 2 disks", "n-1", "1-10".
func isPartial(tokens []token) bool {
	for i, t := range tokens {
		near := tokens[i+1 : min(i+4, len(tokens))]
		if t.sense.has(hedgeWord) && slices.ContainsFunc(near, func(t token) bool { return t.kind == number || t.sense.has(disksWord) }) ||
			t.isValue() && len(near) > 1 && near[0].isMark("-−") && near[1].kind == number {
			return true
		}
	}
	return false
}

var spelledNumbers = strings.Fields("two three four five six seven eight nine ten")

// sizeIn returns the number of disks that a line states, or 0.
func sizeIn(tokens []token) int {
	if n := answeredSize(tokens); n > 0 || isPartial(tokens) {
		return n
	}
	for i, t := range tokens {
		n := t.value
		if at := slices.Index(spelledNumbers, strings.ToLower(t.text)); at >= 0 {
			n = at + 2
		}
		labelled := i > 0 && tokens[i-1].sense.has(pegWord|stepWord)
		if n > 0 && n <= game.MaxDisks && !labelled && countsDisks(tokens[i+1:]) {
			return n
		}
		if stack, _ := stackAt(tokens, i); isTower(stack) && (len(stacksIn(tokens)) >= 3 || i > 0 && tokens[i-1].isMark(":=")) {
			return len(stack)
		}
	}
	return 0
}

// countsDisks reports whether the tokens after a number are "disks", "-disk" or "个盘子".
func countsDisks(after []token) bool {
	switch {
	case len(after) > 0 && after[0].sense.has(disksWord):
		return true
	case len(after) > 1 && (after[0].isMark("-") && after[0].End == after[1].Start || after[0].sense.has(counterWord)):
		return sensesOf(after[1:min(len(after), 4-2*count(after[0].kind == mark))]).has(diskWord)
	default:
		return false
	}
}

// answeredSize reads "Number of disks: 3", "Rings? 3" and "n = 3".
func answeredSize(tokens []token) int {
	for i := 2; i < len(tokens); i++ {
		if t := tokens[i]; t.kind != number || t.value < 1 || t.value > game.MaxDisks || !tokens[i-1].isMark(":?=") {
			continue
		}
		listed := i+2 < len(tokens) && tokens[i+1].isMark(",") && tokens[i+2].kind == number
		if setsN(tokens[:i]) || asksSize(tokens, i) {
			return tokens[i].value * count(!listed)
		}
	}
	return 0
}

// setsN reports whether a label ends in "n =", other than in a formula or a comparison.
func setsN(label []token) bool {
	last := len(label) - 1
	inFormula := last >= 2 && (label[last-2].isMark("^-") || label[last-2].kind == number)
	return strings.EqualFold(label[last-1].text, "n") && label[last].End-label[last].Start != len("==") && !inFormula
}

// asksSize reports whether the words before the number at index i ask for the disks, and not for moves or pegs.
func asksSize(tokens []token, i int) bool {
	label := sensesOf(tokens[:i])
	if label.has(movesWord | pegWord) {
		return false
	}
	endsLine := len(trimmed(tokens[i:])) == 1
	return tokens[i-2].sense.has(disksWord) && !isPartial(tokens) ||
		endsLine && label.has(disksWord|diskWord) && valuesIn(tokens[:i]) <= 2*count(label.has(askWord))
}

func isTower(stack []int) bool {
	for i, disk := range stack {
		if disk != len(stack)-i {
			return false
		}
	}
	return len(stack) > 1
}

// countIn reads "15 moves" and "Total moves: 15".
func countIn(tokens []token) int {
	for i, t := range tokens {
		if t.kind == number && (i+1 < len(tokens) && tokens[i+1].sense.has(movesWord) || i == len(trimmed(tokens))-1 && sensesOf(tokens).has(movesWord)) {
			return t.value
		}
	}
	return 0
}

// pegsStated reads "from A to C" in a line about the whole task, "Goal: all on C" and "Destination peg: C".
func (l *List) pegsStated(tokens []token, isTask bool) (from, to string) {
	values := valuesOf(nil, tokens)
	pegs := make([]string, len(values))
	for i, v := range values {
		pegs[i] = l.pegNamed(v, tokens)
	}
	signs := signsOf(tokens, func(i int) bool { return pegs[i] == "" })
	for i, v := range values {
		switch {
		case pegs[i] == "" || v.kind == number && !signs[i].has(directions|pegWord):
		case signs[i].has(fromWord) && isTask:
			from = cmp.Or(from, pegs[i])
		case signs[i].has(toWord) && isTask, i > 0 && followsGoalTitle(values, pegs, i):
			to = cmp.Or(to, pegs[i])
		}
	}
	return from, to
}

// followsGoalTitle reports whether the value at index i comes right after "Destination", or ends a line that begins with "Goal".
func followsGoalTitle(values []token, pegs []string, i int) bool {
	const destination, goal = lastPeg | toWord, lastPeg | goalWord
	return pegs[i-1] == "" && values[i-1].sense&destination == destination || i == len(values)-1 && pegs[0] == "" && values[0].sense&goal == goal
}

// pegNamed returns the list's name for a value of a line, or nothing. It takes "a" before a word for the article.
func (l *List) pegNamed(value token, line []token) string {
	at := l.find(&value)
	article := value.text == "a" && value.End < line[len(line)-1].Start && !sensesOf(line).has(fromWord)
	if at < 0 || article || value.kind == name && len(value.text) == 1 && value.text != l.Names[at].Text {
		return ""
	}
	return l.Names[at].Text
}
