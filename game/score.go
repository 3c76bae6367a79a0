package game

import "math/big"

// PerfectScore is the score of a game solved in the minimum.
const PerfectScore = 1000

// Score returns floor(1000 × minimum ÷ made). It stops at 1000, which matters
// where the minimum is only the best count found.
func Score(minimum, made *big.Int) int {
	if made.Cmp(minimum) <= 0 {
		return PerfectScore
	}
	score := new(big.Int).Mul(minimum, big.NewInt(PerfectScore))
	return int(score.Quo(score, made).Int64())
}

// Stars returns 3 for the minimum, 2 within one and a half times it, else 1.
func Stars(minimum, made *big.Int) int {
	switch {
	case made.Cmp(minimum) <= 0:
		return 3
	case new(big.Int).Lsh(made, 1).Cmp(new(big.Int).Mul(minimum, big.NewInt(3))) <= 0:
		return 2
	default:
		return 1
	}
}
