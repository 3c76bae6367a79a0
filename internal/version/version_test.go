package version

import (
	"os"
	"strings"
	"testing"
)

func TestNumberIsTheManifests(t *testing.T) {
	manifest, err := os.ReadFile("../../FyneApp.toml")
	if err != nil || !strings.Contains(string(manifest), `Version = "`+Number+`"`) {
		t.Errorf("number.txt says %q: run go generate ./internal/version (%v)", Number, err)
	}
}
