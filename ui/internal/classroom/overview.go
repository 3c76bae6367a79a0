package classroom

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/internal/controller"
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
		name, purpose := strings.TrimSuffix(commands.Label(c), "…"), k.Say("purpose."+string(id))
		run := func() {
			k.CloseDialog()
			commands.Run(c, false)
		}
		if c.Checked != nil {
			return control.Column(k.Switch(name, c.Checked, run), k.Paragraph(control.Fixed(purpose), k.Small))
		}
		return k.Signpost(icon, name, purpose, run)
	}
	group := func(heading string, posts ...fyne.CanvasObject) {
		grid := control.Grid(2, slices.DeleteFunc(posts, func(o fyne.CanvasObject) bool { return o == nil })...)
		page.Objects = append(page.Objects, k.Caption(control.Fixed(k.Say(heading)), k.Muted), grid)
	}
	group("class.forPupils",
		post(controller.Tasks, look.IconList), post(controller.HandIn, look.IconSave),
		post(chrome.OpenSheet, look.IconKey), post(controller.ShowGuide, look.IconTree))
	group("class.forTeachers",
		post(chrome.MakeSheet, look.IconPencil), post(controller.Collect, look.IconChart), post(controller.SwitchLesson, ""))
	group("class.forPrograms", post(chrome.Paste, look.IconCopy), post(controller.MarkLists, look.IconFolder))
	k.Open(strings.TrimSuffix(k.Say("command.class"), "…"), 740, page)
	k.Canvas.FocusNext()
}
