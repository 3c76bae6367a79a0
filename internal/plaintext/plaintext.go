// Package plaintext reads text files as editors, mail programs and shells leave them.
package plaintext

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"
	"unsafe"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// MostBytes is the largest file that is read.
const MostBytes = 128 << 20

// Reasons why a file is not read.
var (
	ErrFolder   = errors.New("it is a folder, not a file")
	ErrTooLarge = errors.New("it is larger than the limit of 128 MiB")
	ErrNotText  = errors.New("it is not a text file")
	ErrEmpty    = errors.New("it is empty")
)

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
	case info.Size() > MostBytes:
		return "", ErrTooLarge
	}
	return read(file, info.Size())
}

// Read returns a stream's text.
func Read(r io.Reader) (string, error) { return read(r, 0) }

// read takes the stream in pieces, since one growing buffer would need several times its size.
func read(r io.Reader, expected int64) (string, error) {
	var pieces [][]byte
	for size, total := max(expected+1, 1<<12), 0; ; size = min(2*size, 4<<20) {
		piece := make([]byte, size)
		n, err := io.ReadFull(r, piece)
		if pieces, total = append(pieces, piece[:n]), total+n; total > MostBytes {
			return "", ErrTooLarge
		}
		switch {
		case err == nil:
		case !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF):
			return "", err
		case len(pieces) == 1:
			return Decode(pieces[0])
		default:
			return Decode(bytes.Join(pieces, nil))
		}
	}
}

// Decode reads UTF-8, UTF-16, UTF-32 with a byte order mark, or else Windows-1252.
// The text may share data's memory, so data must not be changed afterwards.
func Decode(data []byte) (string, error) {
	var err error
	if wide := wideEncoding(data); wide != nil {
		data, err = convert(data, wide)
	}
	data = bytes.TrimRight(bytes.TrimPrefix(data, []byte("\ufeff")), "\x00\x1a")
	switch {
	case isBinary(data):
		err = ErrNotText
	case utf8.Valid(data):
	case mostlyUTF8(data):
		data, err = convert(data, utf16.UTF8)
	default:
		data, err = convert(data, charmap.Windows1252)
	}
	if err != nil {
		return "", err
	}
	if len(bytes.TrimSpace(data)) == 0 {
		return "", ErrEmpty
	}
	return unsafe.String(&data[0], len(data)), nil
}

// convert measures the text before it decodes it, since a growing buffer would
// need several times its size. These decoders replace what they cannot read.
func convert(data []byte, from encoding.Encoding) ([]byte, error) {
	size, _ := io.Copy(io.Discard, from.NewDecoder().Reader(bytes.NewReader(data)))
	if size > MostBytes {
		return nil, ErrTooLarge
	}
	text := make([]byte, size)
	_, err := io.ReadFull(from.NewDecoder().Reader(bytes.NewReader(data)), text)
	return text, err
}

func wideEncoding(data []byte) encoding.Encoding {
	var zeroes [2]int
	sample := data[:min(len(data), 4096)]
	for i, b := range sample {
		if b == 0 {
			zeroes[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe\x00\x00")), bytes.HasPrefix(data, []byte("\x00\x00\xfe\xff")):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case bytes.HasPrefix(data, []byte("\xff\xfe")), zeroes[1] > len(sample)/8 && zeroes[0] <= zeroes[1]/4:
		return utf16.UTF16(utf16.LittleEndian, utf16.UseBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")), zeroes[0] > len(sample)/8 && zeroes[1] <= zeroes[0]/4:
		return utf16.UTF16(utf16.BigEndian, utf16.UseBOM)
	default:
		return nil
	}
}

func isBinary(data []byte) bool {
	sample, odd := data[:min(len(data), 8192)], 0
	for _, b := range sample {
		if b < ' ' && !strings.ContainsRune("\a\b\t\n\v\f\r\x1b", rune(b)) {
			odd++
		}
	}
	return odd > 2+len(sample)/50 || bytes.HasPrefix(data, []byte("%PDF-"))
}

// mostlyUTF8 tells UTF-8 with a few broken characters from a one-byte encoding.
func mostlyUTF8(data []byte) bool {
	balance := 0
	for _, r := range string(data[:min(len(data), 1<<16)]) {
		if r == utf8.RuneError {
			balance--
		} else if r >= utf8.RuneSelf {
			balance++
		}
	}
	return balance > 0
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

// Harmless returns at most most characters of text, with nothing in them that
// could steer a terminal or reorder a line.
func Harmless(text string, most int) string {
	var out strings.Builder
	for _, r := range text {
		if most--; most < 0 {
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
