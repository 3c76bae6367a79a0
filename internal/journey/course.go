package journey

import (
	"math/big"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"sync"

	"hanoi/game"
	"hanoi/game/solve"
	"hanoi/internal/store"
)

// Method is how the coach leads through a step of the course.
type Method int

// The methods.
const (
	Told      Method = iota // the whole chain is on show; see Step.Pile
	Asked                   // the player answers each step of the chain with a peg
	FirstMove               // she makes only the first move, by odd and even
	Rhythm                  // she follows the smallest disk's round
	Place                   // Asked for the first move, and then Rhythm
)

// CourseParts is how many parts the course has. The last is the towers.
const CourseParts = 6

// Step is one game of the course, the Road to 8.
type Step struct {
	Number  int // from 1; it stands in the tags of stored games, so a step keeps it for ever
	Part    int // from 1
	Method  Method
	Aim     game.Puzzle // what the board shows
	Pile    int         // the most disks that are lifted as one, if more than one
	Example bool        // the chain is on show, whatever the method
	// With Rhythm, the coach says whose turn it is for so many moves, and then keeps the rule on show for so many in all.
	Prompted, Reminded int
}

var courseSteps = sync.OnceValue(func() []Step {
	const always = 1 << 8
	aim := func(spec game.Spec) game.Puzzle {
		puzzle, _ := spec.Puzzle() // A test holds them.
		return puzzle
	}
	tower := func(disks string) game.Puzzle { return aim(game.Spec{Disks: disks}) }
	steps := []Step{
		{Part: 1, Method: Told, Aim: tower("2")},
		{Part: 1, Method: Told, Aim: tower("4"), Pile: 3},
		{Part: 1, Method: Told, Aim: tower("8"), Pile: 7},
		{Part: 1, Method: Told, Aim: aim(game.Spec{Goal: "_/3,2,1/_"}), Pile: 2},
		{Part: 2, Method: Asked, Aim: tower("3")},
		{Part: 2, Method: Asked, Aim: tower("4")},
		{Part: 3, Method: FirstMove, Aim: tower("5"), Example: true},
		{Part: 3, Method: FirstMove, Aim: tower("8")},
		{Part: 3, Method: FirstMove, Aim: aim(game.Spec{Goal: "_/7,6,5,4,3,2,1/_"})},
		{Part: 4, Method: Rhythm, Aim: tower("3"), Prompted: always},
		{Part: 4, Method: Rhythm, Aim: tower("4"), Prompted: always},
		{Part: 5, Method: Place, Aim: aim(game.Spec{Start: "1/4,3/5,2"}), Prompted: always},
		{Part: 5, Method: Asked, Aim: aim(game.Spec{Start: "3/4,1/6,5,2"})},
		{Part: 6, Method: Rhythm, Aim: tower("5"), Prompted: 12, Reminded: always},
		{Part: 6, Method: Rhythm, Aim: tower("6"), Prompted: 4, Reminded: 24},
		{Part: 6, Method: Rhythm, Aim: tower("7"), Prompted: 1, Reminded: 8},
		{Part: 6, Method: Rhythm, Aim: tower("8")},
	}
	for i := range steps {
		steps[i].Number = i + 1
	}
	return steps
})

// Course lists the steps in order.
func Course() []Step { return slices.Clone(courseSteps()) }

// IsTower reports whether the step is one of the whole towers that end the course.
func (s Step) IsTower() bool { return s.Part == CourseParts }

// Final reports whether the step is the last: eight disks, which count only without help.
func (s Step) Final() bool { return s.Number == len(courseSteps()) }

// Tag marks a game as the step's.
func (s Step) Tag() string { return store.CourseTag + strconv.Itoa(s.Number) }

// StepIn returns the step in a game's tag, or false if the game is not of the course.
func StepIn(tag string) (Step, bool) {
	digits, ok := strings.CutPrefix(tag, store.CourseTag)
	if n, _ := strconv.Atoi(digits); ok && n >= 1 && n <= len(courseSteps()) {
		return courseSteps()[n-1], true
	}
	return Step{}, false
}

// Puzzle returns what the step's game has to solve.
func (s Step) Puzzle() game.Puzzle {
	puzzle := s.Aim
	if s.Method == FirstMove {
		puzzle.Goal = solve.New(s.Aim).Plan(s.Aim.Start).At(big.NewInt(1))
	}
	return puzzle
}

// Checkpoint is a move of a large disk.
type Checkpoint struct{ Move, Disk int }

// Checkpoints returns the moves of a tower's two largest disks, or three from seven disks on. Other steps have none.
func (s Step) Checkpoints() (all []Checkpoint) {
	disks := s.Aim.Disks()
	every := 1 << min(max(disks-2, 0), max(disks-3, 4))
	for move := every; s.Part == CourseParts && move < 1<<disks; move += every {
		all = append(all, Checkpoint{move, bits.TrailingZeros(uint(move)) + 1})
	}
	return all
}

// Passed returns the latest game that passed a step of the course, or nil.
func (p *Progress) Passed(s Step) *store.Record { return p.course[s.Number] }

// NextStep returns the first step after the furthest that is passed, or the last if that is.
func (p *Progress) NextStep() Step {
	steps, furthest := courseSteps(), 0
	for number := range p.course {
		furthest = max(furthest, number)
	}
	return steps[min(furthest, len(steps)-1)]
}
