package ui

import (
	"math/big"
	"time"

	"hanoi/game"
	"hanoi/game/solve"
	"hanoi/ui/internal/board"
)

// speeds lists the playback speeds in moves a second.
func speeds() []float64 { return []float64{0.5, 1, 2, 4, 8, 15, 30, 100, 300, 1000, 5000} }

const (
	firstSpeed = 2 // two moves a second
	// fastestFlight is the top speed at which disks are still seen to fly.
	fastestFlight = 15
	// longestTakeOver is the most moves that Take over adds one by one; a longer
	// stretch becomes one leap.
	longestTakeOver = 1 << 16
)

// playback shows a plan on the board. It never touches the player's moves.
type playback struct {
	puzzle game.Puzzle
	player *solve.Player
	// continues is true if the plan starts from the position of the game in progress.
	continues bool
	before    *big.Int // moves from the puzzle's start to the plan's

	// For moves that were played or listed, not solved.
	steps    []game.Step
	replay   *replay
	listing  *listing
	file     []byte // the replay as a saved game
	realPace bool
	preview  bool // the plan leads to a position on the map, not to the goal

	owed     float64 // moves that are due, with the fraction of the next
	lastTick time.Time
}

func newPlayback(puzzle game.Puzzle, plan *solve.Plan) *playback {
	return &playback{puzzle: puzzle, player: solve.NewPlayer(plan), before: new(big.Int)}
}

// showSolution plays the shortest way from here, or from the start once solved.
func (w *window) showSolution() {
	if w.playback != nil && w.playback.isSolution() {
		w.resume()
		return
	}
	w.withSolution(w.resume)
}

func (p *playback) isSolution() bool { return p.steps == nil && p.listing == nil && !p.preview }

// withSolution opens the solution, paused, and then calls then.
func (w *window) withSolution(then func()) {
	w.leavePlayback()
	from := w.attempt().Position()
	if w.attempt().Solved() {
		from = w.puzzle().Start
	}
	w.withPlan(from, func(plan *solve.Plan) {
		w.markAssisted()
		w.watch(w.continuation(plan))
		then()
	})
}

// continuation returns the playback of a plan from the player's position, or
// from the start once the game is solved.
func (w *window) continuation(plan *solve.Plan) *playback {
	p := newPlayback(w.puzzle(), plan)
	if p.continues = !w.attempt().Solved(); p.continues {
		p.before = w.attempt().Count()
	}
	return p
}

// watch opens a playback, paused.
func (w *window) watch(p *playback) {
	if w.playback != nil {
		w.playback.player.Pause()
	}
	w.clearHand()
	w.playback = p
	w.followPuzzle()
	w.changedAtPace(0)
}

func (w *window) resume() {
	p := w.playback
	if p.player.AtEnd() {
		w.seek(new(big.Int))
	}
	p.player.Play()
	p.owed, p.lastTick, w.note = 0.7, w.time.now(), note{}
	w.changed()
	w.wake()
}

func (w *window) playOrPause() {
	if !w.playback.player.Playing() {
		w.resume()
		return
	}
	w.playback.player.Pause()
	w.changed()
}

// pace returns the moves a second at which the next move comes.
func (w *window) pace() float64 {
	p := w.playback
	if !p.realPace {
		return speeds()[w.speed]
	}
	k := int(p.player.Index().Int64())
	if k == 0 || k == len(p.steps) {
		return 1
	}
	return 1 / max(p.steps[k].At-p.steps[k-1].At, 50*time.Millisecond).Seconds()
}

// racing reports whether moves come too fast to follow.
func (w *window) racing() bool {
	p := w.playback
	return p != nil && p.player.Playing() && !p.realPace && speeds()[w.speed] > fastestFlight
}

// advancePlayback takes the moves that are due from the solver's channel, with
// one change of the views however many they are. It reports whether more follow.
func (w *window) advancePlayback() bool {
	p := w.playback
	if p == nil || !p.player.Playing() {
		return false
	}
	now, speed := w.time.now(), w.pace()
	p.owed += min(now.Sub(p.lastTick), 250*time.Millisecond).Seconds() * speed
	p.lastTick = now
	if p.owed < 1 {
		return true
	}
	var last game.Move
	for ; p.owed >= 1 && p.player.Playing(); p.owed-- {
		if last, _ = p.player.Next(); p.realPace {
			p.owed, speed = 1, max(w.pace(), 2) // Each move has a pace of its own.
		}
	}
	moveTime := time.Duration(0)
	if speed <= fastestFlight {
		moveTime = min(time.Duration(0.88*float64(time.Second)/speed), 900*time.Millisecond)
	}
	w.changedAtPace(moveTime)
	w.soundPlayback(last)
	return p.player.Playing()
}

func (w *window) seek(k *big.Int) {
	w.playback.player.Seek(k)
	w.note = note{}
	w.changedAtPace(0)
}

func (w *window) step(by int64) {
	player := w.playback.player
	m, moves := player.Plan().Move(player.Index())
	player.Seek(new(big.Int).Add(player.Index(), big.NewInt(by)))
	w.note = note{}
	if w.changedAtPace(board.MoveTime); moves && by == 1 {
		w.soundPlayback(m)
	}
}

// scrub seeks to a fraction of the plan. The arithmetic is exact, so the end of
// the slider is the last of 2^64 − 1 moves.
func (w *window) scrub(fraction float64) {
	k := new(big.Rat).SetInt(w.playback.player.Plan().Len())
	k.Mul(k, new(big.Rat).SetFloat64(fraction)).Add(k, big.NewRat(1, 2))
	w.seek(new(big.Int).Quo(k.Num(), k.Denom()))
}

func (p *playback) fraction() float64 {
	if p.player.AtEnd() {
		return 1
	}
	fraction, _ := new(big.Rat).SetFrac(p.player.Index(), p.player.Plan().Len()).Float64()
	return fraction
}

func (w *window) canChangeSpeed(by int) bool {
	return w.playback != nil && w.speed+by >= 0 && w.speed+by < len(speeds())
}

func (w *window) changeSpeed(by int) {
	w.speed += by
	w.playback.realPace = false
	w.changed()
}

// leavePlayback stops the solver goroutine and gives the board back.
func (w *window) leavePlayback() {
	if w.playback != nil {
		w.playback.player.Pause()
		w.playback, w.note = nil, note{}
		w.followPuzzle()
	}
}

func (w *window) closePlayback() {
	w.leavePlayback()
	w.changedAtPace(0)
}

// takeOver makes the moves watched so far the player's own, in an assisted game.
func (w *window) takeOver() {
	p := w.playback
	w.leavePlayback()
	if !p.continues {
		w.begin(p.puzzle)
	}
	w.markAssisted()
	if start := p.player.Plan().At(new(big.Int)); !p.continues && p.before.Sign() > 0 {
		w.must(game.Event{Kind: game.Leap, To: &start, Count: p.before})
	}
	w.follow(p.player.Plan(), p.player.Index())
	w.changed()
	if w.attempt().Solved() {
		w.won()
	}
}

// follow plays the first count moves of a plan that starts at the current position.
func (w *window) follow(plan *solve.Plan, count *big.Int) {
	at := w.elapsed()
	if count.Cmp(big.NewInt(longestTakeOver)) > 0 {
		w.must(game.Event{Kind: game.Leap, To: new(plan.At(count)), Count: count, At: at})
		return
	}
	left := count.Int64()
	for m := range plan.Moves(new(big.Int)) {
		if left--; left < 0 || w.attempt().Solved() {
			break
		}
		w.must(game.Event{Kind: game.Play, Move: m, At: at})
	}
}
