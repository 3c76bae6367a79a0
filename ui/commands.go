package ui

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hanoi/game"
	"hanoi/internal/controller"
	"hanoi/internal/platform"
	"hanoi/internal/store"
	"hanoi/ui/internal/chrome"
	"hanoi/ui/internal/classroom"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/dialogs"
	"hanoi/ui/internal/journey"
	"hanoi/ui/internal/learn"
)

func keys(names ...fyne.KeyName) []fyne.KeyName { return names }

func shortcuts(all ...fyne.Shortcut) []fyne.Shortcut { return all }

// withControl returns a key with Ctrl, or with Cmd on macOS.
func withControl(key fyne.KeyName) []fyne.Shortcut {
	return shortcuts(&desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault})
}

// bindings gives the commands their keys, and those that the controller leaves to the window their screens.
// Of commands with one key, the first that is allowed runs.
func (w *window) bindings() []*chrome.Binding {
	return slices.Concat(
		w.gameBindings(), w.puzzleBindings(), w.playbackBindings(), w.pegBindings(), w.viewBindings(), w.sizeBindings(),
		w.tableBindings(), w.panelBindings(), w.journeyBindings(), w.classBindings(), w.narrationBindings(),
	)
}

// opens returns the Show of a dialog that needs no more than the kit and the controller.
func (w *window) opens(show func(*control.Kit, *controller.Controller)) func() {
	return func() { show(w.kit, w.controller) }
}

