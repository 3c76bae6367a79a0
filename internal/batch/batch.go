// Package batch lists the files in folders, zips and saved mails, within limits, and
// reads them one by one. Nothing is unpacked to disk.
package batch

import (
	"archive/zip"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"hanoi/internal/plaintext"
	"hanoi/internal/platform"
)

// The limits of one batch.
const (
	MostFiles = 10_000
	MostBytes = 256 << 20 // unpacked
)

// Reasons why a batch is refused, and why a file of one cannot be read.
var (
	ErrTooMany  = errors.New("there are more than 10,000 files")
	ErrTooLarge = errors.New("the files hold more than 256 MiB")
	ErrBadZip   = errors.New("the zip file is damaged, or has a password")
	ErrInnerZip = errors.New("it is a zip within a zip: unpack the outer one first")
	ErrBadMail  = errors.New("the mail is damaged or cut short")
	ErrNoFiles  = errors.New("it holds no files")
)

// File is one file of a batch, on disk, in a zip or in a mail.
type File struct {
	Name     string
	Size     int64 // 0 if it is not known
	Open     func() (io.ReadCloser, error)
	Encoding plaintext.Encoding
}

// Opening returns at most so many of the file's first bytes, as far as they can be read.
func (f File) Opening(most int64) string {
	r, err := f.Open()
	if err != nil {
		return ""
	}
	defer func() { _ = r.Close() }() // It was only read.
	opening, _ := io.ReadAll(io.LimitReader(r, most))
	return string(opening)
}

// Text reads the whole file.
func (f File) Text() (string, error) {
	r, err := f.Open()
	if err != nil {
		return "", err
	}
	defer func() { _ = r.Close() }() // It was only read.
	return f.Encoding.Read(r, f.Size)
}

// Batch is the files under some paths. It must be closed.
type Batch struct {
	Files []File
	// Encoding is that of the files, and of the names in a zip that are not UTF-8.
	Encoding plaintext.Encoding

	count    int
	bytes    int64
	zips     []*zip.ReadCloser
	depth    int      // of the part of a mail that is being listed
	headings []string // with which our own CSV files begin, once one is met
}

// List returns a batch to which each path has been added.
func List(paths []string) (*Batch, error) {
	b := &Batch{}
	for _, root := range paths {
		if err := b.Add(root); err != nil {
			b.Close()
			return nil, err
		}
	}
	return b, nil
}

// IsBundle reports whether a path is a folder, a zip or a saved mail.
func IsBundle(path string) bool {
	info, err := os.Stat(path)
	return err == nil && (info.IsDir() || isZip(path) || IsMail(path))
}

func isZip(name string) bool { return hasExtension(name, ".zip") }

func hasExtension(name, extension string) bool {
	return strings.EqualFold(filepath.Ext(name), extension)
}

// Add finds the files that a path names or holds, without reading any. One that cannot
// be reached is listed all the same, and reading it tells why. It fails only for a limit.
func (b *Batch) Add(root string) error {
	before, start := b.count, root
	if info, err := os.Stat(root); err == nil && info.IsDir() {
		start += string(filepath.Separator) // So that a link to a folder is followed.
	}
	err := filepath.WalkDir(start, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return b.addFailure(name, err)
		case name != start && isClutter(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case entry.IsDir() || name != start && isClutter(entry.Name()):
			return nil
		default:
			return b.addFile(name, name == start)
		}
	})
	if err == nil && b.count == before {
		return b.addFailure(root, ErrNoFiles)
	}
	return err
}

// addFound adds a file that lay among others.
func (b *Batch) addFound(f File) error {
	switch {
	case IsMail(f.Name):
		return b.addMail(f)
	case b.isGradebook(f):
		return nil
	default:
		return b.add(f)
	}
}

func (b *Batch) add(f File) error {
	b.Files, b.count = append(b.Files, f), b.count+1
	return b.charge(f.Size)
}

