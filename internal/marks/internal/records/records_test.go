package records

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"hanoi/internal/plaintext"
)

// all returns each record's values joined by "/", or "!" and its error, or "!!" and the file's.
func all(f format, r io.Reader) (got []string) {
	for record, err := range f.read(r, plaintext.Encoding{}) {
		switch {
		case err != nil:
			got = append(got, "!!"+err.Error())
		case record.Err != nil:
			got = append(got, fmt.Sprintf("!%d %v", record.Line, record.Err))
		default:
			got = append(got, strings.Join(record.Values, "/"))
		}
	}
	return got
}

func asking(fields ...string) format { return format{fields: fields, longest: 1000} }

func expect(t *testing.T, f format, text string, want ...string) {
	t.Helper()
	got := all(f, strings.NewReader(text))
	if !slices.EqualFunc(got, want, func(g, w string) bool { return g == w || strings.HasPrefix(w, "!") && strings.HasPrefix(g, w) }) {
		t.Errorf("%.200q\n gives %q\n  want %q", text, got, want)
	}
}

func TestAFileSavedAnotherWayGivesTheSameRecords(t *testing.T) {
	const first, second = `{"n":2,"reply":"A à B,\n\"so\""}`, `{"reply":"x;y","n":3}`
	const rows = "2,\"A à B,\n\"\"so\"\"\"\n3,x;y\n"
	for _, text := range []string{
		first + "\n" + second, "\n" + first + ",\n \n" + second + "\n\n", "```jsonl\n// Tuesday\n" + first + "\n" + second + "\n```\n",
		"[" + first + "," + second + "]", "[\n  " + first + ",\n  " + second + "\n]\n", "{\n  " + first[1:] + "\n{\n  " + second[1:],
		strings.ReplaceAll(first+"\n"+second, `"reply"`, `"Reply "`), strings.ReplaceAll(first, "à", `\u00e0`) + "\n\ufeff" + second,
		"n,reply\n" + rows, "N , Reply \n" + rows + ",\n,\n", "Class 7b, Tuesday\n\nn,reply\n\n" + rows, "Reply,\nn,reply,\n" + rows,
		"sep=;\nreply;n\n\"A à B,\n\"\"so\"\"\";2\n \n\"x;y\";3", "n\tnote\treply\n2\t\t\"A à B,\n\"\"so\"\"\"\n3\t\tx;y\n",
		"\"your\nname\", \"n\", \"reply\"\nAnn, 2, \"A à B,\n\"\"so\"\"\"\nBo \"B\" Li, 3, x;y,\n",
	} {
		windows := strings.ReplaceAll(text, "\n", "\r\n")
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
		excel, _ := charmap.Windows1252.NewEncoder().String(strings.ReplaceAll(windows, "\ufeff", ""))
		for _, saved := range []string{text, "\ufeff" + windows, wide, strings.ReplaceAll(text, "\n", "\r"), strings.ReplaceAll(text, "\n", "\r\r\n")} {
			expect(t, asking("reply", "n"), saved, "A à B,\n\"so\"/2", "x;y/3")
		}
		if !strings.Contains(text, `\u00e0`) { // Unless its encoding is named, only the accent is lost.
			expect(t, asking("reply", "n"), excel, "A \ufffd B,\n\"so\"/2", "x;y/3")
		}
	}
}

func TestADamagedRecordIsOneRecord(t *testing.T) {
	f, long := asking("a"), strings.Repeat("x", 200_000)
	expect(t, f, "a\":\"1\"}\n{\"a\":\"2\n\n[1]\nnull\n{\"b\":1}\n{\"a\":\""+long+"\"}\n{\"a\":null}\n{\"a\":[[1,2]]}",
		"!1 it is not valid JSON", "!2 it is not valid JSON", "!4 it is not a JSON object", "!5 it is not a JSON object", `!6 it has no field "a", only: b`, "!7 it is larger", "", "[[1,2]]")
	expect(t, f, "{\n{\"a\":\"2\"}", "!1 it is not valid JSON", "2")
	expect(t, f, `[{"a":"1"},7,{"a":"3"},{"a":`, "1", "!0 it is not a JSON object", "3", "!0 the JSON cannot be read from here on: it is cut short")
	expect(t, f, `[{"a":"1"}`, "1", "!0 the JSON cannot be read from here on: it is cut short")
	expect(t, f, `[{"a":"`+long+`"}]`, "!0 the JSON cannot be read from here on: it is larger")
	expect(t, f, "id,a\n1,\"open\nstill\n2,\"two\nlines\"\n3,x\n", "!2 a quote is not closed, or not doubled; the rows go on at line 4", "two\nlines", "x")
	expect(t, f, "id,a\n1,\"say \"go\"\nmore\"\n2,y\n3,\"cut", "!2 a quote", "y", "!5 a quote")
	expect(t, f, "id,a\n1,\"open\n2,x\n3,y\n", "!2 a quote", "x", "y")
	expect(t, f, "id,a\n1,x,y\n2\n3,\n4,"+long+"\n5,z", "!2 it has more cells", "!3 it has 1 of the header's 2", "", "!5 it is larger", "z")
	expect(t, f, "id,a\n1,\""+strings.Repeat("x\n", 2000)+"\"\n2,z", "!2 it is larger", "z")
}

