package ui

import (
	"bytes"
	"math/big"
	"strings"

	"fyne.io/fyne/v2"

	"hanoi/game"
	"hanoi/game/movelist"
	"hanoi/game/solve"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

// The most moves that go to the clipboard, and to a file.
const mostCopied, mostSaved = 1 << 17, 1 << 21

// exportable is a list of moves on offer.
type exportable struct {
	id     string
	plan   *solve.Plan
	puzzle game.Puzzle
}

func (w *window) exportables() []exportable {
	if p := w.playback; p != nil {
		return []exportable{{"shown", p.player.Plan(), p.puzzle}}
	}
	all := []exportable{{"mine", replayOf(w.currentGame()).player.Plan(), w.puzzle()}}
	if plan := w.solving.solver.Plan(w.puzzle().Start); plan != nil && !w.lesson() {
		all = append(all, exportable{"solution", plan, w.puzzle()})
	}
	return all
}

// showExport offers moves in the formats of hanoi-cli solve.
func (w *window) showExport() {
	sources, formats := w.exportables(), movelist.Formats()
	source, format := 0, 0
	text := func(limit int64) []byte {
		var out bytes.Buffer
		_ = movelist.Write(&out, sources[source].plan, formats[format], nil, big.NewInt(limit)) // A buffer takes every write.
		return out.Bytes()
	}
	choice := func(ids []string, chosen *int) fyne.CanvasObject {
		for i, id := range ids {
			ids[i] = w.Say("moves." + id)
		}
		return w.Choice(len(ids), ids, func() int { return *chosen }, func(i int) {
			if *chosen = i; sources[source].id == "solution" {
				w.markAssisted()
			}
			w.Dialog().Refresh()
		})
	}
	var sourceIDs, formatIDs []string
	for _, s := range sources {
		sourceIDs = append(sourceIDs, s.id)
	}
	for _, f := range formats {
		formatIDs = append(formatIDs, string(f))
	}
	within := func(most int64) bool {
		count := sources[source].plan.Len()
		return count.Sign() > 0 && count.Cmp(big.NewInt(most)) <= 0
	}
	button := func(id string, icon look.Icon, most int64, run func()) *control.Button {
		b := w.Button(control.Face{Label: w.Say(id), Icon: icon}, func() {
			w.CloseDialog()
			run()
		})
		b.Follow = func(face *control.Face) { face.Disabled = !within(most) }
		return b
	}
	mono := func() look.Font { return w.Look.Mono(look.Body, w.Look.Text) }
	w.Open(w.Say("moves.title"), 560, control.Column(
		choice(sourceIDs, &source), choice(formatIDs, &format),
		control.NewBlock(control.Tall(3*mono().Leading()+16), func(s *look.Sheet, b look.Box) {
			s.Rect(b, 10, w.Look.Board)
			lines := strings.Split(string(text(3)), "\n")
			if formats[format] == movelist.Judge {
				lines[0] = sources[source].plan.Len().String()
			}
			s.Paragraph(b.Inset(12, 8), strings.Join(lines[:min(len(lines), 3)], "\n"), mono())
		}),
		w.Paragraph(func() string { return w.exportNote(sources[source].plan.Len()) }, w.Muted),
	), w.Cancel(), button("file.save", look.IconSave, mostSaved, func() {
		w.saveAs(w.Say("moves.title"), "moves.txt", func() []byte { return text(mostSaved) })
	}), button("button.copy", look.IconCopy, mostCopied, func() {
		s := sources[source]
		s.puzzle.Start = s.plan.At(new(big.Int))
		w.copied = listing{text: string(text(mostCopied)), options: movelist.Options{Puzzle: specOf(s.puzzle)}}
		w.Clipboard.SetContent(w.copied.text)
		w.say(note{text: w.Say("status.copied", "text", w.BigCount("count.moves", s.plan.Len())), icon: look.IconTick})
	}))
	w.Canvas.FocusNext()
}

func (w *window) exportNote(count *big.Int) string {
	switch moves := w.BigCount("count.moves", count); {
	case count.Sign() == 0:
		return w.Say("moves.none")
	case count.Cmp(big.NewInt(mostCopied)) > 0:
		return w.Say("moves.tooMany", "moves", moves, "copied", w.Number(mostCopied), "saved", w.Number(mostSaved))
	default:
		return moves
	}
}
