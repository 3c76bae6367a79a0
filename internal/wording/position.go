package wording

import (
	"strings"

	"hanoi/game"
)

// longestList is the most disks in order that are named one by one.
const longestList = 4

// Position reads out every peg.
func (w Words) Position(p game.Position) string {
	var pegs []string
	for peg := range game.Peg(p.Pegs()) {
		pegs = append(pegs, w.Peg(p, peg))
	}
	return strings.Join(pegs, " ")
}

// Peg reads out one peg from the bottom: "Peg A: 9 down to 3, 1."
func (w Words) Peg(p game.Position, peg game.Peg) string {
	var disks []string
	for stack := p.Stack(peg); len(stack) > 0; {
		run := 1
		for run < len(stack) && stack[run] == game.NewDisk(stack[0].Size()-run, stack[0].Colour()) {
			run++
		}
		if run <= longestList {
			disks, stack = append(disks, stack[0].String()), stack[1:]
		} else {
			disks, stack = append(disks, w.Say("speech.run", "first", stack[0].String(), "last", stack[run-1].String())), stack[run:]
		}
	}
	if disks == nil {
		return w.Say("speech.emptyPeg", "peg", peg.String())
	}
	return w.Say("speech.peg", "peg", peg.String(), "disks", strings.Join(disks, ", "))
}

// Move names the move that has led to a position.
func (w Words) Move(rules game.Rules, after game.Position, m game.Move) string {
	disk, _ := after.Top(m.To)
	return w.Say(OfPiece("status.lastMove", rules.Balls()), "disk", disk.String(), "from", m.From.String(), "to", m.To.String())
}

// OfPiece returns the id of a message about a disk, or of its twin about a ball.
func OfPiece(id string, ball bool) string {
	if _, name, _ := strings.Cut(id, "."); ball {
		return "ball." + name
	}
	return id
}
