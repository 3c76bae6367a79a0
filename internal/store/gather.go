package store

import (
	"crypto/sha256"
	"encoding/base32"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"hanoi/game"
)

// Survey is the names of the folder's games at one moment, whichever window wrote them. Any goroutine may use it.
type Survey struct {
	store              *Store
	finished, journals []string
}

// Survey lists the folder once, for any number of players.
func (s *Store) Survey() Survey {
	return Survey{s, s.list(finishedFolder, Extension), s.list(journalFolder, ".log")}
}

// Gather returns a player's games whose tags begin with tag, finished or not, oldest first. Those in progress are dated now.
func (v Survey) Gather(player Player, tag string, now time.Time) Backup {
	b := Backup{Player: player, Playing: map[string][]Game{}}
	for _, stem := range v.finished {
		if id, hers := strings.CutPrefix(stem, player.ID+"-"); hers && strings.HasPrefix(id, tag) {
			if g, _ := v.store.Load(&Record{PlayerID: player.ID, AttemptID: id}); g.Attempt != nil && g.Attempt.ID() == id { // A scan tells of damage.
				b.Finished = append(b.Finished, g)
			}
		}
	}
	slices.SortStableFunc(b.Finished, func(x, y Game) int { return x.Date.Compare(y.Date) })
	for _, j := range v.journalsOf(player.ID) {
		history, _ := replay(j.text, nil)
		b.addPlaying(j.mode, history, tag, now)
	}
	return b
}

// addPlaying takes the unfinished games of a history. Of one that was taken up again, only the last state counts.
func (b *Backup) addPlaying(mode string, history *game.History, tag string, now time.Time) {
	for _, a := range history.Attempts() {
		games := slices.DeleteFunc(b.Playing[mode], func(g Game) bool { return g.Attempt.ID() == a.ID() && g.Attempt.Made().Cmp(a.Made()) <= 0 })
		if a.Begun() && !a.Solved() && strings.HasPrefix(a.ID(), tag) {
			games = append(games, Game{Attempt: a, Player: b.Player.Name, Date: now})
		}
		b.Playing[mode] = games
	}
}

type journalText struct{ mode, text string }

// modeIn returns the mode in the name of a journal, or false if that is not a player's.
func modeIn(name, player string) (string, bool) {
	owner, _, _ := strings.Cut(name, "-")
	id, mode, _ := strings.Cut(owner, ".")
	return mode, id == player
}

// journalsOf reads other windows' journals from the disk, and this one's from memory, where they are ahead.
func (v Survey) journalsOf(player string) (all []journalText) {
	s := v.store
	for _, stem := range v.journals {
		name := journalFolder + "/" + stem + ".log"
		_, ours := s.held.Load(name)
		if mode, hers := modeIn(stem, player); hers && !ours {
			if data, _ := s.read(name); versionIn(string(data[:min(len(data), 100)]), journalKind) <= formatVersion {
				all = append(all, journalText{mode, string(data)})
			}
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, j := range s.journals {
		if j.player == player && !j.dropped {
			all = append(all, journalText{j.mode, string(j.text)})
		}
	}
	return all
}

// Recover saves a player's wins that only a journal has, as after a full disk, and those that an older
// release set aside though they are whole. It returns the unfinished games that it finds there, to be merged.
func (v Survey) Recover(player Player, now time.Time) Backup {
	s, b, seen := v.store, Backup{Player: player, Playing: map[string][]Game{}}, map[string]bool{}
	won := func(a *game.Attempt) {
		if _, stored := slices.BinarySearch(v.finished, player.ID+"-"+a.ID()); !stored || seen[a.ID()] { // Seen again, it may have another ending.
			s.SaveFinished(player.ID, Game{Attempt: a, Player: player.Name, Date: now})
		}
		seen[a.ID()] = true
	}
	for _, name := range s.list(damagedFolder, "") {
		mode, hers := modeIn(name, player.ID)
		if !hers {
			continue
		}
		data, _ := s.read(damagedFolder + "/" + name)
		if g, err := decodeStored(data); err == nil && g.Attempt.Solved() && strings.Contains(name, Extension) {
			s.SaveFinished(player.ID, g)
		} else if history, intact := replay(string(data), nil); intact {
			replay(string(data), won)
			b.addPlaying(mode, history, "", now)
		}
	}
	for _, j := range v.journalsOf(player.ID) {
		replay(j.text, won)
	}
	return b
}

// derivedID returns an id with the tag of another, which is the same wherever it is worked out.
func derivedID(id, difference string) string {
	sum := sha256.Sum256([]byte(id + " " + difference))
	return TagOf(id) + base32.StdEncoding.EncodeToString(sum[:])[:idLength]
}

// ending is equal for two copies of a finished game, whatever their ids.
type ending struct {
	date   int64
	puzzle game.Puzzle
	made   string
	time   time.Duration
}

func endingOf(g Game) ending {
	return ending{g.Date.UnixMilli(), g.Attempt.Puzzle(), g.Attempt.Made().String(), g.Attempt.Elapsed()}
}

// Missing returns the part of a backup that the folder lacks. It fails if a browser has no room for that.
func (v Survey) Missing(b Backup) (Backup, error) {
	if len(b.Finished) == 0 && len(b.Playing) == 0 {
		return b, nil
	}
	here, missing := v.Gather(b.Player, "", time.Time{}), Backup{Player: b.Player, Playing: map[string][]Game{}}
	endings, states := map[ending]bool{}, map[string][]*game.Attempt{}
	for _, g := range here.Finished {
		endings[endingOf(g)] = true
	}
	for _, g := range slices.Concat(here.Finished, slices.Concat(slices.Collect(maps.Values(here.Playing))...)) {
		states[g.Attempt.ID()] = append(states[g.Attempt.ID()], g.Attempt)
	}
	has := func(a *game.Attempt) bool {
		return slices.ContainsFunc(states[a.ID()], func(known *game.Attempt) bool { return goesOnFrom(known, a) })
	}
	for _, g := range b.Finished {
		if endings[endingOf(g)] || has(g.Attempt) {
			continue
		}
		if slices.ContainsFunc(states[g.Attempt.ID()], (*game.Attempt).Solved) { // It was played to another end on each computer.
			g.Attempt = g.Attempt.Renamed(derivedID(g.Attempt.ID(), strconv.FormatInt(g.Date.UnixMilli(), 10)))
		}
		missing.Finished = append(missing.Finished, g)
	}
	for mode, games := range b.Playing {
		missing.Playing[mode] = slices.DeleteFunc(slices.Clone(games), func(g Game) bool { return has(g.Attempt) })
	}
	return missing, checkRoom(missing.roomNeeded())
}

// goesOnFrom reports whether an attempt has all the moves that stand in another state of it, with their times.
func goesOnFrom(later, earlier *game.Attempt) bool {
	from, steps := later.Line()
	earlierFrom, earlierSteps := earlier.Line()
	return from == earlierFrom && len(steps) >= len(earlierSteps) && slices.Equal(steps[:len(earlierSteps)], earlierSteps)
}

// AddFinished queues games that Missing has returned.
func (s *Store) AddFinished(playerID string, games []Game) {
	for _, g := range games {
		g.PlayerID = playerID
		s.queue(finishedFile(playerID+"-"+g.Attempt.ID()), change{data: g.Encode(), unsynced: true})
	}
}
