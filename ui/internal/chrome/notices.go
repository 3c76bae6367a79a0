package chrome

import (
	"errors"
	"slices"

	"fyne.io/fyne/v2"

	"hanoi/internal/plaintext"
	"hanoi/internal/store"
	"hanoi/internal/wording"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// NoticeBar tells of trouble with storage or the system above the board, and takes no keys.
type NoticeBar struct {
	Root    *fyne.Container
	kit     *control.Kit
	notices []store.Notice // the first is on show
	advice  string         // a message that comes before them
}

// NewNoticeBar returns a hidden bar.
func NewNoticeBar(commands *Commands) *NoticeBar {
	k := commands.Kit
	n := &NoticeBar{kit: k}
	face := look.NewPicture(func(s *look.DrawList, b look.Box) {
		s.Framed(b, 10, k.Look.Card, k.Look.Gold, 1.5)
		s.Paragraph(look.Box{X: 14, Y: (b.H - n.textHeight(b.W)) / 2, W: b.W - 70}, n.text(), k.Plain())
	})
	button := k.Button(control.Face{Icon: look.IconClose, Flat: true}, func() { commands.RunNamed(DismissNotice) })
	n.Root = &fyne.Container{Hidden: true, Objects: []fyne.CanvasObject{face, button}, Layout: look.Arrange{Place: func(b look.Box) {
		b.Place(face)
		look.Around(fyne.NewPos(b.W-24, b.H/2), look.Target(36), look.Target(32)).Place(button)
	}}}
	return n
}

// Height returns the height that the bar needs at a width.
func (n *NoticeBar) Height(width float32) float32 { return max(n.textHeight(width)+14, n.kit.Height()) }

func (n *NoticeBar) textHeight(width float32) float32 {
	return n.kit.Plain().Height(n.text(), width-70)
}

// text names the first notice's file, and counts the others of its kind.
func (n *NoticeBar) text() string {
	if n.advice != "" {
		return n.kit.Say(n.advice)
	}
	if len(n.notices) == 0 {
		return ""
	}
	first, cause := n.notices[0], ""
	switch {
	case errors.Is(first.Cause, store.ErrStorageRefused):
		return n.kit.Say("notice.storageRefused")
	case errors.Is(first.Cause, store.ErrStorageFull):
		return n.kit.Say("notice.storageFull")
	case first.Cause != nil:
		cause = wording.Cause(first.Cause)
	}
	text := n.kit.Say("notice."+string(first.Trouble), "file", plaintext.Printable(first.File, 120), "cause", cause)
	if others := len(n.notices) - len(n.without(first.Trouble)) - 1; others > 0 {
		text += " " + n.kit.Count("notice.more", others)
	}
	return text
}

func (n *NoticeBar) without(troubles ...store.Trouble) []store.Notice {
	return slices.DeleteFunc(slices.Clone(n.notices), func(notice store.Notice) bool { return slices.Contains(troubles, notice.Trouble) })
}

// Add shows a notice, after those that are there.
func (n *NoticeBar) Add(notice store.Notice) {
	if notice.Trouble == store.SavesAgain || notice.Trouble == store.CannotSave {
		n.notices = n.without(store.SavesAgain, store.CannotSave)
	}
	if !slices.Contains(n.notices, notice) {
		n.notices = append(n.notices, notice)
	}
	n.Root.Show()
	n.Root.Refresh()
}

// Advise shows a message of the catalogue.
func (n *NoticeBar) Advise(id string) {
	n.advice = id
	n.Root.Show()
	n.Root.Refresh()
}

// Withdraw takes advice away, if it is one of these.
func (n *NoticeBar) Withdraw(ids ...string) {
	if slices.Contains(ids, n.advice) {
		n.Dismiss()
	}
}

// Dismiss drops the notice on show, with the others of its kind.
func (n *NoticeBar) Dismiss() {
	if n.advice == "" {
		n.notices = n.without(n.notices[0].Trouble)
	}
	n.advice = ""
	control.SetShown(n.Root, len(n.notices) > 0)
	n.Root.Refresh()
}
