package ui

import (
	"math/big"
	"strconv"
	"time"
	"unicode/utf8"

	"hanoi/game"
	"hanoi/internal/locale"
	"hanoi/internal/store"
	"hanoi/ui/internal/control"
	"hanoi/ui/internal/look"
)

func (w *window) showGames() {
	w.scanArchive()
	var records []*store.Record
	view, fresh := 0, false
	shown := func() []*store.Record {
		if !fresh {
			if records = w.finished().Of(w.player.ID); view == 1 {
				records = w.finished().PersonalBests(w.player.ID)
			}
			fresh = !w.archive.scanning
		}
		return records
	}
	list := w.List(control.Tall(272), w.Plain, func() int { return len(shown()) }, func(s *look.Sheet, b look.Box, row int) {
		w.drawRecord(s, b, shown()[row])
	})
	list.OnPick = func(row int) {
		w.CloseDialog()
		w.replayRecord(shown()[row])
	}
	views := w.Choice(2, []string{w.Say("games.all"), w.Say("games.bests")}, func() int { return view }, func(chosen int) {
		view, fresh = chosen, false
		list.Select(-1)
		w.Dialog().Refresh()
	})
	advice := w.Paragraph(func() string {
		if len(shown()) == 0 {
			return w.Say("games.empty")
		}
		return w.Say("games.advice")
	}, w.Muted)
	export := w.Button(control.Face{Label: w.Say("games.export"), Icon: look.IconSave}, func() {
		w.saveAs(w.Say("games.export"), "hanoi-games.csv", w.gamesCSV)
	})
	w.Open(w.Say("games.title", "name", w.nameOf(w.player)), 760, control.Column(views, list, advice), export, control.Spacer(), w.CloseButton())
	w.Canvas.Focus(list)
}

func (w *window) drawRecord(s *look.Sheet, b look.Box, r *store.Record) {
	column := func(from, to float32) look.Box {
		return look.Box{X: b.X + from*b.W, Y: b.Y, W: (to - from) * b.W, H: b.H}
	}
	s.Label(column(0, 0.14), locale.Date(r.Date), w.Muted())
	s.Label(column(0.16, 0.52), w.Words().Puzzle(r.Puzzle), w.Plain())
	s.Label(column(0.53, 0.72), w.BigCount("count.moves", r.Made), w.Strong().Trailing())
	s.Label(column(0.73, 0.83), locale.Clock(r.Elapsed), w.Plain().Trailing())
	if r.Assisted {
		s.Label(column(0.85, 1), w.Say("games.assisted"), w.Muted().Trailing())
	} else if r.Minimum != nil {
		for star := range game.Stars(r.Minimum, r.Made) {
			s.Icon(look.Box{X: b.Right() - float32(3-star)*19, Y: b.Y, W: 16, H: b.H}, look.IconStar, w.Look.Gold)
		}
	}
}

func (w *window) gamesCSV() []byte {
	var header []string
	for _, id := range []string{"player", "date", "rules", "pegs", "disks", "moves", "made", "minimum", "proved", "score", "seconds", "assisted", "start", "goal", "code"} {
		header = append(header, w.Say("csv."+id))
	}
	yes := map[bool]string{true: w.Say("csv.yes"), false: w.Say("csv.no")}
	count := func(n *big.Int) string {
		if digits := n.String(); len(digits) > 15 { // A spreadsheet would round it.
			return store.TextCell(digits)
		}
		return n.String()
	}
	rows := [][]string{header}
	for _, r := range w.finished().Of(w.player.ID) {
		p, minimum, proved, score := r.Puzzle, "", "", ""
		if r.Minimum != nil {
			minimum, proved, score = count(r.Minimum), yes[r.Proved], strconv.Itoa(game.Score(r.Minimum, r.Made))
		}
		rows = append(rows, []string{
			store.TextCell(w.nameOf(w.player)), r.Date.Local().Format(time.DateTime), w.Words().Rules(p.Rules),
			strconv.Itoa(p.Rules.Pegs()), strconv.Itoa(p.Disks()), count(r.Moves), count(r.Made), minimum, proved, score,
			strconv.Itoa(int(r.Elapsed.Seconds())), yes[r.Assisted],
			store.TextCell(p.Start.String()), store.TextCell(p.Goal.String()), store.TextCell(p.Code()),
		})
	}
	separator, _ := utf8.DecodeRuneInString(w.Say("csv.separator"))
	return store.CSV(rows, separator)
}
