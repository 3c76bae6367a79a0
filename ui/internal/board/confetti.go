package board

import (
	"math"
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"

	"hanoi/ui/internal/look"
)

const (
	burstTime = 2200 * time.Millisecond
	burstGap  = 450 * time.Millisecond
)

// confetti is bursts of paper whose every piece follows from the time alone.
type confetti struct {
	began time.Time
	grand bool // five bursts, with stars
	still bool // it hangs in the sky until the position changes
}

// bursts returns where each starts, as a share of the board's width.
func (c *confetti) bursts() []float32 {
	if c.grand {
		return []float32{0.5, 0.1, 0.9, 0.3, 0.7}
	}
	return []float32{0.5}
}

func (c *confetti) moving() bool { return c != nil && !c.still }

func (c *confetti) over(now time.Time) bool {
	return !c.still && now.Sub(c.began) >= burstTime+time.Duration(len(c.bursts())-1)*burstGap
}

func (c *confetti) draw(s *look.DrawList, b look.Box, now time.Time) {
	for burst, origin := range c.bursts() {
		t := float32(now.Sub(c.began)-time.Duration(burst)*burstGap) / float32(burstTime)
		random := rand.New(rand.NewPCG(18, 83+uint64(burst)))
		for piece := 0; piece < 70 && t >= 0 && t < 1; piece++ {
			lands, thrust, spin := 0.03+0.94*random.Float32(), 0.55+0.45*random.Float32(), 4+8*random.Float64()
			at := fyne.NewPos(b.W*between(origin, lands, easeOut(t)), b.H*(0.8-3.1*thrust*t+3.2*thrust*t*t))
			c.drawPiece(s, piece, at, spin*float64(t), 4*(1-t), Unit(b))
		}
	}
}

// drawStill scatters the pieces evenly over an area.
func (c *confetti) drawStill(s *look.DrawList, area look.Box, unit float32) {
	random, pieces := rand.New(rand.NewPCG(18, 83)), 30+20*len(c.bursts())
	for piece := range pieces {
		_, down := math.Modf(float64(piece)*math.Phi + 0.2*random.Float64())
		across := (float32(piece) + random.Float32()) / float32(pieces)
		c.drawPiece(s, piece, fyne.NewPos(area.X+area.W*across, area.Y+area.H*float32(down)), 0, 1, unit)
	}
}

func (c *confetti) drawPiece(s *look.DrawList, piece int, at fyne.Position, turn float64, alpha, unit float32) {
	if c.grand && piece%9 == 4 {
		if alpha > 0.6 { // A star cannot fade.
			s.Star(look.Around(at, 32*unit, 32*unit), true, look.Light().Gold)
		}
		return
	}
	width := (3 + 7*float32(math.Abs(math.Sin(turn+float64(piece))))) * unit
	s.Rect(look.Around(at, width, 9*unit), 2*unit, look.Fade(look.Spectrum(piece+1), alpha))
}
