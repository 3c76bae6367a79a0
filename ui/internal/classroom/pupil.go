package classroom

import (
	"context"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/internal/class"
	"hanoi/internal/controller"
	"hanoi/internal/document"
	"hanoi/internal/store"
	"hanoi/internal/wording"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/dialogs"
	"hanoi/ui/internal/look"
)

// Pupil opens a task sheet, shows its tasks and hands it in.
type Pupil struct{ Screen }

// AskForSheet takes a sheet's code, or leads to its file.
func (p Pupil) AskForSheet() {
	field := p.Field(p.Say("code.placeholder"))
	field.OnEnter = func() {
		command := controller.OpenText(field.Text, "")
		if command.Document.Kind != document.Sheet {
			command.Document.Err = class.ErrNotASheet
		}
		p.Canvas.Focus(field) // It is to have the keys if its text is refused.
		p.Controller.Do(command)
	}
	open := func(path string) { p.Controller.Do(controller.OpenPaths(game.Spec{}, path)) }
	file := p.button("class.fromFile", look.IconFolder, func() { p.ChooseFile(p.Say("file.open"), store.Extension, open) })
	p.Open(p.Say("class.openSheet"), 520, control.Column(p.Paragraph(control.Fixed(p.Say("class.askCode")), p.Muted), field),
		file, control.Spacer(), p.Cancel(), p.primary("file.open", field.OnEnter))
	p.Canvas.Focus(field)
}

// Enrol asks who the pupil is, and then opens the sheet as hers. Until she answers or cancels, it waits for the next start too.
func (p Pupil) Enrol(sheet class.Sheet) {
	p.CloseDialogs()
	profile := p.Controller.Profile
	profile.Window.WaitingSheet = sheet.Code()
	title := p.Say("class.yourName", "sheet", sheet.Name(p.Words()))
	dialogs.Players{Kit: p.Kit, Controller: p.Controller}.AskName(title, profile.Player.Name, p.Say("class.start"), func(player store.Player) {
		p.Controller.Do(controller.Command{ID: controller.Enrol, Player: player, Document: document.Document{Sheet: sheet}})
		p.ShowTasks()
	}).OnClose = func() { profile.Window.WaitingSheet = "" }
}

// ShowTasks shows the open sheet's tasks with their ticks.
func (p Pupil) ShowTasks() {
	sheet := p.Controller.Profile.Sheet()
	tiles := p.taskTiles(sheet.Tasks, func(i int) {
		p.CloseDialog()
		p.Controller.Do(controller.Command{ID: controller.PlayTask, N: i})
	}, func(s *look.DrawList, corner look.Box, i int) {
		if moves := sheet.Fewest(i); moves != nil {
			tick := look.Box{X: corner.Right() - 20, Y: corner.Y + 1, W: 20, H: 20}
			s.Rect(tick, 10, p.Look.Accent)
			s.Icon(tick.Inset(3, 3), look.IconTick, p.Look.OnAccent)
			corner.W -= 24
			s.Label(corner, p.BigNumber(moves), p.Strong().Trailing())
		}
	})
	next, open := sheet.NextOpen(0)
	handIn := p.Button(control.Face{Label: p.Say("class.handIn"), Icon: look.IconSave, Primary: !open, Wordy: true}, p.HandIn)
	p.Open(wording.Joined(sheet.Name(p.Words()), p.Controller.View().Player), 720, tiles,
		p.button("class.closeSheet", look.IconClose, p.closeSheet), control.Spacer(), p.button("class.copyText", look.IconCopy, p.copyHandIn), handIn, p.CloseButton(),
	).Columns = tasksAcross
	if open {
		p.Canvas.Focus(tiles.Objects[next].(fyne.Focusable))
	} else {
		p.Canvas.Focus(handIn)
	}
}

func (p Pupil) closeSheet() {
	p.Confirm(p.Say("class.closeSheet"), p.Say("class.closeSure"), p.Say("class.closeSheet"), func() { p.Controller.Run(controller.CloseSheet) })
}

func (p Pupil) gather(use func(h class.HandIn, text []byte)) {
	work := p.Controller.Profile.HandIn()
	p.Controller.Load("class.handIn", func(context.Context, func(float64)) func() {
		h := work()
		text := h.Encode()
		return func() { use(h, text) }
	})
}

// HandIn saves the pupil's attempts as one file.
func (p Pupil) HandIn() {
	p.gather(func(h class.HandIn, text []byte) {
		p.SaveAs(p.Say("class.handIn"), fileName(store.Extension, h.Pupil, h.Sheet.Name(p.Words())), func() []byte { return text })
	})
}

func (p Pupil) copyHandIn() {
	p.gather(func(_ class.HandIn, text []byte) {
		p.CloseDialogs()
		p.Copy(string(text), p.Say("class.yourWork"))
	})
}
