package ui

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"hanoi/internal/locale"
	"hanoi/internal/sound"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// largeType scales all text for a projector.
const largeType = 1.3

// followTheme keeps the look in step with the system's theme.
func (w *window) followTheme() {
	w.installLook()
	w.app.Settings().AddListener(func(fyne.Settings) { w.installLook() })
}

// installLook does not use SetTheme, which before Run would stop Fyne from
// watching the system theme (Fyne issue 6056).
func (w *window) installLook() {
	settings := w.app.Settings()
	w.Look.Palette, w.Look.Still = look.Named(w.player.Theme, settings.ThemeVariant()), w.player.ReducedMotion
	if w.Look.Type = 1; w.player.LargeType {
		w.Look.Type = largeType
	}
	if overridable, ok := settings.(interface{ OverrideTheme(fyne.Theme, string) }); ok {
		overridable.OverrideTheme(w.Look, settings.PrimaryColor())
	}
}

// applySettings makes the window afresh for the player's settings.
func (w *window) applySettings() {
	w.Catalogue, w.note = locale.Load(w.player.Language), note{}
	w.installLook()
	w.build()
	w.board.Refresh()
}

func (w *window) showSettings() { w.openSettings(0) }

// openSettings shows the dialog with the focus on its nth control. A choice that
// changes the words or their size opens it afresh, with the focus where it was.
func (w *window) openSettings(focus int) {
	p := &w.player.Settings
	var controls []fyne.CanvasObject
	apply := func(at int) {
		w.CloseDialog()
		w.applySettings()
		w.openSettings(at)
	}
	choice := func(setting *string, values, labels []string) fyne.CanvasObject {
		first := len(controls)
		grid := w.Choice(4, labels, func() int { return max(slices.Index(values, *setting), 0) }, func(i int) {
			*setting = values[i]
			apply(first + i)
		})
		controls = append(controls, grid.Objects...)
		return grid
	}
	flip := func(id string, setting *bool) fyne.CanvasObject {
		at := len(controls)
		controls = append(controls, w.Switch(w.Say(id), func() bool { return *setting }, func() {
			*setting = !*setting
			apply(at)
		}))
		return controls[at]
	}
	heading := func(id string) fyne.CanvasObject { return w.Caption(control.Fixed(w.Say(id)), w.Muted) }
	system := w.Say("settings.system")
	codes, names := []string{""}, []string{system}
	for _, language := range locale.Languages() {
		codes, names = append(codes, language.Code), append(names, language.Name)
	}
	w.Open(w.Say("settings.title"), 600, control.Column(
		heading("settings.theme"),
		choice(&p.Theme, []string{"", "light", "dark", "contrast"}, []string{system, w.Say("settings.light"), w.Say("settings.dark"), w.Say("settings.contrast")}),
		heading("settings.language"), choice(&p.Language, codes, names),
		w.Paragraph(func() string {
			if w.Language() == locale.English {
				return ""
			}
			return w.Say("settings.translated")
		}, func() look.Font { return w.Look.Plain(look.Small, w.Look.Muted) }),
		control.Grid(2,
			flip("settings.largeType", &p.LargeType), flip("settings.reducedMotion", &p.ReducedMotion), flip("command.clock", &p.ShowClock),
			w.Switch(w.Say("command.sound"), func() bool { return !p.Muted }, w.toggleSound),
		),
		w.Row(heading("settings.volume"), w.volumeSlider()),
	))
	w.Canvas.Focus(controls[focus].(fyne.Focusable))
}

func (w *window) volumeSlider() *control.Slider {
	var slider *control.Slider
	slider = w.Slider(func(volume float64) {
		if quieter := 100 - 5*int(math.Round(20*volume)); quieter != w.player.Quieter {
			w.player.Quieter = quieter
			slider.Set(w.volume())
			w.sound(sound.Drop(3))
			w.changed()
		}
	})
	slider.Set(w.volume())
	return slider
}
