package records

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"hanoi/internal/plaintext"
)

const (
	separators = ",;\t|"
	// noSeparator serves a table of one column, in which a comma is text.
	noSeparator = '\x1f'
	// mostAbove is how many rows, such as a title, may stand above the header.
	mostAbove = 20
)

// header is the row that names the columns.
type header struct {
	separator rune
	names     []string // without empty ones at the end
	columns   []int    // of the fields asked for
	end       int      // the offset of the row below it
	err       error    // if it does not name every field
}

func newReader(r io.Reader, separator rune) *csv.Reader {
	reader := csv.NewReader(r)
	reader.Comma, reader.FieldsPerRecord = separator, -1
	reader.TrimLeadingSpace = separator != '\t' // It would swallow an empty cell.
	return reader
}

// filled returns a row without its empty cells at the end.
func filled(cells []string) []string {
	for len(cells) > 0 && strings.Trim(cells[len(cells)-1], " \t\x00\x1a") == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// findHeader returns the first row that names every field, under whichever separator.
// If none does, the error is that of the likeliest header: the widest of the first rows.
func (f format) findHeader(opening string) (header, error) {
	var rows []header
	for _, separator := range separators {
		rows = append(rows, f.firstRows(opening, separator)...)
	}
	if len(rows) == 0 {
		return header{}, ErrNoRecords
	}
	slices.SortStableFunc(rows, func(a, b header) int { return cmp.Or(a.end-b.end, len(b.names)-len(a.names)) })
	naming := slices.DeleteFunc(slices.Clone(rows), func(h header) bool { return h.err != nil })
	if len(naming) == 0 {
		return header{}, likeliest(rows).err
	}
	best := naming[0]
	if below := slices.IndexFunc(naming, func(h header) bool { return h.end > best.end }); below > 0 && len(best.names) == 1 && len(naming[below].names) > 1 {
		return naming[below], nil // The first is a title that happens to be the field's name.
	}
	if len(best.names) == 1 && !strings.ContainsAny(opening[:best.end], separators) {
		best.separator = noSeparator
	}
	return best, nil
}

// likeliest returns the first row that has several names, or else the first of all.
func likeliest(rows []header) header {
	return rows[max(slices.IndexFunc(rows, func(h header) bool { return len(h.names) > 1 }), 0)]
}

func (f format) firstRows(opening string, separator rune) (rows []header) {
	reader := newReader(strings.NewReader(opening), separator)
	for range mostAbove + 1 {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		h := header{separator: separator, end: int(reader.InputOffset())}
		for _, cell := range filled(cells) {
			name, _ := decode(cell)
			h.names = append(h.names, name)
		}
		if err != nil || h.names == nil {
			continue
		}
		for _, field := range f.fields {
			column, err := find(field, h.names)
			h.columns, h.err = append(h.columns, column), cmp.Or(h.err, err)
		}
		rows = append(rows, h)
	}
	return rows
}

// table reads the rows below a header.
type table struct {
	header
	source *lines
	buffer *bufio.Reader
}

func (t *table) scan(give func(Record) bool) error {
	for {
		record := Record{Line: t.source.line + 1}
		cells, err := t.row()
		switch {
		case t.source.broken != nil || errors.Is(err, io.EOF):
			return t.source.broken
		case errors.Is(err, csv.ErrQuote):
			t.recover()
			err = fmt.Errorf("a quote is not closed, or not doubled; the rows go on at line %d", t.source.line+1)
		case errors.Is(err, plaintext.ErrTooLarge):
			t.recover()
		default:
			t.source.pass()
		}
		if err == nil && cells == nil {
			continue
		}
		record.Err = err
		for i := 0; i < len(t.columns) && record.Err == nil; i++ {
			var text string
			text, record.Err = decode(cells[t.columns[i]])
			record.Values = append(record.Values, text)
		}
		if !give(record) {
			return nil
		}
	}
}

// row parses the cells of one row, which has none if it is empty.
func (t *table) row() ([]string, error) {
	first, err := t.source.next()
	if err != nil || len(bytes.TrimSpace(first)) == 0 {
		return nil, err
	}
	t.buffer.Reset(&trickle{t.source, first})
	reader := newReader(t.buffer, t.separator)
	reader.LazyQuotes = !t.quotesACell(first) // A quote within a bare cell is text, as for a spreadsheet.
	cells, err := reader.Read()
	switch used := len(filled(cells)); {
	case errors.Is(err, csv.ErrBareQuote):
		return nil, csv.ErrQuote
	case err != nil:
		return nil, err
	case used == 0 && (len(t.names) > 1 || first[0] != '"'):
		return nil, nil
	case used > len(t.names):
		return nil, fmt.Errorf("it has more cells than the header's %d: put quotes around a text with %q in it", len(t.names), t.separator)
	case len(cells) < len(t.names):
		return nil, fmt.Errorf("it has %d of the header's %d cells", len(cells), len(t.names))
	default:
		return cells, nil
	}
}

func (t *table) quotesACell(line []byte) bool {
	for cell := range bytes.SplitSeq(line, []byte{byte(t.separator)}) {
		if bytes.HasPrefix(bytes.TrimSpace(cell), []byte{'"'}) {
			return true
		}
	}
	return false
}

// recover passes lines until a whole row begins: a stray quote has swallowed
// the rows after it, or left the rest of its own cell behind.
func (t *table) recover() {
	for {
		t.source.passOne()
		cells, err := t.row()
		if t.source.broken != nil || errors.Is(err, io.EOF) || cells != nil {
			t.source.taken = 0
			return
		}
	}
}