func TestFieldsAreFoundOrNamed(t *testing.T) {
	expect(t, asking("c.0.m.text", "a.b"), `{"c":[{"m":{"text":"deep"}}],"a.b":1,"a":{"b":2}}`, "deep/1")
	expect(t, asking("a"), "a\nx, y\n\"\"\n\n\"z\"\n", "x, y", "", "z")
	expect(t, asking("a"), "A,a\n1,2\n", "2")
	expect(t, asking("a"), "id,a\n1,\"text\n{\"\"a\"\":1}\"\n", "text\n{\"a\":1}")
	expect(t, asking("b"), "id,a\n1,\"text\n{\"\"b\"\":1}\"\n", `!!it has no field "b", only: id, a`)
	expect(t, asking("a"), `{"columns":["x","a","y"],"a":"1"}`, "1")
	expect(t, asking("a"), "a,a\n1,2\n", `!!it has the field "a" twice`)
	expect(t, asking("a", "n"), "Title\nid;a\n1;2\n", `!!it has no field "n", only: id, a`)
	expect(t, asking("a"), "id,a\n", "!!it holds no records")
	expect(t, asking("a"), "\ufeff\r\n", "!!it is empty")
	expect(t, asking("a"), "PK\x03\x04\x14\x00\x08\x00\x08", "!!it is not a text file")
}

func TestRecordsInAWrapperAFenceOrWithPythonsNumbers(t *testing.T) {
	const wrapper = `{"n": 3, "run": {"results": [{"a": "x", "k": 1}, {"a": "y", "k": 2, "n": 4}, {"k": 3}]}}`
	for _, text := range []string{wrapper, "{\n " + wrapper[1:]} {
		expect(t, asking("run.results.a", "run.results.k", "n"), text, "x/1/3", "y/2/4", `!0 it has no field "a"`)
		expect(t, asking("run.results.1.a"), text, "y")
	}
	expect(t, asking("a"), "Here:\n```json\n[{\"a\": \"NaN `x` \\\"N\", \"t\": NaN}, {\"t\": -Infinity, \"a\": \"2\"}]\n```\n", "NaN `x` \"N", "2")
	expect(t, asking("a"), `{"t": NaN, "a": "1"}`, "1")
}

func TestAStreamThatBreaksSaysSo(t *testing.T) {
	for _, opening := range []string{strings.Repeat("{\"a\":1}\n", 20_000), "a\n" + strings.Repeat("1234567\n", 20_000)} {
		got := all(asking("a"), io.MultiReader(strings.NewReader(opening), iotest.ErrReader(errors.New("unplugged"))))
		if len(got) != 20_001 || got[20_000] != "!!unplugged" {
			t.Errorf("%d records, the last %q", len(got), got[len(got)-1])
		}
	}
}

func TestRecordsAlreadyReadAreNotKept(t *testing.T) {
	const records, mostGrowth = 4000, 1 << 20 // They hold 4 MB.
	answer := strings.Repeat("x", 1000)
	for _, text := range []string{
		strings.Repeat(`{"a":"`+answer+"\"}\n", records), "[" + strings.Repeat(`{"a":"`+answer+`"},`, records) + "]", "a\n" + strings.Repeat(answer+"\n", records),
	} {
		var heap [2]runtime.MemStats
		count := 0
		for _, err := range Read(strings.NewReader(text), plaintext.Encoding{}, "a") {
			if err != nil {
				t.Fatal(err)
			}
			if count++; count == 1 || count == records {
				runtime.GC()
				runtime.ReadMemStats(&heap[count/records])
			}
		}
		if count < records || heap[1].HeapAlloc > heap[0].HeapAlloc+mostGrowth {
			t.Errorf("%.8q: from %d to %d bytes in %d records", text, heap[0].HeapAlloc, heap[1].HeapAlloc, count)
		}
	}
}

func TestWhatIsWrittenIsRead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.SliceOfN(rapid.StringMatching(`[a→{\["][a→{}\[",;|\t\n ]{0,20}`), 1, 8).Draw(t, "answers")
		var table, objects bytes.Buffer
		w := csv.NewWriter(&table)
		w.Comma = rapid.SampledFrom([]rune(separators)).Draw(t, "separator")
		rows := [][]string{{"id", "a"}}
		for _, answer := range want {
			rows = append(rows, []string{"7", answer})
			if err := json.NewEncoder(&objects).Encode(map[string]string{"a": answer}); err != nil {
				t.Fatal(err)
			}
		}
		if err := w.WriteAll(rows); err != nil {
			t.Fatal(err)
		}
		for _, text := range []string{table.String(), objects.String()} {
			if got := all(asking("a"), strings.NewReader(text)); !slices.Equal(got, want) {
				t.Fatalf("%q gives %q", text, got)
			}
		}
	})
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"a,n\n\"x\ny\",1\n\"", "{\"a\":\"x\",\"n\":1}\n{", `[{"a":[1],"n":2}]]`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		count := 0
		for record, err := range (format{[]string{"a", "n"}, 40}).read(strings.NewReader(text), plaintext.Encoding{}) {
			if count++; count > len(text)+1 || err == nil && record.Err == nil && len(record.Values) != 2 {
				t.Fatalf("record %d: %+v", count, record)
			}
		}
		if count == 0 {
			t.Error("neither a record nor an error")
		}
	})
}
