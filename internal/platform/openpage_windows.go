package platform

import (
	"net/url"

	"golang.org/x/sys/windows"
)

// OpenPage shows a saved page in the browser. It goes by the plain path, since Windows does not decode UTF-8 in a file's address.
func OpenPage(path string, _ func(*url.URL) error) error {
	file, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return err
	}
	return windows.ShellExecute(0, nil, file, nil, nil, windows.SW_SHOWNORMAL)
}
