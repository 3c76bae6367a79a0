package records

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hanoi/internal/plaintext"
)

// objectStart matches a line that opens an array of objects, an indented object, or an object on one line.
var objectStart = regexp.MustCompile(`(?m)^[ \t]*(?:(\[\s*\{|\{[ \t]*\n\s*")|\{)`)

var remark = regexp.MustCompile("^(//|#|```)")

// findObject returns where the JSON in a text begins, or else the text's length,
// and whether its records spread over lines.
func findObject(text string) (offset int, indented bool) {
	switch at := objectStart.FindStringSubmatchIndex(text); {
	case at == nil:
		return len(text), false
	case at[2] >= 0:
		return at[2], true
	default:
		return at[0], false
	}
}

// scanLines reads JSON Lines. Blank lines, comments and Markdown's fences are no records.
func (f format) scanLines(source *lines, give func(Record) bool) error {
	for wanted := true; wanted; {
		number := source.line + 1
		line, err := source.next()
		source.pass()
		line = bytes.Trim(line, " \t\n,\x00\x1a\ufeff")
		switch {
		case errors.Is(err, plaintext.ErrTooLarge):
			wanted = give(Record{Line: number, Err: err})
		case err != nil:
			return source.broken
		case len(line) > 0 && !remark.Match(line):
			line, _ = io.ReadAll(&lenient{Reader: bytes.NewReader(line)}) // Memory gives every read.
			wanted = f.object(line, number, give)
		}
	}
	return nil
}

// object gives the records of one object: itself, or those of an array that the first field's path passes through.
// It reports whether more are wanted.
func (f format) object(raw []byte, line int, give func(Record) bool) bool {
	var members map[string]json.RawMessage
	text, err := decode(string(raw))
	if err != nil {
		return give(Record{Line: line, Err: err})
	}
	err = json.Unmarshal([]byte(text), &members)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return give(Record{Line: line, Err: fmt.Errorf("it is not valid JSON: %w", syntax)})
	}
	if members == nil {
		return give(Record{Line: line, Err: errors.New("it is not a JSON object")})
	}
	path, elements := wrapped(members, f.fields[0])
	if elements == nil {
		return give(f.record(line, func(field string) (json.RawMessage, error) { return member(members, field) }))
	}
	for _, element := range elements {
		record := f.record(0, func(field string) (json.RawMessage, error) {
			inner, within := strings.CutPrefix(field, path+".")
			value, err := member(membersOf(element), inner)
			if outer, missing := member(members, field); err != nil && !within && missing == nil { // The wrapper may say it for all.
				return outer, nil
			}
			return value, err
		})
		if !give(record) {
			return false
		}
	}
	return true
}

func (f format) record(line int, valueOf func(field string) (json.RawMessage, error)) Record {
	record := Record{Line: line}
	for _, field := range f.fields {
		value, err := valueOf(field)
		record.Values, record.Err = append(record.Values, textOf(value)), cmp.Or(record.Err, err)
	}
	return record
}

// wrapped returns the array of records in a path such as results.reply, and the part of the path that leads to it.
func wrapped(members map[string]json.RawMessage, field string) (path string, elements []json.RawMessage) {
	if _, err := member(members, field); err == nil {
		return "", nil
	}
	for end := strings.LastIndex(field, "."); end > 0; end = strings.LastIndex(field[:end], ".") {
		next, _, _ := strings.Cut(field[end+1:], ".")
		if value, err := member(members, field[:end]); err == nil && strings.Trim(next, "0123456789") != "" && json.Unmarshal(value, &elements) == nil && len(elements) > 0 {
			return field[:end], elements
		}
	}
	return "", nil
}

// lenient blanks what stands outside strings and is not JSON: Python's NaN and Infinity become 0, and a fence goes.
type lenient struct {
	io.Reader
	inString, escaped, blanking bool
}

func (l *lenient) Read(p []byte) (int, error) {
	n, err := l.Reader.Read(p)
	for i, c := range p[:n] {
		switch {
		case l.inString:
			l.inString, l.escaped = l.escaped || c != '"', !l.escaped && c == '\\'
		case c == '`', l.blanking && unicode.IsLetter(rune(c)):
			p[i], l.blanking = ' ', true
		case c == 'N' || c == 'I':
			p[i], l.blanking = '0', true
		default:
			l.inString, l.blanking = c == '"', false
		}
	}
	return n, err
}

// member finds a field by its name, or else by a path such as choices.0.text.
func member(members map[string]json.RawMessage, field string) (json.RawMessage, error) {
	if value, ok := members[field]; ok {
		return value, nil
	}
	names := slices.Sorted(maps.Keys(members))
	at, err := find(field, names)
	if err == nil {
		return members[names[at]], nil
	}
	outer, rest, _ := strings.Cut(field, ".")
	if at, missing := find(outer, names); missing == nil {
		return member(membersOf(members[names[at]]), rest)
	}
	return nil, err
}

// membersOf names an array's elements from 0. Any other value but an object has no members.
func membersOf(value json.RawMessage) map[string]json.RawMessage {
	members := map[string]json.RawMessage{}
	var elements []json.RawMessage
	if json.Unmarshal(value, &elements) != nil {
		_ = json.Unmarshal(value, &members)
	}
	for i, element := range elements {
		members[strconv.Itoa(i)] = element
	}
	return members
}

// textOf returns a string's content, "" for null, and any other value as it is written.
func textOf(value json.RawMessage) (text string) {
	if json.Unmarshal(value, &text) != nil {
		return string(value)
	}
	return text
}

// scanValues reads the objects of an array, or indented objects one after another.
// It stops at a fault of syntax, since no line tells where the next record begins.
func (f format) scanValues(text io.Reader, inArray bool, give func(Record) bool) {
	limit := &io.LimitedReader{R: &lenient{Reader: text}, N: int64(f.longest)}
	decoder := json.NewDecoder(limit)
	if inArray {
		_, _ = decoder.Token() // The bracket, which has been seen.
	}
	var err error
	for err == nil {
		var raw json.RawMessage
		if limit.N = int64(f.longest); inArray && !decoder.More() {
			_, err = decoder.Token()
			inArray = err != nil
		} else if err = decoder.Decode(&raw); err == nil && !f.object(raw, 0, give) {
			return
		}
	}
	switch {
	case limit.N == 0:
		err = plaintext.ErrTooLarge
	case errors.Is(err, io.EOF) && !inArray:
		return
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		err = errors.New("it is cut short")
	}
	give(Record{Err: fmt.Errorf("the JSON cannot be read from here on: %w", err)})
}
