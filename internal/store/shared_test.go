package store

import (
	"bytes"
	"errors"
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"

	"hanoi/game"
	"hanoi/internal/platform"
)

func TestADeletedFolderIsWrittenAgain(t *testing.T) {
	for _, deleted := range []string{".", "players", "playing"} {
		synctest.Test(t, func(t *testing.T) {
			dir := sample(t)
			v := arrive(t, dir, quickDisk())
			synctest.Wait()
			if err := os.RemoveAll(filepath.Join(dir, deleted)); err != nil {
				v.Close()
				t.Skip("this system keeps a folder with an open file:", err)
			}
			v.play(t, "redo")
			synctest.Wait()
			other := open(dir, quickDisk(), func() {})
			if told := troubles(v.Store); !slices.Equal(told, []Trouble{Restored}) || !other.PlaysElsewhere(v.player.ID) || v.PlaysElsewhere(v.player.ID) {
				t.Errorf("%s: told %v, or the journal is not locked", deleted, told)
			}
			other.Close()
			v.Close()
			next := arrive(t, dir, quickDisk())
			defer next.Close()
			_, gone := v.Scan(&v.archive)(t.Context())
			v.archive.Drop(gone...)
			if next.state() != v.state() || next.Window().Width != 900 {
				t.Errorf("%s: got\n%s", deleted, next.state())
			}
		})
	}
}

func TestWindowsWriteOnlyWhatTheyChanged(t *testing.T) {
	dir := sample(t)
	first, second := arrive(t, dir, realDisk(platform.Shared)), arrive(t, dir, realDisk(platform.Shared))
	before, window := first.player, first.Window()
	renamed, opened, wide, lesson := before, before, window, window
	renamed.Name, renamed.Muted, opened.Panel, wide.Width, lesson.Lesson = "Ann", true, true, 1000, true
	first.UpdatePlayer(before, renamed)
	second.UpdatePlayer(before, opened)
	first.UpdateWindow(window, wide)
	second.UpdateWindow(window, lesson)
	first.Close()
	second.Close()
	next := arrive(t, dir, quickDisk())
	defer next.Close()
	renamed.Panel, wide.Lesson = true, true
	if next.player != renamed || next.Window() != wide {
		t.Errorf("%+v, %+v", next.player, next.Window())
	}
}

func TestAGameWithoutAPlayerBringsHerBack(t *testing.T) {
	dir := sample(t)
	if err := os.Rename(filepath.Join(dir, playerFile("FIRST")), filepath.Join(dir, playerFile("OTHER"))); err != nil {
		t.Fatal(err)
	}
	v := arrive(t, dir, quickDisk())
	defer v.Close()
	record := v.archive.Of("FIRST")[0]
	v.Reclaim(record)
	if players := v.Players(); len(players) != 2 || players[1].Name != record.Player {
		t.Errorf("%+v", players)
	}
	v.RemovePlayer("FIRST")
	v.Reclaim(record)
	if players := v.Players(); len(players) != 1 {
		t.Errorf("after her removal: %+v", players)
	}
}

func TestAStoredMinimumIsBelievedOnlyWhereASearchIsCostly(t *testing.T) {
	dir := sample(t)
	edited := bytes.Replace([]byte(sampleGame()), []byte("minimum 3"), []byte("minimum 55"), 1)
	if err := os.WriteFile(filepath.Join(dir, finishedFile("FIRST-ONE")), edited, 0o600); err != nil || string(edited) == sampleGame() {
		t.Fatal("not edited: ", err)
	}
	v := arrive(t, dir, quickDisk())
	defer v.Close()
	if got := v.archive.Of("FIRST")[0].Minimum; got.Int64() != 3 {
		t.Error(got)
	}
	for _, c := range []struct {
		start  string
		stored int64
		want   string
	}{{"2/1/_/_", 55, "2"}, {"9,8,7,6,5,4,3,2/1/_/_", 55, "55"}, {"9,8,7,6,5,4,3,2/1/_/_", 61, "<nil>"}} {
		puzzle, err := game.Spec{Start: c.start}.Puzzle()
		r := &Record{Puzzle: puzzle, Result: Result{Moves: big.NewInt(60), Minimum: big.NewInt(c.stored), Proved: true}}
		new(minimums).correct(t.Context(), r)
		if err != nil || fmt.Sprint(r.Minimum) != c.want {
			t.Errorf("%+v: %v, %v", c, r.Minimum, err)
		}
	}
}

func TestNamesAreWhatCanBeSeen(t *testing.T) {
	for _, typed := range []string{"Zoë\u200b", "Zo\u00ade\u200b\u0308", "ZOË\u200d", "\u3164Ｚoë\ufe0f", "Zoë \u200d"} {
		if name, err := CleanName(typed); err != nil || !SameName(name, "Zoë") {
			t.Errorf("%q gives %q, %v", typed, name, err)
		}
	}
	for _, typed := range []string{"\u3164", "\u115f\u1160", "\uffa0", "\u2800", "\ufe0f\u200d", "\u0301"} {
		if _, err := CleanName(typed); !errors.Is(err, ErrNoName) {
			t.Errorf("%q: %v", typed, err)
		}
	}
	for _, typed := range []string{"علی\u200cرضا", "👩\u200d🚀", "Zoe"} {
		if name, _ := CleanName(typed); name != typed || SameName(name, "Zoë") {
			t.Errorf("%q gives %q", typed, name)
		}
	}
}
