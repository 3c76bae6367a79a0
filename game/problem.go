package game

import (
	"fmt"
	"strconv"
	"strings"
)

// Problem is the kind of a PuzzleError. A front end looks its own wording up by it.
type Problem string

// The ways in which a description of a puzzle can be wrong.
const (
	UnknownRules    Problem = "unknownRules"
	PegsOutOfRange  Problem = "pegsOutOfRange"
	DisksOutOfRange Problem = "disksOutOfRange"
	BadPosition     Problem = "badPosition"
	BadDisk         Problem = "badDisk"
	TooManyDisks    Problem = "tooManyDisks"
	WrongPegCount   Problem = "wrongPegCount"
	ColourMissing   Problem = "colourMissing"
	ColourUnwanted  Problem = "colourUnwanted"
	DoubledDisk     Problem = "doubledDisk"
	MissingDisk     Problem = "missingDisk"
	WronglyStacked  Problem = "wronglyStacked"
	FacesDiffer     Problem = "facesDiffer"
	OutOfReach      Problem = "outOfReach"
	DifferentDisks  Problem = "differentDisks"
	DisksDisagree   Problem = "disksDisagree"
	AlreadySolved   Problem = "alreadySolved"
	BadHeights      Problem = "badHeights"
	HeightsDisagree Problem = "heightsDisagree"
	BadRoutes       Problem = "badRoutes"
	Overfull        Problem = "overfull"
	BoardTooLarge   Problem = "boardTooLarge"
	NoWay           Problem = "noWay"
	BadCode         Problem = "badCode"
	NewerCode       Problem = "newerCode"
)

// PuzzleError says why a rule set, position, puzzle or code was refused.
type PuzzleError struct {
	Problem  Problem
	Text     string // the offending value, cut short if it is long
	Variant  Variant
	Peg      Peg
	Min, Max int // the allowed range, or the two counts that disagree
}

// Error returns one English sentence that names the cause and what is allowed.
func (e *PuzzleError) Error() string {
	allowed := fmt.Sprintf("%d to %d", e.Min, e.Max)
	if e.Min == e.Max {
		allowed = strconv.Itoa(e.Min)
	}
	switch e.Problem {
	case UnknownRules:
		return fmt.Sprintf("unknown rule set %q: choose one of %s", e.Text, strings.Join(VariantIDs(), ", "))
	case PegsOutOfRange:
		return fmt.Sprintf("%s takes %s pegs, not %q", e.Variant, allowed, e.Text)
	case DisksOutOfRange:
		return fmt.Sprintf("%s takes %s disks, not %q", e.Variant, allowed, e.Text)
	case BadPosition:
		return fmt.Sprintf("%q is not a position: write 3 to %d pegs as in 3,2/1/_", e.Text, MaxPegs)
	case BadDisk:
		return fmt.Sprintf("%q is not a disk: write a size from %s, or _ for an empty peg", e.Text, allowed)
	case TooManyDisks:
		return fmt.Sprintf("the position has too many disks: it may hold %s", allowed)
	case WrongPegCount:
		return fmt.Sprintf("the position has %s pegs, but the rule set has %s", e.Text, allowed)
	case ColourMissing:
		return fmt.Sprintf("disk %s needs a colour in this rule set: write %[1]sa or %[1]sb", e.Text)
	case ColourUnwanted:
		return fmt.Sprintf("disk %s has a colour, which only Twin towers and Magnetic allow", e.Text)
	case DoubledDisk:
		return fmt.Sprintf("disk %s appears twice: each disk must appear once", e.Text)
	case MissingDisk:
		return fmt.Sprintf("disk %s is missing: every size from %s must appear", e.Text, allowed)
	case WronglyStacked:
		return fmt.Sprintf("disk %s is too large for the disks below it on peg %s, so no legal moves lead there: list each peg from the bottom up", e.Text, e.Peg)
	case FacesDiffer:
		return fmt.Sprintf("disk %s is repelled by the disk below it on peg %s: all disks on a peg must show the same face", e.Text, e.Peg)
	case OutOfReach:
		return fmt.Sprintf("the start cannot reach the goal: in %s every peg shows the same face, so no move leads there or away", e.Text)
	case DifferentDisks:
		return fmt.Sprintf("start and goal must hold the same disks, but they hold %d and %d", e.Min, e.Max)
	case DisksDisagree:
		return fmt.Sprintf("%s disks were asked for, but the position holds %s", e.Text, allowed)
	case AlreadySolved:
		return "the start is already the goal: they must differ"
	case BadHeights:
		return fmt.Sprintf("%q is not a list of heights: write one from %s for each of 3 to %d pegs, as in 5,2,1,5", e.Text, allowed, MaxPegs)
	case HeightsDisagree:
		return fmt.Sprintf("there are %d heights for %d pegs", e.Min, e.Max)
	case BadRoutes:
		return fmt.Sprintf("%q is not a list of routes between the pegs A to %s: write A-B for both ways and C>A for one, as in A-B,B-C,C>A", e.Text, e.Peg)
	case Overfull:
		return fmt.Sprintf("peg %s holds %d at most, but the position has %d on it", e.Peg, e.Max, e.Min)
	case BoardTooLarge:
		return fmt.Sprintf("the board is too large to search: it may have about a million positions and %d disks, so take fewer disks or shorter pegs", e.Max)
	case NoWay:
		return "the goal cannot be reached: no legal moves lead there from the start"
	case NewerCode:
		return fmt.Sprintf("the code %q comes from a newer version of the game", e.Text)
	default:
		return fmt.Sprintf("%q is not a puzzle code: look for a mistyped or missing character", e.Text)
	}
}

// clip keeps an error message to one short line, whatever it quotes.
func clip(text string) string {
	const most = 40
	text = strings.TrimSpace(text)
	count := 0
	for i := range text {
		if count++; count > most {
			return text[:i] + "…"
		}
	}
	return text
}
