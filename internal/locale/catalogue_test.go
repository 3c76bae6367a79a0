package locale

import (
	"io/fs"
	"maps"
	"math/big"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

func messagesOf(t *testing.T, lang string) map[string]*i18n.Message {
	t.Helper()
	all, err := messagesIn(lang)
	if err != nil {
		t.Fatal(err)
	}
	messages := map[string]*i18n.Message{}
	for _, m := range all {
		if messages[m.ID] != nil {
			t.Errorf("%s has %s twice", lang, m.ID)
		}
		messages[m.ID] = m
	}
	return messages
}

// skeleton lists what a translation must keep: placeholders, headings and marks in code.
func skeleton(text string) []string {
	found := regexp.MustCompile(`(?m)\{[^}]*\}|^# |@\d`).FindAllString(text, -1)
	slices.Sort(found)
	return found
}

// formsOf returns a message's text for each plural form that CLDR gives whole numbers in a language.
// The rules are those by which the catalogue chooses.
func formsOf(t *testing.T, lang string) func(*i18n.Message) map[string]string {
	t.Helper()
	bundle := i18n.NewBundle(language.Make(lang))
	probe := &i18n.Message{ID: "form", Zero: "zero", One: "one", Two: "two", Few: "few", Many: "many", Other: "other"}
	needed := map[string]bool{"other": true}
	for n := range 200 { // Some languages have a form for whole millions too, for which "other" will do.
		needed[i18n.NewLocalizer(bundle, lang).MustLocalize(&i18n.LocalizeConfig{DefaultMessage: probe, PluralCount: n})] = true
	}
	if lang == "vi" { // CLDR sets 0 and 1 apart, but its nouns do not change.
		delete(needed, "one")
	}
	return func(m *i18n.Message) map[string]string {
		forms := map[string]string{"zero": m.Zero, "one": m.One, "two": m.Two, "few": m.Few, "many": m.Many, "other": m.Other}
		maps.DeleteFunc(forms, func(form, text string) bool { return !needed[form] && text == "" })
		return forms
	}
}

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	english := messagesOf(t, English)
	delete(english, "font.missing") // These three are said only after falling back to English.
	delete(english, "font.coming")
	delete(english, "font.notFetched")
	for _, l := range Languages() {
		t.Run(l.Code, func(t *testing.T) {
			translated, plurals := messagesOf(t, l.Code), formsOf(t, l.Code)
			for id := range translated {
				if english[id] == nil && l.Code != English {
					t.Errorf("%s is not in English", id)
				}
			}
			for id, want := range english {
				got := translated[id]
				if got == nil {
					t.Errorf("%s is missing", id)
					continue
				}
				forms := map[string]string{"other": got.Other}
				if want.One != "" {
					forms = plurals(got)
				}
				for form, text := range forms {
					if text == "" || !slices.Equal(skeleton(text), skeleton(want.Other)) {
						t.Errorf("%s, %s: %q does not match %q", id, form, text, want.Other)
					}
				}
			}
		})
	}
}

// Ids that are put together at run time are checked by their prefix.
func TestMessagesAndTheSourceAgree(t *testing.T) {
	english, literals := messagesOf(t, English), map[string]bool{}
	sections := map[string]bool{}
	for id := range english {
		section, _, _ := strings.Cut(id, ".")
		sections[section] = true
	}
	root := os.DirFS("../..")
	err := fs.WalkDir(root, ".", func(path string, _ fs.DirEntry, err error) error {
		if path == "build" {
			return fs.SkipDir
		}
		if !strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, ".html") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(root, path)
		for _, match := range regexp.MustCompile(`"([a-zA-Z]+)\.([a-zA-Z0-9]*)"`).FindAllStringSubmatch(string(source), -1) {
			if id := match[1] + "." + match[2]; sections[match[1]] && !slices.Contains([]string{"txt", "toml", "csv", "png", "html"}, match[2]) {
				literals[id] = true
				if match[2] != "" && english[id] == nil {
					t.Errorf("%s uses %s, which has no message", path, id)
				}
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for id := range english {
		if !slices.ContainsFunc(slices.Collect(maps.Keys(literals)), func(literal string) bool { return strings.HasPrefix(id, literal) }) {
			t.Errorf("nothing uses %s", id)
		}
	}
}

func TestPluralsAndDigitGrouping(t *testing.T) {
	for lang, want := range map[string]string{
		"en": "0 moves, 1 move, 2 moves, 21 moves, 1,000,000 moves, 18,446,744,073,709,551,615 moves",
		"de": "0 Züge, 1 Zug, 2 Züge, 21 Züge, 1.000.000 Züge, 18.446.744.073.709.551.615 Züge",
		"ru": "0 ходов, 1 ход, 2 хода, 21 ход, 1_000_000 ходов, 18_446_744_073_709_551_615 ходов",
		"pl": "0 ruchów, 1 ruch, 2 ruchy, 21 ruchów, 1_000_000 ruchów, 18_446_744_073_709_551_615 ruchów",
		"pt": "0 jogadas, 1 jogada, 2 jogadas, 21 jogadas, 1.000.000 jogadas, 18.446.744.073.709.551.615 jogadas",
		"ja": "0手, 1手, 2手, 21手, 1,000,000手, 18,446,744,073,709,551,615手",
	} {
		var said []string
		for _, n := range []uint64{0, 1, 2, 21, 1e6, 1<<64 - 1} {
			said = append(said, Load(lang).BigCount("count.moves", new(big.Int).SetUint64(n)))
		}
		if got := strings.ReplaceAll(strings.Join(said, ", "), "\u00a0", "_"); got != want {
			t.Errorf("%s: %s", lang, got)
		}
	}
}

func TestSystemLanguage(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux takes the language from the environment")
	}
	for setting, want := range map[string]string{
		"de_AT.UTF-8": "de", "de_DE@euro": "de", "es_MX": "es", "fr_CA.UTF-8": "fr", "th:vi_VN:de": "vi", "de_CH:en": "de", "en_IN:de": "en",
		"ru_UA": "ru", "th_TH": "en", "C": "en", "POSIX": "en", "uk_UA": "en", "gl_ES": "es",
		"zh_CN.UTF-8": "zh", "zh_SG": "zh", "zh_TW": "zh", "zh_HK": "zh", "zh-Hant-TW": "zh", "zh_TW:ja": "zh", "ja_JP.eucJP": "ja", "ko_KR": "ko",
		"pt_BR": "pt", "pt_PT": "pt", "pt_PT:en": "pt", "it_CH": "it", "pl_PL": "pl",
	} {
		for _, name := range []string{"LANGUAGE", "LC_ALL"} {
			t.Setenv(name, setting)
		}
		if got := Load("").Language(); got != want {
			t.Errorf("%s speaks %s, want %s", setting, got, want)
		}
		if got := Load("fr").Language(); got != "fr" {
			t.Errorf("%s overrides the wish with %s", setting, got)
		}
	}
}
