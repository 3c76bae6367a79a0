package store

import (
	"bytes"
	"errors"
	"io/fs"
	"reflect"
	"slices"

	"github.com/BurntSushi/toml"
)

// largestTOML has room for a player's sheets, each of the longest kind.
const largestTOML = 1 << 17

// frame is the first and the last line of a TOML file; without the last, it was cut short.
type frame struct {
	Version int  `toml:"version,omitzero"`
	End     bool `toml:"end,omitempty"`
}

func encodeTOML[T Player | Window](value T) []byte {
	// Flat structs of plain values always encode.
	first, _ := toml.Marshal(frame{Version: formatVersion})
	body, _ := toml.Marshal(value)
	last, _ := toml.Marshal(frame{End: true})
	return slices.Concat(first, body, last)
}

// decodeTOML reads over value; if it must, line by line, so that damage costs only the lines that it hit.
func decodeTOML[T Player | Window](data []byte, value *T) Trouble {
	var f frame
	read := func(text []byte) bool { return toml.Unmarshal(text, &f) == nil && toml.Unmarshal(text, value) == nil }
	data = data[:min(len(data), largestTOML)]
	intact := read(data)
	if !intact {
		for line := range bytes.Lines(data) {
			read(line)
		}
	}
	switch {
	case f.Version > formatVersion:
		return Newer
	case !intact || !f.End || f.Version < 1:
		return Damaged
	default:
		return ""
	}
}

func load[T Player | Window](s *Store, name string) (value T, ok bool) {
	data, ok := s.read(name)
	if !ok {
		return value, false
	}
	switch decodeTOML(data, &value) {
	case Newer:
		s.freeze(name, Newer, nil)
		return *new(T), false
	case Damaged:
		s.mend(name, data, encodeTOML(value))
	}
	s.remember(name, encodeTOML(value))
	return value, true
}

// edit makes this window's changes to a file as it stands, and says what was wrong with that.
type edit func(present []byte) ([]byte, Trouble)

// update queues the fields in which after differs from before. The rest stay as
// other windows have left them; a missing file gets all of after.
func update[T Player | Window](s *Store, name string, before, after T) {
	s.remember(name, encodeTOML(after))
	s.queue(name, change{data: encodeTOML(after), edit: func(present []byte) ([]byte, Trouble) {
		value := before
		trouble := decodeTOML(present, &value)
		if trouble == Newer {
			return present, Newer
		}
		copyChanges(reflect.ValueOf(&value).Elem(), reflect.ValueOf(before), reflect.ValueOf(after))
		return encodeTOML(value), trouble
	}})
}

func copyChanges(to, before, after reflect.Value) {
	for i := range to.NumField() {
		if to.Type().Field(i).Anonymous {
			copyChanges(to.Field(i), before.Field(i), after.Field(i))
		} else if !before.Field(i).Equal(after.Field(i)) {
			to.Field(i).Set(after.Field(i))
		}
	}
}

// after returns the one change that does the earlier one and then c, which is an edit.
func (c change) after(earlier *change) change {
	if earlier.data == nil {
		return change{data: c.data}
	}
	data, _ := c.edit(earlier.data)
	if earlier.edit == nil {
		return change{data: data}
	}
	return change{data: data, edit: func(present []byte) ([]byte, Trouble) {
		between, trouble := earlier.edit(present)
		edited, _ := c.edit(between)
		return edited, trouble
	}}
}

// applyEdit reads, changes and replaces a file while no other window does so.
func (s *Store) applyEdit(name string, c *change) error {
	defer s.takeTurn()()
	present, err := readFile(s.path(name))
	if errors.Is(err, fs.ErrNotExist) {
		return s.replace(name, c.data)
	} else if err != nil {
		return err
	}
	edited, trouble := c.edit(present)
	switch {
	case trouble == Newer:
		s.freeze(name, Newer, nil)
		return nil
	case trouble == Damaged:
		if err := s.setAside(name, present); err != nil {
			return err
		}
		s.tell(Notice{Trouble: Damaged, File: name})
	case bytes.Equal(edited, present):
		return nil
	}
	return s.replace(name, edited)
}
