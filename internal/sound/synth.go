// Package sound makes the game's soft wooden sounds and plays them if it can.
package sound

import (
	"math"
	"time"
)

// rate is the samples in a second, of one channel.
const rate = 44100

// Sound is a few knocks on wood.
type Sound []knock

type knock struct {
	after    time.Duration
	pitch    float64 // in hertz
	ring     float64 // the seconds in which it falls to a third
	loudness float64
}

// Pick is a disk leaving its place.
func Pick() Sound { return Sound{{0, 1480, 0.012, 0.16}} }

// Drop is a disk landing. Sizes run down a pentatonic scale, so that a solution has a tune.
func Drop(size int) Sound {
	return Sound{{0, pitchOf(size), 0.05 + 0.004*float64(min(size, 12)), 0.42}}
}

// Refusal is two dull knocks.
func Refusal() Sound { return Sound{{0, 185, 0.03, 0.4}, {110 * time.Millisecond, 156, 0.04, 0.4}} }

// Win is a run up the scale.
func Win() Sound {
	var s Sound
	for i, size := range []int{6, 4, 3, 1} {
		s = append(s, knock{time.Duration(180+110*i) * time.Millisecond, pitchOf(size), 0.11 + 0.04*float64(i), 0.3})
	}
	return s
}

// After returns the sound with silence before it.
func (s Sound) After(delay time.Duration) Sound {
	later := make(Sound, len(s))
	for i, k := range s {
		k.after += delay
		later[i] = k
	}
	return later
}

// pitchOf takes small steps past twelve sizes, to stay within what small speakers play.
func pitchOf(size int) float64 {
	step := min(size, 12) - 1
	semitones := float64(12*(step/5)+[]int{0, 3, 5, 8, 10}[step%5]) + 0.15*float64(max(size-12, 0))
	return 1046.5 / math.Exp2(semitones/12)
}

// length counts the samples until the knock cannot be heard.
func (k knock) length() int { return int(8 * k.ring * rate) }

// sample sums the first modes of a free wooden bar. The higher ones die sooner.
func (k knock) sample(n int) float64 {
	t, sum := float64(n)/rate, 0.0
	for _, mode := range [...]struct{ ratio, level, damping float64 }{{1, 0.7, 1}, {2.756, 0.22, 3.5}, {5.404, 0.08, 9}} {
		sum += mode.level * math.Exp(-t*mode.damping/k.ring) * math.Sin(2*math.Pi*k.pitch*mode.ratio*t)
	}
	const attack = 0.0015 // A sudden start would click.
	return k.loudness * min(t/attack, 1) * sum
}
