package journey

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"

	"hanoi/internal/controller"
	"hanoi/internal/journey"
	"hanoi/internal/loop"
	"hanoi/ui/internal/board"
	"hanoi/ui/internal/chrome"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

const (
	// midnightWatch is how often the map looks whether the day has changed.
	midnightWatch = 10 * time.Second
	// roomyMap is the least height at which the cards have their charts.
	roomyMap = 440
)

// towersAcross is how many chapters a page has.
func towersAcross() int {
	if look.Compact() {
		return 1
	}
	return 6
}

// Map shows each chapter as a tower, to which each level solved adds its disk.
type Map struct {
	Root *fyne.Container

	screen
	commands         *chrome.Commands
	towers, overview *control.Pad
	back, forth      *control.Button
	between          fyne.CanvasObject // back and forth
	cards            *cards
	chosen           journey.Level // where the keys point; it decides the page
	pointed          int           // index of the level under the pointer, or -1
	steered          bool          // the keys or the pages have moved it off the next level
	keyed            bool          // the keys have
	watch            loop.Alarm
}

// NewMap returns a hidden map.
func NewMap(commands *chrome.Commands) *Map {
	h := screen{commands.Kit, commands.Controller}
	m := &Map{screen: h, commands: commands, pointed: -1, cards: newCards(h, commands)}
	m.towers = h.Pad(control.Tall(0), m.draw)
	m.towers.OnPress = func(at fyne.Position) {
		if i := m.levelAt(&at); i >= 0 {
			commands.Do(controller.PlayLevel(journey.Levels()[i]))
		}
	}
	m.towers.OnHover = func(at *fyne.Position) {
		if i := m.levelAt(at); i != m.pointed {
			m.pointed = i
			m.towers.Refresh()
		}
	}
	m.back = h.Button(control.Face{Icon: look.IconLeft}, func() { m.turnTo(m.firstChapter() - towersAcross()) })
	m.forth = h.Button(control.Face{Icon: look.IconRight}, func() { m.turnTo(m.firstChapter() + towersAcross()) })
	m.overview = h.Pad(control.Tall(0), m.drawOverview)
	m.overview.OnPress = func(at fyne.Position) {
		m.turnTo(1 + min(int(at.X/m.overview.Size().Width*journey.Chapters), journey.Chapters-1))
	}
	if m.between = m.overview; look.Compact() {
		m.between = m.chapterButton()
	}
	m.Root = &fyne.Container{Hidden: true, Layout: look.Arrange{}, Objects: append([]fyne.CanvasObject{m.towers, m.back, m.between, m.forth}, m.cards.objects()...)}
	return m
}

// Place puts the towers on a stage, and the cards below them or, when sideways, in a column.
func (m *Map) Place(stage, column look.Box) {
	m.Root.Resize(m.Canvas.Size())
	cards := stage.Foot(62)
	switch {
	case look.WindowForm == look.Sideways:
		cards = column
	case look.WindowForm == look.Upright:
		cards = stage.Foot(min(3*56+2*control.Gap, 0.4*stage.H))
	case stage.H >= roomyMap:
		cards = stage.Foot(108)
	}
	if m.cards.place(cards); look.WindowForm != look.Sideways {
		stage.H -= cards.H + control.Gap
	}
	stage.Place(m.towers)
	between := look.Around(fyne.NewPos(stage.Centre().X, stage.Y+32), min(stage.W-128, 470), 44)
	if look.WindowForm == look.Upright {
		between.Y = stage.Bottom() - between.H - 4
	}
	back, forth := look.Box{X: between.X - 60, Y: between.Y, W: 52, H: 44}, look.Box{X: between.Right() + 8, Y: between.Y, W: 52, H: 44}
	if look.WindowForm == look.Sideways { // The tower has the whole height.
		between = look.Box{X: stage.X + 4, Y: stage.Y + 4, W: 0.31 * stage.W, H: 60}
		back.Y, forth.Y = stage.Centre().Y-22, stage.Centre().Y-22
	}
	between.Place(m.between)
	back.Place(m.back)
	forth.Place(m.forth)
}

