package parse

import (
	"maps"
	"slices"

	"hanoi/game"
)

// picture is a position as the text shows it.
type picture struct {
	at     Span
	stacks [][]int
}

// positions reads a list that shows only where the disks lie after each move.
func (r *reader) positions(part Span) (best []Found) {
	for _, read := range []func(Span) []picture{r.onOneLine, r.onePegALine, r.upright} {
		if len(read(head(part))) < 2 {
			continue
		}
		if found := one(r.between(read(part))); longest(found) > longest(best) {
			best = found
		}
	}
	return best
}

// places returns the peg of each disk, or nil if a disk is shown twice. A 0 is an empty place.
func (p picture) places() map[int]int {
	places := map[int]int{}
	for peg, stack := range p.stacks {
		for _, disk := range stack {
			if _, twice := places[disk]; twice {
				return nil
			}
			if disk != 0 {
				places[disk] = peg
			}
		}
	}
	return places
}

// between returns the moves from each picture to the next, up to one that no single move leads to.
func (r *reader) between(pictures []picture) *List {
	places := pictures[0].places()
	disks := slices.Sorted(maps.Keys(places))
	l := &List{Disks: len(disks)}
	if len(disks) == 0 || len(disks) > game.MaxDisks {
		return l
	}
	if r.FromTower { // The start itself need not be shown.
		start := places[disks[len(disks)-1]]
		for _, disk := range disks {
			places[disk] = start
		}
	}
	for _, p := range pictures {
		next := p.places()
		moved := slices.DeleteFunc(slices.Clone(disks), func(disk int) bool {
			peg, shown := next[disk]
			return shown && peg == places[disk]
		})
		if len(moved) > 1 || !slices.Equal(slices.Sorted(maps.Keys(next)), disks) {
			l.suspect(p.at, true)
			break
		}
		for _, disk := range moved {
			l.addMove(p.at, slices.Index(disks, disk)+1, letterToken(places[disk]), letterToken(next[disk]))
		}
		places = next
	}
	return l
}

func letterToken(peg int) token { return token{kind: name, text: game.Peg(peg).String()} }

// stackAt returns the numbers in the brackets that open at index i, and the index after them; or i if there are none.
func stackAt(tokens []token, i int) (disks []int, end int) {
	if !tokens[i].isMark("[") {
		return nil, i
	}
	for end = i + 1; end < len(tokens); end++ {
		switch t := &tokens[end]; {
		case t.kind == number:
			disks = append(disks, t.value)
		case t.isMark("]"):
			return disks, end + 1
		case !t.isMark(",;"):
			return nil, i
		}
	}
	return nil, i
}

func stacksIn(tokens []token) (stacks [][]int) {
	for i := range tokens {
		if disks, end := stackAt(tokens, i); end > i {
			stacks = append(stacks, disks)
		}
	}
	return stacks
}

func numbersIn(tokens []token) (numbers []int) {
	for _, t := range tokens {
		if t.kind == number {
			numbers = append(numbers, t.value)
		}
	}
	return numbers
}

func hasPegs(stacks [][]int) bool { return len(stacks) >= 3 && len(stacks) <= game.MaxPegs }

// onOneLine reads "[3, 2] [] [1]", "3,2/_/1" and "A: 3 2  B:  C: 1".
func (r *reader) onOneLine(part Span) (pictures []picture) {
	for line := range r.lines(part) {
		tokens := r.tokens(nil, line)
		stacks := stacksIn(tokens)
		if len(stacks) == 0 {
			stacks = separated(tokens)
		}
		if len(stacks) > game.MaxPegs && len(stacks)%3 == 0 { // An array of positions.
			for three := range slices.Chunk(stacks, 3) {
				pictures = append(pictures, picture{line, three})
			}
		} else if hasPegs(stacks) {
			pictures = append(pictures, picture{line, stacks})
		}
	}
	return pictures
}

// separated splits numbers at slashes or at the pegs' letters.
func separated(tokens []token) [][]int {
	stacks, labelled := [][]int{nil}, false
	for i, t := range tokens {
		switch {
		case t.kind == number:
			stacks[len(stacks)-1] = append(stacks[len(stacks)-1], t.value)
		case t.isMark("/"):
			stacks = append(stacks, nil)
		case t.kind == name && i+1 < len(tokens) && tokens[i+1].isMark(":="):
			stacks, labelled = append(stacks, nil), true
		case t.isMark(":") && len(stacks) == 1: // What came before was a step's number.
			stacks[0] = nil
		}
	}
	return stacks[count(labelled):]
}

// onePegALine reads lines such as "A: 3 2", "Peg 1: [3, 2]" or "| 3 2", three or more together.
func (r *reader) onePegALine(part Span) (pictures []picture) {
	var p picture
	var labels []string
	finish := func() {
		if hasPegs(p.stacks) {
			pictures = append(pictures, p)
		}
		p, labels = picture{}, nil
	}
	for line := range r.lines(part) {
		label, disks, ok := pegLine(r.tokens(nil, line))
		if !ok || label != "" && slices.Contains(labels, label) || label == "" && len(labels) == 3 {
			finish()
		}
		if ok {
			if labels == nil {
				p.at = line
			}
			p.at.End, p.stacks, labels = line.End, append(p.stacks, disks), append(labels, label)
		}
	}
	finish()
	return pictures
}

func pegLine(tokens []token) (label string, disks []int, ok bool) {
	at := slices.IndexFunc(tokens, func(t token) bool { return t.isMark(":|=[") })
	if at < 0 && len(tokens) > 0 && tokens[0].kind == name {
		at = 1
	}
	if at < 0 || at > 3 || sensesOf(tokens[:at]).has(stepWord) || at > 0 && !tokens[at-1].isValue() {
		return "", nil, false
	}
	if at > 0 {
		label = tokens[at-1].text
	}
	rest := tokens[at:]
	disks = numbersIn(rest)
	worded := slices.ContainsFunc(rest, func(t token) bool { return t.kind != number && t.kind != mark })
	return label, disks, !worded || len(disks) == 0 && len(trimmed(rest)) == 1
}
