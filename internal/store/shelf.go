package store

import (
	"encoding/json"
	"fmt"
)

const shelfExtension = ".json"

// Shelf is a folder of values, each in a file of its own, so that windows cannot undo each other's.
// Any goroutine may use it.
type Shelf[T any] struct {
	store  *Store
	folder string
}

// NewShelf returns the shelf in a folder of the data folder.
func NewShelf[T any](s *Store, folder string) Shelf[T] { return Shelf[T]{s, folder} }

// Names returns the names of the values, sorted.
func (s Shelf[T]) Names() []string { return s.store.list(s.folder, shelfExtension) }

func (s Shelf[T]) file(name string) string { return s.folder + "/" + name + shelfExtension }

// Read returns the values by name. A damaged file is set aside, and a newer one is left alone.
func (s Shelf[T]) Read() map[string]*T {
	values := map[string]*T{}
	for _, name := range s.Names() {
		data, ok := s.store.read(s.file(name))
		if !ok {
			continue
		}
		var file struct {
			Version int
			Value   *T
		}
		switch err := json.Unmarshal(data, &file); {
		case file.Version > formatVersion:
			s.store.freeze(s.file(name), Newer, nil)
		case err != nil || file.Value == nil:
			s.store.mend(s.file(name), data, nil)
		default:
			values[name] = file.Value
		}
	}
	return values
}

// Update queues the values that after has added or replaced, and removes those that it lacks.
func (s Shelf[T]) Update(before, after map[string]*T) {
	for name, value := range after {
		if value != before[name] {
			data, _ := json.Marshal(value) // Structs of plain values always encode.
			s.store.save(s.file(name), fmt.Appendf(nil, `{"version":%d,"value":%s}`+"\n", formatVersion, data))
		}
	}
	for name := range before {
		if after[name] == nil {
			s.store.save(s.file(name), nil)
		}
	}
}
