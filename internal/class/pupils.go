package class

import (
	"fmt"
	"strings"

	"hanoi/internal/store"
)

// A row's key is a pupil's id, or for work that carries none it begins with one of these.
const (
	olderKey = "v1-"   // a hand-in of version 1
	nameKey  = "name-" // saved games that have only a name
)

// realID takes the id that every first player once had for none.
func realID(id string) string {
	if id == "FIRST" {
		return ""
	}
	return id
}

func isPupilID(key string) bool {
	return !strings.HasPrefix(key, olderKey) && !strings.HasPrefix(key, nameKey)
}

// samePupil leads from a key to another of the same pupil, and in the end to her row's.
type samePupil map[string]string

func (s samePupil) row(key string) string {
	for s[key] != "" {
		key = s[key]
	}
	return key
}

// join keeps the first row's key, unless only the second is an id.
func (s samePupil) join(a, b string) {
	if a, b = s.row(a), s.row(b); isPupilID(b) && !isPupilID(a) {
		s[a] = b
	} else if a != b {
		s[b] = a
	}
}

// identify returns a key for each item's work, and which keys are one pupil's. Work is hers if it has her
// id, or her name and one of her attempts. A saved game with neither goes by its name, if one row has that.
func identify(items []*Item) (map[*Item]string, samePupil) {
	keys, same, attempts := map[*Item]string{}, samePupil{}, map[string]string{}
	for _, item := range items {
		w := item.work
		if w.PupilID == "" && item.Game != "" {
			continue
		}
		key, name := w.PupilID, store.NameKey(w.Pupil)
		if key == "" {
			key = olderKey + digest(item.HandIn)
		}
		keys[item] = key
		for _, g := range w.Games {
			attempt := name + separator + g.Attempt.ID()
			if other := attempts[attempt]; other == "" {
				attempts[attempt] = key
			} else if !isPupilID(same.row(other)) || !isPupilID(same.row(key)) {
				same.join(other, key)
			}
		}
	}
	named, shared := map[string]string{}, map[string]bool{}
	for item, key := range keys {
		name, row := store.NameKey(item.work.Pupil), same.row(key)
		shared[name] = shared[name] || named[name] != "" && named[name] != row
		named[name] = row
	}
	for _, item := range items {
		if keys[item] != "" {
			continue
		}
		name := store.NameKey(item.work.Pupil)
		if keys[item] = attempts[name+separator+item.work.Games[0].Attempt.ID()]; keys[item] == "" {
			keys[item] = nameKey + name
			if named[name] != "" && !shared[name] {
				same.join(named[name], keys[item])
			}
		}
	}
	return keys, same
}

// tellApart numbers namesakes in the order in which their work arrived.
func tellApart(pupils []Pupil) {
	count, last := map[string]int{}, map[string]int{}
	for _, p := range pupils {
		count[store.NameKey(p.Name)]++
	}
	for i := range pupils {
		p, name := &pupils[i], store.NameKey(pupils[i].Name)
		for p.Label = p.Name; count[name] > 1 && count[store.NameKey(p.Label)] > 0; {
			last[name]++
			p.Label = fmt.Sprintf("%s (%d)", p.Name, last[name])
		}
	}
}
