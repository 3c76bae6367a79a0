package profile

import (
	"math/big"
	"slices"

	"hanoi/game"
	"hanoi/internal/class"
	"hanoi/internal/store"
)

// TaskMode names the history of the games played for task sheets.
const TaskMode = "task"

// mostHandedIn bounds the unfinished attempts in a hand-in, and the games taken from a player who has no sheet.
const mostHandedIn = 300

// openSheet is the sheet that a code was last read as.
type openSheet struct {
	code  string
	sheet *Sheet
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
	return &Sheet{sheet, store.TaskTag + sheet.Checksum(), p.Finished}
}

// Sheet returns the sheet of who is playing, or nil.
func (p *Profile) Sheet() *Sheet {
	if p.sheet.code != p.Player.Sheet {
		p.sheet = openSheet{p.Player.Sheet, p.sheetOf(p.Player)}
	}
	return p.sheet.sheet
}

// Fewest returns the fewest moves made in a task, or nil while it is unsolved.
func (s *Sheet) Fewest(task int) (moves *big.Int) {
	for _, r := range s.finished.Progress().Tagged(s.Tasks[task], s.Tag) {
		if moves == nil || r.Made.Cmp(moves) < 0 {
			moves = r.Made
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

// HandIn returns the work of gathering the player's attempts at her sheet, which any goroutine may do.
func (p *Profile) HandIn() func() class.HandIn {
	s, name, now := p.Sheet(), p.Name(), p.loop.Now()
	id, rule := p.Player.ID, p.Player.Rule
	var unfinished []store.Game
	var copied game.History
	for _, e := range p.Games(TaskMode).History.Events(mostHandedIn) {
		_ = copied.Do(e) // Events of a history always replay.
		if e.Kind == game.Begin && store.TagOf(e.ID) == s.Tag {
			unfinished = append(unfinished, store.Game{Attempt: copied.Current(), Player: name, Date: now})
		}
	}
	unfinished = slices.DeleteFunc(unfinished, func(g store.Game) bool { return g.Attempt.Solved() || !g.Attempt.Begun() })
	records := s.recordsAmong(p.Finished.Mine())
	return func() class.HandIn {
		return class.HandIn{Sheet: s.Sheet, Pupil: name, PupilID: id, Rule: rule, Games: append(p.load(records), unfinished...)}
	}
}

func (s *Sheet) recordsAmong(records []*store.Record) []*store.Record {
	return slices.DeleteFunc(records, func(r *store.Record) bool { return r.Tag != s.Tag })
}

// load returns games oldest first, without their minimum, which a lesson must not tell.
// One whose file has gone is left out; the store has a notice for any other trouble.
func (p *Profile) load(records []*store.Record) (games []store.Game) {
	for _, r := range slices.Backward(records) {
		if g, err := p.store.Load(r); err == nil {
			g.Minimum = nil
			games = append(games, g)
		}
	}
	return games
}

// Classmates returns the work of gathering what each player of the folder has finished, which any goroutine may do.
func (p *Profile) Classmates() func() []class.Source {
	var gather []func() class.Source
	for _, player := range p.Players() {
		name, sheet, records := p.NameOf(player), p.sheetOf(player), p.Finished.Archive().Of(player.ID)
		if sheet != nil {
			records = sheet.recordsAmong(records)
		} else if len(records) == 0 {
			continue
		}
		gather = append(gather, func() class.Source {
			if sheet == nil {
				return class.Source{Name: name, Games: p.load(records[:min(len(records), mostHandedIn)])}
			}
			return class.Source{Name: name, Text: string(class.HandIn{Sheet: sheet.Sheet, Pupil: name, Games: p.load(records)}.Encode())}
		})
	}
	return func() (sources []class.Source) {
		for _, one := range gather {
			sources = append(sources, one())
		}
		return sources
	}
}

// Enrol returns the player with a name. If there is none, an unnamed player takes it, or else a new one.
func (p *Profile) Enrol(name string) store.Player {
	players := p.Players()
	if i := slices.IndexFunc(players, func(other store.Player) bool { return store.SameName(p.NameOf(other), name) }); i >= 0 {
		if players[i].ID == p.Player.ID {
			return p.Player
		}
		return players[i]
	}
	if p.Player.Name != "" {
		return p.Add(name)
	}
	p.Rename(p.Player, name)
	return p.Player
}
