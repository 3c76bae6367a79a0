package look

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"hanoi/internal/platform/fonts"
)

// Type sizes.
const (
	Small   = 12.5
	Body    = 14.5
	Heading = 19
)

// Look is the window's current appearance. It is also a fyne.Theme, so that
// Fyne's own menus and fields match.
type Look struct {
	Palette
	Tight bool // the window has little height for its menus
	Still bool // reduced motion
	// Script has the glyphs of a language that Fyne's own fonts cannot write, or is nil.
	Script *fonts.Family
}

// Plain returns regular type of a size and colour.
func (l *Look) Plain(size float32, c Colour) Font { return Font{Size: size, Colour: c} }

// Bold returns bold type of a size and colour.
func (l *Look) Bold(size float32, c Colour) Font {
	return Font{Size: size, Colour: c, Bold: true}
}

// Mono returns fixed-width type of a size and colour.
func (l *Look) Mono(size float32, c Colour) Font {
	return Font{Size: size, Colour: c, Mono: true}
}

// Color implements fyne.Theme.
func (l *Look) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	switch name {
	case theme.ColorNameBackground:
		return l.Window
	case theme.ColorNameOverlayBackground, theme.ColorNameMenuBackground:
		return l.Card
	case theme.ColorNameInputBackground:
		return l.Board
	case theme.ColorNameForeground:
		// Menus set their keys in the low byte of 95% of this alpha, which for
		// 0xffff is nearly clear.
		r, g, b, _ := l.Text.RGBA()
		return color.RGBA64{R: uint16(r), G: uint16(g), B: uint16(b), A: 0xff90}
	case theme.ColorNamePlaceHolder:
		return l.Muted
	case theme.ColorNameDisabled:
		return Mix(l.Muted, l.Card, 0.3)
	case theme.ColorNamePrimary:
		return l.Accent
	case theme.ColorNameForegroundOnPrimary:
		return l.OnAccent
	case theme.ColorNameFocus, theme.ColorNameSelection:
		return Fade(l.Accent, 0.3)
	case theme.ColorNameHover:
		return Fade(l.Text, 0.12)
	case theme.ColorNameInputBorder, theme.ColorNameSeparator:
		return l.Line
	case theme.ColorNameScrollBar:
		return Fade(l.Muted, 0.7)
	case theme.ColorNameScrollBarBackground:
		return color.Transparent
	case theme.ColorNameShadow: // It is all the border that a menu can have.
		if l.Outlined {
			return l.Text
		}
		return Colour{A: 0x48}
	default:
		return theme.DefaultTheme().Color(name, variant)
	}
}

// Size implements fyne.Theme.
func (l *Look) Size(name fyne.ThemeSizeName) float32 {
	switch {
	case name == theme.SizeNameInnerPadding && Compact(): // It makes a field as high as a button.
		return 12.5
	case name == theme.SizeNameInnerPadding && l.Tight:
		return 4
	case name == theme.SizeNameInputRadius:
		return 8
	default:
		return theme.DefaultTheme().Size(name)
	}
}

// Icon implements fyne.Theme.
func (l *Look) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Density returns the window's pixels to a unit, with a Retina display's extra ones, which Canvas.Scale leaves out.
func Density() float32 {
	const length = 1000
	for _, window := range fyne.CurrentApp().Driver().AllWindows() {
		pixels, _ := window.Canvas().PixelCoordinateForPosition(fyne.NewPos(length, 0))
		return max(float32(pixels)/length, 0.1)
	}
	return 1
}
