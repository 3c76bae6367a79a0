package control

import (
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// A press is the second half of a double click if it comes this soon after the first, and this near, which allows for a finger.
const (
	doubleClickTime  = 500 * time.Millisecond
	doubleClickReach = 16
)

// Clicks gives both halves of a double click, and the drag after a press, to the control where they began. So none
// takes a click that began before it appeared, and nothing waits, as it would with Fyne's DoubleTappable.
type Clicks struct {
	owner    fyne.CanvasObject // took the last press; nil if that has been replaced
	at       fyne.Position
	when     time.Time
	anywhere bool // at is not known
	refused  bool // the last press
}

// Press reports whether a control may take a press.
func (c *Clicks) Press(o fyne.CanvasObject, e *desktop.MouseEvent, now time.Time) bool {
	moved := e.AbsolutePosition.Subtract(c.at)
	near := c.anywhere || math.Hypot(float64(moved.X), float64(moved.Y)) <= doubleClickReach
	if c.refused = o != c.owner && near && now.Sub(c.when) < doubleClickTime; !c.refused {
		*c = Clicks{owner: o, at: e.AbsolutePosition, when: now}
	}
	return !c.refused
}

// Holds reports whether a control may take a drag or a release: the last press was neither refused nor another's.
func (c *Clicks) Holds(o fyne.CanvasObject) bool {
	return !c.refused && (c.owner == nil || c.owner == o)
}

// Handled starts the time for a second press afresh. Fyne's events have no time, so one that waited for slow work would seem late.
func (c *Clicks) Handled(now time.Time) { c.when = now }

// Replaced says that the control that was pressed now shows other things to click.
func (c *Clicks) Replaced() { c.owner = nil }

// MenuChosen stands for the press on a menu's item, whose place Fyne does not tell. It is wherever the pointer is until Moved.
func (c *Clicks) MenuChosen(now time.Time) { *c = Clicks{when: now, anywhere: true} }

// Moved says that the pointer has moved onto a control.
func (c *Clicks) Moved() {
	if c.anywhere {
		*c = Clicks{}
	}
}

// takes reports whether a control may take a press.
func (k *Kit) takes(o fyne.CanvasObject, e *desktop.MouseEvent) bool {
	return k.Clicks.Press(o, e, k.Loop.Now())
}
