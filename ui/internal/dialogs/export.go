package dialogs

import (
	"bytes"
	"math/big"
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/game/movelist"
	"hanoi/game/solve"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// The most moves that go to the clipboard, and to a file.
const mostCopied, mostSaved = 1 << 17, 1 << 21

// Moves is a list of moves on offer.
type Moves struct {
	ID   string // its label is the message "moves." + ID
	Plan *solve.Plan
	Seen func() // if not nil, told when the list is on show
}

// Export offers moves in the formats of hanoi-cli solve.
type Export struct {
	Sources []Moves
	Copy    func(plan *solve.Plan, text string)
}

// Show opens the dialog.
func (e Export) Show(k *control.Kit) {
	sources, formats := e.Sources, movelist.Formats()
	source, format := 0, 0
	text := func(limit int64) []byte {
		var out bytes.Buffer
		_ = movelist.Write(&out, sources[source].Plan, formats[format], nil, big.NewInt(limit)) // A buffer takes every write.
		return out.Bytes()
	}
	choice := func(ids []string, chosen *int) fyne.CanvasObject {
		for i, id := range ids {
			ids[i] = k.Say("moves." + id)
		}
		return k.Choice(len(ids), ids, func() int { return *chosen }, func(i int) {
			*chosen = i
			if seen := sources[source].Seen; seen != nil {
				seen()
			}
			k.Dialog().Refresh()
		})
	}
	var sourceIDs, formatIDs []string
	for _, s := range sources {
		sourceIDs = append(sourceIDs, s.ID)
	}
	for _, f := range formats {
		formatIDs = append(formatIDs, string(f))
	}
	within := func(most int64) bool {
		count := sources[source].Plan.Len()
		return count.Sign() > 0 && count.Cmp(big.NewInt(most)) <= 0
	}
	button := func(id string, icon look.Icon, most int64, run func()) *control.Button {
		b := k.Button(control.Face{Label: k.Say(id), Icon: icon}, func() {
			k.CloseDialog()
			run()
		})
		b.Follow = func(face *control.Face) { face.Disabled = !within(most) }
		return b
	}
	mono := func() look.Font { return k.Look.Mono(look.Body, k.Look.Text) }
	k.Open(k.Say("moves.title"), 560, control.Column(
		choice(sourceIDs, &source), choice(formatIDs, &format),
		control.NewBlock(control.Tall(3*mono().Leading()+16), func(s *look.DrawList, b look.Box) {
			s.Rect(b, 10, k.Look.Board)
			lines := strings.Split(string(text(3)), "\n")
			if formats[format] == movelist.Judge {
				lines[0] = sources[source].Plan.Len().String()
			}
			s.Paragraph(b.Inset(12, 8), strings.Join(lines[:min(len(lines), 3)], "\n"), mono())
		}),
		k.Paragraph(func() string { return exportNote(k, sources[source].Plan.Len()) }, k.Muted),
	), k.Cancel(), button("file.save", look.IconSave, mostSaved, func() {
		k.SaveAs(k.Say("moves.title"), "moves.txt", func() []byte { return text(mostSaved) })
	}), button("button.copy", look.IconCopy, mostCopied, func() {
		e.Copy(sources[source].Plan, string(text(mostCopied)))
	}))
	k.Canvas.FocusNext()
}

func exportNote(k *control.Kit, count *big.Int) string {
	switch moves := k.BigCount("count.moves", count); {
	case count.Sign() == 0:
		return k.Say("moves.none")
	case count.Cmp(big.NewInt(mostCopied)) > 0:
		return k.Say("moves.tooMany", "moves", moves, "copied", k.Number(mostCopied), "saved", k.Number(mostSaved))
	default:
		return moves
	}
}