// charge counts bytes towards the limits.
func (b *Batch) charge(size int64) error {
	b.bytes += min(size, MostBytes+1)
	switch {
	case b.count > MostFiles:
		return ErrTooMany
	case b.bytes > MostBytes:
		return ErrTooLarge
	default:
		return nil
	}
}

func (b *Batch) addFailure(name string, err error) error {
	return b.add(File{Name: name, Open: func() (io.ReadCloser, error) { return nil, err }})
}

func (b *Batch) addFile(name string, named bool) error {
	switch info, err := os.Stat(name); {
	case err != nil:
		return b.addFailure(name, err)
	case info.IsDir(): // A link, which could lead in a circle.
		return b.addFailure(name, plaintext.ErrFolder)
	case info.Mode()&(os.ModeNamedPipe|os.ModeDevice|os.ModeSocket) != 0: // A read could wait for ever. Other irregular files pass: on Windows, one kept in the cloud is such.
		return b.addFailure(name, plaintext.ErrNotText)
	case isZip(name):
		return b.addZip(name)
	case !named && isOutput(info):
		return nil
	default:
		file := File{name, info.Size(), func() (io.ReadCloser, error) { return os.Open(name) }, b.Encoding}
		if named && !IsMail(name) {
			return b.add(file)
		}
		return b.addFound(file)
	}
}

func (b *Batch) addZip(name string) error {
	archive, err := zip.OpenReader(name)
	switch {
	case errors.Is(err, fs.ErrPermission):
		return b.addFailure(name, err)
	case err != nil && !errors.Is(err, zip.ErrInsecurePath): // Its paths are only ever names here.
		return b.addFailure(name, ErrBadZip)
	}
	b.zips = append(b.zips, archive)
	return b.addEntries(name, &archive.Reader)
}

// addEntries trusts the sizes that the zip states, since its reader stops at them.
func (b *Batch) addEntries(name string, archive *zip.Reader) error {
	before := b.count
	for _, file := range archive.File {
		inner := b.nameOf(file)
		if file.FileInfo().IsDir() || strings.HasSuffix(inner, "/") || slices.ContainsFunc(strings.Split(path.Clean("/"+inner), "/"), isClutter) {
			continue
		}
		size := int64(min(file.UncompressedSize64, MostBytes+1))
		if err := b.addFound(File{name + "/" + inner, size, func() (io.ReadCloser, error) { return unzip(file) }, b.Encoding}); err != nil {
			return err
		}
	}
	if b.count == before {
		return b.addFailure(name, ErrNoFiles)
	}
	return nil
}

// halfLetter is a backslash that may be the second byte of a letter, in a name that was read a byte at a time.
var halfLetter = regexp.MustCompile(`([^[:ascii:]])\\`)

// nameOf returns an entry's path with slashes, which some tools of Windows write backwards.
func (b *Batch) nameOf(file *zip.File) string {
	name := file.Name
	switch {
	case utf8.ValidString(name):
	case b.Encoding == plaintext.Encoding{}:
		page := platform.ZipNames()
		name, _ = page.NewDecoder().String(name) // It replaces what it cannot read.
		if _, bytewise := page.(*charmap.Charmap); bytewise {
			name = halfLetter.ReplaceAllString(name, "${1}_")
		}
	default:
		decoded, _ := b.Encoding.Decode(name)
		name = cmp.Or(decoded, name)
	}
	return strings.ReplaceAll(name, `\`, "/")
}

func unzip(file *zip.File) (io.ReadCloser, error) {
	const encrypted = 1
	if isZip(file.Name) {
		return nil, ErrInnerZip
	}
	if file.Flags&encrypted != 0 {
		return nil, ErrBadZip
	}
	r, err := file.Open()
	if err != nil {
		return nil, ErrBadZip
	}
	return zipped{r}, nil
}

// zipped gives every fault of an entry one name.
type zipped struct{ io.ReadCloser }

func (z zipped) Read(p []byte) (int, error) {
	n, err := z.ReadCloser.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = ErrBadZip
	}
	return n, err
}

// Close lets go of the zips.
func (b *Batch) Close() {
	for _, archive := range b.zips {
		_ = archive.Close() // It was only read.
	}
}
