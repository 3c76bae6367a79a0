package look

import (
	"math"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// Font is how a piece of text is set.
type Font struct {
	Size       float32
	Colour     Colour
	Bold, Mono bool
	Align      fyne.TextAlign
}

// Centred returns the font, set in the middle of its box.
func (f Font) Centred() Font {
	f.Align = fyne.TextAlignCenter
	return f
}

// Trailing returns the font, set at the right of its box.
func (f Font) Trailing() Font {
	f.Align = fyne.TextAlignTrailing
	return f
}

// firstSymbol is where the characters begin that Fyne's text font may lack.
const firstSymbol = 0x2100

// inTextFont reports whether Fyne's text font has a character: Latin, Greek, Cyrillic or punctuation.
func inTextFont(r rune) bool {
	const armenian, phonetics = 0x530, 0x1d00
	return r < armenian || r >= phonetics && r < firstSymbol
}

// points is the size in which the font is set.
func (f Font) points() float32 {
	if Compact() {
		return max(f.Size, LeastType)
	}
	return f.Size
}

// style rounds the size to half points: Fyne caches a texture for each one.
func (f Font) style(text string) (float32, fyne.TextStyle) {
	return float32(math.Floor(float64(f.points())*2)) / 2, StyleFor(text, fyne.TextStyle{Bold: f.Bold, Monospace: f.Mono})
}

// StyleFor gives a text with emoji a style of its own, which looks the same. Fyne loads
// its fonts afresh for each style, and LoadFonts keeps the emoji out of the usual one.
func StyleFor(text string, style fyne.TextStyle) fyne.TextStyle {
	if strings.ContainsFunc(text, func(r rune) bool { return r >= firstSymbol && unicode.Is(unicode.So, r) }) {
		style.TabWidth = 4
	}
	return style
}

// Width measures one line of text.
func (f Font) Width(text string) float32 {
	if Borrowed(text) {
		return f.borrowedWidth(text)
	}
	size, style := f.style(text)
	width := float32(0)
	for run, source := range f.runs(text) {
		measured, _ := fyne.CurrentApp().Driver().RenderedTextSize(run, size, style, source)
		width += measured.Width
	}
	return width
}

// source names the font file, or is nil for Fyne's own choice. For each style that
// choice loads the emoji font and a system font again, some 6 MiB. The menus
// need the regular one anyway.
func (f Font) source(text string) fyne.Resource {
	if !f.Bold && !f.Mono || strings.ContainsFunc(text, func(r rune) bool { return !inTextFont(r) }) {
		return nil
	}
	_, style := f.style(text)
	return theme.DefaultTheme().Font(style)
}

// LoadFonts reads the fonts of the first frame. It may run on any goroutine while no text is being set,
// once the theme has its Script: until the window runs, nothing makes Fyne read them again.
func LoadFonts() {
	if emoji, ok := theme.DefaultEmojiFont().(*fyne.StaticResource); ok && emoji != nil { // It takes 8 MiB, and few names need it.
		defer func(whole []byte) { emoji.StaticContent = whole }(emoji.StaticContent)
		emoji.StaticContent = theme.DefaultSymbolFont().Content()
	}
	var loading sync.WaitGroup
	for _, bold := range []bool{false, true} {
		loading.Go(func() { Font{Size: Body, Bold: bold}.Width("0") })
	}
	loading.Wait()
}

// Leading is the distance between lines.
func (f Font) Leading() float32 { return f.points() * 1.42 }

// Height measures wrapped text; empty text takes no room.
func (f Font) Height(text string, width float32) float32 {
	if text == "" {
		return 0
	}
	return float32(len(f.Wrap(text, width))) * f.Leading()
}

// Fit returns the font, made smaller if need be, so that text fits a width.
func (f Font) Fit(text string, width float32) Font {
	if needed := f.Width(text); needed > width {
		f.Size = max(f.Size*width/needed-0.25, 6)
	}
	return f
}

// Cut returns as much of text as fits a width, with an ellipsis for the rest.
func (f Font) Cut(text string, width float32) string {
	if f.Width(text) <= width {
		return text
	}
	return text[:f.fitting(text, width-f.Width("…"))] + "…"
}

// CutStart is Cut for a path, whose end matters most.
func (f Font) CutStart(text string, width float32) string {
	if f.Width(text) <= width {
		return text
	}
	reversed := []rune(text)
	slices.Reverse(reversed)
	return "…" + text[len(text)-f.fitting(string(reversed), width-f.Width("…")):]
}

// fitting counts the bytes of text that fit a width; at least one character.
func (f Font) fitting(text string, width float32) int {
	end, used := 0, float32(0)
	for i, r := range text {
		used += f.Width(string(r))
		if used > width && i > 0 {
			break
		}
		_, size := utf8.DecodeRuneInString(text[i:])
		end = i + size
	}
	return end
}

// Text sets one line in a box, centred from top to bottom.
func (s *DrawList) Text(b Box, text string, f Font) {
	if text == "" {
		return
	}
	x := f.left(b, f.Width(text))
	set := func(run string, source fyne.Resource) *canvas.Text {
		t := s.texts.next()
		t.Text, t.Color, t.FontSource = run, f.Colour, source
		t.TextSize, t.TextStyle = f.style(text)
		size := t.MinSize()
		Box{x, b.Y + (b.H-size.Height)/2, size.Width, size.Height}.Place(t)
		return t
	}
	if Borrowed(text) {
		unseen := set(text, f.source(text)) // Narration reads it.
		line := Box{x, unseen.Position().Y, f.Width(text), unseen.Size().Height}
		line.Place(unseen)
		s.borrowedText(line, text, f)
		return
	}
	for run, source := range f.runs(text) {
		t := set(run, source)
		s.add(t)
		x += t.Size().Width
	}
}

func (f Font) left(b Box, width float32) float32 {
	switch f.Align {
	case fyne.TextAlignCenter:
		return b.X + (b.W-width)/2
	case fyne.TextAlignTrailing:
		return b.Right() - width
	default:
		return b.X
	}
}

// Label sets one line in a box, smaller if it would not fit. Where type may not be so small,
// it takes the lines that the box has room for, and is cut short after that.
func (s *DrawList) Label(b Box, text string, f Font) {
	if f = f.Fit(text, b.W); !Compact() || f.Width(text) <= b.W {
		s.Text(b, text, f)
		return
	}
	f.Size = LeastType
	leading, lines := f.Size*1.2, f.Wrap(text, b.W+2)
	if most := max(int(b.H/leading), 1); len(lines) > most {
		lines = append(lines[:most-1], f.Cut(strings.Join(lines[most-1:], " "), b.W))
	}
	top := b.Centre().Y - leading*float32(len(lines))/2
	for i, line := range lines {
		s.Text(Box{b.X, top + float32(i)*leading, b.W, leading}, line, f)
	}
}

// Narrowest measures a label that may be broken once, at a space.
func (f Font) Narrowest(text string) float32 {
	width := f.Width(text)
	for i, r := range text {
		if r == ' ' {
			width = min(width, max(f.Width(text[:i]), f.Width(text[i+1:])))
		}
	}
	return width
}

// Counter is Label for text whose numbers keep changing. It sets each digit on
// its own, because Fyne keeps a texture of every distinct string for a minute.
func (s *DrawList) Counter(b Box, text string, f Font) {
	shape := zeroed(text)
	f = f.Fit(shape, b.W)
	x := f.left(b, f.Width(shape))
	f.Align = fyne.TextAlignLeading
	for start := 0; start < len(text); {
		end := len(text)
		if digit := strings.IndexAny(text[start:], "0123456789"); digit >= 0 {
			end = start + max(digit, 1)
		}
		s.Text(Box{x + f.Width(shape[:start]), b.Y, 0, b.H}, text[start:end], f)
		start = end
	}
}

// WrapCounter is Wrap for text that Counter will set.
func (f Font) WrapCounter(text string, width float32) []string {
	shape := zeroed(text)
	lines, at := f.Wrap(shape, width), 0
	for i, line := range lines {
		at += max(strings.Index(shape[at:], line), 0)
		lines[i], at = text[at:at+len(line)], at+len(line)
	}
	return lines
}

// CounterWidth measures text as Counter sets it.
func (f Font) CounterWidth(text string) float32 { return f.Width(zeroed(text)) }

// zeroed replaces each digit by 0, which is as wide, to spare Fyne's cache of widths.
func zeroed(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= '0' && r <= '9' {
			return '0'
		}
		return r
	}, text)
}

// Paragraph sets wrapped text from the top of a box and returns its height.
func (s *DrawList) Paragraph(b Box, text string, f Font) float32 {
	lines := f.Wrap(text, b.W)
	for i, line := range lines {
		s.Text(Box{b.X, b.Y + float32(i)*f.Leading(), b.W, f.Leading()}, line, f)
	}
	return float32(len(lines)) * f.Leading()
}
