//go:build linux

package e2e

import "testing"

func TestAPileMovesByDragAndByShift(t *testing.T) {
	p := start(t)
	p.keys("shift+1 shift+2") // As on AZERTY.
	p.shows("4,3,2/1/_")
	p.keys("ctrl+z q")

	second := p.disk('A', 1)
	p.drag(second, above(second, 30), p.peg('B'))
	p.sees("7 moves")
	p.shows("4/3,2,1/_")
	p.clickPegs('B', 'A') // A click takes only the top disk.
	p.shows("4,1/3,2/_")
	p.dragDisk('B', 'C') // From the lowest disk, which is no pile.
	p.keys("ctrl+z ctrl+z")
	p.sees(" 0 moves")

	p.keys("shift+1 shift+1 shift+1 3")
	p.shows("4,3/_/2,1")
	p.pointAt('C', above(p.peg('C'), 260))
	p.do("keydown shift click 1 keyup shift")
	p.clickPegs('B')
	p.shows("4,3/2,1/_")
}

func TestAClickAtTheDetourPlaysOn(t *testing.T) {
	p := start(t, "--level", "1-3")
	p.keys("a b b a c a b c a b a c b c")
	p.sees("solved in 7 moves")
	p.click("Show me")
	p.sees("move 0 of 7")
	p.clickPegs('C', 'A')
	p.sees("1-3, 1 move")
}
