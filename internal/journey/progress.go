package journey

import (
	"cmp"
	"math/big"
	"slices"
	"time"

	"hanoi/game"
	"hanoi/internal/store"
)

// Progress is what a player's finished games add up to. Nothing else records it.
type Progress struct {
	games   map[game.Puzzle][]*store.Record // newest first
	days    map[Day]dayResults
	streaks []int // puzzles solved in each run, oldest first
	stars   [Chapters * LevelsInChapter]int
	reached int // the furthest step of a streak that was solved
	latest  int // index of the level won last, or -1
	raced   game.Puzzle
	course  map[int]*store.Record // the latest game that passed each step
}

// dayResults is what the games of a day's puzzle come to.
type dayResults struct {
	first *store.Record
	stars int // the most of any
}

// ProgressOf adds up a player's games, given newest first.
func ProgressOf(records []*store.Record) *Progress {
	p := &Progress{games: map[game.Puzzle][]*store.Record{}, days: map[Day]dayResults{}, course: map[int]*store.Record{}, latest: -1}
	runs := map[string]int{}
	for _, r := range records {
		if step, ok := StepIn(r.Tag); ok {
			if p.course[step.Number] == nil && (!step.Final() || !r.Assisted) {
				p.course[step.Number] = r
			}
			continue
		}
		p.games[r.Puzzle] = append(p.games[r.Puzzle], r)
		if day, ok := DayIn(r.Tag); ok {
			p.days[day] = dayResults{first: r, stars: max(p.days[day].stars, r.Stars())}
		} else if turn, ok := TurnIn(r.Tag); ok && r.Stars() == 3 {
			if runs[turn.Run] == 0 {
				p.streaks = append(p.streaks, 0)
				runs[turn.Run] = len(p.streaks)
			}
			p.streaks[runs[turn.Run]-1], p.reached = max(p.streaks[runs[turn.Run]-1], turn.Solved+1), max(p.reached, turn.step())
		} else if r.Tag == store.SpeedTag && r.Puzzle.IsStandard() && r.Puzzle.Rules == game.AllRules()[0] {
			p.raced = cmp.Or(p.raced, r.Puzzle)
		}
	}
	slices.Reverse(p.streaks)
	var latest time.Time
	for i, level := range Levels() {
		for _, r := range p.games[level.Puzzle] {
			result := r.Result
			result.Minimum = big.NewInt(int64(level.Minimum)) // The game may have ended before the search did.
			p.stars[i] = max(p.stars[i], result.Stars())
			if r.Tag == store.LevelTag && r.Date.After(latest) {
				latest, p.latest = r.Date, i
			}
		}
	}
	return p
}

// Wins counts the times that a puzzle was solved.
func (p *Progress) Wins(puzzle game.Puzzle) int { return len(p.games[puzzle]) }

// Knows reports whether any puzzle of a rule set was solved.
func (p *Progress) Knows(rules game.Rules) bool {
	for puzzle := range p.games {
		if puzzle.Rules.Usual() == rules {
			return true
		}
	}
	return false
}

// Tagged returns the games of a puzzle that have a tag, newest first.
func (p *Progress) Tagged(puzzle game.Puzzle, tag string) []*store.Record {
	return slices.DeleteFunc(slices.Clone(p.games[puzzle]), func(r *store.Record) bool { return r.Tag != tag })
}

// LevelStars returns the most stars won in a level, or 0.
func (p *Progress) LevelStars(l Level) int { return p.stars[l.Index()] }

// Chapter returns a chapter's stars, and whether all its levels are solved.
func (p *Progress) Chapter(chapter int) (stars int, finished bool) {
	levels := p.stars[(chapter-1)*LevelsInChapter:][:LevelsInChapter]
	for _, won := range levels {
		stars += won
	}
	return stars, !slices.Contains(levels, 0)
}

// TotalStars adds up the stars of all levels.
func (p *Progress) TotalStars() (total int) {
	for _, won := range p.stars {
		total += won
	}
	return total
}

// Latest returns the level that was won last in the Journey, or false if none was.
func (p *Progress) Latest() (Level, bool) { return Levels()[max(p.latest, 0)], p.latest >= 0 }

// Next returns the first level after the last one won that is unsolved, or failing that lacks a star.
func (p *Progress) Next() (Level, bool) {
	for _, enough := range []int{1, 3} {
		for i := range p.stars {
			if at := (p.latest + 1 + i) % len(p.stars); p.stars[at] < enough {
				return Levels()[at], true
			}
		}
	}
	return Levels()[0], false
}

// DayStars returns the most stars won in a day's puzzle, or 0.
func (p *Progress) DayStars(d Day) int { return p.days[d].stars }

// DayResult returns the first finished game of a day's puzzle, or nil.
func (p *Progress) DayResult(d Day) *store.Record { return p.days[d].first }

// DaysInARow counts the solved days that lead up to today. Today may still be open.
func (p *Progress) DaysInARow(today Day) int {
	count := min(p.DayStars(today), 1)
	for d := today.Add(-1); p.DayStars(d) > 0; d = d.Add(-1) {
		count++
	}
	return count
}

// Streaks returns the length of each run, oldest first.
func (p *Progress) Streaks() []int { return p.streaks }

// BestStreak returns the longest run, or 0.
func (p *Progress) BestStreak() int { return slices.Max(append([]int{0}, p.streaks...)) }

// FirstTurn begins a new streak, two thirds of the way to the furthest step that the player
// has solved. Each nine stars of the Journey count as a step.
func (p *Progress) FirstTurn() Turn {
	return Turn{Run: store.NewID()[:runLength], From: min(max(p.reached, p.TotalStars()/9)*2/3, latestStart)}
}

// Raced returns the Classic tower last finished in Speed, or the usual one.
func (p *Progress) Raced() game.Puzzle {
	usual, _ := game.Spec{}.Puzzle()
	return cmp.Or(p.raced, usual)
}

// averaged is how many of the latest times make the average.
const averaged = 5

// Times is a puzzle's games without help, against the clock.
type Times struct {
	Latest  []time.Duration // of the runs in Speed, newest first
	Best    *store.Record   // the quickest game of any kind, or nil
	Average time.Duration   // of the last five, or 0 with fewer
}

// Times returns the times of a puzzle.
func (p *Progress) Times(puzzle game.Puzzle) Times {
	var t Times
	var sum time.Duration
	for _, r := range p.games[puzzle] {
		if r.Assisted {
			continue
		}
		if r.Tag == store.SpeedTag {
			t.Latest, sum = append(t.Latest, r.Elapsed), sum+r.Elapsed
		}
		if len(t.Latest) == averaged {
			t.Average = sum / averaged
		}
		if t.Best == nil || r.Elapsed <= t.Best.Elapsed {
			t.Best = r
		}
	}
	return t
}
