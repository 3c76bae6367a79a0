package platform

import (
	"cmp"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

// ZipNames returns the encoding in which Explorer, on a computer like this one, writes the names in a zip without saying so.
// The default is code page 850, which has 437's letters in the same places, and more.
func ZipNames() encoding.Encoding {
	return cmp.Or(map[int]encoding.Encoding{
		852: charmap.CodePage852, 855: charmap.CodePage855, 862: charmap.CodePage862, 866: charmap.CodePage866,
		874: charmap.Windows874, 1258: charmap.Windows1258,
		932: japanese.ShiftJIS, 936: simplifiedchinese.GBK, 949: korean.EUCKR, 950: traditionalchinese.Big5,
	}[oemCodePage()], encoding.Encoding(charmap.CodePage850))
}
