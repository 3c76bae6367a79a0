package ui

import (
	"context"
	"runtime/debug"
	"time"

	"fyne.io/fyne/v2"

	"hanoi/internal/locale"
	"hanoi/internal/sound"
	"hanoi/ui/internal/board"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// Window sizes, menu bar included.
const (
	openWidth, openHeight = 1120, 716
	leastWidth            = 760
	leastHeight           = 490 // without the menu bar
)

// resizePause is how long a new size must last before it is saved.
const resizePause = 150 * time.Millisecond

// window is the controller. Input calls one of its methods, which changes the
// state and ends in changed; every view is then derived from the state.
type window struct {
	*control.Kit
	app     fyne.App
	native  fyne.Window
	options Options
	time    timing

	keeping
	jobs     jobs
	solving  solving
	clock    clock
	sounds   sounds
	playback *playback // nil while the player has the board
	speed    int       // index into speeds

	cancelCheck func()  // nil unless a move list is being checked
	copied      listing // the moves last put on the clipboard, so that a paste knows their puzzle

	// What Undo does not restore.
	held, cursor  board.MaybePeg
	hint          hint
	cardDismissed bool
	note          note // the answer to the last input, if it needs one

	keys       keyState
	commands   []*command
	menu       menu
	stopFrames func()

	board   *board.Board
	hud     *look.Picture
	bars    bars
	winCard winCard
	panel   panel
	notices noticeBar
	content *fyne.Container
	resized alarm
}

// newWindow reads the data folder and sizes the window, which stays empty until furnish.
func newWindow(app fyne.App, native fyne.Window, options Options, t timing) *window {
	w := &window{app: app, native: native, options: options, time: t, speed: firstSpeed}
	w.jobs.ctx, w.jobs.cancel = context.WithCancel(context.Background())
	w.sounds.speaker = sound.NewSpeaker()
	w.openStore()
	w.Kit = &control.Kit{
		Catalogue: locale.Load(w.player.Language),
		Look:      &look.Look{},
		Canvas:    native.Canvas(),
		Clipboard: app.Clipboard(),
		Keys:      control.Keys{Down: w.keyDown, Up: w.keyUp, Typed: w.typedKey, Rune: w.typedRune},
		OnDialog:  w.dialogChanged,
		OnFocus:   w.reveal,
	}
	w.board = board.New(board.Host{
		Look: w.Look, Words: func() *locale.Catalogue { return w.Catalogue },
		Now: t.now, Scale: w.pixelDensity, Wake: w.wake, Touch: w.click, Drop: w.putBack,
	})
	w.commands = w.allCommands()
	w.listen()
	w.seat(w.player, options.Puzzle)
	w.followTheme()
	native.SetPadded(false)
	native.SetMaster()
	native.Resize(w.storedSize())
	native.SetOnDropped(w.dropped)
	return w
}

func (w *window) furnish() {
	w.build()
	w.archive.prefetch.set(w.time, prefetchAfter, func() {
		w.finished()
		w.jobs.workers.Go(debug.FreeOSMemory) // An idle program would keep the garbage of its start for minutes.
	})
	if w.options.File != "" {
		w.openFileAs(w.options.File, w.options.Spec)
	}
}

// build makes the controls and menus, in the current language.
func (w *window) build() {
	w.hud = look.NewPicture(w.drawHUD)
	w.buildBars()
	w.buildWinCard()
	w.buildPanel()
	w.buildNoticeBar()
	w.buildMenu()
	first := w.content == nil
	if first {
		w.content = &fyne.Container{Layout: look.Arrange{Least: fyne.NewSize(leastWidth, leastHeight), Place: w.arrange}}
	}
	w.content.Objects = []fyne.CanvasObject{w.board, w.hud, w.winCard.root, w.bars.top, w.bars.play, w.bars.playback, w.panel.root, w.notices.root}
	if w.changed(); first {
		w.native.SetContent(w.content) // Only once: it sets the window's size, which would undo a resize under way.
	} else {
		w.content.Refresh()
	}
}

func (w *window) arrange(b look.Box) {
	const margin, gap = 14, 10
	row := look.Box{X: margin, Y: gap, W: b.W - 2*margin, H: w.Height()}
	row.Place(w.bars.top)
	stage := look.Box{X: margin, Y: row.Bottom() + gap, W: row.W, H: b.H - 2*row.H - 4*gap - 2}
	row.Y = stage.Bottom() + gap
	row.Place(w.bars.play)
	row.Place(w.bars.playback)
	if w.notices.root.Visible() {
		bar := look.Box{X: stage.X, Y: stage.Y, W: stage.W, H: max(w.noticeTextHeight(stage.W)+14, 40)}
		bar.Place(w.notices.root)
		stage.Y, stage.H = bar.Bottom()+gap, stage.H-bar.H-gap
	}
	if w.panel.root.Visible() {
		width := min(look.Clamp(b.W*0.31, 330, 560)*w.Look.Type, b.W*0.48)
		stage.W -= width + gap
		look.Box{X: stage.Right() + gap, Y: stage.Y, W: width, H: stage.H}.Place(w.panel.root)
	}
	stage.Place(w.board)
	stage.Place(w.hud)
	w.placeWinCard(stage)
	w.noteSize()
}

// rearrange follows a part that has come or gone.
func (w *window) rearrange() {
	if size := w.content.Size(); size.Width > 0 {
		w.arrange(look.Bounds(size))
	}
}

// changed brings every view up to date with the state.
func (w *window) changed() { w.changedAtPace(board.MoveTime) }

// changedAtPace is changed with the time that a moved disk may take.
func (w *window) changedAtPace(moveTime time.Duration) {
	if w.content == nil {
		return
	}
	w.runClock()
	w.saveChoices()
	w.updateNotices()
	w.updatePanel()
	w.board.Present(w.scene(), moveTime)
	w.hud.Refresh()
	w.updateBars()
	w.updateWinCard()
	w.updateMenu()
	if title := w.title(); title != w.native.Title() {
		w.native.SetTitle(title)
	}
}

// pixelDensity counts a Retina display's extra pixels, which Canvas.Scale leaves out.
func (w *window) pixelDensity() float32 {
	const length = 1000
	pixels, _ := w.Canvas.PixelCoordinateForPosition(fyne.NewPos(length, 0))
	return max(float32(pixels)/length, 0.1)
}

func (w *window) scene() board.Scene {
	if p := w.playback; p != nil {
		scene := board.Scene{Puzzle: p.puzzle, Position: p.player.Position(), Marked: w.tabMarks(), Table: w.player.Table, Racing: w.racing()}
		p.markFault(&scene)
		return scene
	}
	a := w.attempt()
	scene := board.Scene{Puzzle: a.Puzzle(), Position: a.Position(), Playable: !a.Solved(), Held: w.held, Cursor: w.cursor, Table: w.player.Table}
	scene.Marked, scene.Cue = w.tabMarks(), !w.player.HasMoved && !a.Begun() && w.hint.presses == 0
	w.hint.mark(&scene)
	if w.onWrongPeg() && !scene.Target.Set {
		goal, _ := a.Puzzle().Goal.Tower()
		scene.Target = board.Some(goal)
	}
	return scene
}

func (w *window) dialogChanged() {
	w.held = board.MaybePeg{}
	if w.playback != nil && w.Dialog() != nil {
		w.playback.player.Pause()
	}
	w.changed()
}

func (w *window) reveal(focused fyne.Focusable) {
	if d := w.Dialog(); d != nil {
		d.Page().Reveal(focused)
	} else if tab := w.panel.current; tab != nil {
		tab.Reveal(focused)
	}
}

// shutDown stops all that runs on the window's behalf. It is called after Run
// has returned, since Fyne can skip its own hooks.
func (w *window) shutDown() {
	w.time.end()
	w.stopClock()
	w.leavePlayback()
	w.leaveTab()
	w.stopSearch()
	w.stopCheck()
	w.resized.stop()
	w.archive.prefetch.stop()
	w.sleep()
	w.sounds.speaker.Close()
	w.jobs.cancel()
	w.jobs.workers.Wait()
	w.store.Close()
}
