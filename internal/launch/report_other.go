//go:build !windows

package launch

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"

	"golang.org/x/term"
)

// Output returns where help and errors go.
func Output(Manifest) (stdout, stderr io.Writer) { return os.Stdout, os.Stderr }

// Report tells the user why the window could not open. After a double-click
// there is no terminal, so a Linux desktop gets a notification too.
func Report(app Manifest, err error) {
	fmt.Fprintf(os.Stderr, "%s: %v\n", app.Name, err)
	if runtime.GOOS == "linux" && os.Getenv("XDG_CURRENT_DESKTOP") != "" && !term.IsTerminal(int(os.Stderr.Fd())) {
		_ = exec.Command("notify-send", "--urgency=critical", app.Name, err.Error()).Run() // It may not be installed.
	}
}
