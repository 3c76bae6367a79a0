package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hanoi/game"
	"hanoi/ui/internal/control"
)

func TestTheChosenSeparatorIsWrittenAndOfferedFirstNextTime(t *testing.T) {
	data, path := t.TempDir(), filepath.Join(t.TempDir(), "games.csv")
	offered := func(r *rig) string {
		r.press("G")
		r.tap(t, "Export as CSV")
		return r.kit.Canvas.Focused().(*control.Button).Face().Label
	}
	r := openRig(t, game.Spec{}, data)
	r.profile.Window.Separator = ","
	if first := offered(r); first != "Comma" {
		t.Errorf("%s is offered first", first)
	}
	r.tap(t, "Semicolon")
	r.typeText(path)
	r.settle()
	if text, err := os.ReadFile(path); !strings.Contains(string(text), "Player;Date;") {
		t.Errorf("%q (%v)", text, err)
	}
	r.close()

	r = openRig(t, game.Spec{}, data)
	defer r.close()
	if first := offered(r); first != "Semicolon" {
		t.Errorf("after a restart, %s is offered first", first)
	}
}
