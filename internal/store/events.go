package store

import (
	"errors"
	"fmt"
	"math/big"
	"strconv"
	"strings"
	"time"

	"hanoi/game"
)

const longestLine = 1000

// errBadLine is a line that no file of a known version can hold.
var errBadLine = errors.New("the line is not understood")

// eventLine returns an event as the one line that journals and game files share.
func eventLine(e game.Event) string {
	switch e.Kind {
	case game.Begin:
		return fmt.Sprintf("puzzle %s %v %v %s", rulesWord(e.Puzzle.Rules), e.Puzzle.Start, e.Puzzle.Goal, e.ID)
	case game.Play:
		return e.Move.String() + " " + seconds(e.At)
	case game.Leap:
		return fmt.Sprintf("leap %v %v %s", e.Count, e.To, seconds(e.At))
	case game.Clock:
		return "clock " + seconds(e.At)
	case game.Tally:
		return "made " + e.Count.String()
	case game.Undo:
		return "undo"
	case game.Redo:
		return "redo"
	case game.Return:
		return "return"
	default:
		return "assisted"
	}
}

// A stored route has other signs than a typed one, as A-B and > would be taken for a move and for a mail's quoting.
var toStored, fromStored = strings.NewReplacer("-", "+", ">", "."), strings.NewReplacer("+", "-", ".", ">")

// rulesWord is the variant, and after colons the heights and routes of an own board.
func rulesWord(rules game.Rules) string {
	spec := rules.Spec()
	return strings.TrimRight(spec.Rules+":"+spec.Heights+":"+toStored.Replace(spec.Routes), ":")
}

func seconds(d time.Duration) string { return strconv.FormatFloat(d.Seconds(), 'f', 3, 64) }

func parseEvent(line string) (e game.Event, err error) {
	if len(line) > longestLine {
		return e, errBadLine
	}
	words := strings.Fields(line)
	is := func(first string, count int) bool { return len(words) == count && strings.EqualFold(words[0], first) }
	ok := true
	switch {
	case len(words) == 2 && len(words[0]) == 4 && words[0][1:3] == "->":
		e.Kind, e.Move = game.Play, game.Move{From: game.Peg(words[0][0]&^0x20 - 'A'), To: game.Peg(words[0][3]&^0x20 - 'A')}
		e.At, ok = parseSeconds(words[1])
		ok = ok && max(e.Move.From, e.Move.To) < game.MaxPegs
	case is("puzzle", 5):
		rules, board, _ := strings.Cut(words[1], ":")
		heights, routes, _ := strings.Cut(board, ":")
		puzzle, err := game.Spec{Rules: rules, Start: words[2], Goal: words[3], Heights: heights, Routes: fromStored.Replace(routes)}.Puzzle()
		if err != nil {
			return e, err
		}
		e = game.Event{Kind: game.Begin, Puzzle: &puzzle, ID: strings.ToUpper(words[4])}
		ok = isID(e.ID)
	case is("leap", 4):
		to, err := game.ParsePosition(words[2])
		e = game.Event{Kind: game.Leap, To: &to, Count: parseCount(words[1])}
		e.At, ok = parseSeconds(words[3])
		ok = ok && err == nil && e.Count != nil
	case is("clock", 2):
		e.Kind = game.Clock
		e.At, ok = parseSeconds(words[1])
	case is("made", 2):
		e.Kind, e.Count = game.Tally, parseCount(words[1])
		ok = e.Count != nil
	case is("undo", 1):
		e.Kind = game.Undo
	case is("redo", 1):
		e.Kind = game.Redo
	case is("return", 1):
		e.Kind = game.Return
	case is("assisted", 1):
		e.Kind = game.Assist
	default:
		ok = false
	}
	if !ok {
		return e, errBadLine
	}
	return e, nil
}

func parseSeconds(text string) (time.Duration, bool) {
	const century = 100 * 365 * 24 * 3600
	value, err := strconv.ParseFloat(text, 64)
	return time.Duration(value*1000+0.5) * time.Millisecond, err == nil && value >= 0 && value < century
}

// parseCount returns nil for all but a whole number of at most 60 digits.
func parseCount(text string) *big.Int {
	if n, ok := new(big.Int).SetString(text[:min(len(text), 61)], 10); ok && n.Sign() >= 0 && len(text) <= 60 {
		return n
	}
	return nil
}

// versionIn reads a first line such as "hanoi-game 1", and returns 0 for any other.
func versionIn(line, kind string) int {
	words := strings.Fields(line[:min(len(line), 100)])
	if len(words) < 2 || !strings.EqualFold(words[0], kind) {
		return 0
	}
	version, _ := strconv.Atoi(words[1])
	return max(version, 0)
}
