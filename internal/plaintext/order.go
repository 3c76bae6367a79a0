package plaintext

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// SortByName sorts as a dictionary does, whatever the language, with 2 before 10.
func SortByName[T any](items []T, name func(T) string) {
	collator := collate.New(language.Und, collate.Numeric)
	slices.SortStableFunc(items, func(a, b T) int {
		return cmp.Or(collator.CompareString(name(a), name(b)), strings.Compare(name(a), name(b)))
	})
}
