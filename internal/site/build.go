package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"html/template"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"hanoi/internal/locale"
)

// mostBytes bounds what a first visit downloads.
const mostBytes = 11_000_000

// indexPage is what index.html is filled with, and hands to page.js.
type indexPage struct {
	Game, Script string
	Bytes        int                          // of the game, for the progress bar
	Words        map[string]map[string]string // by language
	NoScript     string                       `json:"-"`
}

// build writes the site for a WebAssembly program. It runs in the project's root.
func build(wasm, folder string) error {
	goRoot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return fmt.Errorf("go env: %w", err)
	}
	read := func(path string) []byte {
		data, failure := os.ReadFile(path)
		if failure != nil {
			err = failure
		}
		return data
	}
	from := sources{
		wasm: read(wasm), index: read("assets/web/index.html"), worker: read("assets/web/worker.js"),
		script: read(filepath.Join(strings.TrimSpace(string(goRoot)), "lib/wasm/wasm_exec.js")),
		plain:  map[string][]byte{"icon.svg": read("assets/icon.svg"), "icon.png": read("assets/icon.png"), "manifest.json": read("assets/web/manifest.json")},
	}
	for _, name := range []string{"files", "letters", "screens", "page"} {
		from.script = append(from.script, read("assets/web/"+name+".js")...)
	}
	if err != nil {
		return err
	}
	files, size, err := from.layOut(mostBytes)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o666); err != nil {
			return err
		}
	}
	fmt.Printf("Built %s: a first visit downloads %.2f MB.\n", folder, float64(size)/1e6)
	return nil
}

// sources are the bytes that a site is made of.
type sources struct {
	wasm, script, index, worker []byte
	plain                       map[string][]byte // served as they are, by name
}

// layOut returns the site's files by name and their size, which must not pass a limit. The
// game and its script are named by their content, so that no cache can mix two releases.
func (s sources) layOut(limit int) (files map[string][]byte, size int, err error) {
	game := compress(s.wasm)
	// The game does not end in .gz, which some hosts would tell the browser to unpack first.
	p := indexPage{Game: "hanoi-" + digest(game) + ".bin", Script: "hanoi-" + digest(s.script) + ".js", Bytes: len(game), Words: words()}
	p.NoScript = locale.Load(locale.English).Say("web.noScript")
	var index bytes.Buffer
	layout, err := template.New("index").Parse(string(s.index))
	if err == nil {
		err = layout.Execute(&index, p)
	}
	if err != nil {
		return nil, 0, err
	}
	files = map[string][]byte{p.Game: game, p.Script: s.script}
	maps.Copy(files, s.plain)
	release, _ := json.Marshal(struct { // Strings always encode.
		ID    string
		Files []string
	}{digest(fmt.Append(nil, index.Bytes(), s.plain, s.worker)), slices.Sorted(maps.Keys(files))})
	files["index.html"], files["worker.js"] = index.Bytes(), fmt.Appendf(nil, "const release = %s;\n\n%s", release, s.worker)
	for _, data := range files {
		size += len(data)
	}
	if size > limit {
		return nil, size, fmt.Errorf("a first visit would download %d bytes, and the limit is %d", size, limit)
	}
	return files, size, nil
}

func compress(data []byte) []byte {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestCompression) // The level is valid.
	_, _ = w.Write(data)                                    // A buffer takes every write.
	_ = w.Close()
	return out.Bytes()
}

func digest(data []byte) string { return fmt.Sprintf("%.6x", sha256.Sum256(data)) }

// words returns what the page says by itself.
func words() map[string]map[string]string {
	all := map[string]map[string]string{}
	for _, language := range locale.Languages() {
		c := locale.Load(language.Code)
		all[language.Code] = map[string]string{
			"name": c.Say("title.name"), "loading": c.Say("web.loading"), "noWebGL": c.Say("web.noWebGL"),
			"tooOld": c.Say("web.tooOld"), "notLoaded": c.Say("web.notLoaded"), "stopped": c.Say("web.stopped"), "needsHost": c.Say("web.needsHost"),
			"framed": c.Say("web.framed"), "ownTab": c.Say("web.ownTab"), "playHere": c.Say("web.playHere"),
			"needsTap": c.Say("web.needsTap"), "goOn": c.Say("web.goOn"), "cancel": c.Say("dialog.cancel"),
		}
	}
	return all
}
