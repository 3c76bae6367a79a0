package profile

import "hanoi/internal/store"

// Shelf returns a folder of values that belong to no player, such as a class's results.
func Shelf[T any](p *Profile, folder string) store.Shelf[T] {
	return store.NewShelf[T](p.store, folder)
}
