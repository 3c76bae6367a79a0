package plaintext

import (
	"slices"
	"testing"
)

func TestNamesSortAsPeopleExpect(t *testing.T) {
	want := []string{"7b/ada", "10a/ada", "a0", "a1", "a2b", "a10", "ann", "Ann 2", "Ann 03", "Ann 10", "Bo", "Dora", "Đức", "Élise", "Emma", "Lena", "Łukasz", "Øyvind", "Özil", "Paul", "Zofia", "Анна", "борис"}
	got := slices.Clone(want)
	slices.Reverse(got)
	if SortByName(got, func(name string) string { return name }); !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
}
