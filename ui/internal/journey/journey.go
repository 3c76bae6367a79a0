// Package journey has the Journey's map, the cards below it and the calendar of daily puzzles.
package journey

import (
	"hanoi/internal/controller"
	"hanoi/ui/internal/control"
)

// screen is what each of them draws with.
type screen struct {
	*control.Kit
	controller *controller.Controller
}

func (s screen) spokenStars(stars int) string {
	if stars == 0 {
		return s.Say("speech.unsolved")
	}
	return s.Say("journey.stars", "stars", s.Number(stars), "all", s.Number(3))
}
