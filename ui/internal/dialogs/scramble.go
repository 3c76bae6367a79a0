package dialogs

import (
	"hanoi/internal/controller"
	"hanoi/internal/play"
	"hanoi/ui/internal/control"
)

// ShowScramble asks how hard a random start is to be.
func ShowScramble(k *control.Kit, c *controller.Controller) {
	level := func(id string, d play.Difficulty) *control.Button {
		return k.Button(control.Face{Label: k.Say("scramble." + id)}, func() {
			k.CloseDialog()
			c.Do(controller.Command{ID: controller.Scramble, N: int(d)})
		})
	}
	medium := level("medium", play.Medium)
	k.Open(k.Say("button.scramble"), 440, control.Column(
		k.Paragraph(control.Fixed(k.Say("scramble.text")), k.Plain),
		control.Grid(3, level("easy", play.Easy), medium, level("hard", play.Hard)),
	), k.Cancel())
	k.Canvas.Focus(medium)
}
