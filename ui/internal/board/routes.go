package board

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/internal/play"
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

// span counts the columns that a link crosses.
func span(m game.Move) int { return int(max(m.From, m.To) - min(m.From, m.To)) }

func widestSpan(rules game.Rules) (widest int) {
	for _, m := range links(rules) {
		widest = max(widest, span(m))
	}
	return widest
}

// RoadsPassPegs reports whether some route joins pegs that are not side by side in a row.
func RoadsPassPegs(rules game.Rules) bool { return widestSpan(rules) > 1 }

// roadDepth is how far a road of some span dips below the pegs' letters, in units.
func roadDepth(span int) float32 {
	if span < 2 {
		return 0
	}
	return float32(20*span - 10)
}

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

// drawRoads draws the routes of pegs in a row, whose letters lie along the top of b. A road that passes
// a peg curves below it. While a disk is held, the roads that it can take stand out.
func drawRoads(s *look.DrawList, l *look.Look, rules game.Rules, b look.Box, held play.MaybePeg, unit float32) {
	column, density := b.W/float32(rules.Pegs()), look.Density()
	for _, m := range slices.Backward(links(rules)) {
		first, last := min(m.From, m.To), max(m.From, m.To)
		east, west := rules.Connects(game.Move{From: first, To: last}), rules.Connects(game.Move{From: last, To: first})
		width, colour, ink := max(7*unit, 2.5), look.Mix(l.Board, l.Muted, 0.42), l.Text
		if held.Is(first) && east || held.Is(last) && west {
			width, colour = 1.4*width, l.Picked
		} else if held.Set {
			width, colour, ink = 0.5*width, look.Mix(l.Board, l.Muted, 0.3), look.Mix(l.Board, l.Muted, 0.6)
		}
		road := look.Box{X: b.X + (float32(first)+0.5)*column, Y: b.Y, W: float32(span(m)) * column, H: roadDepth(span(m)) * unit}
		if road.H == 0 {
			s.Rect(road.Inset(0, -width/2), 0, colour)
		} else {
			box := look.Box{X: road.X - width, Y: road.Y, W: road.W + 2*width, H: road.H + width}
			key := look.PictureKey{Name: "road" + m.String(), Colour: colour, W: int(box.W * density), H: int(box.H * density)}
			s.Painted(box, key, func(picture *image.RGBA) { paintCurve(picture, width*density, colour) })
		}
		aside := float32(1-span(m)%2) * 0.2 * column // Below the letter of a peg that the road passes, a sign would seem to be that peg's.
		if int(first+last) >= rules.Pegs() {         // Towards the middle, longer roads leave more room.
			aside = -aside
		}
		at, size := fyne.NewPos(road.Centre().X+aside, road.Y+road.H*sqrt(1-4*aside*aside/(road.W*road.W))), max(22*unit, 11)
		if east != west { // A road that goes both ways needs no sign.
			defer func() { // Over every road.
				s.Framed(look.Around(at, 1.15*size, 1.15*size), size, l.Card, colour, 2*unit)
				s.Icon(look.Around(at, 0.8*size, 0.8*size), map[bool]look.Icon{true: look.IconEast, false: look.IconWest}[east], ink)
			}()
		}
	}
}

// paintCurve paints the lower half of an ellipse, in a line of some width that stays half of that from the picture's edges.
func paintCurve(picture *image.RGBA, width float32, c look.Colour) {
	w, h := picture.Rect.Dx(), picture.Rect.Dy()
	radius := float32(w)/2 - width
	for row := range h {
		for column := range w {
			depth, _ := within(float32(column)+0.5-float32(w)/2, float32(row)+0.5, radius, (float32(h)-width)/radius)
			picture.SetRGBA(column, row, inkOf(c).covering(unitClamp(width/2+0.5-abs(depth))))
		}
	}
}
