package journey

import (
	"strconv"

	"fyne.io/fyne/v2"

	"hanoi/internal/controller"
	"hanoi/internal/journey"
	"hanoi/internal/platform"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// ShowSteps lists the course's parts with their steps, any of which can be played.
func ShowSteps(k *control.Kit, c *controller.Controller) {
	var parts [journey.CourseParts]*fyne.Container
	var current fyne.Focusable
	for i, step := range journey.Course() {
		name := k.Say("coursePart." + strconv.Itoa(step.Part))
		if parts[step.Part-1] == nil {
			parts[step.Part-1] = k.Row(k.Caption(control.Fixed(name), k.Strong), control.Spacer())
		}
		face := control.Face{Label: k.Number(step.Number), Icon: look.IconPlay, Chosen: step.Tag() == c.View().Tag(), Wordy: true}
		if step.IsTower() {
			face.Label = controller.StepName(k.Words(), step)
		}
		state := k.Say("speech.unsolved")
		if c.Progress().Passed(step) != nil {
			face.Icon, state = look.IconTick, k.Say("status.solved")
		}
		b := k.Button(face, func() { c.Do(controller.Command{ID: controller.PlayStep, N: i}) })
		b.Describe = control.Fixed(control.Phrase(k.Say("course.title", "n", k.Number(step.Number)), controller.StepName(k.Words(), step), state))
		if parts[step.Part-1].Add(b); face.Chosen || current == nil {
			current = b
		}
	}
	body := control.Column(k.Paragraph(control.Fixed(k.Say("course.skip")), k.Muted))
	for _, part := range parts {
		body.Add(part)
	}
	certificate := k.Button(control.Face{Label: k.Say("course.certificate"), Icon: look.IconStar, Disabled: !c.Allowed(controller.Certificate)}, func() { c.Run(controller.Certificate) })
	k.Open(k.Say("course.name"), 760, body, certificate, control.Spacer(), k.CloseButton())
	k.Canvas.Focus(current)
}

// PrintCertificate saves the certificate as a page, and opens that to be printed.
func PrintCertificate(k *control.Kit, c *controller.Controller) {
	k.Print(k.Say("course.certificate"), platform.NamePart(k.Say("course.certificate")+" "+c.Profile.Name())+".html", c.CertificatePage)
}
