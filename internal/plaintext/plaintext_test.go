package plaintext

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"
	"unicode/utf8"
)

func TestEncodings(t *testing.T) {
	for name, data := range map[string]string{
		"UTF-8": "A à B", "with a mark": "\ufeffA à B", "after Ctrl+Z": "A à B\x1a", "with a stray NUL": "A à\x00 B", "padded": "A à B\x00\x00",
		"UTF-16LE": "\xff\xfeA\x00 \x00\xe0\x00 \x00B\x00", "UTF-16BE": "\xfe\xff\x00A\x00 \x00\xe0\x00 \x00B",
	} {
		if text, err := Decode([]byte(data)); text != "A à B" || err != nil {
			t.Errorf("%s: %q, %v", name, text, err)
		}
	}
}

func TestUTF8IsReadWhereverItBegins(t *testing.T) {
	for data, want := range map[string]string{
		strings.Repeat("A B\n", 1000) + "A → B": "A → B", "A à": "A à", "A \xe0 B": "A \ufffd B", "\ufeffA \xe0": "A \ufffd", "→ \xe2\x86 →": "→ \ufffd →", `<meta charset="koi8-r">A → B`: "A → B",
	} {
		if text, err := Decode([]byte(data)); !strings.HasSuffix(text, want) || err != nil {
			t.Errorf("%q, %v, want %q at its end", text, err, want)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestRefusals(t *testing.T) {
	for want, r := range map[error]io.Reader{
		ErrEmpty: strings.NewReader("\ufeff \r\n"), ErrNotText: strings.NewReader("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"), ErrTooLarge: endless{},
	} {
		if _, err := (Encoding{}).Read(r, 0); !errors.Is(err, want) {
			t.Errorf("%v, want %v", err, want)
		}
	}
}

func TestANamedEncodingYieldsOnlyToAByteOrderMark(t *testing.T) {
	for _, c := range []struct{ name, data, want string }{
		{"ibm866", "\xa4\xa8\xe1\xaa", "диск"}, {"CP1251", "\xe4\xe8\xf1\xea", "диск"}, {"iso_8859-5:1988", "\xd4\xd8\xe1\xda", "диск"},
		{"windows-1252", "A \xe0 B", "A à B"}, {"utf-16le", "A\x00\x92\x21", "A→"},
		{"shift_jis", "A\x81\xa8\x95\x5c", "A→表"}, {"ibm866", "\ufeffдиск", "диск"}, {"gbk", "\xff\xfeA\x00\x92\x21", "A→"},
	} {
		e, err := Named(c.name)
		if err != nil {
			t.Fatal(err)
		}
		if text, _ := e.Decode(c.data); text != c.want || streamed(t, e, c.data) != c.want {
			t.Errorf("%s: %q, and streamed %q", c.name, text, streamed(t, e, c.data))
		}
	}
	if _, err := Named("klingon"); err == nil {
		t.Error("an unknown name is taken")
	}
}

func streamed(t *testing.T, e Encoding, data string) string {
	stream, err := e.Stream(iotest.OneByteReader(strings.NewReader(data)))
	if err != nil {
		t.Fatal(err)
	}
	text, err := io.ReadAll(stream)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestAStreamEndsEveryLineAlike(t *testing.T) {
	const times = 3000 // Endings then straddle the buffers.
	if got := streamed(t, Encoding{}, strings.Repeat("a\nb\r\nc\rd\r\r\né\r\r", times)); got != strings.Repeat("a\nb\nc\nd\né\n\n", times) {
		t.Errorf("%.60q", got)
	}
}

func TestLineEndings(t *testing.T) {
	var lines []string
	for _, line := range Lines("a\nb\r\nc\rd\r\r\n\ne\u2028f") {
		lines = append(lines, line)
	}
	if !slices.Equal(lines, []string{"a", "b", "c", "d", "", "e", "f"}) {
		t.Errorf("%q", lines)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte("\xff\xfeA\x00\x1b\x00\x2e\x20"))
	f.Add([]byte("é é \xe9\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		text, err := Decode(data)
		if err == nil && (!utf8.ValidString(text) || strings.ContainsFunc(Printable(text, 99), unicode.IsControl)) {
			t.Errorf("%q", text)
		}
	})
}
