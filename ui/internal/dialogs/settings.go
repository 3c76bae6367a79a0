package dialogs

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"hanoi/internal/locale"
	"hanoi/internal/store"
	"hanoi/ui/internal/chrome"
	"hanoi/ui/internal/control"
)

// Settings changes a player's settings in place.
type Settings struct {
	Settings  *store.Settings
	Restyle   func()          // told when the words, their size or the colours have changed
	Resound   func()          // told when the sound has
	Narration *chrome.Binding // nil if the system always speaks

	LanguageName    func(locale.Language) string // a name that can be drawn
	LanguageTrouble func() string                // why the chosen language is not the one on show
}

// Show opens the dialog.
func (d Settings) Show(k *control.Kit) { d.open(k, 0) }

// open shows the dialog with the focus on its nth control. A choice that
// changes the words or their size opens it afresh, with the focus where it was.
func (d Settings) open(k *control.Kit, focus int) {
	p := d.Settings
	var controls []fyne.CanvasObject
	apply := func(at int) {
		k.CloseDialog()
		d.Restyle()
		d.open(k, at)
	}
	choice := func(setting *string, values, labels []string) fyne.CanvasObject {
		first := len(controls)
		grid := k.Choice(4, labels, func() int { return max(slices.Index(values, *setting), 0) }, func(i int) {
			*setting = values[i]
			apply(first + i)
		})
		controls = append(controls, grid.Objects...)
		return grid
	}
	flip := func(id string, setting *bool) fyne.CanvasObject {
		at := len(controls)
		controls = append(controls, k.Switch(k.Say(id), func() bool { return *setting }, func() {
			*setting = !*setting
			if setting == &p.LargeType {
				p.Zoom = 0
			}
			apply(at)
		}))
		return controls[at]
	}
	heading := func(id string) fyne.CanvasObject { return k.Caption(control.Fixed(k.Say(id)), k.Muted) }
	themes := choice(&p.Theme, []string{"", "light", "dark", "contrast"},
		[]string{k.Say("settings.system"), k.Say("settings.light"), k.Say("settings.dark"), k.Say("settings.contrast")})
	languageAt := len(controls)
	controls = append(controls, d.languageButton(k, func() { apply(languageAt) }))
	switches := control.Grid(2,
		flip("settings.largeType", &p.LargeType), flip("settings.reducedMotion", &p.ReducedMotion), flip("command.clock", &p.ShowClock),
		k.Switch(k.Say("settings.landscape"), func() bool { return !p.NoLandscape }, func() {
			p.NoLandscape = !p.NoLandscape
			d.Restyle()
		}),
		k.Switch(k.Say("command.sound"), func() bool { return !p.Muted }, func() {
			p.Muted = !p.Muted
			d.Resound()
		}),
		k.Row(heading("settings.volume"), d.volumeSlider(k)),
	)
	if d.Narration != nil {
		switches.Add(k.Switch(k.Say("command.narrate"), d.Narration.Checked, d.Narration.Show))
	}
	offerFileType(k, switches)
	k.Open(k.Say("settings.title"), 600, control.Column(
		heading("settings.theme"), themes,
		heading("settings.language"), control.Grid(2, controls[languageAt]),
		k.Paragraph(d.LanguageTrouble, k.Warning),
		switches,
	))
	k.Canvas.Focus(controls[focus].(fyne.Focusable))
}

func (d Settings) volumeSlider(k *control.Kit) *control.Slider {
	var slider *control.Slider
	slider = k.Slider(func(volume float64) {
		if quieter := 100 - 5*int(math.Round(20*volume)); quieter != d.Settings.Quieter {
			d.Settings.Quieter = quieter
			slider.Set(d.Settings.Volume())
			d.Resound()
		}
	})
	slider.Set(d.Settings.Volume())
	return slider
}
