package dialogs

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/internal/document"
	"hanoi/ui/internal/board"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// Editor lets the player lay out a start and a goal.
type Editor struct {
	Puzzle game.Puzzle
	Verb   string // on the button that calls Play
	Play   func(game.Puzzle)
}

// Show opens the dialog.
func (e Editor) Show(k *control.Kit) {
	puzzle := e.Puzzle
	start, goal := newPlacer(k, puzzle.Rules, puzzle.Start), newPlacer(k, puzzle.Rules, puzzle.Goal)
	play := func() {
		edited, err := readPuzzle(puzzle.Rules, start.field.Text, goal.field.Text)
		if err = cmp.Or(err, document.OfPuzzle(edited).Err); err != nil {
			k.Dialog().Refuse(k.Words().Explain(err))
		} else {
			e.Play(edited)
		}
	}
	side := func(id string, p *placer) fyne.CanvasObject {
		p.field.OnEnter = play
		return control.Column(k.Caption(control.Fixed(k.Say(id)), k.Strong), p.pad, p.field)
	}
	d := k.Open(k.Say("editor.title"), 780, control.Column(
		k.Paragraph(control.Fixed(k.Say("editor.text")), k.Muted),
		control.When(puzzle.Rules.Faced, k.Paragraph(control.Fixed(k.Say("editor.faces")), k.Muted)),
		control.Grid(2, side("editor.start", start), side("editor.goal", goal)),
	), k.Cancel(), k.Button(control.Face{Label: e.Verb, Primary: true}, play))
	d.OnEnter = play
	k.Canvas.Focus(start.pad)
}

func readPuzzle(rules game.Rules, startText, goalText string) (game.Puzzle, error) {
	start, err := game.ParsePosition(startText)
	if err != nil {
		return game.Puzzle{}, err
	}
	goal, err := game.ParsePosition(goalText)
	if err != nil {
		return game.Puzzle{}, err
	}
	return game.NewPuzzle(rules, start, goal)
}

// placer edits one position, by mouse, by arrow keys or as text.
type placer struct {
	rules    game.Rules
	position game.Position
	picked   game.Disk // the zero Disk for none
	pad      *control.Pad
	field    *control.Field
}

func newPlacer(k *control.Kit, rules game.Rules, position game.Position) *placer {
	p := &placer{rules: rules, field: k.Field("")}
	mini := func() board.Mini {
		return board.Mini{Box: look.Bounds(p.pad.Size()).Inset(6, 8), Look: k.Look, Rules: rules, Position: p.position, Named: true, Picked: p.picked}
	}
	p.pad = k.Pad(control.Tall(200), func(s *look.DrawList, b look.Box) {
		s.Rect(b, 10, k.Look.Board)
		mini().Draw(s)
	})
	p.pad.OnPress = func(at fyne.Position) { p.touch(mini().At(at)) }
	p.pad.OnDrop = func(at fyne.Position) {
		if peg, _ := mini().At(at); p.picked.Size() > 0 && peg != p.pegOfPicked() {
			p.touch(peg, game.Disk{})
		}
	}
	p.pad.OnKey = p.key
	p.pad.Describe = func() string {
		if p.picked.Size() == 0 {
			return k.Words().Position(p.position)
		}
		return k.Say("speech.picked", "disk", p.picked.String(), "peg", p.pegOfPicked().String())
	}
	p.field.OnChanged = func(text string) {
		if typed, err := game.ParsePosition(text); err == nil && typed != p.position && rules.Check(typed) == nil {
			p.position, p.picked = typed, game.Disk{}
			p.pad.Refresh()
		}
	}
	p.set(position)
	return p
}

func (p *placer) set(position game.Position) {
	p.position = position
	p.field.SetText(position.String())
	p.pad.Refresh()
}

func (p *placer) pegOfPicked() game.Peg { return p.position.Places()[p.rules.Rank(p.picked)] }

// touch picks any disk, even from the middle of a stack, or puts the picked one on a peg.
func (p *placer) touch(peg game.Peg, disk game.Disk) {
	switch {
	case p.picked.Size() > 0 && peg != p.pegOfPicked():
		p.place(peg)
		p.picked = game.Disk{}
	case disk == p.picked && p.rules.Faced():
		p.turnOver()
	case disk == p.picked:
		p.picked = game.Disk{}
	default:
		p.picked = disk
	}
	p.pad.Refresh()
}

// turnOver turns the picked magnet over, and with it the others on its peg.
func (p *placer) turnOver() {
	if p.picked.Size() == 0 {
		return
	}
	stacks, face := p.position.Stacks(), game.ColourA+game.ColourB-p.picked.Colour()
	for level, d := range stacks[p.pegOfPicked()] {
		stacks[p.pegOfPicked()][level] = game.NewDisk(d.Size(), face)
	}
	p.picked = game.NewDisk(p.picked.Size(), face)
	p.set(game.NewPosition(stacks...))
}

// place puts the picked disk as high on a peg as the rules allow. A magnet takes the face that is up there.
func (p *placer) place(peg game.Peg) {
	placed := p.picked
	if top, ok := p.position.Top(peg); ok && p.rules.Faced() {
		placed = game.NewDisk(placed.Size(), top.Colour())
	}
	for level := p.position.Height(peg); level >= 0; level-- {
		stacks, from := p.position.Stacks(), p.pegOfPicked()
		stacks[from] = slices.DeleteFunc(stacks[from], func(d game.Disk) bool { return d == p.picked })
		stacks[peg] = slices.Insert(stacks[peg], level, placed)
		if next := game.NewPosition(stacks...); p.rules.Check(next) == nil {
			p.picked = placed
			p.set(next)
			return
		}
	}
}

func (p *placer) key(name fyne.KeyName) bool {
	set, pegs := slices.Concat(p.position.Stacks()...), game.Peg(p.rules.Pegs())
	slices.SortFunc(set, func(a, b game.Disk) int { return p.rules.Rank(a) - p.rules.Rank(b) })
	switch {
	case name == fyne.KeySpace && p.rules.Faced():
		p.turnOver()
	case !slices.Contains([]fyne.KeyName{fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight}, name):
		return false
	case p.picked.Size() == 0:
		p.picked = set[0]
	case name == fyne.KeyUp:
		p.picked = set[max(p.rules.Rank(p.picked)-1, 0)]
	case name == fyne.KeyDown:
		p.picked = set[min(p.rules.Rank(p.picked)+1, len(set)-1)]
	case name == fyne.KeyLeft:
		p.place((p.pegOfPicked() + pegs - 1) % pegs)
	default:
		p.place((p.pegOfPicked() + 1) % pegs)
	}
	p.pad.Refresh()
	return true
}
