package plaintext

import (
	"cmp"
	"slices"
	"strings"
)

// SortByName sorts as a dictionary does, whatever the language, with 2 before 10.
func SortByName[T any](items []T, name func(T) string) {
	compare := dictionaryOrder()
	slices.SortStableFunc(items, func(a, b T) int {
		return cmp.Or(compare(name(a), name(b)), strings.Compare(name(a), name(b)))
	})
}
