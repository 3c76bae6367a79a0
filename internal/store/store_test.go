package store

import (
	"bytes"
	"errors"
	"io/fs"
	"math/big"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"hanoi/game"
	"hanoi/internal/platform"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// visit is one run of the game on a folder.
type visit struct {
	*Store
	player  Player
	history *game.History
	journal *Journal
	archive Archive
}

func arrive(t testing.TB, dir string, d disk) *visit {
	v := &visit{Store: open(dir, d, func() {})}
	v.Window()
	v.player = v.Players()[0]
	v.history, v.journal = v.Resume(v.player.ID, "")
	found, _ := v.Scan(&v.archive)(t.Context())
	v.archive.Add(found...)
	return v
}

func (v *visit) play(t testing.TB, lines ...string) {
	for _, line := range lines {
		e, err := parseEvent(line)
		if err = errors.Join(err, v.history.Do(e)); err != nil {
			t.Fatal(line, err)
		}
		v.journal.Add(e)
		if a := v.history.Current(); a.Solved() {
			v.archive.Add(v.SaveFinished(v.player.ID, Game{Attempt: a, Player: v.player.Name, Date: time.Date(2026, 3, 14, 9, 0, 0, 0, time.UTC), Minimum: big.NewInt(3), Proved: true}))
		}
	}
}

// state is all that a visit should find again.
func (v *visit) state() string {
	lines := []string{v.player.Name, v.player.Theme}
	for _, e := range v.history.Events(keptAttempts) {
		lines = append(lines, eventLine(e))
	}
	for _, r := range v.archive.Of(v.player.ID) {
		lines = append(lines, r.AttemptID+" "+r.Made.String())
	}
	return strings.Join(lines, "\n")
}

func (v *visit) afternoon(t testing.TB, pause func()) {
	v.player.Name, v.player.Theme = "Zoë ../=1+1", "dark"
	v.UpdatePlayer(Player{}, v.player)
	v.UpdateWindow(Window{}, Window{Player: v.player.ID, Width: 900, Height: 600})
	for _, line := range []string{
		"puzzle classic 2,1/_/_ _/_/2,1 ONE", "A->C 0", "undo", "A->B 1.5", "A->C 2", "B->C 3.25",
		"puzzle cyclic 3,2,1/_/_ _/_/3,2,1 TWO", "assisted", "leap 5 3/_/2,1 0", "A->B 4", "C->A 5", "undo", "clock 9",
	} {
		v.play(t, line)
		pause()
	}
}

func troubles(s *Store) (all []Trouble) {
	for _, n := range s.Notices() {
		all = append(all, n.Trouble)
	}
	return all
}

func filesIn(dir string) map[string][]byte {
	files := map[string][]byte{}
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, _ error) error {
		if entry != nil && !entry.IsDir() && !strings.HasSuffix(name, ".lock") {
			files[name], _ = os.ReadFile(filepath.Join(dir, name))
		}
		return nil
	})
	return files
}

func sample(t testing.TB) string {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	return dir
}

// quickDisk skips the syncs, for tests that open thousands of folders.
func quickDisk() disk {
	d := realDisk(platform.Shared)
	d.replace = func(path string, data []byte) error {
		return errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data, 0o644))
	}
	return d
}

func TestVersionOneFolderOpensWhole(t *testing.T) {
	fresh := arrive(t, t.TempDir(), realDisk(platform.Shared))
	defer fresh.Close()
	fresh.afternoon(t, func() {})
	old := arrive(t, sample(t), realDisk(platform.Shared))
	defer old.Close()
	window := fresh.Window()
	window.Player = old.player.ID
	if old.state() != fresh.state() || old.Window() != window || old.Notices() != nil || !old.history.CanRedo() {
		t.Errorf("got\n%s\nwant\n%s", old.state(), fresh.state())
	}
}

func TestEachWriteFailsInTurn(t *testing.T) {
	for failAt, writes := 1, 1; failAt <= writes; failAt++ {
		synctest.Test(t, func(t *testing.T) {
			dir, working := t.TempDir(), quickDisk()
			writes = 0
			full := func() bool { writes++; return writes >= failAt && writes < failAt+3 }
			v := arrive(t, dir, disk{
				replace: func(path string, data []byte) error {
					if full() {
						return errors.New("no space")
					}
					return working.replace(path, data)
				},
				extend: func(path string, at int64, data []byte) error {
					if full() {
						return errors.Join(errors.New("no space"), working.extend(path, at, data[:len(data)/2]))
					}
					return working.extend(path, at, data)
				},
				remove: working.remove,
			})
			v.afternoon(t, synctest.Wait)
			time.Sleep(5 * retryEvery)
			if got := troubles(v.Store); !slices.Equal(got, []Trouble{CannotSave, SavesAgain}) && writes >= failAt {
				t.Errorf("write %d: told %v", failAt, got)
			}
			v.Close()
			next := arrive(t, dir, working)
			defer next.Close()
			if next.state() != v.state() || next.Notices() != nil {
				t.Fatalf("write %d: got\n%s", failAt, next.state())
			}
		})
	}
}

