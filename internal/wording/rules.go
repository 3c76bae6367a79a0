// Package wording puts rules and verdicts into words, for the window and for hanoi-cli alike.
package wording

import (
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
func (w Words) Rules(rules game.Rules) string { return w.Say("rules." + rules.MessageID()) }

// Puzzle tells puzzles apart in a list: "Clockwise, 5 disks".
func (w Words) Puzzle(p game.Puzzle) string {
	id := "puzzle.name"
	if !p.IsStandard() {
		id = "puzzle.customName"
	}
	return w.Say(id, "rules", w.Rules(p.Rules), "disks", w.Count("count.disks", p.Disks()))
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
