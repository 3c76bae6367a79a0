package control

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"hanoi/ui/internal/look"
)

// Spoken is a control that can describe itself to a player who does not see it.
type Spoken interface {
	// Spoken returns its name, what it is, and its state.
	Spoken() string
}

// Phrase joins the parts that are not empty.
func Phrase(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}

// Spoken implements Spoken.
func (b *Button) Spoken() string {
	if b.Away() {
		return ""
	}
	k, name := b.kit, cmp.Or(b.face.Label, b.kit.iconName(b.face.Icon))
	if b.Describe != nil {
		name = b.Describe()
	} else if b.Content != nil {
		name = cmp.Or(look.WordsOf(b.Size().Height, b.Content), name)
	}
	switch {
	case b.on != nil:
		return Phrase(name, k.OnOrOff(b.on()))
	case b.face.Chosen:
		return Phrase(name, k.Say("speech.selected"))
	default:
		return Phrase(name, k.Say("speech.button"))
	}
}

// OnOrOff names the state of a switch.
func (k *Kit) OnOrOff(on bool) string {
	if on {
		return k.Say("speech.on")
	}
	return k.Say("speech.off")
}

// iconName is what a picture means on a button that has no words.
func (k *Kit) iconName(icon look.Icon) string {
	id, known := map[look.Icon]string{
		look.IconLeft: "speech.previous", look.IconRight: "speech.next", look.IconPlus: "speech.more", look.IconMinus: "speech.fewer",
		look.IconTick: "dialog.ok", look.IconClose: "dialog.close", look.IconCalendar: "button.calendar",
	}[icon]
	if !known {
		return ""
	}
	return k.Say(id)
}

// Spoken implements Spoken.
func (f *Field) Spoken() string { return Phrase(f.PlaceHolder, f.kit.Say("speech.field"), f.Text) }

// Spoken implements Spoken.
func (s *Slider) Spoken() string {
	return s.kit.Say("speech.slider", "percent", s.kit.Number(int(math.Round(100*s.value))))
}

// Spoken implements Spoken.
func (p *Pad) Spoken() string {
	if p.Describe != nil {
		return p.Describe()
	}
	return cmp.Or(p.Words(), p.kit.Say("speech.picture"))
}

// Spoken implements Spoken.
func (l *List) Spoken() string {
	k, row := l.kit, l.Selected
	if row < 0 || row >= l.rows() {
		return k.Say("speech.list", "rows", k.Number(l.rows()))
	}
	text := look.WordsOf(l.rowHeight(), func(s *look.DrawList, b look.Box) { l.drawRow(s, b, row) })
	if l.Describe != nil {
		text = l.Describe()
	}
	return Phrase(text, k.Say("speech.row", "row", k.Number(row+1), "rows", k.Number(l.rows())))
}

// walk visits all that shows under root, but not the insides of a widget.
func walk(root fyne.CanvasObject, visit func(fyne.CanvasObject)) {
	if !root.Visible() {
		return
	}
	switch o := root.(type) {
	case *fyne.Container:
		for _, child := range o.Objects {
			walk(child, visit)
		}
	case *container.Scroll:
		walk(o.Content, visit)
	default:
		visit(o)
	}
}

// Read returns the passages of text under root, and the caption that stands before a control there.
func Read(root fyne.CanvasObject, control fyne.Focusable) (passages []string, caption string) {
	var latest string
	walk(root, func(o fyne.CanvasObject) {
		switch o := o.(type) {
		case *Block:
			if text := o.passage(); text != "" {
				passages, latest = append(passages, text), ""
			}
		case *look.Picture:
			latest = o.Words()
		case fyne.Focusable:
			if o == control {
				caption = latest
			}
		}
	})
	return passages, caption
}

// passage leaves out a chart that has only numbers, which mean nothing without their places.
func (b *Block) passage() string {
	if b.text != nil {
		return b.text()
	}
	if words := b.Words(); strings.ContainsFunc(words, unicode.IsLetter) {
		return words
	}
	return ""
}

// Title returns the dialog's heading.
func (d *Dialog) Title() string { return d.title }

// Root returns all that the dialog shows.
func (d *Dialog) Root() fyne.CanvasObject { return d.overlay }
