package learn

import (
	"math/big"
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/game/solve"
	"hanoi/internal/formula"
	"hanoi/ui/internal/control"
)

const (
	secondsPerDay  = 24 * 60 * 60
	secondsPerYear = 31_557_600 // 365.25 days
	fastestPace    = 1_000_000_000
	// longestNumber is the most digits that are written out; Copy gives them all.
	longestNumber = 120
)

// calculator counts for the current rule set, or for Classic where that has no formula.
func calculator(h *screen, current func() game.Rules) fyne.CanvasObject {
	disks, pace := h.Field(""), h.Field("")
	disks.SetText("64")
	pace.SetText("1")
	disks.OnChanged = func(string) { h.controller.Refresh() }
	pace.OnChanged = disks.OnChanged
	count := func() (game.Rules, *big.Int, bool) {
		rules := current()
		if one, _ := solve.Count(rules, 1); one == nil {
			rules = game.AllRules()[0]
		}
		moves, proved := solve.Count(rules, upTo(disks.Text, solve.MostCounted))
		return rules, moves, proved
	}
	refusal := func() string {
		switch {
		case upTo(disks.Text, solve.MostCounted) == 0:
			return h.Say("calculator.diskRange", "max", h.Number(solve.MostCounted))
		case upTo(pace.Text, fastestPace) == 0:
			return h.Say("calculator.paceRange", "max", h.Number(fastestPace))
		default:
			return ""
		}
	}
	answer := func() string {
		rules, moves, proved := count()
		name := h.Words().Rules(rules)
		if !proved {
			name += " (" + h.Say("status.unproved") + ")"
		}
		seconds := new(big.Int).Quo(moves, big.NewInt(int64(upTo(pace.Text, fastestPace))))
		return name + "\n" + h.amount("count.moves", moves, longestNumber) + "\n" + h.Say("calculator.takes", "time", h.span(seconds))
	}
	labelled := func(id string, f *control.Field) fyne.CanvasObject {
		return control.Column(h.Caption(control.Fixed(h.Say(id)), h.small), f)
	}
	return control.Column(
		control.Grid(2, labelled("button.disks", disks), labelled("calculator.pace", pace)),
		h.Paragraph(refusal, h.Warning),
		control.When(func() bool { return refusal() == "" }, h.Paragraph(answer, h.Strong), h.CopyButton(func() string {
			_, moves, _ := count()
			return moves.String()
		})),
	)
}

// upTo reads a number from 1 to most, and returns 0 for anything else.
func upTo(text string, most int) int {
	n := formula.WholeNumber(text)
	if n == nil || !n.IsInt64() || n.Int64() > int64(most) {
		return 0
	}
	return int(n.Int64())
}

// amount writes a number with its unit, as a power of ten if it has too many digits.
func (h *screen) amount(id string, n *big.Int, mostDigits int) string {
	digits := n.String()
	if len(digits) <= mostDigits {
		return h.BigCount(id, n)
	}
	about := h.Say("calculator.about", "first", digits[:1], "rest", digits[1:3], "power", "10"+superscript(len(digits)-1))
	return strings.Replace(h.Count(id, 1000), h.Number(1000), about, 1)
}

// span writes a time in its largest unit that gives at least two.
func (h *screen) span(seconds *big.Int) string {
	for _, unit := range []struct {
		id      string
		seconds int64
	}{{"years", secondsPerYear}, {"days", secondsPerDay}, {"hours", 3600}, {"minutes", 60}} {
		if seconds.Cmp(big.NewInt(2*unit.seconds)) >= 0 {
			return h.amount("time."+unit.id, new(big.Int).Quo(seconds, big.NewInt(unit.seconds)), 24)
		}
	}
	if seconds.Sign() == 0 {
		return h.Say("time.instant")
	}
	return h.BigCount("time.seconds", seconds)
}