func TestEachFileCutAtEachLength(t *testing.T) {
	for name, whole := range filesIn("testdata/v1") {
		for length := range len(whole) {
			dir, cut := sample(t), whole[:length]
			if err := os.WriteFile(filepath.Join(dir, name), cut, 0o644); err != nil {
				t.Fatal(err)
			}
			v := arrive(t, dir, quickDisk())
			told := troubles(v.Store)
			v.Close()
			isJournal := strings.HasSuffix(name, ".log")
			lossless := isJournal && bytes.HasSuffix(cut, []byte("\n")) || !isJournal && length == len(whole)-1
			setAside := false
			for _, data := range filesIn(filepath.Join(dir, "damaged")) {
				setAside = bytes.Equal(data, cut)
			}
			if !lossless && (!setAside || !slices.Equal(told, []Trouble{Damaged})) {
				t.Fatalf("%s cut at %d: told %v, set aside %v", name, length, told, setAside)
			}
			if hasGame := bytes.Contains(cut, []byte("\nA->C")); (hasGame || !isJournal) && v.history.Current() == nil {
				t.Fatalf("%s cut at %d: the game in progress is lost", name, length)
			}
			next := arrive(t, dir, quickDisk())
			next.Close()
			if next.Notices() != nil || next.state() != v.state() {
				t.Fatalf("%s cut at %d: the next start differs", name, length)
			}
		}
	}
}

func TestNewerFilesAreLeftUntouched(t *testing.T) {
	for name, data := range filesIn("testdata/v1") {
		dir, newer := sample(t), bytes.Replace(data, []byte(" 1\n"), []byte(" 99\n"), 1)
		if err := os.WriteFile(filepath.Join(dir, name), newer, 0o644); err != nil {
			t.Fatal(err)
		}
		v := arrive(t, dir, realDisk(platform.Shared))
		v.afternoon(t, func() {})
		v.Close()
		if notices := v.Notices(); !slices.Equal(notices, []Notice{{Newer, name, nil}}) || !bytes.Equal(filesIn(dir)[name], newer) {
			t.Errorf("%s: told %v", name, notices)
		}
	}
}

func TestTwoWindowsLoseNothing(t *testing.T) {
	dir := sample(t)
	first, second := arrive(t, dir, realDisk(platform.Shared)), arrive(t, dir, realDisk(platform.Shared))
	for id, v := range map[string]*visit{"LEFT": first, "RIGHT": second} {
		v.play(t, "puzzle classic 1/_/_ _/_/1 "+id, "A->C 0", "puzzle classic 2,1/_/_ _/_/2,1 OPEN"+id, "A->B 0")
	}
	first.Close()
	second.Close()
	for range 2 {
		next := arrive(t, dir, realDisk(platform.Shared))
		next.Close()
		if state := next.state(); len(next.archive.byStem) != 3 || strings.Count(state, " OPEN") != 2 || strings.Count(state, " TWO") != 1 {
			t.Fatal(state)
		}
	}
}

func TestRemovingAPlayerRemovesTheirGames(t *testing.T) {
	dir := sample(t)
	v := arrive(t, dir, realDisk(platform.Shared))
	v.RemovePlayer(v.player.ID)
	v.Close()
	if files := filesIn(dir); len(files) != 1 || files[windowFile] == nil {
		t.Errorf("left: %q", files)
	}
}

func TestRanking(t *testing.T) {
	var a Archive
	add := func(id string, made int64, elapsed time.Duration, day int, assisted bool) {
		a.Add(&Record{AttemptID: id, Date: time.Unix(int64(day)*86400, 0), Result: Result{Made: big.NewInt(made), Elapsed: elapsed, Assisted: assisted}})
	}
	add("later", 7, 5, 2, false)
	add("long", 8, 1, 1, false)
	add("helped", 7, 1, 1, true)
	add("slow", 7, 9, 1, false)
	add("first", 7, 5, 1, false)
	var ids []string
	for _, r := range a.Best(game.Puzzle{}, false, 5) {
		ids = append(ids, r.AttemptID)
	}
	if got := strings.Join(ids, " "); got != "first later slow long" {
		t.Error(got)
	}
}

func TestTextStaysText(t *testing.T) {
	row := []string{"=1+1", "@x", "007", "1/2/3", "Zoë, \"Z\"", "3,2,1/_/_"}
	for i := range row {
		row[i] = TextCell(row[i])
	}
	if got := string(CSV([][]string{row}, ',')); got != "\ufeff'=1+1,'@x,'007,'1/2/3,\"Zoë, \"\"Z\"\"\",\"3,2,1/_/_\"\r\n" {
		t.Error(got)
	}
	for name, want := range map[string]error{"\t\u200b \n": ErrNoName, strings.Repeat("é", 41): ErrLongName, strings.Repeat("e\u0301", 40): nil} {
		if _, err := CleanName(name); !errors.Is(err, want) {
			t.Errorf("%q: %v", name, err)
		}
	}
}
