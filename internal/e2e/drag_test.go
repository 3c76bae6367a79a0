//go:build linux

package e2e

import "testing"

// inEitherView runs a test after A→C, A→B, and then expects a drag from B to A to be the third move.
func inEitherView(t *testing.T, test func(p *app)) {
	for view, keys := range map[string]string{"flat": "1 3 1 2", "table": "v 1 3 1 2"} {
		t.Run(view, func(t *testing.T) {
			p := start(t)
			p.keys(keys)
			p.sees("2 moves")
			test(p)
			p.dragDisk('B', 'A')
			p.sees("3 moves")
			p.shows("4,3,2/_/1")
		})
	}
}

func TestDragThatComesHomePutsTheDiskDown(t *testing.T) {
	inEitherView(t, func(p *app) {
		c := p.peg('C')
		p.pointAt('C', c)
		p.drag(c, above(c, 20), above(c, 40), c)
	})
}

func TestAnotherButtonCancelsADrag(t *testing.T) {
	inEitherView(t, func(p *app) {
		a, b, c := p.peg('A'), p.peg('B'), p.peg('C')
		for _, button := range []string{"2", "3"} {
			p.pointAt('C', c)
			p.do("mousedown 1")
			p.glide(above(c, 20), b)
			p.do("click " + button)
			p.glide(above(b, 20), a)
			p.do("mouseup 1")
		}
		if p.peg('A') != a {
			p.t.Error("the rest of the drag turned the table")
		}
	})
}
