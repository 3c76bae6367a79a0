package store

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"hanoi/game"
	"hanoi/internal/plaintext"
)

// Mail quotes a saved game, wraps it anywhere, even within a word, and runs its
// lines together. So a statement is found by its keyword, not by its line.

// isGap reports whether a character only parts words. The > of a move counts as one,
// and so does what UTF-8 makes of a no-break space of Windows-1252.
func isGap(r rune) bool {
	return r == '>' || unicode.IsSpace(r) || r == unicode.ReplacementChar || r > unicode.MaxLatin1 && unicode.Is(unicode.Cf, r)
}

func skipGap(text string) string { return strings.TrimLeftFunc(text, isGap) }

// cutPiece cuts a text at its first gap.
func cutPiece(text string) (piece, rest string) {
	if i := strings.IndexFunc(text, isGap); i >= 0 {
		return text[:i], text[i:]
	}
	return text, ""
}

// cutLetters cuts a prefix in any case and with any gaps. In it, # is a digit and @ a letter.
func cutLetters(text, prefix string) (rest string, ok bool) {
	for _, want := range []byte(prefix) {
		if text != "" && (text[0] <= ' ' || text[0] == '>' || text[0] > unicode.MaxASCII) {
			text = skipGap(text)
		}
		if text == "" {
			return "", false
		}
		got := byte(unicode.ToLower(rune(text[0])))
		if got != want && (want != '#' || got < '0' || got > '9') && (want != '@' || got < 'a' || got > 'z') {
			return "", false
		}
		text = text[1:]
	}
	return text, true
}

// cutWord is cutLetters for a prefix that must end a word.
func cutWord(text, word string) (rest string, ok bool) {
	rest, ok = cutLetters(text, word)
	return rest, ok && (rest == "" || len(skipGap(rest)) < len(rest))
}

const movePattern = "@-@"

// cutKeyword returns the word that a statement begins with, or "". The text must not begin with a gap.
func cutKeyword(text string) (keyword, rest string) {
	if text == "" || !unicode.IsLetter(rune(text[0])) {
		return "", text
	}
	if rest, ok := cutWord(text, movePattern); ok && strings.Contains(text[:len(text)-len(rest)], ">") {
		return text[:1] + "->" + text[len(text)-len(rest)-1:][:1], rest
	}
	for _, keyword := range [...]string{"puzzle", "made", "clock", "end", "date", "player", "owner", "minimum", "best-found", "assisted", "leap", "return"} {
		if rest, ok := cutWord(text, keyword); ok {
			return keyword, rest
		}
	}
	return "", text
}

// findGame returns a saved game's version and all that follows it. A game that
// has lost its first line is found too, with version 0.
func findGame(text string) (version int, body string, found bool) {
	for i := range len(text) {
		switch text[i] {
		case 'h', 'H':
			if rest, ok := cutWord(text[i:], gameKind); ok {
				number, body := cutPiece(skipGap(rest))
				next, _ := cutKeyword(skipGap(body))
				opensGame := slices.Contains([]string{"player", "date", "owner", "puzzle", "minimum", "best-found"}, next)
				if version := versionIn(gameKind+" "+number, gameKind); version > 0 && (opensGame || standsAlone(text[:i], body)) {
					return version, body, true
				}
			}
		case 'p', 'P':
			if beginsPuzzle(text[i:]) {
				return 0, text[i:], true
			}
		}
	}
	return 0, "", false
}

// findHeader is findGame for a game that has its first line.
func findHeader(text string) (version int, body string, found bool) {
	for version, body, found = findGame(text); found && version == 0; {
		version, body, found = findGame(body[1:])
	}
	return version, body, found
}

// standsAlone reports whether what lies between two texts comes first, or has a line to itself.
func standsAlone(before, after string) bool {
	words := strings.TrimRightFunc(before, isGap)
	return words == "" || strings.ContainsAny(before[len(words):], "\r\n") && skipGap(plaintext.LineAt(after, 0)) == ""
}

