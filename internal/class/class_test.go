package class

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"flag"
	"fmt"
	"hash/crc32"
	"html"
	"maps"
	"math/big"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"hanoi/game"
	"hanoi/game/solve"
	"hanoi/internal/batch"
	"hanoi/internal/locale"
	"hanoi/internal/store"
	"hanoi/internal/wording"
)

var writeSamples = flag.String("class", "", "a folder into which TestAClassOf28 writes its hand-ins")

func english() wording.Words { return wording.Words{Catalogue: locale.Load(locale.English)} }

func ownSheet() Sheet {
	sheet := Sheet{Title: "<b>Zoë's [1] =sheet", Lesson: true}
	for _, rules := range game.AllRules()[:MostTasks] {
		puzzle, _ := rules.Standard(3)
		sheet.Tasks = append(sheet.Tasks, puzzle)
	}
	return sheet
}

// attempt plays some moves as "AB BC", and then if finish is set the shortest way.
func attempt(t testing.TB, p game.Puzzle, id, moves string, finish bool) store.Game {
	var h game.History
	events := []game.Event{{Kind: game.Begin, Puzzle: &p, ID: id}}
	for m := range strings.FieldsSeq(moves) {
		events = append(events, game.Event{Kind: game.Play, Move: game.Move{From: game.Peg(m[0] - 'A'), To: game.Peg(m[1] - 'A')}})
	}
	for _, e := range events {
		if err := h.Do(e); err != nil {
			t.Fatal(err)
		}
	}
	if finish {
		plan, _ := solve.Shortest(t.Context(), game.Puzzle{Rules: p.Rules, Start: h.Current().Position(), Goal: p.Goal}, nil)
		for m := range plan.Moves(new(big.Int)) {
			_ = h.Do(game.Event{Kind: game.Play, Move: m, At: h.Current().Elapsed() + 1700*time.Millisecond})
		}
	}
	return store.Game{Attempt: h.Current(), Date: time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC)}
}

// classFolder has pupils of the first ready sheet. Each third starts three disks wrongly, and each fourth gives up on five.
func classFolder(t testing.TB, folder string, pupils int) string {
	sheet := ReadySheets()[0]
	for i := range pupils {
		h := HandIn{Sheet: sheet, Pupil: cmp.Or(map[int]string{0: "=1+1", 1: "<b>"}[i], "Pupil "+strconv.Itoa(i))}
		for task, p := range sheet.Tasks {
			opening := map[bool]string{true: "AB AC"}[task >= 2 && i%3 == 0] + map[bool]string{true: " AC CB BC"}[task == 3 && i%3 == 1]
			h.Games = append(h.Games, attempt(t, p, "G"+strconv.Itoa(task), opening, task < 4 || i%4 > 0))
		}
		write(t, folder, strconv.Itoa(i)+".hanoi", h.Encode())
	}
	return folder
}

func write(t testing.TB, folder, name string, data []byte) string {
	if err := os.WriteFile(filepath.Join(folder, name), data, 0o600); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(folder, name)
}

func collect(t testing.TB, paths []string, others ...Source) *Results {
	c := Collection{}
	return resultsOf(t, c, add(t, c, paths, others...)[0])
}

func add(t testing.TB, c Collection, paths []string, others ...Source) []Table {
	tables, err := c.Add(t.Context(), Intake{Paths: paths, Sources: others, Words: english(), Progress: func(float64) {}})
	if err != nil {
		t.Fatal(err)
	}
	return tables
}

