package platform

import (
	"context"
	"runtime"
	"strings"
)

// Voice speaks through the system. Text reaches it as data, never through a shell.
type Voice struct {
	next chan utterance
	stop context.CancelFunc
	done chan struct{}
}

type utterance struct{ text, language string }

// NewVoice returns a voice that must be closed. failed is called, on another
// goroutine, for each text that could not be spoken.
func NewVoice(failed func(error)) *Voice {
	ctx, stop := context.WithCancel(context.Background())
	v := &Voice{next: make(chan utterance, 1), stop: stop, done: make(chan struct{})}
	go func() {
		defer close(v.done)
		runtime.LockOSThread() // Windows ties the voice to the thread that made it.
		defer runtime.UnlockOSThread()
		var s synthesizer
		defer s.close()
		for {
			select {
			case <-ctx.Done():
				return
			case u := <-v.next:
				if err := s.say(ctx, u); err != nil && ctx.Err() == nil {
					failed(err)
				}
			}
		}
	}()
	return v
}

// Say cuts off what is being said, and does not wait. Only one goroutine may call it.
func (v *Voice) Say(text, language string) {
	select {
	case <-v.next:
	default:
	}
	v.next <- utterance{strings.Join(strings.Fields(strings.ReplaceAll(text, "\x00", "")), " "), language}
}

// Close ends the voice.
func (v *Voice) Close() {
	v.stop()
	<-v.done
}
