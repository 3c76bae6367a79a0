package ui

import (
	"errors"
	"slices"
	"strconv"

	"hanoi/game"
	"hanoi/ui/internal/board"
)

// rulesName returns a rule set's name in the player's language.
func (w *window) rulesName(rules game.Rules) string { return w.Say("rules." + board.RulesID(rules)) }

// puzzleName tells puzzles apart in a list: "Clockwise, 5 disks".
func (w *window) puzzleName(p game.Puzzle) string {
	id := "puzzle.name"
	if !p.IsStandard() {
		id = "puzzle.customName"
	}
	return w.Say(id, "rules", w.rulesName(p.Rules), "disks", w.Count("count.disks", p.Disks()))
}

// whyNot names the rule that a move breaks.
func (w *window) whyNot(rules game.Rules, p game.Position, m game.Move, err error) string {
	disk, _ := p.Top(m.From)
	below, _ := p.Top(m.To)
	pegs := []string{"from", m.From.String(), "to", m.To.String(), "next", ((m.From + 1) % 3).String()}
	switch {
	case errors.Is(err, game.ErrEmptyPeg):
		return w.Say("refusal.noDisk", "peg", m.From.String())
	case errors.Is(err, game.ErrNoRoute) && m.From == m.To:
		return w.Say("refusal.samePeg", pegs...)
	case errors.Is(err, game.ErrNoRoute) && int(max(m.From, m.To)) >= rules.Pegs():
		return w.Say("refusal.noPeg", "peg", max(m.From, m.To).String())
	case errors.Is(err, game.ErrNoRoute) && rules.Variant() == game.Cyclic:
		return w.Say("refusal.clockwise", pegs...)
	case errors.Is(err, game.ErrNoRoute):
		return w.Say("refusal.neighbours", pegs...)
	case errors.Is(err, game.ErrTooLarge) && rules.Variant() == game.Reverse:
		smallest := slices.MinFunc(p.Stack(m.To), func(a, b game.Disk) int { return a.Size() - b.Size() })
		return w.Say("refusal.reverse", "disk", disk.String(), "below", smallest.String())
	case errors.Is(err, game.ErrTooLarge):
		return w.Say("refusal.tooLarge", "disk", strconv.Itoa(disk.Size()), "below", strconv.Itoa(below.Size()))
	default:
		return w.explain(err)
	}
}

// explain puts an error into the player's language where the catalogue has it.
func (w *window) explain(err error) string {
	if e, ok := errors.AsType[*game.PuzzleError](err); ok {
		return w.Say("problem."+string(e.Problem), "text", e.Text, "peg", e.Peg.String(), "min", strconv.Itoa(e.Min), "max", strconv.Itoa(e.Max))
	}
	return err.Error()
}
