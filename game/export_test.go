package game

import (
	"slices"
	"testing"
)

func addRow(t *testing.T, row ruleSet) Rules {
	released := ruleSets
	t.Cleanup(func() { ruleSets = released })
	ruleSets = append(slices.Clip(ruleSets), row)
	return AllRules()[len(released)]
}

// AddTrialRules puts rule sets that the game does not offer into the table, until the test ends.
func AddTrialRules(t *testing.T) {
	for _, row := range []ruleSet{
		{variant: "oneway", board: board{pegs: 4, routes: only("A>B,B>C,C>D,D>A")}, standard: towerTo('D')},
		{variant: "hub", board: board{pegs: 5, routes: only("A-B,B-C,B-D,B-E")}, standard: towerTo('E')},
		{variant: "shortcut", board: board{pegs: 3, routes: only("A-B,B-C,C>A")}, standard: towerTo('C')},
		{variant: "relaxed", board: board{pegs: 4}, overhang: 1, standard: towerTo('D')},
		{variant: "twinrow", board: board{pegs: 3, routes: only("A-B,B-C")}, disks: paired, standard: twinTowers},
		{variant: Cyclic, board: board{pegs: 5, routes: only("A>B,B>C,C>D,D>E,E>A")}, standard: towerTo('C')},
	} {
		row.messageID, row.mostDisks = "trial-"+string(row.variant), 6
		addRow(t, row)
	}
}
