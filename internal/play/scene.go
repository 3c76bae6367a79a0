package play

import (
	"hanoi/game"
	"hanoi/game/movelist"
)

// Scene is everything that a board shows.
type Scene struct {
	Puzzle   game.Puzzle
	Position game.Position
	Playable bool     // clicks move disks
	Held     MaybePeg // the peg whose top disk is lifted
	Pile     int      // the disks lifted there, if more than one
	Piles    bool     // Shift, or a drag from a lower disk, lifts a pile
	Cursor   MaybePeg // where the arrow keys point
	Marked   game.Sizes
	Blocking game.Sizes // in the way of the marked disk
	Settled  game.Sizes // home for good, and so drawn pale
	Target   MaybePeg   // where the marked disks belong
	Arrow    game.Move  // a move to point out; the zero Move is none
	ArrowFor game.Disk  // the disk of a hint, which rides on the arrow; the zero Disk is none
	Faulty   bool       // the arrow shows a move that breaks a rule
	Racing   bool       // positions follow each other too fast to be seen
	Table    bool       // the 3D view
	Cue      MaybePeg   // where a pointer shows a new player the next click

	Landscape int  // from 1, or 0 for none
	Bare      bool // neither captions nor the goal's picture lie over it
}

// FirstCue returns the first peg with a disk to lift, or that takes the held one.
func (s Scene) FirstCue() MaybePeg {
	for peg := range game.Peg(s.Position.Pegs()) {
		if s.Accepts(peg) || !s.Held.Set && s.Position.Height(peg) > 0 {
			return Some(peg)
		}
	}
	return MaybePeg{}
}

// Accepts reports whether the held disk may be dropped on a peg.
func (s *Scene) Accepts(peg game.Peg) bool {
	if !s.Held.Set {
		return false
	}
	if s.Pile > 1 {
		return peg != s.Held.Peg
	}
	_, err := s.Puzzle.Rules.Apply(s.Position, game.Move{From: s.Held.Peg, To: peg})
	return err == nil
}

// Lifted returns the disks in the hand, from the bottom up.
func (s *Scene) Lifted() []game.Disk {
	if !s.Held.Set {
		return nil
	}
	stack := s.Position.Stack(s.Held.Peg)
	return stack[max(len(stack)-max(s.Pile, 1), 0):]
}

// SceneOf returns the scene of a view.
func SceneOf(v View) Scene {
	s := Scene{Puzzle: v.Puzzle, Position: v.Position, Playable: v.CanMove() || v.CanRetry(), Racing: v.Racing()}
	s.ShowHint(v.Hint)
	if v.Playback != nil {
		s.markFault(v.Playback.Fault())
		return s
	}
	s.Held, s.Pile, s.Piles, s.Cursor = v.Held, v.Pile, v.Piles, v.Cursor
	s.Point(v.Hint)
	if !s.Target.Set {
		s.Target = v.WrongPeg()
	}
	return s
}

// ShowHint draws a hint's last step: this disk, to there, and what is in its way.
func (s *Scene) ShowHint(h Hint) {
	if h.Shown > 0 {
		step := h.Chain[h.Shown-1]
		s.Marked, s.Target, s.Arrow, s.Blocking = game.Sizes(0).With(step.Disk.Size()), Some(step.Move.To), step.Move, step.Blockers
		s.ArrowFor = step.Disk
	}
}

// Point leads through the move of a complete hint with the pointer.
func (s *Scene) Point(h Hint) {
	switch {
	case !h.Complete() || !s.Playable:
	case s.Held.Is(h.Move().From):
		s.Cue = Some(h.Move().To)
	case s.Held.Set:
		s.Cue = s.Held
	default:
		s.Cue = Some(h.Move().From)
	}
}

func (s *Scene) markFault(f *movelist.Fault) {
	pegs := game.Peg(s.Puzzle.Rules.Pegs())
	if f == nil || f.Tried.From >= pegs {
		return
	}
	s.Arrow, s.Faulty = f.Tried, true
	if f.Tried.To >= pegs {
		s.Arrow.To = f.Tried.From
	}
	if disk, ok := s.Position.Top(f.Tried.From); ok {
		s.Marked = game.Sizes(0).With(disk.Size())
	}
}
