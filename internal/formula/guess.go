// Package formula reads the sums and rules in n that a pupil guesses, and judges them.
package formula

import (
	"maps"
	"math/big"
	"slices"

	"hanoi/game"
	"hanoi/game/solve"
	"hanoi/internal/locale"
)

// MostDisks is the most disks that a guess is asked for, and up to which a rule must hold.
const MostDisks = 100

// Row is a row of the pupil's table.
type Row struct {
	Made     *big.Int
	Beatable bool
}

// Judge answers guesses. In a lesson it tells right from wrong, and beyond that only
// what the pupil's own table shows, so that no run of guesses closes in on the answer.
type Judge struct {
	*locale.Catalogue
	Rules  game.Rules
	Table  map[int]Row // by disks
	Lesson bool
}

// Verdict is what a guess is told.
type Verdict struct {
	Text  string
	Right bool
}

func (j Judge) fewest(disks int) *big.Int {
	moves, _ := solve.Count(j.Rules, disks)
	return moves
}

func equals(v *big.Rat, n *big.Int) bool { return v != nil && v.IsInt() && v.Num().Cmp(n) == 0 }

// Moves judges a number of moves, in which n may stand for the disks.
func (j Judge) Moves(text string, disks int) Verdict {
	got, flaw := evaluate(text, big.NewInt(int64(disks)))
	switch {
	case flaw != sound:
		return Verdict{Text: j.Say(string(flaw))}
	case !got.IsInt() || got.Sign() < 0:
		return Verdict{Text: j.Say(string(notWhole))}
	}
	v := Verdict{j.Say("pattern.right"), equals(got, j.fewest(disks))}
	if !v.Right {
		v.Text = j.nudge(got.Num(), disks)
	}
	if WholeNumber(text) == nil {
		v.Text = j.Say("pattern.makes", "value", j.written(got)) + " " + v.Text
	}
	return v
}

// written keeps a value to a few lines.
func (j Judge) written(v *big.Rat) string {
	const mostDigits = 50
	switch {
	case len(v.RatString()) > mostDigits:
		return v.RatString()[:mostDigits/2] + "…"
	case v.IsInt() && v.Sign() >= 0:
		return j.BigNumber(v.Num())
	default:
		return v.RatString()
	}
}

// nudge names the slip behind a wrong guess, where it can tell one.
func (j Judge) nudge(guess *big.Int, disks int) string {
	last := disks - 1
	for last > 0 && (j.Table[last].Made == nil || j.Table[last].Beatable) {
		last--
	}
	is := func(n *big.Int) bool { return guess.Cmp(n) == 0 }
	if known := j.Table[last].Made; known != nil {
		if guess.Cmp(known) <= 0 {
			return j.Say("pattern.fewerThanRow", "disks", j.Count("count.disks", last), "moves", j.BigCount("count.moves", known))
		}
		if before := j.Table[last-1].Made; before != nil {
			gap := new(big.Int).Sub(known, before)
			if is(gap.Mul(gap, big.NewInt(int64(disks-last))).Add(gap, known)) {
				return j.Say("pattern.evenSteps")
			}
		}
		if is(new(big.Int).Lsh(known, uint(disks-last))) {
			return j.Say("pattern.doubled")
		}
	}
	switch off := new(big.Int).Sub(guess, j.fewest(disks)); {
	case j.Lesson:
		return j.Say("pattern.wrong")
	case off.CmpAbs(big.NewInt(1)) == 0:
		return j.Say("pattern.close")
	case off.Sign() < 0:
		return j.Say("pattern.tooFew")
	default:
		return j.Say("pattern.tooMany")
	}
}

// Holds reports whether a rule in n gives the fewest moves for every tower up to MostDisks.
func Holds(rule string, rules game.Rules) bool {
	for disks := 1; disks <= MostDisks; disks++ {
		fewest, proved := solve.Count(rules, disks)
		if v, _ := evaluate(rule, big.NewInt(int64(disks))); !proved || !equals(v, fewest) {
			return false
		}
	}
	return true
}

// IsRule reports whether a text can be read as a rule in n, be it right or wrong.
func IsRule(text string) bool {
	_, flaw := evaluate(text, big.NewInt(1))
	return flaw == sound && usesN(text)
}

// Rule tries a rule in n against the table, and calls it right only if it holds beyond it too.
func (j Judge) Rule(text string) Verdict {
	values := map[int]*big.Rat{}
	for _, disks := range append([]int{1}, slices.Sorted(maps.Keys(j.Table))...) {
		v, flaw := evaluate(text, big.NewInt(int64(disks)))
		if flaw != sound {
			return Verdict{Text: j.Say(string(flaw))}
		}
		values[disks] = v
	}
	switch {
	case !usesN(text):
		return Verdict{Text: j.Say("pattern.needsN")}
	case Holds(text, j.Rules):
		return Verdict{j.Say("pattern.ruleRight"), true}
	case j.leadsFromRowToRow(text):
		return Verdict{Text: j.Say("pattern.rowToRow")}
	}
	for _, disks := range slices.Sorted(maps.Keys(j.Table)) {
		row := j.Table[disks]
		pairs := []string{"n", j.Number(disks), "value", j.written(values[disks]), "made", j.BigNumber(row.Made)}
		switch fits := equals(values[disks], row.Made); {
		case fits && row.Beatable:
			return Verdict{Text: j.Say("pattern.fitsBeatable", pairs...)}
		case !fits && !equals(values[disks], j.fewest(disks)):
			return Verdict{Text: j.Say("pattern.misfit", pairs...)}
		}
	}
	return Verdict{Text: j.Say("pattern.needsRows")}
}

// leadsFromRowToRow reports whether the pupil has written the recurrence, with n for the row before.
func (j Judge) leadsFromRowToRow(text string) bool {
	for disks := 1; disks < 8; disks++ {
		if v, _ := evaluate(text, j.fewest(disks)); !equals(v, j.fewest(disks+1)) {
			return false
		}
	}
	return true
}
