//go:build linux

package e2e

import (
	"path/filepath"
	"testing"
)

func TestTheSystemsLanguageIsFollowed(t *testing.T) {
	for setting, want := range map[string]string{
		"LANG=de_DE.UTF-8": "4 Scheiben, 0 Züge", "LC_ALL=ru_RU": "4 диска, 0 ходов", "LANGUAGE=th:fr": "0 coup", "LANG=th_TH.UTF-8": "4 disks, 0 moves", "LANG=C": "0 moves",
	} {
		cmd := program(t, "hanoi")
		cmd.Env = append(cmd.Env, setting)
		p := attach(t, cmd)
		p.sees(want)
		p.kill()
	}
}

func TestLanguageChangesAtOnceByKeysAlone(t *testing.T) {
	p := start(t)
	p.keys("1 2 o Tab Tab Tab Tab space Tab Tab Tab space")
	p.sees("4 Scheiben, 1 Zug")
	p.keys("space Left space Escape 1 3")
	p.sees("4 disks, 2 moves")
}

// The numbers are key codes, which name the same physical key in every layout.
func TestKeysOnOtherLayouts(t *testing.T) {
	t.Cleanup(func() { mustRun(t, "setxkbmap", "us") })
	for _, layout := range []string{"fr", "ru", "gr", "ara", "il"} {
		t.Run(layout, func(t *testing.T) {
			a, z, minus := "38", "52", "20"
			if layout == "fr" { // Latin, so by letter.
				a, z, minus = "24", "25", "15"
			}
			mustRun(t, "setxkbmap", layout)
			p := start(t)
			p.keys("10 11") // 1 and 2 on the top row.
			p.sees("4 disks, 1 move")
			p.keys(a + " 54") // A and C.
			p.sees("4 disks, 2 moves")
			p.keys("88 89") // 2 and 3 on the keypad.
			p.sees("4 disks, 3 moves")
			p.keys("37+" + z) // Ctrl+Z.
			p.sees("4 disks, 2 moves")
			p.keys("56 " + a) // B, which types two letters in Arabic.
			p.sees("4 disks, 3 moves")
			p.keys("37+39") // Ctrl+S.
			p.opensChooser()
			p.keys("36") // Return.
			p.until("a saved game", func() bool {
				saved, _ := filepath.Glob(filepath.Join(p.cmd.Dir, "*.hanoi"))
				return len(saved) == 1
			})
			p.keys("27 " + minus) // R and minus.
			p.sees("3 disks, 0 moves")
		})
	}
}
