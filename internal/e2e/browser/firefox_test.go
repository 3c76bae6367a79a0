//go:build !js

package browser

import (
	"bufio"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/cdp"
	"github.com/go-rod/rod/lib/proto"
)

var firefoxProgram = flag.String("firefox", "", "also play in this Firefox, which needs a display for WebGL")

// firefox is a tab driven by WebDriver BiDi, since Firefox does not speak the protocol of the other tests.
type firefox struct {
	t       *testing.T
	socket  cdp.WebSocket
	context string
}

// params are those of every command used here.
type params struct {
	Capabilities *struct{} `json:"capabilities,omitempty"`
	Type         string    `json:"type,omitempty"`
	Context      string    `json:"context,omitempty"`
	Target       *params   `json:"target,omitempty"`
	URL          string    `json:"url,omitempty"`
	Wait         string    `json:"wait,omitempty"`
	Delta        int       `json:"delta,omitempty"`
	Viewport     *viewport `json:"viewport,omitempty"`
	Function     string    `json:"functionDeclaration,omitempty"`
	Expression   string    `json:"expression,omitempty"`
	AwaitPromise bool      `json:"awaitPromise"`
	Actions      []action  `json:"actions,omitempty"`
}

type viewport struct {
	Width  int `json:"width"`
	Height int `json:"height"`
}

// action is a device with its actions, or one of those.
type action struct {
	Type       string            `json:"type"`
	ID         string            `json:"id,omitempty"`
	Parameters map[string]string `json:"parameters,omitempty"`
	Actions    []action          `json:"actions,omitempty"`
	Value      string            `json:"value,omitempty"`
	Button     int               `json:"button"`
	X          int               `json:"x"`
	Y          int               `json:"y"`
}

type reply struct {
	Context string
	Result  struct{ Value json.RawMessage }
}

// With no names resolved and no proxy, it reaches only the test's server.
const firefoxPreferences = `user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("webgl.force-enabled", true);
user_pref("intl.accept_languages", "en");
user_pref("media.volume_scale", "0.0");
user_pref("browser.download.alwaysOpenPanel", false);
user_pref("browser.download.folderList", 2);
user_pref("browser.download.dir", %q);`

func openFirefox(t *testing.T, downloads string) *firefox {
	profile := t.TempDir()
	writeFile(t, profile, "user.js", fmt.Appendf(nil, firefoxPreferences, downloads))
	cmd := exec.Command(*firefoxProgram, "--no-remote", "--profile", profile, "--remote-debugging-port", "0")
	log, _ := cmd.StderrPipe() // It fails only after the start.
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Wait()
	})
	f, address := &firefox{t: t}, ""
	for lines := bufio.NewScanner(log); address == "" && lines.Scan(); {
		_, address, _ = strings.Cut(lines.Text(), "BiDi listening on ")
	}
	if err := f.socket.Connect(t.Context(), address+"/session", map[string][]string{"Sec-WebSocket-Key": {"dG93ZXIgb2YgaGFub2khIQ=="}}); err != nil {
		t.Fatal(err)
	}
	f.call("session.new", params{Capabilities: &struct{}{}})
	f.context = f.call("browsingContext.create", params{Type: "tab"}).Context
	f.call("browsingContext.setViewport", params{Context: f.context, Viewport: &viewport{width, height}})
	return f
}

func (f *firefox) call(method string, with params) reply {
	f.t.Helper()
	encoded, _ := json.Marshal(with) // These types always encode.
	command := fmt.Appendf(nil, `{"id": 1, "method": %q, "params": %s}`, method, encoded)
	var answer struct {
		Type   string
		Result reply
	}
	_ = f.socket.Send(command) // A failure shows in the answer.
	if text, err := f.socket.Read(); json.Unmarshal(text, &answer) != nil || answer.Type != "success" {
		f.t.Fatalf("%s: %s (%v)", method, text, err)
	}
	return answer.Result
}

func (f *firefox) value(expression string) string {
	return string(f.call("script.evaluate", params{Expression: expression, Target: &params{Context: f.context}, AwaitPromise: true}).Result.Value)
}

