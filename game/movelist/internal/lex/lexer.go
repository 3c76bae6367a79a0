// Package lex splits a text into words and numbers, and notes the punctuation between them.
package lex

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hanoi/game"
	"hanoi/game/movelist/internal/rule"
)

// Class is what an atom could be in a move.
type Class uint8

// The classes.
const (
	Word   Class = iota // part of the wording
	Name                // a single letter, or a word that can name a peg
	Number              // a whole number
)

// Atom is a word or a number, with the punctuation on either side.
type Atom struct {
	ID               uint64 // equal for equal numbers, and for words that differ only in case
	Value            int    // of a number
	Start, End, Line int
	Sense            Sense
	Before           Marks // of the whole gap for brackets and separators, else only on this line
	After            Marks // up to the end of the line
	Depth            int16 // of the brackets around it
	Low              int16 // the least depth since the atom before
	Class            Class
	Colour           game.Colour
	Commented        bool
}

// Is reports whether the atom has one of the senses.
func (a *Atom) Is(sense Sense) bool { return a.Sense&sense != 0 }

// Lexer reads atoms from a text.
type Lexer struct {
	Text     string
	Names    []uint64 // words that this text uses as pegs
	Lettered bool     // a or b after a number is a colour or a face
	Glued    bool     // AC and 13 are two pegs each
	Rules    rule.Switch

	at, line   int
	gap        Marks
	depth, low int16
	run        int // the brackets opened since a line with atoms ended
	comment    bool
	flat       bool // what flattened found, which holds up to lineEnd
	lineEnd    int
	splitUntil int
}

// From returns a lexer that begins at an offset, which is on the given line.
func (l Lexer) From(offset, line int) *Lexer {
	l.at, l.line = offset, line
	l.skipGap()
	l.gap |= Newline
	return &l
}

// TooDeep reports whether reading stopped at brackets nested past MostDepth.
func (l *Lexer) TooDeep() bool { return l.run > MostDepth }

// Next reads one atom, and reports false at the end of the text.
func (l *Lexer) Next(a *Atom) bool {
	if l.at >= len(l.Text) || l.TooDeep() {
		return false
	}
	*a = Atom{Start: l.at, Line: l.line, Before: l.gap, Depth: l.depth, Low: l.low, Commented: l.comment || l.gap&Comment != 0}
	if r, _ := l.peek(l.at); isLetter(r) {
		l.readWord(a)
	} else {
		l.readNumber(a)
	}
	a.End = l.at
	a.After = l.skipGap()
	return true
}

// Spelling returns an atom's first 80 bytes, with full-width forms and HTML entities folded.
func (l *Lexer) Spelling(a *Atom) string {
	var text strings.Builder
	for at := a.Start; at < min(a.End, a.Start+80); {
		r, size := l.peek(at)
		text.WriteRune(r)
		at += size
	}
	return text.String()
}

func (l *Lexer) peek(at int) (rune, int) {
	if at < len(l.Text) && l.Text[at] < utf8.RuneSelf && l.Text[at] != '&' {
		return rune(l.Text[at]), 1
	}
	return l.peekRare(at)
}

func (l *Lexer) peekRare(at int) (rune, int) {
	if at >= len(l.Text) {
		return 0, 0
	}
	r, size := utf8.DecodeRuneInString(l.Text[at:])
	if r == '&' && l.Rules.On(rule.Entities) {
		if end := strings.IndexByte(l.Text[at:min(at+9, len(l.Text))], ';'); end > 2 {
			if plain := html.UnescapeString(l.Text[at : at+end+1]); utf8.RuneCountInString(plain) == 1 {
				r, _ = utf8.DecodeRuneInString(plain)
				return r, end + 1
			}
		}
	} else if r >= '！' && r <= '～' && l.Rules.On(rule.FullWidth) {
		r += '!' - '！'
	}
	return r, size
}

func small(r rune) bool   { return r >= 'a' && r <= 'z' }
func capital(r rune) bool { return r >= 'A' && r <= 'Z' }

func isLetter(r rune) bool {
	if r < utf8.RuneSelf {
		return small(r | 0x20)
	}
	return unicode.IsLetter(r)
}

func lower(r rune) rune {
	if r < utf8.RuneSelf {
		return r | 0x20
	}
	return unicode.ToLower(r)
}

// digit returns the value of a digit of any script, or -1.
func digit(r rune) int {
	switch {
	case r >= '0' && r <= '9':
		return int(r - '0')
	case r < utf8.RuneSelf || !unicode.IsDigit(r):
		return -1
	}
	zero := r
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return int(r-zero) % 10
}

// Unspaced reports whether a letter is of a script that may run into a peg's name.
func Unspaced(r rune) bool { return r >= 0x590 && r < 0x1e00 || r >= 0x2e80 }

// gluedPair reports whether the character here is one of exactly two pegs written together.
func (l *Lexer) gluedPair() bool {
	if rest := l.Text[l.at:]; l.at >= l.splitUntil && len(rest) >= 2 {
		within := func(low, high byte) bool {
			return rest[0]|0x20 >= low && rest[0]|0x20 <= high && rest[1]|0x20 >= low && rest[1]|0x20 <= high
		}
		if r, _ := l.peek(l.at + 2); within('a', 'f') && !isLetter(r) || within('0', '6') && digit(r) < 0 {
			l.splitUntil = l.at + 2
		}
	}
	return l.at < l.splitUntil
}

