package plaintext

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/transform"
)

// Stream reads a text of any length, with "\n" for each "\r\n" or "\r". It fails for a file that does not begin as text.
func (e Encoding) Stream(r io.Reader) (*bufio.Reader, error) {
	const buffered = 64 << 10
	text := bufio.NewReaderSize(transform.NewReader(r, transform.Chain(e.decoder(), newlines{})), buffered)
	opening, err := text.Peek(buffered)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if err := whyNotText(strings.TrimRight(string(opening), padding)); err != nil {
		return nil, err
	}
	return text, nil
}

// newlines is a transformer that turns each line ending with a "\r" into "\n".
type newlines struct{ transform.NopResetter }

func (newlines) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	const longestEnding = len("\r\r\n")
	for read < len(src) {
		rest := src[read:]
		plain, _, _ := bytes.Cut(rest, []byte{'\r'})
		switch {
		case written == len(dst):
			return written, read, transform.ErrShortDst
		case len(plain) > 0:
			n := copy(dst[written:], plain)
			written, read = written+n, read+n
		case len(rest) < longestEnding && !atEOF:
			return written, read, transform.ErrShortSrc
		default:
			dst[written] = '\n'
			written, read = written+1, read+EndingLength(string(rest[:min(len(rest), longestEnding)]))
		}
	}
	return written, read, nil
}
