package marks

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"time"

	"hanoi/game"
	"hanoi/game/movelist"
	"hanoi/internal/batch"
	"hanoi/internal/locale"
	"hanoi/internal/plaintext"
	"hanoi/internal/wording"
)

// mostKept is how many bytes of its lists a table keeps, which a browser has room for.
const mostKept = 1 << 20

// Entry is a row of a table, whose File is the short name.
type Entry struct {
	Row
	Judged bool   `json:"judged"` // it has moves to show
	Gist   string `json:"gist"`   // the one sentence of the message that tells most
	Path   string `json:"path"`
	Text   string `json:"text,omitempty"` // the list, if the table had room for it
}

// Table is a run's rows, as the data folder keeps them.
type Table struct {
	Paths    []string  `json:"paths"`
	Task     string    `json:"task"` // the code of the puzzle that the lists are held to
	Language string    `json:"language"`
	Date     time.Time `json:"date"`
	Entries  []Entry   `json:"entries"` // by name
	// ClassWork reports whether the files are hand-ins and saved games rather than lists.
	ClassWork bool `json:"-"`
}

// Table marks every file against the task that most of them solve. It fails only as Open does, or when the context ends.
func (j Job) Table(ctx context.Context, w wording.Words) (*Table, error) {
	run, err := j.Open()
	if err != nil {
		return nil, err
	}
	defer run.Close()
	return run.table(ctx, run.survey(ctx, run.Progress).commonTask(), w)
}

func (r *Run) table(ctx context.Context, task game.Puzzle, w wording.Words) (*Table, error) {
	r.Options = Demanding(task)
	t := &Table{Paths: r.Paths, Task: task.Code(), Language: w.Language(), Date: time.Now()}
	lists, classWork, room := 0, 0, int64(mostKept)
	for m := range r.Marks(ctx) {
		e := Entry{Row: m.Row(w), Judged: m.Report != nil, Gist: m.gist(w), Path: m.File}
		e.File = r.Short(m.File)
		if file := r.files.Files[m.Index]; e.Judged && file.Size <= room {
			e.Text, _ = file.Text() // Without it the file is read again.
			room -= file.Size
		}
		t.Entries = append(t.Entries, e)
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

// Demand marks the same lists against another task.
// A row whose list is neither kept nor in its file any more stays as it is.
func (t *Table) Demand(ctx context.Context, task game.Puzzle, w wording.Words, progress func(float64)) (*Table, error) {
	run, err := Job{Paths: t.Paths, Progress: progress}.Open()
	if err != nil {
		return nil, err
	}
	defer run.Close()
	found, short := map[string]batch.File{}, map[string]string{}
	for _, file := range run.files.Files {
		found[file.Name] = file
	}
	var gone []Entry
	run.files.Files, run.shared = nil, 0
	for _, e := range t.Entries {
		file, present := found[e.Path]
		if e.Text != "" {
			file = batch.File{Name: e.Path, Size: int64(len(e.Text)), Open: func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(e.Text)), nil }}
		} else if !present {
			gone = append(gone, e)
			continue
		}
		run.files.Files, short[e.Path] = append(run.files.Files, file), e.File
	}
	again, err := run.table(ctx, task, w)
	for i, e := range again.Entries {
		again.Entries[i].File = short[e.Path]
	}
	again.Date, again.ClassWork, again.Entries = t.Date, false, append(again.Entries, gone...)
	plaintext.SortByName(again.Entries, func(e Entry) string { return e.File })
	return again, err
}

// Puzzle returns the task, or the usual puzzle if its code is damaged.
func (t *Table) Puzzle() game.Puzzle {
	task, _ := game.ParseCode(t.Task)
	usual, _ := game.Spec{}.Puzzle()
	return cmp.Or(task, usual)
}

// Name is that under which the table is kept. The same lists from the same place have the same name.
func (t *Table) Name() string {
	sum := sha256.New()
	for _, e := range t.Entries {
		_, _ = fmt.Fprintf(sum, "%q %q", e.Path, e.Text) // A hash takes every write.
	}
	return fmt.Sprintf("%.8X", sum.Sum(nil))
}

// Tally counts the verdicts.
func (t *Table) Tally() Tally {
	tally := Tally{}
	for _, e := range t.Entries {
		tally[e.Verdict]++
	}
	return tally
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
	book := Gradebook{Words: wording.Words{Catalogue: locale.Load(t.Language)}, Separator: separator}
	out := book.Header()
	for _, e := range entries {
		out = append(out, book.Line(e.Row)...)
	}
	return out
}

// Text returns an entry's list, from its file if it was not kept.
func (t *Table) Text(e Entry) (string, error) {
	if e.Text != "" {
		return e.Text, nil
	}
	run, err := Job{Paths: t.Paths}.Open()
	if err != nil {
		return "", err
	}
	defer run.Close()
	at := slices.IndexFunc(run.files.Files, func(f batch.File) bool { return f.Name == e.Path })
	if at < 0 {
		return "", fs.ErrNotExist
	}
	return run.files.Files[at].Text()
}
