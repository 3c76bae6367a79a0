package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"hanoi/ui/internal/look"
)

const radius, iconSize = 9, 19

// Face is all that a button shows.
type Face struct {
	Label    string
	Widest   string // another label that the button keeps room for
	Icon     look.Icon
	Primary  bool // the one thing to do next
	Chosen   bool // on, or the current one of a group
	Flat     bool // no fill until it is pointed at
	Wordy    bool // the label stays when room is short
	Disabled bool
}

// Button runs a function when it is clicked, or on Space or Enter.
type Button struct {
	focusable

	// Describe, if set, names the button for narration, in place of the text that it shows.
	Describe func() string
	// Content, if set, draws in place of the icon and label.
	Content func(*look.DrawList, look.Box)
	// Follow, if set, brings the face up to date before each drawing.
	Follow func(*Face)
	// OnPoint, if set, runs when the pointer or the focus comes to the button.
	OnPoint func()
	// Narrowest, if set, is the least width of its Content.
	Narrowest float32
	// Tall, if set, gives the height at a width.
	Tall func(width float32) float32

	face             Face
	run              func()
	on               func() bool // of a switch
	iconOnly         bool        // set by a row that is short of room: the icon alone shows
	hovered, pressed bool
}

// Button returns a button with a face.
func (k *Kit) Button(face Face, run func()) *Button {
	b := &Button{face: face, run: run}
	b.init(k, b, b.draw)
	b.Least = func() fyne.Size { return fyne.NewSize(b.width(b.iconOnly), k.Height()) }
	return b
}

// CopyButton returns a button that copies a text and then shows a tick.
func (k *Kit) CopyButton(text func() string) *Button {
	b := k.Button(Face{Label: k.Say("button.copy"), Widest: k.Say("button.copied"), Icon: look.IconCopy}, nil)
	offer, copied := b.face, ""
	b.run = func() {
		offered := text()
		k.CopyThen(offered, func() {
			copied = offered
			b.Refresh()
		})
	}
	b.Follow = func(face *Face) {
		*face = offer
		if copied == text() {
			face.Label, face.Widest, face.Icon = offer.Widest, offer.Label, look.IconTick
		}
	}
	return b
}

// HeightFor implements Flowing.
func (b *Button) HeightFor(width float32) float32 {
	if b.Tall == nil {
		return b.kit.Height()
	}
	return look.Target(b.Tall(width))
}

// Face returns what the button shows.
func (b *Button) Face() Face { return b.face }

// Set changes the face.
func (b *Button) Set(face Face) {
	if face != b.face {
		b.face = face
		if face.Disabled && b.focused {
			b.kit.Canvas.Unfocus()
		}
		b.Refresh()
	}
}

// Choose changes Face.Chosen.
func (b *Button) Choose(chosen bool) {
	face := b.face
	face.Chosen = chosen
	b.Set(face)
}

// Allow changes Face.Disabled.
func (b *Button) Allow(allowed bool) {
	face := b.face
	face.Disabled = !allowed
	b.Set(face)
}

// Disabled implements fyne.Disableable, which makes Tab skip the button.
func (b *Button) Disabled() bool { return b.face.Disabled }

// Enable implements fyne.Disableable.
func (b *Button) Enable() { b.Allow(true) }

// Disable implements fyne.Disableable.
func (b *Button) Disable() { b.Allow(false) }

func (b *Button) width(iconOnly bool) float32 {
	if b.face.Icon != "" && (iconOnly || b.face.Label == "") {
		return b.kit.Height() + 4
	}
	width := max(b.kit.Strong().Width(b.face.Label), b.kit.Strong().Width(b.face.Widest)) + 30
	if b.face.Icon != "" {
		width += iconSize + 5
	}
	return width
}

