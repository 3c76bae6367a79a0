package platform

import (
	"context"
	"os/exec"
	"regexp"
	"strings"
)

// How speech is had here.
const (
	AlwaysSpeaks = false
	VoiceAdvice  = "speech.installVoice" // the message that says what to install
)

const sayProgram = "/usr/bin/say"

// synthesizer runs say, which speaks for as long as it lives.
type synthesizer struct {
	running *exec.Cmd
	voices  []byte // as say lists them: "Anna    de_DE    # Hallo!"
}

func (s *synthesizer) say(ctx context.Context, u utterance) error {
	s.close()
	say := exec.CommandContext(ctx, sayProgram)
	if voice := s.voiceFor(ctx, u.language); voice != "" {
		say.Args = append(say.Args, "-v", voice)
	}
	say.Stdin = strings.NewReader(strings.ReplaceAll(u.text, "[", "(")) // "[[" begins a command to the voice.
	if err := say.Start(); err != nil {
		return err
	}
	s.running = say
	return nil
}

// voiceFor returns "" for the user's own voice, which serves the system's language.
func (s *synthesizer) voiceFor(ctx context.Context, language string) string {
	if system := Languages(); len(system) > 0 && strings.HasPrefix(system[0], language) {
		return ""
	}
	if s.voices == nil {
		s.voices, _ = exec.CommandContext(ctx, sayProgram, "-v", "?").Output()
	}
	if language == "en" && strings.Contains(string(s.voices), "Samantha ") {
		return "Samantha" // The English voices that are listed first are novelties.
	}
	if found := regexp.MustCompile(`(?m)^(.+?)\s+` + regexp.QuoteMeta(language) + `_\w+\s+#`).FindSubmatch(s.voices); found != nil {
		return string(found[1])
	}
	return ""
}

func (s *synthesizer) close() {
	if s.running != nil {
		_ = s.running.Process.Kill() // It may have finished.
		_ = s.running.Wait()
		s.running = nil
	}
}
