package store

import (
	"strings"
	"testing"
)

func TestDatesAndErrorsGetAnApostropheAndNamesDoNot(t *testing.T) {
	for before, texts := range map[string]string{
		"'": "Jan 5|5-Jan|March 2026|5. Mai|sept. 3|5 янв|1月5日|5 PM|#N/A|#DIV/0!|#NV|WAHR| 12|１２|¥5|5 €|1e3|2026-01-05T09:00",
		"":  "Jan|May|Player 1|Maria 2|Anna (2)|7b|1030-GT6M|Jan 5.txt|",
	} {
		for text := range strings.SplitSeq(texts, "|") {
			if got := TextCell(text); got != before+text {
				t.Errorf("%q became %q", text, got)
			}
		}
	}
}
