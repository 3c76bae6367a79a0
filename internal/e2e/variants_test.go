//go:build linux

package e2e

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"hanoi/game"
)

// solution returns hanoi-cli's moves as "A->C".
func solution(t testing.TB, flags ...string) []string {
	out, err := program(t, "hanoi-cli", append([]string{"solve", "--format", "arrows"}, flags...)...).Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(string(out))
}

func keysOf(moves []string) string {
	return strings.ToLower(strings.ReplaceAll(strings.Join(moves, " "), "->", " "))
}

func TestAGameOfEachRuleSet(t *testing.T) {
	for _, rules := range game.AllRules() {
		flags := []string{"--rules", string(rules.Variant()), "--pegs", strconv.Itoa(rules.Pegs()), "--disks", "3"}
		p, moves := start(t, flags...), solution(t, flags...)
		p.clickPegs(moves[0][0], moves[0][3])
		p.dragDisk(moves[1][0], moves[1][3])
		p.keys(keysOf(moves[2:]))
		p.sees(fmt.Sprintf("%s, solved in %d moves", cmp.Or(map[game.Variant]string{game.Twins: "6 disks", game.London: "3 balls"}[rules.Variant()], "3 disks"), len(moves)))
		p.keys("s End")
		p.sees(fmt.Sprintf("of %d", len(moves)))
		p.kill()
	}
}

func TestChooserAndScrambleByKeys(t *testing.T) {
	p := start(t, "--disks", "2")
	p.keys("p Right Right Right Right Right Return 1 3 1 2 2 3") // Clockwise refuses A to C.
	p.sees("2 disks, 2 moves")
	p.keys("x Return")
	p.sees("2 disks, 0 moves")
	p.keys("ctrl+z")
	p.sees("2 disks, 2 moves")
}
