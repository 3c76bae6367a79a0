package chrome

import "hanoi/internal/controller"

// The commands that concern only the window. The controller allows them everywhere.
const (
	ListCommands  controller.CommandID = "menu"
	Players       controller.CommandID = "players"
	Paste         controller.CommandID = "paste"
	Quit          controller.CommandID = "quit"
	Class         controller.CommandID = "class"
	MakeSheet     controller.CommandID = "makeSheet"
	OpenSheet     controller.CommandID = "openSheet"
	Settings      controller.CommandID = "settings"
	Help          controller.CommandID = "help"
	About         controller.CommandID = "about"
	Sound         controller.CommandID = "sound"
	Larger        controller.CommandID = "larger"
	Smaller       controller.CommandID = "smaller"
	NormalSize    controller.CommandID = "normalSize"
	FullScreen    controller.CommandID = "fullScreen"
	DismissNotice controller.CommandID = "dismissNotice"
	GoOn          controller.CommandID = "goOn"

	ScrollUp   controller.CommandID = "scrollUp"
	ScrollDown controller.CommandID = "scrollDown"
	StepInto   controller.CommandID = "stepInto"
	StepOver   controller.CommandID = "stepOver"
	StepOut    controller.CommandID = "stepOut"

	TurnLeft  controller.CommandID = "turnLeft"
	TurnRight controller.CommandID = "turnRight"
	TiltUp    controller.CommandID = "tiltUp"
	TiltDown  controller.CommandID = "tiltDown"
	ZoomIn    controller.CommandID = "zoomIn"
	ZoomOut   controller.CommandID = "zoomOut"
	ResetView controller.CommandID = "resetView"

	MapLeft  controller.CommandID = "mapLeft"
	MapRight controller.CommandID = "mapRight"
	MapUp    controller.CommandID = "mapUp"
	MapDown  controller.CommandID = "mapDown"
	MapPlay  controller.CommandID = "mapPlay"

	Narrate   controller.CommandID = "narrate"
	ReadBoard controller.CommandID = "readBoard"
	ReadGoal  controller.CommandID = "readGoal"
	SayAgain  controller.CommandID = "sayAgain"
)
