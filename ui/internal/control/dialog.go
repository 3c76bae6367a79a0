package control

import (
	"cmp"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hanoi/ui/internal/look"
)

// Dialog is a card over the window: a title, a scrolling body and a row of
// buttons. It always fits the window, and Esc closes it.
type Dialog struct {
	// OnKey, if set, may take a key before the dialog does.
	OnKey func(fyne.KeyName) bool
	// OnEnter, if set, runs on an Enter that no control takes.
	OnEnter func()
	// OnPaste, if set, runs on a paste that no field takes.
	OnPaste func()
	// OnClose, if set, runs after the dialog has gone.
	OnClose func()
	// Columns is how many controls Up and Down pass over, for a grid.
	Columns int

	kit     *Kit
	title   string
	overlay *fyne.Container
	head    *fyne.Container
	page    *Page
	opener  fyne.Focusable // in the dialog below, if any
	refusal string
	news    bool // refusal is none, but tells of something done
	card    look.Box
	height  float32 // 0 follows the body
}

// Open shows a dialog. The footer's controls stand at the right; with none, it
// gets a Close button.
func (k *Kit) Open(title string, width float32, body fyne.CanvasObject, footer ...fyne.CanvasObject) *Dialog {
	applyConditions(body)
	pinned := Column()
	d := &Dialog{kit: k, title: title, head: pinned}
	if look.Compact() { // It has no room for what does not scroll.
		d.head = Column()
		body = Column(d.head, body)
	}
	d.page = NewPage(body)
	if len(footer) == 0 {
		footer = append(footer, k.CloseButton())
	}
	if !slices.ContainsFunc(footer, stretches) {
		footer = slices.Insert(footer, 0, Spacer())
	}
	buttons := k.Row(footer...)
	refusal := k.Paragraph(func() string { return d.refusal }, func() look.Font {
		if d.news {
			return k.Look.Bold(look.Body, k.Look.Accent)
		}
		return k.Warning()
	})
	const margin = 14
	const header = 50
	backdrop := &veil{}
	backdrop.Init(backdrop, func(s *look.DrawList, b look.Box) {
		if look.Compact() {
			s.Rect(b, 0, k.Look.Card)
		} else {
			s.Rect(b, 0, look.Colour{A: 0x88})
			s.Framed(d.card, 16, k.Look.Card, k.Look.Line, 1)
		}
		heading := look.Box{X: d.card.X + margin + pageMargin, Y: d.card.Y + 6, W: d.card.W - 40, H: header - 6}
		s.Label(heading, title, k.Look.Bold(look.Heading, k.Look.Text))
	})
	place := func(window look.Box) {
		room := roomIn(window, width)
		w, text := room.W, room.W-2*margin-2*pageMargin
		head, foot, row := HeightOf(pinned, text), HeightOf(refusal, text), HeightOf(buttons, text)
		chrome := header + head + foot + row + Gap + margin + pageMargin
		d.card = look.Around(room.Centre(), w, min(cmp.Or(d.height, d.page.Height(w-2*margin)+chrome+1), room.H))
		if look.Compact() { // From the top, and so above a keyboard, for which the title and the buttons make way.
			d.card.Y, d.card.H = room.Y, max(d.card.H, chrome+k.Height()+2*pageMargin)
			d.card.Y -= look.Clamp(header+k.Height()+foot+3*pageMargin-room.H, 0, header)
		}
		inner := look.Box{X: d.card.X + margin, Y: d.card.Y + header + head, W: w - 2*margin, H: d.card.H - chrome}
		window.Place(backdrop)
		backdrop.Refresh()
		look.Box{X: inner.X + pageMargin, Y: inner.Y - head - 2, W: text, H: head}.Place(pinned)
		inner.Place(d.page.Scroll)
		look.Box{X: inner.X + pageMargin, Y: inner.Bottom() + 2, W: text, H: max(foot, 0.1)}.Place(refusal)
		look.Box{X: inner.X + pageMargin, Y: inner.Bottom() + foot + Gap, W: text, H: row}.Place(buttons)
	}
	d.overlay = &fyne.Container{Layout: look.Arrange{Place: place}, Objects: []fyne.CanvasObject{backdrop, pinned, d.page.Scroll, refusal, buttons}}
	if below := k.Dialog(); below != nil {
		d.opener = k.Canvas.Focused()
		below.overlay.Hide() // It would peep out.
	}
	k.Canvas.Unfocus()
	k.dialogs = append(k.dialogs, d)
	k.Canvas.Overlays().Add(d.overlay)
	d.overlay.Resize(k.Canvas.Size())
	k.OnDialog()
	return d
}

