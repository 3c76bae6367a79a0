package game

// Puzzle is a rule set, a start and a goal. It is comparable.
type Puzzle struct {
	Rules       Rules
	Start, Goal Position
}

// NewPuzzle checks that both positions are legal and hold the same disks, and that a way leads
// from one to the other, which on an own board only a search can tell. The error is a *PuzzleError.
func NewPuzzle(rules Rules, start, goal Position) (Puzzle, error) {
	rules = rules.withoutIdleHeights(start.Disks())
	for _, p := range []Position{start, goal} {
		if err := rules.Check(p); err != nil {
			return Puzzle{}, err
		}
	}
	if start.Disks() != goal.Disks() {
		return Puzzle{}, &PuzzleError{Problem: DifferentDisks, Min: start.Disks(), Max: goal.Disks()}
	}
	for _, p := range []Position{start, goal} {
		if start != goal && rules.stuck(p) {
			return Puzzle{}, &PuzzleError{Problem: OutOfReach, Text: p.String()}
		}
	}
	return Puzzle{rules, start, goal}, nil
}

// Standard returns the rule set's usual puzzle with n disks.
// The error is a *PuzzleError.
func (r Rules) Standard(n int) (Puzzle, error) {
	p, err := r.standard(n)
	if err != nil || !r.OwnBoard() {
		return p, err
	}
	return NewPuzzle(r, p.Start, p.Goal)
}

// standard is Standard, whether or not its positions fit the pegs.
func (r Rules) standard(n int) (Puzzle, error) {
	r = r.withoutIdleHeights(min(n, MaxDisks))
	if err := r.checkDisks(n); err != nil {
		return Puzzle{}, err
	}
	return r.row().standard(r, n), nil
}

// towerTo returns the puzzle of taking a tower from A to the peg with that letter, or to the last of fewer.
func towerTo(letter Peg) func(Rules, int) Puzzle {
	return func(r Rules, n int) Puzzle {
		return Puzzle{r, r.tower(n, 0, Plain), r.tower(n, min(letter-'A', Peg(r.pegs-1)), Plain)}
	}
}

// turnedTower returns the puzzle of taking a tower from A to C, where it shows its other face.
func turnedTower(r Rules, n int) Puzzle {
	return Puzzle{r, r.tower(n, 0, ColourA), r.tower(n, 2, ColourB)}
}

// upsideDown returns the puzzle of turning the pile on A over.
func upsideDown(r Rules, n int) Puzzle {
	stacks := make([][]Disk, r.pegs)
	for number := 1; number <= n; number++ {
		stacks[0] = append(stacks[0], NewDisk(number, Plain))
	}
	return Puzzle{r, r.tower(n, 0, Plain), NewPosition(stacks...)}
}

func partColours(r Rules, n int) Puzzle {
	stacks := make([][]Disk, r.pegs)
	for size := n; size >= 1; size-- {
		peg := 2 - (n-size)%2
		stacks[peg] = append(stacks[peg], NewDisk(size, Plain))
	}
	return Puzzle{r, r.tower(n, 0, Plain), NewPosition(stacks...)}
}

func twinTowers(r Rules, n int) Puzzle {
	start, goal := make([][]Disk, r.pegs), make([][]Disk, r.pegs)
	for size := n; size >= 1; size-- {
		a, b := NewDisk(size, ColourA), NewDisk(size, ColourB)
		pegOfA := (n - size) % 2
		start[pegOfA] = append(start[pegOfA], a)
		start[1-pegOfA] = append(start[1-pegOfA], b)
		goal[0], goal[1] = append(goal[0], b), append(goal[1], a)
	}
	return Puzzle{r, NewPosition(start...), NewPosition(goal...)}
}

// Disks counts the disks, or the sizes in Twin towers.
func (p Puzzle) Disks() int { return p.Start.Disks() }

// Pieces counts the disks as a player does: two of each size in Twin towers.
func (p Puzzle) Pieces() int { return p.Rules.Pieces(p.Disks()) }

// IsStandard reports whether start and goal are the rule set's usual ones.
func (p Puzzle) IsStandard() bool {
	standard, err := p.Rules.Standard(p.Disks())
	return err == nil && standard == p
}
