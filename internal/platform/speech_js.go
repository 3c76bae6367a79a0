package platform

import (
	"context"
	"syscall/js"
)

// How speech is had here: only the player's own screen reader hears it, so it needs no switch.
const (
	AlwaysSpeaks = true
	VoiceAdvice  = ""
)

// synthesizer writes into the page's live region.
type synthesizer struct{}

func (synthesizer) say(_ context.Context, u utterance) error {
	if region := js.Global().Get("document").Call("getElementById", "speech"); region.Truthy() {
		if region.Get("textContent").String() == u.text {
			u.text += "\u00a0" // A screen reader speaks only a change.
		}
		region.Set("lang", u.language)
		region.Set("textContent", u.text)
	}
	return nil
}

func (synthesizer) close() {}
