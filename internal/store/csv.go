package store

import (
	"bytes"
	"encoding/csv"
	"math/big"
	"regexp"
	"strings"

	"golang.org/x/text/width"
)

// CSV returns rows as a spreadsheet opens them: UTF-8 with a byte order mark, and CRLF.
func CSV(rows [][]string, separator rune) []byte {
	out := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(out)
	w.Comma, w.UseCRLF = separator, true
	_ = w.WriteAll(rows) // A buffer takes every write.
	return out.Bytes()
}

// TextCell puts an apostrophe before text that a spreadsheet would take for a
// formula, a number, a date, a time, an error or a truth value.
func TextCell(text string) string {
	if strings.IndexAny(text, "=+-@#\t\r＝＋－＠") == 0 || isValueLike(text) {
		return "'" + text
	}
	return text
}

// CountCell keeps a count that a spreadsheet would round as text.
func CountCell(n *big.Int) string {
	const mostDigits = 15
	if digits := n.String(); len(digits) > mostDigits {
		return TextCell(digits)
	}
	return n.String()
}

// dateWords are those that spreadsheets read within a date, a time or a sum of money, in the game's languages.
const dateWords = ` january february march april may june july august september october november december
 januar jänner februar märz mrz mai juni juli oktober dezember enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
 janvier février mars avril juin juillet août septembre octobre novembre décembre gennaio febbraio aprile maggio giugno luglio settembre ottobre dicembre
 janeiro fevereiro março maio junho julho setembro outubro novembro dezembro
 styczeń stycznia luty lutego marzec marca kwiecień kwietnia maja czerwiec czerwca lipiec lipca sierpień sierpnia wrzesień września października listopada grudzień grudnia
 январь января февраль февраля марта апрель апреля май мая июнь июня июль июля августа сентябрь сентября октябрь октября ноябрь ноября декабрь декабря
 tháng thg am pm e t de r zł г 年 月 日 時 时 分 秒 년 월 일 `

var (
	truthLike  = regexp.MustCompile(`^(true|false|wahr|falsch|verdadero|falso|vrai|faux|vero|verdadeiro|prawda|fałsz|истина|ложь)$`)
	numberLike = regexp.MustCompile(`^[\pZ\p{Sc}.,:/%()'’+-]*\d[\d\s\pZ\p{Sc}.,:/%()'’+-]*$`)
	letters    = regexp.MustCompile(`\pL+`)
)

// isValueLike reports whether a text is a truth value, or digits and signs among words of dates, whole or cut to three letters or more.
func isValueLike(text string) bool {
	text = strings.ToLower(strings.TrimSpace(width.Fold.String(text)))
	return truthLike.MatchString(text) || numberLike.MatchString(letters.ReplaceAllStringFunc(text, func(word string) string {
		if strings.Contains(dateWords, " "+word+" ") || len([]rune(word)) >= 3 && strings.Contains(dateWords, " "+word) {
			return ""
		}
		return word
	}))
}
