package marks

import (
	"bytes"
	"errors"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"hanoi/game/movelist"
	"hanoi/internal/class"
	"hanoi/internal/plaintext"
	"hanoi/internal/store"
	"hanoi/internal/wording"
)

// Row is what is kept of a mark. Its JSON is a line of check --json.
type Row struct {
	File    string           `json:"file"`
	Record  int              `json:"record,omitempty"`
	Verdict movelist.Verdict `json:"verdict"`
	Disks   int              `json:"disks"`
	Moves   int              `json:"moves"`
	Minimum string           `json:"minimum,omitempty"`
	Move    int              `json:"move,omitempty"`
	Line    int              `json:"line,omitempty"`
	Bug     movelist.Bug     `json:"bug,omitempty"`
	Reading string           `json:"reading"`
	Message string           `json:"message"`
}

// Row puts a mark into words.
func (m Mark) Row(w wording.Words) Row {
	row, r := Row{File: m.File, Record: m.Record, Verdict: m.Verdict(), Disks: m.Disks}, m.Report
	if r == nil {
		row.Message = Sentences(Explain(w, m.Err))
		return row
	}
	row.Moves, row.Move, row.Bug, row.Reading, row.Message = r.Moves, r.IllegalMove(), r.Bug, w.Reading(r), Sentences(w.Findings(r)...)
	if r.Proved {
		row.Minimum = r.Minimum.String()
	}
	if r.Verdict == movelist.Illegal {
		row.Line = r.Fault.Line
	}
	return row
}

// Sentences runs lines together, with a full stop after each.
func Sentences(said ...string) string {
	lines := strings.Split(strings.Join(said, "\n"), "\n")
	for i, line := range lines {
		if line != "" && !strings.HasSuffix(line, "。") {
			lines[i] = strings.TrimSuffix(line, ".") + "."
		}
	}
	return strings.Join(lines, " ")
}

// Explain says why a file has no report, or why a job is refused.
func Explain(w wording.Words, err error) string {
	if other, ok := errors.AsType[*OtherTaskError](err); ok {
		return other.words(w)
	}
	switch {
	case errors.Is(err, ErrGame):
		return w.Say("marks.game")
	case errors.Is(err, ErrHandIn):
		return w.Say("marks.handIn")
	case errors.Is(err, ErrPuzzle):
		return w.Say("marks.puzzle")
	case errors.Is(err, ErrReport):
		return w.Say("marks.report")
	default:
		return class.Explain(w, err)
	}
}

// Gradebook writes rows as CSV that is safe for a spreadsheet. In English, its
// headings and verdicts are those of the JSON.
type Gradebook struct {
	Words     wording.Words
	Separator rune
	Records   bool // it has a column for the record
}

// Header returns the beginning of the file.
func (g Gradebook) Header() []byte {
	cells := strings.Fields("file record verdict disks moves minimum move line bug message")
	for i, id := range cells {
		cells[i] = g.Words.Say("gradebook." + id)
	}
	return g.encode(cells)
}

// Line returns one row. A number that is not known is left empty.
func (g Gradebook) Line(r Row) []byte {
	number := func(n int) string {
		if n == 0 {
			return ""
		}
		return strconv.Itoa(n)
	}
	minimum := ""
	if n, ok := new(big.Int).SetString(r.Minimum, 10); ok {
		minimum = store.CountCell(n)
	}
	return bytes.TrimPrefix(g.encode([]string{
		store.TextCell(plaintext.Printable(r.File, len(r.File))), number(r.Record), g.Words.Say("verdict." + string(r.Verdict)),
		number(r.Disks), number(r.Moves), minimum, number(r.Move), number(r.Line), string(r.Bug), store.TextCell(r.Message),
	}), []byte("\ufeff"))
}

func (g Gradebook) encode(cells []string) []byte {
	if !g.Records {
		cells = slices.Delete(cells, 1, 2)
	}
	return store.CSV([][]string{cells}, g.Separator)
}
