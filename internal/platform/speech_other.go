//go:build !windows && !darwin && !js

package platform

import (
	"context"
	"os/exec"
	"strings"
	"time"
)

// How speech is had here.
const (
	AlwaysSpeaks = false
	VoiceAdvice  = "speech.installDispatcher" // the message that says what to install
)

// dispatcherPatience leaves time for the first call, which starts the speech server.
const dispatcherPatience = 15 * time.Second

// synthesizer is speech-dispatcher, where a message of the priority "text" cuts off the one before.
type synthesizer struct{}

func (synthesizer) say(ctx context.Context, u utterance) error {
	ctx, cancel := context.WithTimeout(ctx, dispatcherPatience)
	defer cancel()
	text := strings.ReplaceAll(u.text, "%", "％") // Some releases of spd-say hand the text to printf.
	return exec.CommandContext(ctx, "spd-say", "-N", "hanoi", "-P", "text", "-l", u.language, "--", text).Run()
}

func (synthesizer) close() {}
