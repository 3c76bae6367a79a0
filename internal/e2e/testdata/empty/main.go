// Empty is the baseline of the window's benchmarks: a Fyne window of the game's size with nothing in it.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
)

func main() {
	app.SetMetadata(fyne.AppMetadata{ID: "empty", Migrations: map[string]bool{"fyneDo": true}})
	window := app.New().NewWindow("Empty")
	window.Resize(fyne.NewSize(1120, 716))
	window.ShowAndRun()
}
