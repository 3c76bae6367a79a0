package play

import (
	"math/big"
	"sort"
	"time"

	"hanoi/game"
	"hanoi/game/movelist"
	"hanoi/game/solve"
	"hanoi/internal/store"
)

// Kind says where a playback's moves come from.
type Kind uint8

// The kinds of playback.
const (
	Solution Kind = iota // the solver's way to the goal
	Replay               // a game that was played
	Checked              // a move list, up to its first illegal move
	Preview              // the way to a position on the map
)

// speeds lists the playback speeds in moves a second.
func speeds() []float64 { return []float64{0.5, 1, 2, 4, 8, 15, 30, 100, 300, 1000, 5000} }

const (
	firstSpeed = 2 // two moves a second
	// FastestFlight is the top speed at which disks are still seen to fly.
	FastestFlight = 15
	// headStart is the share of the first move's wait that is skipped.
	headStart = 0.7
	// leadIn is the wait for a first move that would be help, in which a stray key can be taken back.
	leadIn = 1500 * time.Millisecond
	// longestFrame bounds the time for which a stalled playback catches up.
	longestFrame = 250 * time.Millisecond
	// shortestGap spaces out a replay's moves that were made at once.
	shortestGap = 50 * time.Millisecond
)

// Listing is a move list, the way to read it and its verdict.
type Listing struct {
	Name, Text string
	Options    movelist.Options
	Report     *movelist.Report
}

// Playback walks through moves that a solver goroutine pushes through a channel.
// It knows nothing of a Model, so it can have the board or run beside a live game.
type Playback struct {
	Own bool // the game of a Replay is the player's

	kind     Kind
	puzzle   game.Puzzle
	player   *solve.Player
	before   *big.Int // moves from the puzzle's start to the plan's
	branches bool     // the plan starts where the player's game stands

	game     store.Game // of a Replay
	realPace bool
	listing  *Listing // of a Checked list

	speed    int     // index into speeds
	due      float64 // moves that are due, with the fraction of the next
	lastTick time.Time
}

func newPlayback(kind Kind, puzzle game.Puzzle, plan *solve.Plan, before *big.Int) *Playback {
	return &Playback{kind: kind, puzzle: puzzle, player: solve.NewPlayer(plan), before: before, speed: firstSpeed}
}

// NewReplay returns the playback, at its real pace, of a game that stays as it
// is meanwhile.
func NewReplay(g store.Game) *Playback {
	a := g.Attempt
	from, steps := a.Line()
	moves := make([]game.Move, len(steps))
	for i, step := range steps {
		moves[i] = step.Move
	}
	plan, _ := solve.Replay(a.Puzzle().Rules, from, moves) // The attempt has checked them.
	p := newPlayback(Replay, a.Puzzle(), plan, new(big.Int).Sub(a.Count(), plan.Len()))
	p.game, p.realPace = g, true
	return p
}

// NewChecked returns the playback of a list's legal moves.
func NewChecked(l Listing) *Playback {
	p := newPlayback(Checked, l.Report.Puzzle, l.Report.Legal, new(big.Int))
	p.listing = &l
	return p
}

// Kind says where the moves come from.
func (p *Playback) Kind() Kind { return p.kind }

// Puzzle returns what the moves are to solve.
func (p *Playback) Puzzle() game.Puzzle { return p.puzzle }

// Plan returns the moves.
func (p *Playback) Plan() *solve.Plan { return p.player.Plan() }

// Index counts the moves played so far.
func (p *Playback) Index() *big.Int { return p.player.Index() }

// Position returns the position after them.
func (p *Playback) Position() game.Position { return p.player.Position() }

// Playing reports whether Tick makes moves.
func (p *Playback) Playing() bool { return p.player.Playing() }

// AtEnd reports whether no move is left.
func (p *Playback) AtEnd() bool { return p.player.AtEnd() }

// Branches reports whether the moves go on from the player's position.
func (p *Playback) Branches() bool { return p.branches }

// Game returns the game of a Replay.
func (p *Playback) Game() store.Game { return p.game }

// RealPace reports whether a replay's moves come as they were made.
func (p *Playback) RealPace() bool { return p.realPace }

// Speed returns the moves a second at any other pace.
func (p *Playback) Speed() float64 { return speeds()[p.speed] }

// CanContinue reports whether the playback rests at the end of the player's own unfinished game.
func (p *Playback) CanContinue() bool { return p.Own && p.AtEnd() && !p.game.Attempt.Solved() }

// CanTakeOver reports whether there is anything to take over: the end of another solved game is not.
func (p *Playback) CanTakeOver() bool { return p.branches || p.Position() != p.puzzle.Goal }

// Fault returns the illegal move that a checked list has come to, if it has.
func (p *Playback) Fault() *movelist.Fault {
	if p.kind != Checked || !p.AtEnd() {
		return nil
	}
	return p.listing.Report.Fault
}

// Fraction says how far the playback has come, from 0 to 1.
func (p *Playback) Fraction() float64 {
	if p.AtEnd() {
		return 1
	}
	fraction, _ := new(big.Rat).SetFrac(p.Index(), p.Plan().Len()).Float64()
	return fraction
}

