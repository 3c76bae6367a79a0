package controller

import (
	"math/big"

	"hanoi/game"
	"hanoi/game/solve"
	"hanoi/internal/document"
	"hanoi/internal/store"
)

// CommandID names one thing that a player can ask for. Its label, if it has one, is the message "command." + id.
type CommandID string

// Command is a request, with the values that its id calls for.
type Command struct {
	ID       CommandID
	N        int
	Peg      game.Peg
	Held     bool // it comes from a key that is held down
	Fraction float64
	From, To *big.Int // places in a plan
	Plan     *solve.Plan
	Position game.Position
	Tab      TabID
	Player   store.Player
	Record   *store.Record
	Game     store.Game
	Document document.Document
	Back     CommandID // the screen that comes back when the replay or the list is closed
}

// Commands that lead somewhere.
const (
	Open          CommandID = "openDocument" // Document; one of no kind is read from its Paths
	ShowJourney   CommandID = "journey"
	FreePlay      CommandID = "freePlay"
	LeaveMap      CommandID = "leaveMap"
	PlayDaily     CommandID = "daily"
	FirstLevel    CommandID = "firstLevel" // of the rule set of the day's puzzle
	PlayStreak    CommandID = "streak"
	PlaySpeed     CommandID = "speed"
	Race          CommandID = "race"
	PlayTask      CommandID = "task"  // N, from 0
	Enrol         CommandID = "enrol" // Player, as for SwitchPlayer, at Document's sheet
	CloseSheet    CommandID = "closeSheet"
	SwitchPlayer  CommandID = "switchPlayer"  // Player; one without an id is new
	RemovePlayer  CommandID = "removePlayer"  // Player
	RestorePlayer CommandID = "restorePlayer" // Player
	ReplayOwn     CommandID = "replay"        // the game on the board
	ReplayOther   CommandID = "replayOther"   // Record, or else Game
	ShowGuide     CommandID = "recursionLesson"
	CancelLoad    CommandID = "cancelLoad"
	SwitchLesson  CommandID = "lesson"
	EndLesson     CommandID = "endLesson"
)

// Commands of the game on the board.
const (
	Touch       CommandID = "peg"      // Peg
	Click       CommandID = "click"    // Peg
	TouchPile   CommandID = "pile"     // Peg
	LiftPile    CommandID = "liftPile" // N disks from Peg, or with 0 its whole pile
	Pick        CommandID = "pick"
	PickPile    CommandID = "pickPile"
	PutBack     CommandID = "putBack"
	Left        CommandID = "left"
	Right       CommandID = "right"
	Undo        CommandID = "undo" // Held
	Redo        CommandID = "redo" // Held
	Restart     CommandID = "restart"
	More        CommandID = "more"
	Fewer       CommandID = "fewer"
	Return      CommandID = "return"
	Scramble    CommandID = "another" // at the play.Difficulty N
	Skip        CommandID = "skip"
	Hint        CommandID = "hint"
	Solution    CommandID = "solution"
	BackToSlip  CommandID = "backToSlip"
	SawSolution CommandID = "sawSolution"
	PileMoves   CommandID = "pileMoves"
	ShowDetour  CommandID = "showDetour"
	ShowStep    CommandID = "showStep" // after N moves
	Retry       CommandID = "retry"    // after N moves
	Advance     CommandID = "advance"  // along Plan, From one place To another
	Preview     CommandID = "preview"  // Position
)

// Commands of the course.
const (
	ShowCourse  CommandID = "course"
	PlayStep    CommandID = "courseStep" // N, from 0
	ChooseStep  CommandID = "steps"      // for the front end, as is the next
	Certificate CommandID = "certificate"
	Checkpoint  CommandID = "checkpoint"
	Practise    CommandID = "practise"
)

// Commands of a playback.
const (
	PlayPause CommandID = "playPause"
	Step      CommandID = "step"
	StepBack  CommandID = "back"
	Faster    CommandID = "faster"
	Slower    CommandID = "slower"
	First     CommandID = "first"
	Last      CommandID = "last"
	Scrub     CommandID = "scrub" // to Fraction
	Seek      CommandID = "seek"  // To
	RealPace  CommandID = "realPace"
	TakeOver  CommandID = "takeOver"
	Close     CommandID = "close"
)

// Commands of the panel, the settings and the lesson on recursion.
const (
	SwitchPanel  CommandID = "panel"
	PanelButton  CommandID = "panelButton" // opens or closes the panel's first tab
	ShowTab      CommandID = "showTab"     // Tab
	GuessRule    CommandID = "guessRule"   // shows the Pattern tab, and leaves the front end to focus its rule
	ShowTop      CommandID = "top"
	NextTab      CommandID = "nextTab"
	PreviousTab  CommandID = "previousTab"
	ShowMinimum  CommandID = "minimum"
	ShowClock    CommandID = "clock"
	ShowTable    CommandID = "table"
	ShowGhost    CommandID = "ghost"
	GuideChoose  CommandID = "guideChoose"  // N
	GuideChapter CommandID = "guideChapter" // N
	GuideOn      CommandID = "guideOn"
	CloseGuide   CommandID = "closeGuide"
)

// Commands that the front end carries out, and that a mode, a lesson or the state can rule out.
// Any other id is the front end's too, and always allowed.
const (
	ChooseRules    CommandID = "rules"
	ChooseScramble CommandID = "scramble"
	ChooseFile     CommandID = "open"
	Editor         CommandID = "editor"
	Code           CommandID = "code"
	CopyCode       CommandID = "copyCode"
	CopyPosition   CommandID = "copyPosition"
	Save           CommandID = "save"
	ExportMoves    CommandID = "moves"
	ChangeReading  CommandID = "reading"
	MyGames        CommandID = "games"
	Calendar       CommandID = "calendar"
	Share          CommandID = "share"
	Collect        CommandID = "collect"
	MarkLists      CommandID = "markLists"
	Tasks          CommandID = "tasks"
	TasksButton    CommandID = "showTasks"
	HandIn         CommandID = "handIn"
	DismissCard    CommandID = "dismissCard"
)
