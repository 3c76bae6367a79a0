// Package plaintext reads text files as editors, mail programs and shells leave them.
package plaintext

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"mime"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding/htmlindex"
)

// MostBytes is the largest file that is read.
const MostBytes = 128 << 20

// openingBytes is how much of a file tells whether it is text.
const openingBytes = 8192

// Reasons why a file is not read.
var (
	ErrFolder   = errors.New("it is a folder, not a file")
	ErrTooLarge = errors.New("it is larger than the limit of 128 MiB")
	ErrNotText  = errors.New("it is not a text file")
	ErrEmpty    = errors.New("it is empty")
)

// Encoding says how bytes become text. Its zero value reads UTF-8, UTF-16 or
// Windows-1252. A byte order mark overrules any.
type Encoding struct{ name string }

// Named returns the encoding that has a name in the WHATWG Encoding Standard.
func Named(name string) (Encoding, error) {
	if _, err := htmlindex.Get(name); err != nil {
		return Encoding{}, fmt.Errorf("no encoding is named %q: give a name such as windows-1251, ibm866, gbk or shift_jis", name)
	}
	return Encoding{strings.TrimSpace(name)}, nil
}

// ReadFile returns a file's text.
func ReadFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	switch {
	case err != nil:
		return "", err
	case info.IsDir():
		return "", ErrFolder
	}
	return Encoding{}.Read(file, info.Size())
}

// Read returns the text of a stream whose size is expected, or 0 if that is not known.
func (e Encoding) Read(r io.Reader, expected int64) (string, error) {
	if expected > MostBytes {
		return "", ErrTooLarge
	}
	var raw strings.Builder
	raw.Grow(int(expected))
	if _, err := io.Copy(&raw, io.LimitReader(r, MostBytes+1)); err != nil {
		return "", err
	}
	return e.Decode(raw.String())
}

// Decode reads UTF-8, UTF-16 or Windows-1252.
func Decode(data []byte) (string, error) { return Encoding{}.Decode(string(data)) }

// Decode makes no copy of a text that needs no change. NUL reads as nothing,
// which keeps UTF-32 and padded files legible.
func (e Encoding) Decode(raw string) (string, error) {
	if len(raw) > MostBytes {
		return "", ErrTooLarge
	}
	opening := raw[:min(len(raw), openingBytes)]
	encoding, _, _ := charset.DetermineEncoding(sample(raw), e.contentType(opening))
	if start, _ := encoding.NewDecoder().String(opening); isBinary(start) {
		return "", ErrNotText
	}
	text, err := encoding.NewDecoder().String(raw)
	text = strings.ToValidUTF8(strings.ReplaceAll(text, "\x00", ""), "\ufffd")
	text = strings.TrimRight(strings.TrimPrefix(text, "\ufeff"), "\x1a")
	switch {
	case err != nil:
		return "", err
	case len(text) > MostBytes:
		return "", ErrTooLarge
	case strings.TrimSpace(text) == "":
		return "", ErrEmpty
	}
	return text, nil
}

// sample returns the first character that is not ASCII, or a byte order mark, and a space.
// The charset package looks no further than 1,024 bytes, and overlooks the last character.
func sample(raw string) []byte {
	raw = strings.TrimLeftFunc(raw, func(r rune) bool { return r < utf8.RuneSelf })
	_, size := utf8.DecodeRuneInString(raw)
	return []byte(raw[:min(max(size, 2), len(raw))] + " ")
}

// contentType names the encoding that was asked for, or else UTF-16 that has no byte
// order mark, which the charset package cannot tell. Dropping its NULs is not enough:
// "→" would read as "’!", and a sound list be called illegal.
func (e Encoding) contentType(opening string) string {
	if e.name != "" {
		return mime.FormatMediaType("text/plain", map[string]string{"charset": e.name})
	}
	var nuls [2]int
	for i, b := range []byte(opening) {
		if b == 0 {
			nuls[i%2]++
		}
	}
	for i, order := range []string{"be", "le"} {
		if nuls[i] > len(opening)/8 && nuls[1-i] <= nuls[i]/4 {
			return "text/plain; charset=utf-16" + order
		}
	}
	return ""
}

func isBinary(opening string) bool {
	odd := 0
	for _, r := range opening {
		if r < ' ' && !strings.ContainsRune("\x00\a\b\t\n\v\f\r\x1a\x1b", r) {
			odd++
		}
	}
	return odd > 2+len(opening)/50 || strings.HasPrefix(opening, "%PDF-")
}

// Lines yields each line without its ending, and its offset in text. It takes
// the endings of Unix, Windows and old Macs.
func Lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for offset := 0; offset < len(text); {
			line := LineAt(text, offset)
			if !yield(offset, line) {
				return
			}
			offset += len(line)
			offset += EndingLength(text[offset:])
		}
	}
}

// EndingLength counts the bytes of the line ending that text begins with.
func EndingLength(text string) int {
	switch {
	case strings.HasPrefix(text, "\r\n"):
		return 2
	case strings.HasPrefix(text, "\r\r\n"): // A Windows file copied in text mode.
		return 3
	default:
		_, size := utf8.DecodeRuneInString(text)
		return size
	}
}

// LineAt returns the line that begins at an offset.
func LineAt(text string, offset int) string {
	text = text[offset:]
	for i, r := range text {
		if r == '\n' || r == '\r' || r == '\u2028' || r == '\u2029' || r == '\u0085' {
			return text[:i]
		}
	}
	return text
}

// Printable returns at most most characters of text, with nothing in them that
// could steer a terminal or reorder a line.
func Printable(text string, most int) string {
	var out strings.Builder
	for _, r := range text {
		most--
		if most < 0 {
			return out.String() + "…"
		}
		switch {
		case r == '\t':
			r = ' '
		case unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp):
			r = '\ufffd'
		}
		out.WriteRune(r)
	}
	return out.String()
}
