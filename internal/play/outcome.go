package play

import (
	"math/big"

	"hanoi/game"
)

// OutcomeKind says what happened.
type OutcomeKind uint8

// What a command can lead to.
const (
	Nothing   OutcomeKind = iota // what the last outcome said still holds
	Ticked                       // only the clock or a search has moved on
	Changed                      // something that needs no remark
	Jumped                       // the same, and no disk is to be seen flying there
	Picked                       // from Move.From
	PutBack                      // on Move.To
	Moved                        // by Move
	Won                          // by Move, or by taking over if that is the zero Move
	Wasted                       // Move has ended a strict game
	Refused                      // Move breaks the rule in Err
	EmptyPeg                     // Move.From has nothing to pick
	Watching                     // a playback has the board
	Withheld                     // by lesson mode
	Restarted                    // and Undo brings the game back
	Kept                         // a puzzle has begun on top of an unfinished game
	Scrambled
	PilesOn
	AtSlip  // the game is back before its first wasted move
	NoSlip  // every move so far is right
	Slipped // Move, or an answer, is not the right one, and was not taken
	Stepped // a playback went one Move on
	Played  // a playback made the moves that were due, the last being Move, at Pace
	Failed  // for the reason in Err
)

// Outcome is the answer to a command.
type Outcome struct {
	Kind OutcomeKind
	Move game.Move
	Pace float64 // moves a second
	Err  error

	Pile     int      // the disks that Move took as one piece, if more than one
	Moves    *big.Int // that this cost
	TookOver bool     // the disk was Picked in a playback, so a game with help has begun there
}

// as gives an outcome another kind, unless it is a failure.
func (o Outcome) as(kind OutcomeKind) Outcome {
	if o.Err == nil {
		o.Kind = kind
	}
	return o
}
