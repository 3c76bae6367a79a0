//go:build !darwin || !cgo

package filedialog

// OnOpened matters only on macOS. Elsewhere a double click puts the file on the command line.
func OnOpened(func(paths []string)) {}
