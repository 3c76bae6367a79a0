package ui

import (
	"net/url"
	"strings"

	"hanoi/game"
	"hanoi/internal/class"
	"hanoi/internal/journey"
	"hanoi/internal/plaintext"
	"hanoi/internal/play"
)

// longestLink is more than the link to any task sheet needs.
const longestLink = 1 << 14

// follow opens what stands after the # of a link, or says why it cannot.
func (w *window) follow(fragment string) {
	w.kit.CloseDialogs()
	if why := w.openLink(fragment[:min(len(fragment), longestLink)]); why != "" {
		w.kit.Tell(w.kit.Say("link.bad"), why)
	}
}

func (w *window) openLink(fragment string) (whyNot string) {
	if plain, err := url.PathUnescape(fragment); err == nil {
		fragment = plain
	}
	kind, value, _ := strings.Cut(fragment, "=")
	value = strings.Trim(value, " .,;)") // A link at the end of a sentence takes its stop along.
	inJourney := func(enter func() play.Outcome) {
		if w.view.Lesson {
			w.show(play.Outcome{Kind: play.Withheld})
		} else {
			w.show(enter())
		}
	}
	switch strings.ToLower(strings.Trim(kind, " .,;)")) {
	case "code":
		puzzle, err := game.ParseCode(value)
		if err == nil && puzzle.Start == puzzle.Goal {
			err = &game.PuzzleError{Problem: game.AlreadySolved}
		}
		if err != nil {
			return w.kit.Words().Explain(err)
		}
		w.show(w.modes.Free(&puzzle))
	case "level":
		level, err := journey.ParseLevel(value)
		if err != nil {
			levels := journey.Levels()
			return w.kit.Say("link.noLevel", "level", plaintext.Printable(value, 20), "last", levels[len(levels)-1].ID())
		}
		inJourney(func() play.Outcome { return w.modes.Level(level) })
	case "daily":
		inJourney(w.modes.Today)
	case "sheet":
		sheet, err := class.ParseSheet(value)
		if err != nil {
			return class.Explain(w.kit.Words(), err)
		}
		w.class.openSheet(sheet, nil)
	default:
		return w.kit.Say("link.unknown", "text", plaintext.Printable("#"+fragment, 40))
	}
	return ""
}

// followPasted reports whether a text is a link with a #, and if so follows it.
func (w *window) followPasted(text string) bool {
	if text = strings.TrimSpace(text); len(text) > longestLink || strings.ContainsAny(text, " \n") {
		return false
	}
	link, err := url.Parse(text)
	if err != nil || link.Host == "" || link.Fragment == "" {
		return false
	}
	w.follow(link.EscapedFragment())
	return true
}
