package controller

import (
	"math/big"
	"strconv"

	"hanoi/game"
	"hanoi/internal/journey"
	"hanoi/internal/locale"
	"hanoi/internal/play"
	"hanoi/internal/store"
	"hanoi/internal/wording"
)

// grandMoves is how long a perfect game must be for the grand celebration: eight disks.
const grandMoves = 255

// Card is what is said of a game that has ended.
type Card struct {
	Stars   int // 0 where none are told
	Heading string
	Moves   string
	Remark  string // what matters most
	Figures string
	Actions []Action // the last is the way on

	Celebrate, Grandly bool // a first or a perfect win deserves it, and grandly a long one or a chapter's last
}

// Action is a button on the card.
type Action struct {
	Command
	Label string // a message
}

func (card *Card) offer(command Command, label string) {
	card.Actions = append(card.Actions, Action{command, label})
}

// card puts the result into words, and then lets the mode add its own. record is nil until the game's is read.
func (c *Controller) card(v *View, record *store.Record) *Card {
	w, r := c.words(), v.Result
	card := &Card{Heading: w.Say("win.solved"), Moves: w.BigCount("count.moves", r.Moves), Figures: locale.Clock(r.Elapsed)}
	card.Celebrate = r.Perfect() || c.Progress().Wins(v.Puzzle) == 1
	card.Grandly = r.Perfect() && r.Moves.Cmp(big.NewInt(grandMoves)) >= 0
	if r.Made.Cmp(r.Moves) != 0 {
		card.Figures = wording.Joined(card.Figures, w.Say("win.made")+" "+w.BigNumber(r.Made))
	}
	again := "win.again"
	if r.Minimum != nil {
		c.judge(v, record, card)
		if !r.Perfect() {
			again = "win.tryAgain"
		}
	}
	card.offer(Command{ID: Restart}, again)
	c.place.card(c, v, card)
	return card
}

// judge adds all that tells the minimum.
func (c *Controller) judge(v *View, record *store.Record, card *Card) {
	w, r := c.words(), v.Result
	card.Stars, card.Remark = r.Stars(), whyNotPerfect(w, v)
	if r.Perfect() {
		card.Heading = w.Say("win.perfect")
	}
	if score, scored := r.Score(); scored {
		card.Figures = wording.Joined(card.Figures, w.Say("win.score")+" "+strconv.Itoa(score))
	}
	if place := c.Profile.Finished.Place(record); place > 0 {
		card.Figures = wording.Joined(card.Figures, w.Say("win.place", "place", w.Number(place)))
	}
	if v.Detour.Found {
		card.offer(Command{ID: ShowDetour}, "win.showMe")
	}
	if _, scramble := play.ScrambleIn(r.Tag); !scramble {
		card.offer(Command{ID: ShowTop}, "command.top")
	}
}

func whyNotPerfect(w wording.Words, v *View) string {
	r, minimum := v.Result, w.BigNumber(v.Result.Minimum)
	switch {
	case r.Assisted:
		return w.Say("win.oneStar")
	case !r.Proved:
		return w.Qualified(w.Say("status.bestFound", "n", minimum), false)
	case v.Detour.Found:
		return w.Say("win.shorter", "n", minimum) + " " + w.Say("win.detour", "move", w.Number(v.Detour.Index+1))
	case r.Moves.Cmp(r.Minimum) > 0:
		return w.Say("win.shorter", "n", minimum)
	case !r.Perfect():
		return w.Say("win.takenBack", "made", w.BigNumber(r.Made), "n", minimum)
	default:
		return ""
	}
}

// GameName tells games apart in a list: by their occasion, or else by their puzzle.
func GameName(w wording.Words, puzzle game.Puzzle, tag string) string {
	_, scramble := play.ScrambleIn(tag)
	_, streak := journey.TurnIn(tag)
	day, daily := journey.DayIn(tag)
	step, course := journey.StepIn(tag)
	switch level, isLevel := journey.LevelOf(puzzle); {
	case course:
		return wording.Joined(w.Say("course.name"), StepName(w, step))
	case isLevel && tag == store.LevelTag:
		return wording.Joined(w.Say(level.ChapterMessage()), strconv.Itoa(level.Number))
	case daily:
		return wording.Joined(w.Say("daily.name"), day.String())
	case streak:
		return wording.Joined(w.Say("command.streak"), w.Rules(puzzle.Rules))
	case scramble:
		return w.Say("puzzle.scrambleName", "rules", w.Rules(puzzle.Rules), "disks", w.Size(puzzle))
	default:
		return w.Puzzle(puzzle)
	}
}
