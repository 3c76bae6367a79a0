package journey

import (
	"slices"

	"hanoi/internal/journey"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// drawOverview shows the whole Journey as a range of hills, one for each chapter. It is as high as
// the chapter has hard levels, and filled as far as it has stars. A frame goes round those on the page.
func (m *Map) drawOverview(s *look.DrawList, b look.Box) {
	l, pitch := m.Look, b.W/journey.Chapters
	s.Rect(b, 9, look.Fade(l.Card, 0.9))
	for chapter := range journey.Chapters {
		levels := journey.Levels()[chapter*journey.LevelsInChapter:][:journey.LevelsInChapter]
		hard := hardAmong(levels)
		stars, _ := m.controller.Progress().Chapter(chapter + 1)
		hill := look.Box{X: (float32(chapter) + 0.17) * pitch, W: 0.66 * pitch, H: 9 + 4*float32(hard)}
		hill.Y = b.H - 6 - hill.H
		s.Framed(hill, 3, l.Board, l.Muted, 1)
		won := hill.H * float32(stars) / (3 * journey.LevelsInChapter)
		s.Rect(look.Box{X: hill.X, Y: hill.Bottom() - won, W: hill.W, H: won}, 3, l.Accent)
		if 2*hard > journey.LevelsInChapter {
			s.Icon(look.Around(hill.Centre(), hill.W, hill.W), look.IconHard, look.Spectrum(2))
		}
	}
	s.Framed(look.Box{X: float32(m.firstChapter()-1) * pitch, Y: 1, W: float32(towersAcross()) * pitch, H: b.H - 2}, 8, look.Colour{}, l.Text, 2)
}

// chapterButton names the one chapter on a compact page, and opens the list of them all.
func (m *Map) chapterButton() *control.Button {
	face := func(chapter int) control.Face {
		levels := journey.Levels()[(chapter-1)*journey.LevelsInChapter:][:journey.LevelsInChapter]
		face := control.Face{Label: m.Number(chapter) + ". " + m.Say(levels[0].ChapterMessage())}
		if 2*hardAmong(levels) > len(levels) {
			face.Icon = look.IconHard
		}
		return face
	}
	b := m.Button(control.Face{}, func() {
		list := control.Grid(2)
		for chapter := 1; chapter <= journey.Chapters; chapter++ {
			list.Add(m.Button(face(chapter), func() {
				m.CloseDialog()
				m.turnTo(chapter)
			}))
		}
		m.Open(m.Say("command.journey"), 600, list)
	})
	b.Follow = func(shown *control.Face) { shown.Label, shown.Icon = face(m.firstChapter()).Label, look.IconDown }
	return b
}

func hardAmong(levels []journey.Level) int {
	return len(slices.DeleteFunc(levels, func(level journey.Level) bool { return !level.Hard() }))
}
