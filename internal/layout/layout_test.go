// Package layout_test holds the source tree to the shape in docs/architecture.md.
package layout_test

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const root = "../.."

// rows lists every package. Each may import its own row and those below.
func rows() [][]string {
	return [][]string{
		{".", "cmd/hanoi-cli", "internal/launch", "internal/puzzleflags", "internal/e2e", "internal/e2e/browser", "internal/site", "internal/layout"},
		{"ui"},
		{"ui/internal/dialogs", "ui/internal/chrome", "ui/internal/learn", "ui/internal/journey", "ui/internal/classroom", "ui/internal/marking", "ui/internal/narration", "ui/internal/page"},
		{"ui/internal/board", "ui/internal/control", "ui/internal/look", "ui/internal/screen"},
		{"internal/controller", "internal/marks"},
		{"internal/document"},
		{"internal/profile"},
		{"internal/journey", "internal/class", "internal/recursion"},
		{"internal/play", "internal/formula"},
		{"internal/store", "internal/batch", "internal/loop", "internal/loop/looptest", "internal/platform", "internal/platform/filedialog", "internal/platform/fonts", "internal/sound", "internal/locale", "internal/wording"},
		{"game/movelist", "game/solve", "game"},
		{"assets", "internal/plaintext", "internal/version", "internal/fynelog"},
	}
}

// inModule returns a package's folder, or false if it is another module's.
func inModule(path string) (string, bool) {
	if path == "hanoi" {
		return ".", true
	}
	return strings.CutPrefix(path, "hanoi/")
}

func rowOf(folder string) int {
	if owner, _, nested := strings.Cut(folder, "/internal/"); nested && owner != "ui" {
		folder = owner // A package's own internals share its row.
	}
	return slices.IndexFunc(rows(), func(row []string) bool { return slices.Contains(row, folder) })
}

func TestImportsPointDownAndOnlyTheWindowReachesFyne(t *testing.T) {
	for _, system := range []string{"linux", "windows", "darwin"} {
		list := exec.Command("go", "list", "-e", "-f", `{{.ImportPath}};{{join .Imports " "}};{{join .Deps " "}}`, "./...")
		list.Dir, list.Env, list.Stderr = root, append(os.Environ(), "GOOS="+system), os.Stderr
		out, err := list.Output()
		if err != nil || len(out) == 0 {
			t.Fatalf("go list for %s: %v", system, err)
		}
		for line := range strings.Lines(string(out)) {
			fields := strings.Split(line, ";")
			folder, _ := inModule(fields[0])
			if rowOf(folder) < 0 {
				t.Errorf("%s is in no row", folder)
			}
			for path := range strings.FieldsSeq(fields[1]) {
				if imported, ok := inModule(path); ok && rowOf(imported) < rowOf(folder) {
					t.Errorf("on %s, %s imports %s from a row above", system, folder, imported)
				}
			}
			mayDraw := folder == "." || strings.HasPrefix(folder+"/", "ui/")
			if !mayDraw && strings.Contains(fields[2], "fyne.io/") {
				t.Errorf("on %s, %s reaches Fyne", system, folder)
			}
		}
	}
}

func TestTopLevel(t *testing.T) {
	const ignoredByGit = " build hanoi hanoi-cli"
	allowed := strings.Fields("go.mod go.sum main.go game ui assets FyneApp.toml README.md cmd internal docs scripts" + ignoredByGit)
	entries, err := os.ReadDir(root)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") && !slices.Contains(allowed, entry.Name()) {
			t.Errorf("%s does not belong at the top level", entry.Name())
		}
	}
}
