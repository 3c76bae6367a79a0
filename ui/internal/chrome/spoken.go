package chrome

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"hanoi/ui/internal/control"
)

// Heading names the game on the board.
func (s Status) Heading() string { return cmp.Or(s.Stage.Heading, s.Kit.Words().Puzzle(s.Puzzle)) }

// Figures returns the counts that stand above the board.
func (s Status) Figures() string {
	if s.Playback != nil {
		return s.headline()
	}
	if s.Stage.Par && s.Minimum != nil {
		return control.Phrase(s.headline(), s.Kit.Words().Minimum(s.Minimum, s.Proved), s.details())
	}
	return control.Phrase(s.headline(), s.details())
}

// Pace names the playback's speed.
func (s Status) Pace() string { return paceOf(s.Kit, s.Playback) }

// Remark is the board's message, unless that is idle talk.
func (s Status) Remark() string {
	if c := s.Coach; c.Intro != "" {
		said := []string{s.Note.Text, c.Correction, c.Prompt}
		if step := s.Hint.Shown - 1; step >= 0 {
			said = []string{s.Note.Text, c.Correction, s.Kit.Words().Reason(s.Hint.Chain[step], false), c.Prompt}
		}
		return strings.Join(strings.Fields(strings.Join(said, " ")), " ")
	}
	if m := s.message(); m.Tone != Quiet || m.Icon != "" || s.Note.Text != "" || s.Playback != nil {
		return m.Text
	}
	return ""
}

// Spoken returns what the card says, or nothing while it is away.
func (c *WinCard) Spoken() []string {
	if !c.Root.Visible() {
		return nil
	}
	r, stars := c.result, ""
	if r.Stars > 0 {
		stars = c.kit.Say("journey.stars", "stars", c.kit.Number(r.Stars), "all", c.kit.Number(3))
	}
	return []string{r.Heading, control.Phrase(r.Moves, stars), r.Remark, c.kit.Say("speech.goOn", "action", c.kit.Say(r.Actions[len(r.Actions)-1].Label))}
}

// Spoken returns the notice on show, if there is one.
func (n *NoticeBar) Spoken() string { return n.text() }

// Spoken describes where the keys are in the menu bar, or returns "" if focused is no part of it.
func (m *Menu) Spoken(focused fyne.Focusable) string {
	title, inBar := focused.(barTitle)
	if !inBar {
		return ""
	}
	k, item := m.Commands.Kit, litItem(title.Child())
	if item == nil {
		menu, _ := reflect.TypeAssert[*fyne.Menu](reflect.ValueOf(focused).Elem().FieldByName("Menu"))
		return control.Phrase(menu.Label, k.Say("speech.menu"))
	}
	parts, c := []string{strings.TrimSuffix(item.Label, "…")}, m.items[item]
	if c.Checked != nil {
		parts = append(parts, k.OnOrOff(item.Checked))
	}
	if item.Disabled {
		parts = append(parts, k.Say("speech.unavailable"))
	}
	return control.Phrase(append(parts, m.Commands.KeyLabel(c))...)
}

// litItem returns the item that is lit in a menu. Fyne has neither a
// call nor an event for that, so this reads its fields; a test in the real window holds it.
func litItem(menu *widget.Menu) *fyne.MenuItem {
	active := reflect.ValueOf(menu).Elem().FieldByName("activeItem").Pointer()
	i := slices.IndexFunc(menu.Items, func(o fyne.CanvasObject) bool { return reflect.ValueOf(o).Pointer() == active })
	if i < 0 {
		return nil
	}
	item, _ := reflect.TypeAssert[*fyne.MenuItem](reflect.ValueOf(menu.Items[i]).Elem().FieldByName("Item"))
	return item
}
