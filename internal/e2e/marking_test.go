//go:build linux

package e2e

import (
	"archive/zip"
	"io"
	"path/filepath"
	"strings"
	"testing"
)

func TestARowOfADroppedZipOpensAndTheTableComesBack(t *testing.T) {
	mustRun(t, "gcc", "-o", filepath.Join(programs, "drop"), "testdata/drop.c", "-lX11")
	var homework strings.Builder
	archive := zip.NewWriter(&homework)
	for name, moves := range map[string]string{"ada.txt": "A -> B\nA -> C\nB -> C\n", "bo.txt": "A -> C\n"} {
		entry, err := archive.Create(name)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := io.WriteString(entry, moves); err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	teacher := startListening(t)
	teacher.drop("homework.zip", homework.String())
	teacher.hears("", "ada.txt")
	teacher.keys("4 Return")             // The fewest moves first.
	teacher.sees("2 disks, move 1 of 1") // It is held to the task of the others.
	teacher.hears("Escape", "bo.txt, unfinished")
	teacher.keys("Down Return")
	teacher.sees("2 disks, move 3 of 3")
}
