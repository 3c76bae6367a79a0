package store

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"testing"

	"hanoi/game"
)

func TestTheIndexGivesWhatTheFilesWould(t *testing.T) {
	v := arrive(t, t.TempDir(), quickDisk())
	v.afternoon(t, func() {})
	for i := range worthIndexing {
		v.play(t, fmt.Sprint("puzzle classic 1/_/_ _/_/1 L", NewID()), "assisted", "A->B 1", "undo", fmt.Sprint("A->C ", 1+i))
	}
	v.Close()
	scan := func() (text string) {
		found, _ := v.Scan(&Archive{})(t.Context())
		for _, r := range found {
			text += fmt.Sprintln(*r)
		}
		return text
	}
	edit := func(name, from, to string) {
		data, _ := os.ReadFile(v.path(name))
		if err := os.WriteFile(v.path(name), bytes.Replace(data, []byte(from), []byte(to), 1), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	replayed, stem := scan(), v.player.ID+"-ONE"
	if indexed(stem, v.readIndex()[v.stampOf(stem)], map[string]*game.Puzzle{}) == nil || scan() != replayed {
		t.Error("the index is not used, or differs from the games")
	}
	if edit(indexFile, "Zoë", "Eve"); scan() != replayed {
		t.Error("a damaged index is believed")
	}
	if edit(finishedFile(stem), "Zoë", "Eve"); scan() == replayed {
		t.Error("a changed game is not read again")
	}
}

func TestTheSampleIndexAgreesWithItsGame(t *testing.T) {
	const stem = "A5C2DMDFIKQF-ONE"
	dir := t.TempDir()
	if err := errors.Join(os.CopyFS(dir, os.DirFS("testdata/v2/folder")), os.CopyFS(dir, os.DirFS("testdata/v2/index"))); err != nil {
		t.Fatal(err)
	}
	v := arrive(t, dir, quickDisk())
	defer v.Close()
	lines := slices.Collect(maps.Values(v.readIndex()))
	if len(lines) == 0 || fmt.Sprint(indexed(stem, slices.Max(lines), map[string]*game.Puzzle{})) != fmt.Sprint(v.scanOne(stem)) {
		t.Errorf("%q differs from the game", lines)
	}
}
