package ui

import (
	"time"

	"hanoi/game"
	"hanoi/internal/play"
	"hanoi/internal/sound"
	"hanoi/internal/store"
)

// closestKnocks thins out the sounds of a fast playback.
const closestKnocks = 110 * time.Millisecond

// sounds turns outcomes into sound.
type sounds struct {
	speaker  *sound.Speaker
	settings *store.Settings
	knocked  time.Time // when it last sounded a playback's move
}

func (s *sounds) play(effect sound.Sound) {
	if !s.settings.Muted {
		s.speaker.Play(effect, s.settings.Volume())
	}
}

// sample lets the player hear the present volume.
func (s *sounds) sample() {
	s.speaker.Hush()
	s.play(sound.Drop(3))
}

// announce sounds an outcome that led to a position, where the disk in the air lands after a time.
func (s *sounds) announce(o play.Outcome, p game.Position, landing time.Duration, now time.Time) {
	knock := func() {
		if disk, ok := p.Top(o.Move.To); ok {
			s.play(sound.Drop(disk.Size()).After(landing))
		}
	}
	switch o.Kind {
	case play.Picked:
		s.play(sound.Pick())
	case play.Refused, play.Wasted, play.Slipped:
		s.play(sound.Refusal())
	case play.PutBack, play.Moved:
		knock()
	case play.Won:
		knock()
		s.play(sound.Win().After(landing))
	case play.Stepped, play.Played:
		if now.Sub(s.knocked) >= closestKnocks {
			s.knocked = now
			knock()
		}
	}
}
