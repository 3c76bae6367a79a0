package profile

import (
	"strconv"
	"time"

	"hanoi/internal/store"
	"hanoi/internal/wording"
)

// CSV returns the games of who is playing, for a spreadsheet.
func (f *Finished) CSV(w wording.Words, separator rune) []byte {
	var header []string
	for _, id := range []string{"player", "date", "rules", "pegs", "disks", "moves", "made", "minimum", "proved", "score", "seconds", "assisted", "start", "goal", "code"} {
		header = append(header, w.Say("csv."+id))
	}
	yes := map[bool]string{true: w.Say("csv.yes"), false: w.Say("csv.no")}
	rows := [][]string{header}
	for _, r := range f.Mine() {
		p, minimum, proved, score := r.Puzzle, "", "", ""
		if r.Minimum != nil {
			minimum, proved = store.CountCell(r.Minimum), yes[r.Proved]
		}
		if points, scored := r.Score(); scored {
			score = strconv.Itoa(points)
		}
		rows = append(rows, []string{
			store.TextCell(f.profile.Name()), r.Date.Local().Format(time.DateTime), w.Rules(p.Rules),
			strconv.Itoa(p.Rules.Pegs()), strconv.Itoa(p.Disks()), store.CountCell(r.Moves), store.CountCell(r.Made), minimum, proved, score,
			strconv.Itoa(int(r.Elapsed.Seconds())), yes[r.Assisted],
			store.TextCell(p.Start.String()), store.TextCell(p.Goal.String()), store.TextCell(p.Code()),
		})
	}
	return store.CSV(rows, separator)
}
