// Hanoi is the Tower of Hanoi, a desktop game.
package main

import (
	_ "embed"
	"os"

	"hanoi/internal/launch"
	"hanoi/internal/platform"
	"hanoi/ui"
)

// A plain build would look for this file at run time, beside the program.
//
//go:embed FyneApp.toml
var manifest string

func main() {
	app := launch.ReadManifest(manifest)
	stdout, stderr := platform.Output(app.Name)
	request, status, done := launch.Parse(os.Args[1:], app, stdout, stderr)
	if done {
		os.Exit(status)
	}
	err := ui.Run(ui.Options{
		ID: app.ID, Name: app.Name, Version: app.Version, Build: app.Build,
		Start: request.Start, Spec: request.Spec, File: request.File, Narrate: request.Narrate, DataDir: request.DataDir,
	})
	if err != nil {
		platform.Report(app.Name, err)
		os.Exit(launch.StatusFailed)
	}
}
