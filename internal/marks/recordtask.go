package marks

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"hanoi/game"
	"hanoi/game/movelist"
	"hanoi/internal/plaintext"
)

// taskOf returns the task that the job and a record's own fields set. With an error it holds what could be read.
func (j Job) taskOf(ctx context.Context, values map[string]string) (movelist.Options, error) {
	o := j.Options
	refuse := func(field, wanted string) (movelist.Options, error) {
		return o, fmt.Errorf("its field %q holds %q, not %s", field, plaintext.Printable(values[field], 40), wanted)
	}
	if j.DisksField != "" {
		if o.Puzzle.Disks = wholeNumber(values[j.DisksField]); o.Puzzle.Disks == "" {
			return refuse(j.DisksField, "a number of disks")
		}
	}
	start, goal := positionIn(values[j.StartField], o.Puzzle), positionIn(values[j.GoalField], o.Puzzle)
	o.Puzzle.Start, o.Puzzle.Goal = cmp.Or(start, o.Puzzle.Start), cmp.Or(goal, o.Puzzle.Goal)
	puzzle, err := o.Puzzle.Puzzle()
	if err != nil {
		return o, err
	}
	if !j.AnyDisks && o.Puzzle.Disks+o.Puzzle.Start+o.Puzzle.Goal == "" {
		return refuse(j.StartField, "a position, and nothing else gives the number of disks")
	}
	if j.StartField != "" && start == "" {
		if o.From = pegIn(ctx, values[j.StartField], values[j.Answers], o); o.From == nil {
			return refuse(j.StartField, "a position, a letter, or the answer's name for a peg")
		}
	}
	if j.GoalField != "" && goal == "" {
		if o.To = pegIn(ctx, values[j.GoalField], values[j.Answers], o); o.To == nil {
			return refuse(j.GoalField, "a position, a letter, or the answer's name for a peg")
		}
	}
	if last, isTower := puzzle.Goal.Tower(); isTower && o.To == nil && o.Puzzle.Goal == "" && !j.AnyGoal {
		o.To = &last
	}
	return o, nil
}

// wholeNumber takes a count as programs and spreadsheets write one: 3, 3.0, 3,0 or 3e0. For any other text it is "".
func wholeNumber(text string) string {
	n, err := strconv.ParseFloat(strings.Replace(width.Fold.String(text), ",", ".", 1), 64)
	if err != nil || n != math.Trunc(n) || n < 1 || n > math.MaxInt32 {
		return ""
	}
	return strconv.Itoa(int(n))
}

// stackPattern matches one peg's disks in brackets, after its name if that is one letter or digit.
var stackPattern = regexp.MustCompile(`(?:\b(\w)["']?\s*:\s*)?\[([^\[\]]*)\]`)

// positionIn returns a position as the flags take it, from that form or from lists such as [[3, 2], [], [1]]
// and {"A": [3, 2], "B": [], "C": [1]}. For any other text it is "".
func positionIn(text string, spec game.Spec) string {
	if strings.Contains(text, "/") {
		return text
	}
	found := stackPattern.FindAllStringSubmatch(text, game.MaxPegs+1)
	rules, _ := spec.RuleSet() // The puzzle is checked next.
	slices.SortStableFunc(found, func(a, b []string) int { return strings.Compare(a[1], b[1]) })
	var stacks []string
	for _, stack := range found {
		disks := strings.FieldsFunc(stack[2], func(r rune) bool { return strings.ContainsRune(", \t\n\"'", r) })
		if rules.SortedStacks() { // There a list can only be meant one way up.
			slices.SortFunc(disks, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(b, a)) })
		}
		stacks = append(stacks, cmp.Or(strings.Join(disks, ","), "_"))
	}
	return strings.Join(stacks, "/")
}

// pegIn returns the peg that an answer calls by a name, or else that a letter stands for, or nil.
func pegIn(ctx context.Context, name, answer string, o movelist.Options) *game.Peg {
	name = strings.TrimSuffix(name, ".0")
	names := strings.Split("ABCDEF", "")
	if report, err := movelist.Check(ctx, answer, o); err == nil {
		if at := slices.IndexFunc(report.Reading.Pegs, func(peg string) bool { return strings.EqualFold(peg, name) }); at >= 0 {
			return new(game.Peg(at))
		}
	}
	if at := slices.Index(names, strings.ToUpper(name)); at >= 0 {
		return new(game.Peg(at))
	}
	return nil
}
