package marking

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"hanoi/internal/locale"
	"hanoi/internal/marks"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

func TestTheDigitsSortAsPeopleDo(t *testing.T) {
	const right = "A->B\nA->C\nB->C\n"
	folder := t.TempDir()
	for name, text := range map[string]string{"Zoe": right, "ada10": "A->C\nA->C\n", "ada9": right, "Émile": "A->C"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	test.NewTempApp(t)
	k := &control.Kit{Catalogue: locale.Load(locale.English), Look: &look.Look{}, Canvas: test.NewCanvas(), OnDialog: func() {}}
	marked, err := marks.Job{Paths: []string{folder}}.Table(t.Context(), k.Words())
	if err != nil {
		t.Fatal(err)
	}
	for keys, want := range map[string]string{
		"": "ada9 ada10 Émile Zoe ", "1": "Zoe Émile ada10 ada9 ", "22": "ada10 Émile ada9 Zoe ", "221": "ada9 ada10 Émile Zoe ",
		"4": "Émile ada10 ada9 Zoe ", "44": "ada9 Zoe ada10 Émile ", "5": "ada10 Émile ada9 Zoe ",
	} {
		var table control.Table[marks.Entry]
		body, rows := table.Build(k, marksTable(k, marked, nil))
		k.Open("", 980, body)
		for _, key := range keys {
			rows.TypedKey(&fyne.KeyEvent{Name: fyne.KeyName(key)})
		}
		got := ""
		for _, e := range table.Rows() {
			got += e.File + " "
		}
		if got != want {
			t.Errorf("after the keys %q: %s", keys, got)
		}
	}
}
