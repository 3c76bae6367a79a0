// Package learn has the side panel's teaching tabs. They change the game only through the controller.
package learn

import (
	"math/big"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/game/movelist"
	"hanoi/game/solve"
	"hanoi/internal/controller"
	"hanoi/internal/play"
	"hanoi/internal/profile"
	"hanoi/internal/store"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// Moment is what the board shows.
type Moment struct {
	Puzzle   game.Puzzle
	Position game.Position
	Count    *big.Int // moves from the puzzle's start
	Line     Line
	Solver   *solve.Solver // it may not know every position yet

	// The playback, if there is one.
	Watched  *solve.Plan
	Solution *solve.Plan      // Watched again, if it leads to the goal by the solver's way
	Report   *movelist.Report // of Watched, if that is a checked list
	Index    *big.Int
	Branches bool // Watched goes on from the end of Line
}

func momentOf(v play.View) Moment {
	m := Moment{Puzzle: v.Puzzle, Position: v.Position, Count: v.Count(), Solver: v.Solver}
	m.Line.From, m.Line.Steps = v.Attempt.Line()
	m.Line.Shown = len(m.Line.Steps)
	p := v.Playback
	if p == nil {
		return m
	}
	m.Watched, m.Index, m.Branches = p.Plan(), p.Index(), p.Branches()
	switch p.Kind() {
	case play.Solution:
		m.Solution = m.Watched
	case play.Checked:
		m.Report = v.Listing().Report
	case play.Replay:
		m.Line.From, m.Line.Steps = p.Game().Attempt.Line()
		m.Line.Shown = int(m.Index.Int64())
	}
	return m
}

// LastMoves returns up to n of the moves that led to the position.
func (m Moment) LastMoves(n int) []game.Move {
	var moves []game.Move
	if m.Watched != nil {
		count := n
		if m.Index.IsInt64() {
			count = int(min(m.Index.Int64(), int64(n)))
		}
		for move := range m.Watched.Moves(new(big.Int).Sub(m.Index, big.NewInt(int64(count)))) {
			if len(moves) == count {
				break
			}
			moves = append(moves, move)
		}
		if !m.Branches {
			return moves
		}
	}
	var earlier []game.Move
	for _, step := range m.Line.Steps[max(len(m.Line.Steps)-n+len(moves), 0):] {
		earlier = append(earlier, step.Move)
	}
	return append(earlier, moves...)
}

// Line is the game being played or replayed.
type Line struct {
	From  game.Position
	Steps []game.Step // valid until the game changes
	Shown int         // how many of the steps the board has made
}

// screen is what each tab works with.
type screen struct {
	*control.Kit
	controller *controller.Controller
	settings   *store.Settings
	finished   *profile.Finished
}

func newScreen(k *control.Kit, c *controller.Controller) *screen {
	return &screen{k, c, &c.Profile.Player.Settings, c.Profile.Finished}
}

func (h *screen) lesson() bool { return h.controller.View().Lesson }

// applies reports whether the tab on show has something to say of the puzzle on the board.
func (h *screen) applies() bool { return h.controller.View().Panel.Applies }

func (h *screen) seek(to *big.Int) { h.controller.Do(controller.Command{ID: controller.Seek, To: to}) }

// playClassic keeps the number of disks.
func (h *screen) playClassic() {
	puzzle, _ := game.AllRules()[0].Standard(h.controller.View().Puzzle.Disks())
	h.controller.Do(controller.OpenPuzzle(puzzle))
}

// Tab is one page of the panel. All but Root and Update may be nil.
type Tab struct {
	Root fyne.CanvasObject
	// Update follows the moment; the panel then redraws Root.
	Update func(Moment)
	// Leave stops the tab's timers when it is hidden.
	Leave func()
	// Step goes on from the call on show, if CanStep.
	Step    func(StepKind)
	CanStep func() bool
	// Focus gives the keys to the control that the player has been sent to.
	Focus func()
	// Marks returns the disks to point out on the board.
	Marks func() game.Sizes
}

func (h *screen) small() look.Font { return h.Look.Plain(look.Small+0.5, h.Look.Muted) }

func (h *screen) heading(id string) fyne.CanvasObject {
	return h.Paragraph(control.Fixed(h.Say(id)), h.Strong)
}

func (h *screen) button(id string, icon look.Icon, run func()) *control.Button {
	return h.Button(control.Face{Label: h.Say(id), Icon: icon}, run)
}

// onlyFor shows objects while a tab applies, and otherwise one line that offers Classic.
func (h *screen) onlyFor(applies func() bool, otherwise string, objects ...fyne.CanvasObject) fyne.CanvasObject {
	return control.Column(
		control.When(applies, objects...),
		control.When(func() bool { return !applies() },
			h.Paragraph(control.Fixed(h.Say(otherwise)), h.Plain), h.button("tab.classic", look.IconPlay, h.playClassic)),
	)
}
