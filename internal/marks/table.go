package marks

import (
	"context"
	"io/fs"
	"slices"
	"strings"

	"hanoi/game/movelist"
	"hanoi/internal/batch"
	"hanoi/internal/plaintext"
	"hanoi/internal/wording"
)

// Entry is a row of a table, whose File is the short name.
type Entry struct {
	Row
	Judged bool   // it has moves to show
	Gist   string // the one sentence of the message that tells most

	name  string
	index int
}

// Table is a run's rows, without their texts.
type Table struct {
	Job     Job
	Entries []Entry // by name
	Tally   Tally
	// ClassWork reports whether the files are hand-ins and saved games rather than lists.
	ClassWork bool

	words wording.Words
}

// Table marks every file. It fails only as Open does, or when the context ends.
func (j Job) Table(ctx context.Context, w wording.Words) (*Table, error) {
	run, err := j.Open()
	if err != nil {
		return nil, err
	}
	defer run.Close()
	t, lists, classWork := &Table{Job: j, Tally: Tally{}, words: w}, 0, 0
	for m := range run.Marks(ctx) {
		e := Entry{Row: m.Row(w), Judged: m.Report != nil, name: m.File, index: m.Index}
		e.File, e.Gist = run.Short(m.File), m.gist(w)
		t.Entries = append(t.Entries, e)
		t.Tally[e.Verdict]++
		if m.IsClassWork() {
			classWork++
		} else if e.Judged {
			lists++
		}
	}
	t.ClassWork = classWork > 0 && classWork >= lists
	plaintext.SortByName(t.Entries, func(e Entry) string { return e.File })
	return t, ctx.Err()
}

// gist leaves out the quoted line, so that lists with the same mistake sort together.
func (m Mark) gist(w wording.Words) string {
	lastLine := func(text string) string { return text[strings.LastIndex(text, "\n")+1:] }
	switch r := m.Report; {
	case r == nil:
		return lastLine(Explain(w, m.Err))
	case r.Doubt != nil:
		return lastLine(w.Unreadable(r.Doubt))
	case r.Bug != "":
		return w.Say("check.likely", "bug", w.Say("bug."+string(r.Bug)))
	case r.Verdict == movelist.Illegal:
		return w.Fault(r)
	default:
		return w.Findings(r)[0]
	}
}

// CSV returns the gradebook of entries, in the table's language.
func (t *Table) CSV(entries []Entry, separator rune) []byte {
	book := Gradebook{Words: t.words, Separator: separator}
	out := book.Header()
	for _, e := range entries {
		out = append(out, book.Line(e.Row)...)
	}
	return out
}

// Text reads an entry's file again. Its place is only a hint, as a folder may have changed.
func (t *Table) Text(e Entry) (string, error) {
	run, err := t.Job.Open()
	if err != nil {
		return "", err
	}
	defer run.Close()
	files, at := run.files.Files, e.index
	if at >= len(files) || files[at].Name != e.name {
		at = slices.IndexFunc(files, func(f batch.File) bool { return f.Name == e.name })
	}
	if at < 0 {
		return "", fs.ErrNotExist
	}
	return files[at].Text()
}
