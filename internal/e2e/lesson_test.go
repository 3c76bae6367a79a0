//go:build linux

package e2e

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hanoi/internal/class"
)

// choose answers the chooser inside the window.
func (l *listening) choose(path string) {
	l.hears("", "File name or path")
	l.keys("ctrl+a")
	mustRun(l.t, "xdotool", "type", "--delay", "4", path)
	l.keys("Return")
}

func (p *app) fileHolds(path string, texts ...string) {
	p.t.Helper()
	p.until(path, func() bool {
		text, _ := os.ReadFile(path)
		return !slices.ContainsFunc(texts, func(want string) bool { return !bytes.Contains(text, []byte(want)) })
	})
}

// Teacher and pupils find their way by the narration, so the test needs no coordinates.
func TestAWholeLesson(t *testing.T) {
	folder, exports, sheet := t.TempDir(), t.TempDir(), class.ReadySheets()[0]
	teacher := startListening(t)
	teacher.picksForClass("Set tasks")
	teacher.hears("", "button") // The first ready sheet.
	teacher.hears("Return", sheet.Code())
	teacher.hears("Return", "Copied")
	code, _ := exec.Command("xclip", "-selection", "clipboard", "-o").Output()
	teacher.keys("Escape Escape")

	for name, detour := range map[string]string{"Ann": "", "Bo": "1 2 2 1 "} {
		pupil := startListening(t)
		pupil.picksForClass("Open a task sheet")
		pupil.hears("", "text field")
		pupil.do("type --delay 8 " + strings.ToLower(string(code)))
		pupil.hears("Return", "name")
		pupil.do("type --delay 8 " + name)
		pupil.keys("Return Return")
		for i, task := range sheet.Tasks {
			pupil.sees(fmt.Sprintf("task %d of %d, 0 moves", i+1, len(sheet.Tasks)))
			pupil.keys(detour + keysOf(solution(t, flagsOf(task)...)) + " Return")
		}
		pupil.hears("", "text field") // The Pattern tab's, for a rule.
		pupil.do("type --delay 8 2^n-1")
		pupil.keys("Return Return")
		pupil.choose(filepath.Join(folder, name))
		pupil.fileHolds(filepath.Join(folder, name+".hanoi"), name)
		pupil.kill()
	}

	teacher.do("windowactivate --sync " + teacher.window)
	teacher.picksForClass("Collect results")
	teacher.hears("", "Add a folder, button")
	teacher.keys("Return")
	teacher.choose(folder)
	teacher.hears("", "Ann, task 1")
	teacher.hears("Down Right", "Bo, task 2 of 5, 5 moves")
	teacher.keys("Return")
	teacher.sees("of 5")
	teacher.hears("Escape", "Bo, task 2")
	teacher.seeks("Tab", "CSV")
	teacher.keys("Return Return")
	teacher.choose(filepath.Join(exports, "class"))
	teacher.fileHolds(filepath.Join(exports, "class.csv"), "Ann", "Bo")
}
