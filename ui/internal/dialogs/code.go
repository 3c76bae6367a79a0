package dialogs

import (
	"hanoi/internal/controller"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
	"slices"

	"fyne.io/fyne/v2"
)

// ShowCode shows the code of the puzzle on the board, and takes another, or anything else that can be opened.
func ShowCode(k *control.Kit, c *controller.Controller) {
	code, field := c.View().Puzzle.Code(), k.Field(k.Say("code.placeholder"))
	open := func() {
		k.Canvas.Focus(field) // It is to have the keys if its text is refused.
		c.Do(controller.OpenText(field.Text, k.Say("check.pasted")))
	}
	field.OnEnter = open
	large := func() look.Font { return k.Look.Bold(24, k.Look.Text) }
	parts := []fyne.CanvasObject{
		control.Column(k.Paragraph(control.Fixed(k.Say("code.yours")), k.Muted), k.Paragraph(control.Fixed(code), large), k.Row(k.CopyButton(control.Fixed(code)))),
		control.Column(k.Paragraph(control.Fixed(k.Say("code.theirs")), k.Muted), field),
	}
	if look.Compact() { // The field stays above a keyboard.
		slices.Reverse(parts)
	}
	k.Open(k.Say("code.title"), 480, control.Column(parts...), k.Cancel(), k.Button(control.Face{Label: k.Say("button.play"), Primary: true}, open))
	k.Canvas.Focus(field)
}
