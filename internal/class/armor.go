package class

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// longestArmored is the most text that is searched for a sheet or a hand-in.
const longestArmored = 16 << 20

// mailMarkup is what a mail saved as HTML or quoted-printable adds. A body has none of its characters.
var mailMarkup = regexp.MustCompile(`<[^<>\[\]]*>|&#?\w+;|=[0-9A-F]{2}`)

// versionOf returns the version that is written of a kind, and the newest that is read.
func versionOf(kind string) int {
	if kind == handInKind {
		return handInVersion
	}
	return version
}

// armor writes a heading for people, and below it a body of letters and digits
// in brackets, which no wrapping, quoting or change of case can harm.
func armor(heading, kind, body string) []byte {
	const lineLength = 60
	text := fmt.Appendf(nil, "%s\n%s %d [\n", strings.NewReplacer("[", "(", "]", ")").Replace(heading), kind, versionOf(kind))
	for line := range slices.Chunk([]byte(body), lineLength) {
		text = append(append(text, line...), '\n')
	}
	return append(text, "]\n"...)
}

// stripMailQuoting takes out what mail adds, and makes every dash and letter plain.
func stripMailQuoting(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '>' || r == '|' || unicode.In(r, unicode.White_Space, unicode.Cf),
			r == unicode.ReplacementChar: // A no-break space of Windows-1252.
			return -1
		case unicode.Is(unicode.Dash, r):
			return '-'
		default:
			return unicode.ToUpper(r)
		}
	}, text)
}

// unarmor returns the whole bodies of a kind that a text holds, and why the first of any others is not among them.
func unarmor(text, kind string) (bodies []string, failure error) {
	if len(text) > longestArmored || !strings.Contains(text, "[") || !strings.ContainsAny(text, "Hh") { // A long list of moves is spared the search.
		return nil, nil
	}
	if strings.Contains(strings.ToLower(text), "hanoi") {
		text = mailMarkup.ReplaceAllString(strings.NewReplacer("=\r\n", "", "=\n", "").Replace(text), "")
	}
	for _, part := range strings.Split(stripMailQuoting(text), strings.ToUpper(kind))[1:] {
		number, rest, opened := strings.Cut(part, "[")
		stated, err := strconv.Atoi(number)
		if !opened || err != nil { // It is only mentioned.
			continue
		}
		body, _, closed := strings.Cut(rest, "]")
		switch {
		case stated > versionOf(kind):
			failure = cmp.Or(failure, ErrNewer)
		case !closed:
			failure = cmp.Or(failure, ErrDamaged)
		default:
			bodies = append(bodies, body)
		}
	}
	return slices.Compact(bodies), failure // A saved mail has it as text and as HTML.
}