func (b *Button) draw(s *look.DrawList, box look.Box) {
	if b.Follow != nil {
		b.Follow(&b.face)
	}
	l := b.kit.Look
	fill, ink := l.Control, l.Text
	switch {
	case b.face.Disabled:
		fill, ink = look.Fade(fill, 0.45), look.Fade(l.Muted, 0.6)
	case b.face.Primary:
		fill, ink = l.Accent, l.OnAccent
	case b.face.Flat && !b.face.Chosen:
		fill = look.Fade(fill, 0)
	}
	if !b.face.Disabled && b.pressed {
		fill = look.Mix(fill, ink, 0.2)
	} else if !b.face.Disabled && b.hovered {
		fill = look.Mix(fill, ink, 0.09)
	}
	switch {
	case b.face.Chosen:
		s.Framed(box, radius, fill, l.Accent, 2.5)
	case l.Outlined && !b.face.Flat:
		s.Framed(box, radius, fill, ink, 1)
	default:
		s.Rect(box, radius, fill)
	}
	b.drawFocus(s, box, radius)
	if b.Content != nil {
		b.Content(s, box)
		return
	}
	b.drawFace(s, box, ink)
}

func (b *Button) drawFace(s *look.DrawList, box look.Box, ink look.Colour) {
	icon, font := float32(iconSize), b.kit.Look.Bold(look.Body, ink)
	if look.Compact() {
		font.Size = look.LeastType
	}
	switch {
	case b.face.Icon == "":
		s.Label(box.Inset(6, 0), b.face.Label, font.Centred())
	case b.iconOnly || b.face.Label == "":
		s.Icon(look.Around(box.Centre(), icon, icon), b.face.Icon, ink)
	case look.Compact() && font.Width(b.face.Label) > box.W-12:
		s.Label(box.Inset(6, 0), b.face.Label, font.Centred())
	case look.Compact() && font.Width(b.face.Label) > box.W-icon-19:
		s.Icon(look.Around(box.Centre().AddXY(0, -8), icon-2, icon-2), b.face.Icon, ink)
		s.Text(look.Box{Y: box.Centre().Y + 1, W: box.W, H: 18}, b.face.Label, font.Centred())
	default:
		font = font.Fit(b.face.Label, box.W-icon-19)
		x := box.Centre().X - (icon+7+font.Width(b.face.Label))/2
		s.Icon(look.Box{X: x, Y: box.Y, W: icon, H: box.H}, b.face.Icon, ink)
		s.Text(look.Box{X: x + icon + 7, Y: box.Y, H: box.H}, b.face.Label, font)
	}
}

// Tapped implements fyne.Tappable. A key gives it no click.
func (b *Button) Tapped(click *fyne.PointEvent) {
	if b.face.Disabled || b.Away() || click != nil && !b.kit.Clicks.Holds(b) {
		return
	}
	b.kit.Release()
	b.run()
	if click != nil {
		b.kit.Clicks.Handled(b.kit.Loop.Now())
	}
}

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(e *fyne.KeyEvent) {
	if IsActivation(e.Name) {
		b.Tapped(nil)
		return
	}
	b.kit.Keys.Typed(e)
}

// Cursor implements desktop.Cursorable.
func (b *Button) Cursor() desktop.Cursor {
	if b.face.Disabled {
		return desktop.DefaultCursor
	}
	return desktop.PointerCursor
}

func (b *Button) setPointerState(hovered, pressed bool) {
	b.hovered, b.pressed = hovered, pressed
	b.Refresh()
}

// MouseIn implements desktop.Hoverable.
func (b *Button) MouseIn(*desktop.MouseEvent) {
	b.kit.Clicks.Moved()
	b.setPointerState(true, false)
	b.point()
}

// FocusGained implements fyne.Focusable.
func (b *Button) FocusGained() {
	b.focusable.FocusGained()
	b.point()
}

func (b *Button) point() {
	if b.OnPoint != nil {
		b.OnPoint()
	}
}

// MouseMoved implements desktop.Hoverable.
func (b *Button) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (b *Button) MouseOut() { b.setPointerState(false, false) }

// MouseDown implements desktop.Mouseable.
func (b *Button) MouseDown(e *desktop.MouseEvent) {
	b.setPointerState(true, b.kit.takes(b, e) && e.Button == desktop.MouseButtonPrimary)
}

// MouseUp implements desktop.Mouseable.
func (b *Button) MouseUp(*desktop.MouseEvent) { b.setPointerState(true, false) }
