package recursion

import (
	"slices"

	"hanoi/game"
	"hanoi/internal/play"
)

// unfolding is the lesson's first chapter. The pupil moves a tower in three steps, then
// its first pile in three, and so on down to single disks; then the whole of it plays.
type unfolding struct {
	*Stage
	path    path // to the step that is hers, or 3 past the last
	watched bool
}

func (u *unfolding) tower() job { return job{4, 0, 2} }
func (u *unfolding) job() job   { return u.tower().at(u.path.parent()) }

func (u *unfolding) begin() {
	u.path, u.watched = nil, false
	u.unfold()
}

// unfold goes back to the start, one pile further in.
func (u *unfolding) unfold() {
	u.set(u.tower().n)
	u.path = make(path, len(u.path)+1)
	puzzle := &u.Scene.Puzzle
	puzzle.Goal, _ = puzzle.Rules.Carry(puzzle.Start, u.job().n, u.job().move())
	u.ask()
}

// piece returns what moves next, and how many disks that is.
func (u *unfolding) piece() (job, int) {
	piece := u.job().part(u.path.last())
	if u.path.last() == 1 {
		return piece, 1
	}
	return piece, piece.n
}

func (u *unfolding) ask() {
	j, step := u.job(), u.path.last()
	u.Rows = outline(u.tower(), u.path, func(of job, s int, innermost bool) string {
		switch {
		case !innermost || s < step:
			return u.word(of, s, of.part(s).to.String())
		case s == step:
			return u.word(of, s, "?")
		default:
			return "…"
		}
	})
	u.Scene.Playable, u.Scene.Marked, u.Scene.Cue = step < 3, 0, play.MaybePeg{}
	if step == 3 {
		u.tell(Praising, [...]string{2: "guide.realMoves", 3: "guide.threeAgain", 4: "guide.threeSteps"}[j.n], u.about(j)...)
		return
	}
	piece, disks := u.piece()
	u.Scene.Marked = game.SizesUpTo(piece.n) &^ game.SizesUpTo(piece.n-disks)
	switch {
	case step == 0 && j == u.tower():
		u.Scene.Cue = play.Some(j.from)
		u.tell(Telling, "guide.welcome", u.about(j)...)
	case j.n == 2 && step != 1:
		u.tell(Telling, [...]string{0: "guide.parkOne", 2: "guide.fetchOne"}[step], u.about(j)...)
	default:
		u.tell(Telling, [...]string{"guide.park", "guide.largest", "guide.fetch"}[step], u.about(j)...)
	}
}

// word names a step, with the peg that it leads to as given.
func (u *unfolding) word(of job, step int, to string) string {
	id, part := "guide.pileRow", of.part(step)
	if step == 1 || part.n == 1 {
		id = "guide.diskRow"
	}
	return u.Say(id, "n", u.Number(part.n), "from", part.from.String(), "to", to)
}

func (u *unfolding) choose(index int) {
	if !u.Scene.Playable || index > 2 {
		return
	}
	peg, held := game.Peg(index), u.Scene.Held.Set
	piece, disks := u.piece()
	u.PutBack()
	switch {
	case !held && peg == piece.from:
		u.ask()
		u.Scene.Held, u.Scene.Pile, u.Scene.Cue = play.Some(peg), disks, play.MaybePeg{}
	case !held:
		u.tell(Nudging, "guide.liftMarked", u.about(piece)...)
	case peg == piece.to:
		u.carry(disks, piece.move())
		u.path[len(u.path)-1]++
		u.ask()
	case peg != piece.from:
		u.tell(Nudging, [...]string{"guide.keepFree", "guide.tooBig", "guide.onTop"}[u.path.last()], u.about(u.job())...)
	}
}

func (u *unfolding) onward(leave func()) Onward {
	switch {
	case u.watched:
		return Onward{"guide.next", leave}
	case u.path.last() < 3:
		return Onward{Label: "guide.next"}
	case u.job().n > 2:
		return Onward{"guide.unfold", u.unfold}
	default:
		return Onward{"guide.watch", u.watch}
	}
}

func (u *unfolding) watch() {
	tower := u.tower()
	show := func(p path) {
		u.Rows = outline(tower, p, func(of job, step int, _ bool) string { return u.word(of, step, of.part(step).to.String()) })
	}
	u.set(tower.n)
	u.watched = true
	u.tell(Telling, "guide.watching")
	show(u.path.parent())
	for _, p := range slices.DeleteFunc(tower.steps(), func(p path) bool { return p.last() != 1 }) {
		u.script = append(u.script, func() {
			u.carry(1, tower.at(p).move())
			show(p[:min(len(p), tower.n-1)]) // A pile of one is shown as its disk.
		})
	}
	u.script = append(u.script, func() {
		show(path{3})
		u.tell(Praising, "guide.recursion")
	})
}
