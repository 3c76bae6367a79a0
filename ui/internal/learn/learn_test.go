package learn

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"hanoi/game"
	"hanoi/game/movelist"
	"hanoi/game/solve"
	"hanoi/internal/formula"
	"hanoi/internal/loop/looptest"
	"hanoi/ui/internal/control"
)

func opening(t testing.TB, spec game.Spec) Moment {
	puzzle, err := spec.Puzzle()
	if err != nil {
		t.Fatal(err)
	}
	solver, _ := solve.New(puzzle).Search(t.Context(), nil)
	return Moment{Puzzle: puzzle, Position: puzzle.Start, Count: new(big.Int), Solver: solver, Line: Line{From: puzzle.Start}}
}

func (m *Moment) play(move game.Move) (err error) {
	m.Position, err = m.Puzzle.Rules.Apply(m.Position, move)
	m.Count = new(big.Int).Add(m.Count, big.NewInt(1))
	m.Line.Steps = append(m.Line.Steps, game.Step{Move: move})
	return err
}

func TestStackEqualsARealRecursion(t *testing.T) {
	for disks := 1; disks <= 7; disks++ {
		m := opening(t, game.Spec{Disks: strconv.Itoa(disks)})
		_, _ = m.play(game.Move{To: 1}), m.play(game.Move{From: 1}) // A detour must not shift it.
		var d debugger
		var stack []string
		var hanoi func(n int, from, to, spare game.Peg)
		hanoi = func(n int, from, to, spare game.Peg) {
			if n == 0 {
				return
			}
			at := func(step int) string { return fmt.Sprintf("hanoi(%d, %v, %v, %v) %d", n, from, to, spare, step) }
			top := len(stack)
			stack = append(stack, at(0))
			hanoi(n-1, from, spare, to)
			stack[top] = at(1)
			d.follow(m)
			var shown []string
			for _, call := range d.calls {
				shown = append(shown, fmt.Sprint(callText(call), " ", call.Step))
			}
			if !slices.Equal(shown, stack) || m.play(game.Move{From: from, To: to}) != nil {
				t.Fatalf("at %v: %v, want %v", m.Position, shown, stack)
			}
			stack[top] = at(2)
			hanoi(n-1, spare, to, from)
			stack = stack[:top]
		}
		hanoi(disks, 0, 2, 1)
	}
}

func TestProgramsRunAsShown(t *testing.T) {
	puzzle := opening(t, game.Spec{Disks: "2"}).Puzzle
	for language, run := range map[string][]string{"go": {"go", "run", "main.go"}, "python": {"python3", "main.py"}, "java": {"java", "Hanoi.java"}} {
		t.Run(language, func(t *testing.T) {
			if _, err := exec.LookPath(run[0]); err != nil {
				t.Skip(err)
			}
			cmd := exec.Command(run[0], run[1:]...)
			cmd.Dir = t.TempDir()
			if err := os.WriteFile(filepath.Join(cmd.Dir, run[len(run)-1]), []byte(source(program(listing(language), puzzle))), 0o600); err != nil {
				t.Fatal(err)
			}
			if out, err := cmd.Output(); strings.Join(strings.Fields(string(out)), " ") != "1 A -> B 2 A -> C 1 B -> C" {
				t.Errorf("%q, %v", out, err)
			}
		})
	}
}

func TestMapNeighboursAreTheLegalMoves(t *testing.T) {
	for _, spec := range []game.Spec{{}, {Rules: "cyclic"}, {Rules: "adjacent"}, {Start: "6,3/5,2,1/4"}} {
		m := opening(t, spec)
		var a atlas
		a.follow(m.Puzzle.Rules, m.Position, 4)
		var want [][2]int
		for node := range a.points {
			for _, move := range m.Puzzle.Rules.Moves(a.position(node)) {
				if next, _ := m.Puzzle.Rules.Apply(a.position(node), move); a.node(next) >= 0 {
					want = append(want, [2]int{node, a.node(next)})
				}
			}
		}
		if len(a.points) != 81 || !slices.Equal(a.edges, want) {
			t.Fatalf("%v: %d edges, want %d", spec, len(a.edges), len(want))
		}
		for _, edge := range a.edges {
			d := a.points[edge[0]].Subtract(a.points[edge[1]])
			if length := math.Hypot(float64(d.X), float64(d.Y)*math.Sqrt(3)/2); math.Abs(length-1.0/15) > 1e-4 {
				t.Fatalf("%v: %v and %v are not drawn side by side", spec, a.position(edge[0]), a.position(edge[1]))
			}
		}
	}
}

func TestLegendEqualsStepping(t *testing.T) {
	temple, m, since := newTemple(), opening(t, game.Spec{Disks: "64"}), time.Date(1, 1, 1, 0, 0, 0, 0, time.UTC)
	for second := range 3000 {
		if got := temple.plan.At(temple.made(since, since.Add(time.Duration(second)*time.Second))); got != m.Position {
			t.Fatalf("second %d: %v", second, got)
		}
		move, _ := m.Solver.Plan(m.Position).FirstMove()
		_ = m.play(move)
	}
	if got := temple.made(since, since.AddDate(2000, 0, 0)).Int64(); got != 730_485*secondsPerDay {
		t.Errorf("2,000 years have %d seconds", got)
	}
}