// Resume plays on, or from the start if no move is left.
func (p *Playback) Resume(now time.Time) Outcome {
	outcome := Outcome{Kind: Changed}
	if p.AtEnd() {
		outcome = p.Seek(new(big.Int))
	}
	p.player.Play()
	p.due, p.lastTick = headStart, now
	return outcome
}

// Pause stops the solver goroutine.
func (p *Playback) Pause() Outcome {
	p.player.Pause()
	return Outcome{}
}

// Seek pauses at the position after k moves.
func (p *Playback) Seek(k *big.Int) Outcome {
	p.player.Seek(k)
	return Outcome{Kind: Jumped}
}

// SeekTime pauses a replay where its game stood at a time on its clock, and returns how long it is until the next move.
func (p *Playback) SeekTime(at time.Duration) (untilNext time.Duration) {
	_, steps := p.game.Attempt.Line()
	k := sort.Search(len(steps), func(i int) bool { return steps[i].At > at })
	p.Seek(big.NewInt(int64(k)))
	if k == len(steps) {
		return 0
	}
	return steps[k].At - at
}

// Step pauses one move on, or with -1 one back.
func (p *Playback) Step(by int64) Outcome {
	move, moves := p.Plan().Move(p.Index())
	p.player.Seek(new(big.Int).Add(p.Index(), big.NewInt(by)))
	if moves && by == 1 {
		return Outcome{Kind: Stepped, Move: move}
	}
	return Outcome{Kind: Changed}
}

// Scrub seeks to a fraction of the plan. The arithmetic is exact, so 1 is the last of 2^64 − 1 moves.
func (p *Playback) Scrub(fraction float64) Outcome {
	k := new(big.Rat).SetInt(p.Plan().Len())
	k.Mul(k, new(big.Rat).SetFloat64(fraction)).Add(k, big.NewRat(1, 2))
	return p.Seek(new(big.Int).Quo(k.Num(), k.Denom()))
}

// CanChangeSpeed reports whether there is a speed so many steps away.
func (p *Playback) CanChangeSpeed(by int) bool { return p.speed+by >= 0 && p.speed+by < len(speeds()) }

// ChangeSpeed goes to that speed, and leaves the real pace.
func (p *Playback) ChangeSpeed(by int) Outcome {
	if p.CanChangeSpeed(by) {
		p.speed, p.realPace = p.speed+by, false
	}
	return Outcome{}
}

// ToggleRealPace switches a replay between its real pace and the speed.
func (p *Playback) ToggleRealPace() Outcome {
	p.realPace = p.kind == Replay && !p.realPace
	return Outcome{}
}

// pace returns the moves a second at which the next move comes.
func (p *Playback) pace() float64 {
	if !p.realPace {
		return p.Speed()
	}
	_, steps := p.game.Attempt.Line()
	k := int(p.Index().Int64())
	if k == 0 || k == len(steps) {
		return 1
	}
	return 1 / max(steps[k].At-steps[k-1].At, shortestGap).Seconds()
}

// Tick takes the moves that are due from the solver's channel, with one outcome however many they are.
func (p *Playback) Tick(now time.Time) Outcome {
	if !p.Playing() {
		return Outcome{}
	}
	var outcome Outcome
	pace := p.pace()
	p.due += min(now.Sub(p.lastTick), longestFrame).Seconds() * pace
	p.lastTick = now
	for ; p.due >= 1 && p.Playing(); p.due-- {
		move, _ := p.player.Next()
		if p.realPace {
			p.due, pace = 1, max(p.pace(), speeds()[firstSpeed]) // Each move has a pace of its own.
		}
		outcome = Outcome{Kind: Played, Move: move, Pace: pace}
	}
	if err := p.player.Err(); err != nil {
		return Outcome{Kind: Failed, Err: err}
	}
	return outcome
}

// watched returns the moves played so far as events, up to the puzzle's goal, and where they end.
// A replay's moves keep their times; any others are all made at one.
func (p *Playback) watched(at time.Duration) ([]game.Event, game.Position) {
	timeOf := func(int) time.Duration { return at }
	if p.kind == Replay {
		_, steps := p.game.Attempt.Line()
		timeOf = func(move int) time.Duration { return steps[move].At }
	}
	position, count := p.Plan().At(new(big.Int)), int(p.Index().Int64())
	if p.Index().Cmp(big.NewInt(longestTakeOver)) > 0 {
		return []game.Event{{Kind: game.Leap, To: new(p.Position()), Count: p.Index(), At: timeOf(count - 1)}}, p.Position()
	}
	var events []game.Event
	for move := range p.Plan().Moves(new(big.Int)) {
		if len(events) == count || position == p.puzzle.Goal {
			break
		}
		position, _ = p.puzzle.Rules.Apply(position, move) // The history refuses an illegal one.
		events = append(events, game.Event{Kind: game.Play, Move: move, At: timeOf(len(events))})
	}
	return events, position
}
