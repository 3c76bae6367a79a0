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
	playPause, takeOver, panel *control.Button
	scrubber                   *control.Slider
	speed                      *look.Picture
	speedText                  string
}

// NewPlaybackBar returns the bar.
func NewPlaybackBar(commands *Commands) *PlaybackBar {
	b := &PlaybackBar{buttons: newButtons(commands)}
	b.playPause = b.button(controller.PlayPause, control.Face{})
	b.panel = b.transient(b.button(controller.PanelButton, control.Face{}))
	scrub := func(fraction float64) {
		commands.Controller.Do(controller.Command{ID: controller.Scrub, Fraction: fraction})
	}
	b.scrubber, b.takeOver = b.Slider(scrub), b.button(controller.TakeOver, control.Face{})
	b.speed = look.NewPicture(func(s *look.DrawList, box look.Box) { s.Label(box, b.speedText, b.Strong().Centred()) }).Sized(104, 0)
	b.Root = b.Row(
		b.labelled(controller.StepBack, look.IconBack), b.playPause, b.labelled(controller.Step, look.IconStep), b.scrubber,
		b.button(controller.Slower, control.Face{Icon: look.IconDown}), b.speed, b.button(controller.Faster, control.Face{Icon: look.IconUp}),
		b.transient(b.button(controller.RealPace, control.Face{Icon: look.IconClock})), b.transient(b.labelled(controller.Race, look.IconGhost)),
		b.takeOver, b.labelled(controller.Close, look.IconClose), b.panel,
	)
	return b
}

// Show follows a view.
func (b *PlaybackBar) Show(v controller.View) {
	p := v.Playback
	control.SetShown(b.Root, p != nil)
	if p == nil {
		return
	}
	renamed := b.namePanel(b.panel, v.Panel)
	changed := b.sync() || renamed
	playPause := control.Face{Label: b.Say("button.play"), Icon: look.IconPlay, Primary: !p.CanContinue(), Widest: b.Say("button.pause"), Wordy: true}
	if p.Playing() {
		playPause.Label, playPause.Widest, playPause.Icon = playPause.Widest, playPause.Label, look.IconPause
	}
	takeOver := control.Face{Label: b.Say("button.takeOver"), Icon: look.IconPointer, Disabled: !p.CanTakeOver()}
	if p.CanContinue() {
		takeOver = control.Face{Label: b.Say("button.continue"), Primary: true}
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
