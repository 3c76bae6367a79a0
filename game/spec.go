package game

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// DefaultDisks is the size of a puzzle when nothing says otherwise.
const DefaultDisks = 4

// Spec describes a puzzle as a person typed it, one field for each puzzle
// flag. An empty field takes its default.
type Spec struct {
	Rules, Pegs, Disks, Start, Goal string
	Heights, Routes                 string // an own board, as in "5,2,1,5" and "A-B,B-C,C>A"
}

// RuleSet returns the rules that the spec names. Without Pegs, the heights, a given
// position or the routes decide their number. The error is a *PuzzleError.
func (s Spec) RuleSet() (Rules, error) {
	variant := Variant(strings.ToLower(strings.TrimSpace(cmp.Or(s.Rules, string(ruleSets[0].variant)))))
	pegs := strings.Count(cmp.Or(s.Start, s.Goal), "/") + 1
	if s.Pegs != "" {
		pegs = countOf(s.Pegs)
	}
	if s.Heights != "" || s.Routes != "" {
		return s.ownBoard(variant, pegs)
	}
	rules, err := NewRules(variant, pegs)
	if err != nil && s.Pegs == "" {
		return NewRules(variant, 0)
	}
	return rules, quoting(err, PegsOutOfRange, s.Pegs)
}

// ownBoard is given the pegs that the rest of the spec has. Any variant takes 3 to MaxPegs, if its routes serve them.
func (s Spec) ownBoard(variant Variant, pegs int) (Rules, error) {
	rules, err := NewRules(variant, 0)
	heights, tall := parseHeights(s.Heights)
	routes, routed := parseRoutes(s.Routes)
	if s.Pegs == "" && (tall > 0 || pegs < 3 || pegs > MaxPegs) {
		pegs = cmp.Or(tall, max(routed, rules.Pegs()))
	}
	switch {
	case err != nil:
		return Rules{}, err
	case s.Heights != "" && tall < 3:
		return Rules{}, &PuzzleError{Problem: BadHeights, Text: clip(s.Heights), Min: 1, Max: MaxDisks}
	case pegs < 3 || pegs > MaxPegs:
		return Rules{}, &PuzzleError{Problem: PegsOutOfRange, Text: clip(s.Pegs), Variant: variant, Min: 3, Max: MaxPegs}
	case tall > 0 && tall != pegs:
		return Rules{}, &PuzzleError{Problem: HeightsDisagree, Min: tall, Max: pegs}
	case s.Routes != "" && (routes == 0 || routed > pegs):
		return Rules{}, &PuzzleError{Problem: BadRoutes, Text: clip(s.Routes), Peg: Peg(pegs - 1)}
	}
	if row, err := NewRules(variant, pegs); err == nil {
		rules = row
	} else if routes == 0 && !rules.EveryRoute() {
		return Rules{}, err
	}
	rules.pegs, rules.heights = uint8(pegs), heights
	return rules.withRoutes(cmp.Or(routes, rules.routes)), nil
}

// Puzzle returns the puzzle that the spec describes. The error wraps a *PuzzleError.
func (s Spec) Puzzle() (Puzzle, error) {
	rules, err := s.RuleSet()
	if err != nil {
		return Puzzle{}, err
	}
	start, err := optionalPosition(rules, s.Start)
	if err != nil {
		return Puzzle{}, fmt.Errorf("start: %w", err)
	}
	goal, err := optionalPosition(rules, s.Goal)
	if err != nil {
		return Puzzle{}, fmt.Errorf("goal: %w", err)
	}
	held := cmp.Or(start.Disks(), goal.Disks())
	disks := cmp.Or(held, DefaultDisks)
	if s.Disks != "" {
		disks = countOf(s.Disks)
	} else if rules.Balls() {
		disks = cmp.Or(held, rules.OpeningDisks())
	}
	standard, err := rules.standard(disks)
	if err != nil {
		return Puzzle{}, quoting(err, DisksOutOfRange, s.Disks)
	}
	if held != 0 && held != disks {
		return Puzzle{}, &PuzzleError{Problem: DisksDisagree, Text: strconv.Itoa(disks), Min: held, Max: held}
	}
	return NewPuzzle(rules, cmp.Or(start, standard.Start), cmp.Or(goal, standard.Goal))
}

// Spec returns the flags that name the rules. It has heights and routes only if they are needed.
func (r Rules) Spec() Spec {
	s := Spec{Rules: string(r.Variant()), Pegs: strconv.Itoa(r.Pegs())}
	if r.heights[0] > 0 {
		var heights []int
		for _, height := range r.heights[:r.pegs] {
			heights = append(heights, int(height))
		}
		s.Heights = HeightsText(heights)
	}
	if named, _ := s.RuleSet(); named != r {
		s.Routes = RoutesText(r.Routes())
	}
	return s
}

// Spec returns the flags that name the puzzle. It has positions only if they are not the standard ones.
func (p Puzzle) Spec() Spec {
	s := p.Rules.Spec()
	s.Disks = strconv.Itoa(p.Disks())
	if !p.IsStandard() {
		s.Start, s.Goal = p.Start.String(), p.Goal.String()
	}
	return s
}

func optionalPosition(rules Rules, text string) (Position, error) {
	if text == "" {
		return Position{}, nil
	}
	p, err := ParsePosition(text)
	if err != nil {
		return Position{}, err
	}
	return p, rules.withoutIdleHeights(p.Disks()).Check(p)
}

// countOf returns -1, which is out of every range, for all but a positive int.
func countOf(text string) int {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || n < 1 {
		return -1
	}
	return n
}

// quoting makes a range error quote what was typed, not what it was read as.
func quoting(err error, problem Problem, typed string) error {
	if refused, ok := errors.AsType[*PuzzleError](err); ok && refused.Problem == problem {
		refused.Text = clip(typed)
	}
	return err
}
