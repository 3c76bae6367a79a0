package store

import (
	"math/big"
	"testing"
)

func TestStarsAndScore(t *testing.T) {
	for _, c := range []struct {
		tag              string
		moves, made      int64
		solved, assisted bool
		stars, score     int
	}{
		{"", 7, 7, true, false, 3, 1000}, {"", 7, 9, true, false, 2, 777}, {"", 7, 7, true, true, 1, 0}, {"T", 7, 11, true, false, 1, 636},
		{"L", 7, 20, true, false, 3, 1000}, {"D20260314", 7, 20, true, false, 3, 1000}, {"W0A1B2C3D", 9, 20, true, false, 2, 777}, {"L", 7, 7, true, true, 1, 0},
		{"L", 0, 0, false, false, 3, 0}, {"L", 6, 30, false, false, 3, 0}, {"L", 7, 7, false, false, 2, 0},
	} {
		r := Result{Tag: c.tag, Moves: big.NewInt(c.moves), Made: big.NewInt(c.made), Solved: c.solved, Assisted: c.assisted, Minimum: big.NewInt(7)}
		if score, _ := r.Score(); r.Stars() != c.stars || score != c.score {
			t.Errorf("%+v: %d stars, score %d", c, r.Stars(), score)
		}
	}
}
