//go:build !windows

package platform

// FileType is nil but on Windows: elsewhere the package tells the system of the game's files.
func FileType(string) Registration { return nil }
