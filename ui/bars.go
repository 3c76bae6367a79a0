package ui

import (
	"strconv"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// bars are the row of controls above the board and the two that take turns below it.
type bars struct {
	top, play, playback *fyne.Container

	buttons                        map[*control.Button]*command
	rules, player, pace, playPause *control.Button
	scrubber                       *control.Slider
	disks, speed                   *look.Picture
}

// button returns a button that runs a command and follows its state.
func (w *window) button(id string, face control.Face) *control.Button {
	b := w.Button(face, w.action(id))
	w.bars.buttons[b] = w.command(id)
	return b
}

func (w *window) labelled(id string, icon look.Icon) *control.Button {
	return w.button(id, control.Face{Label: w.Say("button." + id), Icon: icon})
}

func (w *window) buildBars() {
	b := &w.bars
	b.buttons = map[*control.Button]*command{}
	b.disks = look.NewPicture(func(s *look.Sheet, box look.Box) {
		s.Label(box, strconv.Itoa(w.shownPuzzle().Disks()), w.Look.Bold(22, w.Look.Text).Centred())
	}).Sized(40, 0)
	b.rules = w.button("rules", control.Face{})
	b.player = w.button("players", control.Face{})
	b.top = w.Row(
		b.rules, control.Optional(w.Caption(control.Fixed("  "+w.Say("players.title")), w.Muted)), b.player, w.labelled("minimum", look.IconTarget), w.labelled("clock", look.IconClock),
		w.labelled("table", look.IconTable), control.Spacer(),
		w.Caption(func() string {
			if w.puzzle().Rules.Variant() == game.Twins {
				return w.Say("button.sizes") + " "
			}
			return w.Say("button.disks") + " "
		}, w.Muted),
		w.button("fewer", control.Face{Icon: look.IconMinus}), b.disks, w.button("more", control.Face{Icon: look.IconPlus}),
	)
	b.play = w.Row(
		w.labelled("restart", look.IconRestart), w.labelled("undo", look.IconUndo), w.labelled("redo", look.IconRedo),
		control.Spacer(), w.Caption(w.lessonCaption, w.Muted), w.labelled("hint", look.IconHint),
		w.button("solution", control.Face{Label: w.Say("button.solution"), Icon: look.IconPlay, Primary: true}),
		w.labelled("panel", look.IconBook), w.button("settings", control.Face{Icon: look.IconSettings}),
	)
	b.pace = w.button("realPace", control.Face{Icon: look.IconClock})
	b.playPause = w.button("playPause", control.Face{})
	b.scrubber = w.Slider(func(fraction float64) {
		if w.playback != nil { // A drag can outlast the playback.
			w.scrub(fraction)
		}
	})
	b.speed = look.NewPicture(func(s *look.Sheet, box look.Box) { s.Label(box, w.speedText(), w.Strong().Centred()) }).Sized(104, 0)
	b.playback = w.Row(
		w.labelled("back", look.IconBack), b.playPause, w.labelled("step", look.IconStep), b.scrubber,
		w.button("slower", control.Face{Icon: look.IconDown}), b.speed, w.button("faster", control.Face{Icon: look.IconUp}),
		b.pace, w.labelled("takeOver", ""), w.labelled("close", look.IconClose), w.labelled("panel", look.IconBook),
	)
}

func (w *window) lessonCaption() string {
	if !w.lesson() {
		return ""
	}
	return w.Say("command.lesson")
}

func (w *window) speedText() string {
	speed := speeds()[w.speed]
	if w.playback != nil && w.playback.realPace {
		return w.Say("button.realPace")
	}
	if speed < 1 {
		return w.Say("button.slowest")
	}
	return w.Count("button.speed", int(speed))
}

func (w *window) updateBars() {
	b := &w.bars
	for button, c := range b.buttons {
		if c.tells && button.Visible() == w.lesson() {
			control.SetShown(button, !w.lesson())
			b.top.Refresh()
			b.play.Refresh()
		}
		button.Allow(w.allowed(c))
		button.Choose(c.checked != nil && c.checked())
	}
	rules := control.Face{Label: w.Words().Rules(w.shownPuzzle().Rules), Icon: look.IconDown, Wordy: true}
	player := control.Face{Label: w.Strong().Cut(w.nameOf(w.player), 130*w.Look.Type), Icon: look.IconPerson, Wordy: true}
	if rules != b.rules.Face() || player != b.player.Face() {
		b.rules.Set(rules)
		b.player.Set(player)
		b.top.Refresh()
	}
	b.disks.Refresh()
	control.SetShown(b.play, w.playback == nil)
	control.SetShown(b.playback, w.playback != nil)
	if w.playback == nil {
		return
	}
	face := control.Face{Label: w.Say("button.play"), Icon: look.IconPlay, Primary: true, Widest: w.Say("button.pause")}
	if w.playback.player.Playing() {
		face.Label, face.Widest, face.Icon = face.Widest, face.Label, look.IconPause
	}
	if replaying := w.playback.replay != nil; replaying != b.pace.Visible() {
		control.SetShown(b.pace, replaying)
		b.playback.Refresh()
	}
	b.playPause.Set(face)
	b.scrubber.Set(w.playback.fraction())
	b.speed.Refresh()
}
