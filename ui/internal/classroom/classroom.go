// Package classroom has the Class page and its screens: making a task sheet,
// working through one, and collecting the results.
package classroom

import (
	"cmp"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/internal/controller"
	"hanoi/internal/journey"
	"hanoi/internal/platform"
	"hanoi/internal/store"
	"hanoi/ui/internal/board"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// Screen is what each of the class's screens works with.
type Screen struct {
	*control.Kit
	Controller *controller.Controller
}

func (h Screen) button(id string, icon look.Icon, run func()) *control.Button {
	return h.Button(control.Face{Label: h.Say(id), Icon: icon}, run)
}

func (h Screen) primary(id string, run func()) *control.Button {
	return h.Button(control.Face{Label: h.Say(id), Primary: true}, run)
}

// fileName joins names that people chose into one that any system takes.
func fileName(extension string, names ...string) string {
	for i, name := range names {
		names[i] = platform.NamePart(name)
	}
	return cmp.Or(strings.Trim(strings.Join(names, "-"), "-"), "hanoi") + extension
}

func (h Screen) print(title, name string, page func() []byte) {
	h.Print(title, fileName(".html", name, title), page)
}

const (
	tasksAcross = 3
	taskHeight  = 88
)

// taskName calls a level by its chapter.
func (h Screen) taskName(p game.Puzzle) string {
	if p.IsStandard() {
		return h.Words().Puzzle(p)
	}
	if _, isLevel := journey.LevelOf(p); isLevel {
		return controller.GameName(h.Words(), p, store.LevelTag)
	}
	return h.Words().Rules(p.Rules)
}

// drawTask pictures a task's start and goal below its number and rules.
func (h Screen) drawTask(s *look.DrawList, b look.Box, index int, p game.Puzzle) {
	s.Label(look.Box{X: b.X + 10, Y: b.Y + 4, W: b.W - 62, H: 22}, strconv.Itoa(index+1)+". "+h.taskName(p), h.Strong())
	picture := look.Box{X: b.X + 6, Y: b.Y + 28, W: b.W - 12, H: b.H - 34}
	s.Rect(picture, 7, h.Look.Board)
	s.Icon(look.Around(picture.Centre(), 14, 14), look.IconEast, h.Look.Muted)
	half := look.Box{X: picture.X + 6, Y: picture.Y + 6, W: picture.W/2 - 18, H: picture.H - 11}
	board.Mini{Box: half, Look: h.Look, Rules: p.Rules, Position: p.Start}.Draw(s)
	half.X = picture.Centre().X + 12
	board.Mini{Box: half, Look: h.Look, Rules: p.Rules, Position: p.Goal}.Draw(s)
}

// taskTiles returns a grid with a button for each task. mark draws in a tile's upper right corner.
func (h Screen) taskTiles(tasks []game.Puzzle, press func(int), mark func(*look.DrawList, look.Box, int)) *fyne.Container {
	grid := control.Grid(tasksAcross)
	for i, p := range tasks {
		tile := h.Button(control.Face{Label: strconv.Itoa(i + 1)}, func() { press(i) })
		tile.Tall = control.Tall(taskHeight)
		tile.Describe = func() string {
			return control.Phrase(tile.Face().Label, h.taskName(p), look.WordsOf(taskHeight, func(s *look.DrawList, b look.Box) { mark(s, b, i) }))
		}
		tile.Content = func(s *look.DrawList, b look.Box) {
			h.drawTask(s, b, i, p)
			mark(s, look.Box{X: b.W - 54, Y: 4, W: 46, H: 22}, i)
		}
		grid.Objects = append(grid.Objects, tile)
	}
	return grid
}
