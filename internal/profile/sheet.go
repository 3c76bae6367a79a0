package profile

import (
	"math/big"
	"slices"
	"strings"

	"hanoi/internal/class"
	"hanoi/internal/store"
)

// TaskMode names the history of the games played for task sheets.
const TaskMode = "task"

// mostPlainGames bounds the games that a class takes from a player who has no sheet.
const mostPlainGames = 300

// openSheet is the sheet that a code was last read as.
type openSheet struct {
	player, code string
	sheet        *Sheet
}

// Sheet is a task sheet that a player has open.
type Sheet struct {
	class.Sheet
	Tag      string // of its games
	finished *Finished
}

func (p *Profile) sheetOf(player store.Player) *Sheet {
	sheet, err := class.ParseSheet(player.Sheet)
	if err != nil {
		return nil
	}
	tag := store.TaskTag + sheet.Checksum()
	for pair := range strings.FieldsSeq(player.SheetTags) {
		if first, same := strings.CutPrefix(pair, sheet.ID()+"="); same {
			tag = first
		}
	}
	return &Sheet{sheet, tag, p.Finished}
}

// Sheet returns the sheet of who is playing, or nil.
func (p *Profile) Sheet() *Sheet {
	if p.sheet.code != p.Player.Sheet || p.sheet.player != p.Player.ID {
		p.sheet = openSheet{p.Player.ID, p.Player.Sheet, p.sheetOf(p.Player)}
	}
	return p.sheet.sheet
}

// Fewest returns the fewest moves that count in a task, or nil while it is unsolved.
func (s *Sheet) Fewest(task int) (moves *big.Int) {
	for _, r := range s.finished.Progress().Tagged(s.Tasks[task], s.Tag) {
		if moves == nil || r.Counted().Cmp(moves) < 0 {
			moves = r.Counted()
		}
	}
	return moves
}

// NextOpen returns the first unsolved task from one on, going round, or false if the sheet is done.
func (s *Sheet) NextOpen(from int) (int, bool) {
	for i := range s.Tasks {
		if task := (from + i) % len(s.Tasks); s.Fewest(task) == nil {
			return task, true
		}
	}
	return 0, false
}

// OpenSheet gives who is playing a sheet, or with "" none. Her games of a sheet keep
// the tag of its first code, so one that comes back with another title finds them.
func (p *Profile) OpenSheet(code string) {
	if s := p.Sheet(); s != nil && !strings.Contains(p.Player.SheetTags, s.ID()+"=") {
		p.Player.SheetTags = strings.TrimSpace(p.Player.SheetTags + " " + s.ID() + "=" + s.Tag)
	}
	p.Player.Sheet = code
}

// HandIn returns the work of gathering the player's attempts at her sheet, from every window. Any goroutine may do it.
func (p *Profile) HandIn() func() class.HandIn {
	gather := p.workOf(p.Player)
	return func() class.HandIn { return gather(p.store.Survey()) }
}

// workOf gathers a player's attempts at her sheet, or with none her latest finished games.
func (p *Profile) workOf(player store.Player) func(store.Survey) class.HandIn {
	h, tag, now := class.HandIn{Pupil: p.NameOf(player), PupilID: player.ID, Rule: player.Rule}, "", p.loop.Now()
	if s := p.sheetOf(player); s != nil {
		h.Sheet, tag = s.Sheet, s.Tag
	}
	return func(survey store.Survey) class.HandIn {
		b := survey.Gather(player, tag, now)
		if h.Games = slices.Concat(b.Finished, b.Playing[TaskMode]); tag == "" {
			h.Games = b.Finished[max(len(b.Finished)-mostPlainGames, 0):]
		}
		for i := range h.Games {
			g := &h.Games[i]
			g.Player, g.PlayerID, g.Minimum = h.Pupil, player.ID, nil // A lesson must not tell the minimum.
		}
		return h
	}
}

// Classmates returns the work of gathering what each player of the folder has done, which any goroutine may do.
func (p *Profile) Classmates() func() []class.Source {
	var gather []func(store.Survey) class.HandIn
	for _, player := range p.Players() {
		gather = append(gather, p.workOf(player))
	}
	return func() (sources []class.Source) {
		survey := p.store.Survey()
		for _, one := range gather {
			if h := one(survey); h.Sheet.Tasks != nil {
				sources = append(sources, class.Source{Name: h.Pupil, Text: string(h.Encode())})
			} else if len(h.Games) > 0 {
				sources = append(sources, class.Source{Name: h.Pupil, Games: h.Games})
			}
		}
		return sources
	}
}
