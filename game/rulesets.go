package game

// ruleSet is one row of the table. What a row leaves out is as in Classic.
type ruleSet struct {
	variant   Variant
	messageID string
	board
	overhang               uint8 // how many sizes a disk may exceed the smallest below it
	disks                  diskSet
	standard               func(r Rules, sizes int) Puzzle
	fewestDisks, mostDisks int
	opening                int // the size of a first game: the largest up to 4 that takes under 20 moves
}

// ruleSets is the table. A row's number stands in puzzle codes, so it never changes.
var ruleSets = []ruleSet{
	0:  {variant: Classic, messageID: "classic", board: board{pegs: 3}, standard: towerTo('C'), mostDisks: MaxDisks},
	1:  {variant: Classic, messageID: "pegs4", board: board{pegs: 4}, standard: towerTo('D'), mostDisks: MaxDisks},
	2:  {variant: Classic, messageID: "pegs5", board: board{pegs: 5}, standard: towerTo('E'), mostDisks: MaxDisks},
	3:  {variant: Classic, messageID: "pegs6", board: board{pegs: 6}, standard: towerTo('F'), mostDisks: MaxDisks},
	4:  {variant: Cyclic, messageID: "cyclic", board: board{pegs: 3, routes: only("A>B,B>C,C>A")}, standard: towerTo('C'), mostDisks: MaxDisks, opening: 2},
	5:  {variant: Adjacent, messageID: "adjacent", board: board{pegs: 3, routes: only("A-B,B-C")}, standard: towerTo('C'), mostDisks: MaxDisks, opening: 2},
	6:  {variant: Ring, messageID: "ring", board: board{pegs: 4, routes: only("A-B,B-C,C-D,D-A")}, standard: towerTo('C'), mostDisks: 12},
	7:  {variant: Bicolor, messageID: "bicolor", board: board{pegs: 3}, disks: alternating, standard: partColours, mostDisks: MaxDisks},
	8:  {variant: Twins, messageID: "twins", board: board{pegs: 3}, disks: paired, standard: twinTowers, mostDisks: 6, opening: 2},
	9:  {variant: Reverse, messageID: "reverse", board: board{pegs: 3}, overhang: 1, standard: towerTo('C'), mostDisks: 10},
	10: {variant: Star, messageID: "star", board: board{pegs: 4, routes: only("A-B,B-C,B-D")}, standard: towerTo('D'), mostDisks: 12, opening: 3},
	11: {variant: Adjacent, messageID: "row4", board: board{pegs: 4, routes: only("A-B,B-C,C-D")}, standard: towerTo('D'), mostDisks: 12, opening: 3},
	12: {variant: Magnetic, messageID: "magnetic", board: board{pegs: 3}, disks: faced, standard: turnedTower, mostDisks: 10, opening: 3},
	13: {variant: London, messageID: "london", board: board{pegs: 3}, disks: balls, standard: upsideDown, fewestDisks: 2, mostDisks: 6, opening: 3},
}

type diskSet uint8

const (
	alternating diskSet = iota + 1 // one disk of each size, shown in two colours by turns
	paired                         // two of each size, ColourA and ColourB
	faced                          // one of each size, which a move turns from ColourA to ColourB or back
	balls                          // numbered, and all of one size
)
