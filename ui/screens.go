package ui

import (
	"math/big"

	"hanoi/game"
	"hanoi/game/movelist"
	"hanoi/game/solve"
	"hanoi/internal/controller"
	"hanoi/internal/document"
	"hanoi/internal/play"
	"hanoi/ui/internal/chrome"
	"hanoi/ui/internal/dialogs"
)

func (w *window) showEditor() {
	puzzle := w.view.Puzzle
	if w.view.Playback == nil && !w.view.Attempt.Solved() {
		puzzle.Start = w.view.Position
	}
	dialogs.Editor{Puzzle: puzzle, Lesson: w.view.Lesson, Verb: w.kit.Say("button.play"), Play: func(p game.Puzzle) { w.controller.Do(controller.OpenPuzzle(p)) }}.Show(w.kit)
}

func (w *window) showSettings() {
	dialogs.Settings{
		Settings: &w.profile.Player.Settings, Restyle: w.restyle, Resound: w.soundChanged, Narration: w.commands.Named(chrome.Narrate),
		LanguageName: w.languages.name, LanguageTrouble: w.languages.trouble,
	}.Show(w.kit)
}

func (w *window) soundChanged() {
	w.sounds.sample()
	w.controller.Refresh()
}

func (w *window) showExport() {
	v, seen := w.view, func() { w.controller.Run(controller.SawSolution) }
	var sources []dialogs.Moves
	if v.Playback != nil {
		sources = append(sources, dialogs.Moves{ID: "shown", Plan: v.Playback.Plan()})
		if v.Playback.Kind() == play.Solution {
			seen()
		}
	} else {
		sources = append(sources, dialogs.Moves{ID: "mine", Plan: play.NewReplay(w.controller.Game()).Plan()})
		if v.Minimum != nil && v.Solver.Ready(v.Puzzle.Start) {
			sources = append(sources, dialogs.Moves{ID: "solution", Plan: v.Solver.Plan(v.Puzzle.Start), Seen: seen})
		}
	}
	dialogs.Export{Sources: sources, Copy: func(plan *solve.Plan, text string) {
		puzzle := v.Puzzle
		puzzle.Start = plan.At(new(big.Int))
		w.copied = document.Document{Text: text, Options: movelist.Options{Puzzle: puzzle.Spec()}}
		w.kit.Copy(text, w.kit.BigCount("count.moves", plan.Len()))
	}}.Show(w.kit)
}

func (w *window) players() dialogs.Players {
	return dialogs.Players{Kit: w.kit, Controller: w.controller}
}

func (w *window) quit() {
	if w.profile.HasUnsaved() {
		w.players().WarnOfUnsaved(w.native.Close)
	} else {
		w.native.Close()
	}
}
