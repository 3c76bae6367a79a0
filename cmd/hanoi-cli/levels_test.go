package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi/game"
)

func TestListedPuzzlesAgreeWithCountAndTheirCodes(t *testing.T) {
	for command, rows := range map[string]int{"levels": 108, "daily --date 2026-12-25": 1} {
		objects, stderr, status := cli("", command+" --json")
		table, _, _ := cli("", command)
		lines := strings.Split(table, "\n")
		if strings.Count(objects, "\n") != rows || len(lines) != rows+2 || stderr != "" || status != 0 {
			t.Fatalf("%s: %q, %q, status %d", command, objects, stderr, status)
		}
		for i, object := range strings.Fields(objects) {
			var row listedPuzzle
			if err := json.Unmarshal([]byte(object), &row); err != nil {
				t.Fatal(err)
			}
			flags := fmt.Sprintf("count --rules %s --pegs %d --start %s --goal %s --heights=%s --routes=%s ", row.Rules, row.Pegs, row.Start, row.Goal, row.Heights, row.Routes)
			count, _, _ := cli("", strings.NewReplacer("--heights= ", "", "--routes= ", "").Replace(flags))
			coded, err := game.ParseCode(row.Code)
			if count != row.Minimum+"\n" || err != nil || coded.Start.String() != row.Start || coded.Goal.String() != row.Goal {
				t.Errorf("%s: count says %q; the code holds %v, %v", object, count, coded, err)
			}
			if !slices.Equal(strings.Fields(lines[i+1]), strings.Fields(strings.Trim(fmt.Sprint(row), "{}"))) {
				t.Errorf("the table has %q for %s", lines[i+1], object)
			}
		}
	}
}

func TestLevelsFields(t *testing.T) {
	const want = `{"id":"1-1","rules":"classic","pegs":3,"start":"1/2/3","goal":"_/_/3,2,1","minimum":"2","code":"`
	if got, _, _ := cli("", "levels --json"); !strings.HasPrefix(got, want) {
		t.Errorf("%.200s", got)
	}
}

func TestDailyIsTodaysUnlessDated(t *testing.T) {
	before := time.Now().Format(time.DateOnly)
	got, _, _ := cli("", "daily --json")
	if !strings.Contains(got, before) && !strings.Contains(got, time.Now().Format(time.DateOnly)) {
		t.Errorf("on %s: %s", before, got)
	}
	for _, date := range []string{"", "2026-02-29", "25.12.2026", "2026-1-5", "0000-01-01", "today"} {
		out, stderr, status := cli("", "daily --date="+date)
		if out != "" || status != 2 || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, "YYYY-MM-DD") {
			t.Errorf("%q: %q, %q, status %d", date, out, stderr, status)
		}
	}
}

func TestBoardsOnTheCommandLine(t *testing.T) {
	for _, c := range []struct {
		input, command, want string
		status               int
	}{
		{"", "count --heights 5,2,1,5 --disks 5", "17\n", 0},
		{"", "count --rules london", "7\n", 0},
		{"", "hint --rules london", "Ball 1 must step aside", 0},
		{"", "solve --heights 4,2,4", "cannot be reached", 2},
		{"", "count --heights 4,4,3", "peg C holds 3 at most", 2},
		{"", "count --routes A-B,B-C,C>D,D-A --disks 30", "about a million positions", 2},
		{"A->C\nA->C\nA->B\n", "check - --rules london --disks 3", "Peg C is full", 1},
		{"A->B\nA->C\n", "check - --routes A>B,A-C,A-D,C-D --disks 2", "dead end", 1},
		{"A->B\nA->C\nB->A\n", "check - --heights 4,2,4 --disks 4", "cannot be reached", 2},
	} {
		if out, complaint, status := cli(c.input, c.command); !strings.Contains(out+complaint, c.want) || status != c.status {
			t.Errorf("%s: %q, %q, status %d", c.command, out, complaint, status)
		}
	}
}
