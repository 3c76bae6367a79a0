package store

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"hanoi/internal/platform"
)

// BenchmarkSaveMove times a move from Add until it is on disk, late and early in a game.
func BenchmarkSaveMove(b *testing.B) {
	lines := []string{"A->B 1", "B->A 1"}
	gameOf := func(moves int) *visit {
		v := arrive(b, b.TempDir(), realDisk(platform.Shared))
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
			v.play(b, lines[i%2])
			if v.flush() != nil {
				b.Fatal("cannot save")
			}
			spent[g] += time.Since(began)
		}
		i++
	}
	b.ReportMetric(float64(spent[1])/float64(spent[0]), "x-move-100")
}

// BenchmarkScanArchive times the first reading of 10,000 finished games, in frames at 60 Hz.
func BenchmarkScanArchive(b *testing.B) {
	const games = 10_000
	quick := realDisk(platform.Shared)
	quick.replace = func(path string, data []byte) error {
		return errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, data, 0o600))
	}
	v := arrive(b, b.TempDir(), quick)
	for i := range games {
		v.play(b, "puzzle classic 3,2,1/_/_ _/_/3,2,1 G"+strconv.Itoa(i), "A->C 0", "A->B 1", "C->B 2", "A->C 3", "B->A 4", "B->C 5", "A->C 6")
	}
	v.Close()
	for b.Loop() {
		_ = os.Remove(v.path(indexFile)) // The first turn has none.
		var a Archive
		found, _ := v.Scan(&a)(b.Context())
		a.Add(found...)
		if len(a.Of(v.player.ID)) != games {
			b.Fatal("games are missing")
		}
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(time.Second/60), "frames/op")
}
