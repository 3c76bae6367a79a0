package chrome

import (
	"fyne.io/fyne/v2"

	"hanoi/internal/play"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// PlaybackBar is the row below the board while a playback has it.
type PlaybackBar struct {
	Root *fyne.Container
	buttons
	playPause, takeOver *control.Button
	scrubber            *control.Slider
	speed               *look.Picture
	speedText           string
}

// NewPlaybackBar returns the bar. scrub is given the slider's place, from 0 to 1.
func NewPlaybackBar(commands *Commands, scrub func(fraction float64)) *PlaybackBar {
	b := &PlaybackBar{buttons: newButtons(commands)}
	b.playPause = b.button("playPause", control.Face{})
	b.scrubber, b.takeOver = b.Slider(scrub), b.button("takeOver", control.Face{})
	b.speed = look.NewPicture(func(s *look.DrawList, box look.Box) { s.Label(box, b.speedText, b.Strong().Centred()) }).Sized(104, 0)
	b.Root = b.Row(
		b.labelled("back", look.IconBack), b.playPause, b.labelled("step", look.IconStep), b.scrubber,
		b.button("slower", control.Face{Icon: look.IconDown}), b.speed, b.button("faster", control.Face{Icon: look.IconUp}),
		b.transient(b.button("realPace", control.Face{Icon: look.IconClock})), b.transient(b.labelled("race", look.IconGhost)),
		b.takeOver, b.labelled("close", look.IconClose), b.transient(b.button("learn", control.Face{Label: b.Say("button.panel"), Icon: look.IconBook, Flat: true})),
	)
	return b
}

// Show follows a playback, or hides the bar for nil.
func (b *PlaybackBar) Show(p *play.Playback) {
	control.SetShown(b.Root, p != nil)
	if p == nil {
		return
	}
	changed := b.sync()
	playPause := control.Face{Label: b.Say("button.play"), Icon: look.IconPlay, Primary: !p.CanContinue(), Widest: b.Say("button.pause"), Wordy: true}
	if p.Playing() {
		playPause.Label, playPause.Widest, playPause.Icon = playPause.Widest, playPause.Label, look.IconPause
	}
	takeOver := control.Face{Label: b.Say("button.takeOver"), Icon: look.IconPointer}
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
