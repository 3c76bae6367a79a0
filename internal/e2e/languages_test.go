//go:build linux

package e2e

import "testing"

func TestTheSystemsLanguageIsFollowed(t *testing.T) {
	for setting, want := range map[string]string{
		"LANG=de_DE.UTF-8": "4 Scheiben, 0 Züge", "LC_ALL=ru_RU": "4 диска, 0 ходов", "LANGUAGE=ja:fr": "0 coup", "LANG=ja_JP.UTF-8": "4 disks, 0 moves", "LANG=C": "0 moves",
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
	p.keys("1 2 o Tab Tab Tab Tab Tab Tab space")
	p.sees("4 Scheiben, 1 Zug")
	p.keys("Left space Escape 1 3")
	p.sees("4 disks, 2 moves")
}

// The numbers are key codes, which name the same physical key in every layout.
func TestPegKeysOnOtherLayouts(t *testing.T) {
	t.Cleanup(func() { mustRun(t, "setxkbmap", "us") })
	for name, letterA := range map[string]string{"fr": "24", "ru": "38"} {
		mustRun(t, "setxkbmap", name)
		p := start(t)
		p.keys("10 11") // 1 and 2 on the top row.
		p.sees("4 disks, 1 move")
		p.keys(letterA + " 54") // A and C.
		p.sees("4 disks, 2 moves")
		p.keys("88 89") // 2 and 3 on the keypad.
		p.sees("4 disks, 3 moves")
		p.keys("27 " + map[string]string{"fr": "15", "ru": "20"}[name]) // R and minus.
		p.sees("3 disks, 0 moves")
		p.kill()
	}
}