func (f *firefox) until(what string, done func() bool) {
	f.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(30 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.t.Fatalf("never true: %s\nthe page: %s", what, f.value(`String([document.title, advice.textContent, said])`))
		}
	}
}

func (f *firefox) waitFor(condition string) {
	f.t.Helper()
	f.until(condition, func() bool { return f.value(`(async () => Boolean(await (`+condition+`)))()`) == "true" })
}

func (f *firefox) wantTitle(part string) {
	f.t.Helper()
	f.waitFor(fmt.Sprintf("cover.hidden && document.title.includes(%q)", part))
}

// WebDriver's characters for keys.
const control, enter = "\ue009", "\ue007"

// keys types characters. Ctrl stays down for those that follow it.
func (f *firefox) keys(text string) {
	keyboard := action{Type: "key", ID: "keys"}
	for key := range strings.SplitSeq(text, "") {
		keyboard.Actions = append(keyboard.Actions, action{Type: "keyDown", Value: key})
		if key != control {
			keyboard.Actions = append(keyboard.Actions, action{Type: "keyUp", Value: key})
		}
	}
	f.call("input.performActions", params{Context: f.context, Actions: []action{keyboard}})
	f.call("input.releaseActions", params{Context: f.context})
}

func (f *firefox) drag(kind string, from, to proto.Point) {
	move := func(at proto.Point) action { return action{Type: "pointerMove", X: int(at.X), Y: int(at.Y)} }
	pointer := action{Type: "pointer", ID: kind, Parameters: map[string]string{"pointerType": kind}}
	pointer.Actions = []action{move(from), {Type: "pointerDown"}, move(from.Add(proto.Point{X: 40})), move(to), {Type: "pointerUp"}}
	f.call("input.performActions", params{Context: f.context, Actions: []action{pointer}})
}

func TestInFirefox(t *testing.T) {
	if *firefoxProgram == "" {
		t.Skip("it runs with -firefox PROGRAM")
	}
	h, downloads := newHost(t, trusted), t.TempDir()
	f := openFirefox(t, downloads)
	f.call("script.addPreloadScript", params{Function: "() => {" + strings.Join([]string{noteSpeech, drawLittle, noteLetters}, ";") + "}"})
	f.call("browsingContext.navigate", params{Context: f.context, URL: h.address, Wait: "complete"})
	f.wantTitle("4 disks, 0 moves")
	f.keys("-")
	f.drag("mouse", peg('A'), peg('C'))
	f.wantTitle("3 disks, 1 move")
	f.drag("touch", peg('A'), peg('B'))
	f.wantTitle("2 moves")

	f.waitFor(`navigator.serviceWorker.controller`)
	h.offline.Store(true)
	f.call("browsingContext.reload", params{Context: f.context, Wait: "complete"})
	f.wantTitle("2 moves")
	f.keys("3213212313")
	f.wantTitle("solved in 7 moves")

	f.keys(control + "s")
	f.until("a saved game", func() bool {
		saved, _ := filepath.Glob(filepath.Join(downloads, "*.hanoi"))
		text, _ := os.ReadFile(strings.Join(saved, ""))
		return strings.Contains(string(text), "A->C")
	})
	f.keys("r12" + control + "c")
	f.waitFor(`said.some((text) => text.includes("Copied"))`)

	f.keys("j" + enter)
	f.waitFor(`history.state?.depth === 2`)
	f.call("browsingContext.traverseHistory", params{Context: f.context, Delta: -1})
	f.wantTitle("Journey")

	f.value(fmt.Sprintf("location.hash = %q", "sheet="+firstSheet().Code()))
	f.waitFor(`document.activeElement.id === "typing"`)
	f.keys("Zoë 민준 ★ " + control + "v")
	f.keys(enter)
	f.waitFor(stored("players/") + `.includes('name = "Zoë 민준 ★ 3,2/1/_"') && painted.some((text) => text.includes("민준 ★"))`)
}
