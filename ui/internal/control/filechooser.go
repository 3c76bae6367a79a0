package control

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hanoi/internal/plaintext"
	"hanoi/internal/platform"
	"hanoi/ui/internal/look"
)

// fileChooser serves where the system has no dialog. Fyne's cannot be worked by keyboard,
// has its own language, and empties the chosen file before anything is written.
type fileChooser struct {
	*Kit
	saving    bool
	directory bool   // a folder will do
	extension string // added to a name that lacks it, unless that file is there to open
	chosen    func(path string)

	entries []entry
	list    *List
	field   *Field
}

type entry struct {
	name   string
	folder bool
}

func (c *fileChooser) show(title, name, verb string) {
	home, _ := os.UserHomeDir()
	c.list = c.List(Tall(236), c.Plain, func() int { return len(c.entries) }, c.drawEntry)
	c.list.OnPick = c.pick
	c.field = c.Field(c.Say("file.name"))
	c.field.Fill(name)
	c.field.OnEnter = c.accept
	where := look.NewPicture(func(s *look.DrawList, b look.Box) {
		s.Text(b, c.Muted().CutStart(plaintext.Printable(c.folder, 500), b.W), c.Muted())
	})
	d := c.Open(title, 600, Column(
		c.Row(
			c.Button(Face{Label: c.Say("file.up"), Icon: look.IconUp, Wordy: true}, func() { c.enter(filepath.Dir(c.folder)) }),
			c.Button(Face{Label: c.Say("file.home")}, func() { c.enter(home) }), Wide(where),
		),
		c.list, c.field,
	), c.Cancel(), c.Button(Face{Label: c.Say(verb), Primary: true}, c.accept))
	for _, folder := range []string{c.folder, filepath.Join(home, "Documents"), home, "."} {
		if c.enter(folder) {
			break
		}
	}
	d.Refresh()
	c.Canvas.Focus(c.field)
}

func (c *fileChooser) drawEntry(s *look.DrawList, b look.Box, row int) {
	icon, colour := look.IconFile, c.Look.Muted
	if c.entries[row].folder {
		icon, colour = look.IconFolder, c.Look.Gold
	}
	s.Icon(look.Box{X: b.X, Y: b.Y, W: 19, H: b.H}, icon, colour)
	b.X, b.W = b.X+28, b.W-28
	s.Text(b, c.Plain().Cut(plaintext.Printable(c.entries[row].name, 200), b.W), c.Plain())
}

func (c *fileChooser) refuse(err error) {
	c.Dialog().Refuse(c.Words().FileTrouble(err))
}

func (c *fileChooser) enter(folder string) bool {
	found, err := os.ReadDir(folder)
	if err != nil {
		c.refuse(err)
		return false
	}
	c.folder, _ = filepath.Abs(folder)
	var folders, files []entry
	for _, e := range found {
		switch {
		case strings.HasPrefix(e.Name(), "."):
		case e.IsDir() || e.Type()&fs.ModeSymlink != 0 && isFolder(filepath.Join(folder, e.Name())):
			folders = append(folders, entry{e.Name(), true})
		default:
			files = append(files, entry{name: e.Name()})
		}
	}
	for _, group := range [][]entry{folders, files} {
		plaintext.SortByName(group, func(e entry) string { return e.name })
	}
	c.entries = slices.Concat(folders, files)
	c.list.Select(-1)
	c.Dialog().Refuse("")
	return true
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (c *fileChooser) pick(row int) {
	e := c.entries[row]
	if e.folder {
		c.Clicks.Replaced()
		c.enter(filepath.Join(c.folder, e.name))
		return
	}
	c.field.Fill(e.name)
	if c.saving {
		c.Canvas.Focus(c.field)
	} else {
		c.accept()
	}
}

func (c *fileChooser) accept() {
	path := strings.Trim(strings.TrimSpace(c.field.Text), `"`)
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		home, _ := os.UserHomeDir()
		path = filepath.Join(home, rest)
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(c.folder, path)
	}
	if isFolder(path) && !c.directory {
		c.field.Fill("")
		c.enter(path)
		return
	}
	_, missing := os.Stat(path)
	if c.saving || missing != nil {
		path = platform.WithExtension(path, c.extension)
	}
	done := func() {
		c.folder = filepath.Dir(path)
		c.CloseDialog()
		c.chosen(path)
	}
	switch _, err := os.Stat(path); {
	case err == nil && c.saving:
		c.confirmReplace(path, done)
	case err == nil || c.saving && isFolder(filepath.Dir(path)):
		done()
	default:
		c.refuse(err)
	}
}
