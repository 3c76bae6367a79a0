package look

import (
	"image"
	"math"
	"strings"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// Icon is an SVG path on a 24 by 24 grid, drawn as a rounded stroke; a leading
// "*" fills it too. The bundled font has no arrows, stars or ticks.
type Icon string

// The icons.
const (
	IconRestart  Icon = "M5.2 9.5C6.4 6.3 9.3 4.5 12.4 4.5C16.6 4.5 19.8 7.9 19.8 12C19.8 16.2 16.4 19.5 12.3 19.5C9.3 19.5 6.8 17.8 5.6 15.4M4.5 4.8V9.8H9.5"
	IconUndo     Icon = "M9 5L4 10L9 15M4 10H14.5C17.5 10 20 12 20 14.8C20 17.5 17.5 19.5 14.5 19.5H12"
	IconRedo     Icon = "M15 5L20 10L15 15M20 10H9.5C6.5 10 4 12 4 14.8C4 17.5 6.5 19.5 9.5 19.5H12"
	IconHint     Icon = "M9.3 17C9.3 14.3 6 13.3 6 9.3C6 5.8 8.7 3.3 12 3.3C15.3 3.3 18 5.8 18 9.3C18 13.3 14.7 14.3 14.7 17ZM10 21H14"
	IconPlay     Icon = "*M7.5 5.5L18.5 12L7.5 18.5Z"
	IconPause    Icon = "*M7 5.5H9.5V18.5H7ZM14.5 5.5H17V18.5H14.5Z"
	IconStep     Icon = "*M6 6.5L14 12L6 17.5ZM18 6V18"
	IconBack     Icon = "*M18 6.5L10 12L18 17.5ZM6 6V18"
	IconMinus    Icon = "M6 12H18"
	IconPlus     Icon = "M6 12H18M12 6V18"
	IconClose    Icon = "M6.5 6.5L17.5 17.5M17.5 6.5L6.5 17.5"
	IconTick     Icon = "M5 12.5L10 17.5L19 7"
	IconFlag     Icon = "*M6 21V4M6 4.5H18L15 8.5L18 12.5H6Z"
	IconRefusal  Icon = "M12 3.5C16.7 3.5 20.5 7.3 20.5 12C20.5 16.7 16.7 20.5 12 20.5C7.3 20.5 3.5 16.7 3.5 12C3.5 7.3 7.3 3.5 12 3.5ZM6.2 6.2L17.8 17.8"
	IconPointer  Icon = "*M6.5 4L18.5 12.5L13 13.6L15.8 19.4L14.4 20.1L11.5 14.3L7.3 18Z"
	IconClock    Icon = "M12 3.5C16.7 3.5 20.5 7.3 20.5 12C20.5 16.7 16.7 20.5 12 20.5C7.3 20.5 3.5 16.7 3.5 12C3.5 7.3 7.3 3.5 12 3.5ZM12 7.5V12L15 14"
	IconTarget   Icon = "M12 3.5C16.7 3.5 20.5 7.3 20.5 12C20.5 16.7 16.7 20.5 12 20.5C7.3 20.5 3.5 16.7 3.5 12C3.5 7.3 7.3 3.5 12 3.5ZM12 8.5C14 8.5 15.5 10 15.5 12C15.5 14 14 15.5 12 15.5C10 15.5 8.5 14 8.5 12C8.5 10 10 8.5 12 8.5Z"
	IconTip      Icon = "*M6 8H18L12 17Z"
	IconUp       Icon = "M6 15L12 9L18 15"
	IconDown     Icon = "M6 9L12 15L18 9"
	IconEast     Icon = "*M7 6L18 12L7 18Z"
	IconWest     Icon = "*M17 6L6 12L17 18Z"
	IconShuffle  Icon = "M3.5 7H7L15 17H20.5M3.5 17H7L15 7H20.5M18 4L21 7L18 10M18 14L21 17L18 20"
	IconPencil   Icon = "M4.5 19.5L5.5 15L16 4.5L19.5 8L9 18.5ZM13.5 7L17 10.5"
	IconKey      Icon = "M10 4L8 20M16 4L14 20M5 9H20M4 15H19"
	IconCopy     Icon = "M9 9H19.5V20H9ZM5 15.5V4.5H15"
	IconFile     Icon = "M6 3.5H14L18.5 8V20.5H6ZM13.5 3.5V8.5H18.5"
	IconFolder   Icon = "*M3.5 6H9.5L11.5 8.5H20.5V18.5H3.5Z"
	IconList     Icon = "M9 6.5H20M9 12H20M9 17.5H20M4.3 6.5H4.7M4.3 12H4.7M4.3 17.5H4.7"
	IconMenu     Icon = "M5 7H19M5 12H19M5 17H19"
	IconBin      Icon = "M4.5 7H19.5M9.5 7V4H14.5V7M6.5 7L7.5 20H16.5L17.5 7"
	IconSave     Icon = "M12 4V15M7.5 10.5L12 15L16.5 10.5M4.5 19.5H19.5"
	IconPerson   Icon = "M12 4C14.2 4 15.7 5.6 15.7 7.7C15.7 9.8 14.2 11.5 12 11.5C9.8 11.5 8.3 9.8 8.3 7.7C8.3 5.6 9.8 4 12 4ZM5 20C5.5 16.5 8.3 14.8 12 14.8C15.7 14.8 18.5 16.5 19 20"
	IconBook     Icon = "M12 7C10 5.3 7 5 3.5 5V18C7 18 10 18.3 12 20C14 18.3 17 18 20.5 18V5C17 5 14 5.3 12 7ZM12 7V20"
	IconChart    Icon = "M4 4V20H20M7.5 8L11.5 13L14.5 10.5L19.5 16"
	IconTree     Icon = "M12 4L6.5 12L4 19.5M6.5 12L9.5 19.5M12 4L17.5 12L20 19.5M17.5 12L14.5 19.5"
	IconTriangle Icon = "M12 4L21 19.5H3ZM7.5 11.8H16.5L12 19.5Z"
	IconGrid     Icon = "M4.5 5H19.5V19H4.5ZM4.5 10H19.5M10.5 5V19"
	IconTemple   Icon = "M3.5 9.5L12 4L20.5 9.5ZM6.5 13V17M12 13V17M17.5 13V17M3.5 20H20.5"
	IconCalendar Icon = "M4.5 6H19.5V20H4.5ZM4.5 10.5H19.5M8.5 3.5V7M15.5 3.5V7M8.5 15H9M12 15H12.5"
	IconGhost    Icon = "M5.5 20V11C5.5 7 8.3 4 12 4C15.7 4 18.5 7 18.5 11V20L15.3 17.5L12 20L8.7 17.5ZM9.7 10.5V11.3M14.3 10.5V11.3"
	IconEye      Icon = "M2.8 12C5 8 8.2 6 12 6C15.8 6 19 8 21.2 12C19 16 15.8 18 12 18C8.2 18 5 16 2.8 12ZM12 10.3C13 10.3 13.7 11 13.7 12C13.7 13 13 13.7 12 13.7C11 13.7 10.3 13 10.3 12C10.3 11 11 10.3 12 10.3Z"
	IconTable    Icon = "M3 16C3 13.8 7 12 12 12C17 12 21 13.8 21 16C21 18.2 17 20 12 20C7 20 3 18.2 3 16ZM7.5 16.5V8M12 14.5V4.5M16.5 16.5V8"
	IconHard     Icon = "*M13.5 3.5L6.5 13.5H11.5L10.5 20.5L17.5 10.5H12.5Z"
	IconBothWays Icon = "M3 12H21M7.5 7.5L3 12L7.5 16.5M16.5 7.5L21 12L16.5 16.5"
	IconLeft     Icon = "M15 5L8 12L15 19"
	IconRight    Icon = "M9 5L16 12L9 19"
	IconNoStar   Icon = "M12 3L14.8 8.9L21.2 9.7L16.5 14.2L17.7 20.6L12 17.4L6.3 20.6L7.5 14.2L2.8 9.7L9.2 8.9Z"
	IconStar          = "*" + IconNoStar
)

// Icon draws an icon in the middle of a box, as large as its shorter side.
func (s *DrawList) Icon(b Box, icon Icon, c Colour) {
	side, density, solid := float32(int(min(b.W, b.H))), Density(), Colour{R: c.R, G: c.G, B: c.B, A: 0xff}
	if pixels := int(math.Ceil(float64(side * density))); pixels > 0 {
		key := PictureKey{Name: string(icon), Colour: solid, W: pixels, H: pixels}
		picture := s.picture(key, func(picture *image.RGBA) { icon.paint(picture, solid, density) })
		s.Sprite(Around(b.Centre(), side, side), picture, float32(c.A)/0xff)
	}
}

// Star draws a star that is earned, or the outline of one that is not.
func (s *DrawList) Star(b Box, earned bool, outline Colour) {
	if earned {
		s.Icon(b, IconStar, Spectrum(1))
		outline = Shade(Spectrum(1), -0.22)
	}
	s.Icon(b, IconNoStar, outline)
}

// paint fills a square picture with the icon, whose stroke is equally wide at any size.
// Fyne would parse an SVG file twice and set each pixel through an interface, a tenth of the start in a browser.
func (i Icon) paint(picture *image.RGBA, c Colour, density float32) {
	const grid, strokeWidth = 24, 2.1
	text, filled := strings.CutPrefix(string(i), "*")
	var cursor oksvg.PathCursor
	_ = cursor.CompilePath(text) // The paths are constants.
	side := picture.Rect.Dx()
	stroker := rasterx.NewStroker(side, side, rasterx.NewScannerGV(side, side, picture, picture.Rect))
	stroker.SetColor(c)
	stroker.SetStroke(fixed.Int26_6(strokeWidth*density*64), 0, rasterx.RoundCap, nil, rasterx.RoundGap, rasterx.Round)
	scale := rasterx.Identity.Scale(float64(side)/grid, float64(side)/grid)
	if filled {
		cursor.AddTo(&rasterx.MatrixAdder{Adder: &stroker.Filler, M: scale})
		stroker.Draw()
		stroker.Clear()
	}
	cursor.AddTo(&rasterx.MatrixAdder{Adder: stroker, M: scale})
	stroker.Draw()
}
