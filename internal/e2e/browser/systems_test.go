//go:build !js

package browser

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

// back presses Back once the history has caught up with a depth.
func (b tab) back(depth int) {
	b.t.Helper()
	b.waitFor(fmt.Sprintf("(history.state?.depth ?? 0) === %d", depth))
	b.value(`setTimeout(() => history.back(), 50)`) // The page may be gone before it answers.
}

func TestBackGoesUpOneScreenAndLeavesOnlyFromTheFirst(t *testing.T) {
	b := open(t, newHost(t, trusted).address)
	b.keys("o")
	b.waitFor(`history.state?.depth === 1`)
	b.press(input.Escape) // It leaves no entry behind.
	b.waitFor(`!history.state`)
	b.keys("j")
	b.press(input.Enter)
	b.wantTitle("1-1")
	b.waitFor(`history.state?.depth === 2`)
	b.reload()
	b.keys("o")
	b.back(3)
	b.hear("closed")
	b.wantTitle("1-1")
	b.back(2)
	b.wantTitle("Journey")
	b.back(1)
	b.wantTitle("4 disks")
	b.back(0)
	b.waitFor(`location.href === "about:blank"`)
}

func TestItInstallsAndAsksForLastingStorageAfterAWin(t *testing.T) {
	b := open(t, newHost(t, trusted).address+"#code="+codeOf(t, "classic", "1"), `navigator.storage.persist = async () => globalThis.asked = true`)
	obstacles, err := proto.PageGetInstallabilityErrors{}.Call(b)
	b.must(err)
	for _, obstacle := range obstacles.InstallabilityErrors {
		t.Errorf("it cannot be installed: %s", obstacle.ErrorID)
	}
	if b.value(`globalThis.asked`) == "true" {
		t.Error("it asked before there was anything to keep")
	}
	b.keys("13")
	b.waitFor(`globalThis.asked`)
}

func TestAFileSaysThatItNeedsAHost(t *testing.T) {
	b := blankTab(t)
	index, err := filepath.Abs(filepath.Join(built, "index.html"))
	b.must(err)
	b.MustNavigate("file://" + index)
	b.waitFor(`advice.textContent.includes("web host")`)
}

func TestInAnotherSitesFrame(t *testing.T) {
	address := newHost(t, trusted).address + "#level=1-1"
	around := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = fmt.Fprintf(w, `<!doctype html><iframe src=%q width=780 height=540 sandbox="allow-scripts allow-same-origin allow-popups"></iframe>`, address)
	}))
	defer around.Close()
	outer := blankTab(t, drawLittle, noteCopy)
	outer.MustNavigate(around.URL)
	outer.waitFor(`frames.length`)
	b := tab{outer.MustElement("iframe").MustFrame(), t}
	b.waitForGame()
	opened := outer.MustWaitOpen()
	b.MustElement("#accept").MustClick()
	own := tab{opened(), t}
	own.wantTitle("1-1")
	own.MustClose()

	outer.press(input.ControlLeft, 's') // The sandbox drops the download without a word.
	b.hear("If it is not in your downloads")
	outer.press(input.ControlLeft, 'c') // It refuses navigator.clipboard too.
	b.hear("Copied")
	if b.value(`globalThis.copied`) != "true" {
		t.Error("nothing was copied")
	}
}

// onlyInAClick refuses pickers, tabs and copying outside the click that asks for them, as WebKit does.
const onlyInAClick = `const clicked = () => globalThis.event?.type === "click", showPicker = HTMLInputElement.prototype.showPicker;
	HTMLInputElement.prototype.showPicker = function () { if (!clicked()) throw new DOMException("", "NotAllowedError"); showPicker.call(this) };
	globalThis.open = (address) => clicked() ? globalThis.opened = address : null;
	navigator.clipboard.writeText = async () => { if (!clicked()) throw new DOMException("", "NotAllowedError") };
	document.execCommand = () => false`

