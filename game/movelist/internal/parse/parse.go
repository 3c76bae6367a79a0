// Package parse finds the lists of moves in a text, and the ways in which each
// can be read. It knows nothing of the rules.
//
// Each shape of list has a file with one function of the type shape, which
// reader.shapes names.
package parse

import (
	"context"
	"errors"
	"iter"
	"slices"
	"strings"

	"hanoi/internal/plaintext"
)

// MostDepth is how deep brackets may be nested.
const MostDepth = 64

// Reasons why Find returns no list.
var (
	ErrNoMoves     = errors.New("it holds no moves")
	ErrTooDeep     = errors.New("its brackets are nested too deep")
	ErrProgram     = errors.New("it is a program")
	ErrManyAnswers = errors.New("it holds many answers")
)

// MisfitError says that Options.Columns does not suit the moves.
type MisfitError struct{ Found []Role }

func (e *MisfitError) Error() string { return "the columns do not suit the moves" }

// Options are what the user or the puzzle says of a text.
type Options struct {
	Columns   []Role
	Names     []string
	Lettered  bool // a disk may be named 3a
	FromTower bool // the puzzle starts with one tower
	Progress  func(offset int)
}

// Found is a list in the text.
type Found struct {
	Span
	// Readings are the ways to read it, the most usual first. Each parses the list anew.
	Readings []func() *List
	Fenced   bool
	Aside    bool // it follows a list that is set apart as the answer

	rows       int  // how many moves it has, or how many were sampled
	signed     bool // its own words or arrows tell the way of a move
	namesDisks bool
	misfit     *MisfitError
}

// shape returns the lists of one kind in a part of the text, in order.
type shape func(Span) []Found

type reader struct {
	Options
	ctx      context.Context
	text     string
	ownNames map[string]bool // in lower case
	tooDeep  bool
	list     *List           // that is being collected
	seen     map[string]Move // its usual moves, by their text
}

// Find returns the lists in a part of a text, in order.
func Find(ctx context.Context, text string, part Span, o Options) ([]Found, error) {
	r := &reader{Options: o, ctx: ctx, text: text}
	found, err := r.selected(part)
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err != nil:
		return nil, err
	case r.tooDeep:
		return nil, ErrTooDeep
	case len(found) == 0 && IsProgram(text[part.Start:part.End]):
		return nil, ErrProgram
	case len(found) == 0:
		return nil, ErrNoMoves
	}
	fitting := slices.DeleteFunc(slices.Clone(found), func(f Found) bool { return f.misfit != nil })
	if len(fitting) == 0 {
		return nil, found[len(found)-1].misfit
	}
	return fitting, nil
}

// shapes returns the lists in a part. Data with a structure of its own goes before
// lines of text, and these go before moves that are only implied.
func (r *reader) shapes(part Span) []Found {
	var data []Found
	for _, read := range []shape{r.table, r.planner, r.brackets, r.glued} {
		if data = read(part); len(data) > 0 {
			break
		}
	}
	if longest(data) >= 3 {
		return r.amid(part, data, r.sentences)
	}
	best := r.sentences(part)
	if longest(data) >= longest(best) {
		best = data
	}
	if len(best) > 0 && best[0].rows >= sampled {
		return best
	}
	for _, read := range []shape{r.records, r.positions} {
		other := read(part)
		if longest(other) > 2*longest(best) || longest(other) >= 2 && !best[0].signed && 2*longest(other) > longest(best) {
			best = other
		}
	}
	return best
}

// amid adds the lists before and after some that are set apart.
func (r *reader) amid(part Span, apart []Found, read shape) []Found {
	after := read(Span{apart[len(apart)-1].End, part.End})
	for i := range after {
		after[i].Aside = true
	}
	return slices.Concat(read(Span{part.Start, apart[0].Start}), apart, after)
}

func longest(all []Found) (rows int) {
	for _, f := range all {
		rows = max(rows, f.rows)
	}
	return rows
}

// one returns a list that has a single reading, or nothing if it has no moves.
func one(l *List) []Found {
	if len(l.Moves) == 0 {
		return nil
	}
	return []Found{{Span: l.Span(), Readings: []func() *List{func() *List { return l }}, rows: len(l.Moves), signed: true}}
}

// lines yields those of a part that are not empty, until the context ends. A typed \n ends a line too.
func (r *reader) lines(part Span) iter.Seq[Span] {
	return func(yield func(Span) bool) {
		read := 0
		for offset, line := range plaintext.Lines(r.of(part)) {
			at := part.Start + offset
			if read++; read%4096 == 0 && !r.goOn(at) {
				return
			}
			for piece := range strings.SplitSeq(line, `\n`) {
				if piece != "" && !yield(Span{at, at + len(piece)}) {
					return
				}
				at += len(piece) + len(`\n`)
			}
		}
	}
}

// goOn reports progress, and whether the context is alive.
func (r *reader) goOn(offset int) bool {
	if r.Progress != nil {
		r.Progress(offset)
	}
	return r.ctx.Err() == nil
}

func (r *reader) of(s Span) string { return r.text[s.Start:s.End] }

// head is as much of a part as a shape looks at to see whether it applies.
func head(part Span) Span { return Span{part.Start, min(part.End, part.Start+1<<15)} }
