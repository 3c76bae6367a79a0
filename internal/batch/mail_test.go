package batch

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
)

// mailOf joins parts, each of headers, a blank line and a body.
func mailOf(kind string, parts ...string) string {
	line := "\r\n--" + kind
	return "Content-Type: multipart/" + kind + "; boundary=" + kind + "\r\n" + line + "\r\n" + strings.Join(parts, line+"\r\n") + line + "--\r\n"
}

func attachment(name, data string) string {
	return "Content-Disposition: attachment; filename=\"" + name + "\"\r\nContent-Transfer-Encoding: base64\r\n\r\n" + base64.StdEncoding.EncodeToString([]byte(data))
}

func zipOf(t testing.TB, name, data string) string {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	if w.AddFS(fstest.MapFS{name: {Data: []byte(data)}}) != nil || w.Close() != nil {
		t.Fatal("no zip")
	}
	return out.String()
}

// listing returns "name=text" or "name=cause" for each file under a path.
func listing(t *testing.T, path string) string {
	b, err := List([]string{path})
	if err != nil {
		t.Fatal(err)
	}
	defer b.Close()
	var all []string
	for _, f := range b.Files {
		text, err := f.Text()
		if err != nil {
			text = err.Error()
		}
		all = append(all, filepath.ToSlash(f.Name[len(path)+1:])+"="+text)
	}
	return strings.Join(all, "|")
}

func TestFilesAsTheyArrive(t *testing.T) {
	const note, document = "\r\nSee attached", "it is a word processor's file or a PDF: save it as plain text (.txt)"
	two := mailOf("mixed", attachment("a.txt", "one"), attachment("b.txt", "and two"))
	for _, c := range [][3]string{
		{"m.eml", "Content-Type: text/plain; charset=iso-8859-1\nContent-Transfer-Encoding: Quoted-Printable\n\nZo=\n=EB", "m.eml=Zoë"},
		{"m.eml", "Content-Transfer-Encoding: base64\n\nQS0+ \n \nQw==\t\n", "m.eml=A->C"},
		{"m.eml", mailOf("alternative", "\r\nplain", "Content-Type: text/html\r\n\r\n<p>rich"), "m.eml=plain"},
		{"m.eml", mailOf("mixed", note, "Content-Type: image/png\r\n\r\nlogo", attachment("=?iso-2022-jp?B?GyRCRURDZhsoQg==?=.txt", "x")), "m.eml/田中.txt=x"},
		{"m.eml", mailOf("mixed", "\r\nhanoi-game 1", attachment("a.zip", zipOf(t, "b", "x"))), "m.eml=hanoi-game 1|m.eml/a.zip/b=x"},
		{"m.eml", mailOf("mixed", "\r\nA->C", attachment("a.pdf", "%PDF-1.7")), "m.eml=A->C|m.eml/a.pdf=" + document},
		{"m.eml", mailOf("digest", note, "Content-Type: message/rfc822\r\n\r\n"+two), "m.eml/mail.eml/a.txt=one|m.eml/mail.eml/b.txt=and two"},
		{"m.eml", two[:len(two)-18], "m.eml/a.txt=one|m.eml=" + ErrBadMail.Error()},
		{"z.zip", zipOf(t, "m.EML", two), "z.zip/m.EML/a.txt=one|z.zip/m.EML/b.txt=and two"},
		{"a.rtf", `{\rtf1 A->C}`, "a.rtf=" + document},
		{"a.docx", zipOf(t, "word/document.xml", "x"), "a.docx=" + document},
		{"z.zip", zipOf(t, "Icon\r", "x"), "z.zip=" + ErrNoFiles.Error()},
		{"~$port.docx", "x", ""},
		{"marks.csv", "\ufefffile;verdict;disks;moves", ""},
		{"answers.csv", "file,reply", "answers.csv=file,reply"},
	} {
		dir := t.TempDir()
		if os.WriteFile(filepath.Join(dir, "!"), []byte("x"), 0o600) != nil || os.WriteFile(filepath.Join(dir, c[0]), []byte(c[1]), 0o600) != nil {
			t.Fatal("no files")
		}
		if got := listing(t, dir); got != strings.TrimSuffix("!=x|"+c[2], "|") {
			t.Errorf("%s\nwant %s", got, c[2])
		}
	}
}

func TestExplorersNamesAreReadInTheUsersLanguageAndNoneIsLost(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the environment does not set the language")
	}
	for _, c := range [][3]string{
		{"ja_JP", "\x8d\xb2\x93\xa1\x8c\\.txt", "佐藤圭.txt"}, {"en_US", "\x8d\xb2\x93\xa1\x8c\\.txt", "ì▓ôíî_.txt"},
		{"en_US", "Jo\xc6o", "João"}, {"ru_RU", "\x80\xad\xef", "Аня"}, {"pl_PL", "\x9dukasz", "Łukasz"},
	} {
		t.Setenv("LANGUAGE", "")
		t.Setenv("LC_ALL", c[0])
		if got := listing(t, zipOfHeaders(t, zip.FileHeader{Name: c[1], UncompressedSize64: 1})); got != c[2]+"=x" {
			t.Errorf("%s: %s, want %s", c[0], got, c[2])
		}
	}
}

func FuzzMail(f *testing.F) {
	f.Add(mailOf("mixed", mailOf("alternative", "\r\nx"), attachment("a.zip", zipOf(f, "m.eml", "To: a\n\nx"))))
	f.Fuzz(func(t *testing.T, text string) {
		var b Batch
		err := b.addMail(File{Name: "m.eml", Size: int64(len(text)), Open: func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }})
		if err == nil && len(b.Files) == 0 {
			t.Error("the mail is passed over in silence")
		}
	})
}
