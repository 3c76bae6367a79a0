package game

import (
	"math/big"
	"slices"
	"strings"
	"unicode"
)

// A puzzle code is written in Crockford's base 32: the version, the index in
// AllRules, the body, and four check symbols. docs/formats.md has the details.
const (
	codeSymbols  = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	checkSymbols = 4
	// checkModulus is prime, so the check catches every wrong symbol and every
	// swap of two neighbours.
	checkModulus = 1048573
	checkFactor  = 1483
	longestCode  = 1024 // bytes, spaces included

	customStart, customGoal = 1, 2

	// A code has the first version that can hold its puzzle.
	sortedCode, boardCode = 1, 2
)

// Code returns the puzzle's short name, such as "1030-GT6M".
func (p Puzzle) Code() string {
	version, digits := sortedCode, p.sortedDigits
	if p.Rules.OwnBoard() || p.Rules.Balls() {
		version, digits = boardCode, p.boardDigits
	}
	body := new(big.Int)
	for _, d := range slices.Backward(slices.Insert(digits(), 0, digit{p.Disks() - 1, MaxDisks})) {
		body.Mul(body, big.NewInt(int64(d.base))).Add(body, big.NewInt(int64(d.value)))
	}
	values := []int{version, int(p.Rules.code)}
	for body.Sign() > 0 || len(values) < 4 {
		values = append(values, unpack(body, 32))
	}
	var groups []string
	for group := range slices.Chunk(append(values, checkOf(values)...), 4) {
		var text []byte
		for _, v := range group {
			text = append(text, codeSymbols[v])
		}
		groups = append(groups, string(text))
	}
	return strings.Join(groups, "-")
}

// ParseCode reads a code. Letter case, spaces and dashes do not matter, and O,
// I and L count as 0, 1 and 1. Nor does punctuation around the code, or a label
// and a colon before it. The error is a *PuzzleError.
func ParseCode(text string) (Puzzle, error) {
	refuse := func(problem Problem) (Puzzle, error) {
		return Puzzle{}, &PuzzleError{Problem: problem, Text: clip(text)}
	}
	values := codeValues(bareCode(text))
	end := len(values) - checkSymbols
	if end < 4 || !slices.Equal(values[end:], checkOf(values[:end])) || values[0] < sortedCode {
		return refuse(BadCode)
	}
	if values[0] > boardCode || values[1] >= len(AllRules()) {
		return refuse(NewerCode)
	}
	body := new(big.Int)
	for _, v := range slices.Backward(values[2:end]) {
		body.Lsh(body, 5).Add(body, big.NewInt(int64(v)))
	}
	read := Rules.unpackSorted
	if values[0] == boardCode {
		read = Rules.unpackBoard
	}
	p, err := read(AllRules()[values[1]], unpack(body, MaxDisks)+1, body)
	if err != nil || p.Rules.Check(p.Start) != nil || p.Rules.Check(p.Goal) != nil || !slices.Equal(codeValues(p.Code()), values) {
		return refuse(BadCode)
	}
	return NewPuzzle(p.Rules, p.Start, p.Goal)
}

// bareCode takes off what people write around a code. A label has one line, so
// that a longer text which ends in a code is not taken for one.
func bareCode(text string) string {
	if len(text) > longestCode {
		return text
	}
	isOrnament := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }
	text = strings.ReplaceAll(strings.TrimFunc(text, isOrnament), "：", ":")
	if colon := strings.LastIndex(text, ":"); colon >= 0 && !strings.ContainsAny(text[:colon], "\r\n") {
		text = strings.TrimFunc(text[colon:], isOrnament)
	}
	return strings.ReplaceAll(text, ">", " ") // A long code may be wrapped and quoted.
}

// codeValues returns nil for text that is too long or has a foreign character.
func codeValues(text string) []int {
	if len(text) > longestCode {
		return nil
	}
	var values []int
	for _, r := range strings.NewReplacer("O", "0", "I", "1", "L", "1").Replace(strings.ToUpper(text)) {
		if v := strings.IndexRune(codeSymbols, r); v >= 0 {
			values = append(values, v)
		} else if !unicode.In(r, unicode.White_Space, unicode.Dash, unicode.Cf) {
			return nil
		}
	}
	return values
}

func checkOf(values []int) []int {
	sum := 1
	for _, v := range append(slices.Clone(values), 0, 0, 0, 0) {
		sum = (sum*checkFactor + v) % checkModulus
	}
	return []int{sum >> 15, sum >> 10 & 31, sum >> 5 & 31, sum & 31}
}
