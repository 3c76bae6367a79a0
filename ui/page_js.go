package ui

import (
	"context"
	"slices"
	"syscall/js"

	"hanoi/internal/controller"
	"hanoi/internal/document"
	"hanoi/internal/platform"
	"hanoi/ui/internal/chrome"
	"hanoi/ui/internal/page"
)

// startInPlace fills the window and joins it to its page. The page's events come on
// other goroutines, so a listener changes the game only by posting to the loop.
func startInPlace(w *window) {
	clipboard := &page.Clipboard{}
	w.kit.Clipboard = clipboard
	adaptCommands(w, clipboard)
	w.start()
	for _, query := range []string{platform.ReducedMotion, platform.MoreContrast} {
		platform.Listen(js.Global().Call("matchMedia", query), "change", func(js.Value) { w.loop.Post(w.restyle) })
	}
	page.Listen(w.commands, clipboard)
	platform.Listen(js.Global(), "dropped", func(e js.Value) {
		path := e.Get("detail").String()
		w.loop.Post(func() { w.openPaths(path) })
	})
	platform.Listen(js.Global(), "wentback", func(e js.Value) {
		depth := e.Get("detail").Int()
		w.loop.Post(func() { w.goBackTo(depth) })
	})
	followAddress := func() {
		if fragment := platform.Page().Call("takeFragment").String(); fragment != "" {
			w.kit.CloseDialogs()
			w.controller.Do(controller.Command{ID: controller.Open, Document: document.Link(fragment)})
		}
	}
	platform.Listen(js.Global(), "hashchange", func(js.Value) { w.loop.Post(followAddress) })
	w.app.Lifecycle().SetOnStarted(func() {
		followAddress()
		keepPageInformed(w)
		platform.Page().Call("started")
	})
}

// keepPageInformed tells the page, now and after each change, what it needs for Back and for storage.
func keepPageInformed(w *window) {
	inform := func() { platform.Page().Call("follow", w.depth(), !w.profile.HasUnsaved(), w.view.Card != nil) }
	w.controller.Changed = func(o controller.Outcome) {
		w.show(o)
		inform()
	}
	inform()
}

// adaptCommands leaves closing, and the keys for zoom and full screen, to the browser.
func adaptCommands(w *window, clipboard *page.Clipboard) {
	t := w.commands
	t.All = slices.DeleteFunc(t.All, func(c *chrome.Binding) bool { return c.ID == chrome.Quit })
	for _, id := range page.LeftToBrowser() {
		t.Named(id).Keys, t.Named(id).Shortcuts = nil, nil
	}
	fullScreen := t.Named(chrome.FullScreen)
	fullScreen.Checked, fullScreen.Show = nil, func() { platform.Page().Call("toggleFullScreen") }
	t.Named(chrome.Paste).Show = func() {
		if clipboard.Pasting() {
			w.paste()
			return
		}
		w.loop.Background(func(context.Context) func() { // The browser may ask the player first.
			text, err := platform.Await(platform.Page().Call("readClipboard"))
			if err != nil {
				return func() { w.say(w.kit.Say("web.pasteByKey"), "") }
			}
			return func() { clipboard.Offer(text.String(), w.paste) }
		})
	}
}

// offerKeyboard brings up a tablet's keyboard and the input method, or puts them away.
func offerKeyboard(wanted bool) { platform.Page().Call("offerKeyboard", wanted) }