// roomIn returns the most that a dialog of some width may take. In a compact window its margins lie partly outside.
func roomIn(window look.Box, width float32) look.Box {
	if look.Compact() {
		return look.Box{X: -10, Y: -4, W: window.W + 20, H: window.H + 16}
	}
	return look.Around(window.Centre(), min(width, window.W-24), window.H-20)
}

// Dialog returns the dialog on top, or nil.
func (k *Kit) Dialog() *Dialog {
	if len(k.dialogs) == 0 {
		return nil
	}
	return k.dialogs[len(k.dialogs)-1]
}

// CloseDialog closes the dialog on top, if there is one.
func (k *Kit) CloseDialog() {
	if d := k.Dialog(); d != nil {
		d.Close()
	}
}

// CloseDialogs closes every dialog.
func (k *Kit) CloseDialogs() {
	for k.Dialog() != nil {
		k.CloseDialog()
	}
}

// CloseButton returns a button that closes the dialog on top, where nothing is lost by that.
func (k *Kit) CloseButton() *Button {
	return k.Button(Face{Label: k.Say("dialog.close")}, k.CloseDialog)
}

// Cancel returns a button that closes the dialog on top.
func (k *Kit) Cancel() *Button { return k.Button(Face{Label: k.Say("dialog.cancel")}, k.CloseDialog) }

// Close takes the dialog away, with any that lie over it.
func (d *Dialog) Close() {
	k := d.kit
	i := slices.Index(k.dialogs, d)
	if i < 0 {
		return
	}
	// Fyne drops an overlay without telling its focused field, whose cursor would blink on and redraw the window.
	k.Canvas.Unfocus()
	k.dialogs = slices.Delete(k.dialogs, i, len(k.dialogs))
	k.Canvas.Overlays().Remove(d.overlay)
	if below := k.Dialog(); below != nil {
		below.overlay.Show()
		k.Canvas.Focus(d.opener)
	}
	k.Release()
	if d.OnClose != nil {
		d.OnClose()
	}
	k.OnDialog()
}

// Refresh redraws the dialog and fits it to its content again.
func (d *Dialog) Refresh() {
	applyConditions(d.page.body)
	d.overlay.Refresh()
}

// Pin puts something above the body, where it stays as the body scrolls.
func (d *Dialog) Pin(o fyne.CanvasObject) {
	d.head.Add(o)
	d.Refresh()
}

// Refuse says why the input cannot be taken, above the buttons, where it cannot scroll out of sight. "" clears it.
func (d *Dialog) Refuse(why string) {
	d.refusal, d.news = why, false
	d.Refresh()
	d.page.Reveal(d.kit.Canvas.Focused())
}

// Inform says what has been done, in the place of a refusal.
func (d *Dialog) Inform(text string) {
	d.refusal, d.news = text, true
	d.Refresh()
}

// FillHeight fixes the dialog's height, so that it does not jump as its body changes.
func (d *Dialog) FillHeight(height float32) {
	d.height = height
	if look.Compact() {
		d.height = math.MaxFloat32
	}
	d.Refresh()
}

// Page returns the dialog's scrolling body.
func (d *Dialog) Page() *Page { return d.page }

// TypedKey handles a key that no control of the dialog took.
func (d *Dialog) TypedKey(key fyne.KeyName) {
	if d.kit.Anywhere(key) || d.OnKey != nil && d.OnKey(key) {
		return
	}
	switch key {
	case fyne.KeyEscape:
		d.Close()
	case fyne.KeyReturn, fyne.KeyEnter:
		if d.OnEnter != nil {
			d.OnEnter()
		}
	case fyne.KeyRight:
		d.kit.Canvas.FocusNext()
	case fyne.KeyLeft:
		d.kit.Canvas.FocusPrevious()
	case fyne.KeyDown:
		for range d.stride() {
			d.kit.Canvas.FocusNext()
		}
	case fyne.KeyUp:
		for range d.stride() {
			d.kit.Canvas.FocusPrevious()
		}
	case fyne.KeyPageDown:
		d.page.ScrollBy(d.page.Size().Height * 0.8)
	case fyne.KeyPageUp:
		d.page.ScrollBy(d.page.Size().Height * -0.8)
	}
}

// stride is one in a compact window, whose grids have other columns.
func (d *Dialog) stride() int {
	if look.Compact() {
		return 1
	}
	return max(d.Columns, 1)
}

// veil dims the window behind a dialog and swallows its clicks.
type veil struct{ look.Picture }

func (*veil) MouseDown(*desktop.MouseEvent) {}
func (*veil) MouseUp(*desktop.MouseEvent)   {}