func resultsOf(t testing.TB, c Collection, table Table) *Results {
	r, err := c.Results(t.Context(), table)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func mailed(text string) []string {
	return []string{
		text, strings.ToLower(text), "Dear teacher [see below],\r\n\r\n" + strings.ReplaceAll(text, "\n", "\r\n") + "\r\n-- \r\nAnn",
		"> > " + strings.ReplaceAll(text, "\n", "\n> > "), strings.ReplaceAll(text, "\n", "\u00a0"), strings.ReplaceAll(text, "\n", "\n\ufffd"), regexp.MustCompile(`.{17}`).ReplaceAllString(text, "$0\n> "),
		`<p class=3D"x">` + strings.ReplaceAll(html.EscapeString(text), "\n", "<br>&nbsp;"), regexp.MustCompile(`.{23}`).ReplaceAllString(strings.ReplaceAll(text, "\n", "=20\r\n"), "$0=\r\n"),
	}
}

func TestSheetsReadTheSameHoweverTheyTravel(t *testing.T) {
	for _, sheet := range append(ReadySheets(), ownSheet()) {
		code := sheet.Code()
		for _, text := range append(mailed(string(sheet.Encode())), code, "Code: "+strings.ToLower(code)+".", strings.NewReplacer("-", " ", "0", "O").Replace(code)) {
			if got, err := ParseSheet(text); err != nil || !reflect.DeepEqual(got, sheet) {
				t.Fatalf("%q gives %+v, %v", text, got, err)
			}
		}
		for i := 1; i < len(code); i++ {
			if typo := code[:i] + map[bool]string{true: "8", false: "7"}[code[i] == '7'] + code[i+1:]; code[i] != '-' {
				if _, err := ParseSheet(typo); !errors.Is(err, ErrDamaged) {
					t.Fatalf("%s gives %v", typo, err)
				}
			}
		}
		if _, err := game.ParseCode(code); err == nil {
			t.Errorf("%s is a puzzle's code too", code)
		}
	}
	for text, want := range map[string]error{"": ErrNotASheet, "1030-GT6M": ErrNotASheet, "src -> dst": ErrNotASheet, "[1,3]": ErrNotASheet, "hanoi-sheet 2 [X]": ErrNewer, "hanoi-sheet 1 [S1": ErrDamaged} {
		if _, err := ParseSheet(text); !errors.Is(err, want) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestVersion1StillOpens(t *testing.T) {
	var ready []string
	for _, sheet := range ReadySheets() {
		ready = append(ready, sheet.Code())
		for _, task := range sheet.Tasks {
			ready = append(ready, task.Code())
		}
	}
	pinned, _ := os.ReadFile("testdata/ready.txt")
	if !slices.Equal(strings.Fields(string(pinned)), ready) {
		t.Errorf("the ready sheets have changed: %v", ready)
	}
	text, _ := os.ReadFile("testdata/sheet.hanoi")
	if sheet, err := ParseSheet(string(text)); err != nil || !reflect.DeepEqual(sheet, ownSheet()) {
		t.Errorf("%+v, %v", sheet, err)
	}
	text, _ = os.ReadFile("testdata/hand-in.hanoi")
	for _, text := range mailed(string(text)) {
		if r := collect(t, nil, Source{Text: text}); len(r.Pupils) != 1 || r.Pupils[0].Name != "=1+1" || r.Pupils[0].Cells[2].Game.Attempt.Made().Int64() != 9 {
			t.Errorf("%q gives %+v", text, r)
		}
	}
}

func TestAClassOf28(t *testing.T) {
	folder := classFolder(t, cmp.Or(*writeSamples, t.TempDir()), 28)
	first, _ := os.ReadFile(filepath.Join(folder, "0.hanoi"))
	better := attempt(t, ReadySheets()[0].Tasks[2], "LATER", "", true)
	better.Player, better.Date = "PUPIL 3", better.Date.Add(time.Hour)
	for name, data := range map[string][]byte{
		"copy.hanoi": first, "cut.hanoi": first[:200], "changed.hanoi": slices.Concat(first[:150], []byte("00000000"), first[158:]), "notes.txt": []byte("Hello"),
		"other.hanoi": attempt(t, ownSheet().Tasks[5], "OTHER", "", true).Encode(), "sheet.hanoi": ownSheet().Encode(), "bad.zip": []byte("PK"), ".DS_Store": {0}, "plain.hanoi": better.Encode(),
	} {
		write(t, folder, name, data)
	}
	r := collect(t, []string{folder})
	problems := map[string]error{}
	for _, p := range r.Problems {
		problems[filepath.Base(p.File)] = p.Err
	}
	want := map[string]error{
		"copy.hanoi": ErrDoubled, "cut.hanoi": ErrDamaged, "changed.hanoi": ErrDamaged, "notes.txt": ErrNotHandIn, "other.hanoi": ErrForeign, "sheet.hanoi": ErrEmptySheet, "bad.zip": batch.ErrBadZip,
	}
	if len(r.Pupils) != 28 || !maps.Equal(problems, want) {
		t.Errorf("%d pupils; %v", len(r.Pupils), problems)
	}
	three := r.Tasks[2]
	if got := fmt.Sprint(three.Minimum, three.Counts, three.Slip); got != "7 [{7 19} {9 9}] {10 3,2,1/_/_ A->B A->C}" {
		t.Error(got)
	}
	csv, page := string(CSV(english(), ',', r)), string(HTML(english(), r))
	if !strings.Contains(csv, "\r\n'=1+1") || !strings.Contains(page, "<td>&lt;b&gt;</td>") || regexp.MustCompile(`src=|href=|⟦|ZgotmplZ`).MatchString(page) {
		t.Error(csv, page)
	}
	hidden := r.Anonymous(english())
	if text := string(CSV(english(), ',', hidden)) + string(HTML(english(), hidden)); strings.Contains(text, "1+1") || strings.Contains(text, ".hanoi") {
		t.Error("a name shows")
	}
	if page := string(ownSheet().Worksheet(english())); strings.Count(page, "<svg") != 2*MostTasks || strings.Contains(page, "<b>Zo") || strings.Contains(page, "⟦") {
		t.Error(page)
	}
}

func zipOf(t *testing.T, count int, header func(i int) *zip.FileHeader, content []byte) string {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for i := range count {
		file, _ := w.CreateRaw(header(i))
		_, _ = file.Write(content)
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return write(t, t.TempDir(), "class.ZIP", data.Bytes())
}

func TestZipsAndTheirLimits(t *testing.T) {
	text := HandIn{Sheet: ownSheet(), Pupil: "Ann"}.Encode()
	stored := func(size uint64, names ...string) func(int) *zip.FileHeader {
		return func(i int) *zip.FileHeader {
			return &zip.FileHeader{Name: names[i%len(names)], CRC32: crc32.ChecksumIEEE(text), CompressedSize64: uint64(len(text)), UncompressedSize64: size}
		}
	}
	if r := collect(t, []string{zipOf(t, 2, stored(uint64(len(text)), "../Ann.hanoi", "__MACOSX/Ann.hanoi"), text)}); len(r.Pupils) != 1 || r.Problems != nil {
		t.Errorf("%+v", r)
	}
	if r := collect(t, []string{zipOf(t, 1, stored(5, "lies.hanoi"), text)}); len(r.Problems) != 1 || !errors.Is(r.Problems[0].Err, batch.ErrBadZip) {
		t.Errorf("%+v", r)
	}
	for want, path := range map[error]string{
		batch.ErrTooMany: zipOf(t, batch.MostFiles+1, stored(1, "a"), text), batch.ErrTooLarge: zipOf(t, 2, stored(batch.MostBytes/2+1, "a"), text),
	} {
		if _, err := (Collection{}).Add(t.Context(), Intake{Paths: []string{path}}); !errors.Is(err, want) {
			t.Errorf("%v, want %v", err, want)
		}
	}
}

func FuzzParseSheet(f *testing.F) {
	f.Add(ownSheet().Code()[:40])
	f.Add(strings.ReplaceAll(ownSheet().Code(), "-", "")[:126])
	f.Add(string(ReadySheets()[1].Encode()))
	f.Fuzz(func(t *testing.T, text string) {
		for _, text := range []string{text, text + checkOf(text)} { // With its check, so that the body is reached.
			if sheet, err := ParseSheet(text); err == nil {
				if again, err := ParseSheet(string(sheet.Encode())); err != nil || !slices.Equal(again.Tasks, sheet.Tasks) {
					t.Errorf("%q does not read back: %v", text, err)
				}
			}
		}
	})
}

func FuzzHandIn(f *testing.F) {
	sheet, words := ReadySheets()[0], english()
	played := attempt(f, sheet.Tasks[1], "ID", "AC", true)
	f.Add(string(HandIn{Sheet: sheet, Pupil: "Ann", Games: []store.Game{played}}.Encode()))
	f.Add(strings.Repeat(string(played.Encode()), 3)[10:])
	f.Add(strings.Join([]string{"2", sheet.Code(), "Ann", "AAAAAAAAAAAA", "2^n-1", string(played.Encode())}, separator))
	f.Add(sheet.Code() + separator + "Ann" + separator + string(played.Encode()))
	f.Fuzz(func(t *testing.T, text string) {
		r := reader{words: words}
		if err := r.read("file", text); err == nil && len(r.items) == 0 {
			t.Error("nothing was read, and nothing was said")
		}
		if h, err := decodeHandIn(text); err == nil && !IsHandIn(string(h.Encode())) {
			t.Error("it does not read back")
		}
	})
}

// BenchmarkCollect sets 280 pupils beside 28.
func BenchmarkCollect(b *testing.B) {
	folders := []string{classFolder(b, b.TempDir(), 28), classFolder(b, b.TempDir(), 280)}
	var spent [2]time.Duration
	for b.Loop() {
		for i, folder := range folders {
			began := time.Now()
			HTML(english(), collect(b, []string{folder}))
			spent[i] += time.Since(began)
		}
	}
	b.ReportMetric(float64(spent[1])/float64(spent[0]), "x-28-pupils")
}
