// Package locale looks up the words that a player sees.
package locale

import (
	"fmt"
	"io/fs"
	"math/big"
	"strings"
	"sync"
	"time"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"

	"hanoi/assets"
)

// English is the language in which every message exists.
const English = "en"

// Catalogue holds the messages of one language.
type Catalogue struct {
	localizer *i18n.Localizer
	language  string
	group     string
}

// Load returns the catalogue of a language. For "", or one that the game does
// not speak, it follows the system and falls back to English.
func Load(lang string) *Catalogue {
	lang = choose(lang)
	once, _ := loaded.LoadOrStore(lang, sync.OnceValue(func() *Catalogue { return read(lang) }))
	return once.(func() *Catalogue)()
}

// loaded has a function for each language asked for so far, which reads its catalogue once.
var loaded sync.Map

func read(lang string) *Catalogue {
	bundle := i18n.NewBundle(language.English)
	messages, err := messagesIn(lang)
	if err == nil {
		err = bundle.AddMessages(language.Make(lang), messages...)
	}
	if err != nil && lang != English {
		return Load(English)
	}
	c := &Catalogue{localizer: i18n.NewLocalizer(bundle, lang), language: lang}
	c.group = c.Say("number.group")
	return c
}

func topicsOf(lang string) []string {
	topics, _ := fs.Glob(assets.Messages, "messages/"+lang+"/*.toml")
	return topics
}

// messagesIn reads every topic of a language.
func messagesIn(lang string) ([]*i18n.Message, error) {
	var messages []*i18n.Message
	for _, topic := range topicsOf(lang) {
		text, _ := assets.Messages.ReadFile(topic)
		parsed, err := i18n.ParseMessageFileBytes(text, lang+".toml", map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", topic, err)
		}
		messages = append(messages, parsed.Messages...)
	}
	return messages, nil
}

// Language returns the code of the catalogue's language.
func (c *Catalogue) Language() string { return c.language }

// Say returns a message. The arguments are pairs of a placeholder's name and
// its text, which is inserted as it is. An unknown id comes back in ⟦brackets⟧.
func (c *Catalogue) Say(id string, pairs ...string) string {
	return c.lookUp(&i18n.LocalizeConfig{MessageID: id}, pairs)
}

// Count returns the plural form of a message that suits n, with n as {n}.
func (c *Catalogue) Count(id string, n int, pairs ...string) string {
	return c.BigCount(id, big.NewInt(int64(n)), pairs...)
}

// BigCount is Count for a number of any size.
func (c *Catalogue) BigCount(id string, n *big.Int, pairs ...string) string {
	form := n.Int64()
	if n.BitLen() > 62 { // Plural rules look at the last six digits at most.
		form = 1e6 + new(big.Int).Mod(n, big.NewInt(1e6)).Int64()
	}
	if form == 0 && c.language == "pt" { // CLDR has "0 jogada", where Brazilians say "0 jogadas".
		form = 2
	}
	return c.lookUp(&i18n.LocalizeConfig{MessageID: id, PluralCount: form}, append([]string{"n", c.BigNumber(n)}, pairs...))
}

func (c *Catalogue) lookUp(config *i18n.LocalizeConfig, pairs []string) string {
	config.TemplateParser = template.IdentityParser{}
	text, _ := c.localizer.Localize(config) // A missing plural form falls back to "other".
	if text == "" {
		return "⟦" + config.MessageID + "⟧"
	}
	if len(pairs) == 0 {
		return text
	}
	replacements := make([]string, len(pairs))
	for i := 0; i+1 < len(pairs); i += 2 {
		replacements[i], replacements[i+1] = "{"+pairs[i]+"}", pairs[i+1]
	}
	return strings.NewReplacer(replacements...).Replace(text)
}

// Number writes a number that is not negative with the language's digit grouping.
func (c *Catalogue) Number(n int) string { return c.BigNumber(big.NewInt(int64(n))) }

// BigNumber is Number for a number of any size.
func (c *Catalogue) BigNumber(n *big.Int) string {
	digits := n.String()
	var out strings.Builder
	for i := range len(digits) {
		if i > 0 && (len(digits)-i)%3 == 0 {
			out.WriteString(c.group)
		}
		out.WriteByte(digits[i])
	}
	return out.String()
}

// Clock writes a duration as 0:07, 12:34 or 1:02:03.
func Clock(d time.Duration) string {
	seconds := int64(d / time.Second)
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Hundredths is Clock to a hundredth of a second: 0:07.42.
func Hundredths(d time.Duration) string {
	return fmt.Sprintf("%s.%02d", Clock(d), d%time.Second/(10*time.Millisecond))
}

// Date writes a day as 1883-11-01, which every language reads alike, or nothing for the zero time.
func Date(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Local().Format(time.DateOnly)
}
