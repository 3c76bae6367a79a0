package class

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"strings"

	"hanoi/internal/batch"
	"hanoi/internal/plaintext"
	"hanoi/internal/store"
	"hanoi/internal/wording"
)

// Reasons why a file is left out of the results, besides those of reading it.
var (
	ErrForeign    = errors.New("it is for another sheet")
	ErrDoubled    = errors.New("it holds nothing that another file does not")
	ErrNotHandIn  = errors.New("it is neither a hand-in nor a saved game")
	ErrEmptySheet = errors.New("it is the sheet itself")
)

// Source is work that comes from no file: a hand-in as Text, or the Games of the pupil Name.
type Source struct {
	Name, Text string
	Games      []store.Game
}

// Problem is a file that was left out.
type Problem struct {
	File string
	Err  error
}

// work is what one file says of one pupil.
type work struct {
	file, pupil string
	sheet       *Sheet // nil for plain games
	games       []store.Game
	quiet       bool // it is no file, so nothing is wrong if it adds nothing
}

// reader turns texts into work.
type reader struct {
	works    []work
	problems []Problem
	unpacked int
}

// Collect works out the results of files, folders, zips and other sources. It
// fails only for a limit of package batch, or when the context ends.
func Collect(ctx context.Context, paths []string, others []Source, progress func(share float64)) (*Results, error) {
	files, err := batch.List(paths)
	if err != nil {
		return nil, err
	}
	defer files.Close()
	var r reader
	for i, file := range files.Files {
		text, err := file.Text()
		if err == nil {
			err = r.read(file.Name, text)
		}
		r.note(file.Name, err)
		if r.unpacked > batch.MostBytes {
			return nil, batch.ErrTooLarge
		} else if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		progress(float64(i) / float64(len(files.Files)))
	}
	for _, source := range others {
		first := len(r.works)
		if source.Text == "" {
			r.works = append(r.works, work{file: source.Name, pupil: source.Name, games: source.Games})
		} else {
			r.note(source.Name, r.read(source.Name, source.Text))
		}
		for i := first; i < len(r.works); i++ {
			r.works[i].quiet = r.works[i].pupil == source.Name
		}
	}
	return r.results(ctx)
}

func (r *reader) note(file string, err error) {
	if err != nil {
		r.problems = append(r.problems, Problem{file, err})
	}
}

func (r *reader) read(file, text string) error {
	bodies, failure := unarmor(text, handInKind)
	for _, body := range bodies {
		content, err := unpack(body)
		r.unpacked += len(content)
		if r.unpacked > batch.MostBytes {
			return batch.ErrTooLarge
		}
		var h HandIn
		if err == nil {
			h, err = decodeHandIn(content)
		}
		if err == nil {
			r.works = append(r.works, work{file: file, pupil: h.Pupil, sheet: &h.Sheet, games: h.Games})
		}
		failure = cmp.Or(failure, err)
	}
	switch _, notASheet := ParseSheet(text); {
	case bodies != nil || failure != nil:
		return failure
	case notASheet == nil:
		return ErrEmptySheet
	case !store.IsGame(text):
		return ErrNotHandIn
	}
	g, err := store.DecodeGame(text)
	if err == nil {
		stem := strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
		r.works = append(r.works, work{file: file, pupil: cmp.Or(g.Player, plaintext.Printable(stem, store.LongestName)), games: []store.Game{g}})
	}
	return err
}

// commonestSheet returns the sheet that most hand-ins are for, or nil if there are none.
func (r *reader) commonestSheet() (commonest *Sheet) {
	counts, most := map[string]int{}, 0
	for _, w := range r.works {
		if w.sheet != nil {
			id := w.sheet.ID()
			counts[id]++
			if counts[id] > most {
				commonest, most = w.sheet, counts[id]
			}
		}
	}
	return commonest
}

// Explain puts any error of this package into words.
func Explain(w wording.Words, err error) string {
	for id, known := range map[string]error{
		"notASheet": ErrNotASheet, "damaged": ErrDamaged, "newer": ErrNewer, "foreign": ErrForeign, "doubled": ErrDoubled, "notHandIn": ErrNotHandIn,
		"emptySheet": ErrEmptySheet, "tooMany": batch.ErrTooMany, "tooLarge": batch.ErrTooLarge, "badZip": batch.ErrBadZip,
	} {
		if errors.Is(err, known) {
			return w.Say("collect."+id, "files", w.Number(batch.MostFiles), "mib", w.Number(batch.MostBytes>>20))
		}
	}
	return w.FileTrouble(err)
}
