package ui

import (
	"fyne.io/fyne/v2"

	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// windowLayout places the window's parts.
type windowLayout struct{ *window }

// MinSize implements fyne.Layout.
func (w windowLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	return w.screen.Least().SubtractWidthHeight(0, menuHeight).Max(fyne.Size{})
}

// Layout implements fyne.Layout.
func (w windowLayout) Layout([]fyne.CanvasObject, fyne.Size) {
	w.arrange()
	w.resized.Set(w.loop, resizePause, w.followSize)
}

func (w windowLayout) followSize() {
	w.fit()
	if size, normal := w.screen.NormalSize(); normal {
		w.profile.Window.Width, w.profile.Window.Height = int(size.Width+0.5), int(size.Height+0.5)
		w.profile.SaveChanges()
	}
}

// arrange gives the bars a column: the window's width, or a strip beside the board when sideways.
// What they leave of it is for the board and the panel, or the map.
func (w *window) arrange() {
	b, gap := look.Bounds(w.content.Size()).Inset(14, 10), float32(10)
	if b.W <= 0 {
		return
	}
	if look.Compact() {
		b, gap = b.Inset(-6, -2), control.Gap
	}
	column, onMap, panelled := b, w.journeyMap.Root.Visible(), w.panel.Root.Visible()
	if look.WindowForm == look.Sideways {
		column.W = w.sideWidth(b.W)
		column.X = b.Right() - column.W
	}
	top, bar := column, w.playBar.Root
	if top.H = control.HeightOf(w.topBar.Root, column.W); w.playbackBar.Root.Visible() {
		bar = w.playbackBar.Root
	}
	foot := column.Foot(max(control.HeightOf(bar, column.W), w.kit.Height()))
	top.Place(w.topBar.Root)
	foot.Place(bar)
	if column = column.Foot(column.H - top.H - gap); !onMap {
		column.H -= foot.H + gap
	}
	stage := column
	if look.WindowForm == look.Sideways {
		stage = look.Box{X: b.X, Y: b.Y, W: b.W - column.W - gap, H: b.H}
	}
	if w.notices.Root.Visible() {
		notice := look.Box{X: stage.X, Y: stage.Y, W: stage.W, H: w.notices.Height(stage.W)}
		notice.Place(w.notices.Root)
		stage = stage.Foot(stage.H - notice.H - gap)
	}
	switch {
	case onMap: // With a size it would draw, and so read every finished game.
		w.journeyMap.Place(stage, column)
	case panelled && look.WindowForm == look.Sideways:
		column.Place(w.panel.Root)
	case panelled && look.WindowForm == look.Upright:
		stage.Foot(0.5 * stage.H).Place(w.panel.Root)
		stage.H = 0.5*stage.H - gap
	case panelled:
		width := min(look.Clamp(b.W*0.33, 330, 560), b.W*0.5)
		stage.W -= width + gap
		look.Box{X: stage.Right() + gap, Y: stage.Y, W: width, H: stage.H}.Place(w.panel.Root)
	}
	stage.Place(w.board)
	stage.Place(w.hud)
	control.SetShown(bar, !onMap && (!look.Compact() || !w.winCard.Root.Visible()))
	w.board.Cover(w.winCard.Place(stage, foot))
}

// sideWidth is that of the column beside a sideways board.
func (w *window) sideWidth(whole float32) float32 {
	switch {
	case w.journeyMap.Root.Visible():
		return 0.42 * whole
	case w.panel.Root.Visible():
		return min(344, 0.56*whole)
	default:
		return 180
	}
}

// fit follows the window's size and the zoom, with new parts if that changes its form.
func (w *window) fit() {
	if w.screen.Fit(w.zoom()); w.form != look.WindowForm {
		w.buildContent()
	}
}

func (w *window) zoom() float32 { return float32(w.profile.Player.ZoomPercent()) / 100 }

// setZoom says so if the window has no room for more.
func (w *window) setZoom(percent int) {
	before, larger := w.screen.Scale(), percent > w.profile.Player.ZoomPercent()
	w.profile.Player.SetZoom(percent)
	w.fit()
	id := "status.zoom"
	if larger && w.screen.Scale() == before {
		id = "status.noRoom"
	}
	w.say(w.kit.Say(id, "percent", w.kit.Number(percent)), "")
}
