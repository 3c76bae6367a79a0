package parse

import (
	"html"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"hanoi/game"
	"hanoi/internal/plaintext"
)

type kind uint8

const (
	none      kind = iota // space, quotes and markup
	word                  // wording
	number                // a value: a disk, a peg or a step
	name                  // a value: a single letter, or a word that names a peg
	arrow                 // ->
	backArrow             // <-
	mark                  // other punctuation
)

// mostTokens is how many tokens of a line are held at once.
const mostTokens = 4096

type token struct {
	Span
	text   string
	value  int // of a number
	sense  sense
	kind   kind
	colour game.Colour // of a number such as 3a
}

func (t *token) isValue() bool { return t.kind == number || t.kind == name }

func (t *token) isMark(oneOf string) bool { return t.kind == mark && strings.Contains(oneOf, t.text) }

// tokens appends those of a span to buffer, up to mostTokens.
func (r *reader) tokens(buffer []token, s Span) []token {
	text := r.text[:s.End]
	for at := s.Start; at < s.End && len(buffer) < mostTokens; {
		if text[at] == ' ' {
			at++
			continue
		}
		buffer = append(buffer, token{Span: Span{Start: at}})
		t := &buffer[len(buffer)-1]
		r.scan(t, text)
		if at = t.End; t.kind == none {
			buffer = buffer[:len(buffer)-1]
		}
	}
	return buffer
}

// scan fills in the token that begins at t.Start.
func (r *reader) scan(t *token, text string) {
	c, size := runeAt(text, t.Start)
	t.End = t.Start + size
	switch {
	case isDigit(c), c == '-' && isNegative(text, t.Start):
		r.scanNumber(t, text)
	case c >= '一' && strings.ContainsRune(numerals, c):
		scanNumeral(t, text)
	case betweenArrows(text, t.Start):
		r.scanWord(t, text[:t.End])
	case unicode.IsLetter(c), c == utf8.RuneError:
		r.scanWord(t, text)
	case unicode.IsSpace(c), unicode.Is(unicode.Cf, c), strings.ContainsRune("\"'`‘’“”„*_$", c):
	default:
		scanSymbol(t, text, c)
	}
}

// betweenArrows finds the end of a move that was printed without a line ending, as in "A->BA->C".
func betweenArrows(text string, at int) bool {
	return at > 0 && text[at-1] == '>' && at+2 < len(text) && text[at+2] == '-' && strings.Trim(text[at:at+2], "ABCDEF") == ""
}

// runeAt decodes one character, which may be an entity, a \u escape or of full width.
func runeAt(text string, at int) (c rune, size int) {
	if b := text[at]; b < utf8.RuneSelf && b != '&' && b != '\\' {
		return rune(b), 1
	}
	return unusualRune(text[at:])
}

func unusualRune(text string) (c rune, size int) {
	c, size = utf8.DecodeRuneInString(text)
	switch {
	case c >= '！' && c <= '～':
		c += '!' - '！'
	case c == '&':
		entity := text[:strings.IndexByte(text[:min(len(text), 10)], ';')+1]
		if plain := []rune(html.UnescapeString(entity)); len(plain) == 1 {
			return plain[0], len(entity)
		}
	case len(text) >= 6 && strings.HasPrefix(text, `\u`):
		if code, err := strconv.ParseUint(text[2:6], 16, 16); err == nil {
			return rune(code), 6
		}
	}
	return c, size
}

// while returns the offset after the characters from at on that pass a test.
func while(text string, at int, test func(rune) bool) int {
	for at < len(text) {
		c, size := runeAt(text, at)
		if !test(c) {
			break
		}
		at += size
	}
	return at
}

func isDigit(c rune) bool { return c >= '0' && c <= '9' }

func isNegative(text string, at int) bool {
	return at > 0 && text[at-1] == ' ' && at+1 < len(text) && isDigit(rune(text[at+1]))
}

// large stands for any number that is neither a disk nor a count of moves.
const large = 1 << 30

func (r *reader) scanNumber(t *token, text string) {
	t.kind = number
	t.End = while(text, t.Start+count(text[t.Start] == '-'), func(c rune) bool {
		if isDigit(c) {
			t.value = int(min(int64(t.value)*10+int64(c-'0'), large))
		}
		return isDigit(c)
	})
	if text[t.Start] == '-' {
		t.value = -t.value
	}
	if t.End+1 < len(text) && text[t.End] == '.' && isDigit(rune(text[t.End+1])) {
		t.End = while(text, t.End+1, isDigit)
	}
	switch suffix := text[t.End:while(text, t.End, unicode.IsLetter)]; suffix {
	case "st", "nd", "rd", "th":
		t.End += len(suffix)
	case "a", "b", "A", "B":
		if r.Lettered {
			t.colour, t.End = colourOf(suffix), t.End+1
		}
	}
	t.text = text[t.Start:t.End]
}

