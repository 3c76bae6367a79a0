package profile

import "net/url"

// LessonLocked reports whether a sheet that is not done keeps lesson mode on.
func (p *Profile) LessonLocked() bool {
	s := p.Sheet()
	if s == nil || !s.Lesson {
		return false
	}
	_, open := s.NextOpen(0)
	return open
}

// gaveUp is the question under which Guesses notes that the player ended lesson mode without giving a rule.
const gaveUp = "revealed"

// AwaitsRule reports whether Discover the formula is solved, and lesson mode stays on until the player has guessed it.
func (p *Profile) AwaitsRule() bool {
	s := p.Sheet()
	return s != nil && s.Ready == "formula" && s.Lesson && p.Player.Rule == "" && p.Guess(gaveUp) == "" && !p.LessonLocked()
}

// GiveUpRule ends the wait for a rule, if there is one.
func (p *Profile) GiveUpRule() {
	if p.AwaitsRule() {
		p.SetGuess(gaveUp, "yes")
	}
}

// Guess returns what the player has written for a question of the Pattern tab.
func (p *Profile) Guess(question string) string { return p.guesses().Get(question) }

// SetGuess keeps what the player has written for a question.
func (p *Profile) SetGuess(question, text string) {
	all := p.guesses()
	all.Set(question, text)
	p.Player.Guesses = all.Encode()
}

func (p *Profile) guesses() url.Values {
	all, _ := url.ParseQuery(p.Player.Guesses) // It returns those that are whole.
	return all
}
