package fonts

import (
	"encoding/binary"
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
)

// outlinesOf writes a CFF table with the outlines of some of a font's glyphs. The others keep their numbers, and are empty.
func outlinesOf(loader *opentype.Loader, glyphs map[rune]font.GID) ([]byte, error) {
	parsed, err := font.NewFont(loader)
	if err != nil {
		return nil, err
	}
	profile, _ := loader.RawTable(opentype.MustNewTag("maxp")) // NewFont has read it.
	face, programs := font.NewFace(parsed), make([][]byte, binary.BigEndian.Uint16(profile[4:]))
	for _, glyph := range glyphs {
		if outline, ok := face.GlyphData(glyph).(font.GlyphOutline); ok && int(glyph) < len(programs) {
			programs[glyph] = programOf(outline)
		}
	}
	// A header, a name, a dictionary that says only where the glyphs begin (byte 21), no strings and no subroutines.
	table := []byte{1, 0, 4, 4, 0, 1, 1, 1, 2, 'F', 0, 1, 1, 1, 3, 139 + 21, 17, 0, 0, 0, 0}
	const offsetSize = 4
	table = append(binary.BigEndian.AppendUint16(table, uint16(len(programs))), offsetSize)
	var data []byte
	for _, program := range programs {
		table = binary.BigEndian.AppendUint32(table, uint32(1+len(data)))
		data = append(data, program...)
	}
	return append(binary.BigEndian.AppendUint32(table, uint32(1+len(data))), data...), nil
}

// programOf writes an outline as a Type 2 charstring, in whole units.
func programOf(outline font.GlyphOutline) (program []byte) {
	const moveTo, lineTo, curveTo, end, shortInteger = 21, 5, 8, 14, 28
	var pen font.SegmentPoint
	step := func(from *float32, to float32) {
		by := math.Round(float64(to - *from))
		*from += float32(by)
		if math.Abs(by) <= 107 {
			program = append(program, byte(by+139))
		} else {
			program = binary.BigEndian.AppendUint16(append(program, shortInteger), uint16(int16(by)))
		}
	}
	for _, segment := range outline.Segments {
		points, operator := segment.ArgsSlice(), byte(curveTo)
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			operator = moveTo
		case opentype.SegmentOpLineTo:
			operator = lineTo
		case opentype.SegmentOpQuadTo: // CFF has only cubic curves.
			toward := func(p font.SegmentPoint) font.SegmentPoint {
				return font.SegmentPoint{X: (p.X + 2*points[0].X) / 3, Y: (p.Y + 2*points[0].Y) / 3}
			}
			points = []font.SegmentPoint{toward(pen), toward(points[1]), points[1]}
		}
		for _, p := range points {
			step(&pen.X, p.X)
			step(&pen.Y, p.Y)
		}
		program = append(program, operator)
	}
	return append(program, end)
}