func (w *window) gameBindings() []*chrome.Binding {
	shiftZ := &desktop.CustomShortcut{KeyName: fyne.KeyZ, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
	return []*chrome.Binding{
		{ID: controller.Restart, Keys: keys(fyne.KeyR)},
		{ID: controller.More, Symbols: "+=", Repeats: true},
		{ID: controller.Fewer, Symbols: "-−", Repeats: true},
		{ID: controller.Undo, Shortcuts: shortcuts(&fyne.ShortcutUndo{}), Repeats: true},
		{ID: controller.Redo, Shortcuts: shortcuts(&fyne.ShortcutRedo{}, shiftZ), Repeats: true},
		{ID: controller.Hint, Keys: keys(fyne.KeyH)},
		{ID: controller.Solution, Keys: keys(fyne.KeyS)},
		{ID: controller.PileMoves, Keys: keys(fyne.KeyQ), Checked: func() bool { return w.view.Piles }},
		{ID: controller.Return},
		{ID: controller.ReplayOwn},
		{ID: chrome.Players, Keys: keys(fyne.KeyN), Show: w.players().Show},
		{ID: controller.MyGames, Keys: keys(fyne.KeyG), Show: w.opens(dialogs.ShowGames)},
		{ID: controller.ChooseFile, Shortcuts: withControl(fyne.KeyO), Show: w.chooseFile},
		{ID: controller.Save, Shortcuts: withControl(fyne.KeyS), Show: w.saveGame},
		{ID: controller.ExportMoves, Shortcuts: withControl(fyne.KeyE), Show: w.showExport},
		{ID: controller.ChangeReading, Show: w.opens(dialogs.ShowReading)},
		{ID: chrome.Quit, Show: w.quit},
	}
}

func (w *window) puzzleBindings() []*chrome.Binding {
	return []*chrome.Binding{
		{ID: controller.ChooseRules, Keys: keys(fyne.KeyP), Show: func() { (&dialogs.Chooser{Controller: w.controller}).Show(w.kit) }},
		{ID: controller.ChooseScramble, Keys: keys(fyne.KeyX), Show: w.opens(dialogs.ShowScramble)},
		{ID: controller.Editor, Show: w.showEditor},
		{ID: controller.Code, Show: w.opens(dialogs.ShowCode)},
		{ID: controller.CopyCode, Show: func() { w.kit.Copy(w.view.Puzzle.Code(), "") }},
		{ID: controller.CopyPosition, Shortcuts: shortcuts(&fyne.ShortcutCopy{}), Show: func() { w.kit.Copy(w.view.Position.String(), "") }},
		{ID: chrome.Paste, Shortcuts: shortcuts(&fyne.ShortcutPaste{}), Show: w.paste},
	}
}

func (w *window) playbackBindings() []*chrome.Binding {
	return []*chrome.Binding{
		{ID: controller.PlayPause, Keys: keys(fyne.KeySpace)},
		{ID: controller.Step, Keys: keys(fyne.KeyRight), Repeats: true},
		{ID: controller.StepBack, Keys: keys(fyne.KeyLeft), Repeats: true},
		{ID: controller.Faster, Keys: keys(fyne.KeyUp), Repeats: true},
		{ID: controller.Slower, Keys: keys(fyne.KeyDown), Repeats: true},
		{ID: controller.First, Keys: keys(fyne.KeyHome)},
		{ID: controller.Last, Keys: keys(fyne.KeyEnd)},
		{ID: controller.RealPace, Checked: func() bool { return w.view.Playback != nil && w.view.Playback.RealPace() }},
		{ID: controller.TakeOver, Keys: keys(fyne.KeyT)},
		{ID: controller.Close, Keys: keys(fyne.KeyEscape)},
	}
}

func (w *window) pegBindings() []*chrome.Binding {
	carded, activation := func() bool { return w.winCard.Root.Visible() }, keys(fyne.KeySpace, fyne.KeyReturn, fyne.KeyEnter)
	all := []*chrome.Binding{
		{ID: chrome.DismissNotice, Keys: keys(fyne.KeyEscape), Unlisted: true, When: func() bool { return w.notices.Root.Visible() && !w.view.Held.Set }, Show: w.notices.Dismiss},
		{ID: controller.DismissCard, Keys: keys(fyne.KeyEscape), Unlisted: true, When: carded, Show: func() { w.winCard.Dismiss() }},
		{ID: controller.GuessRule, Unlisted: true, Show: func() { w.panel.Focus() }},
		{ID: chrome.GoOn, Keys: keys(fyne.KeyReturn, fyne.KeyEnter), Unlisted: true, When: carded, Show: func() { w.winCard.GoOn() }},
		{ID: controller.Left, Keys: keys(fyne.KeyLeft), Repeats: true},
		{ID: controller.Right, Keys: keys(fyne.KeyRight), Repeats: true},
		{ID: controller.Pick, Keys: activation},
		{ID: controller.PickPile, Keys: activation, Shifted: true, Unlisted: true},
		{ID: controller.PutBack, Keys: keys(fyne.KeyEscape)},
	}
	for peg := range game.Peg(game.MaxPegs) {
		names, exists := keys(fyne.KeyName(strconv.Itoa(int(peg)+1)), fyne.KeyName(peg.String())), func() bool { return int(peg) < w.view.Attempt.Puzzle().Rules.Pegs() }
		all = append(all,
			&chrome.Binding{ID: controller.Touch, Peg: peg, Keys: names, Unlisted: true, When: exists},
			// It takes Shift only while piles are on, since AZERTY needs that for the digits.
			&chrome.Binding{ID: controller.TouchPile, Peg: peg, Keys: names, Shifted: true, Unlisted: true, When: exists},
		)
	}
	return all
}

func (w *window) viewBindings() []*chrome.Binding {
	settings := &w.profile.Player.Settings
	return []*chrome.Binding{
		{ID: controller.ShowMinimum, Keys: keys(fyne.KeyM), Checked: func() bool { return settings.ShowMinimum }},
		{ID: controller.ShowClock, Keys: keys(fyne.KeyK), Checked: func() bool { return settings.ShowClock }},
		{ID: controller.SwitchLesson, Checked: func() bool { return w.view.Lesson }},
		{ID: chrome.Sound, Keys: keys(fyne.KeyU), Checked: func() bool { return !settings.Muted }, Show: func() {
			settings.Muted = !settings.Muted
			w.soundChanged()
		}},
		{ID: chrome.ListCommands, Keys: keys(fyne.KeyF10), Show: func() { chrome.ShowCommands(w.commands) }},
		{ID: chrome.Settings, Keys: keys(fyne.KeyO), Show: w.showSettings},
		{ID: chrome.Help, Keys: keys(fyne.KeyF1), Show: func() { dialogs.Help{Commands: w.commands}.Show(w.kit) }},
		{ID: chrome.About, Show: func() { dialogs.About{Version: w.options.Version, Folder: w.profile.Dir()}.Show(w.kit) }},
	}
}

func (w *window) sizeBindings() []*chrome.Binding {
	steps := store.ZoomSteps()
	step := func(by int) int { return slices.Index(steps, w.profile.Player.ZoomPercent()) + by }
	shifted := &desktop.CustomShortcut{KeyName: fyne.KeyEqual, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
	fullScreen := &chrome.Binding{ID: chrome.FullScreen, Keys: keys(fyne.KeyF11), Checked: w.native.FullScreen, Show: func() { w.screen.ToggleFullScreen() }}
	if platform.NativeMenus { // There F11 shows the desktop.
		fullScreen.Shortcuts = shortcuts(&desktop.CustomShortcut{KeyName: fyne.KeyF, Modifier: fyne.KeyModifierControl | fyne.KeyModifierSuper})
	}
	return []*chrome.Binding{
		{
			ID: chrome.Larger, Shortcuts: slices.Concat(withControl(fyne.KeyPlus), withControl(fyne.KeyEqual), shortcuts(shifted)),
			When: func() bool { return step(1) < len(steps) }, Show: func() { w.setZoom(steps[step(1)]) },
		},
		{ID: chrome.Smaller, Shortcuts: withControl(fyne.KeyMinus), When: func() bool { return step(-1) >= 0 }, Show: func() { w.setZoom(steps[step(-1)]) }},
		{ID: chrome.NormalSize, Shortcuts: withControl(fyne.Key0), Show: func() { w.setZoom(100) }},
		fullScreen,
	}
}

func (w *window) tableBindings() []*chrome.Binding {
	onTable := func() bool { return w.view.Settings.Table }
	orbit := func(id controller.CommandID, key fyne.KeyName, turn, tilt, zoom float32) *chrome.Binding {
		return &chrome.Binding{ID: id, Keys: keys(key), Shifted: true, Repeats: true, With: controller.ShowTable, When: onTable, Show: func() { w.board.Orbit(turn, tilt, zoom) }}
	}
	return []*chrome.Binding{
		{ID: controller.ShowTable, Keys: keys(fyne.KeyV), Checked: onTable},
		orbit(chrome.TurnLeft, fyne.KeyLeft, 7.5, 0, 0), orbit(chrome.TurnRight, fyne.KeyRight, -7.5, 0, 0),
		orbit(chrome.TiltUp, fyne.KeyUp, 0, 3, 0), orbit(chrome.TiltDown, fyne.KeyDown, 0, -3, 0),
		orbit(chrome.ZoomIn, fyne.KeyPageUp, 0, 0, 1), orbit(chrome.ZoomOut, fyne.KeyPageDown, 0, 0, -1),
		{ID: chrome.ResetView, Keys: keys(fyne.Key0), With: controller.ShowTable, When: onTable, Show: w.board.ResetView},
	}
}

func (w *window) panelBindings() []*chrome.Binding {
	scroll := func(id controller.CommandID, key fyne.KeyName, by float32) *chrome.Binding {
		return &chrome.Binding{
			ID: id, Keys: keys(key), Repeats: true, With: controller.SwitchPanel,
			When: func() bool { return w.view.Panel.Open && w.view.Playback == nil }, Show: func() { w.panel.Page().ScrollBy(by) },
		}
	}
	step := func(id controller.CommandID, key fyne.KeyName, kind learn.StepKind) *chrome.Binding {
		return &chrome.Binding{
			ID: id, Keys: keys(key), Repeats: true, With: controller.Advance,
			When: func() bool { return w.panel.Tab().CanStep != nil && w.panel.Tab().CanStep() }, Show: func() { w.panel.Tab().Step(kind) },
		}
	}
	return []*chrome.Binding{
		{ID: controller.SwitchPanel, Keys: keys(fyne.KeyL), Checked: func() bool { return w.view.Panel.Open }},
		{ID: controller.PanelButton},
		{ID: controller.ShowTop, Show: w.opens(dialogs.ShowTop)},
		{ID: controller.NextTab, Keys: keys(fyne.KeyPageDown)},
		{ID: controller.PreviousTab, Keys: keys(fyne.KeyPageUp)},
		scroll(chrome.ScrollUp, fyne.KeyUp, -60), scroll(chrome.ScrollDown, fyne.KeyDown, 60),
		step(chrome.StepInto, fyne.KeyF7, learn.StepInto), step(chrome.StepOver, fyne.KeyF8, learn.StepOver), step(chrome.StepOut, fyne.KeyF9, learn.StepOut),
		{ID: controller.ShowGuide},
	}
}

func (w *window) journeyBindings() []*chrome.Binding {
	steer := func(id controller.CommandID, key fyne.KeyName, chapters, levels int) *chrome.Binding {
		return &chrome.Binding{ID: id, Keys: keys(key), Unlisted: true, Repeats: true, With: controller.LeaveMap, Show: func() {
			w.journeyMap.Steer(chapters, levels)
			w.narrator.Tell(w.journeyMap.Spoken()) // At the map's edge too, where nothing changes.
		}}
	}
	return []*chrome.Binding{
		{ID: controller.ShowJourney, Keys: keys(fyne.KeyJ)},
		{ID: controller.FreePlay},
		{ID: controller.ShowCourse, Keys: keys(fyne.KeyF4)},
		{ID: controller.ChooseStep, Keys: keys(fyne.KeyF4), Show: w.opens(journey.ShowSteps)},
		{ID: controller.Certificate, Show: w.opens(journey.PrintCertificate)},
		{ID: controller.LeaveMap, Keys: keys(fyne.KeyEscape), Unlisted: true},
		steer(chrome.MapLeft, fyne.KeyLeft, -1, 0), steer(chrome.MapRight, fyne.KeyRight, 1, 0), steer(chrome.MapUp, fyne.KeyUp, 0, 1), steer(chrome.MapDown, fyne.KeyDown, 0, -1),
		{ID: chrome.MapPlay, Keys: keys(fyne.KeyReturn, fyne.KeyEnter, fyne.KeySpace), Unlisted: true, With: controller.LeaveMap, Show: func() { w.journeyMap.Play() }},
		{ID: controller.PlayDaily},
		{ID: controller.FirstLevel},
		{ID: controller.Calendar, Show: w.opens(journey.ShowCalendar)},
		{ID: controller.Share, Show: func() { w.kit.Copy(w.controller.SharedResult(), w.kit.Say("daily.result")) }},
		{ID: controller.PlayStreak},
		{ID: controller.Skip, Keys: keys(fyne.KeyX)},
		{ID: controller.PlaySpeed},
		{ID: controller.ShowGhost, Checked: func() bool { return !w.view.Settings.NoGhost }},
		{ID: controller.Race},
	}
}

func (w *window) classBindings() []*chrome.Binding {
	return []*chrome.Binding{
		{ID: chrome.Class, Show: func() { classroom.ShowOverview(w.commands) }},
		{ID: chrome.MakeSheet, Show: w.builder.Show},
		{ID: controller.Collect, Show: w.collector.Show},
		{ID: controller.MarkLists, Show: w.marker.Show},
		{ID: chrome.OpenSheet, Show: w.pupil.AskForSheet},
		{ID: controller.Tasks, Keys: keys(fyne.KeyW), Show: w.pupil.ShowTasks},
		{ID: controller.TasksButton, Show: w.pupil.ShowTasks},
		{ID: controller.HandIn, Show: w.pupil.HandIn},
	}
}
