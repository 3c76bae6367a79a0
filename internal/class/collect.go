package class

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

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

// reader turns texts into items.
type reader struct {
	words    wording.Words
	items    []*Item
	unpacked int
}

// Intake is what a teacher adds to her collection at one time.
type Intake struct {
	Paths    []string // files, folders and zips
	Sources  []Source
	Sheet    *Sheet        // if set, it takes the saved games of its puzzles that no sheet of the intake does
	Words    wording.Words // for the causes that are kept
	Progress func(share float64)
}

// Add reads an intake into the collection, and returns the tables that it went to. It
// fails only for a limit of package batch, or when the context ends, and then adds nothing.
func (c Collection) Add(ctx context.Context, in Intake) ([]Table, error) {
	r := reader{words: in.Words}
	if err := r.readFiles(ctx, in); err != nil {
		return nil, err
	}
	for _, source := range in.Sources {
		first := len(r.items)
		if source.Text != "" {
			r.note(source.Name, r.read(source.Name, source.Text))
		}
		for _, g := range source.Games {
			g.Player = source.Name
			r.addGame(source.Name, g)
		}
		for _, item := range r.items[first:] {
			item.Local = item.work != nil && item.work.Pupil == source.Name
		}
	}
	r.place(in.Sheet)
	for _, item := range r.items {
		delete(c, (&Item{File: item.File}).name()) // What was wrong with the file before may be mended.
	}
	c.put(r.items...)
	return tablesOf(r.items), nil
}

func (r *reader) readFiles(ctx context.Context, in Intake) error {
	files, err := batch.List(in.Paths)
	if err != nil {
		return err
	}
	defer files.Close()
	for i, file := range files.Files {
		text, err := file.Text()
		if err == nil {
			err = r.read(file.Name, text)
		}
		r.note(file.Name, err)
		if r.unpacked > batch.MostBytes {
			return batch.ErrTooLarge
		} else if ctx.Err() != nil {
			return ctx.Err()
		}
		in.Progress(float64(i) / float64(len(files.Files)))
	}
	return nil
}

func (r *reader) note(file string, err error) {
	if err != nil {
		_, quotes := errors.AsType[*store.LineError](err)
		r.items = append(r.items, &Item{File: file, Cause: Explain(r.words, err), Quotes: quotes, err: err})
	}
}

// read takes every whole hand-in and saved game of a text, and returns the first trouble.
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
			r.items = append(r.items, &Item{Sheet: h.Sheet.Code(), File: file, Date: lastDate(h.Games), HandIn: body, work: &h})
		}
		failure = cmp.Or(failure, err)
	}
	games, err := store.DecodeGames(text)
	for _, g := range games {
		stem := strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
		g.Player = cmp.Or(g.Player, plaintext.Printable(stem, store.LongestName))
		r.addGame(file, g)
	}
	if !errors.Is(err, store.ErrNotAGame) {
		return cmp.Or(failure, err)
	} else if bodies != nil || failure != nil {
		return failure
	} else if _, err := ParseSheet(text); err == nil {
		return ErrEmptySheet
	}
	return ErrNotHandIn
}

func (r *reader) addGame(file string, g store.Game) {
	g.PlayerID = realID(g.PlayerID)
	r.items = append(r.items, &Item{File: file, Date: g.Date, Game: string(g.Encode()), work: workOf(g)})
}

func workOf(g store.Game) *HandIn {
	return &HandIn{Pupil: g.Player, PupilID: g.PlayerID, Games: []store.Game{g}}
}

func lastDate(games []store.Game) (last time.Time) {
	for _, g := range games {
		if g.Date.After(last) {
			last = g.Date
		}
	}
	return last
}

// place gives a sheet to the items that name none. A saved game goes to the sheet that it was played
// for, or else to the newest that has its puzzle. Beside hand-ins, one that fits none is left out.
func (r *reader) place(open *Sheet) {
	var sheets []*Sheet
	for _, table := range tablesOf(r.items) {
		if table.Sheet != nil {
			sheets = append(sheets, table.Sheet)
		}
	}
	handedIn := len(sheets) > 0
	if open != nil {
		sheets = append(sheets, open)
	}
	var placed, leftOut []*Item
	for _, item := range r.items {
		if item.Game != "" {
			item.Sheet = sheetFor(item.work.Games[0], sheets)
		}
		switch {
		case item.work == nil:
			leftOut = append(leftOut, item)
		case item.Sheet != "" || !handedIn:
			placed = append(placed, item)
		case !item.Local:
			leftOut = append(leftOut, &Item{File: item.File, Cause: Explain(r.words, ErrForeign), err: ErrForeign})
		}
	}
	if tables := tablesOf(placed); len(tables) > 0 {
		open = tables[0].Sheet
	}
	if open != nil {
		code := open.Code()
		for _, item := range leftOut {
			item.Sheet = code
		}
	}
	r.items = slices.Concat(placed, leftOut)
}

// sheetFor returns the code of a saved game's sheet, or "".
func sheetFor(g store.Game, sheets []*Sheet) (code string) {
	for _, s := range sheets {
		if slices.Contains(s.Tasks, g.Attempt.Puzzle()) && (code == "" || store.TagOf(g.Attempt.ID()) == store.TaskTag+s.ID()) {
			code = s.Code()
		}
	}
	return code
}

func digest(parts ...string) string {
	return fmt.Sprintf("%.8X", sha256.Sum256([]byte(strings.Join(parts, separator))))
}

// Explain puts any error of this package into words.
func Explain(w wording.Words, err error) string {
	if kept, ok := errors.AsType[keptError](err); ok {
		return kept.cause
	}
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
