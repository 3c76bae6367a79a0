//go:build linux

package e2e

import (
	"image"
	"testing"
	"time"
)

func TestGameByMouseOnTheTable(t *testing.T) {
	p := start(t, "--disks", "3")
	p.keys("1 v") // The held disk comes along.
	p.clickPegs('C')
	p.sees("1 move")
	p.dragDisk('A', 'B')
	p.sees("2 moves")
	// Half a turn, at 0.3 degrees a pixel, mirrors the pegs.
	a, bare := p.peg('A'), p.state().Board.Min.Add(image.Pt(190, 80))
	p.drag(bare, bare.Add(image.Pt(10, 0)), bare.Add(image.Pt(610, 0)))
	if c := p.peg('C'); abs(c.X-a.X) > 20 {
		t.Errorf("C is at %v, and A was at %v", c, a)
	}
	for _, move := range threeDiskSolution()[2:] {
		p.clickPegs(move[0], move[1])
	}
	p.sees("solved in 7 moves")
}

func TestLeftAloneTheGameDrawsNothing(t *testing.T) {
	keys := func(names string) func(*app) { return func(p *app) { p.keys(names) } }
	inChooser := func(opening, closing string) func(*app) {
		return func(p *app) {
			p.keys(opening)
			p.opensChooser()
			p.keys(closing)
		}
	}
	for name, steps := range map[string][]func(*app){
		"either view":    {keys("1 2"), keys("v 1 3 shift+Left")},
		"after a dialog": {inChooser("ctrl+o", "Escape"), inChooser("ctrl+s", "a Escape")},
		"after a tab's field": {func(p *app) {
			p.keys("l Prior")
			p.clickField("text field")
			p.keys("Next")
		}},
	} {
		t.Run(name, func(t *testing.T) {
			cmd := program(t, "hanoi")
			frames := counting(cmd)
			p := attach(t, cmd)
			for _, step := range steps {
				before := frames()
				step(p)
				p.until("two seconds without a frame", func() bool {
					last := frames()
					time.Sleep(2 * time.Second)
					return last > before && frames() == last
				})
			}
		})
	}
}

func TestPastedListIsChecked(t *testing.T) {
	p := start(t)
	p.copy("Enter n: 2\r\nA → B\r\nA → B\r\nB → C\r\n")
	p.keys("1 3 ctrl+v")
	p.sees("2 disks, move 1 of 3")
	p.keys("Escape")
	p.sees("4 disks, 1 move")
}
