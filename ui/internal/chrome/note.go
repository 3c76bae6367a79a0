package chrome

import (
	"errors"

	"hanoi/internal/controller"
	"hanoi/internal/document"
	"hanoi/internal/play"
	"hanoi/internal/wording"
	"hanoi/ui/internal/look"
)

// Tone is how a note is said.
type Tone int

// The tones.
const (
	Quiet Tone = iota
	Advice
	Refusal
)

// Note is the one line that the board says.
type Note struct {
	Text string
	Tone Tone
	Icon look.Icon
}

// NoteOn returns what is to be said of an outcome, given the view after it.
func NoteOn(words wording.Words, o controller.Outcome, v play.View) Note {
	if note, ok := noteOnHelp(words, o.Outcome, v); ok {
		return note
	}
	switch o.Kind {
	case play.Refused:
		return Note{Text: words.WhyNot(v.Puzzle.Rules, v.Position, o.Move, o.Err), Tone: Refusal}
	case play.Failed:
		return Note{Text: words.Explain(o.Err), Tone: Refusal}
	case play.EmptyPeg:
		return Note{Text: words.Say(wording.OfPiece("refusal.empty", v.Puzzle.Rules.Balls()), "peg", o.Move.From.String())}
	case play.Watching:
		return Note{Text: words.Say("status.takeOverFirst")}
	case play.Withheld:
		return Note{Text: words.Say("status.lessonHides")}
	case play.Restarted:
		return Note{Text: words.Say("status.restarted"), Icon: look.IconUndo}
	case play.Kept:
		return Note{Text: words.Say("status.kept"), Icon: look.IconUndo}
	case play.AtSlip:
		return Note{Text: words.Say("coach.atSlip"), Tone: Advice, Icon: look.IconUndo}
	case play.NoSlip:
		return Note{Text: words.Say("coach.noSlip"), Tone: Advice, Icon: look.IconTick}
	case play.Scrambled:
		return Note{Text: words.Say("scramble.done"), Icon: look.IconShuffle}
	}
	if o.Document.Kind == document.Puzzle {
		return Note{Text: words.Puzzle(v.Puzzle)}
	}
	return Note{}
}

// noteOnHelp speaks of the help that comes through the hand: piles, and playing on from a detour.
func noteOnHelp(words wording.Words, o play.Outcome, v play.View) (Note, bool) {
	switch {
	case o.Kind == play.PilesOn:
		return Note{Text: words.Say("pile.how"), Icon: look.IconHint}, true
	case errors.Is(o.Err, play.ErrNoPiles):
		return Note{Text: words.Say("pile.elsewhere", "rules", words.Rules(v.Puzzle.Rules)), Tone: Refusal}, true
	case errors.Is(o.Err, play.ErrBrokenPile):
		return Note{Text: words.Say("pile.broken"), Tone: Refusal}, true
	case o.Kind == play.Picked && v.Pile > 1:
		return Note{Text: words.Say("pile.holding", "last", words.Number(v.Pile))}, true
	case o.Kind == play.Moved && o.Pile > 1:
		return Note{Text: words.Say("pile.moved", "last", words.Number(o.Pile), "to", o.Move.To.String(), "moves", words.BigCount("count.moves", o.Moves))}, true
	case o.TookOver:
		return Note{Text: words.Say("retry.stars"), Tone: Advice, Icon: look.IconHint}, true
	default:
		return Note{}, false
	}
}
