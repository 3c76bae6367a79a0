//go:build !js

package fonts

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
)

func parse(t *testing.T, content []byte) *font.Face {
	t.Helper()
	face, err := font.ParseTTF(bytes.NewReader(content))
	if err != nil {
		t.Fatal(err)
	}
	return face
}

// disguised returns a Latin font that draws each character of text as an @, with some tables changed or, for nil, dropped.
func disguised(t *testing.T, text string, changes map[string]func([]byte) []byte) []byte {
	t.Helper()
	face := parse(t, goregular.TTF)
	glyphs := map[rune]font.GID{}
	for _, r := range text {
		glyphs[r], _ = face.NominalGlyph('@')
	}
	glyphs[' '], _ = face.NominalGlyph(' ')
	loader, _ := opentype.NewLoader(bytes.NewReader(goregular.TTF))
	var kept []opentype.Table
	for _, tag := range loader.Tables() {
		content, _ := loader.RawTable(tag)
		switch change, changed := changes[tag.String()]; {
		case tag.String() == "cmap":
			content = encodeMap(glyphs)
		case changed && change == nil:
			continue
		case changed:
			content = change(content)
		}
		kept = append(kept, opentype.Table{Tag: tag, Content: content})
	}
	return opentype.WriteTTF(kept)
}

func TestAFontBesideALatinOneSharesItsLineAndLeavesItTheLetters(t *testing.T) {
	tall := disguised(t, "塔a“柱", map[string]func([]byte) []byte{
		"hhea": func(table []byte) []byte { return append(append(table[:4:4], 9, 0, 0xf0, 0, 1, 0), table[10:]...) },
		"head": func(table []byte) []byte { return append(append(table[:18:18], 0x10, 0), table[20:]...) }, // Twice the units to an em.
	})
	face := Parse("tall", tall)
	face.wanted = map[rune]bool{'塔': true}
	content, err := face.Beside(gomono.TTF)
	if err != nil {
		t.Fatal(err)
	}
	got, latin := parse(t, content), parse(t, gomono.TTF)
	for r, want := range map[rune]bool{'塔': true, '“': true, ' ': true, '\u00a0': true, 'a': false, '柱': false} {
		if _, has := got.NominalGlyph(r); has != want {
			t.Errorf("has %q: %v", r, has)
		}
	}
	inEms := func(face *font.Face) [4]float32 {
		line, _ := face.FontHExtents()
		space, _ := face.NominalGlyph(' ')
		em := float32(face.Upem())
		return [...]float32{line.Ascender / em, line.Descender / em, line.LineGap / em, face.HorizontalAdvance(space) / em}
	}
	if inEms(got) != inEms(latin) || inEms(parse(t, tall)) == inEms(latin) {
		t.Errorf("ascent, descent, gap and space are %v, want %v", inEms(got), inEms(latin))
	}
	tower, _ := got.NominalGlyph('塔')
	ends := func(face *font.Face) (points []font.SegmentPoint) {
		for _, segment := range face.GlyphData(tower).(font.GlyphOutline).Segments {
			points = append(points, segment.ArgsSlice()[len(segment.ArgsSlice())-1])
		}
		return points
	}
	near := func(a, b font.SegmentPoint) bool { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) <= 0.5 }
	if want := ends(parse(t, tall)); len(want) == 0 || !slices.EqualFunc(ends(got), want, near) {
		t.Errorf("the outline goes through %v, want %v", ends(got), want)
	}
}

func TestCommonNamesAreKeptOfASystemsFont(t *testing.T) {
	for language, names := range map[string]string{"zh": "王李张刘陈伟", "ja": "佐藤鈴木高橋さくらケン", "ko": "김이박최민준서연"} {
		if missing := strings.Trim(names, commonIn(language)); missing != "" {
			t.Errorf("%s lacks %s", language, missing)
		}
	}
}

func TestWhatIsNoWholeFontHasNoGlyphs(t *testing.T) {
	whole := disguised(t, "塔", nil)
	if face := Parse("whole", whole); !face.Has("塔 and Latin") || face.Has("塔柱") {
		t.Error("a whole font is misjudged")
	}
	for name, content := range map[string][]byte{
		"nothing": nil, "a host's page for a missing file": []byte("<!doctype html><title>Not found</title>"), "cut short": whole[:200],
		"no outlines": disguised(t, "塔", map[string]func([]byte) []byte{"glyf": nil}),
		"no widths":   disguised(t, "塔", map[string]func([]byte) []byte{"hmtx": func(table []byte) []byte { return table[:2] }}),
	} {
		if Parse(name, content).Has("塔") {
			t.Errorf("%s has a glyph", name)
		}
	}
}

func TestEachLanguageGetsItsOwnForms(t *testing.T) {
	folder, content := t.TempDir(), disguised(t, "直", nil)
	type face struct {
		file, family string
		weight       font.Weight
	}
	for _, c := range []struct {
		name, language string
		installed      []face // those called "gone" have no file
		regular, bold  string
	}{
		{"Japanese", "ja", []face{{"sc", "Noto Sans CJK SC", 400}, {"jpBold", "Noto Sans CJK JP", 700}, {"jpBlack", "Noto Sans CJK JP", 900}, {"jp", "Noto Sans CJK JP", 400}}, "jp", "jpBold"},
		{"Chinese", "zh", []face{{"yu", "Yu Gothic", 400}, {"yahei", "Microsoft YaHei", 400}, {"yuBold", "Yu Gothic", 700}}, "yahei", "yahei"},
		{"any font before none", "ko", []face{{"odd", "Unheard Of", 400}}, "odd", "odd"},
		{"a hairline", "ja", []face{{"odd", "Unheard Of", 400}, {"thin", "Noto Sans JP", 100}, {"meiryo", "Meiryo", 400}}, "meiryo", "meiryo"},
		{"a removed font", "ja", []face{{"gone", "Meiryo", 400}, {"yu", "Yu Gothic", 400}, {"gone", "Yu Gothic", 700}}, "yu", "yu"},
		{"none", "ja", []face{{"gone", "Meiryo", 400}}, "", ""},
	} {
		var candidates []fontscan.Footprint
		for _, f := range c.installed {
			at := fontscan.Location{File: filepath.Join(folder, f.file)}
			if f.file != "gone" {
				if err := os.WriteFile(at.File, content, 0o600); err != nil {
					t.Fatal(err)
				}
			}
			candidates = append(candidates, fontscan.Footprint{Location: at, Family: font.NormalizeFamily(f.family), Aspect: font.Aspect{Weight: f.weight}})
		}
		got, err := findAmong(candidates, c.language, "直")
		if c.regular == "" {
			if !errors.Is(err, ErrNotInstalled) {
				t.Errorf("%s: %v", c.name, err)
			}
		} else if filepath.Base(got.Regular.Name) != c.regular+"#0" || filepath.Base(got.Bold.Name) != c.bold+"#0" {
			t.Errorf("%s: %s and %s (%v), want %s and %s", c.name, got.Regular.Name, got.Bold.Name, err, c.regular, c.bold)
		}
	}
}
