package ui

import (
	"math/big"
	"strings"

	"hanoi/internal/locale"
	"hanoi/ui/internal/look"
)

type tone int

const (
	quiet tone = iota
	advice
	refusal
)

// note is the one line that the board says.
type note struct {
	text string
	tone tone
	icon look.Icon
}

// title tells the state, for the task bar and for tests from outside.
func (w *window) title() string {
	puzzle, state := w.puzzle(), w.BigCount("count.moves", w.attempt().Count())
	if p := w.playback; p != nil {
		puzzle, state = p.puzzle, w.progress("title.playback")
	} else if w.attempt().Solved() {
		state = w.BigCount("title.solved", w.attempt().Count())
	}
	return w.Say("title.whole", "disks", w.Count("count.disks", puzzle.Disks()), "state", state)
}

func (w *window) progress(id string) string {
	player := w.playback.player
	total := player.Plan().Len()
	if l := w.checked(); l != nil { // Its plan ends at the fault.
		total.SetInt64(int64(l.report.Moves))
	}
	return w.Say(id, "index", w.BigNumber(player.Index()), "total", w.BigNumber(total))
}

func (w *window) headline() string {
	if w.playback != nil {
		return w.progress("status.playback")
	}
	return w.BigCount("count.moves", w.attempt().Count())
}

// details returns the figures under the headline.
func (w *window) details() string {
	if w.playback != nil {
		return w.lastMoveShown()
	}
	var parts []string
	if w.player.ShowMinimum && !w.lesson() {
		parts = w.minimumDetails()
	}
	if w.player.ShowClock {
		parts = append(parts, locale.Clock(w.elapsed()))
	}
	return strings.Join(parts, " · ")
}

func (w *window) minimumDetails() []string {
	a, s := w.attempt(), &w.solving
	if s.minimum == nil {
		return []string{w.Say("status.minimum", "n", "…")}
	}
	parts := []string{w.Say("status.minimum", "n", w.BigNumber(s.minimum))}
	if !s.proved {
		parts[0] = w.Say("status.bestFound", "n", w.BigNumber(s.minimum))
	}
	left := s.distance(a.Position())
	if left != nil && !a.AtStart() && !a.Solved() {
		parts = append(parts, w.BigCount("status.toGo", left))
	}
	switch {
	case !s.proved || !s.solver.Proves(a.Position()):
		return append(parts, w.Say("status.unproved"))
	case left == nil || a.AtStart():
		return parts
	}
	wasted := new(big.Int).Add(a.Count(), left)
	return append(parts, w.BigCount("status.wasted", wasted.Sub(wasted, s.minimum)))
}

func (w *window) lastMoveShown() string {
	player := w.playback.player
	m, ok := player.Plan().Move(new(big.Int).Sub(player.Index(), big.NewInt(1)))
	if !ok || w.racing() {
		return ""
	}
	disk, _ := player.Position().Top(m.To)
	return w.Say("status.lastMove", "disk", disk.String(), "from", m.From.String(), "to", m.To.String())
}

// message returns what the board has to say, most pressing first.
func (w *window) message() note {
	a, search := w.attempt(), w.solving.search
	switch {
	case search != nil && search.shown && (w.solving.waiting != nil || w.note.text == "" && !w.held.Set && w.hint.presses == 0):
		return note{text: w.Say("status.searching", "percent", w.Number(int(search.percent.Load()))), icon: look.IconClock}
	case w.note.text != "":
		return w.note
	case w.playback != nil:
		return w.playbackMessage()
	case a.Solved():
		return note{text: w.Say("status.solved"), tone: advice, icon: look.IconTick}
	case w.hint.presses > 0:
		return note{text: w.qualified(w.hintText(), w.hint.proved), tone: advice, icon: look.IconHint}
	case w.held.Set:
		disk, _ := a.Position().Top(w.held.Peg)
		return note{text: w.Say("status.holding", "disk", disk.String())}
	case w.onWrongPeg():
		goal, _ := a.Puzzle().Goal.Tower()
		return note{text: w.Say("status.wrongPeg", "peg", goal.String()), tone: advice, icon: look.IconFlag}
	case a.AtStart() && w.player.Table:
		return note{text: w.Say("status.readyToTurn")}
	case a.AtStart():
		return note{text: w.Say("status.ready")}
	default:
		return note{}
	}
}

// qualified adds "not proved shortest" to advice that needs it.
func (w *window) qualified(text string, proved bool) string {
	if proved {
		return text
	}
	return text + " (" + w.Say("status.unproved") + ")"
}

func (w *window) playbackMessage() note {
	if w.checked() != nil {
		return w.checkMessage()
	}
	if w.playback.preview {
		return note{text: w.Say("status.preview"), tone: advice}
	}
	if r := w.playback.replay; r != nil {
		return note{text: w.replayCaption(r), icon: look.IconPerson}
	}
	if !w.playback.player.Plan().Proved() {
		return note{text: w.qualified(w.Say("status.bestWay"), false)}
	}
	if w.playback.continues {
		return note{text: w.Say("status.shortestOn")}
	}
	return note{text: w.Say("status.shortest")}
}
