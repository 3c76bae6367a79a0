//go:build linux

package e2e

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// holds waits until a file that matches a pattern in a folder has all the texts.
func (p *app) holds(folder, pattern string, texts ...string) {
	p.t.Helper()
	p.until(pattern+" to hold "+strings.Join(texts, " and "), func() bool {
		files, _ := filepath.Glob(filepath.Join(folder, pattern))
		for _, file := range files {
			content, _ := os.ReadFile(file)
			all := true
			for _, text := range texts {
				all = all && strings.Contains(string(content), text)
			}
			if all {
				return true
			}
		}
		return false
	})
}

func (p *app) renameFirstPlayer(name string) {
	p.keys("n Tab space ctrl+a")
	p.do("type " + name)
	p.keys("Return Escape")
}

func (p *app) pasteText(text string) {
	clipboard := owned("xclip", "-quiet", "-selection", "clipboard")
	clipboard.Stdin = strings.NewReader(text)
	if err := clipboard.Start(); err != nil {
		p.t.Fatal(err)
	}
	p.t.Cleanup(func() { end(clipboard, syscall.SIGTERM) })
	p.until("the clipboard", func() bool {
		out, _ := exec.Command("xclip", "-o", "-selection", "clipboard").Output()
		return string(out) == text
	})
	p.keys("ctrl+v")
}

func TestTwoAccountsShareAFolder(t *testing.T) {
	if os.Getuid() != 0 {
		t.Skip("only root can play as two accounts")
	}
	stick := t.TempDir()
	data, game := filepath.Join(stick, "data"), filepath.Join(stick, "hanoi")
	mustRun(t, "install", "-m", "755", filepath.Join(programs, "hanoi"), game)
	if err := errors.Join(os.Chmod(filepath.Dir(stick), 0o755), os.Mkdir(data, 0o777), os.Chmod(data, fs.ModeSticky|0o777)); err != nil {
		t.Fatal(err)
	}
	as := func(uid uint32, args ...string) *app {
		cmd := program(t, "hanoi")
		cmd.Path, cmd.Args = "/bin/sh", append([]string{"sh", "-c", `umask 0; exec "$0" "$@"`, game}, args...)
		cmd.SysProcAttr.Credential = &syscall.Credential{Uid: uid, Gid: uid}
		if err := os.Chown(cmd.Dir, int(uid), int(uid)); err != nil {
			t.Fatal(err)
		}
		return attach(t, cmd)
	}
	first := as(61001, "--data", data, "--disks", "1")
	first.keys("1 3 plus 1 2")
	first.holds(data, "playing/*.log", "A->B")

	second := as(61002) // It finds the portable folder, and leaves the locked journal alone.
	second.sees("4 disks, 0 moves")
	second.keys("u minus minus minus 1 3")
	second.finishedGames(data, 2)
	second.holds(data, "players/*.toml", "muted = true")
	second.resize(data, 900, 600)
	second.kill()
	first.do("windowactivate --sync " + first.window)
	first.keys("1 3")
	first.holds(data, "playing/*.log", "A->B", "A->C")
	first.sees("2 disks, 2 moves")
	first.keys("2 1")
	first.holds(data, "playing/*.log", "B->A")
	first.kill()
	as(61002).sees("2 disks, 3 moves")
}

func TestTheUsersOwnFolderIsPrivate(t *testing.T) {
	p := start(t, "--disks", "1")
	p.keys("1 3")
	data := filepath.Join(p.cmd.Dir, ".local", "share", "tower-of-hanoi")
	p.finishedGames(data, 1)
	_ = filepath.Walk(data, func(path string, info fs.FileInfo, err error) error {
		if err == nil && info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s has mode %v", path, info.Mode())
		}
		return nil
	})
}

func TestAPlayerOutlivesHerFolder(t *testing.T) {
	data := t.TempDir()
	p := start(t, "--data", data)
	p.renameFirstPlayer("Ann")
	p.keys("1 2")
	p.holds(data, "playing/*.log", "A->B")
	p.until("the folder to go", func() bool { return os.RemoveAll(data) == nil })
	p.keys("1 3")
	p.holds(data, "players/*.toml", `"Ann"`)
	p.holds(data, "playing/*.log", "A->B", "A->C")
	p.kill()
	start(t, "--data", data).sees("4 disks, 2 moves")
}

func TestTwoWindowsKeepEachOthersChangesAndPlayer(t *testing.T) {
	data := t.TempDir()
	second, first := start(t, "--data", data, "--disks", "1"), start(t, "--data", data)
	first.renameFirstPlayer("Ann")
	first.keys("u")
	first.holds(data, "players/*.toml", `"Ann"`, "muted = true")
	first.keys("n Tab Tab space Return Escape Escape 1 2") // Remove is refused.
	first.sees("4 disks, 1 move")
	second.do("windowactivate --sync " + second.window)
	second.keys("l 1 3")
	second.finishedGames(data, 1)
	second.holds(data, "players/*.toml", `"Ann"`, "muted = true", "panel = true")
}

func TestPastedMailOpens(t *testing.T) {
	p := start(t, "--disks", "2")
	p.pasteText("Code: “1030-GT6M”.")
	p.sees("4 disks, 0 moves")
	p.pasteText("Hello,\n> hanoi-game 1 puzzle cyclic 1/_/_\n> _/_/1 ONE A->B 0 B->C 0.1\n> end\nAnn")
	p.sees("1 disk, move 2 of 2")
}
