package movelist

import (
	"fmt"

	"hanoi/game/movelist/internal/find"
)

// Cause is why a text cannot be judged with certainty. Its text is a stable id.
type Cause string

// The causes.
const (
	Program       = Cause(find.Program)       // source code, not its output
	ManyAnswers   = Cause(find.ManyAnswers)   // records that each hold a list
	SkippedMove   = Cause(find.SkippedMove)   // a line beside the list could be one of its moves
	TwoReadings   = Cause(find.TwoReadings)   // they give different verdicts
	TwoLists      = Cause(find.TwoLists)      // either could be the answer, and their verdicts differ
	NotDecoded    = Cause(find.NotDecoded)    // the text is in a code page that was not named
	DamagedRecord = Cause(find.DamagedRecord) // a move of the list, or a record of a file, cannot be read
)

// UnreadableError says why a text has no other verdict than Unreadable. Check
// returns it where there are no moves to show, and else puts it in Report.Doubt.
type UnreadableError struct {
	Cause Cause
	At    Excerpt // the line that shows it; its Line is 0 if no one line does
}

func (e *UnreadableError) Error() string {
	why := map[Cause]string{
		Program:       "this looks like a program: run it and give me its output",
		ManyAnswers:   "it holds many answers, one in each record",
		SkippedMove:   "a skipped line could be a move",
		TwoReadings:   "it can be read in two ways, and the verdicts differ",
		TwoLists:      "another list begins here, and the verdicts differ",
		NotDecoded:    "its letters are in an unknown encoding",
		DamagedRecord: "a record is damaged",
	}[e.Cause]
	if e.At.Line == 0 {
		return why
	}
	return fmt.Sprintf("line %d: %s", e.At.Line, why)
}
