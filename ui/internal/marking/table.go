package marking

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"hanoi/game/movelist"
	"hanoi/internal/marks"
	"hanoi/internal/plaintext"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// marksTable has a row for each file.
func marksTable(k *control.Kit, marked *marks.Table, open func(marks.Entry)) control.TableContent[marks.Entry] {
	const dialogChrome = 250 // the height of the dialog around the rows
	return control.TableContent[marks.Entry]{
		Rows: marked.Entries, Columns: columns(k), Font: k.Plain, Advice: k.Say("marks.advice"),
		Height: func(float32) float32 { return max(k.Canvas.Size().Height-dialogChrome, 100) },
		Describe: func(e marks.Entry, _ int) string {
			return control.Phrase(e.File, k.Say("verdict."+string(e.Verdict)), e.Gist)
		},
		OnPick: func(e marks.Entry, _ int) { open(e) },
	}
}

func columns(k *control.Kit) []control.TableColumn[marks.Entry] {
	title := func(id string) string { return capitalised(k.Say("gradebook." + id)) }
	number := func(id string, key fyne.KeyName, width float32, of func(marks.Entry) int) control.TableColumn[marks.Entry] {
		return control.TableColumn[marks.Entry]{
			Title: title(id), Key: key, Width: width,
			Compare: func(a, b marks.Entry) int { return of(a) - of(b) },
			Draw: func(s *look.DrawList, b look.Box, e marks.Entry) {
				if e.Judged {
					s.Label(b, k.Number(of(e)), k.Plain())
				}
			},
		}
	}
	verdicts := marks.Verdicts()
	return []control.TableColumn[marks.Entry]{
		{
			Title: title("file"), Key: fyne.Key1, Share: 0.27,
			Draw: func(s *look.DrawList, b look.Box, e marks.Entry) {
				s.Text(b, cutMiddle(k.Plain(), plaintext.Printable(e.File, 300), b.W), k.Plain())
			},
		},
		{
			Title: title("verdict"), Key: fyne.Key2, Width: 138,
			Compare: func(a, b marks.Entry) int {
				return slices.Index(verdicts, a.Verdict) - slices.Index(verdicts, b.Verdict)
			},
			Draw: func(s *look.DrawList, b look.Box, e marks.Entry) { drawVerdict(k, s, b, e.Verdict) },
		},
		number("disks", fyne.Key3, 76, func(e marks.Entry) int { return e.Disks }),
		number("moves", fyne.Key4, 72, func(e marks.Entry) int { return e.Moves }),
		{
			Title: title("message"), Key: fyne.Key5,
			Compare: func(a, b marks.Entry) int { return cmp.Compare(a.Gist, b.Gist) },
			Draw: func(s *look.DrawList, b look.Box, e marks.Entry) {
				s.Text(b, k.Small().Cut(plaintext.Printable(e.Gist, 200), b.W), k.Small())
			},
		},
	}
}

func drawVerdict(k *control.Kit, s *look.DrawList, b look.Box, verdict movelist.Verdict) {
	const iconWidth = 15
	icon, colour := look.IconRefusal, k.Look.Refusal
	switch verdict {
	case movelist.Shortest:
		icon, colour = look.IconStar, k.Look.Gold
	case movelist.Solved:
		icon, colour = look.IconTick, k.Look.Accent
	case movelist.Unfinished:
		icon, colour = look.IconPause, k.Look.Muted
	case movelist.Unreadable:
		icon, colour = look.IconFile, k.Look.Muted
	}
	s.Icon(look.Box{X: b.X, Y: b.Y, W: iconWidth, H: b.H}, icon, colour)
	b.X, b.W = b.X+iconWidth+6, b.W-iconWidth-6
	s.Label(b, capitalised(k.Say("verdict."+string(verdict))), k.Plain())
}

// cutMiddle keeps both ends of a name, since either may tell whose file it is.
func cutMiddle(font look.Font, name string, width float32) string {
	if font.Width(name) <= width {
		return name
	}
	end := strings.TrimPrefix(font.CutStart(name, width*0.4), "…")
	return font.Cut(name, width-font.Width(end)) + end
}

func capitalised(word string) string {
	_, size := utf8.DecodeRuneInString(word)
	return strings.ToUpper(word[:size]) + word[size:]
}
