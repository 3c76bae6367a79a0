package classroom

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"net/url"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/boombuler/barcode/qr"

	"hanoi/internal/class"
	"hanoi/internal/platform"
	"hanoi/internal/store"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// giveOut shows a sheet's code as large as it fits, its link if the game's page is known, and the other ways to hand it round.
func (b *Builder) giveOut(sheet class.Sheet) {
	name, code := sheet.Name(b.Words()), sheet.Code()
	words := control.Column(b.Paragraph(control.Fixed(b.Say("class.typeThis")), b.Plain))
	body, buttons := words, []fyne.CanvasObject{}
	if address := b.Controller.WebAddress(); address == "" {
		words.Add(b.largeCode(code, 190))
	} else {
		link := address + "#sheet=" + code
		words.Add(b.largeCode(code, 130))
		words.Add(b.Paragraph(control.Fixed(b.Say("link.orOpen")), b.Plain))
		words.Add(b.Paragraph(control.Fixed(shortened(link)), b.Strong))
		body, buttons = control.Spans(9, []int{5, 4}, words, b.qrCode(link)), append(buttons, b.copyLink(link))
	}
	if !platform.InBrowser {
		buttons = append(buttons, b.button("link.address", look.IconPencil, func() { b.askAddress(sheet) }))
	}
	words.Add(b.Row(append(buttons, control.Spacer())...))
	copyCode := b.CopyButton(control.Fixed(code))
	b.Open(name, 900, body, copyCode,
		b.button("class.saveFile", look.IconSave, func() { b.SaveAs(b.Say("class.saveFile"), fileName(store.Extension, name), sheet.Encode) }),
		b.button("class.worksheet", look.IconFile, func() { b.print(b.Say("class.worksheet"), name, func() []byte { return sheet.Worksheet(b.Words()) }) }),
		control.Spacer(), b.CloseButton())
	b.Canvas.Focus(copyCode)
}

// copyLink leaves the dialog open, as the class may be scanning it.
func (b *Builder) copyLink(link string) *control.Button {
	copied := false
	var button *control.Button
	button = b.Button(control.Face{Label: b.Say("link.copy"), Icon: look.IconCopy, Wordy: true}, func() {
		b.CopyThen(link, func() {
			copied = true
			b.OnNote(b.Say("button.copied"), look.IconTick)
			button.Refresh()
		})
	})
	button.Follow = func(face *control.Face) {
		if copied {
			face.Icon = look.IconTick
		}
	}
	return button
}

// shortened cuts a link within its code, which stands whole above it.
func shortened(link string) string {
	const shownOfCode = 30
	if end := strings.Index(link, "#") + shownOfCode; end < len(link) {
		return link[:end] + "…"
	}
	return link
}

func (b *Builder) largeCode(code string, tallest float32) fyne.CanvasObject {
	breakable := strings.ReplaceAll(code, "-", "- ")
	font := func(width float32) look.Font {
		f := b.Look.Mono(96, b.Look.Text).Centred()
		for f.Size > look.Small && (f.Height(breakable, width) > tallest || len(code) < 20 && f.Width(breakable) > width-4) {
			f.Size *= 0.9
		}
		return f
	}
	return control.NewBlock(func(width float32) float32 { return font(width).Height(breakable, width) }, func(s *look.DrawList, box look.Box) {
		f := font(box.W)
		for i, line := range f.Wrap(breakable, box.W) {
			s.Text(look.Box{Y: float32(i) * f.Leading(), W: box.W, H: f.Leading()}, strings.ReplaceAll(line, " ", ""), f)
		}
	})
}

func (b *Builder) qrCode(link string) fyne.CanvasObject {
	picture, err := qrPicture(link)
	if err != nil {
		return b.Paragraph(control.Fixed(b.Say("link.tooLong")), b.Muted)
	}
	return control.NewBlock(func(width float32) float32 { return width }, func(s *look.DrawList, box look.Box) {
		s.Sprite(look.Box{W: box.W, H: box.W}, picture, 1)
	})
}

// qrPicture is black on white in every theme, with the margin that readers need.
func qrPicture(link string) (*image.RGBA, error) {
	const margin, pixelsToAModule = 4, 6
	code, err := qr.Encode(link, qr.L, qr.Auto) // A screen is not scratched, and fewer modules read from further off.
	if err != nil {
		return nil, err
	}
	modules := code.Bounds().Dx()
	side := (modules + 2*margin) * pixelsToAModule
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.White), image.Point{}, draw.Src)
	for i := range modules * pixelsToAModule {
		for j := range modules * pixelsToAModule {
			picture.Set(i+margin*pixelsToAModule, j+margin*pixelsToAModule, code.At(i/pixelsToAModule, j/pixelsToAModule))
		}
	}
	return picture, nil
}

func (b *Builder) askAddress(sheet class.Sheet) {
	b.Ask(b.Say("link.ask"), b.Controller.Profile.Window.Address, b.Say("link.use"), func(typed string) string {
		address, ok := pageAddress(typed)
		if !ok {
			return b.Say("link.notAnAddress")
		}
		b.Controller.Profile.Window.Address = address
		b.CloseDialog()
		b.CloseDialog() // The sheet beneath it is shown afresh.
		b.giveOut(sheet)
		return ""
	})
}

// pageAddress reads an address as people type or paste one. An empty one stays empty.
func pageAddress(typed string) (address string, ok bool) {
	const longest = 500
	if typed = strings.TrimSpace(typed); typed == "" {
		return "", true
	}
	if !strings.Contains(typed, "://") {
		typed = "https://" + typed
	}
	page, err := url.Parse(typed)
	if err != nil || len(typed) > longest || page.Hostname() == "" || page.User != nil || page.Scheme != "https" && page.Scheme != "http" {
		return "", false
	}
	page.Fragment, page.Path = "", cmp.Or(page.Path, "/")
	return page.String(), true
}
