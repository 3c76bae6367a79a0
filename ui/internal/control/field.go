package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"hanoi/ui/internal/look"
)

// longestPaste keeps a huge clipboard out of a one-line field, which would take minutes to lay out.
const longestPaste = 8192

// Field takes one line of text. Enter and Esc give the keys back.
type Field struct {
	widget.Entry

	// OnEnter, if set, runs on Enter.
	OnEnter func()

	kit    *Kit
	sawKey bool // a key was typed since it gained the focus
}

// Field returns an empty field.
func (k *Kit) Field(placeholder string) *Field {
	f := &Field{kit: k}
	f.PlaceHolder, f.Wrapping = placeholder, fyne.TextWrap(fyne.TextTruncateClip)
	f.ExtendBaseWidget(f)
	return f
}

// Fill sets the text and selects it, so that typing replaces it.
func (f *Field) Fill(text string) {
	f.SetText(text)
	f.restyle()
	f.Entry.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (f *Field) restyle() {
	if style := look.StyleFor(f.Text, fyne.TextStyle{}); style != f.TextStyle {
		f.TextStyle = style
		f.Refresh()
	}
}

// FocusGained implements fyne.Focusable.
func (f *Field) FocusGained() {
	f.Entry.FocusGained()
	f.sawKey = false
	f.kit.Keys.Writing(true)
	f.kit.OnFocus(f)
}

// FocusLost implements fyne.Focusable.
func (f *Field) FocusLost() {
	f.Entry.FocusLost()
	f.kit.Keys.Writing(false)
}

// KeyDown implements desktop.Keyable. Without it, the window takes a key that is passed on for a repeat.
func (f *Field) KeyDown(e *fyne.KeyEvent) {
	f.Entry.KeyDown(e)
	f.kit.Keys.Down(e)
}

// KeyUp implements desktop.Keyable.
func (f *Field) KeyUp(e *fyne.KeyEvent) {
	f.Entry.KeyUp(e)
	f.kit.Keys.Up(e)
}

// TypedKey implements fyne.Focusable.
func (f *Field) TypedKey(e *fyne.KeyEvent) {
	f.sawKey = true
	switch e.Name {
	case fyne.KeyReturn, fyne.KeyEnter:
		f.kit.Release()
		if f.OnEnter != nil {
			f.OnEnter()
		}
	case fyne.KeyPageUp, fyne.KeyPageDown:
		f.kit.Release() // They turn the tab, and a hidden field would keep the keys and blink on.
		f.kit.Keys.Typed(e)
	case fyne.KeyEscape, fyne.KeyF2:
		f.kit.Keys.Typed(e)
	case fyne.KeyUp, fyne.KeyDown:
		if d := f.kit.Dialog(); d != nil {
			d.TypedKey(e.Name)
		}
	default:
		f.Entry.TypedKey(e)
	}
}

// TypedRune implements fyne.Focusable. The Space that pressed a button and so
// brought the focus here must not replace the field's text.
func (f *Field) TypedRune(r rune) {
	if r != ' ' || f.sawKey {
		f.Entry.TypedRune(r)
		f.restyle()
	}
}

// TypedShortcut implements fyne.Shortcutable.
func (f *Field) TypedShortcut(s fyne.Shortcut) {
	if paste, ok := s.(*fyne.ShortcutPaste); !ok || len(paste.Clipboard.Content()) <= longestPaste {
		f.Entry.TypedShortcut(s)
		f.restyle()
	}
}

// MouseDown implements desktop.Mouseable.
func (f *Field) MouseDown(e *desktop.MouseEvent) {
	if f.kit.takes(f, e) {
		f.Entry.MouseDown(e)
	}
}

// TappedSecondary opens no menu: Fyne's would not be in the player's language.
func (f *Field) TappedSecondary(*fyne.PointEvent) {}
