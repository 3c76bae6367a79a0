//go:build !js

package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

// noteSounds counts the sounds that start and are not silent.
const noteSounds = `globalThis.sounds = 0;
	const start = AudioBufferSourceNode.prototype.start;
	AudioBufferSourceNode.prototype.start = function () {
		sounds += this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
		start.call(this);
	}`

// noteKeys lists the keys that the page keeps from the browser.
const noteKeys = `globalThis.taken = [];
	addEventListener("keydown", (e) => setTimeout(() => e.defaultPrevented && taken.push(e.key)), true)`

func TestAGameByMouseTouchAndKeys(t *testing.T) {
	b := open(t, newHost(t, trusted).address, noteSounds, noteKeys)
	if name := b.value(`document.activeElement.role + ": " + document.activeElement.ariaLabel`); name != "application: Tower of Hanoi" {
		t.Errorf("the focus is on %q", name)
	}
	b.keys("-")
	b.wantTitle("3 disks, 0 moves")

	b.click(peg('A'))
	b.click(peg('C'))
	b.wantTitle("1 move")
	b.Mouse.MustMoveTo(peg('A').X, peg('A').Y).MustDown(proto.InputMouseButtonLeft)
	b.Mouse.MustMoveTo(peg('A').X+40, peg('A').Y).MustMoveTo(peg('B').X, peg('B').Y).MustUp(proto.InputMouseButtonLeft)
	b.wantTitle("2 moves")

	b.touch(peg('C'), peg('C').Add(proto.Point{X: 4, Y: 3})) // A finger wobbles.
	b.touch(peg('B'))
	b.wantTitle("3 moves")
	b.touch(peg('A'), peg('B'), peg('C'))
	b.wantTitle("4 moves")

	b.keys("ba")
	b.wantTitle("5 moves")
	b.press(input.ControlLeft, 'z')
	b.wantTitle("4 moves")
	b.press(input.ControlLeft, input.ShiftLeft, 'z')
	b.press(input.Numpad2)
	b.keys("3")
	b.wantTitle("6 moves")
	for _, key := range []proto.InputDispatchKeyEvent{{Key: "ф", Code: "KeyA"}, {Key: `"`, Code: "Digit3"}} { // Russian, and AZERTY
		for _, key.Type = range []proto.InputDispatchKeyEventType{"keyDown", "keyUp"} {
			b.must(key.Call(b))
		}
	}
	b.wantTitle("solved in 7 moves")
	b.waitFor(`sounds > 0`)
	b.waitFor(stored("finished/") + `.startsWith("hanoi-game 2")`)

	b.keys("s ")
	b.press(input.End)
	b.wantTitle("7 of 7")
	b.press(input.Home)
	b.wantTitle("0 of 7")

	b.value(`new Promise(setTimeout).then(() => taken.length = 0)`)
	b.press(input.F6)
	b.press(input.ControlLeft, '0')
	b.press(input.F1)
	b.waitFor(`taken.includes("F1")`)
	if taken := b.value(`taken`); taken != "F1" {
		t.Errorf("the page kept %s from the browser", taken)
	}
}

// noteCopy tells when the clipboard has been written, in either way.
const noteCopy = `addEventListener("copy", () => globalThis.copied = true);
	const write = navigator.clipboard?.writeText.bind(navigator.clipboard);
	if (write) navigator.clipboard.writeText = (text) => write(text).then(() => globalThis.copied = true)`

func TestWritingCopyingAndPasting(t *testing.T) {
	for name, surname := range map[string]string{trusted: "Đỗ", plainHTTP: "Ива"} {
		t.Run(name, func(t *testing.T) {
			b := open(t, newHost(t, name).address+"#sheet="+firstSheet().Code(), noteCopy)
			b.waitFor(`document.activeElement.id === "typing"`)
			b.keys("Zo")
			b.MustInsertText("ë " + surname) // As an input method or a tablet's keyboard does.
			b.press(input.ControlLeft, 'a')
			b.press(input.ControlLeft, 'c')
			b.press(input.End)
			b.keys(" ")
			b.waitFor(`globalThis.copied`)
			b.paste()
			b.press(input.Enter)
			b.waitFor(stored("players/") + fmt.Sprintf(`.includes('name = "Zoë %s Zoë %[1]s"')`, surname))
			b.waitFor(`document.activeElement.role === "application"`)
			if strings.Contains(b.value(`location.href`), "#") {
				t.Error("the link stays in the address, so a reload would follow it again")
			}
		})
	}
}

