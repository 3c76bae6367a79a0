//go:build race

package solve_test

// raceDetector makes the largest searches too slow; scripts/test runs them without it.
const raceDetector = true
