// Package board draws the pegs and disks, and turns the mouse into pegs. It
// holds no game: it shows the Scene that it was last given.
package board

import (
	"hanoi/game"
	"hanoi/ui/internal/look"
)

// MaybePeg is a peg or, as its zero value, none.
type MaybePeg struct {
	Peg game.Peg
	Set bool
}

// Some returns the MaybePeg of a peg.
func Some(peg game.Peg) MaybePeg { return MaybePeg{peg, true} }

// Is reports whether m is that peg.
func (m MaybePeg) Is(peg game.Peg) bool { return m.Set && m.Peg == peg }

// Scene is everything that the board shows.
type Scene struct {
	Puzzle   game.Puzzle
	Position game.Position
	Playable bool     // clicks move disks
	Held     MaybePeg // the peg whose top disk is lifted
	Cursor   MaybePeg // where the arrow keys point
	Marked   game.Sizes
	Target   MaybePeg  // where the marked disks belong
	Arrow    game.Move // a move to point out; the zero Move is none
	Faulty   bool      // the arrow shows a move that breaks a rule
	Racing   bool      // positions follow each other too fast to be seen
	Table    bool      // the 3D view
	Cue      bool      // show a first-time player where to click
}

// accepts reports whether the held disk may be dropped on a peg.
func (s *Scene) accepts(peg game.Peg) bool {
	if !s.Held.Set {
		return false
	}
	_, err := s.Puzzle.Rules.Apply(s.Position, game.Move{From: s.Held.Peg, To: peg})
	return err == nil
}

// Unit is the scale of everything on a board of some size; 1 in the opening window.
func Unit(b look.Box) float32 { return look.Clamp(min(b.W/1088, b.H/520), 0.84, 3.2) }

// Headroom is the height at the top of a board that is left free for its captions.
func Headroom(b look.Box, l *look.Look) float32 { return (14 + 84*l.Type) * Unit(b) }
