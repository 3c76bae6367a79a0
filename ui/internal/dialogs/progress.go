package dialogs

import (
	"hanoi/internal/controller"
	"hanoi/ui/internal/control"
)

// Progress shows how far a slow load has come, with Cancel. Its zero value is ready.
type Progress struct {
	dialog  *control.Dialog
	percent int
	opening bool // Opening a dialog shows the view again, in which the load may have gone on.
}

// Show opens, updates or closes the dialog to suit the controller's view.
func (p *Progress) Show(k *control.Kit, c *controller.Controller) {
	switch loading, d := c.View().Loading, p.dialog; {
	case p.opening:
	case loading == nil && d != nil:
		p.dialog, d.OnClose = nil, nil
		d.Close()
	case loading == nil:
	case d == nil:
		p.opening, p.percent = true, loading.Percent
		text := func() string { return k.Say("check.progress", "percent", k.Number(p.percent)) }
		p.dialog = k.Open(k.Say(loading.Title), 380, k.Figures(text, k.Plain), k.Cancel())
		p.opening, p.dialog.OnClose = false, func() { c.Run(controller.CancelLoad) }
		k.Canvas.FocusNext()
	case loading.Percent != p.percent:
		p.percent = loading.Percent
		d.Refresh()
	}
}
