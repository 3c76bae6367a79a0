package play

import (
	"flag"
	"math/big"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"go.uber.org/goleak"

	"hanoi/game"
	"hanoi/internal/loop/looptest"
	"hanoi/internal/store"
)

var commandCount = flag.Int("commands", 20_000, "random commands, shared out among the rule sets")
var seed = flag.Uint64("seed", 1, "of the random commands")

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// rig is a model with a journal in memory.
type rig struct {
	*Model
	time     *looptest.Manual
	journal  []game.Event
	finished int
}

func newRig(t testing.TB, puzzle game.Puzzle) *rig {
	r := &rig{time: looptest.New()}
	r.Model = New(r.time.Loop, func(Outcome) {})
	r.Load(Games{History: &game.History{}, Record: func(e game.Event) { r.journal = append(r.journal, e) }, Finished: func(store.Game) { r.finished++ }}, &puzzle, "")
	r.time.Settle()
	t.Cleanup(func() {
		r.time.Close()
		r.Close()
	})
	return r
}

// try is the reference's attempt: every position of the line, and no more cleverness.
type try struct {
	puzzle   game.Puzzle
	line     []game.Position
	at, made int
	joined   []bool // for each position, whether a pile move only passes it
	assisted bool
	elapsed  time.Duration
}

// reference is a second, simple account of what the commands do.
type reference struct {
	tries        []*try
	current      int
	held         MaybePeg
	pile         int
	piles        bool
	pilesMoved   int
	watching     bool
	watched      int // moves of the solution
	lesson, away bool
}

func (r *reference) try() *try               { return r.tries[r.current] }
func (r *reference) position() game.Position { return r.try().line[r.try().at] }
func (r *reference) solved() bool            { return r.position() == r.try().puzzle.Goal }
func (r *reference) letGo()                  { r.held, r.watching = MaybePeg{}, false }

func (r *reference) dropRedo() {
	r.tries = r.tries[:r.current+1]
	r.try().line = r.try().line[:r.try().at+1]
	r.try().joined = r.try().joined[:r.try().at+1]
}

func (r *reference) begin(p game.Puzzle) {
	if r.tries != nil {
		r.dropRedo()
	}
	r.tries = append(r.tries, &try{puzzle: p, line: []game.Position{p.Start}, joined: []bool{false}})
	r.current = len(r.tries) - 1
	r.letGo()
}

func (r *reference) move(m game.Move) OutcomeKind {
	t := r.try()
	next, err := t.puzzle.Rules.Apply(r.position(), m)
	if err != nil {
		return Refused
	}
	r.dropRedo()
	t.line, t.at, t.made = append(t.line, next), t.at+1, t.made+1
	t.joined = append(t.joined, false)
	if r.solved() {
		return Won
	}
	return Moved
}

func (r *reference) touch(peg game.Peg) OutcomeKind {
	held := r.held
	r.held = MaybePeg{}
	switch {
	case r.watching:
		return Watching
	case r.solved():
		return Changed
	case held.Is(peg):
		return PutBack
	case held.Set && r.pile > 1:
		return r.movePile(game.Move{From: held.Peg, To: peg})
	case held.Set:
		return r.move(game.Move{From: held.Peg, To: peg})
	case r.position().Height(peg) == 0:
		return EmptyPeg
	}
	r.held, r.pile = Some(peg), 0
	return Picked
}

func (r *reference) travel(by int, held bool) {
	t := r.try()
	switch {
	case r.watching:
		return
	case t.at+by >= 0 && t.at+by < len(t.line):
		for t.at += by; t.joined[t.at]; {
			t.at += by
		}
	case !held && r.current+by >= 0 && r.current+by < len(r.tries):
		r.current += by
	default:
		return
	}
	r.letGo()
}

func (r *reference) help() {
	if !r.lesson {
		r.letGo()
		r.try().assisted = r.try().assisted || !r.solved()
	}
}