func TestAnalysisFollowsMovesAndUndo(t *testing.T) {
	for _, spec := range []game.Spec{{}, {Rules: "cyclic"}, {Pegs: "4"}} {
		first := opening(t, spec)
		rapid.Check(t, func(t *rapid.T) {
			moments := []Moment{first}
			var a analysis
			t.Repeat(map[string]func(*rapid.T){
				"move": func(t *rapid.T) {
					m := moments[len(moments)-1]
					m.Line.Steps = slices.Clone(m.Line.Steps)
					_ = m.play(rapid.SampledFrom(m.Puzzle.Rules.Moves(m.Position)).Draw(t, "move"))
					moments = append(moments, m)
				},
				"undo": func(t *rapid.T) {
					moments = moments[:rapid.IntRange(max(len(moments)-3, 1), len(moments)).Draw(t, "kept")]
				},
				"": func(t *rapid.T) {
					a.add(t.Context(), a.rewind(moments[len(moments)-1]))
					for n, m := range moments {
						needed := a.first.Int64() + a.wasted(n).Int64() - int64(n)
						if needed != m.Solver.Distance(m.Position).Int64() {
							t.Fatalf("after %d moves %v are needed", n, needed)
						}
					}
				},
			})
		})
	}
}

// wandering returns a game of random moves.
func wandering(t testing.TB, rules game.Rules, disks, moves int) Moment {
	m := opening(t, game.Spec{Rules: string(rules.Variant()), Pegs: strconv.Itoa(rules.Pegs()), Disks: strconv.Itoa(disks)})
	random := rand.New(rand.NewPCG(1, 2))
	for range moves {
		legal := rules.Moves(m.Position)
		_ = m.play(legal[random.IntN(len(legal))])
	}
	return m
}

func TestReviewLeavesLongGamesToTheBackground(t *testing.T) {
	for _, rules := range game.AllRules() {
		background, jobs := looptest.New(), 0
		background.Changed = func() { jobs++ }
		r := &review{screen: &screen{Kit: &control.Kit{Loop: background.Loop}}}
		m := wandering(t, rules, 4, 2*fewMoves)
		r.update(m)
		r.update(m)
		if len(r.moves) != 0 {
			t.Fatalf("%v: %d moves analysed at once", rules, len(r.moves))
		}
		short := wandering(t, rules, 4, fewMoves) // The player undoes half of it meanwhile.
		short.Solver = m.Solver
		r.update(short)
		background.Settle()
		for _, m := range []Moment{short, m} {
			r.update(m)
			n := len(m.Line.Steps)
			want := m.Solver.Distance(m.Position).Int64() + int64(n) - r.first.Int64()
			if jobs != 1 || background.Busy() || len(r.moves) != n || r.position != m.Position || r.wasted(n).Int64() != want {
				t.Errorf("%v: %d of %d moves cost %v, want %d", rules, len(r.moves), n, r.wasted(n), want)
			}
		}
	}
}

// BenchmarkReview analyses 100,000 random moves, and plays them through the rules.
func BenchmarkReview(b *testing.B) {
	for _, rules := range game.AllRules() {
		for _, disks := range []int{5, rules.MaxDisks()} {
			b.Run(fmt.Sprint(rules.Variant(), rules.Pegs(), "/", disks), func(b *testing.B) {
				m := wandering(b, rules, disks, 100_000)
				var reviewing, replaying time.Duration
				for b.Loop() {
					var a analysis
					began := time.Now()
					a.add(b.Context(), a.rewind(m))
					reviewing += time.Since(began)
					began = time.Now()
					if _, err := solve.Replay(rules, a.from, a.moves); err != nil {
						b.Fatal(err)
					}
					replaying += time.Since(began)
				}
				unit := "x-replay"
				if !m.Solver.Proves(m.Position) {
					unit = "x-replay-unproved"
				}
				b.ReportMetric(float64(reviewing)/float64(replaying), unit)
			})
		}
	}
}

func TestNumbersAreReadHoweverGrouped(t *testing.T) {
	for _, text := range []string{"1023", "1,023", "1.023", " 1 023 ", "1'023", "1\u202f023"} {
		if n := formula.WholeNumber(text); n == nil || n.Int64() != 1023 {
			t.Errorf("%q is %v", text, n)
		}
	}
	for text, want := range map[string]int{"10,000": 10_000, "10001": 0, "2.5": 0, "1 5": 0, "10,23": 0, "1,5,000": 0, "+3": 0, "0.001": 0, "-3": 0, "x": 0, "": 0, "99999999999999999999": 0} {
		if got := upTo(text, 10_000); got != want {
			t.Errorf("%q is %d", text, got)
		}
	}
}

func TestAListLeavesTheRecursionAtItsFirstOtherMove(t *testing.T) {
	puzzle, _ := game.AllRules()[0].Standard(4)
	shortest := slices.Collect(solve.New(puzzle).Plan(puzzle.Start).Moves(new(big.Int)))
	rapid.Check(t, func(t *rapid.T) {
		agreed := rapid.IntRange(0, len(shortest)).Draw(t, "agreed")
		moves := slices.Clone(shortest[:agreed])
		position := solve.New(puzzle).Plan(puzzle.Start).At(big.NewInt(int64(agreed)))
		for i := range rapid.IntRange(0, 20).Draw(t, "more") {
			legal := slices.DeleteFunc(puzzle.Rules.Moves(position), func(m game.Move) bool { return i == 0 && agreed < len(shortest) && m == shortest[agreed] })
			move := rapid.SampledFrom(legal).Draw(t, "move")
			position, _ = puzzle.Rules.Apply(position, move)
			moves = append(moves, move)
		}
		legal, _ := solve.Replay(puzzle.Rules, puzzle.Start, moves)
		if d := departureOf(&movelist.Report{Puzzle: puzzle, Legal: legal}); d.index.Int64() != int64(agreed) || d.found() != (agreed < len(shortest)) {
			t.Fatalf("it leaves after %v moves, want %d", d.index, agreed)
		}
	})
}
