package ui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/internal/plaintext"
	"hanoi/internal/store"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// noticeBar tells of trouble with storage above the board, and takes no keys.
type noticeBar struct {
	notices []store.Notice // the first is on show
	root    *fyne.Container
}

func (w *window) buildNoticeBar() {
	face := look.NewPicture(func(s *look.Sheet, b look.Box) {
		s.Framed(b, 10, w.Look.Card, w.Look.Gold, 1.5)
		s.Paragraph(look.Box{X: 14, Y: (b.H - w.noticeTextHeight(b.W)) / 2, W: b.W - 70}, w.noticeText(), w.Plain())
	})
	dismiss := w.Button(control.Face{Icon: look.IconClose, Flat: true}, w.dismissNotice)
	w.notices.root = &fyne.Container{Hidden: w.notices.notices == nil, Objects: []fyne.CanvasObject{face, dismiss}, Layout: look.Arrange{Place: func(b look.Box) {
		b.Place(face)
		look.Box{X: b.W - 42, Y: b.H/2 - 16, W: 36, H: 32}.Place(dismiss)
	}}}
}

func (w *window) noticeTextHeight(width float32) float32 {
	return float32(len(w.Plain().Wrap(w.noticeText(), width-70))) * w.Plain().Leading()
}

// noticeText names the first notice's file, and counts the others of its kind.
func (w *window) noticeText() string {
	all := w.notices.notices
	if len(all) == 0 {
		return ""
	}
	n, cause := all[0], ""
	if n.Cause != nil {
		cause = strings.TrimSpace(control.Cause(n.Cause))
	}
	text := w.Say("notice."+string(n.Trouble), "file", plaintext.Harmless(n.File, 120), "cause", cause)
	if others := len(all) - len(without(all, n.Trouble)) - 1; others > 0 {
		text += " " + w.Count("notice.more", others)
	}
	return text
}

func without(notices []store.Notice, troubles ...store.Trouble) []store.Notice {
	return slices.DeleteFunc(slices.Clone(notices), func(n store.Notice) bool { return slices.Contains(troubles, n.Trouble) })
}

func (w *window) updateNotices() {
	fresh, bar := w.store.Notices(), &w.notices
	for _, n := range fresh {
		if n.Trouble == store.SavesAgain || n.Trouble == store.CannotSave {
			bar.notices = without(bar.notices, store.SavesAgain, store.CannotSave)
		}
		if !slices.Contains(bar.notices, n) {
			bar.notices = append(bar.notices, n)
		}
	}
	if fresh != nil {
		w.showNotices()
	}
}

func (w *window) dismissNotice() {
	if all := w.notices.notices; len(all) > 0 {
		w.notices.notices = without(all, all[0].Trouble)
		w.showNotices()
		w.changed()
	}
}

func (w *window) showNotices() {
	control.SetShown(w.notices.root, len(w.notices.notices) > 0)
	w.rearrange()
	w.notices.root.Refresh()
}
