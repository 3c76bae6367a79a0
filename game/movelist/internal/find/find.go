// Package find does the guessing for package movelist. It finds the lists of moves in
// a text, chooses the one to judge, and tells which other readings are open.
//
// What is no list is blanked out first, so that offsets stay true: other fields of
// JSON and CSV (data.go), code (program.go) and pictured positions (positions.go, drawings.go).
// The rest is cut into records (record.go). Those with a common shape (shape.go) form a table
// (table.go) whose columns get roles (columns.go). A scan (scan.go, near.go) collects the
// moves, which are split into lists (split.go, loose.go), of which one is chosen (choose.go).
package find

import (
	"context"
	"errors"
	"slices"

	"hanoi/game/movelist/internal/lex"
	"hanoi/game/movelist/internal/rule"
)

// MostMoves is the limit of one text.
const MostMoves = 1 << 23

const (
	// mostBlanked is the longest text that is copied to blank parts of it. In a longer one the list drowns them.
	mostBlanked = 4 << 20
	mostShapes  = 4 // one after another in a text
)

// Reasons why a text gives no list.
var (
	ErrNoMoves = errors.New("it holds no moves")
	ErrTooLong = errors.New("it has more moves than the limit of 8,388,608")
	ErrTooDeep = errors.New("its brackets nest deeper than the limit of 64")
)

// Cause is why a text cannot be judged with certainty. As an error, it means that there is no list to show.
type Cause string

// The causes.
const (
	Program       Cause = "program"
	ManyAnswers   Cause = "manyAnswers"
	SkippedMove   Cause = "skippedMove"
	TwoReadings   Cause = "twoReadings"
	TwoLists      Cause = "twoLists"
	NotDecoded    Cause = "notDecoded"
	DamagedRecord Cause = "damagedRecord"
)

func (c Cause) Error() string { return string(c) }

// Options say what is known of a text.
type Options struct {
	Pegs      int
	Names     []string // of pegs
	Columns   []Role
	Classic   bool // three pegs, and no other rule
	FromTower bool // the puzzle starts as one tower of distinct disks
	Lettered  bool // a or b after a disk's number is a colour or a face
	Progress  func(offset int)
	Rules     rule.Switch
}

// Rival is another reading of a text.
type Rival struct {
	*List
	Cause  Cause
	At     Spot // the line that it reads otherwise, if it is one line
	Excuse bool // it counts only if the chosen list fails
}

// Found is the list to judge.
type Found struct {
	*List
	Rivals    []Rival
	Lists     int  // how many the text has; this is the last
	Since     int  // the line on which the one before it ends
	Misfit    bool // Options.Columns does not suit it
	Undecoded bool // its pegs are not plain, and the text seems to be in an unknown encoding
}

// Read finds the list to judge in a text.
func (o *Options) Read(ctx context.Context, text string) (*Found, error) {
	text, err := o.unwrap(ctx, text)
	if err != nil {
		return nil, err
	}
	text, code := o.withoutCode(text)
	c, err := o.choose(ctx, text)
	garbled := undecoded(text) && o.Rules.On(rule.Undecoded)
	switch {
	case err != nil:
		return nil, err
	case code.holds(c.List) && o.Rules.On(rule.SourceCode):
		return nil, Program
	case garbled && (c.List == nil || c.piecedTogether(text)):
		return nil, NotDecoded
	case c.List == nil:
		return nil, whyNoMoves(text)
	}
	f := &Found{List: c.List, Lists: c.lists, Since: c.since, Rivals: c.rivals, Undecoded: garbled && !c.plainPegs(text)}
	if f.Misfit = o.Columns != nil; c.shape != nil {
		if down := c.downTheColumns(); down != nil && o.Rules.On(rule.SideBySide) {
			f.Rivals = append(f.Rivals, Rival{List: down, Cause: TwoLists, At: c.spot(1), Excuse: true})
		}
		_, fits := c.shape.layout.recast(o.Columns)
		f.Misfit = f.Misfit && !fits
		err = f.addRivals(ctx, c.shape)
	}
	return f, err
}

// choose tries the ways to write a list: a planner's actions, moves, or positions alone.
func (o *Options) choose(ctx context.Context, text string) (c choice, err error) {
	if c = o.readPlan(text); c.List != nil {
		return c, nil
	}
	g := region{Lexer: lex.Lexer{Text: o.withoutDrawings(o.withoutPositions(text)), Lettered: o.Lettered, Rules: o.Rules}, line: 1}
	for _, name := range o.Names {
		g.Names = append(g.Names, lex.ID(name))
	}
	if len(text) > mostBlanked && o.onlyPositions(g) {
		return o.readPositions(ctx, text)
	}
	if c, err = o.readMoves(ctx, g); err != nil || c.List != nil && (c.Len() >= 3 || c.Damaged != nil) {
		return c, err
	}
	if pictured, err := o.readPositions(ctx, text); err != nil || pictured.List != nil && (c.List == nil || pictured.Len() > 2*c.Len()+2) {
		return pictured, err
	}
	return c, nil
}

