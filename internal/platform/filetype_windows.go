package platform

import (
	"errors"
	"os"
	"strings"

	"golang.org/x/sys/windows"
	"golang.org/x/sys/windows/registry"
)

const classes = `Software\Classes\`

// FileType returns the registration of an extension, such as ".hanoi", or nil if the program cannot find itself.
func FileType(extension string) Registration {
	program, err := os.Executable()
	if err != nil {
		return nil
	}
	id := "TowerOfHanoi" + extension
	return fileType{
		{id + `\shell\open\command`, `"` + program + `" "%1"`}, {id + `\shell\open`, ""}, {id + `\shell`, ""},
		{id + `\DefaultIcon`, program + ",0"}, {id, "Tower of Hanoi"}, {extension, id},
	}
}

// fileType lists keys of the user's classes with their default values. A key comes before its parent, as it must be deleted first.
type fileType []struct{ key, value string }

// Registered is false once the program has moved.
func (t fileType) Registered() bool {
	for _, entry := range t {
		if !strings.EqualFold(registryText(registry.CURRENT_USER, classes+entry.key, ""), entry.value) {
			return false
		}
	}
	return true
}

func (t fileType) Register(on bool) error {
	var err error
	for _, entry := range t {
		if on {
			err = errors.Join(err, setRegistryText(registry.CURRENT_USER, classes+entry.key, "", entry.value))
		} else {
			err = errors.Join(err, registry.DeleteKey(registry.CURRENT_USER, classes+entry.key))
		}
	}
	const associationChanged = 0x08000000 // SHCNE_ASSOCCHANGED
	_, _, _ = windows.NewLazySystemDLL("shell32.dll").NewProc("SHChangeNotify").Call(associationChanged, 0, 0, 0)
	return err
}
