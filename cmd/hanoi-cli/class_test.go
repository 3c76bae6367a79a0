package main

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"hanoi/internal/class"
)

func TestClassReadsHandInsAndPlainGames(t *testing.T) {
	const handIn, plain = "../../internal/class/testdata/hand-in.hanoi", "../../internal/store/testdata/v1/finished"
	for _, c := range []struct {
		args   string
		status int
		says   string
	}{
		{"class --json " + handIn, 0, `"solved":true,"assisted":false,"moves":9,"minimum":"7","seconds":11.9,"file":"` + handIn},
		{"class --csv " + handIn + " " + handIn, 0, "'=1+1,3,Classic,3,yes,no,9,7,11,"},
		{"class --html " + handIn + " main.go", 2, "neither a hand-in nor a saved game"},
		{"class " + plain, 0, "1: Classic, 2 disks"},
		{"class --json ../../internal/class/testdata/hand-in-v2.hanoi", 0, `"pupil_id":"ZOE234567ABC","sheet":"` + class.ReadySheets()[0].Code() + `","rule":"2^n − 1","rule_holds":true`},
		{"class " + plain, 0, "go by the name alone"},
		{"class --sheet S1 " + handIn, 2, "--sheet: it is not a task sheet"},
		{"class --sheet " + class.ReadySheets()[1].Code() + " " + handIn, 2, "nobody handed in"},
		{"class nowhere", 2, "does not exist"},
		{"class", 2, "class needs a file"},
		{"class --csv --html " + handIn, 2, "give --csv or --html, not both"},
		{"check " + handIn, 2, "see hanoi-cli class"},
	} {
		var out bytes.Buffer
		if status := run(strings.Fields(c.args), nil, &out, &out); status != c.status || !strings.Contains(strings.ReplaceAll(out.String(), ";", ","), c.says) {
			t.Errorf("%s: status %d, %s", c.args, status, out.String())
		}
	}
}

func TestClassReadsStandardInput(t *testing.T) {
	handIn, err := os.ReadFile("../../internal/class/testdata/hand-in.hanoi")
	if stdout, stderr, status := cli("Dear teacher,\n"+string(handIn), "class --json -"); err != nil || status != 0 || !strings.Contains(stdout, `"moves":9,`) {
		t.Errorf("%v, status %d: %s%s", err, status, stdout, stderr)
	}
}

func TestClassPrintsEachSheetOrTheOneAskedFor(t *testing.T) {
	sheets := class.ReadySheets()
	both := string(class.HandIn{Sheet: sheets[0], Pupil: "Ann"}.Encode()) + string(class.HandIn{Sheet: sheets[1], Pupil: "Bob"}.Encode())
	for _, format := range []string{"", "--csv", "--html"} {
		all, _, status := cli(both, "class - "+format)
		if status != 0 || !strings.Contains(all, "Ann") || !strings.Contains(all, "Bob") || !strings.Contains(all, "A fourth peg") {
			t.Errorf("status %d: %s", status, all)
		}
		one, stderr, status := cli(both, "class - --sheet "+sheets[1].Code()+" "+format)
		if status != 0 || strings.Contains(one, "Ann") || !strings.Contains(one, "Bob") || !strings.Contains(stderr, "another sheet") {
			t.Errorf("status %d: %s%s", status, one, stderr)
		}
	}
}
