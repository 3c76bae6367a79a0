package page

import (
	"hanoi/internal/platform"
	"hanoi/ui/internal/chrome"
)

// Listen takes the page's keys, touches and wheel for as long as the page lasts.
func Listen(commands *chrome.Commands, clipboard *Clipboard) {
	listenToKeys(commands, clipboard)
	listenToPointer(commands.Kit.Canvas, commands.Kit.Loop)
}

// Clipboard holds a text only while it is being pasted. Fyne's asks for a permission at each paste.
type Clipboard struct {
	text    string
	pasting bool
}

// Pasting reports whether a text is on offer.
func (c *Clipboard) Pasting() bool { return c.pasting }

// Content implements fyne.Clipboard.
func (c *Clipboard) Content() string { return c.text }

// SetContent implements fyne.Clipboard.
func (c *Clipboard) SetContent(text string) { c.TrySetContent(text) }

// TrySetContent begins to copy a text. await blocks until the browser has taken or refused it.
func (*Clipboard) TrySetContent(text string) (await func() (copied bool)) {
	answer := platform.Page().Call("copy", text)
	return func() bool {
		copied, err := platform.Await(answer)
		return err == nil && copied.Truthy()
	}
}

// Offer runs paste with a text for content.
func (c *Clipboard) Offer(text string, paste func()) {
	*c = Clipboard{text, true}
	paste()
	*c = Clipboard{}
}
