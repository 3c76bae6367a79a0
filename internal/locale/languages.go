package locale

import (
	"slices"
	"strings"

	system "github.com/jeandeaual/go-locale"
)

// Language is one that the game speaks, with its name for itself.
type Language struct{ Code, Name string }

// Languages lists the catalogues. All but the first are machine-translated.
func Languages() []Language {
	return []Language{{English, "English"}, {"de", "Deutsch"}, {"es", "Español"}, {"fr", "Français"}, {"ru", "Русский"}, {"vi", "Tiếng Việt"}}
}

// choose returns the wish if the game speaks it, or else the system's first language that it speaks.
func choose(wish string) string {
	spoken := func(code string) bool {
		return slices.ContainsFunc(Languages(), func(l Language) bool { return l.Code == code })
	}
	if spoken(wish) {
		return wish
	}
	preferred, _ := system.GetLocales() // With none, English will do.
	for _, tag := range preferred {
		if code := strings.ToLower(tag[:strings.IndexAny(tag+"-", "-_.@")]); spoken(code) {
			return code
		}
	}
	return English
}
