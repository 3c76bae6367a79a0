package board

import (
	"math"
	"time"

	"hanoi/game"
)

// blurTime is how long a disk takes to fade most of the way in or out.
const blurTime = 450 * time.Millisecond

// placed is a disk as it is drawn on a peg.
type placed struct {
	disk         game.Disk
	level, alpha float32
}

func solid(stacks [][]game.Disk) [][]placed {
	shown := make([][]placed, len(stacks))
	for peg, stack := range stacks {
		for level, d := range stack {
			shown[peg] = append(shown[peg], placed{d, float32(level), 1})
		}
	}
	return shown
}

// blur is a long exposure of a playback too fast to follow. Each disk shows on
// each peg as much as it has lately been there, so nothing flashes.
type blur struct {
	disks [game.MaxPegs][game.MaxDisks]placed // by size, then colour
	at    time.Time
}

func (b *blur) expose(p game.Position, now time.Time) {
	share := float32(1)
	if !b.at.IsZero() { // A slow frame must not make a jump.
		share = min(1-float32(math.Exp(-float64(now.Sub(b.at))/float64(blurTime))), 0.08)
	}
	b.at = now
	for peg, stack := range p.Stacks() {
		for rank := range b.disks[peg] {
			b.disks[peg][rank].alpha *= 1 - share
		}
		for level, d := range stack {
			rank := d.Size() - 1
			if d.Colour() != game.Plain { // Each face of a magnetic disk has its own trace, or its colours would flash.
				rank = 2*rank + int(d.Colour()-game.ColourA)
			}
			trace := &b.disks[peg][rank]
			trace.disk, trace.alpha = d, trace.alpha+share
			trace.level = between(trace.level, float32(level), unitClamp(share/max(trace.alpha, 1e-6)))
		}
	}
}

func (b *blur) shown(pegs int) [][]placed {
	shown := make([][]placed, pegs)
	for peg := range shown {
		for rank := game.MaxDisks - 1; rank >= 0; rank-- {
			if trace := b.disks[peg][rank]; trace.alpha > 0.03 {
				shown[peg] = append(shown[peg], trace)
			}
		}
	}
	return shown
}
