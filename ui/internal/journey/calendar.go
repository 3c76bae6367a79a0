package journey

import (
	"iter"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/internal/controller"
	"hanoi/internal/document"
	"hanoi/internal/journey"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

const daysInWeek = 7

type calendar struct {
	screen
	chosen journey.Day
}

// ShowCalendar shows a month of daily puzzles, of which the past ones can be played. It opens on today.
func ShowCalendar(k *control.Kit, game *controller.Controller) {
	c := &calendar{screen{k, game}, game.Today()}
	pad := c.Pad(control.Tall(22+6*look.Target(37)), c.draw)
	pad.OnKey = c.key
	pad.Describe = func() string {
		return control.Phrase(c.chosen.String(), c.spokenStars(c.controller.Progress().DayStars(c.chosen)))
	}
	pad.OnPress = func(at fyne.Position) {
		for day, cell := range c.cells(look.Bounds(pad.Size())) {
			if cell.Holds(at) {
				c.play(day)
			}
		}
	}
	month := look.NewPicture(func(s *look.DrawList, b look.Box) {
		t := c.chosen.Time()
		name := strings.Split(c.Say("daily.months"), ",")[t.Month()-1]
		s.Label(b, c.Say("daily.monthOfYear", "month", name, "year", strconv.Itoa(t.Year())), c.Strong().Centred())
	})
	turn := func(icon look.Icon, by int) *control.Button {
		return c.Button(control.Face{Icon: icon, Flat: true}, func() { c.turn(by) })
	}
	c.Open(c.Say("daily.name"), 440, control.Column(c.Row(turn(look.IconLeft, -1), control.Wide(month), turn(look.IconRight, 1)), pad),
		c.Caption(c.controller.DaysInARow, c.Strong), control.Spacer(), c.CloseButton())
	c.Canvas.Focus(pad)
}

func (c *calendar) isPast(day journey.Day) bool {
	return !day.Time().After(c.controller.Today().Time())
}

func (c *calendar) play(day journey.Day) {
	if c.isPast(day) {
		c.controller.Do(controller.Command{ID: controller.Open, Document: document.Document{Kind: document.Daily, Day: day}})
	}
}

func (c *calendar) choose(day journey.Day) {
	c.chosen = c.controller.Today()
	if c.isPast(day) {
		c.chosen = day
	}
	c.Dialog().Refresh()
}

func (c *calendar) first() journey.Day { return c.chosen.Add(1 - c.chosen.Time().Day()) }

func (c *calendar) turn(months int) { c.choose(journey.DayOf(c.first().Time().AddDate(0, months, 0))) }

func (c *calendar) key(name fyne.KeyName) bool {
	by, arrow := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1, fyne.KeyUp: -daysInWeek, fyne.KeyDown: daysInWeek}[name]
	switch {
	case arrow:
		c.choose(c.chosen.Add(by))
	case control.IsActivation(name):
		c.play(c.chosen)
	default:
		return false
	}
	return true
}

// weekday counts from Monday, when the puzzles are easiest.
func weekday(day journey.Day) int { return (int(day.Time().Weekday()) + daysInWeek - 1) % daysInWeek }

// cells yields the month's days with their places, below a row for the weekdays.
func (c *calendar) cells(b look.Box) iter.Seq2[journey.Day, look.Box] {
	return func(yield func(journey.Day, look.Box) bool) {
		const names = 22
		w, h, first := b.W/daysInWeek, (b.H-names)/6, c.first()
		for day, i := first, weekday(first); day.Time().Month() == first.Time().Month(); day, i = day.Add(1), i+1 {
			if !yield(day, look.Box{X: float32(i%daysInWeek) * w, Y: names + float32(i/daysInWeek)*h, W: w, H: h}) {
				return
			}
		}
	}
}

func (c *calendar) draw(s *look.DrawList, b look.Box) {
	l := c.Look
	for i, name := range strings.Fields(c.Say("daily.weekdays")) {
		s.Label(look.Box{X: float32(i) * b.W / daysInWeek, W: b.W / daysInWeek, H: 22}, name, l.Plain(look.Small, l.Muted).Centred())
	}
	for day, cell := range c.cells(b) {
		font, number, stars := c.Strong(), cell.Inset(2, 2), c.controller.Progress().DayStars(day)
		if c.isPast(day) {
			s.Rect(number, 8, l.Control)
		} else {
			font = l.Plain(look.Body, look.Fade(l.Muted, 0.7))
		}
		if day == c.chosen {
			s.Framed(number, 8, look.Colour{}, l.Accent, 2.5)
		}
		for i := range min(stars, 1) * 3 {
			s.Star(look.Around(fyne.NewPos(cell.Centre().X+float32(i-1)*12, cell.Bottom()-11), 12, 12), i < stars, l.Muted)
			number.H = cell.H * 0.55
		}
		s.Text(number, strconv.Itoa(day.Time().Day()), font.Centred())
	}
}
