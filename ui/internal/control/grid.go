package control

import (
	"slices"

	"fyne.io/fyne/v2"

	"hanoi/ui/internal/look"
)

// Grid lays objects out in rows of equal columns, each row as tall as it needs.
func Grid(columns int, objects ...fyne.CanvasObject) *fyne.Container {
	return Spans(columns, slices.Repeat([]int{1}, columns), objects...)
}

// Spans is Grid with the columns that each object of a row takes.
func Spans(columns int, spans []int, objects ...fyne.CanvasObject) *fyne.Container {
	return &fyne.Container{Layout: &grid{columns, spans}, Objects: objects}
}

type grid struct {
	columns int
	spans   []int
}

func (g *grid) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (g *grid) Layout(objects []fyne.CanvasObject, size fyne.Size) { g.flow(objects, size.Width, true) }

func (g *grid) flow(objects []fyne.CanvasObject, width float32, place bool) float32 {
	var cell look.Box
	g = g.within(objects, width)
	widthOf := func(i int) float32 { return float32(g.spans[i])*(width+Gap)/float32(g.columns) - Gap }
	for row := range slices.Chunk(objects, len(g.spans)) {
		cell.X, cell.H = 0, 0
		for i, o := range row {
			cell.H = max(cell.H, HeightOf(o, widthOf(i)))
		}
		for i, o := range row {
			cell.W = widthOf(i)
			if place {
				cell.Place(o)
			}
			cell.X += cell.W + Gap
		}
		cell.Y += cell.H + Gap
	}
	return max(cell.Y-Gap, 0)
}

// within returns the grid with as many columns as a compact window has room for.
func (g *grid) within(objects []fyne.CanvasObject, width float32) *grid {
	if !look.Compact() || len(g.spans) == 0 {
		return g
	}
	columns := len(g.spans)
	for _, o := range objects {
		columns = min(columns, max(int((width+Gap)/(narrowest(o)+Gap)), 1))
	}
	if rows := (len(g.spans) + columns - 1) / columns; len(objects) == len(g.spans) { // Four become two and two, not three and one.
		columns = (len(g.spans) + rows - 1) / rows
	}
	return &grid{columns, slices.Repeat([]int{1}, columns)}
}
