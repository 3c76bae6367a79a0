//go:build probe

package board

import (
	"image"

	"fyne.io/fyne/v2"

	"hanoi/game"
)

// Probe tells tests where each peg's disks and the free place above them are, and which peg is under the pointer.
func (b *Board) Probe(pixel func(fyne.Position) image.Point) (pegs [][]image.Point, pointed string) {
	flat, table := b.flat(), b.table()
	pegs = make([][]image.Point, b.scene.Position.Pegs())
	for peg := range game.Peg(len(pegs)) {
		for level := range b.scene.Position.Height(peg) + 1 {
			at := fyne.NewPos(flat.x(peg), flat.levelY(float32(level)))
			if b.scene.Table {
				at = table.project(table.seats[peg], (float32(level)+0.5)*table.thickness)
			}
			pegs[peg] = append(pegs[peg], pixel(at))
		}
	}
	if b.hovered.Set {
		pointed = b.hovered.Peg.String()
	}
	return pegs, pointed
}
