// Package wording puts rules and verdicts into words, for the window and for hanoi-cli alike.
package wording

import (
	"cmp"
	"errors"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"hanoi/game"
	"hanoi/internal/locale"
	"hanoi/internal/plaintext"
)

// Words speaks one language.
type Words struct{ *locale.Catalogue }

// Rules returns a rule set's name.
func (w Words) Rules(rules game.Rules) string {
	name := w.Say("rules." + rules.MessageID())
	if rules.OwnBoard() {
		return w.Say("rules.ownBoard", "rules", name)
	}
	return name
}

// Rule says how disks may move. On an own board it leaves out what is as in Classic.
func (w Words) Rule(rules game.Rules) string {
	var said []string
	if !rules.OwnBoard() || !rules.SortedStacks() || rules.Alternating() || !rules.EveryRoute() && !rules.OwnRoutes() {
		said = append(said, w.Say("rule."+rules.MessageID()))
	}
	if rules.ShortPegs() && !rules.Balls() {
		said = append(said, w.Say("rule.heights"))
	}
	if rules.OwnRoutes() && !rules.EveryRoute() {
		said = append(said, w.Say("rule.routes"))
	}
	return cmp.Or(strings.Join(said, " "), w.Say("rule.classic"))
}

// Board reads out the heights and the routes, which a picture shows.
func (w Words) Board(p game.Puzzle) string {
	var said, heights, routes []string
	for peg, height := range p.Rules.Heights(p.Disks()) {
		heights = append(heights, game.Peg(peg).String()+" "+w.Number(height))
	}
	for _, m := range p.Rules.Routes() {
		routes = append(routes, w.Say("speech.route", "from", m.From.String(), "to", m.To.String()))
	}
	if p.Rules.ShortPegs() {
		said = append(said, w.Say("speech.heights", "heights", strings.Join(heights, ", ")))
	}
	if !p.Rules.EveryRoute() {
		said = append(said, w.Say("speech.routes", "routes", strings.Join(routes, ", ")))
	}
	return strings.Join(said, " ")
}

// Size counts a puzzle's disks or balls.
func (w Words) Size(p game.Puzzle) string {
	if p.Rules.Balls() {
		return w.Count("count.balls", p.Disks())
	}
	return w.Count("count.disks", p.Pieces())
}

// Puzzle tells puzzles apart in a list: "Clockwise, 5 disks".
func (w Words) Puzzle(p game.Puzzle) string {
	id := "puzzle.name"
	if !p.IsStandard() {
		id = "puzzle.customName"
	}
	return w.Say(id, "rules", w.Rules(p.Rules), "disks", w.Size(p))
}

// Minimum names the fewest moves, and never calls an unproved count the minimum.
func (w Words) Minimum(moves *big.Int, proved bool) string {
	if proved {
		return w.Say("status.minimum", "n", w.BigNumber(moves))
	}
	return w.Say("status.bestFound", "n", w.BigNumber(moves))
}

// WhyNot names the rule that a move breaks.
func (w Words) WhyNot(rules game.Rules, p game.Position, m game.Move, err error) string {
	disk, _ := p.Top(m.From)
	below, _ := p.Top(m.To)
	pegs := []string{"from", m.From.String(), "to", m.To.String()}
	onward := game.Move{From: m.From, To: (m.From + 1) % game.Peg(rules.Pegs())}
	switch {
	case errors.Is(err, game.ErrEmptyPeg):
		return w.Say("refusal.noDisk", "peg", m.From.String())
	case errors.Is(err, game.ErrNoRoute) && m.From == m.To:
		return w.Say("refusal.samePeg", pegs...)
	case errors.Is(err, game.ErrNoRoute) && int(max(m.From, m.To)) >= rules.Pegs():
		return w.Say("refusal.noPeg", "peg", max(m.From, m.To).String())
	case errors.Is(err, game.ErrFull):
		return w.Say("refusal.full", "peg", m.To.String(), "n", w.Number(p.Height(m.To)))
	case errors.Is(err, game.ErrNoRoute) && rules.OwnRoutes() && rules.Connects(m.Reversed()):
		return w.Say("refusal.oneWay", pegs...)
	case errors.Is(err, game.ErrNoRoute) && rules.OwnRoutes():
		return w.Say("refusal.noRoad", pegs...)
	case errors.Is(err, game.ErrNoRoute) && rules.OneWay() && rules.Connects(onward):
		return w.Say("refusal.clockwise", "from", m.From.String(), "next", onward.To.String())
	case errors.Is(err, game.ErrNoRoute):
		return w.Say("refusal.neighbours", pegs...)
	case errors.Is(err, game.ErrTooLarge) && rules.Overhang() > 0:
		smallest := slices.MinFunc(p.Stack(m.To), func(a, b game.Disk) int { return a.Size() - b.Size() })
		return w.Say("refusal.reverse", "disk", disk.String(), "below", smallest.String())
	case errors.Is(err, game.ErrTooLarge):
		return w.Say("refusal.tooLarge", "disk", strconv.Itoa(disk.Size()), "below", strconv.Itoa(below.Size()))
	case errors.Is(err, game.ErrRepelled):
		return w.Say("refusal.repelled", "disk", strconv.Itoa(disk.Size()), "below", strconv.Itoa(below.Size()))
	default:
		return w.Explain(err)
	}
}

// Explain puts an error into the language where the catalogue has it.
func (w Words) Explain(err error) string {
	if e, ok := errors.AsType[*game.PuzzleError](err); ok {
		return w.Say("problem."+string(e.Problem), "text", plaintext.Printable(strings.Join(strings.Fields(e.Text), " "), longestQuote), "peg", e.Peg.String(), "min", strconv.Itoa(e.Min), "max", strconv.Itoa(e.Max))
	}
	return err.Error()
}

// Joined sets the parts that are not empty in a row.
func Joined(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

// Qualified adds "not proved shortest" to advice that needs it.
func (w Words) Qualified(text string, proved bool) string {
	if proved {
		return text
	}
	return text + " (" + w.Say("status.unproved") + ")"
}
