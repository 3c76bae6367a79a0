package store

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"hanoi/internal/platform"
)

func sampleBackup() string { return string(filesIn("testdata/v2")["player.hanoi"]) }

func TestThePlayersFileOfVersionTwoOpensWhole(t *testing.T) {
	b, err := DecodeBackup(sampleBackup())
	if err != nil || b.Player.Theme != "dark" || len(b.Finished) != 1 || len(b.Playing[""]) != 1 || b.Finished[0].PlayerID != b.Player.ID {
		t.Errorf("%+v: %v", b, err)
	}
	if _, err := DecodeBackup(strings.Replace(sampleBackup(), "hanoi-player 2", "hanoi-player 99", 1)); !errors.Is(err, ErrNewerGame) {
		t.Error(err)
	}
}

func TestVersionTwoFolderOpensWhole(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v2/folder")); err != nil {
		t.Fatal(err)
	}
	old, v := arrive(t, sample(t), quickDisk()), arrive(t, dir, quickDisk())
	defer old.Close()
	defer v.Close()
	if v.state() != old.state() || v.Notices() != nil {
		t.Errorf("got\n%s\nwant\n%s", v.state(), old.state())
	}
}

func TestAMigrationThatWasCutShortIsFinished(t *testing.T) {
	dir := sample(t)
	const id = "ABCDEFGHIJKL"
	if err := errors.Join(
		os.WriteFile(filepath.Join(dir, "players/FIRST.id"), []byte(id), 0o600),
		os.Rename(filepath.Join(dir, finishedFile("FIRST-ONE")), filepath.Join(dir, finishedFile(id+"-ONE"))),
	); err != nil {
		t.Fatal(err)
	}
	Open(dir, func() {}).Close()
	for name := range filesIn(dir) {
		if name != windowFile && !strings.Contains(name, id) {
			t.Errorf("%s is left", name)
		}
	}
}

func TestNewFilesTakeTheRightsOfAGroupsFolder(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("there files take their folder's rights by themselves")
	}
	for mode, want := range map[os.FileMode]os.FileMode{0o770: 0o060, 0o777 | os.ModeSticky: 0o066} {
		dir := t.TempDir()
		if err := os.Chmod(dir, mode); err != nil {
			t.Fatal(err)
		}
		for _, data := range []string{dir, filepath.Join(dir, "within")} {
			v := arrive(t, data, realDisk(platform.Shared))
			v.afternoon(t, func() {})
			v.Close()
			paths, _ := filepath.Glob(filepath.Join(data, "[pft]*/*"))
			for _, path := range append(paths, filepath.Join(data, "toml.lock"), filepath.Join(data, "players")) {
				info, err := os.Stat(path)
				if private := data != dir && mode&os.ModeSticky != 0; err != nil || !private && info.Mode()&want != want || private && info.Mode()&0o002 != 0 {
					t.Errorf("%s in a folder of %v: %v, %v", path, mode, info.Mode(), err)
				}
			}
		}
	}
}

func FuzzDecodeBackup(f *testing.F) {
	f.Add(sampleBackup())
	f.Fuzz(func(t *testing.T, text string) {
		b, err := DecodeBackup(text)
		if _, partly := errors.AsType[*BackupError](err); err != nil && !partly {
			return
		}
		again, err := DecodeBackup(string(b.Encode()))
		if err != nil || !isID(b.Player.ID) || again.Games() != b.Games() {
			t.Errorf("%d games of %q are saved as %d: %v", b.Games(), b.Player.ID, again.Games(), err)
		}
	})
}

// BenchmarkMovePlayer saves 20,000 games as one file, and opens that in an empty folder.
func BenchmarkMovePlayer(b *testing.B) {
	backup, _ := DecodeBackup(sampleBackup())
	for g := backup.Finished[0]; len(backup.Finished) < 20_000; backup.Finished = append(backup.Finished, g) {
		g.Attempt, g.Date = g.Attempt.Renamed(NewID()), g.Date.Add(time.Hour)
	}
	for b.Loop() {
		s := Open(b.TempDir(), func() {})
		opened, _ := DecodeBackup(string(backup.Encode()))
		missing, _ := s.Survey().Missing(opened)
		s.AddFinished(opened.Player.ID, missing.Finished)
		s.Close()
		if stored := len(namesIn(s.path(finishedFolder))); stored != len(backup.Finished) {
			b.Fatalf("%d games were stored", stored)
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N), "s/op")
}
