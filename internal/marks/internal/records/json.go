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

// nextLine reads a record of JSON Lines. Blank lines, comments and Markdown's fences are none.
func (f format) nextLine(source *lines) ([]Record, error) {
	for {
		number := source.line + 1
		line, err := source.next()
		source.pass()
		line = bytes.Trim(line, " \t\n,\x00\x1a\ufeff")
		switch {
		case errors.Is(err, plaintext.ErrTooLarge):
			return []Record{{Line: number, Err: err}}, nil
		case err != nil:
			return nil, err
		case len(line) > 0 && !slices.ContainsFunc([]string{"//", "#", "```"}, func(mark string) bool { return bytes.HasPrefix(line, []byte(mark)) }):
			line, _ = io.ReadAll(&lenient{Reader: bytes.NewReader(line)}) // Memory gives every read.
			return f.object(line, number), nil
		}
	}
}

// object returns the records of one object: itself, or those of an array that the first field's path passes through.
func (f format) object(raw []byte, line int) []Record {
	var members map[string]json.RawMessage
	text, err := decode(string(raw))
	if err != nil {
		return []Record{{Line: line, Err: err}}
	}
	err = json.Unmarshal([]byte(text), &members)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return []Record{{Line: line, Err: fmt.Errorf("it is not valid JSON: %w", syntax)}}
	}
	if members == nil {
		return []Record{{Line: line, Err: errors.New("it is not a JSON object")}}
	}
	path, elements := wrapped(members, f.fields[0])
	if elements == nil {
		return []Record{f.record(line, func(field string) (json.RawMessage, error) { return member(members, field) })}
	}
	var all []Record
	for _, element := range elements {
		all = append(all, f.record(0, func(field string) (json.RawMessage, error) {
			inner, within := strings.CutPrefix(field, path+".")
			value, err := member(membersOf(element), inner)
			if outer, missing := member(members, field); err != nil && !within && missing == nil { // The wrapper may say it for all.
				return outer, nil
			}
			return value, err
		}))
	}
	return all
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

// values reads the objects of an array, or indented objects one after another.
type values struct {
	format
	limit   *io.LimitedReader
	decoder *json.Decoder
	inArray bool
	lost    bool
}

func newValues(f format, text io.Reader, inArray bool) *values {
	limit := &io.LimitedReader{R: &lenient{Reader: text}, N: int64(f.longest)}
	v := &values{format: f, limit: limit, decoder: json.NewDecoder(limit), inArray: inArray}
	if inArray {
		_, _ = v.decoder.Token() // The bracket, which has been seen.
	}
	return v
}

// next stops at a fault of syntax, since no line tells where the next record begins.
func (v *values) next() ([]Record, error) {
	if v.lost {
		return nil, io.EOF
	}
	var raw json.RawMessage
	var err error
	if v.limit.N = int64(v.longest); v.inArray && !v.decoder.More() {
		v.inArray = false
		if _, err = v.decoder.Token(); errors.Is(err, io.EOF) {
			err = io.ErrUnexpectedEOF
		}
	}
	if err == nil {
		err = v.decoder.Decode(&raw)
	}
	switch {
	case err == nil:
		return v.object(raw, 0), nil
	case v.limit.N == 0:
		err = plaintext.ErrTooLarge
	case errors.Is(err, io.EOF) && !v.inArray:
		return nil, err
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		err = errors.New("it is cut short")
	}
	v.lost = true
	return []Record{{Err: fmt.Errorf("the JSON cannot be read from here on: %w", err)}}, nil
}
