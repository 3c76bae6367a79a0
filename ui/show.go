package ui

import (
	"cmp"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"hanoi/internal/controller"
	"hanoi/internal/play"
	"hanoi/ui/internal/board"
	"hanoi/ui/internal/chrome"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// longestFlight bounds a disk's flight in a slow playback, of whose time between moves it takes flightShare.
const (
	longestFlight = 900 * time.Millisecond
	flightShare   = 0.88
)

// show turns an outcome into a note, motion and sound, and then opens or closes the dialogs that it calls for.
func (w *window) show(o controller.Outcome) {
	w.view = w.controller.View()
	if o.Kind == play.Ticked {
		if w.view.Settings.ShowClock || w.view.Stage.Headline != "" || w.view.SlowSearch {
			w.hud.Set(w.status())
		}
		return
	}
	if o.Restyle {
		w.restyle()
	}
	if o.Kind != play.Nothing && o.Kind != play.Played && (o.Kind != play.Withheld || w.kit.Dialog() == nil) {
		w.note = chrome.NoteOn(w.kit.Words(), o, w.view.View)
	}
	for _, notice := range w.profile.Notices() {
		w.notices.Add(notice)
	}
	w.render(flightTime(o.Outcome))
	switch {
	case o.Kind == play.Refused || o.Kind == play.Slipped:
		w.board.Refuse(o.Move, o.Err)
	case o.Kind == play.Won && w.view.Card != nil && w.view.Card.Celebrate:
		w.board.Celebrate(w.view.Card.Grandly)
	case w.view.Playback != nil && w.view.Playback.Playing():
		w.frames.wake()
	}
	w.sounds.announce(o.Outcome, w.view.Position, w.board.Landing(), w.loop.Now())
	w.narrate(o.Outcome)
	w.showDialogs(o)
}

func (w *window) showDialogs(o controller.Outcome) {
	w.progress.Show(w.kit, w.controller)
	w.guide.Show(w.kit, w.controller)
	switch d := w.kit.Dialog(); {
	case o.Arrived:
		if w.kit.CloseDialogs(); o.Report != "" {
			w.kit.Tell(w.kit.Say("players.open"), o.Report)
		}
	case o.Kind == play.Withheld && d != nil:
		d.Refuse(chrome.NoteOn(w.kit.Words(), o, w.view.View).Text)
	case o.Show == controller.Open:
		w.showDocument(o.Document)
	case o.Show != "":
		w.commands.Named(o.Show).Show()
		w.controller.Refresh()
	}
}

// say shows a note until the next input.
func (w *window) say(text string, icon look.Icon) {
	w.note = chrome.Note{Text: text, Icon: icon}
	w.controller.Refresh()
}

func flightTime(o play.Outcome) time.Duration {
	switch {
	case o.Kind == play.Played && o.Pace <= play.FastestFlight:
		return min(time.Duration(flightShare*float64(time.Second)/o.Pace), longestFlight)
	case slices.Contains([]play.OutcomeKind{play.Played, play.Jumped, play.AtSlip, play.Restarted, play.Kept, play.Scrambled}, o.Kind):
		return 0
	default:
		return board.MoveTime
	}
}

// render hands the view to each part, once.
func (w *window) render(flight time.Duration) {
	v, status, onMap := w.view, w.status(), w.view.Place == controller.Map
	control.SetShown(w.board, !onMap)
	w.journeyMap.Show(onMap)
	w.hud.Set(status)
	w.panel.Show(v)
	v.Scene.Marked = cmp.Or(v.Scene.Marked, w.panel.Marks())
	w.board.Present(v.Scene, flight)
	w.topBar.Show(status)
	w.playBar.Show(v)
	w.playbackBar.Show(v)
	w.winCard.Show(status)
	control.SetShown(w.hud, !w.winCard.Root.Visible() && !onMap)
	w.menu.Show(v)
	w.arrange()
	title := status.Title()
	if onMap {
		title = w.kit.Say("title.journey")
	}
	if title != w.native.Title() {
		w.native.SetTitle(title)
	}
}

func (w *window) status() chrome.Status { return chrome.Status{View: w.view, Kit: w.kit, Note: w.note} }

// tick runs before every frame, and reports whether anything still moves.
func (w *window) tick() bool {
	playing := w.controller.Tick()
	return w.board.Tick() || playing
}

// frames is the window's one animation. It stops by itself when nothing moves,
// so a window that is left alone draws nothing.
type frames struct {
	animate func(tick func()) (stop func())
	tick    func() bool
	stop    func()
}

func animate(tick func()) (stop func()) {
	a := fyne.NewAnimation(time.Hour, func(float32) { tick() })
	a.RepeatCount = fyne.AnimationRepeatForever
	a.Start()
	return a.Stop
}

func (f *frames) wake() {
	if f.stop == nil {
		f.stop = f.animate(f.step)
	}
}

func (f *frames) step() {
	if !f.tick() {
		f.sleep()
	}
}

func (f *frames) sleep() {
	if f.stop != nil {
		f.stop()
		f.stop = nil
	}
}
