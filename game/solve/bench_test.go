package solve_test

import (
	"math/big"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"hanoi/game"
	"hanoi/game/solve"
)

// reportFrames gives the time of one operation as a share of a frame at 60 Hz.
func reportFrames(b *testing.B) {
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(time.Second/60), "frames/op")
}

func BenchmarkHint64(b *testing.B) {
	puzzle, solver := solverOf(b, game.Spec{Disks: "64"})
	from := solver.Plan(puzzle.Start).At(big.NewInt(0x5555555555555555))
	for b.Loop() {
		solver.Plan(from).Reasons()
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

// plainFourPegs is the baseline: one byte a position, one queue, one core.
func plainFourPegs(disks int) []uint8 {
	distance := make([]uint8, 1<<(2*disks))
	goal := uint32(len(distance) - 1)
	distance[goal] = 1
	queue := append(make([]uint32, 0, len(distance)), goal)
	for next := 0; next < len(queue); next++ {
		p, top := queue[next], [4]int{disks, disks, disks, disks}
		for d := disks - 1; d >= 0; d-- {
			top[p>>(2*d)&3] = d
		}
		for from, d := range top {
			for to, below := range top {
				if q := p ^ uint32(from^to)<<(2*d); d < below && distance[q] == 0 {
					distance[q] = distance[p] + 1
					queue = append(queue, q)
				}
			}
		}
	}
	return distance
}

func BenchmarkFourPegs12(b *testing.B) {
	var plain, ours time.Duration
	for b.Loop() {
		began := time.Now()
		want := plainFourPegs(12)[0] - 1
		plain += time.Since(began)
		began = time.Now()
		puzzle, solver := solverOf(b, game.Spec{Pegs: "4", Disks: "12"})
		if got := solver.Distance(puzzle.Start); got.Int64() != int64(want) {
			b.Fatalf("%v moves, want %d", got, want)
		}
		ours += time.Since(began)
	}
	b.ReportMetric(float64(plain)/float64(ours), "x-faster")
}

func BenchmarkUnprovedHint64(b *testing.B) {
	puzzle, _ := game.Spec{Pegs: "6", Disks: "64"}.Puzzle()
	random := rand.New(rand.NewPCG(1, 1))
	for b.Loop() {
		solve.New(puzzle).Plan(dealt(random, 6, 64)).Reasons()
	}
	reportFrames(b)
}

func BenchmarkProved64(b *testing.B) {
	puzzle, solver := solverOf(b, game.Spec{Disks: "64"})
	for b.Loop() {
		solver.Plan(puzzle.Start).Proved()
	}
	reportFrames(b)
}

// BenchmarkFirstHint asks a new solver about each of nine random positions, and reports the slowest.
func BenchmarkFirstHint(b *testing.B) {
	for b.Loop() {
		began := time.Now()
		plainFourPegs(12)
		plain := time.Since(began)
		for _, disks := range []string{"14", "16"} {
			puzzle, _ := game.Spec{Pegs: "4", Disks: disks}.Puzzle()
			random, slowest := rand.New(rand.NewPCG(1, 1)), time.Duration(0)
			for range 9 {
				began = time.Now()
				solve.New(puzzle).Plan(dealt(random, 4, puzzle.Disks())).Reasons()
				slowest = max(slowest, time.Since(began))
			}
			b.ReportMetric(float64(slowest)/float64(plain), "x-plain-"+disks)
		}
	}
}

// BenchmarkLargestBoard solves the largest boards of the kinds that take longest, and reports the worst.
func BenchmarkLargestBoard(b *testing.B) {
	var slowest time.Duration
	var heaviest uint64
	for b.Loop() {
		for _, spec := range []game.Spec{
			{Routes: "A-B,A-C,A-D,B-C,B-D,C>D", Disks: "10"}, {Heights: "8,7,7,7,8", Disks: "8"}, {Rules: "london", Heights: "6,6,6,6,6,6", Disks: "6"},
		} {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			began := time.Now()
			solverOf(b, spec)
			slowest = max(slowest, time.Since(began))
			runtime.ReadMemStats(&after)
			heaviest = max(heaviest, after.TotalAlloc-before.TotalAlloc)
		}
	}
	b.ReportMetric(slowest.Seconds(), "s-slowest")
	b.ReportMetric(float64(heaviest)/(1<<20), "MiB-allocated")
}
