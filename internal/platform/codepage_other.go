//go:build !windows

package platform

import (
	"cmp"

	"golang.org/x/text/language"
)

// oemCodePage returns the one that Windows has in the user's language, or 0 for Western Europe's.
func oemCodePage() int {
	tag := language.Make(cmp.Or(Languages()...))
	spoken, _ := tag.Base()
	script, _ := tag.Script()
	return cmp.Or(
		map[string]int{"Jpan": 932, "Hans": 936, "Kore": 949, "Hant": 950, "Cyrl": 866, "Hebr": 862, "Thai": 874}[script.String()],
		map[string]int{"pl": 852, "cs": 852, "sk": 852, "hu": 852, "ro": 852, "hr": 852, "sl": 852, "vi": 1258}[spoken.String()],
	)
}