// readMoves takes the lists of the weightiest shape, and then looks for other shapes after the chosen one.
func (o *Options) readMoves(ctx context.Context, g region) (c choice, err error) {
	for round := range mostShapes {
		s := o.findShape(g)
		if s == nil {
			break
		}
		before := c.List
		if err := c.considerAll(ctx, s, s.given()); err != nil {
			return c, err
		}
		if c.List == before || c.Len() == 0 || !o.Rules.On(rule.OtherShapes) {
			break
		}
		if round == 0 && c.lists == 1 {
			c = o.withEarlier(ctx, g, c)
		}
		last := c.lastMove()
		if c.Gap != nil || c.Damaged != nil {
			last = &c.closing
		}
		g.start, g.line = last.End(), int(last.Line)+lineEnds(g.Text[last.Start:last.End()])
		if c.lists > 1 && c.wordy() { // It may be the start of a list of another shape.
			g.start, g.line = int(c.At(0).Start), int(c.At(0).Line)
		}
	}
	return c, o.doubtDeclared(ctx, g, &c)
}

// doubtDeclared reads by itself the paragraph that is declared the answer after the chosen list.
// Amid the rest of the text it was too slight to be found, or to be chosen.
func (o *Options) doubtDeclared(ctx context.Context, g region, c *choice) error {
	if c.List == nil || c.Len() == 0 || !o.Rules.On(rule.SlightAnswer) {
		return nil
	}
	g.start, g.line = c.closing.End(), int(c.closing.Line)
	for _, paragraph := range g.declaredParagraphs() {
		var answer choice
		if s := o.findShape(paragraph); s != nil {
			if err := answer.considerAll(ctx, s, s.given()); err != nil {
				return err
			}
		}
		if answer.List != nil && answer.Len() > 0 {
			c.rivals = append(c.rivals, Rival{List: answer.List, Cause: TwoLists, At: answer.spot(0)})
			break
		}
	}
	return nil
}

// declaredParagraphs returns what follows the last few lines that declare an answer, the last first.
func (g region) declaredParagraphs() (found []region) {
	lines := (&cutter{at: lex.Newline}).split(g.sample(g.start))
	for i := len(lines) - 2; i >= 0 && len(found) < mostShapes; i-- {
		if !lines[i].declares() {
			continue
		}
		paragraph, rest := g, lines[i+2:]
		paragraph.start, paragraph.line = lines[i+1].pastPrompt().Start, lines[i+1][0].Line
		if next := slices.IndexFunc(rest, func(r record) bool { return r[0].Before&lex.BlankLine != 0 }); next >= 0 {
			paragraph.Text = g.Text[:rest[next][0].Start]
		}
		found = append(found, paragraph)
	}
	return found
}

// given returns the layout that the options ask for, if they suit the shape, and else its own.
func (s *shape) given() layout {
	by, _ := s.layout.recast(s.Columns)
	return by
}

func (c *choice) considerAll(ctx context.Context, s *shape, by layout) error {
	sc, err := s.scan(ctx, by)
	if err != nil || sc.Len() == 0 {
		return err
	}
	lists, all := sc.lists()
	for _, l := range lists {
		c.consider(l, s)
	}
	c.lists += all - len(lists)
	return nil
}

// withEarlier looks for a list of another shape before the chosen one, which is the answer if that only explains it.
func (o *Options) withEarlier(ctx context.Context, g region, c choice) choice {
	if g.Text = g.Text[:c.At(0).Start]; len(g.Text) > mostBlanked {
		return c
	}
	s := o.findShape(g)
	if s == nil {
		return c
	}
	var earlier choice
	if c.At(0).before&explained != 0 && earlier.considerAll(ctx, s, s.given()) == nil && earlier.List != nil {
		earlier.consider(c.List, c.shape)
		return earlier
	}
	c.lists += count(len(s.rows) >= 3)
	return c
}

// addRivals reads the list again by each other layout that its columns allow.
func (f *Found) addRivals(ctx context.Context, s *shape) error {
	if s.Columns != nil {
		return nil
	}
	for _, by := range s.rivals {
		var other choice
		if err := other.considerAll(ctx, s, by); err != nil {
			return err
		}
		if other.List != nil {
			f.Rivals = append(f.Rivals, Rival{List: other.List, Cause: TwoReadings, Excuse: by.excuse})
		}
	}
	return nil
}

func whyNoMoves(text string) error {
	l := lex.Lexer{Text: text[:min(sampleBytes, len(text))]}.From(0, 1)
	for a, more := (lex.Atom{}), true; more; {
		more = l.Next(&a)
	}
	if l.TooDeep() {
		return ErrTooDeep
	}
	return ErrNoMoves
}

// Margin tells what a line beside the moves says: the number of disks that it states, if any, and whether it reports an error.
func Margin(line string) (disks int, crash bool) {
	r := atomsOf(line)
	if r.count(lex.Number) == 1 && !r.says(lex.To) {
		for i := range r {
			disks += r[i].Value
		}
	}
	for i := range r {
		if r[i].ID == lex.ID("disks") {
			return disks, r.says(lex.Crash)
		}
	}
	return 0, r.says(lex.Crash)
}
