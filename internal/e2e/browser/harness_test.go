//go:build !js

package browser

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"

	"hanoi/game"
	"hanoi/internal/class"
)

const (
	root = "../../.."
	// patience only bounds a failure.
	patience = 90 * time.Second
	// folder is where a host keeps the game: not at its root.
	folder = "/class/7b/"
	// The size of the page, as of a small tablet.
	width, height = 800, 560
)

// Names for the test's own server. All others are unknown to the browser.
const (
	trusted   = "127.0.0.1"
	plainHTTP = "school.test"       // has no service worker, Web Locks or navigator.clipboard
	refusing  = "refused.localhost" // for which the browser's settings block storage
)

var (
	chromium *rod.Browser
	built    = filepath.Join(root, "build", "web")
)

func TestMain(m *testing.M) {
	if err := withChromium(func() { m.Run() }); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func withChromium(run func()) error {
	if out, err := exec.Command(filepath.Join(root, "scripts", "web"), "--build").CombinedOutput(); err != nil {
		return fmt.Errorf("scripts/web: %w\n%s", err, out)
	}
	program, err := exec.LookPath("chromium")
	if err != nil {
		return err
	}
	l := launcher.New().Bin(program).Leakless(false).HeadlessNew(true).NoSandbox(os.Geteuid() == 0).
		Set("disable-quic").Set("disable-component-update").Set("no-proxy-server").Set("mute-audio").
		Set("use-angle", "swiftshader").Set("enable-unsafe-swiftshader").Set("accept-lang", "en").
		Set("host-resolver-rules", fmt.Sprintf("MAP %s %s, MAP %s %[2]s, MAP * ~NOTFOUND, EXCLUDE %[2]s", plainHTTP, trusted, refusing)).
		Preferences(`{"profile": {"content_settings": {"exceptions": {"cookies": {"` + refusing + `,*": {"setting": 2}}}}}}`)
	address, err := l.Launch()
	if err != nil {
		return err
	}
	defer l.Cleanup()
	chromium = rod.New().ControlURL(address).NoDefaultDevice()
	if err := chromium.Connect(); err != nil {
		l.Kill()
		return err
	}
	run()
	return chromium.Close()
}

// host is a static host. It has a port of its own, and so the browser keeps its storage apart.
type host struct {
	address string
	files   atomic.Value // the folder that it serves
	offline atomic.Bool
	asked   sync.Map // the paths
}

func newHost(t testing.TB, name string) *host {
	h := &host{}
	h.files.Store(built)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if h.offline.Load() {
			panic(http.ErrAbortHandler)
		}
		if !strings.HasPrefix(r.URL.Path, folder) && r.URL.Path != "/favicon.ico" {
			t.Errorf("the page asked for %s, outside its folder", r.URL)
		}
		h.asked.Store(strings.TrimPrefix(r.URL.Path, folder), true)
		w.Header().Set("Cache-Control", "no-store") // What works offline then does so by the worker.
		http.StripPrefix(folder, http.FileServer(http.Dir(h.files.Load().(string)))).ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	h.address = strings.Replace(server.URL, trusted, name, 1) + folder
	return h
}

// tab is one of the browser's tabs. Its Must methods fail the test.
type tab struct {
	*rod.Page
	t testing.TB
}

// noteSpeech keeps what the live region has said.
const noteSpeech = `globalThis.said = [];
	addEventListener("DOMContentLoaded", () => {
		const region = document.getElementById("speech");
		if (region) new MutationObserver((changes) => changes.forEach((c) => said.push(c.addedNodes[0]?.data ?? ""))).observe(region, { childList: true });
	})`

// blankTab runs each script before any page that the tab shows.
func blankTab(t testing.TB, scripts ...string) tab {
	b := tab{chromium.MustPage().WithPanic(func(err any) { t.Fatal(err) }), t}
	t.Cleanup(func() { _ = b.Close() }) // The test may have closed it.
	b.MustSetViewport(width, height, 1, false)
	for _, script := range append(scripts, noteSpeech) {
		b.MustEvalOnNewDocument(script)
	}
	return b
}

// drawLittle gives the first player settings that spare software GL most of its frames.
const drawLittle = `try {
		localStorage["tower-of-hanoi/players/TESTPLAYER22.toml"] ??= "version = 1\nreduced_motion = true\nno_landscape = true\nhas_moved = true\nend = true\n"
	} catch {}`

// open shows the game in a new tab.
func open(t testing.TB, address string, scripts ...string) tab {
	t.Helper()
	b := blankTab(t, append(scripts, drawLittle)...)
	b.MustNavigate(address)
	b.waitForGame()
	return b
}

func (b tab) waitForGame() {
	b.t.Helper()
	b.waitFor(`document.querySelector("canvas[role=application]")`)
}

func (b tab) reload() {
	b.t.Helper()
	b.MustReload()
	b.waitForGame()
}

func (b tab) value(expression string) string {
	return b.MustEval(`async () => String(await (` + expression + `))`).Str()
}

func (b tab) waitFor(condition string) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(30 * time.Millisecond) {
		if result, err := b.Eval(`async () => Boolean(await (` + condition + `))`); err == nil && result.Value.Bool() {
			return
		}
		if time.Now().After(deadline) {
			b.t.Fatalf("never true: %s\nthe page: %s", condition, b.value(`[document.title, document.getElementById("advice")?.textContent, said.join("\n")]`))
		}
	}
}