// beginsPuzzle reports whether a text begins with a puzzle's rules and two positions.
func beginsPuzzle(text string) bool {
	rest, ok := cutWord(text, "puzzle")
	return ok && slices.ContainsFunc(game.AllRules(), func(rules game.Rules) bool {
		positions, ok := cutWord(rest, string(rules.Variant()))
		if board, own := cutLetters(rest, string(rules.Variant())+":"); own {
			positions, ok = board, true
		}
		positions = positions[:min(len(positions), longestLine)]
		beyond := strings.TrimLeftFunc(positions, func(r rune) bool { return isGap(r) || strings.ContainsRune("0123456789abcdefABCDEF,_/:+.", r) })
		return ok && strings.Count(positions[:len(positions)-len(beyond)], "/") >= 4
	})
}

// cutName cuts a player's name, which may hold any word, off what follows it.
func cutName(text string) (name, rest string) {
	endsName := func(text string) bool {
		_, isDate := cutLetters(text, "date####-##-##t")
		return isDate || beginsPuzzle(text)
	}
	line := plaintext.LineAt(text, 0)
	if _, isDate := cutLetters(text[len(line):], "date#"); isDate {
		return line, text[len(line):]
	}
	var pieces []string
	for rest = skipGap(text); rest != "" && len(pieces) <= LongestName; rest = skipGap(rest) {
		if _, nextGame := cutLetters(rest, gameKind+"#player"); nextGame { // This one was cut short.
			return "", rest
		}
		keyword, _ := cutKeyword(rest)
		if endsName(rest) || keyword != "" && len(text)-len(rest) > len(line) && slices.Contains([]string{"minimum", "best-found"}, keyword) {
			return strings.Join(pieces, " "), rest
		}
		var piece string
		piece, rest = cutPiece(rest)
		pieces = append(pieces, piece)
	}
	return line, text[len(line):]
}

// mostPieces bounds the ways to join one statement: a puzzle of 64 disks wrapped at 40 columns has fewer.
const mostPieces = 18

// readings yields each line that a keyword and the text after it may have been,
// with the text that then remains. The last is what stands on the keyword's own line.
func readings(keyword, text string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		pieces, rest, oneLine := make([]string, 0, 4), text, true
		for len(pieces) <= mostPieces {
			next := skipGap(rest)
			if following, _ := cutKeyword(next); following != "" || next == "" {
				break
			}
			gap := rest[:len(rest)-len(next)]
			oneLine = oneLine && (len(pieces) == 0 || !strings.ContainsAny(gap, "\r\n"))
			var piece string
			piece, rest = cutPiece(next)
			pieces = append(pieces, piece)
		}
		words := 1
		switch keyword {
		case "puzzle":
			words = 4
		case "leap":
			words = 3
		case "assisted", "return":
			words = 0
		}
		// "made 1 5" is not 15, and a word after the id on a puzzle's own line is no part of it.
		extraWords := len(pieces) > words && oneLine && (words == 1 || skipGap(plaintext.LineAt(rest, 0)) == "")
		if len(pieces) > mostPieces || extraWords || join(keyword, pieces, words, func(line string) bool { return yield(line, rest) }) {
			line := plaintext.LineAt(text, 0)
			yield(keyword+line, text[len(line):])
		}
	}
}

// join yields line with each way to make the pieces into that many words, until yield returns false.
func join(line string, pieces []string, words int, yield func(string) bool) bool {
	if words == 0 {
		return len(pieces) > 0 || yield(line)
	}
	for n := 1; n <= len(pieces)-words+1; n++ {
		word := strings.Join(pieces[:n], "")
		if n > 1 && word[0] == '0' && strings.Contains(word, "/") {
			continue // Zeros before a position are the end of a count.
		}
		if !join(line+" "+word, pieces[n:], words-1, yield) {
			return false
		}
	}
	return true
}

// lineAround returns the number of the line in which rest, the end of text, begins.
func lineAround(text, rest string) (number int) {
	for offset := range plaintext.Lines(text) {
		if offset > len(text)-len(rest) {
			break
		}
		number++
	}
	return number
}
