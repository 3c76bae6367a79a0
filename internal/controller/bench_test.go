package controller

import (
	"strconv"
	"testing"
	"time"
)

// BenchmarkWinAmongPlayers times a win while another window wins too, with 300 players beside one.
func BenchmarkWinAmongPlayers(b *testing.B) {
	var windows [2][2]*rig
	for i, players := range []int{1, 300} {
		r := newRig(b)
		for n := range players - 1 {
			r.Profile.Add("Pupil " + strconv.Itoa(n))
		}
		r.restart()
		windows[i] = [2]*rig{r, openRig(b, r.dir)}
	}
	var took [2]time.Duration
	for b.Loop() {
		for i, pair := range windows {
			began := time.Now()
			for _, r := range pair {
				r.run(Restart)
				r.solve()
			}
			took[i] += time.Since(began)
		}
	}
	b.ReportMetric(float64(took[1])/float64(took[0]), "x-one-player")
}
