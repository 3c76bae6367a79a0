package ui

import (
	"strings"
	"testing"
	"time"
	"unicode"

	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/font/sfnt"

	"hanoi/game"
	"hanoi/internal/locale"
	"hanoi/internal/platform/fonts"
	"hanoi/ui/internal/look"
)

// East Asian characters come from the system's fonts or, in a browser, from a subset.
func TestTheFontHasEveryOtherCharacterOfEveryLanguage(t *testing.T) {
	font, err := sfnt.Parse(theme.DefaultTextFont().Content())
	if err != nil {
		t.Fatal(err)
	}
	for _, language := range locale.Languages() {
		for _, r := range language.Characters() {
			glyph, _ := font.GlyphIndex(nil, r)
			if borrowed := fonts.Needed(language.Name) && fonts.EastAsian(r); glyph == 0 && !borrowed && !unicode.IsControl(r) {
				t.Errorf("%s: no glyph for %q", language.Code, r)
			}
		}
	}
}

func TestEveryScreenHasItsWordsInEveryLanguage(t *testing.T) {
	for _, language := range locale.Languages() {
		r := newRig(t, game.Spec{})
		r.provideFonts()
		r.press("O")
		r.chooseLanguage(t, "English", language.Name)
		if got := r.kit.Language(); got != language.Code {
			t.Fatalf("%s chose %s", language.Name, got)
		}
		r.press("Escape A B L")
		for _, c := range r.commands.All {
			if c.ID == "quit" || c.ID == "lesson" {
				continue
			}
			r.commands.Run(c, false)
			r.settle()
			if shown := r.text() + r.native.Title() + r.commands.KeyLabel(c); strings.ContainsAny(shown, "⟦{") {
				t.Errorf("%s, after %s: %s", language.Code, c.ID, shown)
			}
			r.kit.CloseDialogs()
		}
	}
}

func TestSettingsApplyAtOnceAndAreRemembered(t *testing.T) {
	data := t.TempDir()
	r := openRig(t, game.Spec{}, data)
	r.press("V U O")
	r.tap(t, "High contrast")
	r.buttons()[6].Tapped(nil) // Reduced motion.
	r.press("Escape A")
	if r.kit.Look.Palette != look.HighContrast() || r.board.Tick() {
		t.Error("the theme is not applied, or a disk still moves")
	}
	r.close()
	r = openRig(t, game.Spec{}, data)
	defer r.close()
	if r.kit.Look.Palette != look.HighContrast() || !r.kit.Look.Still || !r.board.Scene().Table || !r.profile.Player.Muted {
		t.Errorf("after a restart: %+v", r.profile.Player.Settings)
	}
}

func TestSwitchingViewsLosesNothing(t *testing.T) {
	r := newRig(t, game.Spec{})
	r.press("A V B V A V")
	r.expect(t, "4 disks, 1 move", "Holding disk 2")
	if !r.board.Scene().Held.Is(0) {
		t.Error("the disk was dropped")
	}
	r.press("C S V")
	r.wait(time.Minute)
	r.expect(t, "4 disks, move 13 of 13")
	r.run("copyPosition")
	if r.kit.Clipboard.Content() != "_/_/4,3,2,1" {
		t.Errorf("copied %q", r.kit.Clipboard.Content())
	}
}

func TestEscapePutsTheWinCardAway(t *testing.T) {
	r := newRig(t, game.Spec{Disks: "1"})
	r.press("A C Escape")
	if strings.Contains(r.text(), "Play again") {
		t.Error("the card stays")
	}
	r.press("R A C")
	r.expect(t, "", "Play again")
}
