package movelist

import (
	"context"
	"errors"
	"regexp"
	"strings"

	"hanoi/game"
	"hanoi/game/movelist/internal/parse"
	"hanoi/internal/plaintext"
)

// Options override what Check would infer. Each may be left empty.
type Options struct {
	Puzzle   game.Spec
	Columns  []Role
	Pegs     []string
	Smallest *int
	// Extract selects the text to read: its last match, or that match's first group if it has one.
	Extract *regexp.Regexp
	// From demands that the tower starts on this peg, in place of any other.
	From *game.Peg
	// To demands a tower on this peg as the goal, in place of any other.
	To *game.Peg
	// Progress is told the share of the text that has been read.
	Progress func(share float64)
}

// Check finds a list of moves in a text, and judges it. An error means that there
// is nothing to judge: the text holds no one list or passes a limit, the options do
// not suit it, or the context has ended.
func Check(ctx context.Context, text string, o Options) (*Report, error) {
	c, err := newChecker(ctx, text, o)
	if err != nil {
		return nil, err
	}
	found, err := parse.Find(ctx, text, c.part, c.parseOptions())
	if err != nil {
		return nil, c.explain(err)
	}
	r := c.choose(c.judgeAll(found))
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case c.err != nil:
		return nil, c.err
	case r == nil:
		return nil, c.explain(ErrNoMoves)
	case parse.InComment(text, r.list.Span().Start), r.Moves < 3 && parse.IsProgram(text) && !strings.Contains(text, "```"):
		return nil, &UnreadableError{Cause: Program}
	}
	if r.restsOnLostText() {
		r.withhold(NotDecoded, nil)
		r.Doubt, r.Rival = &UnreadableError{Cause: NotDecoded}, nil
	}
	r.listSkipped()
	return r, nil
}

// checker holds what all the readings of one text share.
type checker struct {
	Options
	ctx    context.Context
	source *source
	part   parse.Span // of the text, that is read
	rules  game.Rules // with the fewest pegs that the options allow
	err    error      // the first that kept a list from being judged
}

func newChecker(ctx context.Context, text string, o Options) (*checker, error) {
	rules, err := o.Puzzle.RuleSet()
	if err != nil {
		return nil, err
	}
	pegs := len(o.Pegs)
	for _, peg := range []*game.Peg{o.From, o.To} {
		if peg != nil {
			pegs = max(pegs, int(*peg)+1)
		}
	}
	if more, err := game.NewRules(game.Classic, pegs); err == nil && pegsOpen(o.Puzzle) {
		rules = more
	}
	switch {
	case o.Pegs != nil && !distinct(o.Pegs, rules.Pegs()):
		return nil, ErrPegs
	case pegs > rules.Pegs():
		return nil, ErrGoalPeg
	}
	part, err := extracted(text, o.Extract)
	return &checker{Options: o, ctx: ctx, source: newSource(text), part: part, rules: rules}, err
}

func extracted(text string, pattern *regexp.Regexp) (parse.Span, error) {
	if pattern == nil {
		return parse.Span{End: len(text)}, nil
	}
	matches := pattern.FindAllStringSubmatchIndex(text, -1)
	if matches == nil {
		return parse.Span{}, ErrNoMatch
	}
	last := matches[len(matches)-1][2*min(pattern.NumSubexp(), 1):]
	if last[0] < 0 {
		return parse.Span{}, ErrNoMatch
	}
	return parse.Span{Start: last[0], End: last[1]}, nil
}

func (c *checker) parseOptions() parse.Options {
	read := 0
	start, _ := game.ParsePosition(c.Puzzle.Start)
	_, fromTower := start.Tower()
	return parse.Options{
		Columns: convert[parse.Role](c.Columns), Names: c.Pegs,
		FromTower: (fromTower || c.Puzzle.Start == "") && !c.rules.Paired(), Lettered: c.rules.Paired() || c.rules.Faced(),
		Progress: func(offset int) {
			if offset > read && c.Progress != nil {
				read = offset
				c.Progress(float64(read) / float64(len(c.source.text)))
			}
		},
	}
}

// explain turns the parser's error into this package's.
func (c *checker) explain(err error) error {
	if misfit, ok := errors.AsType[*parse.MisfitError](err); ok {
		return &ColumnsError{Found: convert[Role](misfit.Found)}
	}
	switch {
	case errors.Is(err, parse.ErrProgram):
		return &UnreadableError{Cause: Program}
	case errors.Is(err, parse.ErrManyAnswers):
		return &UnreadableError{Cause: ManyAnswers}
	case errors.Is(err, ErrNoMoves) && strings.Contains(c.source.text, plaintext.Lost):
		return &UnreadableError{Cause: NotDecoded}
	default:
		return err
	}
}

func convert[To, From ~string](all []From) (converted []To) {
	for _, one := range all {
		converted = append(converted, To(one))
	}
	return converted
}

func distinct(names []string, want int) bool {
	seen := map[string]bool{"": true}
	for _, name := range names {
		seen[strings.ToLower(name)] = true
	}
	return len(names) == want && len(seen) == want+1
}

var lostWord = regexp.MustCompile(`(?m)(^| )` + plaintext.Lost + `+ `)

// restsOnLostText reports whether what was lost in decoding could settle a doubt, be a peg, or tell "to" from "from".
func (r *Report) restsOnLostText() bool {
	text := r.source.text
	if !strings.Contains(text, plaintext.Lost) {
		return false
	}
	lostPegs := strings.Contains(strings.Join(r.Reading.Pegs, ""), plaintext.Lost)
	return r.Verdict == Unreadable || lostPegs || r.Bug == PrintSwapped && lostWord.MatchString(text)
}