// Show shows or hides the map. It opens at the chapter that the player comes from, unless she has just gone past its end, or else at the next level.
func (m *Map) Show(shown bool) {
	m.watch.Stop()
	if !shown {
		m.steered, m.keyed, m.pointed = false, false, -1
		control.SetShown(m.Root, false)
		return
	}
	if !m.steered {
		m.chosen, _ = m.controller.Progress().Next()
		from := m.controller.View().Stage.Level
		if onward := m.chosen.Index() == from.Index()+1; from.Chapter > 0 && from.Chapter != m.chosen.Chapter && !onward {
			m.chosen = from
		}
	}
	today := m.controller.Today()
	m.watch.Repeat(m.Loop, midnightWatch, func() {
		if m.controller.Today() != today {
			m.Show(true)
		}
	})
	m.back.Allow(m.firstChapter() > 1)
	m.forth.Allow(m.firstChapter()+towersAcross() <= journey.Chapters)
	control.SetShown(m.Root, true)
	m.Root.Refresh()
}

func (m *Map) firstChapter() int { return 1 + (m.chosen.Chapter-1)/towersAcross()*towersAcross() }

func (m *Map) turnTo(chapter int) {
	m.chosen, m.steered = journey.Levels()[(chapter-1)*journey.LevelsInChapter], true
	m.Show(true)
}

// Steer moves the keys' mark along the towers and up them.
func (m *Map) Steer(chapters, levels int) {
	chapter, number := min(max(m.chosen.Chapter+chapters, 1), journey.Chapters), min(max(m.chosen.Number+levels, 1), journey.LevelsInChapter)
	m.chosen, m.steered, m.keyed = journey.Levels()[journey.Level{Chapter: chapter, Number: number}.Index()], true, true
	m.Show(true)
}

// Play opens the level that the keys point at.
func (m *Map) Play() { m.commands.Do(controller.PlayLevel(m.chosen)) }

// Spoken describes that level, or returns "" while the map is hidden.
func (m *Map) Spoken() string {
	if !m.Root.Visible() {
		return ""
	}
	hard := ""
	if m.chosen.Hard() {
		hard = m.Say("journey.hard")
	}
	return control.Phrase(m.Say("title.level", "id", m.chosen.ID()), m.Say(m.chosen.ChapterMessage()), hard, m.spokenStars(m.controller.Progress().LevelStars(m.chosen)))
}

// ground is the geometry of the towers.
type ground struct {
	column, widest, floor, thickness, labels float32
}

func groundIn(b look.Box) ground {
	g := ground{column: (b.W - 16) / float32(towersAcross()), labels: look.Clamp(b.H*0.125, 40, 58)}
	g.floor = b.H - g.labels - 11
	g.thickness = min(g.column*0.27, (g.floor-72)/(journey.LevelsInChapter+0.6))
	g.widest = g.column - 10
	if look.Compact() {
		g.floor = b.H - map[look.Form]float32{look.Upright: 63, look.Sideways: 14}[look.WindowForm]
		g.thickness, g.widest = min(g.floor/(journey.LevelsInChapter+0.5), 48), min(0.68*g.column, 280)
	}
	return g
}

func (g ground) x(chapter int) float32 { return 8 + (float32((chapter-1)%towersAcross())+0.5)*g.column }

func (g ground) disk(l journey.Level) look.Box {
	width := g.widest * (1 - 0.1*float32(l.Number-1))
	return look.Around(fyne.NewPos(g.x(l.Chapter), g.floor-(float32(l.Number)-0.5)*g.thickness), width, g.thickness-2)
}

func (m *Map) page() []journey.Level {
	return journey.Levels()[(m.firstChapter()-1)*journey.LevelsInChapter:][:towersAcross()*journey.LevelsInChapter]
}

// levelAt gives each level its tower's whole width, and returns -1 for none.
func (m *Map) levelAt(at *fyne.Position) int {
	g := groundIn(look.Bounds(m.towers.Size()))
	for _, l := range m.page() {
		if at != nil && look.Around(g.disk(l).Centre(), g.column, g.thickness).Holds(*at) {
			return l.Index()
		}
	}
	return -1
}

