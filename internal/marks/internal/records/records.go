// Package records streams chosen fields from a file of JSON Lines, JSON or CSV.
// It holds one record at a time, and a damaged one does not stop the rest.
package records

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"golang.org/x/text/unicode/norm"

	"hanoi/internal/plaintext"
)

// openingBytes is how much of a file is searched for its header or its first object.
const openingBytes = 64 << 10

// ErrNoRecords says that a file holds none.
var ErrNoRecords = errors.New("it holds no records")

// Record is one object or row.
type Record struct {
	Line int // where it begins in the file, from 1; 0 within a JSON array
	// Values has the text of each field asked for, and "" for one that is empty or missing.
	Values []string
	// Err says how the record is damaged, or which field it lacks.
	Err error
}

// format is what is asked of a file.
type format struct {
	fields  []string
	longest int // record, in bytes
}

// Read yields each record. An error is one of the whole file, and comes last.
func Read(r io.Reader, encoding plaintext.Encoding, fields ...string) iter.Seq2[Record, error] {
	return format{fields: fields, longest: plaintext.MostBytes}.read(r, encoding)
}

func (f format) read(r io.Reader, encoding plaintext.Encoding) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		ifWhole := ErrNoRecords
		err := f.scan(r, encoding, func(record Record) bool {
			ifWhole = nil
			return yield(record, nil)
		})
		if err = cmp.Or(err, ifWhole); err != nil {
			yield(Record{}, err)
		}
	}
}

// scan gives records until no more are wanted. It goes by whichever comes first: an object, or a header that names the fields.
func (f format) scan(r io.Reader, encoding plaintext.Encoding, give func(Record) bool) error {
	text, err := encoding.Stream(r)
	if err != nil {
		return err
	}
	peeked, err := text.Peek(openingBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	opening := string(peeked)
	if strings.TrimSpace(opening) == "" {
		return plaintext.ErrEmpty
	}
	object, indented := findObject(opening)
	head, err := f.findHeader(opening[:object])
	source := &lines{text: text, longest: f.longest}
	switch {
	case err == nil:
		_, _ = text.Discard(head.end) // It has been peeked.
		source.line = strings.Count(opening[:head.end], "\n")
		return (&table{head, source, bufio.NewReader(nil)}).scan(give)
	case object == len(opening) || isInACell(opening[:object], err):
		return err
	case indented:
		_, _ = text.Discard(object)
		f.scanValues(text, opening[object] == '[', give)
		return nil
	default:
		return f.scanLines(source, give)
	}
}

// isInACell reports whether what follows a text stands within quotes, in a table that lacks a field.
func isInACell(before string, err error) bool {
	missing, ok := errors.AsType[*missingError](err)
	return ok && len(missing.names) > 1 && strings.Count(before, `"`)%2 == 1
}

// decode turns a piece of the stream into text, which is "" if it is blank.
func decode(piece string) (string, error) {
	text, err := plaintext.Encoding{}.Decode(piece)
	if errors.Is(err, plaintext.ErrEmpty) {
		return "", nil
	}
	return text, err
}

// find returns the place of a field among names. Letter case counts only where it tells two apart.
func find(field string, names []string) (int, error) {
	for _, same := range []func(a, b string) bool{func(a, b string) bool { return a == b }, strings.EqualFold} {
		found := -1
		for i, name := range names {
			if !same(tidy(name), tidy(field)) {
				continue
			}
			if found >= 0 {
				return 0, fmt.Errorf("it has the field %q twice", field)
			}
			found = i
		}
		if found >= 0 {
			return found, nil
		}
	}
	return 0, &missingError{field, names}
}

func tidy(name string) string { return strings.Join(strings.Fields(norm.NFC.String(name)), " ") }

type missingError struct {
	field string
	names []string
}

func (e *missingError) Error() string {
	if len(e.names) == 0 {
		return fmt.Sprintf("it has no field %q", e.field)
	}
	return fmt.Sprintf("it has no field %q, only: %s", e.field, plaintext.Printable(strings.Join(e.names, ", "), 200))
}
