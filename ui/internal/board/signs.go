package board

import (
	"strconv"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/ui/internal/look"
)

func (f frame) patternOf(d game.Disk) pattern { return patternOf(f.Puzzle.Rules, f.sizes, d) }
func (f frame) colourOf(d game.Disk) look.Colour {
	if f.Puzzle.Rules.Faced() {
		return faceColour(d.Colour())
	}
	if f.Settled.Has(d.Size()) {
		return look.Mix(f.patternOf(d).colour(d), look.Light().Board, 0.55)
	}
	return f.patternOf(d).colour(d)
}

func (f frame) rodColour(peg game.Peg) look.Colour {
	if f.Held.Is(peg) {
		return f.look.Picked
	}
	return f.look.Rod
}

// drawName sets a peg's letter, with a flag on the goal and a box on the cursor.
// The goal's word is left out where it would make the sign wider than room.
func drawName(s *look.DrawList, f frame, peg game.Peg, centre fyne.Position, room, unit float32) {
	name, font, flag := peg.String(), f.look.Bold(16*unit, f.look.Muted), float32(0)
	if goal, ok := f.Puzzle.Goal.Tower(); ok && goal == peg {
		font.Colour, flag = f.look.Gold, font.Size*1.35
		if worded := f.words.Say("board.goal", "peg", name); font.Width(worded)+flag+24*unit <= room {
			name = worded
		}
	}
	if f.Held.Is(peg) {
		font.Colour = f.look.Text
	}
	box := look.Around(centre, font.Width(name)+flag, font.Leading())
	if f.Playable && f.Cursor.Is(peg) {
		s.Rect(box.Inset(-12*unit, -2*unit), box.H, f.look.Accent)
		font.Colour = f.look.OnAccent
	} else if !f.Puzzle.Rules.EveryRoute() || f.Table {
		s.Framed(box.Inset(-12*unit, -2*unit), box.H, f.look.Card, look.Mix(f.look.Board, f.look.Muted, 0.7), 2*unit)
	}
	if flag > 0 {
		s.Icon(look.Box{X: box.X, Y: box.Y, W: font.Size * 1.1, H: box.H}, look.IconFlag, font.Colour)
	}
	s.Text(box, name, font.Trailing())
}

// drawBadge numbers a disk that is too thin to carry its number.
func drawBadge(s *look.DrawList, f frame, d game.Disk, centre fyne.Position, unit float32) {
	if look.Compact() { // Its type does not shrink.
		unit = max(unit, 0.9)
	}
	box := look.Around(centre, 30*unit, 18*unit)
	s.Framed(box, box.H/2, f.colourOf(d), look.Ink(), 1)
	s.Text(box, strconv.Itoa(d.Size()), look.Font{Size: 13 * unit, Colour: look.Ink(), Bold: true}.Centred())
}

// drawMarks points at a disk from both sides, so that a hint shows by shape.
func drawMarks(s *look.DrawList, f frame, disk look.Box, unit float32) {
	if disk.H >= 7 {
		s.Framed(disk.Inset(-1, -1), disk.H, look.Colour{}, f.look.Text, min(2.5*unit, disk.H/7))
	}
	drawPointers(s, disk, unit, f.look.Accent)
}

// drawBlocker sets a no-entry sign beside a disk that is in a hint's way, or a bar beside a thin one.
func drawBlocker(s *look.DrawList, f frame, disk look.Box, unit float32) {
	size := min(disk.H*0.86, 26*unit)
	sign := look.Around(fyne.NewPos(disk.Right()+size/2+4*unit, disk.Centre().Y), size, size)
	if size < 10 {
		s.Rect(look.Around(sign.Centre(), 4*unit, disk.H+1), 0, f.look.Refusal)
		return
	}
	s.Rect(sign, size/2, f.look.Refusal)
	s.Rect(look.Around(sign.Centre(), size*0.62, size*0.2), 1, f.look.Board)
}

func drawPointers(s *look.DrawList, disk look.Box, unit float32, c look.Colour) {
	y, size := disk.Centre().Y, look.Clamp(disk.H*0.26, 2, 10*unit)
	for _, side := range []float32{-1, 1} {
		tip := fyne.NewPos(disk.Centre().X+side*(disk.W/2+5*unit), y)
		if disk.H >= 16 {
			s.Arrowhead(tip.AddXY(side, 0), tip, size, min(2.5*unit, size/2), c)
		} else { // Thin disks share one bar.
			s.Rect(look.Around(tip, 4*unit, disk.H+1), 0, c)
		}
	}
}

// cueLevel returns the level of the disk to lift, or else of the place to put one.
func (f frame) cueLevel() float32 {
	height := len(f.resting[f.Cue.Peg])
	if !f.Held.Set {
		height = max(height-1, 0)
	}
	return float32(height)
}

// drawCue draws a pointer that clicks beside a disk's number. Light and dark
// lines lie side by side in it, so it shows on any colour.
func drawCue(s *look.DrawList, at fyne.Position, unit float32) {
	at, unit = at.AddXY(34*unit, 0), max(unit, 0.6)
	white, blue := look.Light().Board, look.Light().Accent
	s.Framed(look.Around(at, 46*unit, 46*unit), 23*unit, look.Fade(white, 0.45), white, 7*unit)
	s.Framed(look.Around(at, 42*unit, 42*unit), 21*unit, look.Colour{}, blue, 3.5*unit)
	pointer := look.Box{X: at.X - 16*unit, Y: at.Y - 10*unit, W: 60 * unit, H: 60 * unit}
	for _, shift := range []spot{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		s.Icon(look.Around(pointer.Centre().AddXY(1.8*unit*shift.x, 1.8*unit*shift.y), pointer.W, pointer.H), look.IconPointer, look.Ink())
	}
	s.Icon(pointer, look.IconPointer, white)
}
