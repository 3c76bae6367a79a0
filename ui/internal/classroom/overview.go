package classroom

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/internal/controller"
	"hanoi/internal/wording"
	"hanoi/ui/internal/chrome"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// ShowOverview opens the Class page, which says what each command for a class is for. It leaves out those that cannot run.
func ShowOverview(commands *chrome.Commands) {
	k, page := commands.Kit, control.Column()
	post := func(id controller.CommandID, icon look.Icon) fyne.CanvasObject {
		c := commands.Named(id)
		if !commands.Allowed(c) {
			return nil
		}
		name := strings.TrimSuffix(commands.Label(c), "…")
		if c.Checked != nil {
			name = wording.Joined(name, k.OnOrOff(c.Checked()))
		}
		return k.Signpost(icon, name, k.Say("purpose."+string(id)), func() {
			k.CloseDialog()
			commands.Run(c, false)
		})
	}
	group := func(heading string, posts ...fyne.CanvasObject) {
		grid := control.Grid(2, slices.DeleteFunc(posts, func(o fyne.CanvasObject) bool { return o == nil })...)
		page.Objects = append(page.Objects, k.Caption(control.Fixed(k.Say(heading)), k.Muted), grid)
	}
	group("class.forPupils",
		post(controller.Tasks, look.IconList), post(controller.HandIn, look.IconSave),
		post(chrome.OpenSheet, look.IconKey), post(controller.ShowGuide, look.IconTree))
	group("class.forTeachers",
		post(chrome.MakeSheet, look.IconPencil), post(controller.Collect, look.IconChart), post(controller.SwitchLesson, look.IconEye))
	group("class.forPrograms", post(chrome.Paste, look.IconCopy), post(controller.MarkLists, look.IconFolder))
	k.Open(strings.TrimSuffix(k.Say("command.class"), "…"), 740, page)
	k.Canvas.FocusNext()
}