func (l *Lexer) readWord(a *Atom) {
	first, size := l.peek(l.at)
	a.ID, a.Class = Mix(Seed, uint64(lower(first))), Name
	if place := placeAt(first, l.Text[l.at:]); place != "" {
		a.ID, size = ID(place), len(place)
	} else if !l.Glued || !l.gluedPair() {
		if size = l.extend(a, first, size); Unspaced(first) {
			a.Class = Word
		}
	}
	l.at += size
	if a.Sense = senses[a.ID]; a.Is(AnyPeg|Turns) || slices.Contains(l.Names, a.ID) {
		a.Class = Name
	}
}

// extend takes the letters after a word's first, and returns the word's size.
func (l *Lexer) extend(a *Atom, last rune, size int) int {
	for letters := 1; ; letters++ {
		r, width := l.peek(l.at + size)
		if plain := small(r) && small(last); !plain && (r == ' ' || l.endsWord(letters, last, r, l.Text[l.at+size:])) {
			return size
		}
		a.ID, a.Class, last, size = Mix(a.ID, uint64(lower(r))), Word, r, size+width
	}
}

func (l *Lexer) endsWord(letters int, last, r rune, rest string) bool {
	switch {
	case r == utf8.RuneError: // A letter that was lost in decoding, if the word goes on.
		after := strings.TrimLeft(rest, string(r))
		return after == "" || !small(rune(after[0]))
	case last == utf8.RuneError:
		return false
	case !isLetter(r):
		return r < 0x300 || !unicode.IsMark(r)
	case (last | r) < 0x590:
		return runTogether(letters, last, rest) && l.Rules.On(rule.MissingSpaces)
	default:
		return (Unspaced(last) != Unspaced(r) || placeAt(r, rest) != "") && l.Rules.On(rule.UnspacedScripts)
	}
}

// runTogether parts words that were printed without spaces: TowerA, AtoC, CMove.
func runTogether(letters int, last rune, rest string) bool {
	if letters == 1 && capital(last) && len(rest) >= 3 && small(rune(rest[1])) {
		return capital(rune(rest[0])) || rest[:2] == "to" && capital(rune(rest[2]))
	}
	return small(last) && capital(rune(rest[0]))
}

func (l *Lexer) readNumber(a *Atom) {
	const largest = 1 << 30
	single, sign := l.Glued && l.gluedPair(), 1
	if l.Text[l.at] == '-' {
		sign, l.at = -1, l.at+1
	}
	for r, size := l.peek(l.at); digit(r) >= 0 && (!single || l.at == a.Start); r, size = l.peek(l.at) {
		a.Value, l.at = int(min(int64(a.Value)*10+int64(digit(r)), largest)), l.at+size
	}
	a.Value *= sign
	a.Class, a.ID = Number, uint64(a.Value)
	if rest := l.Text[l.at:]; rest != "" && rest[0] != ' ' {
		l.readEnding(a, rest)
	}
}

// power is what follows the 2 in the formula for the number of moves.
var power = regexp.MustCompile(`^(?:(?:\^|\*\*)(?:\{\w+\}|\w+)|[²³⁴-⁹ⁿ])(?: ?[-−] ?1)?`)

// readEnding takes what clings to the end of a number.
func (l *Lexer) readEnding(a *Atom, rest string) {
	switch following, _ := l.peek(l.at + 1); {
	case ordinal(rest) && l.Rules.On(rule.NumberEndings):
		l.at += 2
	case (rest[0] == '.' && digit(following) >= 0 || clock(rest)) && l.Rules.On(rule.DecimalsAndTimes):
		a.Class, a.ID, l.at = Word, Seed, len(l.Text)-len(strings.TrimLeft(rest, "0123456789.:"))
	case a.Value == 2 && strings.IndexByte("^*\xc2\xe2", rest[0]) >= 0 && power.MatchString(rest[:min(len(rest), 20)]) && l.Rules.On(rule.Powers):
		a.Class, a.ID, l.at = Word, Seed, l.at+len(power.FindString(rest[:min(len(rest), 20)]))
	case l.Lettered && !isLetter(following) && (rest[0]|0x20 == 'a' || rest[0]|0x20 == 'b'):
		a.Colour, l.at = game.ColourA+game.Colour(rest[0]|0x20-'a'), l.at+1
	}
}

func clock(rest string) bool {
	return len(rest) > 3 && rest[0] == ':' && rest[3] == ':' && digit(rune(rest[2])) >= 0
}

// ordinal reports whether text begins with the end of 1st, 2nd or 3.0.
func ordinal(text string) bool {
	if len(text) < 2 || len(text) > 2 && (isLetter(rune(text[2])) || digit(rune(text[2])) >= 0) {
		return false
	}
	switch text[:2] {
	case ".0", "st", "nd", "rd", "th":
		return true
	}
	return false
}
