package control

import (
	"cmp"
	"context"

	"hanoi/ui/internal/look"
)

// refusingClipboard is a browser's, which answers later and may say no.
type refusingClipboard interface {
	TrySetContent(text string) (await func() (copied bool))
}

// Copy puts a text on the clipboard, and says what it was, or with no description the text itself.
func (k *Kit) Copy(text, description string) {
	k.CopyThen(text, func() {
		k.OnNote(k.Say("status.copied", "text", k.Plain().Cut(cmp.Or(description, text), 300)), look.IconTick)
	})
}

// CopyThen runs done once a text is on the clipboard, or else says that it is not.
func (k *Kit) CopyThen(text string, done func()) {
	clipboard, mayRefuse := k.Clipboard.(refusingClipboard)
	if !mayRefuse {
		k.Clipboard.SetContent(text)
		done()
		return
	}
	await := clipboard.TrySetContent(text)
	k.Loop.Background(func(context.Context) func() {
		if await() {
			return done
		}
		return func() { k.Tell(k.Say("button.copy"), k.Say("web.notCopied")) }
	})
}
