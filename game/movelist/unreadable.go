package movelist

import (
	"fmt"

	"hanoi/game/movelist/internal/parse"
)

// Cause is why a text cannot be judged with certainty. Its text is a stable id.
type Cause string

// The causes.
const (
	Program       Cause = "program"       // source code, not its output
	ManyAnswers   Cause = "manyAnswers"   // records that each hold a list
	SkippedMove   Cause = "skippedMove"   // a line beside the list could be one of its moves
	TwoReadings   Cause = "twoReadings"   // they give different verdicts
	TwoLists      Cause = "twoLists"      // either could be the answer, and their verdicts differ
	NotDecoded    Cause = "notDecoded"    // the text is in a code page that was not named
	DamagedRecord Cause = "damagedRecord" // a move of the list, or a record of a file, cannot be read
	OtherTask     Cause = "otherTask"     // a line speaks of another size or peg than the list solves
	Crashed       Cause = "crashed"       // the program failed, so the list may be the start of a longer one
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
		OtherTask:     "it speaks of another task than the list solves",
		Crashed:       "it tells of an error, so the list may be cut short",
		DamagedRecord: "a record is damaged",
	}[e.Cause]
	if e.At.Line == 0 {
		return why
	}
	return fmt.Sprintf("line %d: %s", e.At.Line, why)
}

// withhold takes back a verdict that would rest on a guess, unless that is done already.
func (r *Report) withhold(cause Cause, at *parse.Span) {
	if r.Verdict == Unreadable {
		return
	}
	r.Verdict, r.Doubt = Unreadable, &UnreadableError{Cause: cause}
	r.Bug, r.Fault, r.Wasted, r.Stated, r.Crash, r.Gap = "", nil, nil, nil, nil, nil
	if at != nil {
		r.Doubt.At = r.excerpt(*at)
	}
}