func TestTheLiveRegionAndLinks(t *testing.T) {
	address := newHost(t, trusted).address
	b := open(t, address+"#level=99-1")
	if region := b.value(`[speech.role, speech.ariaLive]`); region != "status,polite" {
		t.Errorf("the live region is %s", region)
	}
	b.hear("There is no level")
	b.press(input.Escape)
	b.hear("closed")
	b.keys("1")
	b.hear("disk 1")
	b.keys("3")
	b.wantTitle("4 disks, 1 move")
	b.hear("C")

	for _, link := range [][2]string{{"#code=" + codeOf(t, "classic", "6"), "6 disks"}, {"#level=3-4", "3-4"}, {"#daily", "daily 2"}} {
		b.value(fmt.Sprintf("location.href = %q", address+link[0]))
		b.wantTitle(link[1])
	}
}

// noteTurns counts the times that background work lets the page run.
const noteTurns = `addEventListener("load", () => {
		const nextTask = page.nextTask;
		page.nextTask = () => (globalThis.turns++, nextTask());
	})`

func TestASearchLetsThePageRun(t *testing.T) {
	b := open(t, newHost(t, trusted).address, noteTurns)
	b.value(fmt.Sprintf("globalThis.turns = 0, location.hash = %q", "code="+codeOf(t, "ring", "12")))
	b.wantTitle("12 disks")
	b.keys("s")
	b.wantTitle("12 disks, move ")
	if b.value(`turns`) == "0" {
		t.Error("16 million positions were searched without a pause")
	}
}

func TestTheGameFollowsATurnedTabletAndADarkTheme(t *testing.T) {
	b := open(t, newHost(t, trusted).address, noteBackground)
	b.keys("12")
	b.wantTitle("1 move")
	b.must(proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}}.Call(b))
	b.waitFor(`background < 0.2`)
	b.MustSetViewport(height, width, 2, false)
	b.waitFor(fmt.Sprintf(`Math.abs(drawnWidth - %d) < 4`, 2*height))
	b.touch(proto.Point{X: height / 6, Y: width * 0.7}, proto.Point{X: height * 5 / 6, Y: width * 0.7})
	b.wantTitle("2 moves")
	b.waitFor(`cover.hidden`)
}

// noteBackground keeps the last frame's width, and the red of its background.
const noteBackground = `const { clearColor, viewport } = WebGLRenderingContext.prototype;
	Object.assign(WebGLRenderingContext.prototype, {
		clearColor(...colour) { globalThis.background = colour[0]; clearColor.apply(this, colour) },
		viewport(...box) { globalThis.drawnWidth = box[2]; viewport.apply(this, box) },
	})`

func TestOnAPhoneASwipeReachesTheEndOfTheMenu(t *testing.T) {
	b := open(t, newHost(t, trusted).address, noteBackground)
	b.MustSetViewport(640, 320, 2, true)
	b.waitFor(`Math.abs(drawnWidth - 1280) < 4`)
	b.waitFor(`new Promise((done) => setTimeout(done, 1000, true))`) // The game follows a size once it has lasted.
	b.touch(proto.Point{X: 80, Y: 200}, proto.Point{X: 370, Y: 200})
	b.wantTitle("1 move")
	b.touch(proto.Point{X: 610, Y: 30})
	b.hear("Menu")
	for range 4 {
		b.touch(proto.Point{X: 320, Y: 250}, proto.Point{X: 320, Y: 10})
	}
	b.waitFor(`new Promise((done) => setTimeout(done, 1000, true))`)
	b.touch(proto.Point{X: 320, Y: 230})
	b.hear("Version")
}
