package board

import (
	"slices"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/ui/internal/look"
)

// links lists the routes to draw, the shortest first, and a two-way route once.
func links(rules game.Rules) []game.Move {
	var links []game.Move
	pegs := game.Peg(rules.Pegs())
	for step := game.Peg(1); step < pegs && !rules.EveryRoute(); step++ {
		for from := range pegs {
			if m := (game.Move{From: from, To: (from + step) % pegs}); rules.Connects(m) && !slices.Contains(links, m.Reversed()) {
				links = append(links, m)
			}
		}
	}
	return links
}

// passesAPeg reports whether a link joins pegs that are not side by side in a row.
func passesAPeg(m game.Move) bool { return max(m.From, m.To)-min(m.From, m.To) > 1 }

// hubOf returns the peg at which three routes or more meet, if they are all that there are.
func hubOf(rules game.Rules) (int, bool) {
	all := links(rules)
	for hub := range game.Peg(rules.Pegs()) {
		if len(all) >= 3 && !slices.ContainsFunc(all, func(m game.Move) bool { return m.From != hub && m.To != hub }) {
			return int(hub), true
		}
	}
	return 0, false
}

// circular reports whether the routes lead from peg to peg and from the last back to the first.
func circular(rules game.Rules) bool {
	all, pegs := links(rules), rules.Pegs()
	return len(all) == pegs && !slices.ContainsFunc(all, func(m game.Move) bool { return int(m.To) != int(m.From+1)%pegs })
}

// drawTrack draws the allowed routes of pegs in a row. The pegs stand along the
// top of b, and a route that passes a peg runs below it.
func drawTrack(s *look.DrawList, l *look.Look, rules game.Rules, b look.Box, unit float32) {
	column, width, colour := b.W/float32(rules.Pegs()), max(2.5*unit, 1.5), look.Mix(l.Board, l.Muted, 0.7)
	all, ring, size := links(rules), circular(rules), max(21*unit, 11)
	if ring {
		s.Framed(b.Inset(max(column/2-84*unit, column*0.08), -width/2), b.H, look.Colour{}, colour, width)
	}
	for _, m := range all {
		first, last := min(m.From, m.To), max(m.From, m.To)
		route := look.Box{X: b.X + (float32(first)+0.5)*column, Y: b.Y, W: float32(last-first) * column}
		if passesAPeg(m) {
			route.H = b.H
		}
		if !ring {
			s.Rect(look.Box{X: route.X, Y: route.Bottom() - width/2, W: route.W, H: width}, 0, colour)
		}
		if !ring && passesAPeg(m) {
			s.Rect(look.Box{X: route.X - width/2, Y: b.Y, W: width, H: b.H + width/2}, 0, colour)
			s.Rect(look.Box{X: route.Right() - width/2, Y: b.Y, W: width, H: b.H + width/2}, 0, colour)
		}
		east, west := rules.Connects(game.Move{From: first, To: last}), rules.Connects(game.Move{From: last, To: first})
		at, apart := fyne.NewPos(route.Centre().X, route.Bottom()), float32(0)
		if east && west {
			apart = min(16*unit, column*0.2)
		}
		if east {
			s.Icon(look.Around(at.AddXY(apart, 0), size, size), look.IconEast, l.Muted)
		}
		if west {
			s.Icon(look.Around(at.AddXY(-apart, 0), size, size), look.IconWest, l.Muted)
		}
	}
}
