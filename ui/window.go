package ui

import (
	"time"

	"fyne.io/fyne/v2"

	"hanoi/internal/controller"
	"hanoi/internal/document"
	"hanoi/internal/locale"
	"hanoi/internal/loop"
	"hanoi/internal/platform"
	"hanoi/internal/profile"
	"hanoi/internal/sound"
	"hanoi/ui/internal/board"
	"hanoi/ui/internal/chrome"
	"hanoi/ui/internal/classroom"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/dialogs"
	"hanoi/ui/internal/journey"
	"hanoi/ui/internal/learn"
	"hanoi/ui/internal/look"
	"hanoi/ui/internal/marking"
	"hanoi/ui/internal/narration"
	"hanoi/ui/internal/screen"
)

const (
	// resizePause is how long a new size must last before it is followed and saved.
	resizePause = 150 * time.Millisecond
	// prefetchAfter leaves the processor to the first frames.
	prefetchAfter = 1200 * time.Millisecond
	// menuHeight is more than the menu bar takes.
	menuHeight = 40
)

// window hands input to the controller, whose outcomes come back to show.
type window struct {
	kit        *control.Kit
	app        fyne.App
	native     fyne.Window
	options    Options
	loop       *loop.Loop
	profile    *profile.Profile
	controller *controller.Controller
	view       controller.View   // since the last outcome
	note       chrome.Note       // the answer to the last input, if it needs one
	copied     document.Document // the moves last put on the clipboard, so that a paste knows their puzzle

	commands  *chrome.Commands
	keyboard  *keyboard
	sounds    sounds
	narrator  *narration.Narrator
	frames    frames
	screen    *screen.Fitter
	resized   loop.Alarm
	languages *languages
	parts
}

// parts is what the window shows.
type parts struct {
	form        look.Form // that they were made for
	content     *fyne.Container
	board       *board.Board
	notices     *chrome.NoticeBar
	hud         *chrome.HUD
	menu        *chrome.Menu
	topBar      *chrome.TopBar
	playBar     *chrome.PlayBar
	playbackBar *chrome.PlaybackBar
	winCard     *chrome.WinCard
	panel       *learn.Panel
	journeyMap  *journey.Map

	progress  dialogs.Progress
	guide     learn.GuideDialog
	builder   classroom.Builder
	pupil     classroom.Pupil
	collector classroom.Collector
	marker    marking.Marker
}

// newWindow reads the data folder and sizes the window, which stays empty until start.
func newWindow(app fyne.App, native fyne.Window, options Options, l *loop.Loop) *window {
	w := &window{app: app, native: native, options: options, loop: l}
	k := &control.Kit{Look: &look.Look{}, Loop: l, Window: native, Canvas: native.Canvas(), Clipboard: app.Clipboard(), OnFocus: w.reveal, OnNote: w.say, Anywhere: w.takeNarrationKey}
	w.kit, w.profile = k, profile.Open(options.DataDir, l, func() string { return k.Say("players.first") })
	w.languages = newLanguages(k, app.Settings(), w.profile.Player.Language, w.takeFont)
	c, opened := controller.New(l, w.profile, k.Words, options.Start)
	w.controller, w.view, w.note = c, c.View(), chrome.NoteOn(k.Words(), opened, c.View().View)
	k.OnDialog = func() { c.SetDialog(k.Dialog() != nil) }

	w.sounds = sounds{speaker: sound.NewSpeaker(), settings: &w.profile.Player.Settings}
	w.frames = frames{animate: animate, tick: w.tick}
	w.board = board.New(board.Options{
		Look: k.Look, Words: func() *locale.Catalogue { return k.Catalogue }, Now: l.Now, Clicks: &k.Clicks, Wake: w.frames.wake,
		Do: func(command controller.Command) { c.Do(command) },
	})
	class := classroom.Screen{Kit: k, Controller: c}
	w.builder.Screen, w.pupil.Screen, w.collector.Screen = class, class, class
	w.marker = marking.Marker{Kit: k, Controller: c, Collector: &w.collector}
	w.commands = &chrome.Commands{Kit: k, Controller: c, Ran: w.narrateCommand}
	w.notices = chrome.NewNoticeBar(w.commands)
	w.narrator = narration.New(k, w.notices, c)
	w.commands.All = w.bindings()
	w.keyboard = listen(app, w.commands)

	w.installLook()
	app.Settings().AddListener(func(fyne.Settings) { w.installLook() })
	native.SetPadded(false)
	native.SetMaster()
	native.SetCloseIntercept(w.quit)
	w.screen = screen.Open(app, native, k.Look, fyne.NewSize(float32(w.profile.Window.Width), float32(w.profile.Window.Height)), w.zoom())
	native.SetOnDropped(w.dropped)
	return w
}

