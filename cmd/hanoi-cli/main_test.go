package main

import (
	"bytes"
	"errors"
	"io"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"hanoi/game"
)

func cli(stdin, line string) (stdout, stderr string, status int) {
	var out, errs bytes.Buffer
	status = run(strings.Fields(line), strings.NewReader(stdin), &out, &errs)
	return out.String(), errs.String(), status
}

func TestOutput(t *testing.T) {
	for line, want := range map[string]string{
		"solve --disks 2":                                       "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n",
		"solve --disks 2 --format arrows --skip 1":              "A->C\nB->C\n",
		"solve --disks 2 --format judge":                        "3\n1 2\n1 3\n2 3\n",
		"solve --format judge --skip 99":                        "0\n",
		"solve --limit 0":                                       "",
		"solve --disks 1 --format json":                         `{"disk":1,"from":"A","to":"C"}` + "\n",
		"solve --disks 64 --skip 9223372036854775807 --limit 1": "Move disk 64 from A to C\n",
		"solve --start _/_/2,1":                                 "",
		"hint --start 3/2,1/_ --json":                           `{"steps":[{"disk":3,"to":"C"}],"move":{"disk":3,"from":"A","to":"C"}}` + "\n",
		"hint --disks 2":                                        "Disk 2 must go to C.\nDisk 1 lies on disk 2, so it goes to B. Move it now, from A.\n",
		"count --start _/_/2,1":                                 "0\n",
		"count --json":                                          `{"moves":"15","proved":true}` + "\n",
		"count --pegs 5 --disks 10 --json":                      `{"moves":"31","proved":false}` + "\n",
		"count --disks 100":                                     "1267650600228229401496703205375\n",
		"count --start 3/2,1/_ --goal 2,1/3/_":                  "5\n",
	} {
		if got, stderr, status := cli("", line); got != want || stderr != "" || status != 0 {
			t.Errorf("%s: %q, %q, status %d", line, got, stderr, status)
		}
	}
}

func TestCountAndSolveAgree(t *testing.T) {
	for _, rules := range game.AllRules() {
		for _, disks := range []int{rules.MinDisks(), 4, min(rules.MaxDisks()-2, 10)} {
			flags := " --rules " + string(rules.Variant()) + " --pegs " + strconv.Itoa(rules.Pegs()) + " --disks " + strconv.Itoa(disks)
			moves, warning, _ := cli("", "solve"+flags)
			count, sameWarning, _ := cli("", "count"+flags)
			if count != strconv.Itoa(strings.Count(moves, "\n"))+"\n" || warning != sameWarning {
				t.Errorf("%s: count says %s", flags, count)
			}
		}
	}
}

func TestBadUsageGetsOneSentence(t *testing.T) {
	for line, want := range map[string]string{
		"solve --rules chess":                    "choose one of classic",
		"solve --pegs 7":                         "3 to 6 pegs",
		"solve --disks 65":                       "1 to 64 disks",
		"solve --disks=":                         "empty",
		"count --disks 99999999999999999999999":  "1 to 10000 disks",
		"count --rules ring --disks 13":          "1 to 12 disks",
		"count --start 3,1/_/_":                  "disk 2 is missing",
		"count --start 2,1/1/_":                  "appears twice",
		"count --start 1,2/_/_":                  "too large",
		"count --start 2,1/_/_ --goal _/_/3,2,1": "same disks",
		"count --rules reverse --goal _/_/1,3,2": "no legal moves lead there",
		"solve --skip -1":                        "whole number",
		"solve --format xml":                     "text, arrows, judge or json",
		"solve extra":                            "extra",
	} {
		stdout, stderr, status := cli("", line)
		if stdout != "" || status != 2 || !strings.Contains(stderr, want) || strings.Count(stderr, "\n") != 1 {
			t.Errorf("%s: %q, %q, status %d", line, stdout, stderr, status)
		}
	}
}

type failingWriter struct{ err error }

func (w failingWriter) Write([]byte) (int, error) { return 0, w.err }

func TestOnlyAClosedPipeEndsQuietly(t *testing.T) {
	for err, want := range map[error]int{syscall.EPIPE: 0, errors.New("disk full"): 2} {
		if got := run([]string{"solve", "--disks", "64"}, nil, failingWriter{err}, io.Discard); got != want {
			t.Errorf("%v: status %d", err, got)
		}
	}
}
