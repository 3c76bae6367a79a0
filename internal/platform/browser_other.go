//go:build !js

package platform

import (
	"context"
	"time"
)

// InBrowser tells whether the game runs in a web page.
const InBrowser = false

// PageAddress returns the address of the game's page, and "" outside a browser.
func PageAddress() string { return "" }

// WithYield returns a context for background work. Threads need no more than the one given.
func WithYield(ctx context.Context) context.Context { return ctx }

// SaveUserFile gives the user a file that she has asked for.
func SaveUserFile(path string, data []byte) error { return WriteFile(path, data, AsBefore) }

// SavedMessage names the message that is true after SaveUserFile.
func SavedMessage() string { return "file.saved" }

// InLocalZone returns a moment as the wall clock shows it, which outside a browser it does already.
func InLocalZone(t time.Time) time.Time { return t }

// Prefers reports whether the user's system asks for ReducedMotion or MoreContrast, which only a browser tells.
func Prefers(string) bool { return false }
