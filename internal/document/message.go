package document

import (
	"context"
	"net/url"
	"regexp"
	"strings"

	"hanoi/game"
	"hanoi/game/movelist"
	"hanoi/internal/class"
	"hanoi/internal/journey"
)

const (
	// longestMessage is the most text that is searched for a code or a link; any sheet's link is shorter.
	longestMessage = 1 << 14
	// shortestList is the fewest moves that make a text with a code in it a move list. Chat can read as one or two.
	shortestList = 3
)

var (
	linkPattern = regexp.MustCompile(`(?i)\bhttps?://[^\s#]+#([^\s<>"]+)`)
	codePattern = regexp.MustCompile(`\b\w{4}(-\w{1,4})+\b`)
	datePattern = regexp.MustCompile(`\d{4}-\d\d-\d\d`)
	// codeLike matches a text that was meant for a puzzle code, though its check fails.
	codeLike = regexp.MustCompile(`^\s*\d\w{3}(-\w{1,5})+\s*$`)
)

// inMessage finds a link, a code or a shared result among other words, unless those are a list of moves.
func inMessage(text string) (Document, bool) {
	if len(text) > longestMessage {
		return Document{}, false
	}
	for _, link := range linkPattern.FindAllStringSubmatch(text, -1) {
		if d := Link(link[1]); strings.TrimSpace(text) == link[0] || d.Kind != Unknown && !listBeside(text) {
			return d, true
		}
	}
	if d := ofCode(text); d.Puzzle != (game.Puzzle{}) { // All of it, which may be wrapped or spaced.
		return d, true
	}
	lastLine := text[strings.LastIndex(strings.TrimRight(text, " \r\n"), "\n")+1:]
	for _, code := range append(codePattern.FindAllString(text, -1), lastLine) {
		if d := ofCode(code); d.Puzzle != (game.Puzzle{}) && !listBeside(text) {
			return asDaily(d, text), true
		}
		if sheet, err := class.ParseSheet(code); err == nil && !listBeside(text) {
			return Document{Kind: Sheet, Sheet: sheet}, true
		}
	}
	return Document{}, false
}

// listBeside reports whether a text holds a list of moves on lines that have no code, link, date or stars.
func listBeside(text string) bool {
	var rest strings.Builder
	for line := range strings.Lines(text) {
		if !codePattern.MatchString(line) && !linkPattern.MatchString(line) && !strings.Contains(line, "★") {
			rest.WriteString(line)
		}
	}
	return movesIn(rest.String()) >= shortestList
}

func movesIn(text string) int {
	report, err := movelist.Check(context.Background(), text, movelist.Options{})
	if err != nil {
		return 0
	}
	return report.Moves
}

func ofCode(code string) Document {
	puzzle, err := game.ParseCode(code)
	if err != nil {
		return Document{Kind: Puzzle, Err: err}
	}
	return OfPuzzle(puzzle)
}

// asDaily recognises a shared result: its text names the day whose puzzle the code is.
func asDaily(d Document, text string) Document {
	const mostDates = 8 // Each costs a search.
	for _, date := range datePattern.FindAllString(text, mostDates) {
		if day, err := journey.ParseDay(date); err == nil && journey.DailyRules(day) == d.Puzzle.Rules {
			if puzzle, _ := journey.Daily(day); puzzle == d.Puzzle {
				return Document{Kind: Daily, Day: day}
			}
		}
	}
	return d
}

// linkError is a link's ending that names nothing.
type linkError struct{ message, text string }

func (e *linkError) Error() string { return "the link names nothing: " + e.text }

// Link says what stands after the # of a link.
func Link(fragment string) (d Document) {
	const stops = " .,;)!?" // A link at the end of a sentence takes its stop along.
	fragment = fragment[:min(len(fragment), longestMessage)]
	if plain, err := url.PathUnescape(fragment); err == nil {
		fragment = plain
	}
	kind, value, _ := strings.Cut(fragment, "=")
	value = strings.Trim(value, stops)
	var err error
	switch strings.ToLower(strings.Trim(kind, stops)) {
	case "code":
		d = ofCode(value)
	case "sheet":
		d.Kind = Sheet
		d.Sheet, d.Err = class.ParseSheet(value)
	case "level":
		d.Kind = Level
		if d.Level, err = journey.ParseLevel(value); err != nil {
			d.Err = &linkError{"link.noLevel", value}
		}
	case "course":
		d.Kind = Course
	case "daily":
		d.Kind = Daily
		if d.Day, err = journey.ParseDay(value); err != nil && value != "" {
			d.Err = &linkError{"link.noDay", value}
		}
	default:
		d.Err = &linkError{"link.unknown", "#" + fragment}
	}
	d.Link = true
	return d
}
