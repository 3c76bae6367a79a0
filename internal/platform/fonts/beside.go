package fonts

import (
	"bytes"
	"encoding/binary"
	"errors"
	"maps"
	"slices"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
)

// Beside returns the face as a font file of its own, to be put ahead of a Latin font.
// It has no letters, so those still come from the Latin font. It takes that font's ascent and
// the width of its space, because Fyne sets a string on the baseline of its first character's
// font, and a space in the font of the character before.
func (f Face) Beside(latin []byte) ([]byte, error) {
	loader, err := opentype.NewLoader(bytes.NewReader(latin))
	if err != nil {
		return nil, err
	}
	model, err := metricsOf(loader)
	if err != nil {
		return nil, err
	}
	var kept []opentype.Table
	err = f.read(func(loader *opentype.Loader) error {
		own, err := metricsOf(loader)
		if err != nil {
			return err
		}
		own.imitate(model)
		glyphs := f.keptOf(own)
		changed := map[string][]byte{"cmap": encodeMap(glyphs), "hhea": own.header, "hmtx": own.advances}
		if f.wanted != nil {
			if changed["CFF "], err = outlinesOf(loader, glyphs); err != nil {
				return err
			}
		}
		// In the order of their tags. Without OS/2, the ascent is that of hhea.
		for _, name := range []string{"CFF ", "cmap", "head", "hhea", "hmtx", "maxp"} {
			table := opentype.Table{Tag: opentype.MustNewTag(name), Content: changed[name]}
			if table.Content == nil {
				if table.Content, err = loader.RawTable(table.Tag); err != nil {
					return err
				}
			}
			kept = append(kept, table)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return opentype.WriteTTF(kept), nil
}

// metrics are the tables that place a font's glyphs on a line.
type metrics struct {
	glyphs           font.Cmap
	header, advances []byte // hhea and hmtx
	em               int    // in the font's units
	spaceAt          int    // where advances has the width of a space
	fixed            bool   // other glyphs have that entry too
}

func metricsOf(loader *opentype.Loader) (metrics, error) {
	glyphs, mapErr := characterMap(loader)
	head, _, headErr := font.LoadHeadTable(loader, nil)
	header, _ := loader.RawTable(opentype.MustNewTag("hhea"))
	parsed, _, headerErr := tables.ParseHhea(header)
	advances, advancesErr := loader.RawTable(opentype.MustNewTag("hmtx"))
	if err := errors.Join(mapErr, headErr, headerErr, advancesErr); err != nil {
		return metrics{}, err
	}
	const bytesAGlyph = 4
	last := int(parsed.NumOfLongMetrics) - 1 // The glyphs after it share its width.
	if last < 0 || last >= len(advances)/bytesAGlyph {
		return metrics{}, errors.New("the font's widths are cut short")
	}
	space, _ := glyphs.Lookup(' ')
	return metrics{glyphs, header, advances, int(head.Upem()), bytesAGlyph * min(int(space), last), int(space) >= last}, nil
}

// imitate takes over another font's ascent, descent, line gap and width of a space.
func (m metrics) imitate(model metrics) {
	copyLength := func(to, from []byte) {
		binary.BigEndian.PutUint16(to, uint16(int(int16(binary.BigEndian.Uint16(from)))*m.em/model.em))
	}
	const ascent, descent, lineGap = 4, 6, 8
	for _, at := range []int{ascent, descent, lineGap} {
		copyLength(m.header[at:], model.header[at:])
	}
	if !m.fixed {
		copyLength(m.advances[m.spaceAt:], model.advances[model.spaceAt:])
	}
}

// keptOf returns the font's wanted East Asian
// characters, its space, and its double quotes, which Chinese sets at full width.
func (f Face) keptOf(m metrics) map[rune]font.GID {
	space, _ := m.glyphs.Lookup(' ')
	kept := map[rune]font.GID{' ': space, '\u00a0': space}
	for each := m.glyphs.Iter(); each.Next(); {
		if r, glyph := each.Char(); glyph != 0 && (EastAsian(r) && (f.wanted == nil || f.wanted[r]) || r == '“' || r == '”') {
			kept[r] = glyph
		}
	}
	return kept
}

func encodeMap(glyphs map[rune]font.GID) []byte {
	const oneSubtable, windowsUnicode, subtableAt, format12 = 1, 3<<16 | 10, 12, 12 << 16
	count := uint32(len(glyphs))
	words := []uint32{oneSubtable, windowsUnicode, subtableAt, format12, 16 + 12*count, 0, count}
	for _, r := range slices.Sorted(maps.Keys(glyphs)) {
		words = append(words, uint32(r), uint32(r), uint32(glyphs[r]))
	}
	table, _ := binary.Append(nil, binary.BigEndian, words) // Numbers always encode.
	return table
}
