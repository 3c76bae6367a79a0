package control

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"hanoi/internal/locale"
	"hanoi/ui/internal/look"
)

func TestATableChoosesCellsAndKeepsItsPlace(t *testing.T) {
	test.NewTempApp(t)
	canvas := test.NewCanvas()
	canvas.Resize(fyne.NewSize(700, 500))
	k := &Kit{Catalogue: locale.Load(locale.English), Look: &look.Look{}, Canvas: canvas, OnDialog: func() {}}
	var picked string
	content := TableContent[string]{
		Rows: []string{"a321", "b213", "c132"}, Across: 2, Height: Tall(200), Font: k.Plain,
		OnPick: func(row string, column int) { picked = fmt.Sprint(row, " ", column) },
	}
	for i := range 4 {
		content.Columns = append(content.Columns, TableColumn[string]{
			Compare: func(a, b string) int { return int(a[i]) - int(b[i]) }, Draw: func(*look.DrawList, look.Box, string) {},
		})
	}
	var table Table[string]
	for _, step := range []struct{ keys, want string }{
		{"Left", "a321 1"}, {"S", "c132 1"}, {"Right S S Down", "a321 2"}, {"", "a321 2"}, {"Right Right", "a321 3"},
	} {
		k.CloseDialogs()
		body, rows := table.Build(k, content)
		k.Open("", 600, body)
		for key := range strings.FieldsSeq(step.keys + " Return") {
			rows.TypedKey(&fyne.KeyEvent{Name: fyne.KeyName(key)})
		}
		if picked != step.want {
			t.Errorf("%q picked %s, not %s", step.keys, picked, step.want)
		}
	}
	table.list.OnPress(fyne.NewPos(table.list.Size().Width/2, 10))
	if picked != "c132 2" {
		t.Errorf("with the first cell scrolled away, a click in the middle picked %s", picked)
	}
}
