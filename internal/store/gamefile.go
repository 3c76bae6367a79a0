package store

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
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
	ErrNoHeader  = errors.New("it is a saved game without its first line")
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
	// PlayerID is whose game it is, or empty in a file of version 1, which has only her name.
	PlayerID string
	Date     time.Time
	// Minimum spares lists a search; it may be nil. It is believed only in the data folder, where that search is costly.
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
	if len(g.PlayerID) == idLength { // Any other is not random, and says nothing.
		text = fmt.Appendf(text, "owner %s\n", g.PlayerID)
	}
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

// IsGame reports whether a text holds a saved game, whole or not.
func IsGame(text string) bool {
	_, _, found := findGame(text)
	return found
}

// DecodeGame plays the moves of the first game in a text through the rules. The
// game may stand within a mail, quoted or wrapped. With an error it still
// returns what was read before it.
func DecodeGame(text string) (Game, error) {
	version, rest, found := findGame(text)
	switch {
	case !found:
		return Game{}, ErrNotAGame
	case version > 0 && version <= formatVersion && strings.Count(rest, "->") > MostMoves:
		return Game{}, ErrLongGame
	}
	g, rest, err := decodeBody(version, rest)
	return g, locateRefusal(err, text, rest)
}

// DecodeGames returns every whole game in a text, and why the first of any others is not.
func DecodeGames(text string) (games []Game, failure error) {
	version, rest, found := findGame(text)
	switch {
	case !found:
		return nil, ErrNotAGame
	case strings.Count(rest, "->") > MostMoves:
		return nil, ErrLongGame
	}
	for found {
		g, after, err := decodeBody(version, rest)
		if err == nil {
			games = append(games, g)
			version, rest, found = findGame(after)
			continue
		}
		if failure == nil {
			failure = locateRefusal(err, text, after)
		}
		version, rest, found = findHeader(rest)
	}
	return games, failure
}

// HoldsSeveralGames reports whether a text has more than one saved game. One that a reply quotes again counts once.
func HoldsSeveralGames(text string) bool {
	_, rest, _ := findHeader(text)
	if _, _, another := findHeader(rest); !another {
		return false
	}
	games, err := DecodeGames(text)
	return slices.ContainsFunc(games, func(g Game) bool { return err != nil || g.Attempt.ID() != games[0].Attempt.ID() })
}

// locateRefusal gives a LineError the line with which rest, the end of text, begins.
func locateRefusal(err error, text, rest string) error {
	if refusal, ok := errors.AsType[*LineError](err); ok {
		refusal.Line = lineAround(text, rest)
		refusal.Text = plaintext.Printable(strings.TrimSpace(plaintext.LineAt(rest, 0)), 120)
	}
	return err
}

// decodeBody reads what follows a game's first line, and returns the text from where it stopped.
func decodeBody(version int, body string) (g Game, rest string, err error) {
	switch {
	case version == 0:
		return g, body, ErrNoHeader
	case version > formatVersion:
		return g, body, ErrNewerGame
	}
	var history game.History
	for rest = skipGap(body); rest != ""; rest = skipGap(rest) {
		keyword, after := cutKeyword(rest)
		switch {
		case keyword == "end" && g.Attempt != nil:
			return g, after, nil
		case keyword == "player" && g.Attempt == nil:
			var name string
			name, rest = cutName(after)
			g.Player, _ = CleanName(plaintext.Printable(strings.TrimSpace(name), LongestName))
			continue
		}
		next, refusal := g.readStatement(&history, keyword, after)
		if refusal != nil {
			return g, rest, refusal
		}
		rest = next
	}
	return g, "", ErrCutShort
}

// readStatement takes the first reading that the rules allow, or else returns why
// they refuse the first that can be read, or else why the line as it stands cannot be.
func (g *Game) readStatement(history *game.History, keyword, text string) (rest string, refusal *LineError) {
	if keyword == "" {
		return "", &LineError{Cause: errBadLine, Attempt: g.Attempt}
	}
	for line, rest := range readings(keyword, text) {
		if g.Attempt == nil && g.readHeader(line) {
			return rest, nil
		}
		e, err := parseEvent(line)
		switch {
		case err != nil:
			e = game.Event{}
		case e.Kind == game.Begin && g.Attempt != nil:
			err = errBadLine
		default:
			err = history.Do(e)
		}
		if err == nil {
			g.Attempt = history.Current()
			return rest, nil
		}
		if refusal == nil || refusal.Event == (game.Event{}) {
			refusal = &LineError{Cause: err, Event: e, Attempt: g.Attempt}
		}
	}
	return "", refusal
}

func (g *Game) readHeader(line string) bool {
	key, value, _ := strings.Cut(line, " ")
	switch value = strings.TrimSpace(value); key {
	case "date":
		var err error
		g.Date, err = time.Parse(time.RFC3339, value)
		return err == nil
	case "owner":
		if strings.EqualFold(value, "FIRST") { // Every first player had this id, so it names nobody.
			return true
		}
		g.PlayerID = strings.ToUpper(value)
		return len(value) == idLength && isID(g.PlayerID)
	case "minimum", "best-found":
		g.Minimum, g.Proved = parseCount(value), key == "minimum"
		return g.Minimum != nil
	default:
		return false
	}
}
