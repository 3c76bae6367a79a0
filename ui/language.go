package ui

import (
	"context"
	"errors"
	"time"

	"fyne.io/fyne/v2"

	"hanoi/internal/locale"
	"hanoi/internal/platform"
	"hanoi/internal/platform/fonts"
	"hanoi/ui/internal/chrome"
	"hanoi/ui/internal/control"
)

// The messages that say why the window is in English against the player's wish.
const noFont, fontNotFetched, fontComing = "font.missing", "font.notFetched", "font.coming"

// fontPatience is how long the start waits for a font, so that a quick one spares the player a flash of English.
const fontPatience = 2 * time.Second

var errFontComing = errors.New("the font is on its way")

// download is a font that a browser fetches. Its family and err are set once done is closed.
type download struct {
	language string
	done     chan struct{}
	family   fonts.Family
	err      error
}

// languages gives the window its words, and a font for them where Fyne's own has no glyphs.
type languages struct {
	kit      *control.Kit
	settings fyne.Settings
	// find and installed are those of package fonts, which tests replace.
	find      func(language, text string) (fonts.Family, error)
	installed func(text string) bool
	// arrived is told when a download has ended, and must load the language again.
	arrived func()

	coming  *download
	script  string // the language that the look's font was found for
	stale   bool   // Fyne still has the font before it
	missing string // one of the messages above, or nothing
}

// newLanguages loads a language. No text may have been set yet.
func newLanguages(kit *control.Kit, settings fyne.Settings, wish string, arrived func()) *languages {
	l := &languages{kit: kit, settings: settings, find: fonts.Find, installed: fonts.Installed, arrived: arrived}
	if l.load(wish); l.coming != nil {
		select {
		case <-l.coming.done:
			l.load(wish)
		case <-time.After(fontPatience):
		}
	}
	l.stale = false
	return l
}

// change loads another language into a running window.
func (l *languages) change(wish string) {
	l.load(wish)
	l.refreshFonts()
}

func (l *languages) load(wish string) {
	l.kit.Catalogue, l.missing = locale.Load(wish), ""
	language := locale.Named(l.kit.Language())
	if !fonts.Needed(language.Name) {
		l.coming = nil
		l.dropFont()
	} else if err := l.useFont(language.Code, language.Characters()); err != nil {
		l.dropFont()
		l.kit.Catalogue, l.missing = locale.Load(locale.English), noFont
		if errors.Is(err, fonts.ErrNotFetched) {
			l.missing = fontNotFetched
		} else if errors.Is(err, errFontComing) {
			l.missing = fontComing
		}
	}
}

func (l *languages) useFont(language, text string) error {
	if l.script == language {
		return nil
	}
	find := l.find
	if platform.InBrowser {
		find = l.fetch
	}
	family, err := find(language, text)
	if err == nil {
		l.kit.Look.Script, l.script, l.stale = &family, language, true
	}
	return err
}

// fetch is find without the wait: it gives errFontComing until the download has ended.
func (l *languages) fetch(language, text string) (fonts.Family, error) {
	d := l.coming
	if d == nil || d.language != language {
		d = &download{language: language, done: make(chan struct{})}
		l.coming = d
		l.kit.Loop.Background(func(context.Context) func() {
			d.family, d.err = l.find(language, text)
			close(d.done)
			return func() {
				if l.coming == d {
					l.arrived()
				}
			}
		})
	}
	select {
	case <-d.done:
		l.coming = nil
		return d.family, d.err
	default:
		return fonts.Family{}, errFontComing
	}
}

func (l *languages) dropFont() {
	if l.script != "" {
		l.kit.Look.Script, l.script, l.stale = nil, "", true
	}
}

// refreshFonts makes Fyne read the look's fonts again, which only a change of theme does.
func (l *languages) refreshFonts() {
	if l.stale {
		l.stale = false
		l.settings.SetTheme(l.kit.Look)
	}
}

// name returns a language's name for itself, or its English one if that cannot be drawn.
func (l *languages) name(language locale.Language) string {
	if l.installed(language.Name) {
		return language.Name
	}
	return language.InEnglish
}

// trouble says why the words are English against the player's wish, or nothing.
func (l *languages) trouble() string {
	if l.missing == "" {
		return ""
	}
	return l.kit.Say(l.missing)
}

// tell keeps the trouble on show for as long as it lasts.
func (l *languages) tell(notices *chrome.NoticeBar) {
	notices.Withdraw(noFont, fontNotFetched, fontComing)
	if l.missing != "" {
		notices.Advise(l.missing)
	}
}

// takeFont puts the window into the language whose font has arrived. Settings, where that is chosen, opens afresh.
func (w *window) takeFont() {
	d := w.kit.Dialog()
	inSettings := d != nil && d.Title() == w.kit.Say("settings.title")
	if w.restyle(); inSettings {
		d.Close()
		w.showSettings()
	}
}
