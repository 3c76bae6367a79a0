package look

import "fyne.io/fyne/v2"

// Box is a rectangle by its top left corner and its size.
type Box struct{ X, Y, W, H float32 }

// Bounds returns the box of a whole widget.
func Bounds(size fyne.Size) Box { return Box{0, 0, size.Width, size.Height} }

// Around returns the box of a size with its centre at a point.
func Around(centre fyne.Position, w, h float32) Box {
	return Box{centre.X - w/2, centre.Y - h/2, w, h}
}

// Inset returns the box made smaller by dx on the left and right and dy above and below.
func (b Box) Inset(dx, dy float32) Box { return Box{b.X + dx, b.Y + dy, b.W - 2*dx, b.H - 2*dy} }

// Centre returns the middle of the box.
func (b Box) Centre() fyne.Position { return fyne.NewPos(b.X+b.W/2, b.Y+b.H/2) }

// Right returns the x of the right edge.
func (b Box) Right() float32 { return b.X + b.W }

// Bottom returns the y of the lower edge.
func (b Box) Bottom() float32 { return b.Y + b.H }

// Foot returns the lowest part of the box.
func (b Box) Foot(height float32) Box { return Box{b.X, b.Bottom() - height, b.W, height} }

// Holds reports whether a point lies in the box.
func (b Box) Holds(p fyne.Position) bool {
	return p.X >= b.X && p.X < b.Right() && p.Y >= b.Y && p.Y < b.Bottom()
}

// Place gives an object the box's position and size.
func (b Box) Place(o fyne.CanvasObject) {
	o.Move(fyne.NewPos(b.X, b.Y))
	o.Resize(fyne.NewSize(b.W, b.H))
}

// Clamp keeps v within low to high.
func Clamp(v, low, high float32) float32 { return max(low, min(v, high)) }

// Arrange is a fyne.Layout made of a function.
type Arrange struct {
	Place  func(Box)
	Height func() float32 // the least; nil means none
}

// Layout implements fyne.Layout.
func (a Arrange) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if a.Place != nil {
		a.Place(Bounds(size))
	}
}

// MinSize implements fyne.Layout.
func (a Arrange) MinSize([]fyne.CanvasObject) fyne.Size {
	if a.Height == nil {
		return fyne.Size{}
	}
	return fyne.NewSize(0, a.Height())
}
