package chrome

import (
	"fyne.io/fyne/v2"

	"hanoi/internal/controller"
	"hanoi/internal/play"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// PlaybackBar is the row below the board while a playback has it.
type PlaybackBar struct {
	Root *fyne.Container
	buttons
	playPause, takeOver      *control.Button
	list                     *control.Button // brings back a checked list's page
	scrubber                 *control.Slider
	speed                    *look.Picture
	playPauseName, speedText string
}

// NewPlaybackBar returns the bar.
func NewPlaybackBar(commands *Commands) *PlaybackBar {
	b := &PlaybackBar{buttons: newButtons(commands)}
	b.playPause = b.button(controller.PlayPause, control.Face{})
	b.list = b.Button(control.Face{Label: b.Say("tab.list"), Icon: look.IconList}, func() { commands.RunNamed(controller.PanelButton) })
	scrub := func(fraction float64) {
		commands.Controller.Do(controller.Command{ID: controller.Scrub, Fraction: fraction})
	}
	b.scrubber, b.takeOver = b.Slider(scrub), b.button(controller.TakeOver, control.Face{})
	b.speed = look.NewPicture(func(s *look.DrawList, box look.Box) { s.Label(box, b.speedText, b.Plain().Centred()) }).Sized(92, 0)
	b.playPause.Describe = func() string { return b.playPauseName }
	back, step := b.button(controller.StepBack, control.Face{Icon: look.IconBack}), b.button(controller.Step, control.Face{Icon: look.IconStep})
	slower, faster := b.button(controller.Slower, control.Face{Icon: look.IconMinus, Flat: true}), b.button(controller.Faster, control.Face{Icon: look.IconPlus, Flat: true})
	leave := b.labelled(controller.Close, look.IconClose)
	if look.Compact() {
		b.Root = b.Row(b.Row(back, b.playPause, step), b.Row(slower, b.speed.Sized(76, 0), faster), b.scrubber, b.takeOver, leave, b.list)
	} else {
		b.Root = b.Row(back, b.playPause, step, b.scrubber, slower, b.speed, faster, b.transient(b.labelled(controller.Race, look.IconGhost)), b.takeOver, leave, b.list)
	}
	return b
}

// Show follows a view.
func (b *PlaybackBar) Show(v controller.View) {
	p := v.Playback
	control.SetShown(b.Root, p != nil)
	if p == nil {
		return
	}
	listClosed := v.Listing() != nil && !v.Panel.Open
	changed := b.sync() || listClosed != b.list.Visible()
	control.SetShown(b.list, listClosed)
	playPause := control.Face{Icon: look.IconPlay, Primary: !p.CanContinue() && !v.AtDetour()}
	if b.playPauseName = b.Say("button.play"); p.Playing() {
		playPause.Icon, b.playPauseName = look.IconPause, b.Say("button.pause")
	}
	takeOver := control.Face{Label: b.Say("button.takeOver"), Disabled: !p.CanTakeOver()}
	if p.CanContinue() {
		takeOver = control.Face{Label: b.Say("button.continue"), Primary: true}
	}
	if v.AtDetour() {
		takeOver = control.Face{Label: b.Say("win.tryAgain"), Primary: true}
	}
	b.speedText = paceOf(b.Kit, p)
	b.playPause.Set(playPause)
	if changed || takeOver != b.takeOver.Face() {
		b.takeOver.Set(takeOver)
		b.Root.Refresh()
	}
	b.scrubber.Set(p.Fraction())
	b.speed.Refresh()
}

func paceOf(k *control.Kit, p *play.Playback) string {
	switch {
	case p.RealPace():
		return k.Say("button.realPace")
	case p.Speed() < 1:
		return k.Say("button.slowest")
	default:
		return k.Count("button.speed", int(p.Speed()))
	}
}
