package solve_test

import (
	"math/big"
	"testing"
	"time"

	"hanoi/game"
)

// reportFrames gives the time of one operation as a share of a frame at 60 Hz.
func reportFrames(b *testing.B) {
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(time.Second/60), "frames/op")
}

func BenchmarkHint64(b *testing.B) {
	puzzle, solver := solverOf(b, game.Spec{Disks: "64"})
	from := solver.Plan(puzzle.Start).At(big.NewInt(0x5555555555555555))
	for b.Loop() {
		solver.Plan(from).Hint()
	}
	reportFrames(b)
}

func BenchmarkSeek64(b *testing.B) {
	puzzle, solver := solverOf(b, game.Spec{Disks: "64"})
	plan := solver.Plan(puzzle.Start)
	k := new(big.Int).Sub(plan.Len(), big.NewInt(1))
	for b.Loop() {
		plan.At(k)
	}
	reportFrames(b)
}
