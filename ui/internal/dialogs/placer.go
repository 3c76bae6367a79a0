package dialogs

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/ui/internal/board"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// placer edits one position, by mouse, by arrow keys or as text.
type placer struct {
	rules    game.Rules
	pictured game.Rules // those on the board as it is being edited
	changed  func()
	position game.Position
	picked   game.Disk // the zero Disk for none
	pad      *control.Pad
	field    *control.Field
}

func newPlacer(k *control.Kit, rules game.Rules, position game.Position) *placer {
	p := &placer{rules: rules, pictured: rules, changed: func() {}, field: k.Field("")}
	mini := func() board.Mini {
		return board.Mini{Box: look.Bounds(p.pad.Size()).Inset(6, 8), Look: k.Look, Rules: p.pictured, Position: p.position, Named: true, Picked: p.picked}
	}
	p.pad = k.Pad(control.Tall(160), func(s *look.DrawList, b look.Box) {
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
		if typed, err := game.ParsePosition(text); err == nil && typed != p.position && p.stacks(typed) {
			p.position, p.picked = typed, game.Disk{}
			p.pad.Refresh()
		}
		p.changed()
	}
	p.set(position)
	return p
}

// stacks reports whether a position is legal but for the heights, which may yet be changed to suit it.
func (p *placer) stacks(position game.Position) bool {
	refused, ok := errors.AsType[*game.PuzzleError](p.rules.Check(position))
	return !ok || refused.Problem == game.Overfull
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
	if p.full(peg) {
		return
	}
	placed := p.picked
	if top, ok := p.position.Top(peg); ok && p.rules.Faced() {
		placed = game.NewDisk(placed.Size(), top.Colour())
	}
	for level := p.position.Height(peg); level >= 0; level-- {
		stacks, from := p.position.Stacks(), p.pegOfPicked()
		stacks[from] = slices.DeleteFunc(stacks[from], func(d game.Disk) bool { return d == p.picked })
		stacks[peg] = slices.Insert(stacks[peg], level, placed)
		if next := game.NewPosition(stacks...); p.stacks(next) {
			p.picked = placed
			p.set(next)
			return
		}
	}
}

func (p *placer) full(peg game.Peg) bool {
	return p.position.Height(peg) >= p.pictured.Heights(p.position.Disks())[peg]
}

// placeBeside goes round the pegs in steps until one has room.
func (p *placer) placeBeside(step game.Peg) {
	from, pegs := p.pegOfPicked(), game.Peg(p.rules.Pegs())
	for peg := (from + step) % pegs; peg != from && p.pegOfPicked() == from; peg = (peg + step) % pegs {
		p.place(peg)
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
		p.placeBeside(pegs - 1)
	default:
		p.placeBeside(1)
	}
	p.pad.Refresh()
	return true
}
