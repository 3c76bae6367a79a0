package main

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
)

var errNoMatch = errors.New("no file matches this pattern")

// errInvalidName is Windows' ERROR_INVALID_NAME, its answer to opening a name with a wildcard.
const errInvalidName = syscall.Errno(123)

// isPattern reports whether an argument has a wildcard and is no file's own name.
func isPattern(name string) bool {
	_, err := os.Lstat(name)
	return err != nil && strings.ContainsAny(name, "*?[")
}

// expandWildcards does what cmd and PowerShell leave undone. As in a shell, *
// passes over hidden files, and a pattern that matches nothing stays as it is.
func expandWildcards(args []string) (files []string) {
	for _, arg := range args {
		var matches []string
		if isPattern(arg) {
			if matches = glob(arg); len(matches) == 0 {
				matches = glob(strings.ReplaceAll(arg, "[", "[[]")) // As in "class [7b]\*.txt".
			}
		}
		if len(matches) == 0 {
			matches = []string{arg}
		}
		files = append(files, matches...)
	}
	return files
}

func glob(pattern string) []string {
	matches, _ := filepath.Glob(pattern) // A malformed pattern matches nothing.
	hidden := func(path string) bool { return strings.HasPrefix(filepath.Base(path), ".") }
	return slices.DeleteFunc(matches, func(path string) bool { return hidden(path) && !hidden(pattern) })
}
