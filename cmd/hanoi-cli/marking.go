package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"

	"hanoi/game/movelist"
	"hanoi/internal/locale"
	"hanoi/internal/marks"
	"hanoi/internal/plaintext"
	"hanoi/internal/platform"
	"hanoi/internal/wording"
)

// marker prints the marks of one run as they come.
type marker struct {
	*checkFlags
	out, errs io.Writer
	words     wording.Words
	meter     *meter
	gradebook marks.Gradebook
	reports   *marks.Feedback // nil without --feedback
	sizes     marks.BySize
	marked    int
}

func (f *checkFlags) markAll(cmd *cobra.Command, job marks.Job) (err error) {
	m := &marker{
		checkFlags: f, out: cmd.OutOrStdout(), errs: cmd.ErrOrStderr(), meter: newMeter(cmd.ErrOrStderr()),
		words: wording.Words{Catalogue: locale.Load(locale.English)}, sizes: marks.BySize{},
	}
	job.Progress = func(share float64) { m.meter.showMarked(share, m.marked) }
	run, err := job.Open()
	if err != nil {
		return err
	}
	defer run.Close()
	if f.feedback != "" {
		if m.reports, err = run.Feedback(f.feedback); err != nil {
			return fmt.Errorf("--feedback: %w", err)
		}
		defer func() { err = cmp.Or(m.reports.Close(), err) }()
	}
	if f.asCSV {
		m.gradebook = marks.Gradebook{Words: m.words, Separator: platform.ListSeparator(), Records: f.answers != ""}
		_, _ = m.out.Write(m.gradebook.Header()) // A row follows, and fails too.
	}
	defer m.meter.clear()
	for mark := range run.Marks(cmd.Context()) {
		if err := m.take(mark); err != nil {
			return err
		}
	}
	return m.conclude()
}

func (m *marker) take(mark marks.Mark) error {
	if mark.Record == 0 && (errors.Is(mark.Err, fs.ErrNotExist) || errors.Is(mark.Err, errInvalidName)) && isPattern(mark.File) {
		mark.Err = errNoMatch
	}
	row := mark.Row(m.words)
	row.Message = message(mark, row)
	if row.Verdict == movelist.Unreadable || isTerminal(m.out) {
		m.meter.clear()
	}
	if row.Verdict == movelist.Unreadable {
		_, _ = fmt.Fprintf(m.errs, "hanoi-cli: %s: %s\n", mark.Place(), row.Message)
	}
	if m.reports != nil {
		if err := m.reports.Write(mark, describe(mark, row, m.words)); err != nil {
			return fmt.Errorf("--feedback: %w", err)
		}
	}
	if err := m.print(mark, row); err != nil && !closedPipe(err) { // The status must not depend on who reads the report.
		return err
	}
	m.sizes.Add(mark)
	m.marked++
	return nil
}

func (m *marker) print(mark marks.Mark, row marks.Row) (err error) {
	switch {
	case m.asJSON:
		err = writeJSON(m.out, row)
	case m.asCSV:
		_, err = m.out.Write(m.gradebook.Line(row))
	case m.answers != "":
		_, err = fmt.Fprintf(m.out, "%s: %s\n", mark.Heading(), row.Message)
	default:
		_, err = fmt.Fprint(m.out, strings.Repeat("\n", min(m.marked, 1)), describe(mark, row, m.words))
	}
	return err
}

// conclude prints the summary. Beside JSON or CSV only a terminal gets it, so that no program has to skip it.
func (m *marker) conclude() error {
	m.meter.clear()
	all, out := m.sizes.All(), m.out
	if m.asJSON || m.asCSV {
		out = io.Discard
		if isTerminal(m.errs) {
			out = m.errs
		}
	}
	if m.answers != "" {
		_, _ = fmt.Fprint(out, sharesSolved(m.sizes), summary(all, "record"))
	} else if m.marked > 1 {
		_, _ = fmt.Fprint(out, summary(all, "file"))
	}
	switch {
	case all[movelist.Unreadable] > 0:
		return statusUsage
	case all.Solved() < m.marked:
		return statusFaulty
	default:
		return nil
	}
}

// message is what the window would say, or an error as the command line words one, and the flags that could help.
func message(m marks.Mark, row marks.Row) string {
	said, err := row.Message, m.Err
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	if _, worded := errors.AsType[*movelist.UnreadableError](err); err != nil && !worded {
		said = err.Error()
		if errors.Is(err, plaintext.ErrNotText) || strings.Contains(said, plaintext.Lost) {
			said += "; if it is in another encoding than UTF-8, name that with --encoding NAME"
		}
	}
	return strings.TrimSpace(said + " " + advice(m))
}

// advice names the flag that could change a verdict, or is "".
func advice(m marks.Mark) string {
	if _, otherTask := errors.AsType[*marks.OtherTaskError](m.Err); otherTask {
		return "Give the task with --disks and --to, or each list its own with --disks any --to any."
	}
	doubt, _ := errors.AsType[*movelist.UnreadableError](m.Err)
	if m.Report != nil {
		doubt = m.Report.Doubt
	}
	if doubt == nil {
		return ""
	}
	return map[movelist.Cause]string{
		movelist.TwoReadings: "Choose with --columns.",
		movelist.ManyAnswers: "Name the field that holds the moves with --answers FIELD.",
		movelist.NotDecoded:  "Or name its code page with --encoding NAME.",
	}[doubt.Cause]
}