// start fills the window.
func (w *window) start() {
	w.screen.Start(w.loop)
	if w.profile.Window.Narrate || w.options.Narrate || platform.AlwaysSpeaks {
		w.narrator.Start()
	}
	w.controller.Changed = w.show
	w.content = &fyne.Container{Layout: unarranged{windowLayout{w}}}
	w.buildContent()
	w.native.SetContent(w.content) // Only once: it sets the window's size, which would undo a resize under way.
	w.content.Layout = windowLayout{w}
	w.content.Layout.Layout(nil, w.content.Size())
	w.screen.Measure()
	w.loop.Changed = func() {
		w.controller.Refresh()
		if d := w.kit.Dialog(); d != nil {
			d.Refresh()
		}
	}
	w.loop.After(prefetchAfter, func() {
		w.profile.Finished.Archive()
		w.loop.ReleaseMemory()
	})
	if w.options.File != "" {
		w.controller.Do(controller.OpenPaths(w.options.Spec, w.options.File))
	} else if code := w.profile.Window.WaitingSheet; code != "" && w.options.Start.Document.Kind == document.Unknown {
		w.profile.Window.WaitingSheet = ""
		w.controller.Do(controller.OpenText(code, ""))
	}
}

// unarranged spares the start a layout: Fyne gives new content its least size first.
type unarranged struct{ windowLayout }

func (unarranged) Layout([]fyne.CanvasObject, fyne.Size) {}

// buildContent makes the parts that hold words, in the current language.
func (w *window) buildContent() {
	if w.panel != nil {
		w.panel.Leave()
		w.journeyMap.Show(false)
	}
	w.form = look.WindowForm
	w.hud, w.menu = chrome.NewHUD(), &chrome.Menu{Commands: w.commands, Window: w.native}
	w.topBar, w.playBar, w.playbackBar = chrome.NewTopBar(w.commands), chrome.NewPlayBar(w.commands), chrome.NewPlaybackBar(w.commands)
	w.winCard, w.panel, w.journeyMap = chrome.NewWinCard(w.commands), learn.NewPanel(w.kit, w.controller), journey.NewMap(w.commands)
	w.content.Objects = []fyne.CanvasObject{w.board, w.journeyMap.Root, w.hud, w.winCard.Root, w.topBar.Root, w.playBar.Root, w.playbackBar.Root, w.panel.Root, w.notices.Root}
	w.languages.tell(w.notices)
	w.controller.Refresh()
	w.content.Refresh()
}

// restyle makes the window afresh for the player's settings.
func (w *window) restyle() {
	w.languages.change(w.profile.Player.Language)
	w.note = chrome.Note{}
	w.installLook()
	w.buildContent()
	w.fit()
}

// installLook does not use SetTheme, which before Run would stop Fyne from
// watching the system theme (Fyne issue 6056).
func (w *window) installLook() {
	w.profile.Player.FollowSystemMotion(platform.Prefers(platform.ReducedMotion))
	settings, chosen, l := w.app.Settings(), w.profile.Player, w.kit.Look
	if chosen.Theme == "" && platform.Prefers(platform.MoreContrast) {
		chosen.Theme = "contrast"
	}
	l.Palette, l.Still = look.Named(chosen.Theme, settings.ThemeVariant()), chosen.ReducedMotion
	if overridable, ok := settings.(interface{ OverrideTheme(fyne.Theme, string) }); ok {
		overridable.OverrideTheme(l, settings.PrimaryColor())
	}
}

func (w *window) reveal(focused fyne.Focusable) {
	if d := w.kit.Dialog(); d != nil {
		d.Page().Reveal(focused)
	} else if page := w.panel.Page(); page != nil {
		page.Reveal(focused)
	}
}

// shutDown stops all that runs on the window's behalf. It is called after Run
// has returned, since Fyne can skip its own hooks.
func (w *window) shutDown() {
	w.loop.Close()
	w.controller.Close()
	w.frames.sleep()
	w.sounds.speaker.Close()
	w.narrator.Close()
	w.profile.Close()
}
