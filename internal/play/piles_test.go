package play

import (
	"errors"
	"math/big"
	"slices"
	"testing"

	"hanoi/game"
	"hanoi/game/solve"
)

func (r *reference) lift(peg game.Peg, disks int) OutcomeKind {
	r.held = MaybePeg{}
	if r.watching || r.solved() || disks < 2 || !r.piles || r.lesson {
		return r.touch(peg)
	}
	rules, stack := r.try().puzzle.Rules, r.position().Stack(peg)
	if !MovesPiles(rules) || len(stack) < disks || stack[len(stack)-disks].Size() != disks {
		return Failed
	}
	r.held, r.pile = Some(peg), disks
	return Picked
}

func (r *reference) movePile(m game.Move) (kind OutcomeKind) {
	t := r.try()
	rules, first := t.puzzle.Rules, t.at+1
	t.assisted = true
	r.pilesMoved++
	alone := game.Puzzle{Rules: rules, Start: rules.Tower(r.pile, m.From), Goal: rules.Tower(r.pile, m.To)}
	for move := range solve.New(alone).Plan(alone.Start).Moves(new(big.Int)) {
		if kind = r.move(move); kind != Moved {
			break
		}
	}
	for i := first; i < t.at; i++ {
		t.joined[i] = true
	}
	return kind
}

func pileRig(t *testing.T, spec game.Spec) *rig {
	puzzle, err := spec.Puzzle()
	if err != nil {
		t.Fatal(err)
	}
	m := newRig(t, puzzle)
	m.Piles.Switch(true)
	return m
}

func TestEveryPileTakesTheFewestMovesAndOneUndo(t *testing.T) {
	for _, rules := range slices.DeleteFunc(game.AllRules(), func(r game.Rules) bool { return !MovesPiles(r) || r.Alternating() }) {
		for _, disks := range []int{2, 7, 13, 15, 64} {
			puzzle, _ := rules.Standard(disks)
			goal, _ := puzzle.Goal.Tower()
			m := newRig(t, puzzle)
			m.Piles.Switch(true)
			m.Piles.Touch(0)
			o := m.Touch(goal)
			want, _ := solve.Count(rules, disks)
			if a := m.View().Attempt; o.Kind != Won || o.Pile != disks || o.Moves.Cmp(want) != 0 || a.Count().Cmp(want) != 0 || !a.Assisted() || len(m.journal) > longestPileMove+3 {
				t.Fatalf("%v, %d disks: %+v after %d events", rules, disks, o, len(m.journal))
			}
			if m.Undo(false); m.View().Position != puzzle.Start {
				t.Fatalf("%v: Undo leads to %v", rules, m.View().Position)
			}
			if m.Redo(false); !m.View().Won() {
				t.Fatalf("%v: Redo leads to %v", rules, m.View().Position)
			}
		}
	}
}

func TestShiftLeavesADiskBehindEachTime(t *testing.T) {
	m := pileRig(t, game.Spec{Start: "5,3,2,1/4/_"})
	for _, want := range []int{3, 2, 0} {
		if m.Piles.Touch(0); m.View().Pile != want || !m.View().Held.Is(0) {
			t.Fatalf("%d disks are held, want %d", m.View().Pile, want)
		}
	}
	if o := m.Piles.Touch(0); o.Kind != PutBack || m.View().Attempt.Assisted() {
		t.Errorf("%+v; only a pile that moves is help", o)
	}
}

func TestAPileThatCannotMoveSaysWhy(t *testing.T) {
	if o := pileRig(t, game.Spec{Rules: "magnetic"}).Piles.Touch(0); !errors.Is(o.Err, ErrNoPiles) {
		t.Errorf("%+v", o)
	}
	if o := pileRig(t, game.Spec{Start: "3,1/2/_"}).Piles.Lift(0, 2); !errors.Is(o.Err, ErrBrokenPile) {
		t.Errorf("%+v", o)
	}
	m := pileRig(t, game.Spec{})
	m.games.UndoWithinGame = true
	if m.Piles.Touch(0); m.View().Pile != 0 || m.View().Piles {
		t.Error("a pile is lifted outside Free play")
	}
}

func TestAPileMoveEndsAtAGoalOnItsWay(t *testing.T) {
	m := pileRig(t, game.Spec{Start: "2,1/_/_", Goal: "_/1/2"})
	m.Piles.Touch(0)
	if o := m.Touch(2); o.Kind != Won || o.Moves.Int64() != 2 {
		t.Errorf("%+v", o)
	}
}

func TestTouchingAPegAtTheDetourPlaysOnFromThere(t *testing.T) {
	m := pileRig(t, game.Spec{Disks: "2"})
	for _, peg := range []game.Peg{0, 1, 1, 2, 2, 1, 0, 2, 1, 2} {
		m.Touch(peg)
	}
	won := m.View().Attempt
	m.ShowStep(0)
	if o := m.Touch(0); o.Kind != Watching {
		t.Fatalf("before the detour: %+v", o)
	}
	m.ShowStep(m.View().Detour.Index)
	if o := m.Touch(2); o.Kind != EmptyPeg || m.View().Attempt != won {
		t.Fatalf("on an empty peg: %+v", o)
	}
	o, v := m.Touch(0), m.View()
	if o.Kind != Picked || !o.TookOver || !v.Held.Is(0) || v.Position.String() != "2/1/_" || v.Hint.Move() != (game.Move{To: 2}) {
		t.Fatalf("%+v at %v", o, v.Position)
	}
	if !v.Attempt.Assisted() || won.Assisted() || m.finished != 1 {
		t.Error("the new game must have help, and the finished one none")
	}
}
