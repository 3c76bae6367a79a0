package batch

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"mime/quotedprintable"
	"net/mail"
	"net/textproto"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"

	"hanoi/internal/plaintext"
)

// deepestPart bounds how deep parts and forwarded mails may lie within each other.
const deepestPart = 16

// IsMail reports whether a name is a saved mail's.
func IsMail(name string) bool { return hasExtension(name, ".eml") }

// part is a mail's own text, which has no name, or an attachment.
type part struct {
	name     string
	data     []byte
	encoding plaintext.Encoding
}

// mayBeWork reports whether a part is an attachment that can be read.
func (p part) mayBeWork() bool {
	_, err := p.encoding.Decode(string(p.data))
	return p.name != "" && (err == nil || isZip(p.name))
}

// addMail lists a mail's text and its attachments. Beside attached work the text is only
// a covering note, and is passed over unless it holds a hand-in or a game.
func (b *Batch) addMail(f File) error {
	if err := b.charge(f.Size); err != nil {
		return err
	}
	r, err := f.Open()
	if err != nil {
		return b.addFailure(f.Name, err)
	}
	defer func() { _ = r.Close() }() // It was only read.
	b.depth++
	defer func() { b.depth-- }()
	var parts []part
	message, damage := mail.ReadMessage(r)
	if damage == nil {
		parts, damage = partsOf(textproto.MIMEHeader(message.Header), message.Body, b.depth)
	}
	before, attached := b.count, slices.ContainsFunc(parts, part.mayBeWork)
	for _, p := range parts {
		if p.name == "" && attached && !bytes.Contains(p.data, []byte("hanoi-")) || isClutter(p.name) {
			continue
		}
		if err := b.addPart(f.Name, p); err != nil {
			return err
		}
	}
	if damage != nil || b.count == before {
		return b.addFailure(f.Name, ErrBadMail)
	}
	return nil
}

func (b *Batch) addPart(mailName string, p part) error {
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(p.data)), nil }
	f := File{mailName, int64(len(p.data)), open, cmp.Or(p.encoding, b.Encoding)}
	if p.name == "" {
		return b.add(f)
	}
	if f.Name += "/" + p.name; !isZip(p.name) {
		return b.addFound(f)
	}
	if err := b.charge(f.Size); err != nil {
		return err
	}
	archive, err := zip.NewReader(bytes.NewReader(p.data), f.Size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return b.addFailure(f.Name, ErrBadZip)
	}
	return b.addEntries(f.Name, archive)
}

// partsOf returns the parts that are whole, even with an error. Pictures within the text and signatures are left out.
func partsOf(header textproto.MIMEHeader, body io.Reader, depth int) ([]part, error) {
	kind, parameters, _ := mime.ParseMediaType(cmp.Or(header.Get("Content-Type"), "text/plain"))
	disposition, saveAs, _ := mime.ParseMediaType(header.Get("Content-Disposition"))
	switch {
	case depth > deepestPart:
		return nil, ErrBadMail
	case strings.HasPrefix(kind, "multipart/"):
		return partsWithin(multipart.NewReader(body, parameters["boundary"]), kind == "multipart/alternative", depth)
	case strings.HasPrefix(kind, "image/") && disposition != "attachment", strings.HasSuffix(kind, "-signature"):
		return nil, nil
	}
	switch strings.ToLower(header.Get("Content-Transfer-Encoding")) {
	case "base64":
		body = base64.NewDecoder(base64.StdEncoding, transform.NewReader(body, runes.Remove(runes.In(unicode.White_Space))))
	case "quoted-printable":
		body = quotedprintable.NewReader(body)
	}
	data, err := io.ReadAll(body)
	if err != nil {
		return nil, err
	}
	p := part{name: cmp.Or(saveAs["filename"], parameters["name"]), data: data}
	if name, err := (&mime.WordDecoder{CharsetReader: charset.NewReaderLabel}).DecodeHeader(p.name); err == nil {
		p.name = name
	}
	if kind == "message/rfc822" && !IsMail(p.name) {
		p.name = cmp.Or(p.name, "mail") + ".eml"
	}
	p.encoding, _ = plaintext.Named(parameters["charset"]) // With none it is the batch's.
	return []part{p}, nil
}

// partsWithin keeps, of alternatives, only the first text, which is the plainest.
func partsWithin(r *multipart.Reader, alternatives bool, depth int) (all []part, err error) {
	for len(all) <= MostFiles {
		next, err := r.NextRawPart()
		if err == io.EOF { //nolint:errorlint // A wrapped EOF means that the mail is cut short.
			break
		} else if err != nil {
			return all, err
		}
		parts, err := partsOf(next.Header, next, depth+1)
		if alternatives && len(all) > 0 {
			parts = slices.DeleteFunc(parts, func(p part) bool { return p.name == "" })
		}
		if all = append(all, parts...); err != nil {
			return all, err
		}
	}
	return all, nil
}