func (m *Map) draw(s *look.DrawList, b look.Box) {
	g, landscape := groundIn(b), journey.Landscape(m.firstChapter())
	if m.controller.Profile.Player.NoLandscape {
		landscape = 0
	}
	board.DrawLandscape(s, b, m.Look, landscape, g.floor+11)
	for chapter := m.firstChapter(); chapter < m.firstChapter()+towersAcross(); chapter++ {
		m.drawTower(s, g, chapter)
	}
	next, marked := m.controller.Progress().Next()
	for _, l := range m.page() {
		m.drawLevel(s, g.disk(l), l, marked && l == next)
	}
}

func (m *Map) drawTower(s *look.DrawList, g ground, chapter int) {
	l, x := m.Look, g.x(chapter)
	stars, finished := m.controller.Progress().Chapter(chapter)
	tip := g.floor - (journey.LevelsInChapter+0.4)*g.thickness
	s.Rect(look.Box{X: x - 4, Y: tip, W: 8, H: g.floor - tip + 4}, 4, l.Rod)
	s.Rect(look.Box{X: x - g.widest/2 - 1, Y: g.floor, W: g.widest + 2, H: 11}, 5.5, l.Base)
	if look.Compact() { // A button names it.
		return
	}
	if size := min(g.thickness*1.2, 48); stars == 3*journey.LevelsInChapter {
		s.Star(look.Around(fyne.NewPos(x, tip-size*0.3), size, size), true, l.Muted)
	} else if finished {
		s.Icon(look.Box{X: x - size/4, Y: tip - size*0.8, W: size, H: size}, look.IconFlag, look.Spectrum(8))
	}
	line := look.Box{X: x - g.column/2 + 2, Y: g.floor + 11 + g.labels*0.1, W: g.column - 4, H: g.labels * 0.44}
	s.Label(line, m.Say(journey.Level{Chapter: chapter}.ChapterMessage()), l.Bold(16, l.Text).Centred())
	line.Y, line.H = line.Bottom(), g.labels*0.36
	s.Label(line, m.Say("journey.stars", "stars", m.Number(stars), "all", m.Number(3*journey.LevelsInChapter)), l.Plain(look.Small, l.Muted).Centred())
}

func (m *Map) drawLevel(s *look.DrawList, b look.Box, level journey.Level, next bool) {
	l, stars := m.Look, m.controller.Progress().LevelStars(level)
	switch {
	case next && stars == 0:
		s.Rect(b.Inset(-5, -4), b.H, look.Fade(l.Accent, 0.3))
		board.DrawDisk(s, b, l.Accent)
		s.Icon(look.Around(b.Centre(), b.H*0.62, b.H*0.62), look.IconPlay, l.OnAccent)
	case stars > 0:
		board.DrawDisk(s, b, look.Spectrum(journey.LevelsInChapter+1-level.Number))
		size := min(b.H*0.5, b.W/3.6)
		for i := range 3 {
			icon := look.IconNoStar
			if i < stars {
				icon = look.IconStar
			}
			s.Icon(look.Around(b.Centre().AddXY(float32(i-1)*size*1.08, 1), size, size), icon, look.Ink())
		}
	default:
		s.Framed(b, b.H/2, look.Fade(l.Board, 0.82), look.Fade(l.Muted, 0.7), 1.2)
		s.Text(b, strconv.Itoa(level.Number), l.Bold(min(b.H*0.6, 15), l.Muted).Centred())
	}
	if size := min(b.H*0.55, 17); level.Hard() && stars == 0 && !next {
		s.Icon(look.Around(b.Centre().AddXY(size*1.1, 0), size, size), look.IconHard, l.Muted)
	}
	if level.Index() == m.pointed || level == m.chosen && (m.keyed || next && stars > 0) {
		s.Framed(b.Inset(-3, -2), b.H, look.Colour{}, l.Text, 2.5)
	}
	if _, begun := m.controller.Progress().Latest(); next && !begun {
		pointer := look.Box{X: b.Centre().X + b.W*0.16, Y: b.Centre().Y - 6, W: 34, H: 34}
		s.Icon(pointer.Inset(-3, -3), look.IconPointer, l.Board)
		s.Icon(pointer, look.IconPointer, l.Text)
	}
}
