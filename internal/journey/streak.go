package journey

import (
	"fmt"

	"hanoi/game"
)

// firstVariedStep is the first step of a streak that is not three-peg Classic.
const firstVariedStep = 7

// latestStart is the furthest step at which a streak begins.
const latestStart = 24

// From firstBoardStep on, every fourth puzzle of a streak has one of streakBoards that allows its length.
const firstBoardStep = 12

var streakBoards = []struct {
	game.Spec
	least, most int
}{
	{game.Spec{Rules: "london", Heights: "5,3,2", Disks: "5"}, 11, 14},
	{game.Spec{Routes: "A>B,B>C,C>D,D>A,A-C", Disks: "4"}, 11, 17},
	{game.Spec{Heights: "3,2,2,1", Start: "5,4/3,2/1/_", Goal: "5,4/3,2/_/1"}, 11, 20},
}

// streakKits says from which step on a kit appears, and for which lengths.
var streakKits = []struct {
	kit
	step, least, most int
}{
	{kit{game.Classic, 3, 3}, 0, 2, 6},
	{kit{game.Classic, 3, 4}, 0, 7, 13},
	{kit{game.Classic, 3, 5}, 0, 14, 20},
	{kit{game.Classic, 4, 4}, firstVariedStep, 8, 8},
	{kit{game.Classic, 4, 5}, firstVariedStep, 9, 12},
	{kit{game.Cyclic, 3, 3}, firstVariedStep, 8, 17},
	{kit{game.Cyclic, 3, 4}, firstVariedStep, 18, 20},
	{kit{game.Adjacent, 3, 3}, 11, 8, 20},
	{kit{game.Ring, 4, 4}, 11, 8, 14},
	{kit{game.Ring, 4, 5}, 11, 15, 19},
	{kit{game.Star, 4, 4}, 15, 8, 17},
	{kit{game.Star, 4, 5}, 15, 18, 20},
	{kit{game.Adjacent, 4, 3}, 15, 8, 15},
	{kit{game.Adjacent, 4, 4}, 15, 16, 20},
	{kit{game.Reverse, 3, 5}, 19, 8, 18},
	{kit{game.Twins, 3, 3}, 23, 8, 20},
	{kit{game.Magnetic, 3, 3}, 27, 8, 19},
}

// StreakPuzzle returns the puzzle at a step, from 0 and without end, of the run with that name.
func StreakPuzzle(run string, step int) game.Puzzle {
	random, moves := newDice(fmt.Sprint(run, "/", step)), streakMoves(step)
	if step >= firstBoardStep && step%4 == 0 {
		var boards []game.Puzzle
		for _, b := range streakBoards {
			if puzzle, _ := b.Puzzle(); b.least <= moves && moves <= b.most { // A test deals from each.
				boards = append(boards, puzzle)
			}
		}
		return dealerOf(boards[random.roll(len(boards))]).deal(random, moves)
	}
	varied := step >= firstVariedStep && step%2 == 1
	var kits []kit
	for _, k := range streakKits {
		if (k.step > 0) == varied && k.step <= step && k.least <= moves && moves <= k.most {
			kits = append(kits, k.kit)
		}
	}
	return newDealer(kits[random.roll(len(kits))]).deal(random, moves)
}

// streakMoves is the minimum at a step: one more each step, then every second, then every fourth.
func streakMoves(step int) int {
	return min(2+min(step, 6)+min(max(step-6, 0), 10)/2+max(step-16, 0)/4, 20)
}
