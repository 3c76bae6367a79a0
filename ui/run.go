// Package ui is the game's window: it turns input into commands of the controller,
// and its views into words, sound and motion.
package ui

import (
	"context"
	"errors"
	"runtime/debug"
	"strings"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"hanoi/assets"
	"hanoi/game"
	"hanoi/internal/controller"
	"hanoi/internal/fynelog"
	"hanoi/internal/locale"
	"hanoi/internal/loop"
	"hanoi/internal/platform"
	"hanoi/internal/platform/filedialog"
	"hanoi/internal/platform/fonts"
	"hanoi/ui/internal/look"
)

// startGCPercent spares the start and its first frames most collections of garbage, which is handed back soon after.
const startGCPercent = 800

// Options say what the window opens on.
type Options struct {
	ID, Name, Version string // from FyneApp.toml
	Build             int

	Start   controller.Start
	File    string    // to open, if not empty
	Spec    game.Spec // the puzzle flags, by which File is checked
	Narrate bool      // start with narration on
	DataDir string    // empty for the system's per-user folder
}

// Run opens the window and returns when it is closed. It must be called on the
// main goroutine. An error means that no window opened, and advises the player.
func Run(options Options) error {
	if !platform.InBrowser {
		go readAhead()
	}
	fyneApp := newApp(options)
	w, err := open(fyneApp, options)
	if err != nil {
		return err
	}
	fyneApp.Run()
	w.shutDown()
	return nil
}

func newApp(options Options) fyne.App {
	metadata := fyne.AppMetadata{
		Name: options.Name, Version: options.Version, Build: options.Build,
		Icon:       fyne.NewStaticResource("icon.png", assets.Icon),
		Migrations: map[string]bool{"fyneDo": true},
	}
	// An app that starts with an id reads and writes Fyne's preferences file, outside
	// the data folder, and a damaged one can make every start panic.
	app.SetMetadata(metadata)
	fyneApp := app.NewWithID("")
	metadata.ID = options.ID
	app.SetMetadata(metadata)
	// Fyne would save its preferences through a queue that it is closing, and now and then wait for that for ever.
	if lifecycle, ok := fyneApp.Lifecycle().(interface{ SetOnStoppedHookExecuted(func()) }); ok {
		lifecycle.SetOnStoppedHookExecuted(nil)
	}
	return fyneApp
}

// readAhead has another core read the likeliest catalogue and the index of the system's fonts, while this one meets the display.
func readAhead() {
	locale.Load("")
	fonts.Installed("漢")
}

// open shows the window. With no display Fyne panics, and with too old an
// OpenGL it only logs and then exits 0, so its log is where the cause is found.
func open(fyneApp fyne.App, options Options) (w *window, err error) {
	endCapture := fynelog.Capture()
	defer func() {
		logged, panicked := endCapture(), recover()
		advice, cause := startAdvice(logged, panicked)
		if advice == startFailed {
			debug.PrintStack() // It still shows where the panic began.
		}
		if advice != "" {
			err = errors.New(locale.Load("").Say(advice, "cause", cause))
		}
	}()
	usualGCPercent := debug.SetGCPercent(startGCPercent)
	var loading sync.WaitGroup
	defer loading.Wait()
	filedialog.OnOpened(func(paths []string) { // By way of the background, it waits until the window runs.
		w.loop.Background(func(context.Context) func() { return func() { w.openPaths(paths...) } })
	})
	native := fyneApp.NewWindow(options.Name)
	w = newWindow(fyneApp, native, options, loop.New(func(f func()) { fyne.Do(unlessEnded(f)) }))
	loading.Go(look.LoadFonts) // It takes about as long as starting OpenGL.
	native.Content().Hide()    // Show would paint this stand-in over a window that it has just cleared.
	native.Show()              // X11 takes the window's class, by which a dock knows it, from this first title.
	loading.Wait()
	startInPlace(w)
	w.loop.After(prefetchAfter, func() { debug.SetGCPercent(usualGCPercent) })
	return w, nil
}

// unlessEnded lets f fail if GLFW has been shut down. From then until Run returns, Fyne still
// runs what is posted to it, and a panic there would end the program before its last save.
func unlessEnded(f func()) func() {
	return func() {
		defer func() {
			panicked := recover()
			if err, ok := panicked.(error); panicked != nil && (!ok || !strings.HasPrefix(err.Error(), "NotInitialized")) {
				panic(panicked)
			}
		}()
		f()
	}
}
