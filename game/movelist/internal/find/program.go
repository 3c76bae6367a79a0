package find

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"hanoi/game/movelist/internal/rule"
	"hanoi/internal/plaintext"
)

var (
	definition = regexp.MustCompile(`^(?:#include|#!/|using namespace|import \w[\w.*]*;?$|package \w+;?$|\(def(?:ine|un|n) |\w+ :: |\w+\(.*\) *:-|` +
		`(?:(?:public|private|static|pub|local) )*(?:def|void|int|func?|fn|function|sub|procedure|class) +\w+ *[({:]|(?:const |let |var )?\w+ *(?:<-|=) *(?:function|lambda|\(.*\) *=>))`)
	statement = regexp.MustCompile(`(?i)\b[a-z_]\w* ?- ?1 ?[,)]|\(- \w+ 1\)|\b(?:print(?:f|ln)?|puts|write(?:ln|line)?|log|format) ?\(|cout ?<<|` +
		`^(?:return\b.{0,12}$|(?:if|while|for) ?\(|if .*[=<>].*:$|else:$|print (?:["']|\w+\())|^[\w.]+\(.*\);$`)
	blockComment = regexp.MustCompile(`/\*|"""|'''|=begin|\{-|\(\*|#\|`)
)

// listing is what a text has of a program's source.
type listing struct {
	text    string
	lines   int  // of code
	defines bool // a function or the like, outside Markdown's fences
	end     int  // of the last line of code there
}

// withoutCode blanks the lines of code in a text.
func (o *Options) withoutCode(text string) (string, listing) {
	c, code, fenced := &canvas{text: text}, listing{text: text}, false
	if len(text) > mostBlanked || !slices.ContainsFunc([]string{"-1", "- 1", "rint", "return", "def", "<<", ":-"}, func(s string) bool { return strings.Contains(text, s) }) {
		return text, code
	}
	for offset, line := range plaintext.Lines(text) {
		trimmed := strings.TrimSpace(line)
		fenced = fenced != strings.HasPrefix(trimmed, "```")
		if defines, ok := isCode(trimmed); ok {
			if code.lines++; !fenced {
				code.defines, code.end = code.defines || defines, offset+len(line)
			}
			if o.Rules.On(rule.CodeIsNoMove) {
				c.write(offset, offset+len(line), "")
			}
		}
	}
	if code.lines < 2 {
		return text, code
	}
	return c.String(), code
}

func isCode(line string) (defines, ok bool) {
	if len(line) > 160 || strings.IndexFunc(line, unicode.IsLetter) < 0 {
		return false, false
	}
	defines = definition.MatchString(line)
	return defines, defines || statement.MatchString(line)
}

// holds reports whether the text is a program, and a list, if any, only a part of it.
// Output that is pasted below the program is a list of its own.
func (code listing) holds(l *List) bool {
	switch {
	case code.lines < 2:
		return false
	case l == nil || l.Len() == 0:
		return code.defines || code.lines > 2 && !strings.Contains(code.text, "Traceback")
	case !code.defines:
		return false
	}
	start := int(l.At(0).Start)
	if start < code.end || l.Len() < 3 && l.At(0).before&cued == 0 {
		return true
	}
	lead := code.text[code.end:start]
	line := strings.TrimSpace(lead[strings.LastIndexAny(lead, "\r\n")+1:])
	return blockComment.MatchString(lead) || line != "" && strings.ContainsRune("#/%;-", rune(line[0])) && line != "-"
}

// undecoded reports whether a text has lost letters in decoding, or looks like another code page read as Windows-1252.
func undecoded(text string) bool {
	odd, runs, run := 0, 0, 0
	for _, r := range text[:min(len(text), 4096)] {
		if r >= 0x80 && r <= 0xff || r > 0xff && strings.ContainsRune("€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ", r) {
			run++
		} else {
			run = 0
		}
		odd, runs = odd+count(r >= 0x80 && r < 0xa0), runs+count(run == 3)
	}
	return odd >= 2 || runs >= 2 || strings.Contains(text, plaintext.Lost)
}

// piecedTogether reports whether the first move runs over lines that have lost letters. Its pegs
// were lost with them, and the numbers of two disks have been taken for a move.
func (l *List) piecedTogether(text string) bool {
	if l.Len() == 0 {
		return false
	}
	first := text[l.At(0).Start:l.At(0).End()]
	return strings.Contains(first, plaintext.Lost) && strings.ContainsAny(first, "\r\n")
}

// plainPegs reports whether each move names two pegs in characters that every code page shares.
// Where the real names are lost, a reading takes other words for them, or the disks' numbers.
func (l *List) plainPegs(text string) bool {
	if l.Len() == 0 || l.At(0).From == Unnamed {
		return false
	}
	for k := range l.Len() {
		if m := l.At(k); m.Disk == 0 && l.Names[m.From].number && strings.Contains(text[m.Start:m.End()], plaintext.Lost) {
			return false
		}
	}
	return !slices.ContainsFunc(l.Names, func(n Name) bool {
		piece := len(n.Text) == 1 && n.Text[0] >= 'a' // It may be what is left of a word.
		return piece || n.number != l.Names[0].number || strings.ContainsFunc(n.Text, func(r rune) bool { return r >= utf8.RuneSelf })
	})
}
