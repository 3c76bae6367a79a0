package platform

import (
	"context"
	"net/url"
	"syscall/js"
	"time"
)

// InBrowser tells whether the game runs in a web page.
const InBrowser = true

// Page returns what assets/web/page.js offers the game.
func Page() js.Value { return js.Global().Get("page") }

// Element returns the page's element with an id.
func Element(id string) js.Value { return js.Global().Get("document").Call("getElementById", id) }

// PageAddress returns the address of the game's page, and "" outside a browser.
func PageAddress() string {
	location := js.Global().Get("location")
	return location.Get("origin").String() + location.Get("pathname").String()
}

// Listen calls handle for as long as the page lives, before any listener of Fyne's. It must not block.
func Listen(target js.Value, event string, handle func(event js.Value)) {
	target.Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}), map[string]any{"capture": true, "passive": false})
}

// Await waits for a promise. A listener must not call it, as the page stands still until that returns.
func Await(promise js.Value) (js.Value, error) {
	values, failures := make(chan js.Value, 1), make(chan js.Value, 1)
	into := func(results chan<- js.Value) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any {
			results <- args[0]
			return nil
		})
	}
	kept, broken := into(values), into(failures)
	defer kept.Release()
	defer broken.Release()
	promise.Call("then", kept, broken)
	select {
	case value := <-values:
		return value, nil
	case failure := <-failures:
		return js.Undefined(), js.Error{Value: failure}
	}
}

// longestTurn is how long background work keeps the page's one thread: most of a frame.
const longestTurn = 12 * time.Millisecond

// WithYield returns a context for background work. A page has one thread, so
// asking for its Err now and then also lets the page draw and take input.
func WithYield(ctx context.Context) context.Context { return &yielding{ctx, time.Now()} }

type yielding struct {
	context.Context
	turnBegan time.Time
}

func (c *yielding) Err() error {
	if time.Since(c.turnBegan) > longestTurn {
		_, _ = Await(Page().Call("nextTask")) // It cannot fail.
		c.turnBegan = time.Now()
	}
	return c.Context.Err()
}

// SaveUserFile gives the user a file that she has asked for, as a download.
func SaveUserFile(path string, data []byte) error {
	bytes := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	Page().Call("download", path, bytes)
	return nil
}

// SavedMessage names the message that is true after SaveUserFile. A page is never told what became of a download.
func SavedMessage() string {
	if Page().Call("inAnotherSite").Bool() {
		return "web.mayBeBlocked"
	}
	return "web.sent"
}

// OpenPage shows a saved page in a new tab. Where that is blocked, the game's page offers a button for it.
func OpenPage(path string, _ func(*url.URL) error) error {
	Page().Call("showDownload", path)
	return nil
}

// InLocalZone returns a moment as the wall clock shows it. Go asks the browser for its offset only once, and so misses a change of the clocks.
func InLocalZone(t time.Time) time.Time {
	minutesWest := js.Global().Get("Date").New(t.UnixMilli()).Call("getTimezoneOffset").Int()
	return t.In(time.FixedZone("", -60*minutesWest))
}

// Prefers reports whether the user's system asks for ReducedMotion or MoreContrast.
func Prefers(query string) bool { return js.Global().Call("matchMedia", query).Get("matches").Bool() }
