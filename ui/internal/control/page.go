package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hanoi/ui/internal/look"
)

// pageMargin leaves room for focus rings and the scroll bar.
const pageMargin = 6

// Page scrolls a column that may be taller than its room.
type Page struct {
	*container.Scroll
	body fyne.CanvasObject
}

// NewPage returns a page that holds body.
func NewPage(body fyne.CanvasObject) *Page {
	p := &Page{body: body}
	p.Scroll = container.NewVScroll(&fyne.Container{Layout: pageLayout{p}, Objects: []fyne.CanvasObject{body}})
	return p
}

// Update redraws the page from the present state.
func (p *Page) Update() {
	applyConditions(p.body)
	p.Content.Resize(fyne.NewSize(p.Size().Width, max(p.Height(p.Size().Width), p.Size().Height)))
	p.Refresh()
}

// Height returns the height at which the page need not scroll.
func (p *Page) Height(width float32) float32 {
	return HeightOf(p.body, width-2*pageMargin) + 2*pageMargin
}

// ScrollBy moves the page down by a distance, or up by a negative one.
func (p *Page) ScrollBy(dy float32) {
	most := max(p.Height(p.Size().Width)-p.Size().Height, 0)
	p.ScrollToOffset(fyne.NewPos(0, look.Clamp(p.Offset.Y+dy, 0, most)))
}

// Reveal scrolls to the focused control, if it is on the page.
func (p *Page) Reveal(focused fyne.Focusable) {
	o, ok := focused.(fyne.CanvasObject)
	if !ok {
		return
	}
	if y, found := offsetIn(p.Content, o); found {
		above, below := y-pageMargin-p.Offset.Y, y+o.Size().Height+pageMargin-p.Offset.Y-p.Size().Height
		p.ScrollBy(min(above, max(below, 0)))
	}
}

func offsetIn(parent, target fyne.CanvasObject) (float32, bool) {
	c, ok := parent.(*fyne.Container)
	if !ok {
		return 0, parent == target
	}
	for _, child := range c.Objects {
		if y, found := offsetIn(child, target); found {
			return y + child.Position().Y, true
		}
	}
	return 0, false
}

type pageLayout struct{ page *Page }

func (l pageLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	if l.page.Scroll == nil {
		return fyne.Size{}
	}
	return fyne.NewSize(0, l.page.Height(l.page.Size().Width))
}

func (l pageLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	look.Bounds(size).Inset(pageMargin, pageMargin).Place(l.page.body)
}
