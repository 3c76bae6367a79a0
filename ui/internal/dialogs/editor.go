package dialogs

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/game/solve"
	"hanoi/internal/document"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// Editor lets the player lay out a start, a goal and a board, and says at once how many moves that takes.
type Editor struct {
	Puzzle game.Puzzle
	Verb   string // on the button that calls Play
	Play   func(game.Puzzle)
	Lesson bool // it keeps the number of moves to itself
}

// editing is an open editor.
type editing struct {
	Editor
	kit         *control.Kit
	dialog      *control.Dialog
	start, goal *placer
	heights     []int
	routes      []game.Move
	stopSearch  func()
	solvable    game.Puzzle // the last that a search has solved
}

// Show opens the dialog.
func (editor Editor) Show(k *control.Kit) {
	p := editor.Puzzle
	e := &editing{Editor: editor, kit: k, heights: p.Rules.Heights(p.Disks()), routes: p.Rules.Routes(), stopSearch: func() {}}
	e.start, e.goal = newPlacer(k, p.Rules, p.Start), newPlacer(k, p.Rules, p.Goal)
	side := func(id string, p *placer) fyne.CanvasObject {
		p.field.OnEnter, p.changed = e.play, e.judge
		return control.Column(k.Caption(control.Fixed(k.Say(id)), k.Strong), p.pad, p.field)
	}
	say := func(id string) fyne.CanvasObject { return k.Paragraph(control.Fixed(k.Say(id)), k.Muted) }
	e.dialog = k.Open(k.Say("editor.title"), 780, control.Column(
		say("editor.text"), control.When(p.Rules.Faced, say("editor.faces")),
		control.Grid(2, side("editor.start", e.start), side("editor.goal", e.goal)),
		control.When(func() bool { return p.Pieces() <= game.MostBoardDisks }, say("editor.heights"), e.heightButtons(), say("editor.routes"), e.routeButtons()),
	), k.Cancel(), k.Button(control.Face{Label: e.Verb, Primary: true}, e.play))
	e.dialog.OnEnter, e.dialog.OnClose = e.play, func() { e.stopSearch() }
	e.dialog.FillHeight(630) // So that a longer verdict moves no button.
	e.judge()
	k.Canvas.Focus(e.start.pad)
}

// spec leaves the usual heights out, so that a rule set keeps its own limits.
func (e *editing) spec() game.Spec {
	rules := e.Puzzle.Rules
	spec := game.Spec{Rules: string(rules.Variant()), Start: cmp.Or(e.start.field.Text, " "), Goal: cmp.Or(e.goal.field.Text, " "), Routes: game.RoutesText(e.routes), Pegs: strconv.Itoa(rules.Pegs())}
	if rules.ShortPegs() || !slices.Equal(e.heights, rules.Heights(e.Puzzle.Disks())) {
		spec.Heights = game.HeightsText(e.heights)
	}
	return spec
}

// search refuses the puzzle as it stands, with the cause, or passes it on with its shortest way.
func (e *editing) search(solved func(game.Puzzle, *solve.Plan)) {
	e.stopSearch()
	puzzle, ok := e.puzzle()
	if !ok {
		return
	}
	e.dialog.Inform(e.kit.Say("review.waiting"))
	e.stopSearch = e.kit.Loop.Background(func(ctx context.Context) func() {
		plan, err := solve.Shortest(ctx, puzzle, nil)
		if err != nil {
			return func() { e.dialog.Refuse(e.kit.Words().Explain(err)) }
		}
		return func() { solved(puzzle, plan) }
	})
}

func (e *editing) puzzle() (game.Puzzle, bool) {
	puzzle, err := e.spec().Puzzle()
	if len(e.routes) == 0 {
		e.dialog.Refuse(e.kit.Say("editor.noRoads"))
	} else if err = cmp.Or(err, document.OfPuzzle(puzzle).Err); err != nil {
		e.dialog.Refuse(e.kit.Words().Explain(err))
	}
	return puzzle, err == nil && len(e.routes) > 0
}

