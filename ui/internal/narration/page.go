package narration

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/ui/internal/control"
)

// pageState is what the player has been told of the dialog or panel, and of the focus.
type pageState struct {
	dialog, panel string // their names
	passages      []string
	focused       fyne.Focusable
	caption       string
	control       string // the focused one, in words
	typed         string // if that is a field
}

func (n *Narrator) observePage() pageState {
	now := pageState{focused: n.Canvas.Focused()}
	var root fyne.CanvasObject
	if page := n.scene.Panel.Page(); page != nil {
		now.panel, root = n.scene.Panel.Title(), page.Content
	}
	if d := n.Dialog(); d != nil {
		now.dialog, root = d.Title(), d.Root()
	}
	if root != nil {
		now.passages, now.caption = control.Read(root, now.focused)
	}
	if spoken, ok := now.focused.(control.Spoken); ok {
		now.control = spoken.Spoken()
	} else {
		now.control = n.scene.Menu.Spoken(now.focused)
	}
	if field, ok := now.focused.(*control.Field); ok {
		now.typed = field.Text
	}
	return now
}

// pageNews reads a page that has opened, what has changed on one that has the keys, and the focused control.
func (n *Narrator) pageNews() []string {
	was, now := n.page, n.observePage()
	n.page = now
	var news []string
	opened := now.dialog != was.dialog && now.dialog != "" || now.panel != was.panel && now.panel != ""
	switch {
	case opened && now.dialog == "" && was.panel == "":
		news = append([]string{now.panel, n.Say("speech.panelKeys")}, now.passages...)
	case opened:
		news = append([]string{cmp.Or(now.dialog, now.panel)}, now.passages...)
	case now.dialog != was.dialog:
		return nil
	case now.dialog != "" || now.focused != nil || was.focused != nil:
		news = slices.DeleteFunc(slices.Clone(now.passages), func(p string) bool { return slices.Contains(was.passages, p) })
	}
	if opened || now.caption != was.caption {
		return append(news, control.Phrase(now.caption, now.control))
	}
	return append(news, n.controlNews(was, now))
}

func (n *Narrator) controlNews(was, now pageState) string {
	added, grown := strings.CutPrefix(now.typed, was.typed)
	field, isField := now.focused.(*control.Field)
	switch {
	case now.focused != was.focused && isField && field.PlaceHolder == "":
		return control.Phrase(cmp.Or(now.caption, now.dialog), now.control)
	case now.focused != was.focused:
		return now.control
	case now.control == was.control || n.board.playing: // A playback moves its slider all the time.
		return ""
	case grown && added != "":
		return strings.TrimSpace(added)
	default:
		return now.control
	}
}
