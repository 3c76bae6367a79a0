package plaintext

import "syscall/js"

// dictionaryOrder returns a comparison by Unicode's collation, with 2 before 10. The browser has
// the tables, which would add 0.6 MB to the download. It asks for English, which leaves that order
// as it is, since "und" would mean the user's language.
func dictionaryOrder() func(a, b string) int {
	compare := js.Global().Get("Intl").Get("Collator").New("en", map[string]any{"numeric": true}).Get("compare")
	return func(a, b string) int { return compare.Invoke(a, b).Int() }
}
