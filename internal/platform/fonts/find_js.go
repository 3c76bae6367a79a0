package fonts

import (
	"sync"
	"syscall/js"

	"hanoi/internal/platform"
)

// patience is how many milliseconds a font may take to arrive.
const patience = 30_000

// Find fetches the subset that scripts/fonts made for a language, from the folder
// "fonts" beside the page. It waits for the network, so it belongs in the background.
func Find(language, text string) (Family, error) {
	var family Family
	var fetching sync.WaitGroup
	fetching.Go(func() { family.Regular = fetch("fonts/" + language + "-regular.otf") })
	family.Bold = fetch("fonts/" + language + "-bold.otf")
	fetching.Wait()
	if !family.Regular.Has(text) || !family.Bold.Has(text) {
		return Family{}, ErrNotFetched
	}
	return newFamily(family.Regular, family.Bold)
}

// Installed reports whether a text can be shown without Find. In a page, the browser sets it.
func Installed(string) bool { return true }

// fetch returns the face at an address; whatever goes wrong leaves it without glyphs.
// net/http would add more to every visitor's download than the fonts weigh.
func fetch(address string) Face {
	options := js.Global().Get("Object").New()
	options.Set("signal", js.Global().Get("AbortSignal").Call("timeout", patience))
	var content []byte
	if response, err := platform.Await(js.Global().Call("fetch", address, options)); err == nil {
		if buffer, err := platform.Await(response.Call("arrayBuffer")); err == nil {
			content = make([]byte, buffer.Get("byteLength").Int())
			js.CopyBytesToGo(content, js.Global().Get("Uint8Array").New(buffer))
		}
	}
	return Parse(address, content)
}
