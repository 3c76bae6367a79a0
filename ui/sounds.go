package ui

import (
	"time"

	"hanoi/game"
	"hanoi/internal/sound"
)

// closestKnocks thins out the sounds of a fast playback.
const closestKnocks = 110 * time.Millisecond

// sounds is the window's speaker and when it last sounded a playback's move.
type sounds struct {
	speaker *sound.Speaker
	knocked time.Time
}

func (w *window) volume() float64 { return 1 - float64(min(max(w.player.Quieter, 0), 100))/100 }

func (w *window) sound(s sound.Sound) {
	if !w.player.Muted {
		w.sounds.speaker.Play(s, w.volume())
	}
}

// soundLanding knocks when the top disk of a peg has finished its flight.
func (w *window) soundLanding(p game.Position, peg game.Peg) {
	if disk, ok := p.Top(peg); ok {
		w.sound(sound.Drop(disk.Size()).After(w.board.Landing()))
	}
}

func (w *window) soundPlayback(m game.Move) {
	if now := w.time.now(); now.Sub(w.sounds.knocked) >= closestKnocks {
		w.sounds.knocked = now
		w.soundLanding(w.playback.player.Position(), m.To)
	}
}

func (w *window) toggleSound() {
	w.player.Muted = !w.player.Muted
	w.sounds.speaker.Hush()
	w.sound(sound.Drop(3))
	w.changed()
}
