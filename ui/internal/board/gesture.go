package board

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hanoi/internal/controller"
	"hanoi/internal/play"
	"hanoi/ui/internal/look"
)

// dragThreshold is how far a click may wobble. Fyne's own threshold of 2 turns
// a child's click into a drag and loses the tap, so the board is not Tappable.
const dragThreshold = 8

// gesture follows the primary button from press to release.
type gesture struct {
	origin    play.MaybePeg // the peg whose disk the press holds
	wasHeld   bool          // the disk was up before the press
	pile      int           // the disks from the one pressed up, which a drag is still to lift
	bare      bool          // the press was on no peg
	dragging  bool
	cancelled bool // the rest of the drag does nothing
	start, at fyne.Position
}

// follow ends the gesture when something else has taken its disk away.
func (g *gesture) follow(held play.MaybePeg) {
	if g.origin != held {
		*g = gesture{}
	}
}

// MouseDown implements desktop.Mouseable. A press acts at once: it picks a disk
// up, or drops the one held from another peg. Another button cancels a drag.
func (b *Board) MouseDown(e *desktop.MouseEvent) {
	if !b.options.Clicks.Press(b, e, b.options.Now()) {
		return
	}
	if e.Button != desktop.MouseButtonPrimary {
		b.cancel()
		return
	}
	b.gesture = gesture{}
	peg := b.pegAt(e.Position)
	if !peg.Set {
		b.gesture = gesture{bare: true, start: e.Position}
		return
	}
	wasHeld, pile := b.scene.Held == peg, 0
	if b.scene.Piles && (!b.scene.Held.Set || wasHeld && b.scene.Pile == 0) {
		pile = b.pileAt(e.Position, peg.Peg)
	}
	switch {
	case b.scene.Piles && !b.scene.Held.Set && e.Modifier&fyne.KeyModifierShift != 0:
		b.options.Do(controller.Command{ID: controller.LiftPile, Peg: peg.Peg, N: pile})
		pile = 0
	case !wasHeld:
		b.options.Do(controller.Command{ID: controller.Click, Peg: peg.Peg})
	}
	if b.scene.Held == peg {
		b.gesture = gesture{origin: peg, wasHeld: wasHeld, pile: pile, start: e.Position, at: e.Position}
	}
}

// Dragged implements fyne.Draggable. It can come with no press before it. A drag
// that holds no disk turns the table.
func (b *Board) Dragged(e *fyne.DragEvent) {
	if b.gesture.cancelled || !b.options.Clicks.Holds(b) {
		return
	}
	if b.gesture.origin.Set {
		b.track(e.Position)
		b.draw()
		return
	}
	const degreesPerUnit = 0.3
	b.gesture.bare = b.gesture.bare && hypot(e.Position.X-b.gesture.start.X, e.Position.Y-b.gesture.start.Y) <= dragThreshold
	b.Orbit(-degreesPerUnit*e.Dragged.DX, degreesPerUnit/2*e.Dragged.DY, 0)
}

// Scrolled implements fyne.Scrollable, which also makes Fyne clip a zoomed table to the board.
func (b *Board) Scrolled(e *fyne.ScrollEvent) { b.Orbit(0, 0, look.Clamp(e.Scrolled.DY/10, -1, 1)) }

func (b *Board) track(at fyne.Position) {
	g := &b.gesture
	g.at = at
	g.dragging = g.dragging || hypot(at.X-g.start.X, at.Y-g.start.Y) > dragThreshold
	if g.dragging {
		b.hovered = b.pegAt(at)
	}
	if pile := g.pile; g.dragging && pile > 1 {
		g.pile = 0
		b.options.Do(controller.Command{ID: controller.LiftPile, Peg: g.origin.Peg, N: pile})
		g.cancelled = !g.origin.Set // A pile that is refused must not turn the table.
	}
}

// MouseUp implements desktop.Mouseable. Only a click leaves its disk lifted.
func (b *Board) MouseUp(e *desktop.MouseEvent) {
	if e.Button != desktop.MouseButtonPrimary {
		b.cancel()
		return
	}
	if b.gesture.origin.Set {
		b.track(e.Position)
	}
	g, target := b.gesture, b.pegAt(e.Position)
	switch {
	case g.bare, g.dragging && !target.Set:
		b.options.Do(controller.Command{ID: controller.PutBack})
	case g.dragging:
		b.options.Do(controller.Command{ID: controller.Click, Peg: target.Peg})
	case g.wasHeld:
		b.options.Do(controller.Command{ID: controller.Click, Peg: g.origin.Peg})
	}
	b.gesture = gesture{}
	b.draw()
}

// DragEnd implements fyne.Draggable. It follows the release of any button, and
// finds a disk still held only when MouseUp did not come: off the board.
func (b *Board) DragEnd() {
	if b.gesture.dragging {
		b.cancel()
	}
}

// cancel puts back the disk that the press holds, if it holds one.
func (b *Board) cancel() {
	if b.gesture.origin.Set {
		b.options.Do(controller.Command{ID: controller.PutBack})
		b.gesture = gesture{cancelled: true}
		b.draw()
	}
}

// MouseIn implements desktop.Hoverable.
func (b *Board) MouseIn(e *desktop.MouseEvent) {
	b.options.Clicks.Moved()
	b.MouseMoved(e)
}

// MouseMoved implements desktop.Hoverable.
func (b *Board) MouseMoved(e *desktop.MouseEvent) { b.hover(b.pegAt(e.Position)) }

// MouseOut implements desktop.Hoverable.
func (b *Board) MouseOut() { b.hover(play.MaybePeg{}) }

func (b *Board) hover(peg play.MaybePeg) {
	if peg != b.hovered {
		b.hovered = peg
		b.draw()
	}
}

// Cursor implements desktop.Cursorable.
func (b *Board) Cursor() desktop.Cursor {
	if b.scene.Playable && b.hovered.Set && (b.scene.Held.Set || b.scene.Position.Height(b.hovered.Peg) > 0) {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}
