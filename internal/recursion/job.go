package recursion

import (
	"fmt"
	"slices"

	"hanoi/game"
)

// job is a call of the three-peg recursion: take disks 1 to n from one peg to another.
type job struct {
	n        int
	from, to game.Peg
}

// tower is the job that both chapters work on.
func tower() job { return job{3, 0, 2} }

func (j job) spare() game.Peg { return 3 - j.from - j.to }
func (j job) String() string {
	return fmt.Sprintf("hanoi(%d, %v, %v, %v)", j.n, j.from, j.to, j.spare())
}

// part returns step 0 or 2, which moves the smaller disks. For step 1 it is the job itself, whose disk n moves.
func (j job) part(step int) job {
	return [...]job{{j.n - 1, j.from, j.spare()}, j, {j.n - 1, j.spare(), j.to}}[step]
}

func (j job) move() game.Move { return game.Move{From: j.from, To: j.to} }

// A path leads from a job to one of its steps, or to a step of that step.
type path []int

func (j job) at(p path) job {
	for _, step := range p {
		j = j.part(step)
	}
	return j
}

// steps lists in order every step on the way to the job's moves. Those that end in 1 are the moves.
func (j job) steps() (all []path) {
	for step := range 3 {
		if step == 1 || j.n > 1 {
			all = append(all, path{step})
		}
		if step != 1 && j.n > 1 {
			for _, inner := range j.part(step).steps() {
				all = append(all, slices.Concat(path{step}, inner))
			}
		}
	}
	return all
}

func (p path) last() int    { return p[len(p)-1] }
func (p path) parent() path { return p[:len(p)-1] }

// Progress is how far a step has come.
type Progress int

// As cmp.Compare gives them for a step and the one under way.
const (
	StepDone Progress = iota - 1
	StepNow
	StepToCome
)

// Row is a line of the steps beside the lesson's board.
type Row struct {
	Text  string
	Depth int
	Progress
	Lit bool
}
