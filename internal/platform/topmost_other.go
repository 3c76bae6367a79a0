//go:build !windows

package platform

// LetOthersAbove matters only on Windows.
func LetOthersAbove(uintptr) {}
