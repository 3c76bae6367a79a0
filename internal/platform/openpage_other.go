//go:build !windows && !js

package platform

import "net/url"

// OpenPage shows a saved page in the browser, by giving its address to open.
func OpenPage(path string, open func(*url.URL) error) error {
	return open(&url.URL{Scheme: "file", Path: path})
}