// step runs one random command on both, and returns its name.
func step(t *testing.T, random *rand.Rand, m *rig, r *reference) string {
	rules, held := r.try().puzzle.Rules, random.IntN(3) == 0
	switch n := random.IntN(100); {
	case n < 1:
		r.piles, r.held = random.IntN(6) > 0, MaybePeg{}
		m.Piles.Switch(r.piles)
		return "switch piles"
	case n < 16:
		peg, disks := game.Peg(random.IntN(rules.Pegs())), 1+random.IntN(3)
		if !held && rules.SortedStacks() {
			peg, disks = r.position().Places()[0], max(disks, 2)
		}
		if got, want := m.Piles.Lift(peg, disks).Kind, r.lift(peg, disks); got != want {
			t.Fatalf("lifting %d from %v gives outcome %d, want %d", disks, peg, got, want)
		}
		return "lift"
	case n < 50:
		peg := game.Peg(random.IntN(rules.Pegs()))
		if got, want := m.Touch(peg).Kind, r.touch(peg); got != want {
			t.Fatalf("touching %v gives outcome %d, want %d", peg, got, want)
		}
		return "touch"
	case n < 58:
		m.Undo(held)
		r.travel(-1, held)
		return "undo"
	case n < 64:
		m.Redo(held)
		r.travel(1, held)
		return "redo"
	case n < 66:
		m.Restart()
		r.letGo()
		if r.try().made > 0 || r.try().assisted {
			r.begin(r.try().puzzle)
		}
		return "restart"
	case n < 68:
		disks := max(1+random.IntN(3), rules.MinDisks())
		m.Resize(disks - r.try().puzzle.Disks())
		p, _ := rules.Standard(disks)
		if p.Start == p.Goal {
			t.Fatalf("%v starts solved", p)
		}
		r.begin(p)
		return "resize"
	case n < 69:
		m.Scramble(random, Difficulty(random.IntN(3)))
		m.time.Settle()
		p := r.try().puzzle
		p.Start = m.View().Position
		r.begin(p)
		return "scramble"
	case n < 73:
		m.Hint()
		r.help()
		return "hint"
	case n < 77 && !r.watching:
		m.Solution()
		if !r.lesson {
			r.letGo()
		}
		r.watching, r.watched = !r.lesson, 0
		return "solution"
	case n < 85 && r.watching:
		p := m.View().Playback
		p.Step(1)
		m.CountShownMoves()
		r.try().assisted = r.try().assisted || !r.solved()
		r.watched = min(r.watched+1, int(p.Plan().Len().Int64()))
		return "step"
	case n < 90 && r.watching:
		moves := slices.Collect(m.View().Playback.Plan().Moves(new(big.Int)))
		m.TakeOver()
		if r.solved() && r.watched == len(moves) {
			return "take over a win that nobody played"
		}
		if r.solved() {
			r.begin(r.try().puzzle)
			r.help()
		}
		r.letGo()
		for _, move := range moves[:r.watched] {
			r.move(move)
		}
		return "take over"
	case n < 92:
		r.lesson = random.IntN(5) == 0
		m.SetLesson(r.lesson)
		r.letGo()
		return "lesson"
	case n < 94:
		r.away = held
		m.SetAway(held)
		return "away"
	default:
		d := time.Duration(random.IntN(1500)) * time.Millisecond
		m.time.Pass(d)
		if r.try().made > 0 && !r.solved() && !r.watching && !r.away {
			r.try().elapsed += d
		}
		return "wait"
	}
}

func TestRandomCommandsAgreeWithAReference(t *testing.T) {
	all := game.AllRules()
	for i, rules := range all {
		puzzle, _ := rules.Standard(2)
		m, r, random := newRig(t, puzzle), &reference{piles: true}, rand.New(rand.NewPCG(*seed, uint64(i)))
		r.begin(puzzle)
		m.Piles.Switch(true)
		// Longer puzzles may need more than their share of the commands to finish a game.
		for n := 0; n <= *commandCount/len(all) || m.finished == 0 && n < 20_000; n++ {
			name := step(t, random, m, r)
			m.time.Settle()
			written := len(m.journal)
			v, want := m.View(), r.try()
			got := try{v.Attempt.Puzzle(), want.line, int(v.Attempt.Count().Int64()), int(v.Attempt.Made().Int64()), want.joined, v.Attempt.Assisted(), v.Elapsed}
			switch {
			case !reflect.DeepEqual(got, *want) || v.Attempt.Position() != r.position() || v.Held != r.held || (v.Playback != nil) != r.watching:
				t.Fatalf("%v, command %d (%s): %+v holding %v, want %+v holding %v", rules, n, name, got, v.Held, *want, r.held)
			case v.Held.Set && v.Pile != r.pile:
				t.Fatalf("%v, command %d (%s): holding %d disks, want %d", rules, n, name, v.Pile, r.pile)
			case !reflect.DeepEqual(v, m.View()) || written != len(m.journal):
				t.Fatalf("%v: View changed something", rules)
			case v.Lesson && (v.Minimum != nil || v.Hint.Shown > 0):
				t.Fatalf("%v: the lesson tells", rules)
			}
		}
		if MovesPiles(rules) != (r.pilesMoved > 0) {
			t.Errorf("%v: %d piles were moved", rules, r.pilesMoved)
		}
		var replayed game.History
		for _, e := range m.journal {
			if err := replayed.Do(e); err != nil {
				t.Fatal(err)
			}
		}
		if a := replayed.Current(); a.Position() != r.position() || a.Assisted() != r.try().assisted || m.finished == 0 {
			t.Errorf("%v: the journal leads to %v, with %d games finished", rules, a.Position(), m.finished)
		}
	}
}

func TestAPlaybackRunsBesideALiveGame(t *testing.T) {
	puzzle, _ := game.Spec{Disks: "2"}.Puzzle()
	m := newRig(t, puzzle)
	for _, peg := range []game.Peg{0, 1, 0, 2, 1, 2} {
		m.Touch(peg)
		m.time.Pass(500 * time.Millisecond)
	}
	ghost := NewReplay(m.Game())
	m.Restart()
	ghost.Resume(m.time.Time)
	m.Touch(0)
	for m.Touch(2); ghost.Playing(); ghost.Tick(m.time.Time) {
		m.time.Pass(100 * time.Millisecond)
	}
	if v := m.View(); ghost.Position() != puzzle.Goal || v.Position.String() != "2/_/1" || v.Attempt.Assisted() || v.Elapsed < 2*time.Second {
		t.Errorf("the ghost is at %v and the game at %v after %v", ghost.Position(), v.Position, v.Elapsed)
	}
}

func TestTakingOverTheEndOfTheGameInProgressIsNoHelp(t *testing.T) {
	puzzle, _ := game.Spec{}.Puzzle()
	m := newRig(t, puzzle)
	m.Touch(0)
	m.Touch(1)
	before := m.View().Attempt
	own := NewReplay(m.Game())
	own.Own = true
	m.Present(own)
	m.TakeOver()
	if v := m.View(); v.Attempt != before || before.Assisted() || !v.CanMove() {
		t.Errorf("%+v", v)
	}
}
