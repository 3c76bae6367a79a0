package journey

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/internal/controller"
	"hanoi/internal/journey"
	"hanoi/internal/wording"
	"hanoi/ui/internal/chrome"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// chartedRuns is how many of the latest streaks and times a card charts.
const chartedRuns = 12

// shortCard is the greatest height of a card without a chart or a play sign.
const shortCard = 90

// cards are the reasons to come back, in a row below the map.
type cards struct {
	screen
	all      []*control.Button
	calendar *control.Button
}

func newCards(h screen, commands *chrome.Commands) *cards {
	c := &cards{screen: h, calendar: h.Button(control.Face{Icon: look.IconCalendar, Flat: true}, func() { commands.RunNamed(controller.Calendar) })}
	card := func(command controller.CommandID, text func() string, chart func(*look.DrawList, look.Box)) *control.Button {
		b := h.Button(control.Face{Label: h.Say("command." + string(command))}, func() { commands.RunNamed(command) })
		b.Describe = func() string { return control.Phrase(b.Face().Label, text()) }
		b.Content = func(s *look.DrawList, box look.Box) { c.draw(s, box, b, text(), chart) }
		return b
	}
	c.all = []*control.Button{
		card(controller.PlayDaily, func() string {
			return wording.Joined(h.Words().Rules(journey.DailyRules(h.controller.Today())), h.controller.DaysInARow())
		}, c.drawWeek),
		card(controller.PlayStreak, h.controller.BestStreak, c.drawStreaks),
		card(controller.PlaySpeed, c.bestTime, c.drawTimes),
	}
	return c
}

func (c *cards) objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{c.all[0], c.calendar, c.all[1], c.all[2]}
}

// place sets the cards side by side, or in a compact window one below the other.
func (c *cards) place(b look.Box) {
	card, step := look.Box{X: b.X, Y: b.Y, W: (b.W - 2*control.Gap) / 3, H: b.H}, fyne.NewPos((b.W+control.Gap)/3, 0)
	if look.Compact() {
		card.W, card.H, step = b.W, (b.H-2*control.Gap)/3, fyne.NewPos(0, (b.H+control.Gap)/3)
	}
	calendar := look.Around(fyne.NewPos(card.Right()-27, card.Centre().Y), look.Target(40), look.Target(36))
	if card.H > shortCard {
		calendar.Y = card.Bottom() - 44
	}
	calendar.Place(c.calendar)
	for _, button := range c.all {
		card.Place(button)
		card.X, card.Y = card.X+step.X, card.Y+step.Y
	}
}

func (c *cards) draw(s *look.DrawList, b look.Box, card *control.Button, text string, chart func(*look.DrawList, look.Box)) {
	l := c.Look
	s.Rect(b.Inset(1, 1), 8, look.Fade(l.Board, 0.8))
	width, top := b.W-62, min(8, (b.H-48)/2)
	short := b.H <= shortCard || look.Compact()
	if short && card != c.all[0] { // Only the daily puzzle's has a button there.
		width = b.W - 24
	}
	s.Label(look.Box{X: 14, Y: top, W: width, H: 26}, card.Face().Label, l.Bold(18, l.Text))
	s.Label(look.Box{X: 14, Y: top + 26, W: width, H: min(b.H-top-28, map[bool]float32{true: 36, false: 20}[look.Compact()])}, text, l.Plain(look.Small+1, l.Muted))
	if !short {
		button := look.Around(fyne.NewPos(b.W-30, 28), 36, 36)
		s.Rect(button, 18, l.Control)
		s.Icon(button.Inset(9, 9), look.IconPlay, l.Text)
		chart(s, look.Box{X: 14, Y: 64, W: min(b.W-80, 220), H: b.H - 76})
	}
}

// drawWeek ticks off this week's days, and rings today.
func (c *cards) drawWeek(s *look.DrawList, b look.Box) {
	l, today, pitch := c.Look, c.controller.Today(), b.W/daysInWeek
	for i, name := range strings.Fields(c.Say("daily.weekdays")) {
		day, dot := today.Add(i-weekday(today)), look.Around(fyne.NewPos(b.X+(float32(i)+0.4)*pitch, b.Centre().Y), pitch*0.8, pitch*0.8)
		if c.controller.Progress().DayStars(day) > 0 {
			s.Rect(dot, pitch, look.Spectrum(1))
			s.Icon(dot.Inset(4, 4), look.IconTick, look.Ink())
		} else {
			s.Rect(dot, pitch, l.Control)
			s.Label(dot.Inset(3, 0), name, l.Plain(10, l.Muted).Centred())
		}
		if day == today {
			s.Framed(dot.Inset(-2, -2), pitch, look.Colour{}, l.Accent, 2)
		}
	}
}

// drawStreaks has a bar for each of the latest runs, and stubs for those to come.
func (c *cards) drawStreaks(s *look.DrawList, b look.Box) {
	runs, pitch := c.controller.Progress().Streaks(), b.W/chartedRuns
	runs = runs[max(len(runs)-chartedRuns, 0):]
	for i := range chartedRuns {
		height, colour := float32(4), c.Look.Control
		if i < len(runs) {
			height, colour = 4+(b.H-4)*float32(runs[i])/float32(c.controller.Progress().BestStreak()), look.Spectrum(4)
		}
		s.Rect(look.Box{X: b.X + float32(i)*pitch, Y: b.Bottom() - height, W: pitch * 0.7, H: height}, 2, colour)
	}
}

func (c *cards) bestTime() string {
	puzzle := c.controller.Progress().Raced()
	times := c.controller.Progress().Times(puzzle)
	if times.Best == nil {
		return controller.TimesText(c.Words(), times)
	}
	return wording.Joined(c.Words().Size(puzzle), controller.TimesText(c.Words(), journey.Times{Best: times.Best}))
}

// drawTimes falls as the player gets quicker.
func (c *cards) drawTimes(s *look.DrawList, b look.Box) {
	times := c.controller.Progress().Times(c.controller.Progress().Raced()).Latest
	times = times[:min(len(times), chartedRuns)]
	s.Rect(look.Box{X: b.X, Y: b.Bottom() - 2, W: b.W, H: 2}, 1, c.Look.Control)
	var points []fyne.Position
	for i, at := range times {
		share := float32(at) / float32(max(slices.Max(times), 1))
		points = append(points, fyne.NewPos(b.X+3+(b.W-6)*float32(len(times)-1-i)/(chartedRuns-1), b.Bottom()-3-share*(b.H-6)))
		s.Dot(points[i], 3, look.Spectrum(2))
	}
	s.Path(points, 2, look.Spectrum(2))
}
