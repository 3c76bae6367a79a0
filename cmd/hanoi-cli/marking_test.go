package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/internal/marks"
)

const (
	right   = "A->B\nA->C\nB->C\n"
	illegal = "A->C\nA->C\nB->C\n"
)

// inFolder moves to a new folder that has some files, given as pairs of name and content.
func inFolder(t *testing.T, pairs ...string) {
	t.Chdir(t.TempDir())
	for pair := range slices.Chunk(pairs, 2) {
		if err := os.MkdirAll(filepath.Dir(pair[0]), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(pair[0], []byte(pair[1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func zipOf(t *testing.T, pairs ...string) string {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for pair := range slices.Chunk(pairs, 2) {
		entry, err := w.Create(pair[0])
		if err == nil {
			_, err = entry.Write([]byte(pair[1]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// tree returns the content of every file below the current folder.
func tree(t *testing.T) map[string]string {
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			var data []byte
			data, err = os.ReadFile(name)
			files[name] = string(data)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func rowsOf(t *testing.T, stdin, line string) (rows []marks.Row) {
	stdout, _, _ := cli(stdin, line+" --json")
	for line := range strings.Lines(stdout) {
		var row marks.Row
		if err := json.Unmarshal([]byte(line), &row); err != nil {
			t.Fatal(err)
		}
		rows = append(rows, row)
	}
	return rows
}

func TestAGradebookOfAFolderWithAZip(t *testing.T) {
	inFolder(t, "=1+1.txt", right, ".DS_Store", "x", "late.zip", zipOf(t, "bo/out.txt", illegal, "__MACOSX/bo/._out.txt", "x", "cy.zip", "PK"), "empty.txt", "")
	stdout, _, status := cli("", "check --csv .")
	want := []string{
		"\ufefffile,verdict,disks,moves,minimum,move,line,bug,message", "'=1+1.txt,shortest,2,3,3,,,,Solved in 3 moves: 2 disks from A to C", "empty.txt,unreadable,,,,,,,it is empty",
		"late.zip/bo/out.txt,illegal,2,3,3,2,2,firstCall,", "late.zip/cy.zip,unreadable,,,,,,,it is a zip within a zip", "",
	}
	if got := strings.Split(strings.ReplaceAll(stdout, ";", ","), "\r\n"); !slices.EqualFunc(got, want, strings.HasPrefix) || status != 2 {
		t.Errorf("status %d:\n%s", status, stdout)
	}
}

func TestReportsStayInTheirFolderAndReplaceNothingElse(t *testing.T) {
	names := []string{"../../up.txt", "/root.txt", `..\..\back.txt`, `C:\drive.txt`, "ada.txt", "ada.txt", "ada", "a?a.txt", "a*a.txt", "mine.txt", "link/x.txt", strings.Repeat("é", 300)}
	var pairs []string
	for _, name := range names {
		pairs = append(pairs, name, right)
	}
	inFolder(t, "in/all.zip", zipOf(t, pairs...), "deep/out/mine.feedback.txt", "my notes", "elsewhere/kept", "kept")
	_ = os.Symlink("../../elsewhere", "deep/out/link") // Windows may not allow it.
	before := tree(t)
	for range 2 { // The second run replaces the reports of the first.
		if _, stderr, status := cli("", "check --feedback deep/out in"); status != 0 {
			t.Fatal(stderr)
		}
	}
	reports := tree(t)
	for name, content := range before {
		if reports[name] != content {
			t.Errorf("%s has changed", name)
		}
		delete(reports, name)
	}
	for name, content := range reports {
		if !strings.HasPrefix(name, "deep/out/") || strings.Count(content, ": shortest\n") != 1 {
			t.Errorf("%s: %s", name, content)
		}
	}
	if len(reports) != len(names) || !strings.Contains(reports["deep/out/ada (3).feedback.txt"], "all.zip/ada: ") {
		t.Errorf("%q", slices.Sorted(maps.Keys(reports)))
	}
}

func TestASecondDownloadReplacesTheReports(t *testing.T) {
	inFolder(t, "hw.zip", zipOf(t, "ada.txt", illegal), "hw(1).zip", zipOf(t, "ada.txt", right))
	cli("", "check --feedback out hw.zip")
	cli("", "check --feedback out hw(1).zip")
	if files := tree(t); len(files) != 3 || !strings.Contains(files["out/ada.feedback.txt"], ": shortest") {
		t.Errorf("%q", files)
	}
}

func TestReportsBesideTheListsAreNotMarked(t *testing.T) {
	inFolder(t, "ada.txt", illegal, "ada.feedback.txt", right)
	first, _, _ := cli("", "check --feedback . .")
	if second, _, _ := cli("", "check --feedback . ."); second != first || !strings.HasSuffix(first, "2 files: 1 shortest, 1 illegal\n") {
		t.Errorf("%s\nand then\n%s", first, second)
	}
	if files := tree(t); len(files) != 4 || files["ada.feedback.txt"] != right || !strings.Contains(first, files["ada (2).feedback.txt"]) {
		t.Errorf("%q", files)
	}
	if _, stderr, _ := cli("", "check ada.feedback.feedback.txt"); !strings.Contains(stderr, "it is a report") {
		t.Error(stderr)
	}
}

func TestAnswersAreJudgedEachAtItsSize(t *testing.T) {
	const line = "check - --answers reply --disks-field n"
	answers := fmt.Sprintf(`{"n":2,"reply":%[1]q}
{"n":"2.0","reply":%[2]q}
{"n":3,"reply":%[1]q}
{"n":3,"reply":null}
{"n":3,"rep
{"n":2.5,"reply":%[1]q}
{"n":99,"reply":%[1]q}
{"n":2,"reply":[["A","B"],["A","C"],["B","C"]]}
`, right, illegal)
	var got []string
	for _, r := range rowsOf(t, answers, line) {
		got = append(got, fmt.Sprint(r.Record, " ", r.Verdict, " ", r.Disks, " ", r.Move))
	}
	want := []string{"1 shortest 2 0", "2 illegal 2 2", "3 unfinished 3 0", "4 unreadable 3 0", "5 unreadable 0 0", "6 unreadable 0 0", "7 unreadable 0 0", "8 shortest 2 0"}
	if !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
	stdout, stderr, status := cli(answers, line)
	const summary = `
2 disks: 2 of 3 solved (67%), 2 shortest, 0 unreadable
3 disks: 0 of 2 solved (0%), 0 shortest, 1 unreadable
size unknown: 0 of 3 solved (0%), 0 shortest, 3 unreadable

8 records: 2 shortest, 1 unfinished, 1 illegal, 4 unreadable
`
	if !strings.HasSuffix(stdout, summary) || !strings.Contains(stderr, `-, record 6: line 6 of the file: its field "n" holds "2.5"`) || status != 2 {
		t.Errorf("status %d: %s%s", status, stdout, stderr)
	}
}

func TestAFileOfAnswersHasOneReportAndAColumnOfRecords(t *testing.T) {
	inFolder(t, "all.csv", "id;reply\n1;A->C\n2;\n")
	for range 2 {
		stdout, _, _ := cli("", "check --answers reply --disks any --csv --feedback . .")
		if got := strings.ReplaceAll(stdout, ";", ","); !strings.Contains(got, "file,record,verdict") || !strings.Contains(got, "\nall.csv,2,unreadable") || strings.Count(got, "\n") != 3 {
			t.Error(stdout)
		}
	}
	if files := tree(t); len(files) != 2 || strings.Count(files["all.csv.feedback.txt"], "all.csv, record ") != 2 {
		t.Errorf("%q", files)
	}
}

func TestAShareIsNeverRoundedToNoneOrAll(t *testing.T) {
	got := sharesSolved(marks.BySize{1: {"solved": 999, "illegal": 1}, 2: {"solved": 1, "illegal": 999}})
	if !strings.Contains(got, "1 disk: 999 of 1000 solved (99%)") || !strings.Contains(got, "(1%)") {
		t.Error(got)
	}
}

func TestFlagsThatDecideAVerdict(t *testing.T) {
	const middle, russian = "A->C\nA->B\nC->B\n", "\x80 -> \x81\n\x80 -> \x82\n\x81 -> \x82\n"
	for _, c := range []struct{ text, flags, want string }{
		{middle, "", "shortest"}, {middle, "--to b", "shortest"}, {middle, "--to C", "unfinished"},
		{russian, "--encoding ibm866", "pegs А, Б, В"}, {"\xa8\xac\xef;\xe5\xae\xa4\xeb\nx;\"" + russian + "\"", "--encoding ibm866 --disks 2 --answers ходы", "pegs А, Б, В"},
	} {
		if rows := rowsOf(t, c.text, "check - "+c.flags); len(rows) != 1 || !strings.Contains(string(rows[0].Verdict)+rows[0].Reading, c.want) {
			t.Errorf("%s: %+v", c.flags, rows)
		}
	}
}

func TestBadUsageOfCheckPrintsNoRow(t *testing.T) {
	inFolder(t, "file", right)
	for flags, want := range map[string]string{
		"--to D": "from A to C", "--to 3": "a letter", "--to a": "where the tower starts", "--to B --goal _/1/_": "not both", "--json --csv": "not both", "--encoding cp0": "such as windows-1251",
		"--disks-field n": "needs --answers", "--answers a --disks-field n --disks 3": "not both", "--answers=": "is empty", "--feedback file": "--feedback",
	} {
		if stdout, stderr, status := cli("", "check file "+flags); stdout != "" || status != 2 || !strings.Contains(stderr, want) {
			t.Errorf("%s: %q, %q, status %d", flags, stdout, stderr, status)
		}
	}
}

func TestTheMeterWaitsAndLeavesNothingBehind(t *testing.T) {
	var terminal strings.Builder
	m := &meter{terminal: &terminal, due: time.Now().Add(time.Hour)}
	m.showMarked(0.1, 1)
	m.due = time.Time{}
	m.showMarked(0.5, 12)
	m.clear()
	if got := terminal.String(); got != "\rChecking:  50%, 12 done\r"+strings.Repeat(" ", 23)+"\r" {
		t.Errorf("%q", got)
	}
}

func verdictsOf(t *testing.T, stdin, line string) string {
	var verdicts []string
	for _, row := range rowsOf(t, stdin, line) {
		verdicts = append(verdicts, string(row.Verdict))
	}
	return strings.Join(verdicts, " ")
}

func TestSeveralFilesAreOneHomework(t *testing.T) {
	inFolder(t, "w/a", right, "w/b", right, "w/c", illegal, "w/cut", "A->C\n", "w/peg", "A->C\nA->B\nC->B\n")
	for flags, want := range map[string]string{
		"w":                      "shortest shortest illegal unreadable unreadable",
		"w --disks 2":            "shortest shortest illegal unfinished unreadable",
		"w --disks any":          "shortest shortest illegal shortest unreadable",
		"w --to any":             "shortest shortest illegal unreadable shortest",
		"w --disks any --to any": "shortest shortest illegal shortest shortest",
		"w/a w/c":                "shortest illegal",
		"w/a w/cut":              "unreadable unreadable",
		"w/cut":                  "shortest",
	} {
		if got := verdictsOf(t, "", "check "+flags); got != want {
			t.Errorf("%s: %s, want %s", flags, got, want)
		}
	}
	if row := rowsOf(t, "A->B\n", "check w/a - w/b")[1]; !strings.Contains(row.Message, "solves 1 disk to B, where most solve 2 to C") {
		t.Error(row.Message)
	}
}

func TestARecordIsHeldToItsTask(t *testing.T) {
	const toB, numbered = `"A->C\nA->B\nC->B"`, `"1->3\n1->2\n3->2"`
	for _, c := range [][3]string{
		{`{"a":` + toB + `}`, "--disks 2", "unfinished"},
		{`{"a":` + toB + `}`, "--disks any --to any", "shortest"},
		{`{"a":` + toB + `,"g":"B"}` + "\n" + `{"a":` + numbered + `,"g":2}` + "\n" + `{"a":` + toB + `,"g":2}`, "--disks 2 --goal-field g", "shortest shortest unreadable"},
		{`{"a":` + toB + `,"s":[[1,2],[],[]],"g":{"B":[2,1],"A":[],"C":[]}}`, "--start-field s --goal-field g", "shortest"},
		{`{"a":"A->C\nB->C","s":"2/1/_"}`, "--start-field s", "shortest"},
		{`{"a":` + toB + `,"s":"A"}`, "--start-field s", "unreadable"},
	} {
		if got := verdictsOf(t, c[0], "check - --answers a "+c[1]); got != c[2] {
			t.Errorf("%s with %s: %s, want %s", c[0], c[1], got, c[2])
		}
	}
	if _, said, status := cli(`{"a":`+toB+`}`, "check - --answers a"); status != 2 || !strings.Contains(said, "--disks any") {
		t.Errorf("status %d: %s", status, said)
	}
}
