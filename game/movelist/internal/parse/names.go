package parse

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hanoi/game"
)

// namesIn returns the pegs' names of the writer's own: the few words that take
// turns in two places of lines of one length.
func (r *reader) namesIn(all items) map[string]bool {
	names, byLength := map[string]bool{}, map[int][][]string{}
	for _, given := range r.Names {
		names[strings.ToLower(given)] = true
	}
	for _, tokens := range all {
		var words []string
		for _, t := range trimmed(tokens) {
			if t.kind == word || t.kind == name {
				words = append(words, strings.ToLower(t.text))
			}
		}
		if n := len(words); n >= 2 && n <= 16 && len(byLength[n]) < 64 {
			byLength[n] = append(byLength[n], words)
		}
	}
	for length, rows := range byLength {
		for j := range length {
			for i := range j {
				for _, w := range takingTurns(rows, i, j) {
					names[w] = true
				}
			}
		}
	}
	return names
}

// takingTurns returns the words in two places, if they are three pegs or so that moves go between.
func takingTurns(rows [][]string, i, j int) (names []string) {
	inFirst, inSecond, same := map[string]int{}, map[string]int{}, 0
	for _, row := range rows {
		inFirst[row[i]]++
		inSecond[row[j]]++
		same += count(row[i] == row[j])
		names = append(names, row[i], row[j])
	}
	slices.Sort(names)
	names = slices.DeleteFunc(slices.Compact(names), func(w string) bool { return len(rows) > 7 && inFirst[w]+inSecond[w] < 2 || senses[w].has(nullWord) })
	shared := 0
	for _, w := range names {
		shared += count(inFirst[w] > 0 && inSecond[w] > 0)
	}
	lost := strings.ContainsRune(strings.Join(names, ""), unicode.ReplacementChar)
	if len(rows) < 3 || len(names) < 3 || len(names) > game.MaxPegs || 2*shared < len(names)-1 || 4*same > len(rows) || lost {
		return nil
	}
	return names
}

// PegNames returns the names of the pegs from the left: at least so many, and up to most if the list uses more.
// Letters, digits, places and roles keep their order. With other names the first move leaves the peg start.
func (l *List) PegNames(least, most, start int) []string {
	used := l.used()
	if names := inSeries(used, least, most); names != nil {
		return names
	}
	pegs := make([]string, min(max(len(used), least), most))
	place := func(n Name, at int) {
		if at >= 0 && at < len(pegs) && pegs[at] == "" && !slices.Contains(pegs, n.Text) {
			pegs[at] = n.Text
		}
	}
	for _, n := range used {
		place(n, n.place(len(pegs)))
	}
	if first := l.Moves[0].From; first != Unnamed {
		place(l.Names[first], start)
	}
	place(l.Names[l.Moves[len(l.Moves)-1].To], len(pegs)-1)
	for _, n := range used {
		place(n, slices.Index(pegs, ""))
	}
	for i := range pegs {
		pegs[i] = cmp.Or(pegs[i], "?")
	}
	return pegs
}

// used returns the names that the moves use, in order of first use.
func (l *List) used() (names []Name) {
	seen := [Unnamed + 1]bool{Unnamed: true}
	for i := range l.Moves {
		for _, peg := range [...]uint8{l.Moves[i].From, l.Moves[i].To} {
			if !seen[peg] {
				seen[peg], names = true, append(names, l.Names[peg])
			}
		}
	}
	return names
}

// place returns the peg that a name or its initial means, or -1.
func (n Name) place(pegs int) int {
	switch initial := strings.ToUpper(n.Text); {
	case n.sense.has(firstPeg), initial == "S", initial == "L":
		return 0
	case n.sense.has(middlePeg):
		return 1
	case n.sense.has(lastPeg), initial == "D", initial == "R":
		return pegs - 1
	default:
		return -1
	}
}

// ordinal returns a number's value or a letter's code.
func (n Name) ordinal() (int, bool) {
	letters := []rune(n.Text)
	if n.kind == number {
		return n.value, true
	}
	return int(unicode.ToUpper(letters[0])), len(letters) == 1 && !n.sense.has(anyPeg)
}

// inSeries returns the pegs as a run of numbers or letters, if the first names used are of one.
// Names beyond the run are no pegs.
func inSeries(used []Name, least, most int) []string {
	var ordinals []int
	for i, n := range used {
		if o, ok := n.ordinal(); ok && n.kind == used[0].kind {
			ordinals = append(ordinals, o)
		} else if i < least {
			return nil
		}
	}
	leading := ordinals[:min(least, len(ordinals))]
	base := seriesStart(slices.Min(leading), ordinals, used[0].kind)
	if slices.Max(leading)-base >= game.MaxPegs || base != 'A' && used[0].kind == name && slices.Max(leading)-base >= max(least, len(used)) {
		return nil
	}
	pegs := least
	for _, o := range ordinals {
		if o-base < most {
			pegs = max(pegs, o-base+1)
		}
	}
	names := make([]string, pegs)
	for i := range names {
		names[i] = used[0].withOrdinal(base + i)
	}
	return names
}

func seriesStart(lowest int, ordinals []int, k kind) int {
	switch {
	case k == number && lowest <= game.MaxPegs:
		return count(!slices.Contains(ordinals, 0))
	case k == name && lowest < 'A'+game.MaxPegs:
		return 'A'
	case k == name && lowest >= 'X' && lowest <= 'Z':
		return min('X', slices.Min(ordinals))
	default:
		return lowest
	}
}

func (n Name) withOrdinal(o int) string {
	switch {
	case n.kind == number:
		return strconv.Itoa(o)
	case n.Text == strings.ToUpper(n.Text):
		return string(rune(o))
	default:
		return string(unicode.ToLower(rune(o)))
	}
}

// Smallest returns the number of the smallest disk: 1 or 0, or the highest where the numbers run down.
func (l *List) Smallest(fromTower bool) int {
	var uses [Unreal + 1]int
	lowest, highest := uint8(Unreal), uint8(0)
	for i := range l.Moves {
		if d := l.Moves[i].Disk; d != 0 && d != Unreal {
			uses[d]++
			lowest, highest = min(lowest, d), max(highest, d)
		}
	}
	switch {
	case l.Disks > 0: // Pictured disks are numbered by size.
		return 1
	case fromTower && highest > 2 && highest <= game.MaxDisks+1 && uses[highest] > uses[lowest] && 2*uses[highest] >= len(l.Moves)-2 && uses[highest-1] > 0:
		return int(highest) - 1
	case lowest == 1 && (uses[1] >= uses[2] || l.Moves[0].Disk == 1):
		return 0
	default:
		return 1
	}
}
