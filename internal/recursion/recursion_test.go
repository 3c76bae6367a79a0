package recursion

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hanoi/game"
	"hanoi/game/solve"
	"hanoi/internal/locale"
)

func TestAJobsMovesAreTheSolvers(t *testing.T) {
	puzzle, _ := game.AllRules()[0].Standard(5)
	tower := job{5, 0, 2}
	var moves []game.Move
	for _, p := range tower.steps() {
		if p.last() == 1 {
			moves = append(moves, tower.at(p).move())
		}
	}
	if want := slices.Collect(solve.New(puzzle).Plan(puzzle.Start).Moves(new(big.Int))); !slices.Equal(moves, want) {
		t.Errorf("%v, want %v", moves, want)
	}
}

// Whatever a pupil presses, the board stays legal, something is said, and pressing on ends the chapter with the tower moved.
func TestNoChapterGetsStuck(t *testing.T) {
	words := locale.Load("en")
	for name, start := range map[string]func(*Stage) chapter{
		"predict": func(s *Stage) chapter { return &Predicting{Stage: s} },
		"build":   func(s *Stage) chapter { return &Building{Stage: s, Draft: firstDraft()} },
	} {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			s, left := &Stage{Catalogue: words}, false
			c := start(s)
			c.begin()
			press := func(key int) {
				switch {
				case key < DraftBoxes+1:
					c.choose(key)
				case s.Playing():
					s.Beat()
				case c.onward(nil).Label == "guide.done":
					left = true
				default:
					if act := c.onward(func() { left = true }).Act; act != nil {
						act()
					}
				}
				if err := s.Scene.Puzzle.Rules.Check(s.Scene.Position); err != nil || s.Sentence == "" || strings.ContainsAny(s.Sentence, "⟦{") {
					t.Fatalf("%v: %q", err, s.Sentence)
				}
			}
			for _, key := range rapid.SliceOfN(rapid.IntRange(0, 8), 0, 80).Draw(t, "keys") {
				if !left {
					press(key)
				}
			}
			if b, ok := c.(*Building); ok && !left {
				s.finish()
				b.Draft = workingDraft()
			}
			// Every pair of pegs comes up, and every offer.
			for round := 0; !left; round++ {
				if _, building := c.(*Building); !building {
					s.Scene.Held.Set = false
					press(round % 3)
					press(round / 3 % 3)
				}
				if press(8); round > 500 {
					t.Fatalf("stuck at %q", s.Sentence)
				}
			}
			if peg, whole := s.Scene.Position.Tower(); !whole || peg != 2 {
				t.Fatalf("it ends at %v", s.Scene.Position)
			}
		}))
	}
}

func TestOnlyTheRightCallIsTaken(t *testing.T) {
	p := &Predicting{Stage: &Stage{Catalogue: locale.Load("en")}}
	p.begin()
	for i, want := range []string{"2, A, B, C", "1, A, C, B", "1, C, B, A", "2, B, C, A", "1, B, A, C", "1, A, C, B"} {
		right := slices.IndexFunc(p.Offers(), func(o Offer) bool { return o.String() == "hanoi("+want+")" })
		if slices.ContainsFunc(p.Rows, func(r Row) bool { return r.Lit && r.Text != "hanoi( ? )" }) {
			t.Fatalf("the steps give it away: %+v", p.Rows)
		}
		for by := 1; by <= 2 && i%3 == 0; by++ {
			if p.choose((right + by) % 3); p.Answered || p.Mood != Nudging {
				t.Fatalf("%v is taken for %s", p.Offers()[(right+by)%3], want)
			}
		}
		if p.choose(right); !p.Answered {
			t.Fatalf("%s is not taken: %s", want, p.Sentence)
		}
		p.runOn()
		p.finish()
	}
	if !strings.Contains(p.Sentence, "4 of 6") {
		t.Error(p.Sentence)
	}
}

func TestEveryProgramButOneBreaksAndSaysWhere(t *testing.T) {
	drafts := []Draft{firstDraft()}
	for i := 0; i < len(drafts); i++ {
		for box := range DraftBoxes {
			next := drafts[i]
			if next.change(box); !slices.Contains(drafts, next) {
				drafts = append(drafts, next)
			}
		}
	}
	if len(drafts) != 3*6*6 {
		t.Fatalf("the boxes reach %d programs", len(drafts))
	}
	words := locale.Load("en")
	for _, d := range drafts {
		b := &Building{Stage: &Stage{Catalogue: words}, Draft: d}
		b.run()
		b.finish()
		endless := strings.HasPrefix(b.Sentence, words.Say("guide.endless"))
		if b.Works != (d == workingDraft()) || b.Broken == b.Works || endless != (d.Stop == Never) || b.Scene.Faulty != (b.Broken && !endless) {
			t.Errorf("%+v: %s", d, b.Sentence)
		}
	}
}

func TestALessonGoesOnFromAnyPlace(t *testing.T) {
	words, random := locale.Load("en"), rand.New(rand.NewPCG(1, 2))
	for g := New(words); g.Chapter < Build || random.IntN(100) > 0; {
		if act := g.Onward().Act; act != nil && g.Chapter < Build {
			act()
		} else {
			g.Choose(random.IntN(DraftBoxes))
		}
		again := New(words)
		again.Resume(g.Place())
		g.finish()
		if again.Chapter != g.Chapter || again.Scene.Position != g.Scene.Position || !slices.Equal(again.Rows, g.Rows) || again.Building.Draft != g.Building.Draft ||
			g.Mood == Praising && again.Sentence != g.Sentence {
			t.Fatalf("%s came back as %s", g.Place(), again.Place())
		}
	}
}

func FuzzResume(f *testing.F) {
	words := locale.Load("en")
	f.Add(New(words).Place())
	f.Add(`{"Chapter":1,"Left":-1,"Answered":true,"Draft":{"Calls":[[0,1,2],[2,1,0]]}}`)
	f.Add(`{"Depth":9,"Step":9,"Watched":true,"Draft":{"Calls":[[0,1,2],[2,1,0]]}}`)
	f.Fuzz(func(_ *testing.T, text string) {
		g := New(words)
		g.Resume(text)
		g.Choose(0)
		g.Place()
	})
}
