//go:build !js

package platform

import (
	"context"
	"net/url"
	"path/filepath"
	"strings"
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

// AddressOf returns where a browser finds a file that was handed over.
func AddressOf(path string) *url.URL {
	return &url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
}

// InLocalZone returns a moment as the wall clock shows it, which outside a browser it does already.
func InLocalZone(t time.Time) time.Time { return t }
