package wording

import (
	"hanoi/game/solve"
)

// longestChain is the most steps that one line names.
const longestChain = 8

func facts(r solve.Reason) []string {
	return []string{"disk", r.Disk.String(), "from", r.Move.From.String(), "to", r.Move.To.String(), "other", r.Other.String(), "goal", r.Goal.String()}
}

// Reason puts one step of a chain into words. With isMove it adds that this is the move to make now.
func (w Words) Reason(r solve.Reason, isMove bool) string {
	id := [...]string{solve.Largest: "reason.goal", solve.OnTop: "reason.onTop", solve.InTheWay: "reason.inTheWay", solve.Earlier: "reason.earlier"}[r.Cause]
	switch {
	case r.Cause != solve.Largest || r.Move.To == r.Goal:
	case r.Move.From == r.Goal:
		id = "reason.aside"
	default:
		id = "reason.via"
	}
	text := w.Say(OfPiece(id, r.Ball), facts(r)...)
	if r.Home || id == "reason.aside" {
		text += " " + w.Say(OfPiece("reason.comesBack", r.Ball))
	}
	if isMove {
		text += " " + w.Say(OfPiece("reason.now", r.Ball), facts(r)...)
	}
	return text
}

// Question asks where a step's disk must go.
func (w Words) Question(r solve.Reason) string {
	return w.Say([...]string{solve.Largest: "ask.goal", solve.OnTop: "ask.onTop", solve.InTheWay: "ask.inTheWay", solve.Earlier: "ask.inTheWay"}[r.Cause], facts(r)...)
}

// Better names the move that a chain ends in, and gives the chain in one line.
func (w Words) Better(chain []solve.Reason) string {
	text, steps := w.Say(OfPiece("status.better", chain[0].Ball), facts(chain[len(chain)-1])...), ""
	if len(chain) == 1 && chain[0].Ball {
		return text
	} else if len(chain) == 1 {
		return text + " " + w.Say("reason.free", facts(chain[0])...)
	}
	for _, r := range chain[max(len(chain)-longestChain, 0):] {
		if step := w.Say("reason.short", facts(r)...); steps == "" {
			steps = step
		} else {
			steps = w.Say("reason.so", "before", steps, "step", step)
		}
	}
	return text + " " + w.Say("reason.why", "chain", steps)
}
