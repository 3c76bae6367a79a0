//go:build !js

package browser

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"hanoi/internal/locale"
	"hanoi/internal/platform/fonts"
)

const inJapanese = `Object.defineProperty(navigator, "languages", { value: ["ja-JP"] })`

func TestEachSubsetHasItsCatalogueAndCommonNames(t *testing.T) {
	texts := map[string]string{"zh": "王李张刘陈伟婷", "ja": "佐藤鈴木高橋翔さくらケン", "ko": "김이박최민준서연"}
	for _, language := range locale.Languages() {
		if fonts.Needed(language.Name) {
			texts[language.Code] += language.Characters()
		}
	}
	for name, text := range texts {
		for _, weight := range []string{"-regular.otf", "-bold.otf"} {
			content, err := os.ReadFile(filepath.Join(built, "fonts", name+weight))
			if err != nil || !fonts.Parse(name, content).Has(text) {
				t.Errorf("%s lacks a glyph (%v)", name+weight, err)
			}
		}
	}
}

func TestAFontIsFetchedWhenNeededAndKeptForOffline(t *testing.T) {
	h := newHost(t, trusted)
	b := open(t, h.address, inJapanese)
	b.wantTitle("ハノイの塔：円盤4枚")
	var fetched []string
	h.asked.Range(func(path, _ any) bool {
		if name, isFont := strings.CutPrefix(path.(string), "fonts/"); isFont {
			fetched = append(fetched, name)
		}
		return true
	})
	if slices.Sort(fetched); !slices.Equal(fetched, []string{"ja-bold.otf", "ja-regular.otf"}) {
		t.Errorf("fetched %q", fetched)
	}
	b.waitFor(allKept + `.then((kept) => kept.includes("ja-bold") && kept.includes("ja-regular"))`)

	h.offline.Store(true)
	b.reload()
	b.wantTitle("ハノイの塔：円盤4枚")
	b.keys("o")
	b.chooseKorean()
	b.hear("could not be loaded")
	b.wantTitle("Tower of Hanoi: 4 disks")

	h.offline.Store(false)
	b.openLanguages()
	b.press(input.Space)
	b.wantTitle("하노이의 탑: 원판 4개")
}

// openLanguages starts at the first control of Settings.
func (b tab) openLanguages() {
	for _, key := range []input.Key{input.Tab, input.Tab, input.Tab, input.Tab, input.Space} {
		b.press(key)
	}
}

// chooseKorean goes on from System, the last of the languages.
func (b tab) chooseKorean() {
	b.openLanguages()
	b.press(input.ArrowLeft)
	b.press(input.Space)
}

// stallFonts keeps every font back until arrive is called.
const stallFonts = `const fetchAtOnce = fetch, stall = new Promise((resolve) => globalThis.arrive = resolve);
	globalThis.fetch = async (address, options) => (address.startsWith("fonts/") && await stall, fetchAtOnce(address, options))`

func TestTheGameGoesOnWhileAFontStalls(t *testing.T) {
	b := open(t, newHost(t, trusted).address, inJapanese, stallFonts)
	b.keys("13")
	b.wantTitle("4 disks, 1 move")
	b.keys("o")
	b.chooseKorean()
	b.hear("on its way")
	b.value(`arrive()`)
	b.wantTitle("하노이의 탑: 원판 4개")
	b.hear("설정")
}

// noteLetters keeps the lines that the browser has painted.
const noteLetters = `globalThis.painted = [];
	const fillText = CanvasRenderingContext2D.prototype.fillText;
	CanvasRenderingContext2D.prototype.fillText = function (text, ...at) { painted.push(text); fillText.call(this, text, ...at) }`

func TestTheBrowserSetsANameThatTheGameHasNoFontFor(t *testing.T) {
	const name = "さくら 李明 민준 سارة ★"
	b := open(t, newHost(t, trusted).address+"#sheet="+firstSheet().Code(), noteLetters, stallFonts)
	b.waitFor(`document.activeElement.id === "typing"`)
	if painted := b.value(`painted`); painted != "" {
		t.Errorf("the browser set the game's own words: %s", painted)
	}
	b.MustInsertText(name)
	b.waitFor(`painted.splice(0).includes("` + name + `")`)
	b.press(input.Enter)
	b.hear(name)
	b.waitFor(`painted.some((text) => text.includes("さくら"))`)
	b.press(input.Escape)
	b.keys("o")
	b.openLanguages()
	b.waitFor(`painted.includes("한국어")`)
}
