// Package class has task sheets, what pupils hand in, and the results of a
// class, which are always worked out afresh from the moves.
package class

import (
	"encoding/base32"
	"errors"
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hanoi/game"
	"hanoi/internal/plaintext"
	"hanoi/internal/wording"
)

// The limits of a sheet.
const (
	MostTasks    = 12
	LongestTitle = 60
)

// Reasons why a sheet or a hand-in cannot be read.
var (
	ErrNotASheet = errors.New("it is not a task sheet")
	ErrDamaged   = errors.New("it is damaged or mistyped")
	ErrNewer     = errors.New("it comes from a newer version")
)

// A sheet's code is written in Crockford's base 32; docs/formats.md has the details.
const (
	symbols      = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	codeMark     = "S"
	version      = 1
	checkSymbols = 4
	longestCode  = 1 << 14
	sheetKind    = "hanoi-sheet"

	withLesson, isReady = 1, 2
)

// codeLike matches what was meant for a sheet's code, though its check fails.
var codeLike = regexp.MustCompile(`^S[0-9IL][0-9A-Z]{2}(-[0-9A-Z]+)+-?$`)

func base32Symbols() *base32.Encoding {
	return base32.NewEncoding(symbols).WithPadding(base32.NoPadding)
}

// Sheet is a title and the puzzles that a class is to solve.
type Sheet struct {
	Title  string
	Ready  string // the id of a ready sheet, whose title is a message
	Tasks  []game.Puzzle
	Lesson bool
}

// ReadySheets returns the sheets that come with the game. A code holds only
// their place in this list, so neither that nor their tasks may ever change.
func ReadySheets() []Sheet {
	tasks := func(specs ...game.Spec) (all []game.Puzzle) {
		for _, spec := range specs {
			puzzle, _ := spec.Puzzle() // A test holds them.
			all = append(all, puzzle)
		}
		return all
	}
	tower := func(pegs, disks string) game.Spec { return game.Spec{Pegs: pegs, Disks: disks} }
	return []Sheet{
		{Ready: "formula", Lesson: true, Tasks: tasks(tower("3", "1"), tower("3", "2"), tower("3", "3"), tower("3", "4"), tower("3", "5"))},
		{Ready: "fourthPeg", Lesson: true, Tasks: tasks(tower("3", "3"), tower("4", "3"), tower("3", "4"), tower("4", "4"), tower("4", "5"), tower("4", "6"))},
		{Ready: "recursive", Lesson: true, Tasks: tasks(
			game.Spec{Start: "2,1/_/_", Goal: "_/2,1/_"}, game.Spec{Start: "3/2,1/_"}, tower("3", "3"),
			game.Spec{Start: "4,3,2,1/_/_", Goal: "4/3,2,1/_"}, game.Spec{Start: "4/3,2,1/_"}, tower("3", "4"),
		)},
	}
}

// Name returns the sheet's title.
func (s Sheet) Name(w wording.Words) string {
	if s.Ready != "" {
		return w.Say("sheet." + s.Ready)
	}
	return s.Title
}

// ID is the same for sheets with the same tasks, so that a corrected title makes no new sheet.
func (s Sheet) ID() string { return Sheet{Tasks: s.Tasks}.Checksum() }

// Checksum names the sheet's code in the tags of its games.
func (s Sheet) Checksum() string { return fmt.Sprintf("%08X", crc32.ChecksumIEEE([]byte(s.Code()))) }

func cleanTitle(title string) string {
	return strings.Join(strings.Fields(plaintext.Printable(strings.Join(strings.Fields(title), " "), LongestTitle)), " ")
}

// Code returns the whole sheet as groups of letters and digits.
func (s Sheet) Code() string {
	flags, body := 0, ""
	if s.Lesson {
		flags = withLesson
	}
	if i := slices.IndexFunc(ReadySheets(), func(ready Sheet) bool { return ready.Ready == s.Ready }); i >= 0 {
		flags, body = flags|isReady, symbols[i:i+1]
	} else {
		body = symbols[len(s.Tasks):][:1]
		for _, task := range s.Tasks {
			code := strings.ReplaceAll(task.Code(), "-", "")
			body += symbols[len(code)/32:][:1] + symbols[len(code)%32:][:1] + code
		}
		body += base32Symbols().EncodeToString([]byte(cleanTitle(s.Title)))
	}
	code := codeMark + strconv.Itoa(version) + symbols[flags:][:1] + body
	var groups []string
	for group := range slices.Chunk([]byte(code+checkOf(code)), 4) {
		groups = append(groups, string(group))
	}
	return strings.Join(groups, "-")
}

func checkOf(code string) string {
	sum := crc32.ChecksumIEEE([]byte(code))
	return string([]byte{symbols[sum&31], symbols[sum>>5&31], symbols[sum>>10&31], symbols[sum>>15&31]})
}

// Encode returns the sheet as a file.
func (s Sheet) Encode() []byte { return armor(cleanTitle(s.Title), sheetKind, s.Code()) }

// ParseSheet reads a sheet's file or its code, however it was mailed or typed.
// The error is ErrNotASheet, ErrDamaged or ErrNewer.
func ParseSheet(text string) (Sheet, error) {
	if bodies, err := unarmor(text, sheetKind); err != nil {
		return Sheet{}, err
	} else if bodies != nil {
		return parseCode(bodies[0])
	}
	if len(text) > longestCode {
		return Sheet{}, ErrNotASheet
	}
	text = strings.TrimFunc(text[strings.LastIndex(text, ":")+1:], func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	code := stripMailQuoting(text)
	sheet, err := parseCode(code)
	if errors.Is(err, ErrDamaged) && !codeLike.MatchString(code) {
		return Sheet{}, ErrNotASheet
	}
	return sheet, err
}

func parseCode(code string) (Sheet, error) {
	const header = 4
	code = strings.NewReplacer("-", "", "O", "0", "I", "1", "L", "1").Replace(code)
	end := len(code) - checkSymbols
	if end < header || code[:1] != codeMark || strings.Trim(code, symbols) != "" || code[end:] != checkOf(code[:end]) {
		return Sheet{}, ErrDamaged
	}
	value := func(at int) int { return strings.IndexByte(symbols, code[at]) }
	flags, count := value(2), value(3)
	if value(1) > version || flags&isReady != 0 && count >= len(ReadySheets()) {
		return Sheet{}, ErrNewer
	}
	if flags&isReady != 0 {
		sheet := ReadySheets()[count]
		sheet.Lesson = flags&withLesson != 0
		return sheet, nil
	}
	sheet, at := Sheet{Lesson: flags&withLesson != 0}, header
	for range count {
		if at+2 > end || at+2+32*value(at)+value(at+1) > end {
			return Sheet{}, ErrDamaged
		}
		next := at + 2 + 32*value(at) + value(at+1)
		task, err := game.ParseCode(code[at+2 : next])
		if e, ok := errors.AsType[*game.PuzzleError](err); ok && e.Problem == game.NewerCode {
			return Sheet{}, ErrNewer
		} else if err != nil || task.Start == task.Goal || slices.Contains(sheet.Tasks, task) {
			return Sheet{}, ErrDamaged
		}
		sheet.Tasks, at = append(sheet.Tasks, task), next
	}
	title, err := base32Symbols().DecodeString(code[at:end])
	sheet.Title = cleanTitle(string(title))
	if err != nil || count < 1 || count > MostTasks {
		return Sheet{}, ErrDamaged
	}
	return sheet, nil
}
