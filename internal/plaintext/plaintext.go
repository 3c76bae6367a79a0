// Package plaintext reads text files as editors, mail programs and shells leave them.
package plaintext

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	xunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MostBytes is the largest file that is read.
const MostBytes = 128 << 20

// Lost stands in a text for bytes that its encoding lacks.
const Lost = "\ufffd"

// padding is what may follow a text: NULs that fill a block, and the Ctrl+Z of DOS.
const padding = "\x00\x1a"

// Reasons why a file is not read.
var (
	ErrFolder   = errors.New("it is a folder, not a file")
	ErrTooLarge = errors.New("it is larger than the limit of 128 MiB")
	ErrNotText  = errors.New("it is not a text file")
	ErrDocument = errors.New("it is a word processor's file or a PDF: save it as plain text (.txt)")
	ErrEmpty    = errors.New("it is empty")
)

// Encoding says how bytes become text. Its zero value is UTF-8. A byte order mark overrules any.
type Encoding struct{ named encoding.Encoding }

// Named returns the encoding that has a name in the WHATWG Encoding Standard.
func Named(name string) (Encoding, error) {
	named, err := htmlindex.Get(name)
	if err != nil {
		return Encoding{}, fmt.Errorf("no encoding is named %q: give a name such as windows-1251, ibm866, gbk or shift_jis", name)
	}
	return Encoding{named}, nil
}

func (e Encoding) decoder() transform.Transformer {
	return xunicode.BOMOverride(cmp.Or(e.named, xunicode.UTF8).NewDecoder())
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

// Decode reads UTF-8, or what a byte order mark says.
func Decode(data []byte) (string, error) { return Encoding{}.Decode(string(data)) }

// Decode makes no copy of a text that needs no change. Bytes that the encoding lacks become Lost.
func (e Encoding) Decode(raw string) (string, error) {
	if len(raw) > MostBytes {
		return "", ErrTooLarge
	}
	text, _, err := transform.String(e.decoder(), raw)
	text = strings.ToValidUTF8(text, Lost) // The decoder trusts whatever follows UTF-8's byte order mark.
	text = strings.TrimRight(text, padding)
	switch err = cmp.Or(err, whyNotText(text)); {
	case err != nil:
		return "", err
	case len(text) > MostBytes:
		return "", ErrTooLarge
	case strings.TrimSpace(text) == "":
		return "", ErrEmpty
	}
	return strings.ReplaceAll(text, "\x00", ""), nil
}

// binaryNUL is one beside other bytes that no text has. By itself, it is a slip of a program in C.
var binaryNUL = regexp.MustCompile(`(?s)\x00(.\x00|[\x00-\x08])`)

// whyNotText returns nil for a text. It also refuses UTF-16 that has no byte order mark and was not named, where "→" would read as "!".
func whyNotText(text string) error {
	// The names of a part within the files of Word, OpenDocument and Pages, and of Word before 2007.
	marks := []string{"word/document", "opendocument.text", "Index/Document.iwa", "W\x00o\x00r\x00d\x00D\x00o\x00c\x00"}
	switch {
	case strings.HasPrefix(text, "%PDF-"), strings.HasPrefix(text, `{\rtf`):
		return ErrDocument
	case !binaryNUL.MatchString(text):
		return nil
	case slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(text, mark) }):
		return ErrDocument
	default:
		return ErrNotText
	}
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
