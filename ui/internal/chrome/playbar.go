package chrome

import (
	"fyne.io/fyne/v2"

	"hanoi/internal/controller"
	"hanoi/ui/internal/board"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// PlayBar is the row below the board while the player has it.
type PlayBar struct {
	Root *fyne.Container
	buttons
	panel, undo, table *control.Button
	coach              fyne.CanvasObject // holds panel in a compact bar, which shows it only in the course
}

// NewPlayBar returns the bar.
func NewPlayBar(commands *Commands) *PlayBar {
	b := &PlayBar{buttons: newButtons(commands)}
	b.panel = b.transient(b.button(controller.PanelButton, control.Face{}))
	b.undo = b.labelled(controller.Undo, look.IconUndo)
	b.table = b.Button(control.Face{Label: b.Say("button.table"), Icon: look.IconTable}, func() { commands.RunNamed(controller.ShowTable) })
	lesson := b.Caption(func() string {
		if !commands.Controller.View().Lesson {
			return ""
		}
		return b.Say("command.lesson")
	}, b.Muted)
	restart, skip, hint := b.labelled(controller.Restart, look.IconRestart), b.labelled(controller.Skip, look.IconStep), b.labelled(controller.Hint, look.IconHint)
	share := b.transient(b.button(controller.Share, control.Face{Label: b.Say("daily.share"), Icon: look.IconCopy}))
	firstLevel := b.transient(b.button(controller.FirstLevel, control.Face{Label: b.Say("button.firstLevel"), Icon: look.IconFlag, Primary: true}))
	if look.Compact() { // The rest are in the menu.
		b.replacedBy[restart], b.replacedBy[b.undo] = firstLevel, firstLevel // So the bar keeps one line, and the board its size.
		b.coach = b.Row(b.panel)
		b.Root = b.Row(firstLevel, restart, b.undo, hint, skip, share, b.table, b.coach)
		return b
	}
	b.Root = b.Row(
		restart, b.undo, b.transient(b.labelled(controller.Redo, look.IconRedo)),
		b.transient(b.button(controller.ShowTop, control.Face{Label: b.Say("command.top"), Icon: look.IconNoStar})), control.Spacer(), lesson,
		share, b.labelled(controller.Calendar, look.IconCalendar), skip, b.labelled(controller.ShowGhost, look.IconGhost), firstLevel,
		b.table, hint, b.labelled(controller.Solution, look.IconPlay), b.panel, b.learnButton(),
		b.button(controller.ChooseStep, control.Face{Label: b.Say("button.steps"), Icon: look.IconFlag, Wordy: true}),
	)
	return b
}

// Show follows a view. It offers the table where that shows the roads more plainly than a row can.
func (b *PlayBar) Show(v controller.View) {
	control.SetShown(b.Root, v.Playback == nil && v.Place != controller.Map)
	before := b.panel.Face().Label
	b.panel.Set(control.Face{Label: b.Say("tab." + string(v.Panel.Tabs[0])), Icon: look.IconList, Chosen: v.Panel.ShowsFirst()})
	undo, offerTable := b.undo.Face(), board.RoadsPassPegs(v.Puzzle.Rules)
	undo.Primary = v.DeadEnd() && v.CanUndo
	b.undo.Set(undo)
	b.table.Choose(v.Settings.Table)
	if inCourse := v.Place == controller.Course; b.coach != nil && inCourse != b.coach.Visible() {
		control.SetShown(b.coach, inCourse)
		b.Root.Refresh()
	}
	if b.sync() || b.panel.Face().Label != before || offerTable != b.table.Visible() {
		control.SetShown(b.table, offerTable)
		b.Root.Refresh()
	}
}
