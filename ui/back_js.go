package ui

import "hanoi/internal/controller"

// depth counts the screens that Back passes on its way to Free play, which is the first.
func (w *window) depth() int {
	depth := w.kit.OpenDialogs()
	if w.view.Playback != nil {
		depth++
	}
	switch w.view.Place {
	case controller.Free:
		return depth
	case controller.Level, controller.Daily, controller.Streak, controller.Speed:
		return depth + 2
	default:
		return depth + 1
	}
}

// goBackTo goes up one screen at a time, as far as a depth.
func (w *window) goBackTo(depth int) {
	w.kit.DismissMenu()
	for range w.depth() - depth {
		switch {
		case w.kit.Dialog() != nil:
			w.kit.CloseDialog()
		case w.view.Playback != nil:
			w.controller.Run(controller.Close)
		case w.depth() > 1:
			w.controller.Run(controller.ShowJourney)
		default:
			w.controller.Run(controller.FreePlay)
		}
	}
}
