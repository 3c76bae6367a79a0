package journey

import (
	"time"

	"hanoi/game"
)

// mostSplits is how many of the largest sizes have a split.
const mostSplits = 3

// Splits returns when the largest size came home for good, then when the next did too, and so on,
// as far as they are home now. The smallest has no split: it ends the game.
func Splits(a *game.Attempt) (splits []time.Duration) {
	var lastMoved [game.MaxDisks + 1]time.Duration // by size
	position, steps := a.Line()
	for _, step := range steps {
		disk, _ := position.Top(step.Move.From)
		lastMoved[disk.Size()] = step.At
		position, _ = a.Puzzle().Rules.Apply(position, step.Move) // The attempt has checked it.
	}
	away := 1 // the largest size that is not home
	for peg, goal := range a.Puzzle().Goal.Stacks() {
		stack := position.Stack(game.Peg(peg))
		for level, disk := range goal {
			if level >= len(stack) || stack[level] != disk {
				away = max(away, disk.Size())
			}
		}
	}
	var at time.Duration
	for size := position.Disks(); size > away && len(splits) < mostSplits; size-- {
		at = max(at, lastMoved[size])
		splits = append(splits, at)
	}
	return splits
}