func (b tab) wantTitle(part string) {
	b.t.Helper()
	b.waitFor(fmt.Sprintf("document.title.includes(%q)", part))
}

// hear waits for the live region to say something, and forgets all up to that.
func (b tab) hear(part string) {
	b.t.Helper()
	b.waitFor(fmt.Sprintf("said.splice(0, said.findIndex((text) => text.includes(%q)) + 1).length", part))
}

// stored is an expression for all that the game has stored under keys with a part.
func stored(part string) string {
	return fmt.Sprintf(`Object.entries(localStorage).filter(([key]) => key.includes(%q)).map(([, text]) => text).join("")`, part)
}

// keys types ASCII characters.
func (b tab) keys(text string) {
	for _, r := range text {
		b.press(input.Key(r))
	}
}

// press holds down all keys but the last, and types that.
func (b tab) press(keys ...input.Key) {
	b.MustActivate()
	b.KeyActions().Press(keys[:len(keys)-1]...).Type(keys[len(keys)-1]).MustDo()
}

// peg returns the middle of one of three pegs.
func peg(name rune) proto.Point {
	return proto.Point{X: width * (float64(name-'A') + 0.5) / 3, Y: height * 0.65}
}

func (b tab) click(at proto.Point) {
	b.Mouse.MustMoveTo(at.X, at.Y).MustClick(proto.InputMouseButtonLeft)
}

// touch puts a finger on the first place, moves it through the others and lifts it.
func (b tab) touch(places ...proto.Point) {
	b.Touch.MustStart(&proto.InputTouchPoint{X: places[0].X, Y: places[0].Y})
	for _, at := range places[1:] {
		b.Touch.MustMove(&proto.InputTouchPoint{X: at.X, Y: at.Y})
	}
	b.Touch.MustEnd()
}

func (b tab) must(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

// paste presses Ctrl+V. A headless browser must be told what that means.
func (b tab) paste() {
	key := proto.InputDispatchKeyEvent{Type: "keyDown", Key: "v", Code: "KeyV", Modifiers: input.ModifierControl, Commands: []string{"paste"}}
	b.must(key.Call(b))
	key.Type, key.Commands = "keyUp", nil
	b.must(key.Call(b))
}

func firstSheet() class.Sheet { return class.ReadySheets()[0] }

// codeOf returns the code of a rule set's standard puzzle.
func codeOf(t testing.TB, rules, disks string) string {
	puzzle, err := game.Spec{Rules: rules, Disks: disks}.Puzzle()
	if err != nil {
		t.Fatal(err)
	}
	return puzzle.Code()
}
