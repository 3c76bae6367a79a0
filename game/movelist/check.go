package movelist

import (
	"context"
	"errors"
	"math/big"
	"regexp"
	"slices"
	"sort"
	"strings"

	"hanoi/game"
	"hanoi/game/movelist/internal/find"
	"hanoi/game/movelist/internal/rule"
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
	return checkWith(ctx, text, o, rule.Switch{})
}

// checker holds what all the readings of one text share.
type checker struct {
	Options
	text   string
	rules  game.Rules
	finder find.Options
}

func checkWith(ctx context.Context, text string, o Options, guesses rule.Switch) (*Report, error) {
	c, err := newChecker(text, o, guesses)
	if err != nil {
		return nil, err
	}
	found, err := c.finder.Read(ctx, text)
	if cause, ok := errors.AsType[find.Cause](err); ok {
		return nil, &UnreadableError{Cause: Cause(cause)}
	}
	if err != nil {
		return nil, err
	}
	if found.Misfit {
		return nil, &ColumnsError{Found: convert[Role](found.Columns)}
	}
	r, err := c.judge(ctx, found.List, found.Since)
	if err != nil {
		return nil, err
	}
	r.Lists = found.Lists
	c.doubt(ctx, r, found)
	return r, ctx.Err()
}

func newChecker(text string, o Options, guesses rule.Switch) (*checker, error) {
	rules, err := o.Puzzle.RuleSet()
	switch {
	case err != nil:
		return nil, err
	case o.Pegs != nil && !distinct(o.Pegs, rules.Pegs()):
		return nil, ErrPegs
	case o.To != nil && int(*o.To) >= rules.Pegs():
		return nil, ErrGoalPeg
	}
	read := 0
	return &checker{o, text, rules, find.Options{
		Pegs: rules.Pegs(), Names: o.Pegs, Columns: convert[find.Role](o.Columns), Rules: guesses,
		Classic: rules == game.AllRules()[0], FromTower: o.Puzzle.Start == "" && !rules.Paired(), Lettered: rules.Paired() || rules.Faced(),
		Progress: func(offset int) {
			if read = max(read, offset); o.Progress != nil {
				o.Progress(float64(read) / float64(len(text)))
			}
		},
	}}, nil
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

func (c *checker) judge(ctx context.Context, l *find.List, since int) (*Report, error) {
	r := &Report{text: c.text, list: l, since: since, Moves: l.Len(), Reading: Reading{Columns: convert[Role](l.Columns), Smallest: 1}}
	r.Garbled, r.Gap = r.excerpt(l.Damaged), r.excerpt(l.Gap)
	for _, example := range l.Example {
		r.Reading.Example = append(r.Reading.Example, clip(example))
	}
	if l.Len() > 0 {
		r.Reading.Pegs, r.Reading.Smallest = c.Pegs, c.finder.Smallest(l)
		if c.Pegs == nil && !l.Turning {
			r.Reading.Pegs = c.finder.PegNames(l)
		}
	}
	if c.Smallest != nil {
		r.Reading.Smallest = *c.Smallest
	}
	j := &judge{Report: r, rules: c.rules, spec: c.Puzzle, to: c.To}
	for i, name := range l.Names {
		j.pegs[i] = noPeg
		if at := slices.IndexFunc(r.Reading.Pegs, func(peg string) bool { return strings.EqualFold(peg, name.Text) }); at >= 0 && !l.Turning {
			j.pegs[i] = game.Peg(at)
		}
	}
	r.listSkipped()
	return r, j.run(ctx)
}

// excerpt quotes a spot of the text, or returns nil for none.
func (r *Report) excerpt(s *find.Spot) *Excerpt {
	if s == nil || s.Line == 0 {
		return nil
	}
	before := sort.Search(r.Moves, func(k int) bool { return int(r.list.At(k).Start) >= s.Start })
	return &Excerpt{Line: s.Line, Text: around(r.text, s.Start, s.End), Move: before}
}

var (
	lostWord = regexp.MustCompile(`(?m)(^| )` + plaintext.Lost + `+ `)
	lostTo   = regexp.MustCompile(`(?m)` + plaintext.Lost + ` \S+ de \S+\r?$`) // the French "à C de A"
)

// restsOnLostText reports whether what was lost in decoding could settle a doubt, or tell "to" from "from".
func (r *Report) restsOnLostText() bool {
	return strings.Contains(r.text, plaintext.Lost) &&
		(r.Verdict == Unreadable || r.Bug == PrintSwapped && lostWord.MatchString(r.text) || lostTo.MatchString(r.text))
}

// doubt withholds a verdict that rests on a guess.
func (c *checker) doubt(ctx context.Context, r *Report, found *find.Found) {
	if found.Undecoded && !r.Verdict.Passes() {
		r.withhold(NotDecoded, nil)
	}
	for _, rival := range found.Rivals {
		if r.Verdict == Unreadable || rival.Excuse && r.Verdict.Passes() {
			continue
		}
		if other, err := c.judge(ctx, rival.List, found.Since); err == nil && other.Verdict.Passes() != r.Verdict.Passes() {
			if r.withhold(Cause(rival.Cause), r.excerpt(&rival.At)); rival.Cause == find.TwoReadings {
				r.Rival = &other.Reading
			}
		}
	}
	if r.Verdict == Illegal && r.list.Stray != nil {
		r.withhold(SkippedMove, r.excerpt(r.list.Stray))
	}
	if line := r.skippedBeforeFailure(); line != nil {
		r.withhold(SkippedMove, line)
	}
	if r.restsOnLostText() {
		r.withhold(NotDecoded, nil)
		r.Rival = nil
	}
}

// skippedBeforeFailure returns a line that could be the move for lack of which the list fails.
func (r *Report) skippedBeforeFailure() *Excerpt {
	const reach = 4 // A missing move shows within this many.
	for _, s := range r.list.Doubtful {
		e := r.excerpt(&s)
		switch {
		case !r.list.Short || r.Gap != nil || r.Garbled != nil:
		case r.Verdict == Illegal && e.Move <= r.Fault.Move && r.Fault.Move <= e.Move+reach,
			r.Verdict == Unfinished && r.Left.Cmp(big.NewInt(1)) == 0 && e.Move == r.Moves,
			r.Verdict == Solved && (r.Moves+1)&(r.Moves+2) == 0:
			return e
		}
	}
	return nil
}

func (r *Report) withhold(cause Cause, at *Excerpt) {
	r.Verdict, r.Doubt, r.Bug, r.Fault, r.Wasted = Unreadable, &UnreadableError{Cause: cause}, "", nil, nil
	if at != nil {
		r.Doubt.At = *at
	}
}

// announced returns the number that stands alone on the line before the moves, if one does.
func (r *Report) announced() *big.Int {
	for _, e := range slices.Backward(r.Skipped) {
		if e.Move == 0 && e.Text != "" {
			count, _ := new(big.Int).SetString(e.Text, 10)
			return count
		}
	}
	return nil
}

// readMargins finds what the lines around the moves say against them. It changes no verdict.
func (r *Report) readMargins() {
	agreed := false
	for i, e := range r.Skipped {
		disks, crash := find.Margin(e.Text)
		if e.Move == r.Moves && r.Crash == nil && crash {
			r.Crash = &r.Skipped[i]
		}
		if e.Move == 0 && e.Line > r.since && disks > 0 {
			r.Stated, agreed = &r.Skipped[i], agreed || disks == r.Puzzle.Disks()
		}
	}
	if agreed {
		r.Stated = nil
	}
}
