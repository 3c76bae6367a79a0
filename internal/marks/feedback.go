package marks

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/batch"
	"hanoi/internal/plaintext"
	"hanoi/internal/platform"
)

const (
	reportEnding = ".feedback.txt"
	longestName  = 300 // characters of a file's name in a heading
)

// Heading returns the line that begins the report on a mark.
func (m Mark) Heading() string { return m.Place() + ": " + string(m.Verdict()) }

// Place names the file, and the record in it.
func (m Mark) Place() string {
	name := plaintext.Printable(m.File, longestName)
	if m.Record == 0 {
		return name
	}
	return name + ", record " + strconv.Itoa(m.Record)
}

var heading = regexp.MustCompile(`^.*: (?:shortest|solved|unfinished|illegal|unreadable)\n  `)

func isReport(f batch.File) bool { return heading.MatchString(f.Opening(8 * longestName)) }

// dropReports leaves out the reports of an earlier run that lie among the lists.
// They quote moves, and would be judged themselves.
func (r *Run) dropReports() {
	lists := slices.DeleteFunc(slices.Clone(r.files.Files), func(f batch.File) bool {
		return strings.HasSuffix(f.Name, reportEnding) && isReport(f)
	})
	if len(lists) > 0 {
		r.files.Files = lists
		return
	}
	for i := range r.files.Files {
		r.files.Files[i].Open = func() (io.ReadCloser, error) { return nil, ErrReport }
	}
}

// Feedback is a folder of reports, one for each file of a run and under its name.
// Nothing is written outside it, and nothing in it is replaced but an earlier run's
// report of the same name, since a second download has another path. It must be closed.
type Feedback struct {
	run     *Run
	root    *os.Root
	taken   map[string]int // by a report's stem: the last number tried for it
	written map[string]bool
	current *os.File
	index   int // of the file that current reports on
}

// Feedback makes a folder for reports, or takes the one that is there.
func (r *Run) Feedback(folder string) (*Feedback, error) {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, err
	}
	return &Feedback{run: r, root: root, taken: map[string]int{}, written: map[string]bool{}}, nil
}

// Write adds a text to the report on a mark's file.
func (f *Feedback) Write(m Mark, text string) (err error) {
	if f.current != nil && f.index == m.Index {
		text = "\n" + text
	} else if err = f.finish(); err == nil {
		f.index = m.Index
		f.current, err = f.create(m.File)
	}
	if err == nil {
		_, err = f.current.WriteString(text)
	}
	return err
}

func (f *Feedback) finish() error {
	file := f.current
	if f.current = nil; file == nil {
		return nil
	}
	return file.Close()
}

// Close ends the last report.
func (f *Feedback) Close() error { return errors.Join(f.finish(), f.root.Close()) }

// create takes the first free name of "ada.feedback.txt", "ada (2).feedback.txt" and so on.
func (f *Feedback) create(file string) (*os.File, error) {
	stem := stemOf(f.run.Short(file))
	if f.root.MkdirAll(path.Dir(stem), 0o777) != nil { // A file or a link is in the way.
		stem = safePart(strings.ReplaceAll(stem, "/", " "))
	}
	for {
		f.taken[stem]++
		name := stem + reportEnding
		if n := f.taken[stem]; n > 1 {
			name = stem + " (" + strconv.Itoa(n) + ")" + reportEnding
		}
		if f.isStale(name) {
			if err := f.root.Remove(name); err != nil {
				return nil, err
			}
		}
		report, err := f.root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if !errors.Is(err, fs.ErrExist) {
			f.written[strings.ToLower(name)] = true
			return report, err
		}
	}
}

func (f *Feedback) isStale(name string) bool {
	info, err := f.root.Lstat(name)
	return err == nil && info.Mode().IsRegular() && !f.written[strings.ToLower(name)] &&
		isReport(batch.File{Open: func() (io.ReadCloser, error) { return f.root.Open(name) }})
}

// stemOf turns a name, which a zip may have made of anything, into a path downwards that every system takes.
func stemOf(name string) string {
	const deepest = 8
	if name == "-" {
		return "standard input"
	}
	if strings.EqualFold(path.Ext(name), ".txt") {
		name = name[:len(name)-len(".txt")]
	}
	var parts []string
	for part := range strings.SplitSeq(name, "/") {
		if strings.Trim(part, ".") != "" {
			parts = append(parts, safePart(part))
		}
	}
	return cmp.Or(path.Join(parts[max(len(parts)-deepest, 0):]...), "_")
}

func safePart(name string) string {
	const mostBytes = 200 // of the 255 that a name may have
	pieces := strings.Split(name, ".")
	for i, piece := range pieces {
		pieces[i] = platform.NamePart(piece)
	}
	name = strings.Join(pieces, ".")
	name = strings.Trim(strings.ToValidUTF8(name[:min(len(name), mostBytes)], ""), ". ")
	if device, _, _ := strings.Cut(name, "."); !filepath.IsLocal(device) { // Empty, or on Windows a device.
		return "_" + name
	}
	return name
}
