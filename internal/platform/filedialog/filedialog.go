// Package filedialog shows the system's own Open and Save dialogs, and takes files from the Finder.
// It stands apart from platform so that the command line does not link their libraries.
package filedialog

import "errors"

// ErrCancelled means that no file was chosen. After any other error from
// Choose, the system has no dialog to offer.
var ErrCancelled = errors.New("no file was chosen")

// Request describes one dialog.
type Request struct {
	Title     string
	Saving    bool    // the dialog then asks before a file is replaced
	Directory bool    // a folder is wanted, not a file
	Name      string  // suggested, when saving
	Folder    string  // empty leaves it to the system
	Parent    uintptr // the X11 window to stay above, if there is one
}
