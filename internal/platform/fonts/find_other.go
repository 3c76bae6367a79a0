//go:build !js

package fonts

import (
	"cmp"
	"fmt"
	"io"
	"log"
	"math"
	"os"
	"slices"
	"strings"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
)

// Find returns a font that has the East Asian characters of text, in the forms of a
// language if there is a choice. Fyne alone would take any font that has a character.
func Find(language, text string) (Family, error) { return findAmong(installed(text), language, text) }

// Installed reports whether Fyne finds the characters of text by itself.
func Installed(text string) bool { return !Needed(text) || len(installed(text)) > 0 }

// installed lists the system's fonts that cover text. Their index is the one that Fyne makes at every start.
func installed(text string) []fontscan.Footprint {
	all, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), "") // After an error there are none.
	return slices.DeleteFunc(all, func(f fontscan.Footprint) bool {
		return strings.Contains(f.Family, "lastresort") || !covers(text, f.Runes.Contains) // Last Resort draws a box for everything.
	})
}

// families names the sans-serif fonts of Linux, Windows and macOS that are drawn for a language, best first.
func families(language string) []string {
	return strings.Split(map[string]string{
		"zh": "Noto Sans CJK SC,Noto Sans SC,Source Han Sans SC,Source Han Sans CN,Microsoft YaHei,PingFang SC,Hiragino Sans GB,Heiti SC,WenQuanYi Micro Hei,WenQuanYi Zen Hei,Droid Sans Fallback",
		"ja": "Noto Sans CJK JP,Noto Sans JP,Source Han Sans,Source Han Sans JP,Meiryo,Yu Gothic,Hiragino Sans,Hiragino Kaku Gothic ProN,IPAexGothic,IPAPGothic,TakaoPGothic,VL PGothic,MS PGothic",
		"ko": "Noto Sans CJK KR,Noto Sans KR,Source Han Sans K,Source Han Sans KR,Malgun Gothic,Apple SD Gothic Neo,NanumGothic,UnDotum",
	}[language], ",")
}

func findAmong(candidates []fontscan.Footprint, language, text string) (Family, error) {
	preferred := families(language)
	rank := func(f fontscan.Footprint) int {
		at := slices.IndexFunc(preferred, func(name string) bool { return font.NormalizeFamily(name) == f.Family })
		switch {
		case at < 0:
			return 2 * len(preferred)
		case f.Aspect.Weight < font.WeightLight: // Fyne draws a variable font in its default weight, which is often its thinnest.
			return len(preferred) + at
		default:
			return at
		}
	}
	nearest := func(weight font.Weight) func(a, b fontscan.Footprint) int {
		distance := func(f fontscan.Footprint) float64 { return math.Abs(float64(f.Aspect.Weight - weight)) }
		return func(a, b fontscan.Footprint) int {
			return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Aspect.Style, b.Aspect.Style), cmp.Compare(distance(a), distance(b)))
		}
	}
	usable := func(f fontscan.Footprint) bool { return faceAt(f.Location).Has(text) }
	slices.SortStableFunc(candidates, nearest(font.WeightNormal))
	at := slices.IndexFunc(candidates, usable)
	if at < 0 {
		return Family{}, ErrNotInstalled
	}
	regular := candidates[at]
	kin := slices.DeleteFunc(candidates, func(f fontscan.Footprint) bool { return f.Family != regular.Family })
	bold := slices.MinFunc(kin, nearest(font.WeightBold))
	if !usable(bold) {
		bold = regular
	}
	family, wanted := Family{Regular: faceAt(regular.Location), Bold: faceAt(bold.Location)}, map[rune]bool{}
	for _, r := range text + commonIn(language) {
		wanted[r] = true
	}
	family.Regular.wanted, family.Bold.wanted = wanted, wanted
	return newFamily(family.Regular, family.Bold)
}

// commonIn returns the first level of a language's national character set, for names. Fyne finds a font for a rarer character.
func commonIn(language string) string {
	set := map[string]struct {
		encoding.Encoding
		rows byte
	}{"zh": {simplifiedchinese.GBK, 55}, "ja": {japanese.EUCJP, 47}, "ko": {korean.EUCKR, 40}}[language]
	const origin, cells = 0xa0, 94
	var codes []byte
	for row := range set.rows {
		for cell := range byte(cells) {
			codes = append(codes, origin+1+row, origin+1+cell)
		}
	}
	text, _ := set.NewDecoder().Bytes(codes) // A gap becomes a replacement character.
	return string(text)
}

func faceAt(at fontscan.Location) Face {
	return Face{Name: fmt.Sprintf("%s#%d", at.File, at.Index), read: func(use func(*opentype.Loader) error) error {
		file, err := os.Open(at.File)
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }() // It was only read.
		loaders, err := opentype.NewLoaders(file)
		if err != nil || int(at.Index) >= len(loaders) {
			return cmp.Or(err, ErrNotInstalled)
		}
		return use(loaders[at.Index])
	}}
}
