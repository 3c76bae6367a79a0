package chrome

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"hanoi/internal/controller"
	"hanoi/internal/wording"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// Lengths of the win card.
const (
	cardWidth   = 800
	cardMargin  = 14
	starsWidth  = 190 // of the column that a wide card gives its stars
	narrowCard  = 600
	headingLine = 34
)

// WinCard lies at the top of the board, not over the window, so that every key still works.
type WinCard struct {
	Root *fyne.Container

	commands  *Commands
	kit       *control.Kit
	face      *look.Picture
	buttons   *fyne.Container
	result    controller.Card
	lost      bool
	dismissed bool
}

// NewWinCard returns a hidden card.
func NewWinCard(commands *Commands) *WinCard {
	c := &WinCard{commands: commands, kit: commands.Kit, buttons: commands.Kit.Row()}
	c.face = look.NewPicture(c.draw)
	c.Root = &fyne.Container{Layout: look.Arrange{}, Hidden: true, Objects: []fyne.CanvasObject{c.face, c.buttons}}
	return c
}

// Show follows a status. Its note takes the place of the card's remark.
func (c *WinCard) Show(s Status) {
	c.dismissed = c.dismissed && s.Attempt.Solved()
	if s.Card == nil || c.dismissed {
		control.SetShown(c.Root, false)
		return
	}
	before := c.result
	c.result, c.lost = *s.Card, s.Over
	c.result.Remark = cmp.Or(s.Note.Text, s.Card.Remark)
	if !slices.EqualFunc(before.Actions, c.result.Actions, func(a, b controller.Action) bool { return a.Label == b.Label }) {
		c.buildButtons()
	}
	control.SetShown(c.Root, true)
	c.face.Refresh()
}

// actionIcon goes by an action's label.
func actionIcon(label string) look.Icon {
	return cmp.Or(map[string]look.Icon{
		"win.again": look.IconRestart, "win.tryAgain": look.IconRestart, "streak.again": look.IconRestart,
		"win.showMe": look.IconEye, "command.top": look.IconNoStar, "win.more": look.IconPlus, "scramble.another": look.IconShuffle,
		"command.journey": look.IconFlag, "daily.share": look.IconCopy, "class.handIn": look.IconSave,
		"course.offer": look.IconBook, "course.certificate": look.IconStar, "course.program": look.IconTree, "tab.pattern": look.IconGrid,
	}[label], look.IconRight)
}

func (c *WinCard) buildButtons() {
	c.buttons.Objects = nil
	for i, action := range c.result.Actions {
		last := i == len(c.result.Actions)-1
		if look.Compact() && action.ID == controller.ShowTop { // It is in the menu.
			continue
		}
		if last {
			c.buttons.Add(control.Spacer())
		}
		c.buttons.Add(c.kit.Button(control.Face{Label: c.kit.Say(action.Label), Icon: actionIcon(action.Label), Primary: last}, func() { c.press(i) }))
	}
}

// GoOn presses the bright button.
func (c *WinCard) GoOn() { c.press(len(c.result.Actions) - 1) }

func (c *WinCard) press(action int) { c.commands.Do(c.result.Actions[action].Command) }

// Dismiss puts the card away until the next win.
func (c *WinCard) Dismiss() { c.dismissed = true }

// text returns the part of a card of some width that is for words and buttons.
func (c *WinCard) text(width float32) look.Box {
	left := float32(cardMargin)
	if width >= narrowCard {
		left = starsWidth
	}
	if look.Compact() {
		return look.Box{X: left - 2, Y: 2, W: width - 2*left + 4, H: headingLine}
	}
	return look.Box{X: left, Y: cardMargin - 4, W: width - left - cardMargin, H: headingLine}
}

func (c *WinCard) figuresFont() look.Font { return c.kit.Look.Plain(look.Small+0.5, c.kit.Look.Muted) }

func (c *WinCard) movesFont() look.Font {
	return c.kit.Look.Bold(look.Heading, c.kit.Look.Text).Centred()
}

// movesFit reports whether a card of some width has room for the moves below its stars.
func (c *WinCard) movesFit(width float32) bool {
	return width >= narrowCard && c.movesFont().Width(c.result.Moves) < starsWidth
}

// lines returns the remark and the figures, which begin with the moves if those have no other place.
func (c *WinCard) lines(width float32) (remark, figures string) {
	if !c.movesFit(width) {
		return c.result.Remark, wording.Joined(c.result.Moves, c.result.Figures)
	}
	return c.result.Remark, c.result.Figures
}

// Place puts the card on a stage, and returns how much of the stage's height the disks must leave to it.
// In a compact window that is none: the words take the place of the board's own, and the buttons that of the bar.
func (c *WinCard) Place(stage, bar look.Box) float32 {
	if !c.Root.Visible() {
		return 0
	}
	above := float32(10)
	if look.Compact() {
		above = 4
	}
	width := min(cardWidth, stage.W-2*above)
	row := c.text(width)
	remark, figures := c.lines(width)
	words := c.kit.Plain().Height(remark, row.W) + c.figuresFont().Height(figures, row.W)
	row.Y += row.H + max(words, c.kit.Plain().Leading()) + control.Gap // So the bright button stays put from level to level.
	row.H = c.kit.Height()
	card := look.Box{W: width, H: row.Bottom() + cardMargin}
	card.X, card.Y = stage.Centre().X-width/2, stage.Y+above
	row.X, row.Y = card.X+row.X, card.Y+row.Y
	covered := above + card.H
	if look.Compact() {
		card.H, covered = c.text(width).Bottom()+words+above, 0
		row = bar.Foot(control.HeightOf(c.buttons, bar.W))
	}
	card.Place(c.face)
	row.Place(c.buttons)
	c.Root.Resize(c.kit.Canvas.Size())
	return covered
}

func (c *WinCard) draw(s *look.DrawList, b look.Box) {
	l, line := c.kit.Look, c.text(b.W)
	s.Rect(look.Box{X: -1, Y: 2, W: b.W + 2, H: b.H + 2}, 19, look.Colour{A: 0x18})
	s.Framed(b, 18, l.Card, l.Line, 1)
	heading := line
	if b.W >= narrowCard {
		c.drawStars(s, fyne.NewPos(starsWidth/2, b.H/2-20), 48)
	} else {
		c.drawStars(s, fyne.NewPos(line.Right()-44, line.Centre().Y+2), 28)
		heading.W -= 96
	}
	if c.movesFit(b.W) {
		s.Label(look.Box{X: 10, Y: b.H/2 + 14, W: starsWidth - 20, H: 30}, c.result.Moves, c.movesFont())
	}
	s.Label(heading, c.result.Heading, l.Bold(24, l.Text))
	remark, figures := c.lines(b.W)
	line.Y += line.H
	s.Paragraph(line, remark, c.kit.Plain())
	line.Y += c.kit.Plain().Height(remark, line.W)
	s.Paragraph(line, figures, c.figuresFont())
}

func (c *WinCard) drawStars(s *look.DrawList, centre fyne.Position, size float32) {
	if c.result.Stars == 0 {
		icon := look.IconTick
		if c.lost {
			icon = look.IconHint
		}
		s.Icon(look.Around(centre, size, size), icon, c.kit.Look.Accent)
		return
	}
	for i := range 3 {
		s.Star(look.Around(centre.AddXY(float32(i-1)*size*1.08, -size*0.14*float32(i%2)), size, size), i < c.result.Stars, c.kit.Look.Muted)
	}
}
