package batch

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"

	"hanoi/internal/locale"
)

// clutter matches hidden files, Office's lock and scratch files, and a Mac's folder icon, whose CR is U+F00D on a Windows share.
var clutter = regexp.MustCompile(`(?i)^(\.|~\$|(~.*\.tmp|icon[\r\x{f00d}]|__macosx|thumbs\.db|desktop\.ini)$)`)

// isClutter reports whether a name is one that systems leave in folders and zips.
func isClutter(name string) bool { return clutter.MatchString(name) }

// isOutput reports whether a file is the one that a shell has made for this program's output.
func isOutput(file fs.FileInfo) bool {
	output, err := os.Stdout.Stat()
	return err == nil && os.SameFile(file, output)
}

// isGradebook reports whether a file is a CSV of marks or of a class's results, as we write them in any language.
func (b *Batch) isGradebook(f File) bool {
	if !hasExtension(f.Name, ".csv") {
		return false
	}
	opening, _ := f.Encoding.Decode(f.Opening(512))
	if b.headings == nil {
		b.headings = gradebookHeadings()
	}
	opening = strings.NewReplacer(";", ",", "\t", ",", "|", ",", `"`, "").Replace(opening)
	return slices.ContainsFunc(b.headings, func(heading string) bool { return strings.HasPrefix(opening, heading) })
}

func gradebookHeadings() (headings []string) {
	for _, language := range locale.Languages() {
		words := locale.Load(language.Code)
		for _, ids := range [][]string{
			{"gradebook.file", "gradebook.verdict", "gradebook.disks"},
			{"gradebook.file", "gradebook.record", "gradebook.verdict"},
			{"report.pupil", "report.task", "csv.rules"},
		} {
			headings = append(headings, words.Say(ids[0])+","+words.Say(ids[1])+","+words.Say(ids[2])+",")
		}
	}
	return headings
}
