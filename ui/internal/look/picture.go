package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Picture is a widget that draws itself on a draw list whenever it is resized or
// refreshed. Controls embed it and call Init.
type Picture struct {
	widget.BaseWidget

	// Least gives the minimum size; nil means none.
	Least func() fyne.Size

	list *DrawList
	draw func(*DrawList, Box)
	away bool
}

// NewPicture returns a picture that takes no input.
func NewPicture(draw func(*DrawList, Box)) *Picture {
	p := &Picture{}
	p.Init(p, draw)
	return p
}

// Init ties the picture to the widget that embeds it.
func (p *Picture) Init(outer fyne.Widget, draw func(*DrawList, Box)) {
	p.list, p.draw = NewDrawList(), draw
	p.ExtendBaseWidget(outer)
}

// Sized gives the picture a fixed minimum size, and returns it.
func (p *Picture) Sized(w, h float32) *Picture {
	p.Least = func() fyne.Size { return fyne.NewSize(w, h) }
	return p
}

// SetAway says whether the picture has been taken off its page. It then draws nothing, though Fyne
// may still tell it that the pointer or the focus has left.
func (p *Picture) SetAway(away bool) { p.away = away }

// Away reports whether it has.
func (p *Picture) Away() bool { return p.away }

// CreateRenderer implements fyne.Widget.
func (p *Picture) CreateRenderer() fyne.WidgetRenderer {
	return &pictureRenderer{p, []fyne.CanvasObject{p.list.Container}}
}

type pictureRenderer struct {
	picture *Picture
	objects []fyne.CanvasObject
}

func (r *pictureRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *pictureRenderer) Destroy()                     {}
func (r *pictureRenderer) Layout(fyne.Size)             { r.Refresh() }

func (r *pictureRenderer) MinSize() fyne.Size {
	if r.picture.Least == nil {
		return fyne.Size{}
	}
	return r.picture.Least()
}

func (r *pictureRenderer) Refresh() {
	p := r.picture
	if size := p.Size(); size.Width > 0 && size.Height > 0 && p.Visible() && !p.away {
		p.list.Container.Resize(size)
		p.list.Draw(func() { p.draw(p.list, Bounds(size)) })
	}
}
