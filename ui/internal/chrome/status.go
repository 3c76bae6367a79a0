package chrome

import (
	"cmp"
	"math/big"
	"strconv"
	"strings"

	"hanoi/internal/controller"
	"hanoi/internal/locale"
	"hanoi/internal/play"
	"hanoi/internal/store"
	"hanoi/internal/wording"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// Status puts a view into words.
type Status struct {
	controller.View
	Kit  *control.Kit
	Note Note // the answer to the last input, if it needs one
}

// Title tells the state, for the task bar and for tests from outside.
func (s Status) Title() string {
	state := s.Kit.BigCount("count.moves", s.Attempt.Count())
	switch {
	case s.Playback != nil:
		state = s.progress("title.playback")
	case s.Over:
		state = s.Kit.Say("title.over")
	case s.Attempt.Solved():
		state = s.Kit.BigCount("title.solved", s.Attempt.Count())
	}
	return s.Kit.Say("title.whole", "disks", cmp.Or(s.Stage.Name, s.Kit.Words().Size(s.Puzzle)), "state", state)
}

func (s Status) progress(id string) string {
	total := s.Playback.Plan().Len()
	if l := s.Listing(); l != nil { // Its plan ends at the fault.
		total.SetInt64(int64(l.Report.Moves))
	}
	return s.Kit.Say(id, "index", s.Kit.BigNumber(s.Playback.Index()), "total", s.Kit.BigNumber(total))
}

func (s Status) headline() string {
	if s.Playback != nil {
		return s.progress("status.playback")
	}
	return cmp.Or(s.Stage.Headline, s.Kit.BigCount("count.moves", s.Attempt.Count()))
}

// Rule says what differs from Classic, if anything does.
func (s Status) Rule() string {
	if r := s.Puzzle.Rules; r.EveryRoute() && r.SortedStacks() && !r.Alternating() && !r.ShortPegs() {
		return ""
	}
	return s.Kit.Words().Rule(s.Puzzle.Rules)
}

// goalAndRule leaves out a rule that has a line of its own.
func (s Status) goalAndRule() string {
	goal := s.Kit.Say("status.readyBelow")
	if peg, tower := s.Puzzle.Goal.Tower(); s.Puzzle.IsStandard() {
		goal = s.Kit.Say("goal." + s.Puzzle.Rules.MessageID())
	} else if tower && s.Puzzle.Rules.SortedStacks() {
		goal = s.Kit.Say("status.ready", "peg", peg.String())
	}
	if s.Rule() != "" {
		return goal
	}
	return goal + " " + s.Kit.Say("rule.classic")
}

// details returns the figures under the headline.
func (s Status) details() string {
	if s.Playback != nil {
		return s.lastMoveShown()
	}
	if s.Stage.Name != "" {
		return s.Stage.Details
	}
	var parts []string
	if s.Settings.ShowMinimum && !s.Lesson {
		parts = s.minimumDetails()
	}
	if s.Settings.ShowClock {
		parts = append(parts, locale.Clock(s.Elapsed))
	}
	return strings.Join(parts, " · ")
}

func (s Status) minimumDetails() []string {
	a, left := s.Attempt, s.ToGo
	if s.Minimum == nil {
		return []string{s.Kit.Say("status.minimum", "n", "…")}
	}
	parts := []string{s.Kit.Words().Minimum(s.Minimum, s.Proved)}
	if left != nil && !a.AtStart() && !a.Solved() {
		parts = append(parts, s.Kit.BigCount("status.toGo", left))
	}
	switch {
	case !s.Proved || !s.Solver.Proves(a.Position()):
		return append(parts, s.Kit.Say("status.unproved"))
	case left == nil || a.AtStart():
		return parts
	}
	wasted := new(big.Int).Add(a.Count(), left)
	return append(parts, s.Kit.BigCount("status.wasted", wasted.Sub(wasted, s.Minimum)))
}

func (s Status) lastMoveShown() string {
	p := s.Playback
	m, ok := p.Plan().Move(new(big.Int).Sub(p.Index(), big.NewInt(1)))
	if !ok || s.Racing() {
		return ""
	}
	return s.Kit.Words().Move(s.Puzzle.Rules, s.Position, m)
}

// message returns what the board has to say, most pressing first.
func (s Status) message() Note {
	a := s.Attempt
	switch {
	case s.SlowSearch && (s.Waiting || s.Note.Text == "" && !s.Held.Set && s.Hint.Shown == 0):
		return Note{Text: s.Kit.Say("status.searching", "percent", s.Kit.Number(s.Percent)), Icon: look.IconClock}
	case s.DeadEnd() && a.AtStart():
		return Note{Text: s.Kit.Say("problem.noWay"), Tone: Refusal}
	case s.DeadEnd():
		return Note{Text: s.Kit.Say("status.deadEnd"), Tone: Refusal}
	case s.Note.Text != "":
		return s.Note
	case s.Coach.Intro != "" && s.Panel.Open && !look.Compact(): // A small panel may have it out of sight.
		return Note{}
	case s.Coach.Correction != "":
		return Note{Text: s.Coach.Correction + " " + s.Coach.Prompt, Tone: Refusal}
	case s.Coach.Intro != "":
		return Note{Text: s.Coach.Prompt, Tone: Advice}
	case s.AtDetour():
		return Note{Text: s.Kit.Words().Better(s.Detour.Why), Tone: Advice, Icon: look.IconHint}
	case s.Playback != nil:
		return s.playbackMessage()
	case a.Solved():
		return Note{Text: s.Kit.Say("status.solved"), Tone: Advice, Icon: look.IconTick}
	case s.Hint.Shown > 0:
		reason := s.Kit.Words().Reason(s.Hint.Chain[s.Hint.Shown-1], s.Hint.Complete())
		if s.Hint.Shown == 1 && !s.Hint.Complete() {
			reason += " " + s.Kit.Say("coach.deeper")
		}
		return Note{Text: s.Kit.Words().Qualified(reason, s.Hint.Proved), Tone: Advice, Icon: look.IconHint}
	case s.Stage.Name != "":
		return Note{Text: s.Stage.Advice}
	case s.Held.Set:
		disk, _ := a.Position().Top(s.Held.Peg)
		return Note{Text: s.Kit.Say(wording.OfPiece("status.holding", s.Puzzle.Rules.Balls()), "disk", disk.String())}
	case s.WrongPeg().Set:
		return Note{Text: s.Kit.Say("status.wrongPeg", "peg", s.WrongPeg().Peg.String()), Tone: Advice, Icon: look.IconFlag}
	case a.AtStart() && s.Settings.Table:
		return Note{Text: s.Kit.Say("status.readyToTurn")}
	case a.AtStart():
		return Note{Text: s.goalAndRule()}
	default:
		return Note{}
	}
}

func (s Status) playbackMessage() Note {
	switch p := s.Playback; {
	case p.Fault() != nil:
		return Note{Text: s.Kit.Words().Fault(s.Listing().Report), Tone: Refusal}
	case p.Kind() == play.Checked:
		if wasted := s.Listing().Report.Wasted; wasted != nil && p.Index().Cmp(big.NewInt(int64(wasted.Move+1))) == 0 {
			return Note{Text: s.Kit.Say("check.firstWasted"), Tone: Advice, Icon: look.IconHint}
		}
		return Note{}
	case p.Kind() == play.Preview:
		return Note{Text: s.Kit.Say("status.preview"), Tone: Advice}
	case p.CanContinue():
		return Note{Text: s.Kit.Say("status.continue"), Tone: Advice, Icon: look.IconPlay}
	case p.Kind() == play.Replay:
		return Note{Text: s.replayCaption(p.Game()), Icon: look.IconPerson}
	case !p.Plan().Proved():
		return Note{Text: s.Kit.Words().Qualified(s.Kit.Say("status.bestWay"), false)}
	case p.Branches():
		return Note{Text: s.Kit.Say("status.shortestOn")}
	default:
		return Note{Text: s.Kit.Say("status.shortest")}
	}
}

// replayCaption works the score out afresh: a file's word is not taken for it.
func (s Status) replayCaption(g store.Game) string {
	g.Minimum = s.Minimum
	parts, result := []string{s.Kit.Plain().Cut(g.Player, 180), locale.Date(g.Date)}, g.Result()
	if score, scored := result.Score(); scored {
		parts = append(parts, s.Kit.Words().Qualified(s.Kit.Say("replay.score", "score", strconv.Itoa(score)), s.Proved))
	} else if !result.Solved {
		parts = append(parts, s.Kit.Say("replay.unfinished"))
	}
	if result.Assisted {
		parts = append(parts, s.Kit.Say("games.assisted"))
	}
	return wording.Joined(parts...)
}
