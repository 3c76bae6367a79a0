package profile

// LessonLocked reports whether a sheet that is not done keeps lesson mode on.
func (p *Profile) LessonLocked() bool {
	s := p.Sheet()
	if s == nil || !s.Lesson {
		return false
	}
	_, open := s.NextOpen(0)
	return open
}
