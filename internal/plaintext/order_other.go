//go:build !js

package plaintext

import (
	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// dictionaryOrder returns a comparison by Unicode's collation, with 2 before 10. It is for one goroutine.
func dictionaryOrder() func(a, b string) int {
	return collate.New(language.Und, collate.Numeric).CompareString
}
