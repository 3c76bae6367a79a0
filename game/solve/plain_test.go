package solve_test

import (
	"slices"
	"strconv"
	"strings"
)

// This file is the independent judge: a plain breadth-first search on positions
// as text, with the rules written out again. It imports nothing of the product.

func plainStacks(position string) [][]string {
	var stacks [][]string
	for _, peg := range strings.Split(position, "/") {
		if peg == "_" {
			stacks = append(stacks, nil)
		} else {
			stacks = append(stacks, strings.Split(peg, ","))
		}
	}
	return stacks
}

func plainSize(disk string) int {
	size, _ := strconv.Atoi(strings.TrimRight(disk, "ab"))
	return size
}

func plainRoute(rules string, from, to int) bool {
	routes := map[string]string{
		"cyclic": "AB BC CA", "adjacent": "AB BA BC CB CD DC", "ring": "AB BA BC CB CD DC DA AD", "star": "AB BA BC CB BD DB",
	}[rules]
	return from != to && (routes == "" || strings.Contains(routes, string(rune('A'+from))+string(rune('A'+to))))
}

// plainMove returns the position after a move, or "" if the move is illegal.
func plainMove(rules, position string, from, to int) string {
	stacks := plainStacks(position)
	if !plainRoute(rules, from, to) || len(stacks[from]) == 0 {
		return ""
	}
	disk := stacks[from][len(stacks[from])-1]
	if rules == "magnetic" {
		disk = strings.NewReplacer("a", "b", "b", "a").Replace(disk)
	}
	if rules == "london" && len(stacks[to]) >= max(len(slices.Concat(stacks...))-to, 1) {
		return ""
	}
	for _, below := range stacks[to] {
		if rules == "magnetic" && disk[len(disk)-1] != below[len(below)-1] {
			return ""
		}
		if excess := plainSize(disk) - plainSize(below); rules != "london" && (excess > 1 || excess == 1 && rules != "reverse") {
			return ""
		}
	}
	stacks[from], stacks[to] = stacks[from][:len(stacks[from])-1], append(slices.Clone(stacks[to]), disk)
	var pegs []string
	for _, stack := range stacks {
		if len(stack) == 0 {
			stack = []string{"_"}
		}
		pegs = append(pegs, strings.Join(stack, ","))
	}
	return strings.Join(pegs, "/")
}

// plainDistances returns the distance to goal from every position that goal reaches.
func plainDistances(rules, goal string) map[string]int {
	pegs := strings.Count(goal, "/") + 1
	leadsTo := map[string][]string{goal: nil} // each position, and those one move before it
	for queue := []string{goal}; len(queue) > 0; queue = queue[1:] {
		for move := range pegs * pegs {
			if next := plainMove(rules, queue[0], move/pegs, move%pegs); next != "" {
				if _, seen := leadsTo[next]; !seen {
					queue = append(queue, next)
				}
				leadsTo[next] = append(leadsTo[next], queue[0])
			}
		}
	}
	distances := map[string]int{goal: 0}
	for queue := []string{goal}; len(queue) > 0; queue = queue[1:] {
		for _, before := range leadsTo[queue[0]] {
			if _, seen := distances[before]; !seen {
				distances[before] = distances[queue[0]] + 1
				queue = append(queue, before)
			}
		}
	}
	return distances
}
