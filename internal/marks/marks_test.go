package marks

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"hanoi/game"
	"hanoi/internal/locale"
	"hanoi/internal/wording"
)

const right, illegal = "A->B\nA->C\nB->C\n", "A->C\nA->C\n"

func english() wording.Words { return wording.Words{Catalogue: locale.Load(locale.English)} }

func tableOf(t *testing.T, files map[string]string) (*Table, string) {
	folder := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	table, err := Job{Paths: []string{folder}}.Table(t.Context(), english())
	if err != nil {
		t.Fatal(err)
	}
	return table, folder
}

func TestARowFindsItsFileAfterTheFolderHasChanged(t *testing.T) {
	table, folder := tableOf(t, map[string]string{"a": illegal, "b": right, "c": illegal})
	if err := os.Remove(filepath.Join(folder, "a")); err != nil {
		t.Fatal(err)
	}
	if text, err := table.Text(table.Entries[0]); text != illegal {
		t.Errorf("%q, %v", text, err)
	}
	table.Entries[0].Text, table.Entries[1].Text = "", "" // As with lists too long to keep.
	if text, err := table.Text(table.Entries[1]); text != right {
		t.Errorf("%q, %v", text, err)
	}
	if _, err := table.Text(table.Entries[0]); !errors.Is(err, fs.ErrNotExist) {
		t.Error(err)
	}
}

func TestTheCommonerKindOfFileDecidesTheTable(t *testing.T) {
	const saved = "hanoi-game 1\nA->C 1.5\nend\n"
	for _, c := range []struct {
		files     map[string]string
		classWork bool
	}{
		{map[string]string{"a": saved, "b": right, "c": illegal}, false}, {map[string]string{"a": saved, "b": right, "notes": "Hello", "more": "Bye"}, true},
		{map[string]string{"damaged.hanoi": "?"}, true}, {map[string]string{"notes": "Hello"}, false},
	} {
		if table, _ := tableOf(t, c.files); table.ClassWork != c.classWork {
			t.Errorf("%q: %v", c.files, table.ClassWork)
		}
	}
}

// repeated reads as a text so many times over, without holding them.
type repeated struct {
	text       string
	read, size int
}

func (r *repeated) Read(p []byte) (int, error) {
	if r.read == r.size {
		return 0, io.EOF
	}
	n := copy(p, r.text[r.read%len(r.text):])
	r.read += n
	return n, nil
}

// markMany returns the time that some records take, and the live heap at the last.
func markMany(b *testing.B, header, record string, records int) (seconds, heap float64) {
	stdin := io.MultiReader(strings.NewReader(header), &repeated{text: record, size: records * len(record)})
	run, err := Job{Paths: []string{"-"}, Stdin: stdin, Answers: "reply", DisksField: "n"}.Open()
	if err != nil {
		b.Fatal(err)
	}
	defer run.Close()
	words, sizes, start := english(), BySize{}, time.Now()
	var stats runtime.MemStats
	for m := range run.Marks(b.Context()) {
		sizes.Add(m)
		if m.Row(words).Record == records {
			seconds = time.Since(start).Seconds()
			runtime.GC()
			runtime.ReadMemStats(&stats)
		}
	}
	if sizes.All().Solved() != records {
		b.Fatal(sizes)
	}
	return seconds, float64(stats.HeapAlloc)
}

func BenchmarkAnswers(b *testing.B) {
	const few, reply = 3000, "Here is my plan.\nA->C\nA->B\nC->B\nA->C\nB->A\nB->C\nA->C\n"
	for b.Loop() {
		for name, file := range map[string][2]string{"jsonl": {"", `{"n":3,"reply":` + strconv.Quote(reply) + "}\n"}, "csv": {"n,reply\n", `3,"` + reply + "\"\n"}} {
			fewSeconds, fewHeap := markMany(b, file[0], file[1], few)
			seconds, heap := markMany(b, file[0], file[1], 10*few)
			b.ReportMetric(seconds/fewSeconds, "x-time-"+name)
			b.ReportMetric(heap/fewHeap, "x-heap-"+name)
			b.ReportMetric(10*few/seconds, "records/s-"+name)
		}
	}
}

func TestAnotherTaskInTwinTowersCountsBothTowers(t *testing.T) {
	own, _ := game.Spec{Rules: "twins", Disks: "2"}.Puzzle()
	other, _ := game.Spec{Rules: "twins", Disks: "3"}.Puzzle()
	if got := (&OtherTaskError{Own: own, Other: other}).Error(); !strings.Contains(got, "solves 4 disks") || !strings.Contains(got, "most solve 6") {
		t.Error(got)
	}
}
