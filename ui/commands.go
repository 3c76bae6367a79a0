package ui

import (
	"math/big"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hanoi/game"
	"hanoi/ui/internal/learn"
)

// command is one thing that a player can ask for. Menus, keys and buttons all
// run it through window.run, so that they cannot disagree.
type command struct {
	id       string // its label is the message "command." + id
	pairs    []string
	keys     []fyne.KeyName // the first is shown in the menu
	symbols  string         // characters that run it, wherever the layout has them
	shortcut fyne.Shortcut
	shifted  bool        // its key works only with Shift
	repeats  bool        // a held key runs it again
	tells    bool        // it gives the minimum away, so lesson mode hides it
	when     func() bool // nil means always
	checked  func() bool
	run      func()
}

func (w *window) allowed(c *command) bool { return !w.withheld(c) && (c.when == nil || c.when()) }

func keys(names ...fyne.KeyName) []fyne.KeyName { return names }

// withControl returns a key with Ctrl, or with Cmd on macOS.
func withControl(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

func (w *window) allCommands() []*command {
	return slices.Concat(w.gameCommands(), w.puzzleCommands(), w.playbackCommands(), w.pegCommands(), w.viewCommands(), w.tableCommands())
}

func (w *window) tableCommands() []*command {
	shown := func() bool { return w.player.Table }
	orbit := func(id string, key fyne.KeyName, turn, tilt, zoom float32) *command {
		return &command{id: id, keys: keys(key), shifted: true, repeats: true, when: shown, run: func() { w.board.Orbit(turn, tilt, zoom) }}
	}
	return []*command{
		w.toggle("table", &w.player.Table, fyne.KeyV),
		orbit("turnLeft", fyne.KeyLeft, 7.5, 0, 0), orbit("turnRight", fyne.KeyRight, -7.5, 0, 0),
		orbit("tiltUp", fyne.KeyUp, 0, 3, 0), orbit("tiltDown", fyne.KeyDown, 0, -3, 0),
		orbit("zoomIn", fyne.KeyPageUp, 0, 0, 1), orbit("zoomOut", fyne.KeyPageDown, 0, 0, -1),
		{id: "resetView", keys: keys(fyne.Key0), when: shown, run: w.board.ResetView},
	}
}

func (w *window) gameCommands() []*command {
	return []*command{
		{id: "restart", keys: keys(fyne.KeyR), run: w.restart},
		{id: "more", symbols: "+=", repeats: true, when: func() bool { return w.canResize(1) }, run: func() { w.resize(1) }},
		{id: "fewer", symbols: "-−", repeats: true, when: func() bool { return w.canResize(-1) }, run: func() { w.resize(-1) }},
		{id: "undo", shortcut: &fyne.ShortcutUndo{}, repeats: true, when: func() bool { return w.playing() && w.history.CanUndo() }, run: w.undo},
		{id: "redo", shortcut: &fyne.ShortcutRedo{}, repeats: true, when: func() bool { return w.playing() && w.history.CanRedo() }, run: w.redo},
		{id: "hint", tells: true, keys: keys(fyne.KeyH), when: w.canMove, run: w.askHint},
		{id: "solution", tells: true, keys: keys(fyne.KeyS), run: w.showSolution},
		{id: "return", when: func() bool { return w.history.CanReturn() }, run: func() { w.travel(game.Return) }},
		{id: "players", keys: keys(fyne.KeyN), run: w.showPlayers},
		{id: "games", tells: true, keys: keys(fyne.KeyG), run: w.showGames},
		{id: "replay", tells: true, when: func() bool { return !w.attempt().AtStart() }, run: w.replayCurrent},
		{id: "open", tells: true, shortcut: withControl(fyne.KeyO), run: w.chooseFile},
		{id: "save", shortcut: withControl(fyne.KeyS), run: w.saveGame},
		{id: "moves", shortcut: withControl(fyne.KeyE), run: w.showExport},
		{id: "reading", tells: true, when: func() bool { return w.checked() != nil }, run: w.showReading},
		{id: "quit", run: w.native.Close},
	}
}

func (w *window) puzzleCommands() []*command {
	return []*command{
		{id: "rules", keys: keys(fyne.KeyP), run: w.showChooser},
		{id: "scramble", keys: keys(fyne.KeyX), run: w.showScramble},
		{id: "editor", run: w.showEditor},
		{id: "code", run: w.showCode},
		{id: "copyCode", run: w.copyCode},
		{id: "copyPosition", shortcut: &fyne.ShortcutCopy{}, run: func() { w.copyText(w.scene().Position.String()) }},
		{id: "paste", shortcut: &fyne.ShortcutPaste{}, run: w.paste},
	}
}

func (w *window) playbackCommands() []*command {
	watching := func() bool { return !w.playing() }
	all := []*command{
		{id: "playPause", keys: keys(fyne.KeySpace), when: watching, run: w.playOrPause},
		{id: "step", keys: keys(fyne.KeyRight), repeats: true, when: watching, run: func() { w.step(1) }},
		{id: "back", keys: keys(fyne.KeyLeft), repeats: true, when: watching, run: func() { w.step(-1) }},
		{id: "faster", keys: keys(fyne.KeyUp), repeats: true, when: func() bool { return w.canChangeSpeed(1) }, run: func() { w.changeSpeed(1) }},
		{id: "slower", keys: keys(fyne.KeyDown), repeats: true, when: func() bool { return w.canChangeSpeed(-1) }, run: func() { w.changeSpeed(-1) }},
		{id: "first", keys: keys(fyne.KeyHome), when: watching, run: func() { w.seek(new(big.Int)) }},
		{id: "last", keys: keys(fyne.KeyEnd), when: watching, run: func() { w.scrub(1) }},
		{
			id: "realPace", when: func() bool { return watching() && w.playback.replay != nil },
			checked: func() bool { return watching() && w.playback.realPace },
			run: func() {
				w.playback.realPace = !w.playback.realPace
				w.changed()
			},
		},
		{id: "takeOver", keys: keys(fyne.KeyT), when: watching, run: w.takeOver},
		{id: "close", keys: keys(fyne.KeyEscape), when: watching, run: w.closePlayback},
	}
	for _, c := range all {
		c.tells = true
	}
	return all
}

func (w *window) pegCommands() []*command {
	all := []*command{
		{id: "dismiss", keys: keys(fyne.KeyEscape), when: func() bool { return len(w.notices.notices) > 0 && !w.held.Set }, run: w.dismissNotice},
		{id: "dismiss", keys: keys(fyne.KeyEscape), when: func() bool { return w.winCard.root.Visible() }, run: w.dismissWinCard},
		{id: "left", keys: keys(fyne.KeyLeft), repeats: true, when: w.canMove, run: func() { w.moveCursor(-1) }},
		{id: "right", keys: keys(fyne.KeyRight), repeats: true, when: w.canMove, run: func() { w.moveCursor(1) }},
		{id: "pick", keys: keys(fyne.KeySpace, fyne.KeyReturn, fyne.KeyEnter), when: w.canMove, run: w.touchCursor},
		{id: "putBack", keys: keys(fyne.KeyEscape), when: w.canMove, run: w.putBack},
	}
	for peg := range game.Peg(game.MaxPegs) {
		digit := strconv.Itoa(int(peg) + 1)
		all = append(all, &command{
			id: "peg", pairs: []string{"peg", peg.String()}, keys: keys(fyne.KeyName(digit), fyne.KeyName(peg.String())),
			when: func() bool { return int(peg) < w.puzzle().Rules.Pegs() }, run: func() { w.touchKey(peg) },
		})
	}
	return all
}

func (w *window) viewCommands() []*command {
	minimum := w.toggle("minimum", &w.player.ShowMinimum, fyne.KeyM)
	minimum.tells = true
	scrollable := func() bool { return w.panel.current != nil && w.playing() }
	panel := w.toggle("panel", &w.player.Panel, fyne.KeyL)
	panel.when = func() bool { return w.checked() == nil }
	step := func(kind learn.StepKind, id string, key fyne.KeyName) *command {
		return &command{
			id: id, keys: keys(key), tells: true, repeats: true, run: func() { w.panel.current.Step(kind) },
			when: func() bool { return w.panel.current != nil && w.panel.current.Step != nil && w.panel.current.Tells() },
		}
	}
	return []*command{
		step(learn.StepInto, "stepInto", fyne.KeyF7), step(learn.StepOver, "stepOver", fyne.KeyF8), step(learn.StepOut, "stepOut", fyne.KeyF9),
		minimum,
		w.toggle("clock", &w.player.ShowClock, fyne.KeyK),
		panel,
		{id: "nextTab", keys: keys(fyne.KeyPageDown), when: panel.when, run: func() { w.turnTab(1) }},
		{id: "previousTab", keys: keys(fyne.KeyPageUp), when: panel.when, run: func() { w.turnTab(-1) }},
		{id: "scrollUp", keys: keys(fyne.KeyUp), repeats: true, when: scrollable, run: func() { w.panel.current.ScrollBy(-60) }},
		{id: "scrollDown", keys: keys(fyne.KeyDown), repeats: true, when: scrollable, run: func() { w.panel.current.ScrollBy(60) }},
		{id: "lesson", checked: w.lesson, run: func() { w.setLesson(!w.lesson()) }},
		{id: "sound", keys: keys(fyne.KeyU), checked: func() bool { return !w.player.Muted }, run: w.toggleSound},
		{id: "settings", keys: keys(fyne.KeyO), run: w.showSettings},
		{id: "help", keys: keys(fyne.KeyF1), run: w.showHelp},
		{id: "about", run: w.showAbout},
	}
}

func (w *window) toggle(id string, setting *bool, key ...fyne.KeyName) *command {
	return &command{id: id, keys: key, checked: func() bool { return *setting }, run: func() {
		*setting = !*setting
		w.changed()
	}}
}

func (w *window) command(id string) *command {
	for _, c := range w.commands {
		if c.id == id {
			return c
		}
	}
	panic("ui: no command " + id)
}

// run checks that a command is allowed: Fyne runs the shortcut of a disabled
// menu item, and behind a dialog too.
func (w *window) run(c *command) {
	if w.allowed(c) && (w.Dialog() == nil || c.id == "quit") {
		w.Release()
		c.run()
	}
}

// action returns a function that runs a command.
func (w *window) action(id string) func() {
	c := w.command(id)
	return func() { w.run(c) }
}
