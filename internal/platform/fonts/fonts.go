// Package fonts finds the Chinese, Japanese and Korean glyphs that Fyne's own fonts
// lack: among the system's fonts, or in a browser beside the page.
package fonts

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
)

// Why Find may have no font.
var (
	ErrNotInstalled = errors.New("no installed font has the glyphs")
	ErrNotFetched   = errors.New("the font could not be fetched")
)

// EastAsian reports whether a character is past the alphabets and symbols of Fyne's own fonts.
func EastAsian(r rune) bool {
	const firstRadical = 0x2e80
	return r >= firstRadical
}

// Needed reports whether text has East Asian characters.
func Needed(text string) bool { return strings.ContainsFunc(text, EastAsian) }

// Family is a typeface in two weights, which are the same where it has only one.
type Family struct {
	Regular, Bold Face
	covered       map[rune]font.GID
}

func newFamily(regular, bold Face) (Family, error) {
	family := Family{Regular: regular, Bold: bold}
	err := bold.read(func(loader *opentype.Loader) error {
		m, err := metricsOf(loader)
		if err == nil {
			family.covered = bold.keptOf(m)
		}
		return err
	})
	return family, err
}

// Covers reports whether a character is among those that Beside keeps.
func (f *Family) Covers(r rune) bool { return f.covered[r] != 0 }

// Face is one font, which may be part of a collection. It holds no system font in memory.
type Face struct {
	Name string
	// read lends the font's tables to use.
	read func(use func(*opentype.Loader) error) error
	// wanted are the characters that Beside keeps of a system's font, as the whole would take 40 MiB. It is nil
	// for a browser's, which is a subset with CFF outlines already.
	wanted map[rune]bool
}

// Parse returns the face in the content of a font file.
func Parse(name string, content []byte) Face {
	return Face{Name: name, read: func(use func(*opentype.Loader) error) error {
		loader, err := opentype.NewLoader(bytes.NewReader(content))
		if err != nil {
			return err
		}
		return use(loader)
	}}
}

// Has reports whether the face can be read, and draws a space and every East Asian character of text.
func (f Face) Has(text string) bool {
	has := false
	err := f.read(func(loader *opentype.Loader) error {
		m, err := metricsOf(loader)
		// Some fonts of macOS keep their outlines in a format of Apple's own.
		outlined := slices.ContainsFunc([]string{"glyf", "CFF ", "CFF2"}, func(name string) bool { return loader.HasTable(opentype.MustNewTag(name)) })
		has = err == nil && outlined && covers(text, func(r rune) bool {
			_, found := m.glyphs.Lookup(r)
			return found
		})
		return err
	})
	return err == nil && has
}

func covers(text string, has func(rune) bool) bool {
	return has(' ') && !strings.ContainsFunc(text, func(r rune) bool { return EastAsian(r) && !has(r) })
}

func characterMap(loader *opentype.Loader) (font.Cmap, error) {
	raw, err := loader.RawTable(opentype.MustNewTag("cmap"))
	if err != nil {
		return nil, err
	}
	table, _, err := tables.ParseCmap(raw)
	if err != nil {
		return nil, err
	}
	glyphs, _, err := font.ProcessCmap(table, tables.FPNone)
	return glyphs, err
}
