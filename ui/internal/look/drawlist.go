package look

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
)

// DrawList is a container of canvas objects that is drawn afresh from state, so
// nothing on it can be stale. It reuses its objects from one drawing to the next.
type DrawList struct {
	Container *fyne.Container

	// flag is refreshed to ask for a repaint. Refreshing the container would
	// make Fyne upload every image in it again.
	flag  *canvas.Rectangle
	rects pool[canvas.Rectangle]
	texts pool[canvas.Text]
	lines pool[canvas.Line]
	clips pool[container.Clip]

	sprites []*spriteSlot
	painted map[PictureKey]paintedPicture
	drawing int // counts the drawings
}

type pool[T canvas.Rectangle | canvas.Text | canvas.Line | container.Clip] struct {
	items []*T
	used  int
}

func (p *pool[T]) next() *T {
	if p.used == len(p.items) {
		p.items = append(p.items, new(T))
	}
	p.used++
	return p.items[p.used-1]
}

// NewDrawList returns an empty draw list.
func NewDrawList() *DrawList {
	flag := &canvas.Rectangle{}
	return &DrawList{
		Container: &fyne.Container{Layout: Arrange{}, Objects: []fyne.CanvasObject{flag}},
		flag:      flag,
		painted:   map[PictureKey]paintedPicture{},
	}
}

// Draw replaces what is on the draw list with what draw puts there, first at the back.
func (s *DrawList) Draw(draw func()) {
	s.drawing++
	s.rects.used, s.texts.used, s.lines.used, s.clips.used = 0, 0, 0, 0
	// A new slice, since Fyne may be walking the old one while it lays out.
	s.Container.Objects = append(make([]fyne.CanvasObject, 0, len(s.Container.Objects)), s.flag)
	draw()
	s.dropPictures()
	s.flag.Refresh()
}

func (s *DrawList) add(o fyne.CanvasObject) { s.Container.Objects = append(s.Container.Objects, o) }

// Rect fills a box with rounded corners.
func (s *DrawList) Rect(b Box, radius float32, fill Colour) { s.Framed(b, radius, fill, Colour{}, 0) }

// Backdrop is Rect for a large area in a colour that is not translucent. Under
// software GL rounded corners are paid for at every pixel, so only the ends have them.
func (s *DrawList) Backdrop(b Box, radius float32, fill Colour) {
	s.Rect(Box{b.X, b.Y, b.W, 2 * radius}, radius, fill)
	s.Rect(Box{b.X, b.Bottom() - 2*radius, b.W, 2 * radius}, radius, fill)
	s.Rect(b.Inset(0, radius), 0, fill)
}

// Pane is Framed for a large translucent area, whose pieces cannot overlap as a Backdrop's do. Its middle is cut from a
// square rectangle. The cuts are whole pixels apart and clear of a tie in Fyne's rounding, which leaves no seam.
func (s *DrawList) Pane(b Box, radius float32, fill, border Colour, width float32) {
	const margin, offTie = 3, 0.013 // The margin holds the soft edge.
	cutOut := func(cut Box, radius float32) {
		clip := s.clips.next()
		if clip.Content == nil {
			clip.Content = &fyne.Container{}
		}
		clip.Content.(*fyne.Container).Objects = []fyne.CanvasObject{s.framed(Box{b.X - cut.X, b.Y - cut.Y, b.W, b.H}, radius, fill, border, width)}
		cut.Place(clip)
		s.add(clip)
	}
	density, all := Density(), b.Inset(offTie-margin, offTie-margin)
	whole := func(length float32) float32 { return float32(math.Ceil(float64(max(length, 0)*density))) / density }
	rim := whole(radius + margin)
	middle := Box{all.X + rim, all.Y + rim, whole(all.W - 2*rim), whole(all.H - 2*rim)}
	cutOut(middle, 0)
	cutOut(Box{all.X, all.Y, all.W, rim}, radius)
	cutOut(Box{all.X, middle.Bottom(), all.W, rim}, radius)
	cutOut(Box{all.X, middle.Y, rim, middle.H}, radius)
	cutOut(Box{middle.Right(), middle.Y, rim, middle.H}, radius)
}

// Framed fills a box and draws a border inside its edge.
func (s *DrawList) Framed(b Box, radius float32, fill, border Colour, width float32) {
	s.add(s.framed(b, radius, fill, border, width))
}

func (s *DrawList) framed(b Box, radius float32, fill, border Colour, width float32) *canvas.Rectangle {
	if fill.A == 0 && width > 0 {
		fill = Fade(border, 0) // The border blends into the fill's colour, even a clear one.
	}
	r := s.rects.next()
	r.FillColor, r.StrokeColor, r.StrokeWidth = fill, border, width
	r.CornerRadius = min(radius, b.W/2, b.H/2)
	b.Place(r)
	return r
}

// Dot fills a circle.
func (s *DrawList) Dot(centre fyne.Position, radius float32, fill Colour) {
	s.Rect(Around(centre, 2*radius, 2*radius), radius, fill)
}

// Line joins two points.
func (s *DrawList) Line(from, to fyne.Position, width float32, c Colour) {
	l := s.lines.next()
	l.Position1, l.Position2, l.StrokeWidth, l.StrokeColor = from, to, width, c
	s.add(l)
}

// Path joins points in order.
func (s *DrawList) Path(points []fyne.Position, width float32, c Colour) {
	for i := 1; i < len(points); i++ {
		s.Line(points[i-1], points[i], width, c)
		if width > 2.5 && c.A == 0xff {
			s.Dot(points[i], width/2, c)
		}
	}
}

// Dotted lays evenly spaced dots along a curve given by close points. Fyne's
// lines snap to pixels, which makes a curve of them ragged.
func (s *DrawList) Dotted(points []fyne.Position, radius float32, c Colour) {
	due := float32(0)
	for i := 1; i < len(points); i++ {
		step := points[i].Subtract(points[i-1])
		length := float32(math.Hypot(float64(step.X), float64(step.Y)))
		for ; due < length; due += 4 * radius {
			s.Dot(points[i-1].AddXY(step.X*due/length, step.Y*due/length), radius, c)
		}
		due -= length
	}
}

// Arrowhead draws a chevron with its tip at to, pointing away from from.
func (s *DrawList) Arrowhead(from, to fyne.Position, length, width float32, c Colour) {
	angle := math.Atan2(float64(from.Y-to.Y), float64(from.X-to.X))
	wing := func(turn float64) fyne.Position {
		return to.AddXY(length*float32(math.Cos(angle+turn)), length*float32(math.Sin(angle+turn)))
	}
	s.Path([]fyne.Position{wing(0.6), to, wing(-0.6)}, width, c)
}
