// Package board draws the pegs and disks, and turns the mouse into commands. It
// holds no game: it shows the scene that it was last given.
package board

import (
	"errors"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"hanoi/game"
	"hanoi/internal/controller"
	"hanoi/internal/locale"
	"hanoi/internal/play"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// Options is what a board is made with.
type Options struct {
	Look   *look.Look
	Words  func() *locale.Catalogue
	Now    func() time.Time
	Clicks *control.Clicks
	Wake   func()                   // asks for calls of Tick until one returns false
	Do     func(controller.Command) // is given Click, LiftPile, and PutBack for a drag that ends on no peg
}

// Board is the widget. Each peg is a container of canvas rectangles.
type Board struct {
	widget.BaseWidget

	options  Options
	scene    play.Scene
	flight   *flight
	gesture  gesture
	hovered  play.MaybePeg
	confetti *confetti
	blur     blur
	camera   camera
	covered  float32
	shapes   shapes

	ground, air *look.DrawList
	pegs        [game.MaxPegs]*look.DrawList
}

// New returns a board that shows nothing until Present.
func New(options Options) *Board {
	b := &Board{options: options, ground: look.NewDrawList(), air: look.NewDrawList()}
	for i := range b.pegs {
		b.pegs[i] = look.NewDrawList()
	}
	b.ExtendBaseWidget(b)
	return b
}

// Scene returns what the board was last given.
func (b *Board) Scene() play.Scene { return b.scene }

// Present changes the scene. The motion is derived from the difference: a disk
// that is newly held lifts, one that is let go settles, and one that has moved
// flies there in the time given. Any other change is made at once.
func (b *Board) Present(next play.Scene, moveTime time.Duration) {
	last := b.scene
	if next == last {
		return
	}
	if next.Position != last.Position || next.Held != last.Held || next.Pile != last.Pile {
		b.flight = b.flightTo(next, moveTime)
		if b.flight != nil && b.options.Look.Still {
			b.flight.lasts = 0
		}
		b.gesture.follow(next.Held)
	}
	if next.Position != last.Position || next.Puzzle != last.Puzzle {
		b.confetti = nil
	}
	if !next.Racing || next.Puzzle != last.Puzzle {
		b.blur = blur{}
	}
	if next.Table != last.Table {
		b.shapes, b.hovered = shapes{}, play.MaybePeg{}
	}
	b.scene = next
	b.wake()
}

func (b *Board) flightTo(next play.Scene, moveTime time.Duration) *flight {
	last, now := b.scene, b.options.Now()
	if pile := next.Lifted(); len(pile) > 0 {
		peg := next.Held.Peg
		return &flight{disk: pile[0], riders: pile[1:], from: peg, to: peg, fromLevel: next.Position.Height(peg) - len(pile), holding: true, began: now, lasts: liftTime}
	}
	move, disks := difference(next.Puzzle.Rules, last.Position, next.Position)
	f := &flight{from: move.From, to: move.To, began: now, lasts: moveTime}
	switch {
	case last.Position == next.Position:
		f.from, f.to, f.lasts, disks = last.Held.Peg, last.Held.Peg, liftTime, len(last.Lifted())
	case moveTime == 0:
		return nil
	}
	if disks == 0 {
		return nil
	}
	pile := topOf(last.Position, f.from, disks)
	f.disk, f.riders, f.fromLevel = pile[0], pile[1:], last.Position.Height(f.from)-disks
	if held, ok := b.pose(); ok && last.Held.Is(f.from) {
		f.lift, f.released = held.lift, held.pointer
		f.lasts = time.Duration(float32(f.lasts) * (1 - f.lift/4))
		if f.released != nil {
			f.lasts = MoveTime * 2 / 3
		}
	}
	return f
}

// difference returns the one move, made or taken back, that turns a into b, and how many disks it takes: 0 if there is none.
func difference(rules game.Rules, a, b game.Position) (m game.Move, disks int) {
	for peg := range game.Peg(a.Pegs()) {
		if gain := b.Height(peg) - a.Height(peg); gain < 0 {
			m.From, disks = peg, -gain
		} else if gain > 0 {
			m.To = peg
		}
	}
	if m.From == m.To || disks == 0 {
		return m, 0
	}
	if carried, _ := rules.Carry(a, disks, m); carried == b {
		return m, disks
	}
	if made, _ := rules.Apply(a, m); made == b || rules.TakeBack(a, m.Reversed()) == b {
		return m, 1
	}
	return m, 0
}

// Cover keeps the pegs below a card that covers some height at the top.
func (b *Board) Cover(height float32) {
	if height != b.covered {
		b.covered = height
		b.draw()
	}
}

// Refuse makes the disk that was just let go shake its head on the way back. A
// magnet that is repelled goes as far as the peg, and is pushed back from there.
func (b *Board) Refuse(m game.Move, why error) {
	if f := b.flight; f != nil && !f.holding && f.from == f.to && !b.options.Look.Still {
		f.shaking, f.lasts = true, shakeTime
		if errors.Is(why, game.ErrRepelled) {
			f.pushedBy, f.lasts = play.Some(m.To), pushTime
		}
		b.wake()
	}
}

// Landing returns how long it is until the disk in the air comes to rest.
func (b *Board) Landing() time.Duration {
	if b.flight == nil {
		return 0
	}
	return max(b.flight.lasts-b.options.Now().Sub(b.flight.began), 0)
}

// Celebrate throws confetti; a grand celebration has more, and stars. With
// reduced motion it hangs still behind the pegs until the position changes.
func (b *Board) Celebrate(grand bool) {
	b.confetti = &confetti{began: b.options.Now(), grand: grand, still: b.options.Look.Still}
	b.wake()
}

func (b *Board) wake() {
	if b.Tick() {
		b.options.Wake()
	}
}

// Tick draws the present moment and reports whether anything still moves.
func (b *Board) Tick() bool {
	now := b.options.Now()
	flying := b.flight != nil && b.flight.progress(now) < 1
	if b.flight != nil && !flying && !b.flight.holding {
		b.flight = nil
	}
	if b.confetti != nil && b.confetti.over(now) {
		b.confetti = nil
	}
	if b.scene.Racing {
		b.blur.expose(b.scene.Position, now)
	}
	b.draw()
	return flying || b.confetti.moving()
}

// pose returns the disk in the air, if there is one.
func (b *Board) pose() (pose, bool) {
	if b.flight == nil {
		return pose{}, false
	}
	p := b.flight.pose(b.options.Now(), b.scene.Position.Height(b.flight.to)-1-len(b.flight.riders))
	if b.flight.holding && b.gesture.dragging && p.lift == 1 {
		p.pointer = new(b.gesture.at)
	}
	return p, true
}

// frame is one moment of a scene, ready to draw.
type frame struct {
	*play.Scene
	look    *look.Look
	words   *locale.Catalogue
	sizes   int
	strip   look.Box      // of the goal
	resting [][]game.Disk // the stacks without the disk in the air
	shown   [][]placed    // those, or their blur
	air     *pose
	hovered play.MaybePeg
}

func (b *Board) frame() frame {
	f := frame{Scene: &b.scene, look: b.options.Look, words: b.options.Words(), resting: b.scene.Position.Stacks(), hovered: b.hovered}
	f.sizes, f.strip = f.Position.Disks(), goalStrip(look.Bounds(b.Size()), &b.scene)
	if p, ok := b.pose(); ok {
		f.air = &p
		f.resting[p.to] = f.resting[p.to][:len(f.resting[p.to])-1-len(p.riders)]
	}
	if f.Racing {
		f.shown = b.blur.shown(len(f.resting))
	} else {
		f.shown = solid(f.resting)
	}
	return f
}

func (b *Board) flat() flat { return newFlat(look.Bounds(b.Size()), &b.scene, b.covered) }

func (b *Board) table() table {
	return newTable(look.Bounds(b.Size()), &b.scene, b.covered, b.camera)
}

func (b *Board) pegAt(p fyne.Position) play.MaybePeg {
	if !b.scene.Table {
		return b.flat().pegAt(p)
	}
	return b.table().pegAt(p, b.scene.Position)
}

// pileAt counts the disks of a peg from the one at a point up, and is 0 where there is none.
func (b *Board) pileAt(p fyne.Position, peg game.Peg) int {
	if b.scene.Table {
		return b.table().pileAt(p, b.scene.Position, peg)
	}
	return b.flat().pileAt(p, b.scene.Position, peg)
}

// draw gives each peg of the flat board its own container. The table, whose
// pegs change places, is all on the ground sheet.
func (b *Board) draw() {
	if b.Size().Width <= 0 || b.scene.Position.Pegs() == 0 {
		return
	}
	f, g := b.frame(), b.flat()
	b.ground.Draw(func() {
		horizon := g.floor + g.baseHeight()/2
		if f.Table {
			horizon = tableHorizon * g.bounds.H
		}
		DrawLandscape(b.ground, g.bounds, f.look, f.Landscape, horizon)
		if b.confetti != nil && b.confetti.still {
			b.confetti.drawStill(b.ground, look.Box{X: g.field.X, Y: g.field.Y, W: g.field.W, H: 0.7 * (g.floor - g.field.Y)}.Inset(10*g.unit, 10*g.unit), g.unit)
		}
		if f.Table {
			tablePainter{b.table(), f, b.ground, &b.shapes, look.Density()}.draw()
		} else {
			g.drawGround(b.ground, f)
		}
	})
	for i, sheet := range b.pegs {
		sheet.Draw(func() {
			if i < len(f.resting) && !f.Table {
				g.drawPeg(sheet, f, game.Peg(i))
			}
		})
	}
	b.air.Draw(func() {
		drawGoal(b.air, f, g.unit)
		if !f.Table {
			g.drawAir(b.air, f)
		}
		if b.confetti.moving() {
			b.confetti.draw(b.air, g.bounds, b.options.Now())
		}
	})
}

// CreateRenderer implements fyne.Widget.
func (b *Board) CreateRenderer() fyne.WidgetRenderer {
	objects := []fyne.CanvasObject{b.ground.Container}
	for _, sheet := range b.pegs {
		objects = append(objects, sheet.Container)
	}
	return &renderer{b, append(objects, b.air.Container)}
}

type renderer struct {
	board   *Board
	objects []fyne.CanvasObject
}

func (r *renderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *renderer) MinSize() fyne.Size           { return fyne.Size{} }
func (r *renderer) Refresh()                     { r.board.draw() }
func (r *renderer) Destroy()                     {}

func (r *renderer) Layout(size fyne.Size) {
	for _, o := range r.objects {
		o.Resize(size)
	}
	r.board.draw()
}

// Unit is the scale of everything on a board of some size; 1 in the opening window. A compact window's text does not follow it.
func Unit(b look.Box) float32 {
	if look.Compact() {
		return look.Clamp(min(b.W/370, b.H/500), 0.6, 1.2)
	}
	return look.Clamp(min(b.W/1088, b.H/520), 0.9, 3.2)
}

func sideMargin(b look.Box) float32 { return min(14*Unit(b), 0.015*b.W) }

// Headroom is the height at the top of a board that is left free for its captions.
func Headroom(b look.Box) float32 { return max(98*Unit(b), 68) }

func topOf(p game.Position, peg game.Peg, disks int) []game.Disk {
	stack := p.Stack(peg)
	return stack[max(len(stack)-disks, 0):]
}
