package store

import (
	"testing"
	"time"
)

// BenchmarkSaveMove times a move from Add until it is on disk, late and early in a game.
func BenchmarkSaveMove(b *testing.B) {
	lines := []string{"A->B 1", "B->A 1"}
	gameOf := func(moves int) *visit {
		v := arrive(b, b.TempDir(), realDisk())
		v.play(b, "puzzle classic 2,1/_/_ _/_/2,1 LONG")
		for i := range moves {
			v.play(b, lines[i%2])
		}
		v.Close() // From here on the benchmark is the writer.
		return v
	}
	games, spent, i := []*visit{gameOf(100), gameOf(100_000)}, [2]time.Duration{}, 0
	for b.Loop() {
		for g, v := range games {
			began := time.Now()
			if v.play(b, lines[i%2]); v.flush() != nil {
				b.Fatal("cannot save")
			}
			spent[g] += time.Since(began)
		}
		i++
	}
	b.ReportMetric(float64(spent[1])/float64(spent[0]), "x-move-100")
}
