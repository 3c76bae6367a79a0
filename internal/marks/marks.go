// Package marks judges many move lists at once: the files of folders and zips,
// or the records of a file of answers.
package marks

import (
	"context"
	"errors"
	"io"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"hanoi/game"
	"hanoi/game/movelist"
	"hanoi/internal/batch"
	"hanoi/internal/document"
	"hanoi/internal/plaintext"
	"hanoi/internal/store"
)

// Reasons why a file that was read is not judged.
var (
	ErrGame   = errors.New("it is a saved game, not a list of moves: open it in the game")
	ErrHandIn = errors.New("it is a task sheet or a hand-in, not a list of moves: see hanoi-cli class")
	ErrPuzzle = errors.New("it names a puzzle, and is not a list of moves: open it in the game")
	ErrReport = errors.New("it is a report from --feedback, not a list of moves")
)

// Job says what to mark, and how.
type Job struct {
	Paths    []string  // files, folders and zips
	Stdin    io.Reader // if set, it is the path "-"
	Encoding plaintext.Encoding
	Options  movelist.Options
	// Answers, if set, makes each file one of records, and names the field that holds a list.
	Answers string
	// These name the fields, if any, that hold a record's number of disks, and its start and goal as a position or a peg.
	DisksField, StartField, GoalField string
	// AnyDisks and AnyGoal let each list have its own, where several files would be held to that of most.
	AnyDisks, AnyGoal bool
	// Progress, if set, is told the share that is done.
	Progress func(share float64)
}

// Mark is the judgement of one file or record.
type Mark struct {
	File   string
	Index  int              // of the file in its run
	Record int              // from 1; 0 for a whole file
	Disks  int              // as the record asks, or else as the list was read; 0 if neither tells
	Report *movelist.Report // nil exactly if Err is not
	Err    error
}

// Verdict is Unreadable where there is no report.
func (m Mark) Verdict() movelist.Verdict {
	if m.Report == nil {
		return movelist.Unreadable
	}
	return m.Report.Verdict
}

// IsClassWork reports whether the file belongs with a class's results instead.
func (m Mark) IsClassWork() bool {
	return errors.Is(m.Err, ErrGame) || errors.Is(m.Err, ErrHandIn) || m.Err != nil && strings.EqualFold(filepath.Ext(m.File), store.Extension)
}

// Run is a job whose files have been found. It must be closed.
type Run struct {
	Job
	files  batch.Batch
	shared int // how long the folder is that begins every name
}

// Open finds the files, and fails only for a limit of package batch. With Stdin set, as
// on a command line, a file that is named itself counts towards no limit and may be a pipe.
func (j Job) Open() (*Run, error) {
	r := &Run{Job: j, files: batch.Batch{Encoding: j.Encoding}}
	if r.Progress == nil {
		r.Progress = func(float64) {}
	}
	for _, path := range j.Paths {
		if j.Stdin != nil && (path == "-" || !batch.IsBundle(path)) {
			r.files.Files = append(r.files.Files, j.named(path))
		} else if err := r.files.Add(path); err != nil {
			r.Close()
			return nil, err
		}
	}
	r.dropReports()
	r.shared = sharedFolder(r.files.Files)
	return r, nil
}

func (j Job) named(path string) batch.File {
	file := batch.File{Name: path, Encoding: j.Encoding, Open: func() (io.ReadCloser, error) { return os.Open(path) }}
	if path == "-" {
		file.Open = func() (io.ReadCloser, error) { return io.NopCloser(j.Stdin), nil }
	} else if info, err := os.Stat(path); err == nil {
		file.Size = info.Size()
	}
	return file
}

func sharedFolder(files []batch.File) (length int) {
	if len(files) == 0 {
		return 0
	}
	shared := filepath.ToSlash(files[0].Name)
	for _, file := range files {
		for name := filepath.ToSlash(file.Name); !strings.HasPrefix(name, shared); {
			shared = shared[:len(shared)-1]
		}
	}
	return strings.LastIndex(shared, "/") + 1
}

// Close lets go of the zips.
func (r *Run) Close() { r.files.Close() }

// Short returns a file's name without the folder that all of them share.
func (r *Run) Short(file string) string { return filepath.ToSlash(file)[r.shared:] }

// Marks judges one list at a time. Several files are one homework, and are all read before the first is judged.
// It stops early if the context ends.
func (r *Run) Marks(ctx context.Context) iter.Seq[Mark] {
	return func(yield func(Mark) bool) {
		o, h, done := r.Options, &homework{anySize: true, anyPegs: true, verdicts: map[game.Puzzle]*OtherTaskError{}}, 0.0
		sized, aimed := r.AnyDisks || o.Puzzle.Disks != "", r.AnyGoal || o.To != nil && o.From != nil
		if r.Answers == "" && len(r.files.Files) > 1 && o.Puzzle.Start+o.Puzzle.Goal == "" && (!sized || !aimed) {
			done = 0.9
			h = r.survey(ctx, func(share float64) { r.Progress(done * share) })
		}
		for i, file := range r.files.Files {
			progress := func(share float64) { r.Progress(done + (1-done)*(float64(i)+share)/float64(len(r.files.Files))) }
			give := func(m Mark) bool {
				m.File, m.Index = file.Name, i
				return ctx.Err() == nil && yield(m)
			}
			progress(0)
			if r.Answers != "" {
				if !r.markRecords(ctx, file, progress, give) {
					return
				}
				continue
			}
			m, held := h.held[i]
			if !held {
				m = r.markFile(ctx, file, progress)
			}
			if !give(h.judge(m)) {
				return
			}
		}
	}
}

func (j Job) markFile(ctx context.Context, file batch.File, progress func(float64)) Mark {
	text, err := file.Text()
	if err != nil {
		return Mark{Err: err}
	}
	switch document.Parse(text).Kind {
	case document.Sheet, document.HandIns:
		return Mark{Err: ErrHandIn}
	case document.SavedGame, document.Player:
		return Mark{Err: ErrGame}
	case document.Puzzle, document.Level, document.Daily, document.Course:
		return Mark{Err: ErrPuzzle}
	default:
		j.Options.Progress = progress
		return judge(ctx, text, j.Options)
	}
}

func judge(ctx context.Context, text string, options movelist.Options) Mark {
	report, err := movelist.Check(ctx, text, options)
	if err != nil {
		return Mark{Err: err}
	}
	return Mark{Report: report, Disks: report.Puzzle.Disks()}
}