func (e *editing) judge() {
	if rules, err := e.spec().RuleSet(); err == nil {
		e.start.pictured, e.goal.pictured = rules, rules
	}
	e.search(func(puzzle game.Puzzle, plan *solve.Plan) {
		if e.solvable = puzzle; e.Lesson {
			e.dialog.Inform(e.kit.Say("editor.possible"))
			return
		}
		e.dialog.Inform(e.kit.Words().Qualified(e.kit.Say("editor.solvable", "moves", e.kit.BigCount("count.moves", plan.Len())), plan.Proved()))
	})
}

// play waits for the search only on an own board, whose goal may be out of reach.
func (e *editing) play() {
	if puzzle, ok := e.puzzle(); ok && puzzle.Rules.OwnBoard() && puzzle != e.solvable {
		e.search(func(puzzle game.Puzzle, _ *solve.Plan) { e.Play(puzzle) })
	} else if ok {
		e.Play(puzzle)
	}
}

func (e *editing) heightButtons() fyne.CanvasObject {
	k, grid := e.kit, control.Grid(len(e.heights))
	for i := range e.heights {
		peg := game.Peg(i).String()
		change := func(id string, icon look.Icon, by int) *control.Button {
			b := k.Button(control.Face{Icon: icon}, func() {
				e.heights[i] = min(max(e.heights[i]+by, 1), e.start.rules.Pieces(e.start.position.Disks()))
				e.judge()
			})
			b.Describe = func() string { return control.Phrase(k.Say(id, "peg", peg), k.Number(e.heights[i])) }
			return b
		}
		height := look.NewPicture(func(s *look.DrawList, b look.Box) {
			s.Label(b.Inset(-control.Gap, 0), peg+" "+k.Number(e.heights[i]), k.Strong().Centred())
		}).Sized(24, 0)
		grid.Add(k.Row(control.Spacer(), change("editor.shorter", look.IconMinus, -1), height, change("editor.taller", look.IconPlus, 1), control.Spacer()))
	}
	return grid
}

// routeButtons has one for each pair of pegs, which steps through both ways, one, the other and none.
func (e *editing) routeButtons() fyne.CanvasObject {
	pegs := game.Peg(len(e.heights))
	grid := control.Grid([...]int{3: 3, 4: 6, 5: 5, 6: 8}[pegs])
	for from := range pegs {
		for to := from + 1; to < pegs; to++ {
			grid.Add(e.routeButton(game.Move{From: from, To: to}))
		}
	}
	return grid
}

func (e *editing) routeButton(m game.Move) *control.Button {
	k, states := e.kit, [][]game.Move{{m, m.Reversed()}, {m}, {m.Reversed()}, {}}
	other := func(route game.Move) bool { return !slices.Contains(states[0], route) }
	state := slices.IndexFunc(states, func(open []game.Move) bool {
		return slices.Equal(open, slices.DeleteFunc(slices.Clone(e.routes), other))
	})
	b := k.Button(control.Face{}, func() {
		state = (state + 1) % len(states)
		e.routes = append(slices.DeleteFunc(e.routes, func(route game.Move) bool { return !other(route) }), states[state]...)
		e.judge()
	})
	b.Narrowest = 70
	b.Follow = func(face *control.Face) { face.Flat = len(states[state]) == 0 }
	b.Describe = func() string {
		var open []string
		for _, route := range states[state] {
			open = append(open, k.Say("speech.route", "from", route.From.String(), "to", route.To.String()))
		}
		return cmp.Or(control.Phrase(open...), k.Say("refusal.noRoad", "from", m.From.String(), "to", m.To.String()))
	}
	b.Content = func(s *look.DrawList, box look.Box) {
		sign := look.Around(box.Centre(), 22, 22)
		s.Icon(sign, [...]look.Icon{look.IconBothWays, look.IconEast, look.IconWest, look.IconClose}[state], k.Look.Accent)
		s.Text(look.Box{X: sign.X - 5, H: box.H}, m.From.String(), k.Strong().Trailing())
		s.Text(look.Box{X: sign.Right() + 5, H: box.H}, m.To.String(), k.Strong())
	}
	return b
}
