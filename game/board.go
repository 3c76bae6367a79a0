package game

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// The largest board that a puzzle may bring. It is solved by visiting every position.
const (
	MostPositions  = 1 << 20
	MostBoardDisks = 16
)

// board is the pegs' part of a rule set: a row of the table has one, and a puzzle may bring its own.
type board struct {
	pegs    uint8
	heights [MaxPegs]uint8 // the most disks that each peg holds; all 0 for the rule set's usual ones
	routes  routes
}

// routes has a bit for each move that is allowed. With none, all are.
type routes uint64

func routeOf(m Move) routes { return 1 << (m.From*MaxPegs + m.To) }

// only is parseRoutes for the table.
func only(list string) routes {
	all, _ := parseRoutes(list)
	return all
}

// parseRoutes reads a list in which "A>B" goes one way and "A-B" both, and counts the pegs
// up to the last that it names. It returns no routes for any other text.
func parseRoutes(list string) (all routes, pegs int) {
	for route := range strings.SplitSeq(strings.ToUpper(strings.Join(strings.Fields(list), "")), ",") {
		if len(route) != 3 || route[1] != '-' && route[1] != '>' {
			return 0, 0
		}
		m := Move{Peg(route[0] - 'A'), Peg(route[2] - 'A')}
		if m.From == m.To || max(m.From, m.To) >= MaxPegs {
			return 0, 0
		}
		all, pegs = all|routeOf(m), max(pegs, int(max(m.From, m.To))+1)
		if route[1] == '-' {
			all |= routeOf(m.Reversed())
		}
	}
	return all, pegs
}

// parseHeights reads a list such as "5,2,1,5", and counts its pegs. It returns none for any other text.
func parseHeights(list string) (heights [MaxPegs]uint8, pegs int) {
	for text := range strings.SplitSeq(list, ",") {
		height := countOf(text)
		if pegs == MaxPegs || height < 1 || height > MaxDisks {
			return heights, 0
		}
		heights[pegs], pegs = uint8(height), pegs+1
	}
	return heights, pegs
}

// withRoutes replaces the routes, so that equal boards compare equal.
func (r Rules) withRoutes(all routes) Rules {
	if r.routes = all; len(r.Routes()) == r.Pegs()*(r.Pegs()-1) {
		r.routes = 0
	}
	return r
}

// withoutIdleHeights drops heights that for so many sizes are no different from the usual ones.
func (r Rules) withoutIdleHeights(sizes int) Rules {
	usual := r
	usual.heights = [MaxPegs]uint8{}
	if r != usual && slices.Equal(r.Heights(sizes), usual.Heights(sizes)) {
		return usual
	}
	return r
}

// Usual returns the rule set on its own board, as AllRules lists it.
func (r Rules) Usual() Rules { return Rules{r.code, r.row().board} }

// OwnBoard reports whether the pegs, heights or routes differ from the rule set's.
func (r Rules) OwnBoard() bool { return r != r.Usual() }

// OwnRoutes reports whether the routes differ from the rule set's.
func (r Rules) OwnRoutes() bool { return r.routes != r.row().routes }

// ShortPegs reports whether a peg can be full.
func (r Rules) ShortPegs() bool { return r.heights[0] > 0 || r.Balls() }

// Heights returns the most disks that each peg can come to hold in a puzzle of so many sizes.
func (r Rules) Heights(sizes int) []int {
	heights, disks := make([]int, r.pegs), r.Pieces(sizes)
	for peg := range heights {
		heights[peg] = min(r.holds(Peg(peg), disks), disks)
	}
	return heights
}

func (r Rules) holds(peg Peg, disks int) int {
	switch {
	case r.heights[peg] > 0:
		return int(r.heights[peg])
	case r.Balls():
		return max(disks-int(peg), 1)
	default:
		return MaxDisks
	}
}

// EveryRoute reports whether each peg connects to each other.
func (r Rules) EveryRoute() bool { return r.routes == 0 }

// OneWay reports whether some route may not be travelled back.
func (r Rules) OneWay() bool {
	return !r.EveryRoute() && slices.ContainsFunc(r.Routes(), func(m Move) bool { return !r.Connects(m.Reversed()) })
}

// Routes lists the moves that Connects allows, in order of From and then To.
func (r Rules) Routes() []Move {
	routes := make([]Move, 0, r.pegs*r.pegs)
	for i := range r.pegs * r.pegs {
		if m := (Move{Peg(i / r.pegs), Peg(i % r.pegs)}); r.Connects(m) {
			routes = append(routes, m)
		}
	}
	return routes
}

// Connects reports whether a disk may travel from one peg straight to the other.
func (r Rules) Connects(m Move) bool {
	return m.From != m.To && max(m.From, m.To) < Peg(r.pegs) && (r.EveryRoute() || r.routes&routeOf(m) != 0)
}

// HeightsText writes heights as a Spec takes them.
func HeightsText(heights []int) string {
	var texts []string
	for _, height := range heights {
		texts = append(texts, strconv.Itoa(height))
	}
	return strings.Join(texts, ",")
}

// RoutesText writes routes as a Spec takes them.
func RoutesText(routes []Move) string {
	var texts []string
	for _, m := range routes {
		if !slices.Contains(routes, m.Reversed()) {
			texts = append(texts, m.From.String()+">"+m.To.String())
		} else if m.From < m.To {
			texts = append(texts, m.From.String()+"-"+m.To.String())
		}
	}
	return strings.Join(texts, ",")
}

// Positions counts the ways in which so many sizes can lie on the board. Where a disk may lie
// on the rank before its own, as in Twin towers and Reverse, it is an estimate.
func (r Rules) Positions(sizes int) float64 {
	disks := r.Pieces(sizes)
	ways := make([]float64, disks+1) // for each number of disks on the pegs so far
	ways[0] = 1
	for _, height := range r.Heights(sizes) {
		for placed := disks; placed > 0; placed-- {
			stacks := 1.0 // that k of those disks can make
			if r.Faced() {
				stacks = 2
			}
			for k := 1; k <= min(height, placed); k++ {
				if stacks *= float64(placed - k + 1); !r.Balls() {
					stacks /= float64(k)
				}
				ways[placed] += stacks * ways[placed-k]
			}
		}
	}
	if r.Paired() || r.Overhang() > 0 {
		return ways[disks] * math.Pow(1+1/float64(r.pegs), float64(sizes-r.Overhang()))
	}
	return ways[disks]
}

// checkSize refuses an own board that is too large to search.
func (r Rules) checkSize(sizes int) error {
	if r.OwnBoard() && (r.Pieces(sizes) > MostBoardDisks || r.Positions(sizes) > MostPositions) {
		return &PuzzleError{Problem: BoardTooLarge, Max: MostBoardDisks}
	}
	return nil
}
