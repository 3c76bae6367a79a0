package page

import (
	"syscall/js"
	"unicode"

	"hanoi/internal/platform"
)

// typing is the page's hidden field, for what no key stands for: an input method, a dead key or a tablet's keyboard.
// It keeps its text and passes on each difference, as the Korean keyboard of iOS builds a syllable by rewriting it.
type typing struct {
	element js.Value
	passed  []rune // its text, as far as the game has it
}

func listenToTyping(k *keyboard) *typing {
	t := &typing{element: platform.Element("typing")}
	passOn := func(e js.Value) {
		if e.Get("isComposing").Truthy() {
			return
		}
		text, same := []rune(t.element.Get("value").String()), 0
		for same < min(len(text), len(t.passed)) && text[same] == t.passed[same] {
			same++
		}
		erased := len(t.passed) - same
		t.passed = text
		k.kit.Loop.Post(func() { k.write(erased, text[same:]) })
	}
	platform.Listen(t.element, "input", passOn)
	platform.Listen(t.element, "compositionend", passOn)
	platform.Listen(js.Global(), "pointerdown", func(js.Value) { t.empty() })
	platform.Listen(t.element, "blur", func(js.Value) { t.empty() })
	return t
}

// composes reports whether a key must reach the field, though the browser marks it as no part of a composition.
func (t *typing) composes(key Key) bool {
	return t.element.Call("matches", ":focus").Bool() && (unicode.Is(unicode.Hangul, key.Character()) || key.Meaning == "Backspace" && len(t.passed) > 0)
}

// empty is due whenever the game's own cursor may move. It spares a composition that is under way.
func (t *typing) empty() {
	if t.element.Get("value").String() == string(t.passed) {
		t.element.Set("value", "")
		t.passed = nil
	}
}
