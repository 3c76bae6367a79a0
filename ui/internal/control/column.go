package control

import (
	"fyne.io/fyne/v2"

	"hanoi/ui/internal/look"
)

// Block is a picture whose height follows from its width, as wrapped text does.
type Block struct {
	look.Picture
	height func(width float32) float32
	text   func() string // what narration says, if not the words that it draws
}

// SpokenAs makes narration say a text in place of the words that the block draws.
func (b *Block) SpokenAs(text func() string) *Block {
	b.text = text
	return b
}

// NewBlock returns a block.
func NewBlock(height func(width float32) float32, draw func(*look.DrawList, look.Box)) *Block {
	b := &Block{height: height}
	b.Init(b, draw)
	return b
}

// HeightFor implements Flowing.
func (b *Block) HeightFor(width float32) float32 { return b.height(width) }

// Flowing is an object whose height follows from its width.
type Flowing interface {
	HeightFor(width float32) float32
}

// Paragraph returns wrapped text that follows its function on each Refresh.
// Empty text takes no room.
func (k *Kit) Paragraph(text func() string, font func() look.Font) *Block {
	block := NewBlock(func(width float32) float32 { return font().Height(text(), width) }, func(s *look.DrawList, b look.Box) { s.Paragraph(b, text(), font()) })
	block.text = text
	return block
}

// Figures is Paragraph for text whose numbers change with every move.
func (k *Kit) Figures(text func() string, font func() look.Font) *Block {
	lines := func(width float32) []string { return font().WrapCounter(text(), width) }
	return NewBlock(func(width float32) float32 { return float32(len(lines(width))) * font().Leading() }, func(s *look.DrawList, b look.Box) {
		for i, line := range lines(b.W) {
			s.Counter(look.Box{Y: float32(i) * font().Leading(), W: b.W, H: font().Leading()}, line, font())
		}
	})
}

// Fixed makes a constant text fit where a changing one is taken.
func Fixed(text string) func() string { return func() string { return text } }

// Column stacks objects from the top at its full width.
func Column(objects ...fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: &column{}, Objects: objects}
}

// column remembers its width, since Fyne asks for a minimum size without one.
type column struct {
	width float32
	holds func() bool
	parts []fyne.CanvasObject
}

func (c *column) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(0, stack(objects, c.width, false))
}

func (c *column) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	c.width = size.Width
	stack(objects, size.Width, true)
}

// HeightOf returns the height that an object needs at a width.
func HeightOf(o fyne.CanvasObject, width float32) float32 {
	if flowing, ok := o.(Flowing); ok {
		return flowing.HeightFor(width)
	}
	if c, ok := o.(*fyne.Container); ok {
		switch layout := c.Layout.(type) {
		case *column:
			return stack(c.Objects, width, false)
		case row:
			return layout.height(c.Objects, width)
		case *grid:
			return layout.flow(c.Objects, width, false)
		}
	}
	return o.MinSize().Height
}

func stack(objects []fyne.CanvasObject, width float32, place bool) float32 {
	if width <= 0 {
		return 0
	}
	y := float32(0)
	for _, o := range objects {
		if !o.Visible() {
			continue
		}
		height := HeightOf(o, width)
		if place {
			// An empty paragraph keeps a sliver, so that it is redrawn as empty.
			look.Box{Y: y, W: width, H: max(height, 0.1)}.Place(o)
		}
		if height > 0 {
			y += height + Gap
		}
	}
	return max(y-Gap, 0)
}

// When returns a column that has its objects only while a condition holds, so
// they may draw from state that exists only then. Page.Update checks it.
func When(holds func() bool, objects ...fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: &column{holds: holds, parts: objects}}
}

// applyConditions fills or empties every When column under root. What leaves one must not draw again until it is back.
func applyConditions(root fyne.CanvasObject) {
	setAway(root, true)
	fillColumns(root)
	setAway(root, false)
}

func fillColumns(root fyne.CanvasObject) {
	c, ok := root.(*fyne.Container)
	if !ok {
		return
	}
	if layout, ok := c.Layout.(*column); ok && layout.holds != nil {
		c.Objects = nil
		if layout.holds() {
			c.Objects = layout.parts
		}
	}
	for _, child := range c.Objects {
		fillColumns(child)
	}
}

func setAway(o fyne.CanvasObject, away bool) {
	switch o := o.(type) {
	case interface{ SetAway(bool) }:
		o.SetAway(away)
	case *fyne.Container:
		for _, child := range o.Objects {
			setAway(child, away)
		}
	}
}