func TestWhatABrowserRefusesGetsAButton(t *testing.T) {
	b := open(t, newHost(t, trusted).address, onlyInAClick)
	answer := func(key input.Key) {
		b.waitFor(`asking.open`)
		b.press(key)
		b.waitFor(`!asking.open`)
	}
	b.press(input.ControlLeft, 'c')
	answer(input.Escape)
	b.waitFor(`said.some((text) => text.includes("Nothing was copied"))`)
	if said := b.value(`said`); strings.Contains(said, "Copied") {
		t.Errorf("it said: %s", said)
	}
	b.press(input.Escape)
	b.press(input.ControlLeft, 'c')
	answer(input.Enter)
	b.hear("Copied")

	b.value(`page.download("report.html", new Uint8Array()), page.showDownload("report.html")`)
	answer(input.Enter)
	b.waitFor(`globalThis.opened?.startsWith("blob:")`)

	choose, err := b.Timeout(patience).HandleFileDialog()
	b.must(err)
	b.press(input.ControlLeft, 'o')
	answer(input.Enter)
	b.must(choose([]string{writeFile(t, t.TempDir(), "moves.txt", []byte("A->B\nA->C\nB->C\n"))}))
	b.wantTitle(" of 3")
}

func TestLostWebGLReloadsOnce(t *testing.T) {
	const lose = `(globalThis.old = true, document.querySelector("canvas").getContext("webgl").getExtension("WEBGL_lose_context").loseContext())`
	// The page's clock reads 0 at the loss, so that even a slow machine has only just reloaded.
	b := open(t, newHost(t, trusted).address, `const now = performance.now.bind(performance); performance.now = () => globalThis.old ? 0 : now()`)
	b.keys("12")
	b.wantTitle("1 move")
	b.value(lose)
	b.waitFor(`!globalThis.old && cover.hidden`)
	b.wantTitle("1 move")
	b.value(lose)
	b.waitFor(`advice.textContent.includes("has stopped")`)
}

func TestTheSystemsWishesHoldUntilThePlayerChooses(t *testing.T) {
	b := blankTab(t, noteBackground)
	wish := func(motion, contrast string) {
		b.must(proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{
			{Name: "prefers-reduced-motion", Value: motion}, {Name: "prefers-contrast", Value: contrast},
		}}.Call(b))
	}
	wish("reduce", "more")
	b.MustNavigate(newHost(t, trusted).address)
	b.waitForGame()
	b.waitFor(`background === 0 && ` + stored("players/") + `.includes("reduced_motion = true")`)
	b.keys("o")
	for range 6 {
		b.press(input.Tab)
	}
	b.hear("Reduce")
	b.press(input.Space)
	wish("reduce", "no-preference")
	b.waitFor(`background > 0.8 && ` + stored("players/") + `.includes("reduced_motion = false")`)
}

func TestTheDailyPuzzleFollowsAChangeOfTheClocks(t *testing.T) {
	b := blankTab(t, drawLittle)
	// These zones are 25 hours apart, so they never have the same date.
	b.must(proto.EmulationSetTimezoneOverride{TimezoneID: "Pacific/Pago_Pago"}.Call(b))
	b.MustNavigate(newHost(t, trusted).address + "#daily")
	b.wantTitle("daily 2")
	b.must(proto.EmulationSetTimezoneOverride{TimezoneID: "Pacific/Kiritimati"}.Call(b))
	b.value(`location.hash = "daily"`)
	b.waitFor(`document.title.includes("daily " + new Date().toLocaleDateString("sv"))`)
}

// typeAsIOS presses keys as the Korean keyboard of iOS does, which rewrites the last syllable and reports no composition.
const typeAsIOS = `[["ㄱ", 0, "ㄱ"], ["ㅣ", 1, "기"], ["ㅁ", 1, "김"], ["ㅅ", 0, "ㅅ"], ["ㅓ", 1, "서"], ["ㄴ", 1, "선"], ["Backspace", 1, "서"]].forEach(([key, erased, text]) => {
		if (!typing.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }))) return;
		if (erased) document.execCommand("delete");
		document.execCommand("insertText", false, text);
	})`

func TestTheKoreanKeyboardOfIOS(t *testing.T) {
	b := open(t, newHost(t, trusted).address+"#sheet="+firstSheet().Code())
	b.waitFor(`document.activeElement.id === "typing"`)
	b.keys("7 ")
	b.value(typeAsIOS)
	b.press(input.Enter)
	b.waitFor(stored("players/") + `.includes('name = "7 김서"')`)
}