func colourOf(letter string) game.Colour {
	return game.Colour(strings.Index("ab", strings.ToLower(letter)) + 1)
}

const numerals = "一二三四五六七八九十"

// scanNumeral reads a Chinese number below 100.
func scanNumeral(t *token, text string) {
	t.End = while(text, t.Start, func(c rune) bool {
		digit := strings.IndexRune(numerals, c)/len("一") + 1
		if c == '十' {
			t.value = min(max(t.value, 1), 10) * 10
		} else if strings.ContainsRune(numerals, c) {
			t.value += digit
		}
		return strings.ContainsRune(numerals, c)
	})
	t.kind, t.text = number, text[t.Start:t.End]
}

// script groups the letters that can share a word. Each ideograph is a word of its own.
func script(c rune) int {
	switch {
	case c < 0x2e80 || c == utf8.RuneError:
		return 0
	case strings.ContainsRune("中央间間", c): // They make the words for "middle".
		return 2
	case unicode.Is(unicode.Han, c):
		return int(c)
	default:
		return 1
	}
}

// scanWord ends a word where the script changes or a capital follows a small letter, as in "TowerA".
func (r *reader) scanWord(t *token, text string) {
	var buffer [64]byte
	lower, letters, previous := buffer[:0], 0, rune(0)
	at := t.Start
	for ; at < len(text) && continuesWord(previous, rune(text[at])) && text[at] < utf8.RuneSelf; at++ { // It is far quicker for ASCII.
		lower, letters, previous = append(lower, text[at]|' '), letters+1, rune(text[at])
	}
	t.End = while(text, at, func(c rune) bool {
		if letters > 0 && !continuesWord(previous, c) {
			return false
		}
		lower, letters, previous = utf8.AppendRune(lower, unicode.ToLower(c)), letters+1, c
		return true
	})
	t.kind, t.text, t.sense = word, text[t.Start:t.End], senses[string(lower)]
	if letters == 2 && len(strings.Trim(t.text, plaintext.Lost)) == 1 { // What was lost beside a single letter is taken for a space.
		t.text, letters, previous = strings.Trim(t.text, plaintext.Lost), 1, 0
	} else if len(t.text) != len(lower) {
		t.text = decoded(t.text)
	}
	if letters == 1 && unicode.IsUpper(previous) { // "A" is a peg, where "a" may mean "to".
		t.sense &^= directions
	}
	if letters == 1 && previous < 0x2e80 || t.sense.has(anyPeg|anyTurn) || r.ownNames[string(lower)] {
		t.kind = name
	}
}

func continuesWord(previous, c rune) bool {
	if c < utf8.RuneSelf && previous < utf8.RuneSelf {
		return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' && previous <= 'Z'
	}
	letter := unicode.IsLetter(c) || unicode.IsMark(c) || c == utf8.RuneError
	return letter && script(c) == script(previous) && (!unicode.IsLower(previous) || !unicode.IsUpper(c))
}

func decoded(text string) string {
	var plain []rune
	while(text, 0, func(c rune) bool {
		plain = append(plain, c)
		return true
	})
	return string(plain)
}

var (
	markup     = regexp.MustCompile(`^(</?[a-zA-Z][\w:-]+(\s[^<>]*)?/?>|</?[pbi]>|\x1b\[[0-9;?]*[a-zA-Z]|\\[a-zA-Z]+)`)
	latexArrow = regexp.MustCompile(`^\\(to|mapsto|\w*[rR]ightarrow)$`)
)

const (
	shafts = "-=~–—─━"
	heads  = ">→⇒⟶⟹➔➜➝➞➡►▶↦⇨»"
	tails  = "←⇐⟵⬅◄◀"
)

func scanSymbol(t *token, text string, c rune) {
	if strings.ContainsRune("<\x1b\\", c) {
		if found := markup.FindString(text[t.Start:min(t.Start+200, len(text))]); found != "" {
			if t.End = t.Start + len(found); latexArrow.MatchString(found) {
				t.kind = arrow
			}
			return
		}
	}
	isShaft := func(c rune) bool { return strings.ContainsRune(shafts, c) }
	shaft := while(text, t.Start, isShaft)
	switch head := while(text, shaft, func(c rune) bool { return strings.ContainsRune(heads, c) }); {
	case head > shaft:
		t.kind, t.End = arrow, head
	case strings.ContainsRune(tails, c), c == '<' && while(text, t.End, isShaft) > t.End:
		t.kind, t.End = backArrow, while(text, t.End, isShaft)
	case !unicode.IsMark(c):
		t.kind, t.End, t.text = mark, max(t.End, shaft), string(c)
	}
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

func valuesIn(tokens []token) (n int) {
	for i := range tokens {
		n += count(tokens[i].isValue())
	}
	return n
}
