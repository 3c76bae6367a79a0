//go:build linux

package e2e

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"hanoi/game/solve"
	"hanoi/internal/journey"
	"hanoi/internal/store"
)

// answersFor returns the pegs that the coach asks for before a move: the steps of its chain that the last one lacked.
func answersFor(chain, last []solve.Reason) (keys string) {
	for i, r := range chain {
		if keys != "" || i >= len(last) || r.Disk != last[i].Disk || r.Move != last[i].Move {
			keys += fmt.Sprint(int(r.Move.To)+1, " ")
		}
	}
	return keys
}

// keysThrough returns the keys for each move of a step, or for each pile.
func keysThrough(step journey.Step) (keys []string) {
	solver, at := solve.New(step.Aim), step.Aim.Start
	for last := []solve.Reason(nil); at != step.Puzzle().Goal; {
		plan, answers := solver.Plan(at), ""
		chain := plan.Reasons()
		if step.Method == journey.Asked || step.Method == journey.Place && last == nil {
			answers = answersFor(chain, last)
		}
		next := chain[len(chain)-1]
		if pile := slices.IndexFunc(chain, func(r solve.Reason) bool { return r.Disk.Size() <= step.Pile }); pile >= 0 {
			next, at = chain[pile], plan.At(big.NewInt(1<<chain[pile].Disk.Size()-1))
		} else {
			at = plan.At(big.NewInt(1))
		}
		keys, last = append(keys, fmt.Sprint(answers, int(next.Move.From)+1, " ", int(next.Move.To)+1)), chain
	}
	return keys
}

func TestTheCourseFromStartToEndWithSlipsAndAKill(t *testing.T) {
	data := t.TempDir()
	p := start(t, "--data", data)
	p.click("Learn")
	for _, step := range journey.Course() {
		title := fmt.Sprintf("Tower of Hanoi: Road to 8, step %d, ", step.Number)
		p.sees(title + "0 moves")
		if step.Method == journey.Rhythm {
			p.clickPegs('A', "CB"[step.Aim.Disks()%2]) // A slip. Unless it is taken back, the keys below solve nothing.
		}
		keys := keysThrough(step)
		if step.Final() {
			p.keys(strings.Join(keys[:200], " "))
			p.sees(title + "200 moves")
			p.journalAgrees(data)
			p.kill()
			p, keys = start(t, "--data", data, "--course"), keys[200:]
			p.sees(title + "200 moves")
		}
		p.keys(strings.Join(keys, " "))
		if p.until("the win", func() bool { return strings.HasPrefix(p.title(), title+"solved") }); !step.Final() {
			p.click("Next")
		}
	}
	p.sees("solved in 255 moves")
	p.find("Certificate")
	if games := p.finished(data, len(journey.Course())); !slices.ContainsFunc(games, func(g store.Game) bool {
		return g.Attempt.Made().Int64() == 255 && !g.Attempt.Assisted()
	}) {
		t.Error("the last tower is not stored as one without help")
	}
}
