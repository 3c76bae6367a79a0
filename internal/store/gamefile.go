package store

import (
	"errors"
	"fmt"
	"math/big"
	"strings"
	"time"

	"hanoi/game"
	"hanoi/internal/plaintext"
)

const (
	// Extension ends the name of a saved game.
	Extension = ".hanoi"
	gameKind  = "hanoi-game"
	// MostMoves is the most lines that a game file may have.
	MostMoves = 2_000_000
)

// Reasons why DecodeGame refuses a text, besides a *LineError.
var (
	ErrNotAGame  = errors.New("it is not a saved game")
	ErrNewerGame = errors.New("it was saved by a newer version")
	ErrCutShort  = errors.New("it is cut short")
	ErrLongGame  = errors.New("it has too many moves")
)

// LineError is the first line of a game file that cannot be read or played.
type LineError struct {
	Line    int
	Text    string
	Cause   error
	Event   game.Event    // the zero Event if the line could not be read
	Attempt *game.Attempt // as it stood before the line; nil before the puzzle
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d, %q: %v", e.Line, e.Text, e.Cause) }

// Game is one attempt, finished or not, as a file holds it.
type Game struct {
	Attempt *game.Attempt
	Player  string
	Date    time.Time
	// Minimum spares lists a search; it may be nil. A file from elsewhere is not believed.
	Minimum *big.Int
	Proved  bool
}

// Encode returns the game as the text of a .hanoi file.
func (g Game) Encode() []byte {
	text := fmt.Appendf(nil, "%s %d\n", gameKind, formatVersion)
	if g.Player != "" {
		text = fmt.Appendf(text, "player %s\n", g.Player)
	}
	text = fmt.Appendf(text, "date %s\n", g.Date.Format("2006-01-02T15:04:05.000Z07:00"))
	if g.Minimum != nil && g.Proved {
		text = fmt.Appendf(text, "minimum %v\n", g.Minimum)
	} else if g.Minimum != nil {
		text = fmt.Appendf(text, "best-found %v\n", g.Minimum)
	}
	for _, e := range g.Attempt.Events() {
		text = append(append(text, eventLine(e)...), '\n')
	}
	return append(text, "end\n"...)
}

// IsGame reports whether a text begins as a saved game does.
func IsGame(text string) bool { return versionIn(strings.TrimSpace(text), gameKind) > 0 }

// DecodeGame plays a file's moves through the rules. With an error it still
// returns what was read before it. Anything after the last line is ignored, as
// a mail's signature should be.
func DecodeGame(text string) (g Game, err error) {
	switch version := versionIn(strings.TrimSpace(text), gameKind); {
	case version == 0:
		return g, ErrNotAGame
	case version > formatVersion:
		return g, ErrNewerGame
	case strings.Count(text, "->") > MostMoves:
		return g, ErrLongGame
	}
	var history game.History
	number := 0
	for _, line := range plaintext.Lines(text) {
		number++
		line = strings.TrimSpace(line)
		if strings.EqualFold(line, "end") && g.Attempt != nil {
			return g, nil
		}
		if line == "" || g.Attempt == nil && g.readHeader(line) {
			continue
		}
		e, err := parseEvent(line)
		switch {
		case err != nil:
			e = game.Event{}
		case e.Kind == game.Begin && g.Attempt != nil, e.Kind == game.Undo, e.Kind == game.Redo:
			err = errBadLine
		default:
			err = history.Do(e)
		}
		if err != nil {
			return g, &LineError{number, plaintext.Harmless(line, 40), err, e, g.Attempt}
		}
		g.Attempt = history.Current()
	}
	return g, ErrCutShort
}

func (g *Game) readHeader(line string) bool {
	key := strings.Fields(line[:min(len(line), 20)])[0]
	switch value := strings.TrimSpace(line[len(key):]); strings.ToLower(key) {
	case gameKind:
	case "player":
		g.Player, _ = CleanName(plaintext.Harmless(value, LongestName))
	case "date":
		var err error
		g.Date, err = time.Parse(time.RFC3339, value)
		return err == nil
	case "minimum", "best-found":
		g.Minimum, g.Proved = parseCount(value), strings.EqualFold(key, "minimum")
		return g.Minimum != nil
	default:
		return false
	}
	return true
}
