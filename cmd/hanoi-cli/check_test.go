package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"hanoi/game/movelist"
	"hanoi/internal/marks"
	"hanoi/internal/plaintext"
)

const samples = "testdata/move-lists/"

// resaved returns a file as it is, and as Windows, old Macs and spreadsheets save it.
func resaved(t *testing.T, path string) map[string]string {
	raw, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	text, _ := plaintext.Decode(raw)
	text = strings.ReplaceAll(text, "\r\n", "\n")
	windows := strings.ReplaceAll(text, "\n", "\r\n")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	return map[string]string{
		"as it is": string(raw), "Notepad": "\ufeff" + windows, "PowerShell": wide,
		"old Mac": strings.ReplaceAll(text, "\n", "\r"), "capitals": strings.ToUpper(text),
		"spreadsheet": `"` + strings.ReplaceAll(strings.ReplaceAll(text, `"`, `""`), "\n", "\";;\r\n\"") + `";;`,
	}
}

func TestExpectedVerdicts(t *testing.T) {
	table, err := os.ReadFile(samples + "expected.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimRight(string(table), "\n"), "\n")[1:] {
		want := strings.Split(row, "\t")
		for way, text := range resaved(t, samples+want[0]) {
			stdout, stderr, status := cli(text, "check - --json "+want[1])
			var got marks.Row
			if err := json.Unmarshal([]byte(stdout), &got); err != nil {
				t.Fatal(err)
			}
			wantStatus := map[movelist.Verdict]int{movelist.Illegal: 1, movelist.Unfinished: 1, movelist.Unreadable: 2}[got.Verdict]
			wrong := status != wantStatus || (stderr != "") != (status == 2) || strings.Contains(stdout, "⟦")
			for i, field := range []string{string(got.Verdict), fmt.Sprint(got.Disks), fmt.Sprint(got.Moves), fmt.Sprint(got.Line)} {
				wrong = wrong || want[2+i] != "" && want[2+i] != field
			}
			if wrong {
				t.Errorf("%s, %s: status %d, %s", want[0], way, status, stdout)
			}
		}
	}
}

// A hard list marked may_refuse may be unreadable, but is never misjudged.
func TestUntidyAndHardLists(t *testing.T) {
	for _, folder := range []string{samples + "untidy/", samples + "hard/"} {
		table, err := os.ReadFile(folder + "expected.tsv")
		if err != nil {
			t.Fatal(err)
		}
		for _, row := range strings.Split(strings.TrimRight(string(table), "\n"), "\n")[1:] {
			want := strings.Split(row, "\t")
			got := rowsOf(t, "", "check "+folder+want[0]+" "+want[1])[0]
			if got.Verdict == movelist.Unreadable && want[len(want)-1] == "yes" {
				continue
			}
			for i, field := range []string{string(got.Verdict), fmt.Sprint(got.Disks), fmt.Sprint(got.Moves), fmt.Sprint(got.Line)} {
				if want[2+i] != "" && want[2+i] != field {
					t.Errorf("%s: %+v", want[0], got)
				}
			}
		}
	}
}

func TestReportOnAFault(t *testing.T) {
	t.Setenv("LC_ALL", "de_DE.UTF-8") // The report is English in every locale.
	stdout, _, _ := cli("$ run \x1b]0;x\a\nA->C\nA->C \u202e\nB->C\n", "check -")
	const want = `-: illegal
  Legal: no   Finished: no   Shortest: -
  Line 3: A->C �
  Move 2: Disk 2 is too big to sit on disk 1.
  Likely bug: the arguments of the first recursive call are in the wrong order.
  The position then: 2/_/1
        |        |        |
      ==2==      |       =1=
    ----A--------B--------C----
  Read as: pegs A, B, C; columns from, to; Classic, 2 disks
  Skipped line 1: $ run �]0;x�
`
	if stdout != want {
		t.Errorf("got:\n%s", stdout)
	}
}

func TestAListInACodePageKeepsItsVerdictOrNamesTheFlag(t *testing.T) {
	const french = "D\xe9placer de %s \xe0 %s\n"
	right, wrong, swapped := []int{0, 1, 0, 2, 1, 2}, []int{0, 1, 0, 1, 1, 2}, []int{1, 0, 2, 0, 2, 1}
	for _, c := range []struct {
		line, pegs string
		moves      []int
		want       movelist.Verdict // Unreadable must name the flag
	}{
		{french, "A B C", right, movelist.Shortest},
		{french, "A B C", wrong, movelist.Illegal},
		{french, "A B C", right[:4], movelist.Unfinished},
		{"%s\xa0->\xa0%s\n", "A B C", right, movelist.Shortest},
		{"Von %s nach %s, gr\xf6\xdfer\n", "A B C", swapped, movelist.Illegal},
		{"%[2]s \xab %[1]s\n", "A B C", right, movelist.Unreadable},
		{"\xc0 %[2]s de %[1]s\n", "A B C", swapped, movelist.Unreadable},
		{french, "\xc5 \xc4 \xd6", right, movelist.Unreadable},
		{"From %s to %s\n", "B\xe4r B\xf6r B\xfcr", right, movelist.Unreadable},
		{"%s -> %s\n", "\x80 \x81 \x82", right, movelist.Unreadable},
		{"%s\x00\x92\x21%s\x00\n\x00", "A B C", right, movelist.Unreadable}, // UTF-16 without a mark
	} {
		text, pegs := "", strings.Split(c.pegs, " ")
		for move := range slices.Chunk(c.moves, 2) {
			text += fmt.Sprintf(c.line, pegs[move[0]], pegs[move[1]])
		}
		if row := rowsOf(t, text, "check -")[0]; row.Verdict != c.want || (c.want == movelist.Unreadable) != strings.Contains(row.Message, "--encoding") {
			t.Errorf("%q: %+v", text, row)
		}
	}
	if row := rowsOf(t, "\xe4 1: \xc0 -> \xc1\n\xe4 2: \xc0 -> \xc1\n", "check -")[0]; row.Moves != 0 || !strings.Contains(row.Message, "--encoding") {
		t.Errorf("the disks' numbers were read as pegs: %+v", row)
	}
	if row := rowsOf(t, "id;Z\xfcge\n1;A->C\n", "check - --disks any --answers Züge")[0]; !strings.Contains(row.Message, "--encoding") {
		t.Errorf("a field whose name is illegible: %+v", row)
	}
}

func TestOneBadFileDoesNotStopTheRest(t *testing.T) {
	folder := t.TempDir()
	files := map[string][]byte{"empty": nil, "picture": append([]byte("\x89PNG\r\n\x1a\n"), bytes.Repeat([]byte{0, 1, 2, 200}, 99)...), "huge": nil, "game": []byte("hanoi-game 1\nA->C 1.5\nend\n")}
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.Truncate(filepath.Join(folder, "huge"), 1<<32); err != nil {
		t.Fatal(err)
	}
	line := strings.ReplaceAll("check "+t.TempDir()+" @/empty @/picture @/huge @/missing @/game "+samples+"arrows.txt "+samples+"same-peg.txt", "@", folder)
	stdout, stderr, status := cli("", line)
	for _, cause := range []string{"no files", "is empty", "not a text file", "128 MiB", "missing", "saved game"} {
		if !strings.Contains(stderr, cause) {
			t.Errorf("%q is not in: %s", cause, stderr)
		}
	}
	if status != 2 || !strings.HasSuffix(stdout, "8 files: 1 shortest, 1 illegal, 6 unreadable\n") {
		t.Errorf("status %d: %s", status, stdout)
	}
}
